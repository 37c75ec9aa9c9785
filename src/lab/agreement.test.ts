// @module-tag slow
import { expect, it } from "vitest";
import { play, seededRandom, unwrap } from "../core/index.ts";
import { accountOf, craps, type CrapsMove, TABLES } from "../craps/index.ts";
import { randomRules } from "../craps/table.fixture.ts";
import { solve } from "./exact/solver.ts";
import { THROWS } from "./felt/layout.ts";
import { MemoFelt } from "./felt/memo-felt.ts";
import { PlainFelt } from "./felt/plain-felt.ts";
import { TransitionGraph } from "./graph.ts";
import { type Conditions, traceStrategy } from "./index.ts";
import { strategy } from "./lab.fixture.ts";
import { anyStrategyText } from "./language/strategies.fixture.ts";
import { CompiledStrategy } from "./play/compiled-strategy.ts";
import { makePlan } from "./from-text.ts";
import type { SessionPlan } from "./play/plan.ts";
import { playSession, seededDice, StrategyError } from "./play/session.ts";
import { CompiledSampler, GraphSampler } from "./sample/samplers.ts";
import { type Sampler, SessionTracker } from "./sample/tracker.ts";

import { deepStrictEqual } from "node:assert";
import fc from "fast-check";

const split = (list: string) => fc.constantFrom(...list.split(/\s*\|\s*/));

const bet = split(`pass 5 | pass stake | don't pass 10 | come 5 | don't come 5 | field stake |
  place 6 8 12 | inside 22 | buy 4 20 | lay 10 40 | hard 6 2 | hop 3-4 1 | horn 4 | fire 1 | small 1`);
const change = split(`odds max | odds 2x | press it | press 6 by 6 | take down | down 8 | off | on |
  regress to place 6 6 | add 1 to tally | reset tally | add 5 to stake | reset stake | stop | sit out`);
const test =
  split(`point is 6 or 8 | point is made | roll is over 8 | roll is a pair | new shooter |
  a win | a loss | pass wins | field loses | place 6 is up | fewer than 2 come bets | hits is 1 |
  rolls >= 3 | points > 0 | tally is 2 | tally < 3 | losses in a row is at least 2 | rack < 30 |
  profit >= 20 | loss > 15 | money is 60 | I can't afford stake | shooter profit > 10`);
const condition = fc.oneof(
  test,
  fc.tuple(test, split("and | or"), test).map((parts) => parts.join(" ")),
);
const rule = fc
  .tuple(condition, fc.oneof(bet, change))
  .map(([when, act]) => `when ${when}: ${act}`);
const text = fc
  .tuple(
    bet,
    fc.array(fc.oneof(bet, change, rule, rule, rule), { maxLength: 5 }),
    split("# | risk at most 40 per shooter"),
  )
  .map(([first, rest, cap]) =>
    ["stake starts at 5", "tally starts at 0", first, ...rest, cap].join("\n"),
  );
/** The short rules above, which reach the odd corners, or systems as players write them. */
const anyText = fc.oneof(text, anyStrategyText);
const TEN_TIMES = { ...TABLES.casino, odds: 10, maximum: 60, commission: "up-front" } as const;
const conditions = fc.record({
  rules: fc.constantFrom(TABLES.casino, TEN_TIMES),
  bankroll: fc.integer({ min: 1, max: 150 }),
  unit: fc.constantFrom(5, 25),
  playOut: fc.boolean(),
  seed: fc.nat(),
});
const length = fc.constantFrom({ rolls: 25 }, { shooters: 2 });

/** A strategy that the reader refuses at a table is passed over. */
function planFor(words: string, given: Conditions) {
  const plan = makePlan(strategy(words), given);
  fc.pre(plan.ok);
  return plan.value;
}

function sessions(plan: SessionPlan, sampler: Sampler, count = 25) {
  const tracker = new SessionTracker(plan);
  return Array.from({ length: count }, (_, session) => {
    try {
      sampler.play(session, tracker, session % 8 === 7);
    } catch (error) {
      if (error instanceof StrategyError) return error.refused;
      throw error;
    }
    const { money, rolls, wagered, trough, peak, bustAt, stopped, leastRack, course } = tracker;
    const { gain, action, liveGain, liveAction } = tracker;
    const path = { trough, peak, bustAt, leastRack, course: [...course] };
    return { money, rolls, wagered, stopped, gain, action, liveGain, liveAction, ...path };
  });
}

const onGraph = (plan: SessionPlan, nodes = 20_000) =>
  new GraphSampler(new TransitionGraph(plan, nodes));

