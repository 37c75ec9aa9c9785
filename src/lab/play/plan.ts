import {
  BET_KINDS,
  type BetKind,
  CATALOGUE,
  isBetKind,
  isOdds,
  isSpread,
  pointNumbers,
  type Spot,
  spotAt,
  SPREADS,
  type TableRules,
  TABLES,
} from "../../craps/index.ts";
import { FeltLayout } from "../felt/layout.ts";
import {
  actionsIn,
  type Amount,
  amountsOf,
  type BetSpot,
  type Condition,
  countersIn,
  isConstant,
  isOrder,
  type RollEvent,
  type Strategy,
  termsOf,
  testsIn,
} from "../language/syntax.ts";
import { type Conditions, LAB_DEFAULTS, type SessionLength } from "../request.ts";
import { constantValue } from "./situation.ts";

export interface Counter {
  readonly name: string;
  readonly start: number;
  /** No condition can tell higher values from this one, so the graph needn't either. */
  readonly cap: number;
}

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
    return { name, start: start ? evaluate(start) : 0, cap };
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
/** A strategy that has been read. It is plain data, so a worker can play it without the reader. */
export interface ParsedStrategy {
  readonly name: string;
  readonly strategy: Strategy;
  readonly warnings: readonly string[];
}

export interface SessionPlan extends ParsedStrategy {
  readonly rules: TableRules;
  readonly bankroll: number;
  readonly unit: number;
  readonly length: SessionLength;
  readonly seed: number;
  /** Every bet is made, whatever the rack holds: the way to learn what a strategy needs. */
  readonly onCredit: boolean;
  readonly counters: readonly Counter[];
  /** The strategy's list, as it starts. */
  readonly list: readonly number[];
  readonly shooterCap: number | undefined;
  readonly canStop: boolean;
  /** With less money than this, the strategy can have no bet at all. */
  readonly leastStake: number;
  readonly observed: ObservedFacts;
  readonly layout: FeltLayout;
}

const ROLLS_PER_SHOOTER = 8.5;

/** About how many rolls a session takes, for sharing out work. */
export function typicalRolls({ count, of }: SessionLength): number {
  return of === "rolls" ? count : Math.ceil(count * ROLLS_PER_SHOOTER);
}

/** The words with which a strategy makes bets. */
function betsMadeBy({ steps }: Strategy): BetSpot[] {
  return actionsIn(steps).flatMap((action) =>
    "size" in action ? action.on : action.is === "move" ? action.to : [],
  );
}

/** The catalogue's entries for the bets that a strategy makes by name. */
function kindsIn(strategy: Strategy): (typeof CATALOGUE)[BetKind][] {
  return betsMadeBy(strategy).flatMap(({ kind }) => (isBetKind(kind) ? CATALOGUE[kind] : []));
}

/** Every spot that a strategy may try to bet on, or that the dice may take one of its bets to. */
function spotsIn(strategy: Strategy, rules: TableRules): Spot[] {
  const made = betsMadeBy(strategy);
  const spots = made.flatMap(({ kind, number }): Spot[] => {
    if (isSpread(kind)) return SPREADS[kind].map((each) => spotAt("place", each));
    if (!isBetKind(kind) || isOdds(kind)) return [];
    const reached = CATALOGUE[kind].travels ? pointNumbers(rules) : [];
    return [number, ...reached].map((each) => spotAt(kind, each));
  });
  if (!made.some(({ kind }) => isOdds(kind))) return spots;
  const odds = spots.flatMap(({ kind, number }) => {
    if (CATALOGUE[kind].travels && number === undefined) return [];
    const backing = BET_KINDS.filter((other) => CATALOGUE[other].backs?.includes(kind));
    return backing.map((other) => spotAt(other, number));
  });
  return [...spots, ...odds];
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
export function planOf(
  { name, strategy, warnings }: ParsedStrategy,
  conditions: Conditions,
  usualRolls: number = LAB_DEFAULTS.rolls,
): SessionPlan {
  const { rules = TABLES.casino, unit = LAB_DEFAULTS.unit } = conditions;
  const evaluate = (constant: Amount): number => constantValue(constant, rules, unit);
  const observed = observedBy(strategy);
  return {
    name,
    warnings,
    strategy,
    rules,
    bankroll: conditions.bankroll ?? LAB_DEFAULTS.bankroll,
    unit,
    length: lengthOf(strategy, conditions, usualRolls),
    seed: conditions.seed ?? LAB_DEFAULTS.seed,
    onCredit: false,
    counters: countersOf(strategy, evaluate),
    list: strategy.list?.map(evaluate) ?? [],
    shooterCap: strategy.shooterCap && evaluate(strategy.shooterCap),
    canStop: actionsIn(strategy.steps).some(({ is }) => is === "stop"),
    leastStake: leastStakeOf(strategy, rules),
    observed,
    layout: new FeltLayout(rules, spotsIn(strategy, rules), observed.faces),
  };
}
