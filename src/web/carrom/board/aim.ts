// An aim, and how it maps to a strike.
import {
  BOARD,
  type Edge,
  isClear,
  PHYSICS,
  type Point,
  type Strike,
  strikeFrom,
  strikerAt,
  toEdge,
} from "../../../carrom/index.ts";
import { clamp, mix, QUARTER_TURN, wrapped } from "./plane.ts";
import type { Aim } from "./types.ts";

export const STRAIGHT_AHEAD: Aim = { offset: 0, angle: 0, power: 0 };

/** In mm/s. It slides the striker about its own width. */
const SOFTEST = 250;
const SPEED_RANGE = PHYSICS.maxSpeed / SOFTEST;

/** Each step of power multiplies the speed, so soft strokes get as much of the scale as hard ones. */
export function speedOf(power: number): number {
  return SOFTEST * SPEED_RANGE ** power;
}

export function strikeOf(edge: Edge, { offset, angle, power }: Aim): Strike {
  const speed = speedOf(power);
  // Subtracting from 0 never gives -0, which JSON loses.
  return strikeFrom(edge, offset, { x: 0 - speed * Math.sin(angle), y: speed * Math.cos(angle) });
}

/** The angle of a direction that is given as its player sees it. */
export const angleOf = ({ x, y }: Point): number => Math.atan2(0 - x, y);

export const isBackwards = ({ angle }: Aim): boolean => Math.abs(angle) > QUARTER_TURN;

export function aimOf(edge: Edge, strike: Strike): Aim {
  const velocity = toEdge(edge, { x: strike.vx, y: strike.vy });
  const power = Math.log(Math.hypot(velocity.x, velocity.y) / SOFTEST) / Math.log(SPEED_RANGE);
  return { offset: toEdge(edge, strike).x, angle: angleOf(velocity), power: clamp(power, 0, 1) };
}

export function aimBetween(from: Aim, to: Aim, share: number): Aim {
  return {
    offset: mix(from.offset, to.offset, share),
    angle: from.angle + wrapped(to.angle - from.angle) * share,
    power: mix(from.power, to.power, share),
  };
}

export function isOnACoin(edge: Edge, offset: number, coins: readonly Point[]): boolean {
  return !isClear(strikerAt(edge, offset), BOARD.strikerRadius, coins);
}