/** All that can be seen of each turn of a few sessions. Expectations are set apart, to be rounded. */
function turnsOn(compiled: CompiledStrategy) {
  const { plan, felt, player } = compiled;
  const [turns, expected]: [unknown[], number[]] = [[], []];
  for (let session = 0; session < 3; session++) {
    const random = seededRandom(plan.seed, session);
    compiled.begin();
    for (let [money, turn] = [plan.bankroll, 0]; turn < 50 && !compiled.isPlayedOut; turn++) {
      if (turn === 40) compiled.playOut();
      const log = (player.log = []);
      const end = compiled.decide(money);
      turns.push({ log, end, bets: felt.position(), onFelt: felt.onFelt });
      if (end) break;
      const tick = compiled.roll(random.below(36));
      money += felt.net;
      const results = felt.cells.map(({ result }) => result);
      const { counters, list, phase } = player;
      const memory = { counters: [...counters], list, phase };
      turns.push({ tick, money, wagered: felt.wagered, results, bets: felt.position(), ...memory });
      expected.push(felt.expectedGain, felt.expectedAction, felt.worth().gain);
    }
  }
  return { turns, expected };
}

it("the memoised felt, even when it forgets, and the plain engine agree roll for roll", () => {
  const changed = randomRules.map((changes) => ({ ...TABLES.casino, ...changes }));
  const anyTable = fc.oneof(fc.constantFrom(TABLES.casino, TEN_TIMES, TABLES.crapless), changed);
  const lines = split("pass 5; when pass loses: don't pass 5 | don't pass 10; after 3 rolls: down");
  const game = fc.oneof(
    { weight: 15, arbitrary: fc.tuple(anyText, anyTable) },
    { weight: 1, arbitrary: fc.tuple(lines, fc.constant(TABLES.classic)) },
  );
  const given = fc.record({ bankroll: fc.constantFrom(30, 300, 3000), seed: fc.nat() });
  const limit = fc.constantFrom(40, undefined, undefined, undefined);
  const property = fc.property(game, given, limit, ([words, rules], session, most) => {
    const plan = planFor(words, { ...session, rules });
    const plain = turnsOn(new CompiledStrategy(plan, new PlainFelt(plan.layout)));
    const memoised = turnsOn(new CompiledStrategy(plan, new MemoFelt(plan.layout, most)));
    deepStrictEqual(memoised.turns, plain.turns);
    const gaps = plain.expected.map((value, at) => Math.abs(value - memoised.expected[at]!));
    expect(Math.max(0, ...gaps)).toBeLessThan(1e-9);
  });
  fc.assert(property, { numRuns: 100 });
});

it("the memoised felt keeps within its limit, however many stakes it meets", () => {
  const text = "stake starts at 5\nadd 1 to stake\nfield stake";
  const plan = unwrap(makePlan(strategy(text), { bankroll: 1e6, rolls: 400 }));
  const felt = new MemoFelt(plan.layout, 100);
  sessions(plan, new CompiledSampler(plan, felt), 1);
  expect(felt.learnt).toBeGreaterThan(1000);
  expect(felt.size).toBeLessThanOrEqual(100);
});

it("the graph, even when it is full, and the compiled strategy agree to the last bit", () => {
  const limit = fc.constantFrom(10, 20_000, 20_000);
  const property = fc.property(anyText, conditions, length, limit, (rules, given, size, nodes) => {
    const plan = planFor(rules, { ...given, ...size });
    expect(sessions(plan, onGraph(plan, nodes))).toEqual(sessions(plan, new CompiledSampler(plan)));
  });
  fc.assert(property, { numRuns: 100 });
});

it("remembered turns, however few fit, and turns that are played agree to the last bit", () => {
  const limits = fc.record({
    felt: fc.constantFrom(400, undefined, undefined, undefined),
    standings: fc.constantFrom(5, 1000, 1000),
  });
  const rack = fc.record({ bankroll: fc.constantFrom(30, 150, 3000), onCredit: fc.boolean() });
  const games = fc.tuple(anyText, conditions, length, rack);
  const rolls = { all: 0, remembered: 0 };
  const property = fc.property(games, limits, ([rules, given, size, money], most) => {
    const plan = { ...planFor(rules, { ...given, ...size }), ...money };
    const remembering = new CompiledSampler(
      plan,
      new MemoFelt(plan.layout, most.felt),
      most.standings,
    );
    const playing = new CompiledSampler(plan, new MemoFelt(plan.layout), 0);
    const played = sessions(plan, playing, 200);
    deepStrictEqual(sessions(plan, remembering, 200), played);
    expect(remembering.lines).toEqual(playing.lines);
    for (const session of played) rolls.all += "rolls" in session ? session.rolls : 0;
    rolls.remembered += remembering.turns.rolls;
  });
  fc.assert(property, { numRuns: 100 });
  expect(rolls.remembered).toBeGreaterThan(rolls.all / 10);
});

