import { BOARD, type Point } from "../../../carrom/index.ts";

export const DEGREE = Math.PI / 180;
export const QUARTER_TURN = Math.PI / 2;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export function along(from: Point, angle: number, length: number): Point {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

export function pocketNear({ x, y }: Point): Point {
  return { x: Math.sign(x) * BOARD.pocketOffset, y: Math.sign(y) * BOARD.pocketOffset };
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** The same direction, within half a turn of zero. */
export const wrapped = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** How far `value` has come from `from` to `to`, from 0 to 1. */
export function progress(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Starts and stops gently. */
export const ease = (share: number): number => share * share * (3 - 2 * share);
