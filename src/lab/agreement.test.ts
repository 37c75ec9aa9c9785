import { expect, it } from "vitest";
import { play, seededRandom, unwrap } from "../core/index.ts";
import { accountOf, craps, type CrapsMove, TABLES } from "../craps/index.ts";
import { solve } from "./exact/solver.ts";
import { TransitionGraph } from "./graph.ts";
import { traceStrategy } from "./index.ts";
import { strategy } from "./lab.fixture.ts";
import { makePlan, type SessionPlan } from "./play/plan.ts";
import { playSession, StrategyError, THROWS } from "./play/session.ts";
import { EngineSampler, GraphSampler } from "./sample/samplers.ts";
import { type Sampler, SessionTracker } from "./sample/tracker.ts";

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
const conditions = fc.record({
  rules: fc.constantFrom(TABLES.casino, { ...TABLES.casino, commission: "up-front" as const }),
  bankroll: fc.integer({ min: 1, max: 150 }),
  unit: fc.constantFrom(5, 25),
  playOut: fc.boolean(),
  seed: fc.nat(),
});
const length = fc.constantFrom({ rolls: 25 }, { shooters: 2 });

function sessions(plan: SessionPlan, sampler: Sampler, count = 25) {
  const tracker = new SessionTracker(plan);
  return Array.from({ length: count }, (_, session) => {
    try {
      sampler.play(session, tracker, session % 8 === 7);
    } catch (error) {
      if (error instanceof StrategyError) return error.refused;
      throw error;
    }
    const { money, rolls, wagered, trough, peak, leftAtBust, stopped, leastRack, course } = tracker;
    return {
      money,
      rolls,
      wagered,
      trough,
      peak,
      leftAtBust,
      stopped,
      leastRack,
      course: [...course],
    };
  });
}

it("the table, even when it is full, and the plain engine agree on the same dice", () => {
  const limit = fc.constantFrom(10, 20_000, 20_000);
  const property = fc.property(text, conditions, length, limit, (rules, given, size, nodes) => {
    const plan = unwrap(makePlan(strategy(rules), { ...given, ...size }));
    expect(sessions(plan, new GraphSampler(plan, new TransitionGraph(plan, nodes)))).toEqual(
      sessions(plan, new EngineSampler(plan)),
    );
  });
  fc.assert(property, { numRuns: 100 });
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
  fc.assert(property, { numRuns: 12 });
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
  expect(sessions(plan, new GraphSampler(plan))).toEqual(sessions(plan, new EngineSampler(plan)));
  const long = unwrap(makePlan(strategy("pass"), { bankroll: 1e5, rolls: 35_000 }));
  expect(sessions(long, new GraphSampler(long), 1)).toEqual(
    sessions(long, new EngineSampler(long), 1),
  );
});
