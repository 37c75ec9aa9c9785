import { expect, test } from "vitest";
import { standings } from "./standings.ts";

const match = (a, b, x, y) => ({ sides: [a, b], scores: [x, y] }) as const;
const lines = (rows) =>
  rows.map((r) => [r.place, r.entrant, r.points, r.buchholz, r.net, r.scored, r.aheadOn]);

test("points come first, then Buchholz, and a bye is 25–0 with nothing for Buchholz", () => {
  const results = [match("A", "B", 25, 13), { bye: "C" }, match("A", "C", 9, 9), { bye: "B" }];
  expect(lines(standings(results))).toEqual([
    [1, "A", 3, 5, 12, 34, "buchholz"],
    [2, "C", 3, 3, 25, 34, "points"],
    [3, "B", 2, 3, 13, 38, null],
  ]);
});

test("net score, then points scored, then a shared place", () => {
  const winners = [match("A", "a", 20, 10), match("B", "b", 25, 15), match("C", "c", 20, 10)];
  const rows = standings([...winners, match("D", "d", 12, 0), match("E", "e", 25, 24)]);
  expect(lines(rows).slice(0, 5)).toEqual([
    [1, "D", 2, 0, 12, 12, "net"],
    [2, "B", 2, 0, 10, 25, "scored"],
    [3, "A", 2, 0, 10, 20, null],
    [3, "C", 2, 0, 10, 20, "net"],
    [5, "E", 2, 0, 1, 25, "points"],
  ]);
});

test("when neither comes both lose, and somebody with no result is still listed", () => {
  expect(standings([{ sides: ["A", "B"], scores: null }], ["C"])).toMatchObject([
    { entrant: "C", place: 1, played: 0 },
    { entrant: "A", place: 1, points: 0, lost: 1, drawn: 0 },
    { entrant: "B", place: 1, points: 0, lost: 1, drawn: 0 },
  ]);
});
