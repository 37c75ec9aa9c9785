import {
  type Bet,
  type BetResult,
  betsAt,
  type Dice,
  isPair,
  MAX_AMOUNT,
  OPENING_PUCK,
  type BetPosition,
  type TableRules,
  type Target,
  totalOf,
} from "../../craps/index.ts";
import type { Amount, ListEnd, MoneyKind, Operator, RollEvent } from "../language/syntax.ts";

export interface LastRoll {
  readonly dice: Dice;
  /** The bets and the puck that it was rolled against. */
  readonly before: BetPosition;
  readonly point: number | null;
  readonly results: readonly BetResult[];
  readonly net: number;
}

/** Everything that a strategy can know before a roll, but for the money. */
export interface StrategySituation extends BetPosition {
  /** In the order of the plan's `counters`. */
  readonly counters: readonly number[];
  /** What is left of the strategy's list, if it has one. */
  readonly list: readonly number[];
  readonly last: LastRoll | null;
  readonly phase: "playing" | "sitting-out" | "playing-out";
}

export function isSevenOut({ dice, before }: LastRoll): boolean {
  return before.puck.point !== null && totalOf(dice) === 7;
}

export function hasHappened(what: RollEvent, last: LastRoll | null): boolean {
  if (!last) return false;
  const { dice, before, results } = last;
  switch (what.is) {
    case "total":
      return what.totals.includes(totalOf(dice));
    case "pair":
      return isPair(dice);
    case "point-set":
      return before.puck.point === null && last.point !== null;
    case "point-made":
      return before.puck.point === totalOf(dice);
    case "seven-out":
      return isSevenOut(last);
    case "hit":
      return results.some(({ type, bet }) => type === "won" && isPlaced(bet));
    case "win":
      return last.net > 0;
    case "loss":
      return last.net < 0;
    case "result":
      return results.some(
        ({ type, bet }) =>
          type === what.outcome && what.targets.some((target) => isNamed(before, bet, target)),
      );
  }
}

/** The bets that won on the last roll and stayed up, as they then stood. */
export function winnersOf(last: LastRoll | null): Bet[] {
  const results = last?.results ?? [];
  return results.flatMap((result) => (result.type === "won" && result.stays ? result.bet : []));
}

/** What the last roll paid each bet that won. */
export function winsOf(last: LastRoll | null): BetResult[] {
  return (last?.results ?? []).filter(({ type }) => type === "won");
}

/**
 * At the table "come" is the bet in the come box if there is one, and "6" may be any bet on the 6.
 * A strategy's words must always mean the same: every come bet, and the place or buy bet.
 */
function isNamed({ rules, puck }: BetPosition, bet: Bet, target: Target): boolean {
  const { kind, number } = target;
  if (kind === undefined && number !== undefined) return bet.number === number && isPlaced(bet);
  if (bet.kind === kind && bet.number !== undefined) return (number ?? bet.number) === bet.number;
  return betsAt({ rules, puck, bets: [bet] }, target).length > 0;
}

export function betsNamed(position: BetPosition, target: Target): Bet[] {
  return position.bets.filter((bet) => isNamed(position, bet, target));
}

function isPlaced({ kind }: Bet): boolean {
  return kind === "place" || kind === "buy";
}

/** What an amount can be worked out from. */
export interface AmountScope {
  readonly position: BetPosition;
  readonly unit: number;
  readonly list: readonly number[];
  readonly last: LastRoll | null;
  counter(name: string): number;
  share(of: MoneyKind, percent: number): number;
}

const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  min: Math.min,
  max: Math.max,
};

/** Just past every limit, so that a runaway amount is refused, and is never infinite. */
const FARTHEST = MAX_AMOUNT + 1;

export function withinBounds(value: number): number {
  return Math.max(-FARTHEST, Math.min(FARTHEST, value));
}

export function betsOn(position: BetPosition, targets: readonly Target[]): Bet[] {
  const [only] = targets;
  if (only && targets.length === 1) return betsNamed(position, only);
  return [...new Set(targets.flatMap((target) => betsNamed(position, target)))];
}

function endOf(list: readonly number[], end: ListEnd): number {
  const [first = 0, last = 0] = [list[0], list.at(-1)];
  if (end === "ends") return list.length > 1 ? first + last : first;
  return end === "first" ? first : last;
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
    case "winnings":
      return winsOf(scope.last).reduce((sum, { net }) => sum + net, 0);
    case "share":
      return scope.share(amount.of, amount.percent);
    case "pick": {
      const at = Math.max(0, Math.min(amount.from.length - 1, valueOf(amount.index, scope)));
      return unrounded(amount.from[at]!, scope);
    }
    case "list":
      return amount.part === "length" ? scope.list.length : endOf(scope.list, amount.part);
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

/** The dollars in an amount that `isConstant`. */
export function constantValue(amount: Amount, rules: TableRules, unit: number): number {
  const position = { rules, puck: OPENING_PUCK, bets: [] };
  const nothing = (): number => 0;
  return valueOf(amount, {
    position,
    unit,
    list: [],
    last: null,
    counter: nothing,
    share: nothing,
  });
}
