import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { play, refuse, seededRandom } from "../../core/index.ts";
import * as limits from "../betting/limits.ts";
import { CATALOGUE, craps, playerAt, TABLES } from "../index.ts";
import { after, releasedRules, randomTurns } from "../table.fixture.ts";

afterEach(() => {
  vi.restoreAllMocks();
  for (const [kind, definition] of Object.entries(DEFINITIONS)) CATALOGUE[kind] = definition;
});
const DEFINITIONS = { ...CATALOGUE };

/** Version 0.1 refused come odds with no number, and its press doubled every bet that it meant. */
function isAsReleased(before, { entry: { seat, move }, events }) {
  if (move.wagers?.some(({ kind, number }) => kind.endsWith("come-odds") && !number)) return false;
  if (move.type !== "press") return true;
  const staked = events.filter(({ type }) => type === "staked");
  const isWhole = move.targets.length > 0 || staked.length === playerAt(before, seat).bets.length;
  return isWhole && staked.every(({ from, to }) => from > 0 && to === from + (move.amount ?? from));
}

/** Plays the turns that are accepted. */
function record(changes, turns, seed) {
  const setup = { rules: { ...TABLES.casino, ...changes }, practice: false };
  const random = seededRandom(seed);
  const [entries, steps] = [[], []];
  let state = craps.start(setup);
  for (const [chosen, move] of turns) {
    const seat = move.type === "roll" ? (state.shooter ?? 0) : chosen;
    const step = play(craps, state, seat, move, random);
    if (!step.ok || !isAsReleased(state, step.value)) continue;
    state = step.value.state;
    entries.push(JSON.parse(JSON.stringify(step.value.entry)));
    steps.push({ state, events: step.value.events });
  }
  return { setup, entries, steps };
}

function replayed(setup, entries) {
  let step = { state: craps.start(setup) };
  return entries.map((entry) => (step = craps.apply(step.state, entry)));
}

/** An entry as version 0.1 stored it. */
const released = (entry) => (entry.outcome.bets ? { ...entry, outcome: {} } : entry);

/** Closes and locks every bet, narrows every limit, and refuses every amount and spot. */
function tightenRules() {
  const refusal = () => refuse("tightened", "Not any more.");
  for (const check of ["checkAmount", "checkSpot", "checkOpen", "checkStake"]) {
    vi.spyOn(limits, check).mockImplementation(refusal);
  }
  vi.spyOn(limits, "limitsOf").mockImplementation(() => ({ least: 7, most: 7 }));
  const stricter = { closed: () => "never", locked: () => true, takesSmallMinimum: false };
  for (const [kind, definition] of Object.entries(DEFINITIONS)) {
    CATALOGUE[kind] = { ...definition, ...stricter, layouts: [] };
  }
}

test("a betting move stores only the spots that it changed", () => {
  const table = after("dp 10; roll 4; lay odds 60; place 6 8 12");
  const outcomeOf = (line) => table.attempt(line).value.entry.outcome;
  expect(outcomeOf("place 6 off")).toStrictEqual({
    bets: [{ kind: "place", number: 6, amount: 12, called: "off" }],
  });
  expect(outcomeOf("down dp").bets).toStrictEqual([
    { kind: "dont-pass", amount: 0 },
    { kind: "dont-pass-odds", amount: 0 },
  ]);
});

test("entries without their bets replay to the same states and events", () => {
  const seen = new Set();
  fc.assert(
    fc.property(releasedRules, randomTurns, fc.nat(), (rules, turns, seed) => {
      const { setup, entries, steps } = record(rules, turns, seed);
      for (const { move, outcome } of entries) if (outcome.bets) seen.add(move.type);
      expect(JSON.stringify(replayed(setup, entries.map(released)))).toBe(JSON.stringify(steps));
    }),
    { numRuns: 60 },
  );
  expect(seen).toEqual(new Set(["bet", "set", "press", "down", "on", "off", "repeat"]));
}, 30_000);

test.each([
  ["today's", (entry) => entry],
  ["released", released],
])("%s entries replay to the same states after the rules are tightened", (_, stored) => {
  const games = fc.sample(fc.tuple(releasedRules, randomTurns, fc.nat()), { numRuns: 20, seed: 1 });
  const records = games.map((game) => record(...game));
  tightenRules();
  expect(record(...games[0]).entries.some(({ outcome }) => outcome.bets)).toBe(false);
  const states = (steps) => JSON.stringify(steps.map(({ state }) => state));
  for (const { setup, entries, steps } of records) {
    expect(states(replayed(setup, entries.map(stored)))).toBe(states(steps));
  }
});

test.each([
  [0, { type: "leave" }, { players: [] }],
  [0, { type: "top-up", amount: 5 }, { players: [{ rack: 995 }] }],
  [0, { type: "pass-dice", to: 0 }, { shooter: 0 }],
  [8, { type: "sit", rack: 5 }, { players: [{ seat: 0 }, { seat: 8 }] }],
])("seat %i's recorded %j is applied, though it would be refused now", (seat, move, expected) => {
  const state = { ...after("pass 10; roll 4", TABLES.classic).state, practice: false };
  expect(craps.attempt(state, seat, move, seededRandom(1)).ok).toBe(false);
  expect(craps.apply(state, { seat, move, outcome: {} }).state).toMatchObject(expected);
});
