import { isPair, type Puck, type Target, totalOf } from "../../craps/index.ts";
import type { FeltCell } from "../felt/felt.ts";
import {
  type Amount,
  type BetEnding,
  type Comparison,
  type Condition,
  isConstant,
  type ListEnd,
  type RollEvent,
} from "../language/syntax.ts";
import type { Player } from "./player.ts";
import type { SharedParts } from "./shared-parts.ts";
import {
  exactValue,
  isPlaced,
  isSevenOut,
  operate,
  pick,
  type Situation,
  isNamed,
} from "./situation.ts";

// Compiles amounts and conditions. Whatever the situation settles is worked out here, once, and
// only the rest becomes a closure.

export type Compiled<Value> = Value | (() => Value);

/** Whose strategy is being compiled, and for which situation. */
export interface CompileScope extends Situation {
  readonly player: Player;
  readonly shared: SharedParts;
}

export function asClosure<Value extends number | boolean>(value: Compiled<Value>): () => Value {
  return typeof value === "function" ? value : () => value;
}

/** The cells that some words point at, once each, in the order of the words. */
export function cellsNamed(
  { felt, plan }: Player,
  puck: Puck,
  targets: readonly Target[],
): FeltCell[] {
  const cells = targets.flatMap((target) =>
    felt.cells.filter(({ spot }) => isNamed(plan.rules, puck, spot, target)),
  );
  return [...new Set(cells)];
}

/** Those of some cells whose bets the last roll may have ended in some way. */
export function cellsEnded(
  cells: readonly FeltCell[],
  ending: BetEnding,
  { last, player }: CompileScope,
): FeltCell[] {
  return cells.filter(
    ({ spot }) => last && player.felt.mayEnd(spot, last.before, last.dice, ending),
  );
}

function endOf(list: readonly number[], end: ListEnd): number {
  if (list.length === 0) return 0;
  const [first, last] = [list[0]!, list[list.length - 1]!];
  if (end === "ends") return list.length > 1 ? first + last : first;
  return end === "first" ? first : last;
}

/** What each cell adds to an amount. */
const TERMS = {
  winnings: ({ result }: FeltCell): number => (result?.type === "won" ? result.net : 0),
  staked: ({ amount }: FeltCell): number => amount,
  bets: ({ amount }: FeltCell): number => (amount > 0 ? 1 : 0),
};

function sumOver(
  cells: readonly FeltCell[],
  of: keyof typeof TERMS,
  shared: SharedParts,
): Compiled<number> {
  const term = TERMS[of];
  if (cells.length === 0) return 0;
  return shared.of([of, ...cells], () => {
    let sum = 0;
    for (let at = 0; at < cells.length; at++) sum += term(cells[at]!);
    return sum;
  });
}

function compileUnrounded(amount: Amount, scope: CompileScope): Compiled<number> {
  const { player, puck, shared } = scope;
  const { felt, counters } = player;
  const { rules, unit } = player.plan;
  if (isConstant(amount)) return exactValue(amount, rules, unit);
  switch (amount.is) {
    case "counter": {
      const place = player.placeOf(amount.name);
      return shared.of(["counter", place], () => counters[place]!);
    }
    case "winnings":
      return sumOver(cellsEnded(felt.cells, "won", scope), amount.is, shared);
    case "share":
      return () => player.share(amount.of, amount.percent);
    case "pick": {
      const from = amount.from.map((each) => exactValue(each, rules, unit));
      const index = asClosure(compileUnrounded(amount.index, scope));
      return () => pick(from, index());
    }
    case "list": {
      const { part } = amount;
      return part === "length" ? () => player.list.length : () => endOf(player.list, part);
    }
    case "staked":
    case "bets":
      return sumOver(cellsNamed(player, puck, amount.targets), amount.is, shared);
    case "sum": {
      const { by } = amount;
      const left = asClosure(compileUnrounded(amount.left, scope));
      const right = compileUnrounded(amount.right, scope);
      if (typeof right === "number") return () => operate(left(), by, right);
      return () => operate(left(), by, right());
    }
    default:
      return puck.point ?? 0;
  }
}

