import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LEVELS } from "../../carrom/index.ts";
import { capitalised, seededRandom } from "../../core/index.ts";
import { LEVEL_RATINGS, MEASURED_WINS } from "./anchors.ts";
import { afterPeriod, expectedScore, LOWEST_RATING, RatingHistory } from "./glicko.ts";

const anchor = (level) => ({ rating: LEVEL_RATINGS[level], deviation: 0 });

test("the worked example in Glickman's paper", () => {
  const after = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    [{ rating: 1400, deviation: 30 }, 1],
    [{ rating: 1550, deviation: 100 }, 0],
    [{ rating: 1700, deviation: 300 }, 0],
  ]);
  // The paper rounds as it goes, to 1464.06, 151.52 and 0.05999.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(Math.floor(after.volatility * 1e5)).toBe(5999);
});

test.each(LEVELS.slice(1))("%s is anchored where it wins its measured share", (level) => {
  const below = LEVELS[LEVELS.indexOf(level) - 1];
  const lead = LEVEL_RATINGS[level] - LEVEL_RATINGS[below];
  expect(expectedScore(lead)).toBeCloseTo(MEASURED_WINS[level], 3);
  const benchmarks = readFileSync(new URL("../../../docs/benchmarks.md", import.meta.url), "utf8");
  const row = new RegExp(`${capitalised(level)} against ${capitalised(below)} [^%]*?([\\d.]+)%`);
  expect(Number(row.exec(benchmarks)[1]) / 100).toBeCloseTo(MEASURED_WINS[level]);
});

test("a player who wins a level's share of games is rated where that level would be", () => {
  const random = seededRandom(1);
  const history = new RatingHistory();
  for (let game = 0; game < 3000; game++) {
    history.add(game, anchor("beginner"), Number(random.fraction() < MEASURED_WINS.club));
  }
  const late = history.points.slice(1000).map(({ rating }) => rating);
  const mean = late.reduce((sum, rating) => sum + rating) / late.length;
  expect(Math.abs(mean - LEVEL_RATINGS.club)).toBeLessThan(50);
});

test("a novice who shares games with Learner stays near the start, and settles at the ninth", () => {
  const history = new RatingHistory();
  const views = Array.from({ length: 20 }, (_, game) => {
    history.add(game, anchor("learner"), game % 2);
    return history.view();
  });
  expect(views.findIndex(({ provisional }) => !provisional) + 1).toBe(9);
  for (const { rating } of views) expect(Math.abs(rating - 1000)).toBeLessThan(125);
});

test("a win never lowers a rating, nor a loss raises it, and it stays a sane number", () => {
  const results = fc.array(fc.tuple(fc.integer({ min: 0, max: 4000 }), fc.nat(1)), {
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(results, (all) => {
      const history = new RatingHistory();
      for (const [rating, score] of all) {
        const before = history.now.rating;
        history.add(0, { rating, deviation: 0 }, score);
        expect((history.now.rating - before) * (score ? 1 : -1)).toBeGreaterThan(-1e-9);
        expect(history.now.rating).toBeGreaterThanOrEqual(LOWEST_RATING);
        expect(history.now.rating).toBeLessThan(5000);
      }
    }),
    { numRuns: 30 },
  );
});
