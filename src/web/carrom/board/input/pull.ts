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
  /** Present while the window's edge stops the finger: the way out through it, and since when. */
  readonly stop?: { readonly outward: Point; readonly since: number };
  /** The power gained by resting against the window's edge. */
  readonly wound: number;
  readonly hasHadPower: boolean;
}

/** Short enough to fit from the middle of the board, in any direction, on the smallest phone. */
export const FULL_PULL = 120;
/** A pull this near its start has no power, so letting go there calls the stroke off. */
export const SLACK = 12;
/** A finger's middle comes about this near to the edge of a phone in a case. */
const EDGE_ZONE = 16;
/** A pull that runs along an edge, and has come less than this towards it, isn't stopped by it. */
const TOWARDS_THE_EDGE = 6;
/** A finger rests at the edge for the first time before power grows, and for the second to fill it. */
const WINDING_DELAY = 300;
const WINDING_TIME = 1200;
const DRAW_STEP = 5;
const DRAW_PAUSE = 250;

function powerOf({ start, wound }: Pull, finger: Point): number {
  const drawn = progress(distance(start, finger), SLACK, FULL_PULL);
  return drawn === 0 ? 0 : Math.min(1, drawn + wound);
}

/** The way out through the window's edge, if a pull has run up against it. */
export function edgeMet(start: Point, finger: Point, { least, most }: Bounds): Point | undefined {
  const sides = [
    { outward: { x: -1, y: 0 }, gap: finger.x - least.x, come: start.x - finger.x },
    { outward: { x: 1, y: 0 }, gap: most.x - finger.x, come: finger.x - start.x },
    { outward: { x: 0, y: -1 }, gap: finger.y - least.y, come: start.y - finger.y },
    { outward: { x: 0, y: 1 }, gap: most.y - finger.y, come: finger.y - start.y },
  ];
  return sides.find(({ gap, come }) => gap <= EDGE_ZONE && come >= TOWARDS_THE_EDGE)?.outward;
}

export function startPull(start: PointerSample, aim: Aim): Pull {
  const trail: Trail = [{ ...start, aim: { ...aim, power: 0 } }];
  return { start, drawn: start, trail, wound: 0, hasHadPower: false };
}

/** A pull that has no more room gains the rest of its power by resting against the edge. */
export function woundUntil(pull: Pull, time: number): Pull {
  const { stop, trail } = pull;
  const resting = stop ? time - stop.since - WINDING_DELAY : 0;
  if (!stop || resting <= 0) return pull;
  const gained = Math.min(1 - trail[0].aim.power, resting / WINDING_TIME);
  const wound = {
    ...pull,
    wound: pull.wound + gained,
    stop: { ...stop, since: time - WINDING_DELAY },
  };
  const repowered = (point: TrailPoint): TrailPoint => ({
    ...point,
    // Rounded, so that the sum of many small gains is full power exactly.
    aim: { ...point.aim, power: Math.round(powerOf(wound, point) * 1e9) / 1e9 },
  });
  return { ...wound, trail: [repowered(trail[0]), ...trail.slice(1).map(repowered)] };
}

/** While it is first drawn back, the aim is the pull's own direction. After that it is steered. */
function drawnAfter({ start, drawn }: Pull, finger: PointerSample): PointerSample | undefined {
  if (!drawn || finger.time - drawn.time > DRAW_PAUSE) return undefined;
  const moved = distance(drawn, finger);
  if (moved < DRAW_STEP) return drawn;
  return distance(start, finger) - distance(start, drawn) > 0.7 * moved ? finger : undefined;
}

export function pullTo(last: Pull, finger: PointerSample, bounds: Bounds): Pull {
  const pull = woundUntil(last, finger.time);
  const { start, trail } = pull;
  const [{ aim: before }] = trail;
  const pointing = (place: Point): Point => minus(start, place);
  const power = powerOf(pull, finger);
  const drawn = before.power === 0 ? finger : drawnAfter(pull, finger);
  const angle = drawn === finger ? angleOf(pointing(finger)) : steered(trail, finger, pointing);
  const aim = { offset: before.offset, angle: power === 0 ? before.angle : angle, power };
  const outward = power > 0 ? edgeMet(start, finger, bounds) : undefined;
  return {
    start,
    drawn,
    trail: extended(trail, finger, aim),
    stop: outward && { outward, since: pull.stop?.since ?? finger.time },
    wound: power > 0 ? pull.wound : 0,
    hasHadPower: pull.hasHadPower || power > 0,
  };
}
