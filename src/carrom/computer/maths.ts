// Directions and random draws without trigonometry or logarithms, so that a seed gives the same
// stroke on every JavaScript engine.
import { distance, type Point } from "../board.ts";
import type { Random } from "../../core/index.ts";

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** Positive when `b` is anticlockwise of `a`. */
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export function towards(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 0, y: 1 };
}

export function along(from: Point, heading: Point, length: number): Point {
  return { x: from.x + heading.x * length, y: from.y + heading.y * length };
}

/** Turns anticlockwise by the angle with this tangent, which for a small angle is the angle. */
export function rotate({ x, y }: Point, tangent: number): Point {
  const scale = 1 / Math.sqrt(1 + tangent * tangent);
  return { x: (x - y * tangent) * scale, y: (y + x * tangent) * scale };
}

/** Whether any piece but the ignored lies within `width` of the way from one point to another. */
export function isBlocked(
  from: Point,
  to: Point,
  width: number,
  pieces: readonly Point[],
  ignored?: Point,
  alsoIgnored?: Point,
): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const lengthSquared = dx * dx + dy * dy;
  const limit = width * width * lengthSquared;
  for (const piece of pieces) {
    const aside = (piece.x - from.x) * dy - (piece.y - from.y) * dx;
    if (aside * aside >= limit || piece === ignored || piece === alsoIgnored) continue;
    const ahead = (piece.x - from.x) * dx + (piece.y - from.y) * dy;
    if (ahead > 0 && (ahead < lengthSquared || distance(piece, to) < width)) return true;
  }
  return false;
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random.fraction();
}

export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random.fraction() * items.length)];
}

/** Roughly normal, with mean 0 and deviation 1: the sum of twelve uniform draws. */
export function normal(random: Random): number {
  let sum = -6;
  for (let count = 0; count < 12; count++) sum += random.fraction();
  return sum;
}
