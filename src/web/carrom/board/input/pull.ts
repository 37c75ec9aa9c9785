// Aiming by dragging: fine steering, and the catapult pull that is built on it.
// Points are CSS pixels as the player on turn sees them; times are milliseconds.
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

/** Adds a point, and keeps those of the last `MEMORY` ms and the one before them. */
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

/** The aim that was held before the finger began to lift. After a real sweep, it is the last aim. */
export function aimBeforeLift(trail: Trail, liftTime: number): Aim {
  const held = pointBefore(trail, liftTime);
  return distance(held, trail[0]) <= WOBBLE ? held.aim : trail[0].aim;
}

/** The browser's window. */
export interface Bounds {
  readonly least: Point;
  readonly most: Point;
}

export interface Pull {
  readonly start: PointerSample;
  readonly trail: Trail;
  /** The furthest point of the first draw backwards, for as long as that goes on. */
  readonly drawn: PointerSample | undefined;
}

const FULL_PULL = 170;
const SHORTEST_FULL_PULL = 24;
/** Full power comes this far short of the window's edge. */
const MARGIN = 14;
/** A pull this near its start has no power, so letting go there calls the stroke off. */
const SLACK = 16;
const DRAW_STEP = 5;
const DRAW_PAUSE = 250;

function roomAlong(from: number, heading: number, least: number, most: number): number {
  return heading === 0
    ? Infinity
    : ((heading > 0 ? most - MARGIN : least + MARGIN) - from) / heading;
}

function powerOf(start: Point, finger: Point, { least, most }: Bounds): number {
  const length = distance(start, finger);
  if (length === 0) return 0;
  const room = Math.min(
    roomAlong(start.x, (finger.x - start.x) / length, least.x, most.x),
    roomAlong(start.y, (finger.y - start.y) / length, least.y, most.y),
  );
  const full = clamp(room, SHORTEST_FULL_PULL, FULL_PULL);
  return progress(length, Math.min(SLACK, full / 2), full);
}

export function startPull(start: PointerSample, aim: Aim): Pull {
  return { start, drawn: start, trail: [{ ...start, aim: { ...aim, power: 0 } }] };
}

/** While it is first drawn back, the aim is the pull's own direction. After that it is steered. */
function drawnAfter({ start, drawn }: Pull, finger: PointerSample): PointerSample | undefined {
  if (!drawn || finger.time - drawn.time > DRAW_PAUSE) return undefined;
  const moved = distance(drawn, finger);
  if (moved < DRAW_STEP) return drawn;
  return distance(start, finger) - distance(start, drawn) > 0.7 * moved ? finger : undefined;
}

export function pullTo(pull: Pull, finger: PointerSample, bounds: Bounds): Pull {
  const { start, trail } = pull;
  const [{ aim: before }] = trail;
  const pointing = (place: Point): Point => minus(start, place);
  const power = powerOf(start, finger, bounds);
  const drawn = before.power === 0 ? finger : drawnAfter(pull, finger);
  const angle = drawn === finger ? angleOf(pointing(finger)) : steered(trail, finger, pointing);
  const aim = { offset: before.offset, angle: power === 0 ? before.angle : angle, power };
  return { start, drawn, trail: extended(trail, finger, aim) };
}
