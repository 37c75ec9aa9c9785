import { actionsIn, amountsOf, countersIn, isConstant, testsIn } from "../language/parts.ts";
import type { Amount, Condition, KeptCounter, Strategy } from "../language/syntax.ts";
import { hasHappened, isSevenOut, type LastRoll } from "./situation.ts";

type CounterUpdate = (value: number, last: LastRoll) => number;

export interface Counter {
  readonly name: string;
  readonly start: number;
  /** No condition can tell higher values from this one, so the table needn't either. */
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
  if (isUsedAsAmount || name === "shooter profit") return Infinity;
  return Math.max(0, ...testsIn(steps).map((test) => settledFrom(test, name, evaluate)));
}

/** The strategy's own counters, and the kept ones that it names. */
export function countersOf(strategy: Strategy, evaluate: EvaluateConstant): Counter[] {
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
