import {
  betsAt,
  type Dice,
  MAX_AMOUNT,
  type Puck,
  type Spot,
  stakeOn,
  type TableRules,
  type Target,
  totalOf,
} from "../../craps/index.ts";
import type { Amount, Operator } from "../language/syntax.ts";

// What is known before a session is played: the figures that never change, and all that follows
// from the point and the dice alone.

/** The puck, and the roll that left it so. A strategy is compiled once for each of these. */
export interface Situation {
  readonly puck: Puck;
  /** There is none as a session opens. */
  readonly last: { readonly before: Puck; readonly dice: Dice } | undefined;
}

export function isSevenOut({ last }: Situation): boolean {
  return last !== undefined && last.before.point !== null && totalOf(last.dice) === 7;
}

export function isPlaced({ kind }: Spot): boolean {
  return kind === "place" || kind === "buy";
}

/**
 * At the table "come" is the bet in the come box if there is one, and "6" may be any bet on the 6.
 * A strategy's words must always mean the same: every come bet, and the place or buy bet.
 */
export function isNamed(rules: TableRules, puck: Puck, spot: Spot, target: Target): boolean {
  const { kind, number } = target;
  if (kind === undefined && number !== undefined) return spot.number === number && isPlaced(spot);
  if (spot.kind === kind && spot.number !== undefined) {
    return (number ?? spot.number) === spot.number;
  }
  return betsAt({ rules, puck, bets: [stakeOn(spot, 0)] }, target).length > 0;
}

/** Just past every limit, so that a runaway amount is refused, and is never infinite. */
const FARTHEST = MAX_AMOUNT + 1;

export function withinBounds(value: number): number {
  return value > FARTHEST ? FARTHEST : value < -FARTHEST ? -FARTHEST : value;
}

export function operate(left: number, by: Operator, right: number): number {
  switch (by) {
    case "+":
      return withinBounds(left + right);
    case "-":
      return withinBounds(left - right);
    case "*":
      return withinBounds(left * right);
    case "/":
      return withinBounds(left / right);
    case "%":
      return withinBounds(left % right);
    case "min":
      return withinBounds(Math.min(left, right));
    case "max":
      return withinBounds(Math.max(left, right));
  }
}

/** An index past either end gives that end. */
export function pick<Item>(from: readonly Item[], index: number): Item {
  return from[Math.max(0, Math.min(from.length - 1, Math.round(index)))]!;
}

/** An amount that `isConstant`, before it is rounded. Any part that varies counts as nothing. */
export function exactValue(amount: Amount, rules: TableRules, unit: number): number {
  const valueOf = (part: Amount): number => exactValue(part, rules, unit);
  switch (amount.is) {
    case "number":
      return amount.value;
    case "unit":
      return unit;
    case "minimum":
      return rules.minimum;
    case "maximum":
      return rules.maximum ?? MAX_AMOUNT;
    case "pick":
      return valueOf(pick(amount.from, valueOf(amount.index)));
    case "sum":
      return operate(valueOf(amount.left), amount.by, valueOf(amount.right));
    default:
      return 0;
  }
}

/** The dollars in an amount that `isConstant`. */
export function constantValue(amount: Amount, rules: TableRules, unit: number): number {
  return Math.round(exactValue(amount, rules, unit));
}
