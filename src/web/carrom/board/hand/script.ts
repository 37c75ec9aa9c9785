// What the teaching hand does, and when. Points are CSS pixels on the screen; times are seconds.
import type { Point } from "../../../../carrom/index.ts";
import type { AimingStyle } from "../input/aiming.ts";
import { between } from "../plane.ts";

export interface ScriptPlaces {
  readonly striker: Point;
  readonly placed: Point;
  readonly pulled: Point;
  readonly contact: Point;
  /** Careful mode's power strip, from its start to a firm stroke, and its Strike button. */
  readonly strip: readonly [from: Point, to: Point];
  readonly strike: Point;
}

export type HandPose = readonly [time: number, at: Point, state: "up" | "down"];

export interface HandScript {
  readonly poses: readonly HandPose[];
  /** When the aim line appears, when power starts and stops growing, and when the striker goes. */
  readonly aimed: number;
  readonly powered: readonly [from: number, to: number];
  readonly released: number;
  /** The places that the still form numbers, in order. */
  readonly steps: readonly Point[];
}

export const SLIDING = [0.7, 1.5] as const;
/** From "up" to "down", or back. */
const TOUCH = 0.15;

function drag(start: number, from: Point, end: number, to: Point, rest = 0.1): HandPose[] {
  return [
    [start - 2 * TOUCH, from, "up"],
    [start - TOUCH, from, "down"],
    [start, from, "down"],
    [end, to, "down"],
    [end + rest, to, "down"],
    [end + rest + TOUCH, to, "up"],
  ];
}

export function scriptFor(style: AimingStyle, places: ScriptPlaces): HandScript {
  const { striker, placed, pulled, contact, strip, strike } = places;
  const placing = drag(SLIDING[0], striker, SLIDING[1], placed);
  const first = between(striker, placed, 0.5);
  switch (style) {
    case "pull":
      return {
        poses: [...placing, ...drag(2.4, placed, 3.3, pulled, 0.5)],
        aimed: 2.5,
        powered: [2.4, 3.3],
        released: 3.8,
        steps: [first, pulled],
      };
    case "point":
      return {
        poses: [...placing, ...drag(2.9, contact, 4.1, contact)],
        aimed: 2.4,
        powered: [2.8, 4.2],
        released: 4.2,
        steps: [first, contact],
      };
    case "careful":
      return {
        poses: [
          ...placing,
          ...drag(2.6, contact, 2.6, contact),
          ...drag(3.8, strip[0], 4.5, strip[1]),
          ...drag(5.5, strike, 5.5, strike),
        ],
        aimed: 2.6,
        powered: [3.8, 4.5],
        released: 5.6,
        steps: [first, contact, strip[1], strike],
      };
  }
}
