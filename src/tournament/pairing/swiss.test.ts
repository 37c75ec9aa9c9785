import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { pairSwiss } from "./swiss.ts";

/** Every way to pair them, in the order of preference: the bye from the bottom, then from the top. */
function* allRounds(ids) {
  if (ids.length === 0) return yield [];
  const without = (...gone) => ids.filter((id) => !gone.includes(id));
  if (ids.length % 2 === 1) {
    for (const bye of ids.toReversed()) {
      for (const rest of allRounds(without(bye))) yield [...rest, [bye, null]];
    }
    return;
  }
  for (const other of ids.slice(1)) {
    for (const rest of allRounds(without(ids[0], other))) yield [[ids[0], other], ...rest];
  }
}

function history(count, density, seed) {
  const random = seededRandom(seed);
  const met = Array.from({ length: count * count }, () => random.below(100) < density);
  return (a, b) => met[Math.min(a, b ?? a) * count + Math.max(a, b ?? a)];
}

test(
  "it finds the round that trying every one would, or else the fewest repeats",
  { tags: "slow" },
  () => {
    const counts = fc.integer({ min: 2, max: 10 });
    const seen = { legal: 0, none: 0 };
    fc.assert(
      fc.property(counts, fc.integer({ min: 20, max: 85 }), fc.nat(), (count, density, seed) => {
        const ids = Array.from({ length: count }, (_, at) => count - 1 - at);
        const haveMet = history(count, density, seed);
        const repeatsIn = (round) => round.filter(([a, b]) => haveMet(a, b)).length;
        const rounds = [...allRounds(ids)];
        const fewest = Math.min(...rounds.map(repeatsIn));
        const { pairings, repeats } = pairSwiss(ids, haveMet);
        const round = pairings.map(({ sides }) => sides);
        expect([repeats, repeatsIn(round)]).toEqual([fewest, fewest]);
        expect(
          round
            .flat()
            .filter((id) => id !== null)
            .sort((a, b) => b - a),
        ).toEqual(ids);
        if (fewest === 0) expect(round).toEqual(rounds.find((each) => repeatsIn(each) === 0));
        seen[fewest === 0 ? "legal" : "none"] += 1;
      }),
      { numRuns: 1000 },
    );
    expect(Math.min(seen.legal, seen.none)).toBeGreaterThan(100);
  },
);

test("a round hidden among 256 who have met nearly everyone is found", { tags: "slow" }, () => {
  const ids = [...Array(256).keys()];
  for (let seed = 0; seed < 20; seed++) {
    const random = history(256, 99 - (seed % 4), seed);
    const haveMet = (a, b) => (a ^ b) !== 173 && random(a, b);
    const { pairings, repeats } = pairSwiss(ids, haveMet);
    expect(repeats).toBe(0);
    expect(new Set(pairings.flatMap(({ sides }) => sides)).size).toBe(256);
    expect(pairings.filter(({ sides }) => haveMet(...sides))).toEqual([]);
  }
});

test("two odd groups that have met only across have no round, which backtracking never learns", () => {
  const haveMet = (a, b) => a < 127 !== b < 127;
  expect(pairSwiss([...Array(256).keys()], haveMet).repeats).toBe(1);
});
