import { expect, test } from "vitest";
import { english } from "../../../words/index.ts";
import { describeAim, describeOffset, describePlace } from "./commentary.ts";

const heard = (...aiming) => english(describeAim(...aiming));

test("the commentary says what the lines meet", () => {
  const coins = [{ colour: "queen", x: 0, y: 0 }];
  expect(heard(2, { offset: 0, angle: 0, power: 0.5 }, coins, true)).toBe(
    "Striker in the middle. Aimed straight ahead. It points at the queen. Power 50%.",
  );
  expect(heard(0, { offset: -219.1, angle: -0.1, power: 0 }, coins, true)).toBe(
    "Striker on the left base circle. Aimed 5.7° right. It points at the frame. Power 0%.",
  );
});

test.each([
  [219.1, "Striker on the right base circle."],
  [-30.4, "Striker 30 mm left of the middle."],
  [12, "Striker 12 mm right of the middle."],
  [-0.3, "Striker in the middle."],
])("an offset of %d is %s", (offset, words) => {
  expect(english(describeOffset(offset))).toBe(words);
});

test.each([
  [-8, 16, "8 mm left and 16 mm up"],
  [-8, -16, "8 mm left and 16 mm down"],
  [8, 16, "8 mm right and 16 mm up"],
  [8, -16, "8 mm right and 16 mm down"],
])("a coin at %d, %d is %s", (x, y, words) => {
  expect(english(describePlace({ x, y }))).toBe(`The coin is ${words} from the centre.`);
});
