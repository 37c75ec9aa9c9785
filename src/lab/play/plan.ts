import { ok, printable, refuse, type Result } from "../../core/index.ts";
import {
  type BetKind,
  CATALOGUE,
  isBetKind,
  OPENING_PUCK,
  type TableRules,
  TABLES,
} from "../../craps/index.ts";
import { describeMistake, readStrategy } from "../language/read.ts";
import {
  actionsIn,
  type Amount,
  amountsOf,
  type Condition,
  countersIn,
  isConstant,
  isOrder,
  type KeptCounter,
  type RollEvent,
  type Strategy,
  termsOf,
  testsIn,
} from "../language/syntax.ts";
import {
  checkConditions,
  type Conditions,
  LAB_DEFAULTS,
  type SessionLength,
  type StrategyText,
} from "../request.ts";
import {
  constantValue,
  hasHappened,
  isSevenOut,
  type LastRoll,
  type StrategySituation,
} from "./situation.ts";

type CounterUpdate = (value: number, last: LastRoll) => number;

export interface Counter {
  readonly name: string;
  readonly start: number;
  /** No condition can tell higher values from this one, so the graph needn't either. */
  readonly cap: number;
  /** How each roll changes a counter that the lab keeps. */
  readonly update: CounterUpdate | undefined;
}

function perShooter(gain: (last: LastRoll) => number): CounterUpdate {
  return (value, last) => (isSevenOut(last) ? 0 : value + gain(last));
}

/** A roll that neither wins nor loses money leaves a streak as it is. */
function streak(sign: number): CounterUpdate {
  return (value, { net }) => (net === 0 ? value : Math.sign(net) === sign ? value + 1 : 0);
}

const COUNTER_UPDATES: ReadonlyMap<string, CounterUpdate> = new Map(
  Object.entries({
    hits: perShooter((last) => Number(hasHappened({ is: "hit" }, last))),
    rolls: perShooter(() => 1),
    points: perShooter((last) => Number(hasHappened({ is: "point-made" }, last))),
    shooters: (value, last) => value + Number(isSevenOut(last)),
    "wins in a row": streak(1),
    "losses in a row": streak(-1),
    "shooter profit": perShooter(({ net }) => net),
    "fall from the peak": (value, { net }) => Math.max(0, value - net),
  } satisfies Record<KeptCounter, CounterUpdate>),
);

type EvaluateConstant = (constant: Amount) => number;

function isCounter(amount: Amount, name: string): boolean {
  return amount.is === "counter" && amount.name === name;
}

/** The value from which a test of a counter always gives the same answer. */
function settledFrom(test: Condition, name: string, evaluate: EvaluateConstant): number {
  if (!amountsOf(test).flatMap(countersIn).includes(name)) return 0;
  if (test.is !== "compare" || !isCounter(test.left, name) || !isConstant(test.right)) {
    return Infinity;
  }
  return evaluate(test.right) + (test.by === ">=" || test.by === "<" ? 0 : 1);
}

function isCountingUp(value: Amount, name: string, evaluate: EvaluateConstant): boolean {
  if (value.is !== "sum" || value.by !== "+" || !isCounter(value.left, name)) return false;
  return isConstant(value.right) && evaluate(value.right) >= 0;
}

/** A counter has a cap if it only counts up or starts afresh, and is only compared with figures. */
function capOf(name: string, { steps }: Strategy, evaluate: EvaluateConstant): number {
  const isUsedAsAmount = actionsIn(steps).some((action) => {
    const counts =
      action.is === "assign" && action.name === name && isCountingUp(action.value, name, evaluate);
    return !counts && amountsOf(action).flatMap(countersIn).includes(name);
  });
  if (isUsedAsAmount || name === "shooter profit" || name === "fall from the peak") return Infinity;
  return Math.max(0, ...testsIn(steps).map((test) => settledFrom(test, name, evaluate)));
}

/** The strategy's own counters, and the kept ones that it names. */
function countersOf(strategy: Strategy, evaluate: EvaluateConstant): Counter[] {
  const actions = actionsIn(strategy.steps);
  const names = new Set([
    ...strategy.counters.keys(),
    ...[...actions, ...testsIn(strategy.steps)].flatMap(amountsOf).flatMap(countersIn),
    ...actions.flatMap((action) => (action.is === "assign" ? action.name : [])),
    ...(strategy.shooterCap ? ["shooter profit"] : []),
  ]);
  return [...names].map((name) => {
    const start = strategy.counters.get(name);
    const cap = capOf(name, strategy, evaluate);
    return { name, start: start ? evaluate(start) : 0, cap, update: COUNTER_UPDATES.get(name) };
  });
}

/** What a strategy can tell apart, besides the point, its bets and its counters. */
export interface ObservedFacts {
  readonly rollEvents: readonly RollEvent[];
  readonly winners: boolean;
  /** What each bet that won was paid. */
  readonly winnings: boolean;
  /** Whether the shooter is new, and whether the last roll was a 7. */
  readonly freshStarts: boolean;
  readonly faces: boolean;
}

