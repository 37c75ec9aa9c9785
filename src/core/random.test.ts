import { expect, test } from "vitest";
import { randomFromWords, seededRandom } from "./random.ts";

const draw = (random, count) => Array.from({ length: count }, () => random.below(6));

test("a seed repeats itself, and differs from other seeds and streams", () => {
  expect(draw(seededRandom(7), 20)).toEqual(draw(seededRandom(7), 20));
  for (const other of [seededRandom(8), seededRandom(7, 1), seededRandom(7 + 2 ** 32)]) {
    expect(draw(other, 20)).not.toEqual(draw(seededRandom(7), 20));
  }
});

test("words that would favour low numbers are drawn again", () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  expect(randomFromWords(() => words.shift() ?? 0).below(6)).toBe(5);
  expect(words).toEqual([]);
});

test("the six faces come up equally often", () => {
  const faces = draw(seededRandom(1), 60_000);
  const counts = [0, 1, 2, 3, 4, 5].map((face) => faces.filter((drawn) => drawn === face).length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
  expect(chiSquared).toBeLessThan(15.09); // The 1% point for five degrees of freedom.
});