it.each([
  "put 6 5; pass 5",
  "don't pass 10; after 3 rolls: take down",
  "list starts at 1, 2, 3\nfield first + last units\nafter a loss: add the bet to the list",
  "field 5; when field loses: sit out",
])("a remembered standing holds all that matters to %s", (text) => {
  const plan = unwrap(makePlan(strategy(text), { bankroll: 3000, rolls: 10 }));
  const remembering = new CompiledSampler(plan);
  const playing = new CompiledSampler(plan, new MemoFelt(plan.layout), 0);
  deepStrictEqual(sessions(plan, remembering, 300), sessions(plan, playing, 300));
  expect(remembering.turns.rolls).toBeGreaterThan(100);
});

it("they agree with more on the felt than 31 bits hold", () => {
  const rules = { ...TABLES.casino, maximum: null };
  const text = "place 4 5 9 10 for 600000000";
  const plan = { ...unwrap(makePlan(strategy(text), { rules, rolls: 3 })), onCredit: true };
  const playing = new CompiledSampler(plan, new MemoFelt(plan.layout), 0);
  const played = sessions(plan, playing, 200);
  expect(sessions(plan, new CompiledSampler(plan), 200)).toEqual(played);
  expect(sessions(plan, onGraph(plan), 200)).toEqual(played);
});

it("a sampled session ends as the plain engine's does", () => {
  const property = fc.property(anyText, conditions, length, (rules, given, size) => {
    const plan = planFor(rules, { ...given, ...size });
    sessions(plan, new CompiledSampler(plan), 3).forEach((sampled, session) => {
      const plain = new SessionTracker(plan);
      const playAll = () => {
        plain.begin();
        for (const turn of playSession(plan, seededDice(plan.seed, session))) plain.follow(turn);
      };
      if ("error" in sampled) return expect(playAll).toThrow(StrategyError);
      playAll();
      const { money, wagered, stopped, trough, peak, bustAt } = plain;
      expect(sampled).toMatchObject({ money, wagered, stopped, trough, peak, bustAt });
    });
  });
  fc.assert(property, { numRuns: 50 });
});

it("the recursion gives what the plain engine gives over every pair of rolls", () => {
  const property = fc.property(text, conditions, (rules, given) => {
    const plan = unwrap(makePlan(strategy(rules), { ...given, rolls: 2, playOut: false }));
    const counts = new Map<number, number>();
    for (const dice of THROWS.flatMap((one) => THROWS.map((other) => [one, other]))) {
      const money = [...playSession(plan, () => dice.shift())].at(-1)!.money;
      counts.set(money, (counts.get(money) ?? 0) + 1);
    }
    const { final } = solve(new TransitionGraph(plan, 1e4), { work: 1e8, cells: 1e7 });
    expect(new Map(final.map(([money, chance]) => [money, Math.round(chance * 1296)]))).toEqual(
      counts,
    );
  });
  fc.assert(property, { numRuns: 6 });
});

it("a trace's moves are accepted at a real table, and leave the same money", () => {
  const property = fc.property(text, conditions, (rules, given) => {
    const trace = unwrap(traceStrategy(strategy(rules), { ...given, rolls: 25 }));
    let state = craps.start({ rules: given.rules, practice: true });
    const make = (move: CrapsMove) => {
      state = unwrap(play(craps, state, 0, move, seededRandom(0))).state;
    };
    make({ type: "sit", rack: given.bankroll });
    for (const { acts, dice, rack, money } of trace.turns) {
      for (const act of acts) if (act.change) make(act.change);
      if (dice) make({ type: "roll", dice });
      expect(accountOf(state, 0)).toMatchObject({ rack, total: money });
    }
  });
  fc.assert(property, { numRuns: 60 });
});

it("they agree on stakes too big for the tight loop, and on a session longer than one run", () => {
  const rules = { ...TABLES.casino, maximum: null };
  const plan = unwrap(
    makePlan(strategy("pass 30000; odds max"), { rules, bankroll: 1e6, rolls: 40 }),
  );
  expect(sessions(plan, onGraph(plan))).toEqual(sessions(plan, new CompiledSampler(plan)));
  const long = unwrap(makePlan(strategy("pass"), { bankroll: 1e5, rolls: 35_000 }));
  expect(sessions(long, onGraph(long), 1)).toEqual(sessions(long, new CompiledSampler(long), 1));
});
