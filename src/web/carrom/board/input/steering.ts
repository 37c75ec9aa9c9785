// Fine aim for a finger. Points are CSS pixels as the player on turn sees them; times are ms.
import { distance, type Point } from "../../../../carrom/index.ts";
import { angleOf } from "../aim.ts";
import { clamp, DEGREE, minus, mix, progress, wrapped } from "../plane.ts";
import type { Aim } from "../types.ts";

export interface PointerSample extends Point {
  readonly time: number;
}

/** Where the finger has been lately, newest first, with the aim that each place gave. */
export type Trail = readonly [TrailPoint, ...TrailPoint[]];
interface TrailPoint extends PointerSample {
  readonly aim: Aim;
}

const MEMORY = 100;
/** Radians a pixel. A long pot's window is 0.7° wide. */
const FINE_GEAR = 0.08 * DEGREE;
/** Sideways speeds in pixels a second: all fine gear below the first, and none above the second. */
const SLOW = 90;
const FAST = 360;
/** This much fast movement brings the aim back in line with the finger. */
const CATCH_UP = 12;
/** A finger rolls by up to this much as it lifts. */
const WOBBLE = 14;

/** Keeps the marks of the last moment, and the one that stood when that moment began. */
export function extended(trail: Trail, sample: PointerSample, aim: Aim): Trail {
  const stale = trail.findIndex(({ time }) => sample.time - time >= MEMORY);
  return [{ ...sample, aim }, ...(stale < 0 ? trail : trail.slice(0, stale + 1))];
}

function pointBefore(trail: Trail, now: number): TrailPoint {
  return trail.find(({ time }) => now - time >= MEMORY) ?? trail.at(-1) ?? trail[0];
}

/** The aim's new angle, when `pointing` gives the direction that a place of the finger means. */
export function steered(
  trail: Trail,
  sample: PointerSample,
  pointing: (place: Point) => Point,
): number {
  const [last] = trail;
  const arm = pointing(sample);
  const length = Math.hypot(arm.x, arm.y);
  if (length === 0) return last.aim.angle;
  const sidewaysFrom = (place: Point): number => {
    const step = minus(arm, pointing(place));
    return (arm.x * step.y - arm.y * step.x) / length;
  };
  const step = sidewaysFrom(last);
  // A tremble is quick from step to step, and a finger that has just stopped was quick on average.
  // Only a real sweep is both.
  const stepSpeed = Math.abs(step) / clamp(sample.time - last.time, 16, 50);
  const meanSpeed = Math.abs(sidewaysFrom(pointBefore(trail, sample.time))) / MEMORY;
  const haste = progress(1000 * Math.min(stepSpeed, meanSpeed), SLOW, FAST);
  const geared = last.aim.angle + step * mix(Math.min(FINE_GEAR, 1 / length), 1 / length, haste);
  const catchUp = haste * Math.min(1, Math.abs(step) / CATCH_UP);
  return wrapped(geared + wrapped(angleOf(arm) - geared) * catchUp);
}

/** The aim that was held before the finger began to lift. A sweep to the very end is no wobble. */
export function aimBeforeLift(trail: Trail, liftTime: number): Aim {
  const held = pointBefore(trail, liftTime);
  return distance(held, trail[0]) <= WOBBLE ? held.aim : trail[0].aim;
}
