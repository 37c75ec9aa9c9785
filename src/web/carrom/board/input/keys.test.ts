import { expect, test } from "vitest";
import { BOARD } from "../../../../carrom/index.ts";
import { STRAIGHT_AHEAD } from "../aim.ts";
import { DEGREE } from "../plane.ts";
import { aimAfterKey, slid } from "./keys.ts";

const { strikerReach: END, baseCircleOffset: CIRCLE } = BOARD;

test.each([
  [{ key: "d", code: "KeyD" }, 1, { offset: 10 }],
  [{ key: "A", code: "KeyA", shiftKey: true }, 1, { offset: -1 }],
  [{ key: "a", code: "KeyQ" }, 1, { offset: -10 }],
  [{ key: "в", code: "KeyD" }, 1, { offset: 10 }],
  [{ key: "d", code: "KeyD" }, -1, { offset: -10 }],
  [{ key: "ArrowLeft" }, 1, { angle: 2 * DEGREE }],
  [{ key: "ArrowRight", shiftKey: true }, 1, { angle: -0.1 * DEGREE }],
  [{ key: "ArrowUp" }, 1, { power: 0.05 }],
  [{ key: "Tab" }, 1, undefined],
])("%o with rightward %i gives %o", (key, rightward, change) => {
  expect(aimAfterKey(STRAIGHT_AHEAD, key, rightward)).toEqual(change);
});

test.each([
  [180, 10, END],
  [END, 1, CIRCLE],
  [CIRCLE, 10, CIRCLE],
  [CIRCLE, -1, END],
  [-END, -10, -CIRCLE],
  [-CIRCLE, 10, -END],
])("from %d a step of %d slides the striker to %d", (offset, step, expected) => {
  expect(slid(offset, step)).toBe(expected);
});
