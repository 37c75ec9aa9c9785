import fc from "fast-check";
import { play, seededRandom, unwrap } from "../core/index.ts";
import {
  accountOf,
  BET_KINDS,
  betWords,
  COMMISSION_ROUNDINGS,
  COMMISSION_TIMES,
  craps,
  describe,
  isMove,
  ODDS_LIMITS,
  parseCommandAt,
  PAY_NAMES,
  positionOf,
  SHORTHANDS,
  spotsOf,
  TABLES,
} from "./index.ts";
import type { CrapsEvent, CrapsMove, CrapsState, TableRules } from "./index.ts";

/** A practice table played in the command words. "roll 6" stands for faces that make an easy 6. */
export class TestTable {
  state: CrapsState;
  events: CrapsEvent[] = [];
  latest: CrapsEvent[] = [];

  constructor(rules: TableRules = TABLES.casino, racks = [1000], practice = true) {
    this.state = craps.start({ rules, practice });
    racks.forEach((rack, seat) => unwrap(this.move({ type: "sit", rack }, seat)));
  }

  move(move: CrapsMove, seat = 0) {
    const step = play(craps, this.state, seat, move, seededRandom(1));
    if (step.ok) {
      this.state = step.value.state;
      this.latest = step.value.events;
      this.events.push(...this.latest);
    }
    return step;
  }

  attempt(line: string, seat = 0) {
    const total = Number(/^roll (\d+)$/.exec(line)?.[1]);
    const low = Math.max(1, total - 6);
    const command = parseCommandAt(this.state.rules, total ? `roll ${low}-${total - low}` : line);
    if (!command.ok) return command;
    if (!isMove(command.value)) throw new Error(`${line} is not a move.`);
    return this.move(command.value, seat);
  }

  say(script: string, seat = 0) {
    for (const line of script.split("; ")) unwrap(this.attempt(line, seat));
    return this;
  }

  refusal(line: string, seat = 0) {
    const step = this.attempt(line, seat);
    return step.ok ? undefined : step.error;
  }

  account(seat = 0) {
    return accountOf(this.state, seat);
  }

  get position() {
    return positionOf(this.state, 0);
  }

  get bets() {
    return Object.fromEntries(this.position.bets.map((bet) => [betWords(bet), bet.amount]));
  }

  get net() {
    const { total, granted } = this.account()!;
    return total - granted;
  }

  get told() {
    return this.latest.map((event) => describe(event));
  }
}

/** The table after a script such as "pass 10; roll 4". */
export function after(script: string, rules: Partial<TableRules> = {}, rack = 1000) {
  const table = new TestTable({ ...TABLES.casino, ...rules }, [rack]);
  return script === "" ? table : table.say(script);
}

/** The settings that version 0.1 had. */
export const releasedRules = fc.record({
  layout: fc.constantFrom("casino", "casino", "crapless", "classic"),
  commission: fc.constantFrom("on-win", "up-front"),
  odds: fc.constantFrom(0, 1, 2, "3-4-5", 5, 10, 20, 100),
  minimum: fc.constantFrom(1, 5, 15),
  bar: fc.constantFrom(2, 12),
});

const centrePay = fc.integer({ min: 8, max: 70 }).map((halves) => halves / 2);
const laterRules = fc.record(
  {
    odds: fc.constantFrom(...ODDS_LIMITS),
    layCommission: fc.constantFrom(...COMMISSION_TIMES),
    commissionRounding: fc.constantFrom(...COMMISSION_ROUNDINGS),
    pays: fc.dictionary(fc.constantFrom(...PAY_NAMES), centrePay),
  },
  { requiredKeys: [] },
);

/** Changes to the casino table. */
export const randomRules = fc
  .tuple(releasedRules, laterRules)
  .map(([released, later]) => ({ ...released, ...later }));

const kind = fc.constantFrom(...BET_KINDS, ...SHORTHANDS, "pass", "odds", "come");
const spot = fc.oneof(fc.constantFrom(...spotsOf(TABLES.casino)), fc.record({ kind }));
const amount = fc.oneof(
  fc.integer({ min: 1, max: 70 }),
  fc.constantFrom(20, 22, "max", "all", { times: 2 }),
);
const wagers = fc.array(
  fc.tuple(spot, amount).map(([at, stake]) => ({ ...at, amount: stake })),
  { minLength: 1, maxLength: 2 },
);
const targets = fc.array(spot, { maxLength: 1 });
const move = fc.oneof(
  { weight: 8, arbitrary: fc.record({ type: fc.constantFrom("bet", "bet", "set"), wagers }) },
  { weight: 5, arbitrary: fc.constant({ type: "roll" }) },
  {
    weight: 2,
    arbitrary: fc.record({ type: fc.constantFrom("press", "down", "on", "off"), targets }),
  },
  fc.record({ type: fc.constantFrom("press", "down"), targets, amount: fc.constantFrom(1, 5) }),
  fc.record({ type: fc.constantFrom("undo", "undo", "repeat", "repeat", "fresh", "leave") }),
  fc.constantFrom({ type: "top-up", amount: 300 }, { type: "sit", rack: 400 }),
);

/** Pairs of a seat and a move: two players sit down, and then try anything. */
export const randomTurns = fc
  .array(fc.tuple(fc.nat(1), move), { minLength: 150, maxLength: 200 })
  .map((turns) => [...[0, 1].map((seat) => [seat, { type: "sit", rack: 900 }]), ...turns]);
