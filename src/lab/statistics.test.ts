import { expect, it } from "vitest";
import { binsOf } from "./statistics.ts";

const shares = (...pairs) => pairs.map(([money, chance]) => ({ money, chance }));
const distributions = [
  shares([0, 0.25], [9, 0.25], [300, 0.499], [90_000, 0.001]),
  shares([10, 1]),
];

it.each([
  [false, 0.499],
  [true, 0.5],
])("bins are shared and round, and a freak win is folded in: %s", (foldsTails, inLast) => {
  const bins = binsOf(distributions, { most: 44, widths: [5, 10, 20], tail: 0.002, foldsTails });
  expect(bins).toMatchObject({ width: 10, starts: { length: 31 } });
  expect(bins.chances.map((each) => [each[0], each[1], each[30]])).toEqual([
    [0.5, 0, inLast],
    [0, 1, 0],
  ]);
});
