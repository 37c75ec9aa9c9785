import { expect, it } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { chiSquaredTail, judgeFairness } from "./fairness.ts";
import { rollOfFaces, rollOfTotal } from "./words.ts";

function throwDice(count, seed, faces = [1, 2, 3, 4, 5, 6]) {
  const random = seededRandom(seed);
  const die = () => faces[random.below(faces.length)];
  return Array.from({ length: count }, () => rollOfFaces(die(), die()));
}

it.each([
  [9.488, 4, 0.05],
  [11.07, 5, 0.05],
  [20.515, 5, 0.001],
  [18.307, 10, 0.05],
  [29.588, 10, 0.001],
  [0, 10, 1],
])("agrees with the published table at %d with %d degrees of freedom", (value, freedom, tail) => {
  expect(chiSquaredTail(value, freedom)).toBeCloseTo(tail, 4);
});

it("won't judge a short log, however odd", () => {
  const sevens = Array.from({ length: 29 }, () => rollOfFaces(3, 4));
  expect(judgeFairness(sevens)).toMatchObject({ verdict: "too-few", chance: null });
  expect(judgeFairness([...sevens, rollOfFaces(3, 4)]).verdict).toBe("suspect");
});

it.each([30, 120, 400])("doubts about 1 fair log of %d rolls in 20", (count) => {
  const logs = Array.from({ length: 600 }, (_, seed) => throwDice(count, seed));
  const asTotals = logs.map((log) => log.map(({ total }) => rollOfTotal(total)));
  for (const kind of [logs, asTotals]) {
    const doubted = kind.filter((log) => judgeFairness(log).verdict !== "fair").length / 600;
    expect(doubted).toBeGreaterThan(0.02);
    expect(doubted).toBeLessThan(0.08);
  }
});

it("finds loaded dice", () => {
  expect(judgeFairness(throwDice(500, 1, [1, 2, 3, 4, 5, 6, 6])).verdict).toBe("suspect");
});

it("says how little a fair-looking log proves", () => {
  const everyWay = [1, 2, 3, 4, 5, 6].flatMap((a) =>
    [1, 2, 3, 4, 5, 6].map((b) => rollOfFaces(a, b)),
  );
  const { verdict, totals, description } = judgeFairness(everyWay);
  expect(verdict).toBe("fair");
  expect(totals[5]).toEqual({ total: 7, seen: 6, expected: 6 });
  expect(description).toContain("fair dice give 2 to 10");
});
