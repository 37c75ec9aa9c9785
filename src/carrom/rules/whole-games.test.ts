// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { replay, seededRandom, unwrap } from "../../core/index.ts";
import { readRecordFile, writeRecordFile } from "../../protocol/carrom-record.ts";
import { english } from "../../words/index.ts";
import { departuresOf, describe, headline } from "../index.ts";
import { make, playAtRandom, pocket } from "./games.fixture.ts";
import {
  carrom,
  checkSetup,
  coinsOf,
  mostFewerCoins,
  routineMove,
  RULE_SETS,
  rulesFor,
  secondsAllowed,
  setupFor,
  sideOf,
  undoMove,
} from "./index.ts";
import { layoutProblem } from "./position.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const SENTENCE = /^[A-Z](?!.*(undefined|NaN|null))[^.]+\.$/;

const SWITCHES = {
  ruleSet: Object.keys(RULE_SETS),
  players: [2, 3, 4],
  points: [15, 25, 29],
  boards: [1, 4, 8],
  minutes: [undefined, 5],
  noDirectHit: [false, true],
  cover: [undefined, "same-pocket", "other-pocket"],
  coins: [undefined, 6],
};

/** The toss, back shots and handicaps are drawn by lot. */
function setupWith({ ruleSet, players, ...house }, random) {
  const rules = rulesFor(ruleSet, { ...house, backShots: random.below(2) === 0 });
  const fewer = [0, 0, 0].map(() => random.below(2) * random.below(mostFewerCoins(rules) + 1));
  const handicaps = Array.from({ length: players }, (_, seat) => ({
    fewerCoins: fewer[sideOf({ players }, seat)],
    secondTry: random.below(3) === 0,
  }));
  return setupFor(ruleSet, { rules, players, handicaps, breaker: "toss" });
}

const COMBINATIONS = Object.entries(SWITCHES)
  .reduce(
    (all, [key, values]) => all.flatMap((it) => values.map((value) => ({ ...it, [key]: value }))),
    [{}],
  )
  .map((choice, index) => ({ ...choice, setup: setupWith(choice, seededRandom(index)) }))
  .filter(({ setup }) => checkSetup(setup).ok);

/** What is wrong after a step. It is plain code, since `expect` would take most of the time. */
function faultsIn({ state: { setup, board, phase }, events }) {
  const { pieces, trays, toPlace, queen, owed } = board;
  const held = trays.flatMap(Object.values);
  const count = held.reduce(
    (sum, it) => sum + it,
    pieces.length + toPlace.length + +("side" in queen),
  );
  const canGoOn =
    setup.rules.scoring === "any-colour"
      ? pieces.length > 0
      : ["white", "black"].every((colour) => pieces.some((it) => it.colour === colour));
  return [
    count !== coinsOf(setup, 0) + coinsOf(setup, 1) + +setup.rules.queen && "a piece is lost",
    Math.min(...held, ...owed) < 0 && "a count is below zero",
    phase === "stroke" && !canGoOn && "play goes on with nothing to pocket",
    ...events.map((it) => describe(it, () => "Ann", 0)).filter((it) => !SENTENCE.test(it)),
    ...events.map((it) => english(headline(it, () => "Al", 0))).filter((it) => it.length > 35),
  ].filter(Boolean);
}

/** A stroke or a call of time. Strokes pocket a lot, without physics, so that boards are short. */
function scriptedStep(state, random) {
  const oneIn = (odds) => random.below(odds) === 0;
  if (secondsAllowed(state) !== null && oneIn(12)) return make(state, { type: "time-up" });
  if (state.phase !== "stroke") return make(state, routineMove(state));
  if (oneIn(5)) return pocket(state);
  return pocket(state, {
    white: random.below(4),
    black: random.below(4),
    queen: +oneIn(3),
    striker: oneIn(20),
    backShot: oneIn(30),
    into: { white: random.below(2), black: random.below(2), queen: random.below(2) },
  });
}

test.each(SWITCHES.ruleSet)("every combination of switches on %s plays to its end", (ruleSet) => {
  const setups = COMBINATIONS.filter((it) => it.ruleSet === ruleSet).map(({ setup }) => setup);
  expect(setups.length).toBeGreaterThanOrEqual(72);
  for (const [seed, setup] of setups.entries()) {
    const random = seededRandom(seed);
    const faults = departuresOf(setup)
      .map(english)
      .filter((line) => !SENTENCE.test(line));
    let state = carrom.start(setup);
    for (let moves = 0; state.phase !== "over" && moves < 1000; moves++) {
      const step = scriptedStep(state, random);
      faults.push(...faultsIn(step));
      state = step.state;
    }
    const { result, game } = state.match;
    const best = Math.max(...game.scores);
    const leaders = game.scores.flatMap((score, side) => (score === best ? [side] : []));
    const winner = leaders.length > 1 ? null : leaders[0];
    expect({ setup, faults, winner: result?.winner }).toEqual({ setup, faults: [], winner });
  }
});

function watch(step) {
  expect(faultsIn(step)).toEqual([]);
  expect(layoutProblem(step.state.board.pieces)).toBeUndefined();
}

test.each(SWITCHES.ruleSet)(
  "boards of %s by the real physics survive a file and an undo",
  (ruleSet) => {
    const choices = COMBINATIONS.filter((it) => it.ruleSet === ruleSet && it.boards === 1);
    const property = fc.property(fc.nat(), fc.constantFrom(...choices), (seed, choice) => {
      const setup = { ...choice.setup, rules: { ...choice.setup.rules, clock: 15 } };
      const { state, record } = playAtRandom(setup, seed, watch);
      const file = writeRecordFile({ record, names: setup.guides.map(String) });
      expect(replay(carrom, unwrap(readRecordFile(Buffer.from(file))).record)).toEqual(state);
      expect(make(state, throughJson(undoMove(state, 0)), 0).state).toEqual(throughJson(state));
    });
    fc.assert(property, { numRuns: 8, endOnFailure: true });
  },
);
