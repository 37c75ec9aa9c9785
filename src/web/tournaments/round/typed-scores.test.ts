import { expect, test } from "vitest";
import { RULE_SETS, rulesFor } from "../../../carrom/index.ts";
import { isPlausible, readScores } from "./typed-scores.ts";

test.each([
  ["25", "13"],
  [" 25 ", "013"],
  ["२५", "१३"],
  ["২৫", "১৩"],
  ["۲۵", "١٣"],
  ["௨௫", "෧෩"],
  ["２５", "13"],
  ["25-13", ""],
  ["२५ – १३", " "],
])("%j and %j are 25–13", (first, second) => {
  expect(readScores([first, second])).toEqual([25, 13]);
});

test.each([
  ["25", ""],
  ["", "13"],
  ["-25", "13"],
  ["2.5", "13"],
  ["2 5", "13"],
  ["1e1", "13"],
  ["1000", "13"],
  ["25-13", "7"],
  ["", "25-13"],
])("%j and %j are not read", (first, second) => {
  expect(readScores([first, second])).toBeNull();
});

test("a score is queried only where the rules could not give it", () => {
  const { tournament, freestyle } = RULE_SETS;
  const bestOfThree = { ...tournament, games: 3 } as const;
  for (const scores of [
    [25, 0],
    [24, 33],
    [12, 12],
    [0, 1],
  ] as const)
    expect(isPlausible(scores, tournament)).toBe(true);
  for (const scores of [
    [0, 0],
    [52, 13],
    [25, 25],
    [13, 255],
  ] as const)
    expect(isPlausible(scores, tournament)).toBe(false);
  expect(isPlausible([37, 28], rulesFor("tournament", { points: 29 }))).toBe(true);
  expect(isPlausible([170, 90], freestyle)).toBe(true);
  expect(isPlausible([2, 1], bestOfThree)).toBe(true);
  expect(isPlausible([25, 13], bestOfThree)).toBe(false);
});
