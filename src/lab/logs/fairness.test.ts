import fc from "fast-check";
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

it.each([30, 120, 400])("doubts about 1 fair log of %d rolls in 20", { tags: "slow" }, (count) => {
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
  expect(totals[5]).toEqual({ total: 7, seen: 6, expected: 6, usual: [1, 12] });
  expect(description).toContain("fair dice give 1 to 12");
});

/** Totals in the proportions of fair dice, less one total. */
function evenly(count, without) {
  const ways = [1, 2, 3, 4, 5, 6].flatMap((a) => [1, 2, 3, 4, 5, 6].map((b) => a + b));
  const totals = ways.filter((total) => total !== without);
  return Array.from({ length: count }, (_, at) => rollOfTotal(totals[at % totals.length]));
}

it("finds 40 rolls with no seven unusual, and says why", () => {
  const { verdict, chance, description } = judgeFairness(evenly(40, 7));
  expect(verdict).toBe("unusual");
  expect(chance).toBeCloseTo((2 * (5 / 6) ** 40) / 0.2, 10);
  expect(description).toContain("Sevens: 0, where fair dice give 1 to 13");
});

it("finds 20 twelves in 100 rolls, which pooling with tens and elevens hides", () => {
  const others = evenly(200, 12).filter(({ total }) => total < 10);
  const { verdict, description } = judgeFairness([
    ...others.slice(0, 80),
    ...Array(20).fill(rollOfTotal(12)),
  ]);
  expect(verdict).toBe("suspect");
  expect(description).toContain("Twelves: 20, where fair dice give 0 to 9");
});

it("never says fair beside a figure out of its range, nor odd without a figure that is", () => {
  const loads = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 4 });
  fc.assert(
    fc.property(fc.integer({ min: 30, max: 400 }), fc.nat(), loads, (count, seed, load) => {
      const { verdict, totals, description } = judgeFairness(
        throwDice(count, seed, [1, 2, 3, 4, 5, 6, ...load]),
      );
      const isOut = totals.some(({ seen, usual }) => seen < usual[0] || seen > usual[1]);
      if (isOut) expect(verdict).not.toBe("fair");
      const ranges = [...description.matchAll(/: (\d+), where fair dice give (\d+) to (\d+)/g)];
      for (const [, seen, low, high] of ranges)
        expect(+seen >= +low && +seen <= +high).toBe(verdict === "fair");
      expect(ranges.length > 0 || description.includes("Most of all")).toBe(true);
    }),
  );
});
