import { expect, test } from "vitest";
import { simulate } from "../../../carrom/index.ts";
import { strikeOf } from "../board/aim.ts";
import { TOPICS } from "./topics.ts";

test.each([
  ["how-aim", "white"],
  ["how-cover", "queen"],
])("the stroke drawn for %s really pots the %s", (title, colour) => {
  const [{ edge, aim, coins }] = TOPICS.find((topic) => topic.title === title).drawing.aimLines;
  const rested = simulate(coins, strikeOf(edge, aim));
  expect(rested.coins.filter(({ pocketed }) => pocketed)).toMatchObject([{ colour }]);
  expect(rested.striker.pocketed).toBe(false);
});
