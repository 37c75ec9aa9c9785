import { BOARD, isStrikerOffset, type Point } from "../../../../carrom/index.ts";
import { DEGREE } from "../plane.ts";
import type { Aim } from "../types.ts";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

export const FINE_TURN = 0.1 * DEGREE;
export const FLOWER_STEP = 10 * DEGREE;

/** The letter on a key, or on a keyboard with no Latin letters, the one that would be there. */
export function nameOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return key.length === 1 && code.startsWith("Key") ? code.slice("Key".length) : key;
}

/** A step along the base line, which hops the forbidden gap beside each base circle. */
export function slid(offset: number, step: number): number {
  const wanted = offset + step;
  if (isStrikerOffset(wanted)) return wanted;
  const isInward = Math.abs(wanted) < Math.abs(offset);
  const stopsAtEnd = isInward || Math.abs(offset) < BOARD.strikerReach;
  return Math.sign(wanted) * (stopsAtEnd ? BOARD.strikerReach : BOARD.baseCircleOffset);
}

/** What a key does to the aim, if anything. `rightward` is the sign of an offset on the screen. */
export function aimAfterKey(aim: Aim, key: KeyPress, rightward: number): Partial<Aim> | undefined {
  const [slide, turn, push] = key.shiftKey ? [1, FINE_TURN, 0.01] : [10, 2 * DEGREE, 0.05];
  switch (nameOf(key)) {
    case "A":
      return { offset: slid(aim.offset, -slide * rightward) };
    case "D":
      return { offset: slid(aim.offset, slide * rightward) };
    case "ArrowLeft":
      return { angle: aim.angle + turn * rightward };
    case "ArrowRight":
      return { angle: aim.angle - turn * rightward };
    case "ArrowUp":
      return { power: Math.round((aim.power + push) * 100) / 100 };
    case "ArrowDown":
      return { power: Math.round((aim.power - push) * 100) / 100 };
    default:
      return undefined;
  }
}

const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: 1 }],
  ["ArrowDown", { x: 0, y: -1 }],
]);

/** How far an arrow key moves a coin: millimetres, as they lie on the screen. */
export function stepOfKey({ key, shiftKey }: KeyPress): Point | undefined {
  const arrow = ARROWS.get(key);
  const length = shiftKey ? 1 : 8;
  return arrow && { x: arrow.x * length, y: arrow.y * length };
}
