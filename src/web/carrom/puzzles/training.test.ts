import { expect, test } from "vitest";
import { seededRandom } from "../../../core/index.ts";
import { PUZZLES } from "./puzzle-set.ts";
import { nextPuzzle } from "./training.ts";

const HOUR = 3_600_000;
const progressOf = (rating: number, puzzles: Record<string, { at: number; solved: boolean }>) => ({
  puzzleRating: { rating, provisional: false, results: 1 },
  puzzles,
});
const solvedAt = (at: number, count: number) =>
  Object.fromEntries(PUZZLES.slice(100, 100 + count).map(({ id }) => [id, { at, solved: true }]));

function picks(progress: Parameters<typeof nextPuzzle>[1], now = 0, pool = PUZZLES) {
  const random = seededRandom(1);
  return Array.from({ length: 60 }, () => nextPuzzle(pool, progress, now, random)!);
}

test("a newcomer gets easy plain pots, though their rating starts at 1500", () => {
  for (const { grade, goal, themes } of [...picks(undefined), ...picks(progressOf(1500, {}))]) {
    expect(grade).toBeLessThan(1000);
    expect(goal.kind).toBe("pot");
    expect(["straight", "long"]).toEqual(expect.arrayContaining([...themes]));
  }
});

test.each([1100, 1400, 1750])(
  "a player rated %i gets new puzzles a little below that",
  (rating) => {
    const tried = solvedAt(0, 300);
    const picked = picks(progressOf(rating, tried));
    for (const { id, grade } of picked) {
      expect(tried[id]).toBeUndefined();
      expect(rating - grade).toBeGreaterThan(50);
      expect(rating - grade).toBeLessThan(200);
    }
    expect(new Set(picked).size).toBeGreaterThan(10);
  },
);

test("a failed puzzle comes back after half a day or three others, but not straight after another", () => {
  const returns = (others: number, now: number) =>
    picks(progressOf(1500, { 7: { at: 0, solved: false }, ...solvedAt(1, others) }), now).filter(
      ({ id }) => id === "7",
    ).length;
  expect([returns(2, HOUR), returns(3, HOUR), returns(0, 12 * HOUR)]).toEqual([0, 60, 60]);
  const due = progressOf(1500, { 7: { at: 0, solved: false } });
  expect(nextPuzzle(PUZZLES, due, 12 * HOUR, seededRandom(1), true)?.id).not.toBe("7");
});

test("when all have been tried, the one from longest ago is next", () => {
  const tried = { 1: { at: 5, solved: true }, 2: { at: 3, solved: true } };
  expect(picks(progressOf(1500, tried), 9, PUZZLES.slice(0, 2))[0]?.id).toBe("2");
});