/** A strategy, with all that is fixed for a session of it. */
export interface SessionPlan {
  readonly name: string;
  readonly strategy: Strategy;
  readonly rules: TableRules;
  readonly bankroll: number;
  readonly unit: number;
  readonly length: SessionLength;
  readonly seed: number;
  /** Every bet is made, whatever the rack holds: the way to learn what a strategy needs. */
  readonly onCredit: boolean;
  readonly counters: readonly Counter[];
  readonly shooterCap: number | undefined;
  readonly canStop: boolean;
  /** With less money than this, the strategy can have no bet at all. */
  readonly leastStake: number;
  readonly observed: ObservedFacts;
  readonly start: StrategySituation;
}

const ROLLS_PER_SHOOTER = 8.5;

/** About how many rolls a session takes, for sharing out work. */
export function typicalRolls({ count, of }: SessionLength): number {
  return of === "rolls" ? count : Math.ceil(count * ROLLS_PER_SHOOTER);
}

/** The catalogue's entries for the bets that a strategy makes by name. */
function kindsIn({ steps }: Strategy): (typeof CATALOGUE)[BetKind][] {
  return actionsIn(steps)
    .flatMap((action) => ("size" in action ? action.on : action.is === "move" ? action.to : []))
    .flatMap(({ kind }) => (isBetKind(kind) ? CATALOGUE[kind] : []));
}

function leastStakeOf(strategy: Strategy, { minimum, smallMinimum }: TableRules): number {
  const hasSmall = kindsIn(strategy).some(
    ({ takesSmallMinimum, backs }) => takesSmallMinimum && !backs,
  );
  return hasSmall ? Math.min(minimum, smallMinimum) : minimum;
}

function observedBy(strategy: Strategy): ObservedFacts {
  const tests = testsIn(strategy.steps);
  const orders = actionsIn(strategy.steps).filter(isOrder);
  const made = kindsIn(strategy);
  const rollEvents = tests.flatMap((test) => (test.is === "happened" ? test.what : []));
  return {
    rollEvents,
    winners: orders.some(({ on }) => on === "winners"),
    winnings:
      orders.some((order) => "style" in order && order.style !== "half") ||
      [...actionsIn(strategy.steps), ...tests]
        .flatMap(amountsOf)
        .flatMap(termsOf)
        .some(({ is }) => is === "winnings"),
    freshStarts:
      tests.some(({ is }) => is === "new-shooter") || made.some(({ family }) => family === "side"),
    faces: rollEvents.some(({ is }) => is === "pair") || made.some(({ readsFaces }) => readsFaces),
  };
}

function lengthOf(strategy: Strategy, conditions: Conditions, usualRolls: number): SessionLength {
  const { rolls, shooters, playOut = strategy.playOut } = conditions;
  if (rolls !== undefined) return { count: rolls, of: "rolls", playOut };
  if (shooters !== undefined) return { count: shooters, of: "shooters", playOut };
  return { count: usualRolls, of: "rolls", ...strategy.length, playOut };
}

/** `usualRolls` is the session's length if neither the strategy nor the conditions give one. */
export function makePlan(
  { name, text }: StrategyText,
  conditions: Conditions,
  usualRolls: number = LAB_DEFAULTS.rolls,
): Result<SessionPlan> {
  const refusal = checkConditions(conditions);
  if (refusal) return refusal;
  const read = readStrategy(text);
  if (!read.ok) {
    const mistakes = read.mistakes.map((mistake) => describeMistake(name, text, mistake));
    return refuse("bad-strategy", mistakes.join("\n\n"));
  }
  const strategy = read.value;
  const { rules = TABLES.casino, unit = LAB_DEFAULTS.unit } = conditions;
  const position = { rules, puck: OPENING_PUCK, bets: [] };
  const evaluate = (constant: Amount): number => constantValue(constant, rules, unit);
  const counters = countersOf(strategy, evaluate);
  return ok({
    name: printable(name),
    strategy,
    rules,
    bankroll: conditions.bankroll ?? LAB_DEFAULTS.bankroll,
    unit,
    length: lengthOf(strategy, conditions, usualRolls),
    seed: conditions.seed ?? LAB_DEFAULTS.seed,
    onCredit: false,
    counters,
    shooterCap: strategy.shooterCap && evaluate(strategy.shooterCap),
    canStop: actionsIn(strategy.steps).some(({ is }) => is === "stop"),
    leastStake: leastStakeOf(strategy, rules),
    observed: observedBy(strategy),
    start: {
      ...position,
      counters: counters.map(({ start }) => start),
      list: strategy.list?.map(evaluate) ?? [],
      last: null,
      phase: "playing",
    },
  });
}
