// The catapult. Points are CSS pixels as the player on turn sees them; times are ms.
import { distance, type Point } from "../../../../carrom/index.ts";
import { angleOf } from "../aim.ts";
import { clamp, minus, progress } from "../plane.ts";
import type { Aim } from "../types.ts";
import { extended, type PointerSample, steered, type Trail } from "./steering.ts";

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
