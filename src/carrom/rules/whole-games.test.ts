import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../core/index.ts";
import { describe } from "../wording/describe.ts";
import { playAtRandom } from "./games.fixture.ts";
import { carrom, RULE_SETS, setupFor } from "./index.ts";
import { layoutProblem } from "./position.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function countPieces({ pieces, trays, toPlace, queen }) {
  const inTrays = trays.flatMap(Object.values).reduce((sum, count) => sum + count);
  return pieces.length + toPlace.length + inTrays + ("side" in queen ? 1 : 0);
}

function watch({ state, events }) {
  const { board, setup } = state;
  expect(countPieces(board)).toBe(2 * (setup.rules.coins ?? 9) + Number(setup.rules.queen));
  expect(Math.min(...board.trays.flatMap(Object.values), ...board.owed)).toBeGreaterThanOrEqual(0);
  expect(layoutProblem(board.pieces)).toBeUndefined();
  for (const event of events) {
    expect(describe(event, () => "Ann")).toMatch(/^[A-Z](?!.*(undefined|NaN))[^.]+\.$/);
  }
}

test.each(Object.keys(RULE_SETS))(
  "random boards of %s account for every piece, and replay to the same state",
  (ruleSet) => {
    const rules = { ...RULE_SETS[ruleSet], gameBoards: 1, clock: 15 };
    const property = fc.property(fc.nat(), fc.constantFrom(2, 4), (seed, players) => {
      const setup = setupFor(ruleSet, { rules, players, breaker: "toss" });
      const { state, record } = playAtRandom(setup, seed, watch);
      expect(replay(carrom, throughJson(record))).toEqual(state);
      expect(throughJson(state)).toEqual(state);
    });
    fc.assert(property, { numRuns: 8, endOnFailure: true });
  },
);
