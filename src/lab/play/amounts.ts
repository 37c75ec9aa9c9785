import { type Bet, MAX_AMOUNT, type Position, type Target } from "../../craps/index.ts";
import type { Amount, Operator } from "../language/syntax.ts";
import { betsNamed } from "./situation.ts";

/** What an amount can be worked out from. */
export interface AmountScope {
  readonly position: Position;
  readonly unit: number;
  counter(name: string): number;
}

const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

/** Just past every limit, so that a runaway amount is refused, and is never infinite. */
const FARTHEST = MAX_AMOUNT + 1;

export function withinBounds(value: number): number {
  return Math.max(-FARTHEST, Math.min(FARTHEST, value));
}

export function betsOn(position: Position, targets: readonly Target[]): Bet[] {
  const [only] = targets;
  if (only && targets.length === 1) return betsNamed(position, only);
  return [...new Set(targets.flatMap((target) => betsNamed(position, target)))];
}

function unrounded(amount: Amount, scope: AmountScope): number {
  const { position } = scope;
  switch (amount.is) {
    case "number":
      return amount.value;
    case "unit":
      return scope.unit;
    case "minimum":
      return position.rules.minimum;
    case "maximum":
      return position.rules.maximum ?? MAX_AMOUNT;
    case "point":
      return position.puck.point ?? 0;
    case "counter":
      return scope.counter(amount.name);
    case "staked":
      return betsOn(position, amount.targets).reduce((sum, bet) => sum + bet.amount, 0);
    case "bets":
      return betsOn(position, amount.targets).length;
    case "sum": {
      const operate = OPERATIONS[amount.by];
      return withinBounds(operate(unrounded(amount.left, scope), unrounded(amount.right, scope)));
    }
  }
}

/** An amount, to the nearest whole number. */
export function valueOf(amount: Amount, scope: AmountScope): number {
  return Math.round(unrounded(amount, scope));
}