/** An amount, to the nearest whole number. */
export function compileAmount(amount: Amount, scope: CompileScope): Compiled<number> {
  const value = compileUnrounded(amount, scope);
  if (typeof value === "number") return Math.round(value);
  return amount.is === "sum" || amount.is === "pick" ? () => Math.round(value()) : value;
}

function anyEnded(cells: FeltCell[], ending: BetEnding, scope: CompileScope): Compiled<boolean> {
  const tests = cellsEnded(cells, ending, scope).map((cell) =>
    scope.shared.of([ending, cell], () => cell.result?.type === ending),
  );
  return joined(tests, true, scope);
}

export function compileEvent(what: RollEvent, scope: CompileScope): Compiled<boolean> {
  const { last, puck, player } = scope;
  if (!last) return false;
  const { felt } = player;
  const { before, dice } = last;
  const may = (ending: BetEnding): boolean => cellsEnded(felt.cells, ending, scope).length > 0;
  switch (what.is) {
    case "total":
      return what.totals.includes(totalOf(dice));
    case "pair":
      return isPair(dice);
    case "point-set":
      return before.point === null && puck.point !== null;
    case "point-made":
      return before.point === totalOf(dice);
    case "seven-out":
      return isSevenOut(scope);
    case "hit":
      return anyEnded(
        felt.cells.filter(({ spot }) => isPlaced(spot)),
        "won",
        scope,
      );
    case "win":
      return may("won") && (() => felt.net > 0);
    case "loss":
      return may("lost") && (() => felt.net < 0);
    case "result":
      return anyEnded(cellsNamed(player, before, what.targets), what.outcome, scope);
  }
}

function compare(left: number, by: Comparison, right: number): boolean {
  switch (by) {
    case ">=":
      return left >= right;
    case ">":
      return left > right;
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case "=":
      return left === right;
  }
}

function compileComparison(
  { left: one, by, right: other }: Condition & { is: "compare" },
  scope: CompileScope,
): Compiled<boolean> {
  const [left, right] = [compileAmount(one, scope), compileAmount(other, scope)];
  if (typeof left === "number" && typeof right === "number") return compare(left, by, right);
  const leftNow = asClosure(left);
  return scope.shared.of(
    [by, left, right],
    typeof right === "number"
      ? () => compare(leftNow(), by, right)
      : () => compare(leftNow(), by, right()),
  );
}

/** The money is only ever asked whether it is at least something, so a turn holds for a range. */
function compileMoneyTest(
  { left: kind, by, right }: Condition & { is: "money" },
  scope: CompileScope,
): () => boolean {
  const { player } = scope;
  const amount = asClosure(compileAmount(right, scope));
  if (by === "=") {
    return () => player.isAtLeast(kind, amount()) && !player.isAtLeast(kind, amount() + 1);
  }
  const over = by === ">" || by === "<=" ? 1 : 0;
  const wanted = by === ">" || by === ">=";
  return () => player.isAtLeast(kind, amount() + over) === wanted;
}

/** Joins conditions by "and" or "or". `decisive` is the answer that settles it: false for "and". */
function joined(
  parts: readonly Compiled<boolean>[],
  decisive: boolean,
  { shared }: CompileScope,
): Compiled<boolean> {
  if (parts.includes(decisive)) return decisive;
  const open = parts.filter((part) => typeof part === "function");
  if (open.length === 0) return !decisive;
  return open.reduceRight((rest, first) =>
    shared.of(
      [decisive, first, rest],
      decisive ? () => first() || rest() : () => first() && rest(),
    ),
  );
}

export function compileCondition(condition: Condition, scope: CompileScope): Compiled<boolean> {
  switch (condition.is) {
    case "all":
    case "any": {
      const parts = condition.of.map((part) => compileCondition(part, scope));
      return joined(parts, condition.is === "any", scope);
    }
    case "not": {
      const holds = compileCondition(condition.of, scope);
      return typeof holds === "boolean" ? !holds : () => !holds();
    }
    case "point-on":
      return scope.puck.point !== null;
    case "new-shooter":
      return scope.puck.newShooter;
    case "happened":
      return compileEvent(condition.what, scope);
    case "affordable": {
      const amount = asClosure(compileAmount(condition.amount, scope));
      return () => scope.player.canPay(amount());
    }
    case "compare":
      return compileComparison(condition, scope);
    case "money":
      return compileMoneyTest(condition, scope);
  }
}
