// Settles what a bet's stake is: where none is given, in units, and across several numbers.
import {
  CATALOGUE,
  dollars,
  isSpread,
  limitsOf,
  OPENING_PUCK,
  type Spot,
  SPREADS,
  type Spread,
  spreadStakes,
} from "../../craps/index.ts";
import { constantValue } from "../play/situation.ts";
import {
  betsIn,
  type DraftBet,
  type DraftRestake,
  type DraftSteps,
  flatSpots,
  type Lowering,
  type ReadingTerms,
} from "./draft.ts";
import { UNIT } from "./read-amount.ts";
import {
  type Amount,
  type BetSpot,
  isConstant,
  literal,
  type Size,
  type Strategy,
} from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import { governed, isSame, POINT_ON, replaceActions, sum, under } from "./tree.ts";

export function amountIn(size: Size | undefined): Amount | undefined {
  return size?.is === "max" || size?.is === "times" ? undefined : size;
}

function isWhole(amount: Amount): boolean {
  if (amount.is === "sum")
    return amount.by !== "/" && isWhole(amount.left) && isWhole(amount.right);
  return amount.is === "number"
    ? Number.isInteger(amount.value)
    : amount.is === "counter" || amount.is === "list";
}

/** Whether an amount is always whole units, given the counters that are. */
export function isInUnits(amount: Amount, counters: ReadonlySet<string> = new Set()): boolean {
  const is = (part: Amount): boolean => isInUnits(part, counters);
  if (amount.is === "counter") return counters.has(amount.name);
  if (amount.is === "pick") return amount.from.every(is);
  if (amount.is !== "sum") return amount.is === "unit" || amount.is === "minimum";
  const { left, by, right } = amount;
  if (by === "*") return (is(left) && isWhole(right)) || (isWhole(left) && is(right));
  return by !== "/" && by !== "%" && is(left) && is(right);
}

/** The counters that start at whole units, and are only ever changed to whole units. */
export function countersInUnits(
  steps: DraftSteps,
  starts: ReadonlyMap<string, Amount>,
): Set<string> {
  const names = new Set([...starts].flatMap(([name, start]) => (isInUnits(start) ? name : [])));
  for (const { action } of governed(steps)) {
    if (action.is === "assign" && !isInUnits(action.value, names)) names.delete(action.name);
  }
  return names;
}

/** A spread's place bets, with the numbers that the total would leave out for a point. */
function sharesOf(
  spread: Spread,
  total: number,
  { rules }: ReadingTerms,
  point: number | null,
): number | undefined {
  const stakes = spreadStakes({ rules, puck: { ...OPENING_PUCK, point }, bets: [] }, spread, total);
  return stakes.ok
    ? stakes.value.find(({ number }) => number !== 6 && number !== 8)?.amount
    : undefined;
}

/** One bet for each stake that a spread has, where its 4, 5, 9 and 10 get `each` dollars. */
function spreadOut(bet: DraftBet, spread: Spread, each: number): DraftBet[] {
  const spots = flatSpots([{ kind: spread }]);
  const isSixOrEight = ({ number }: BetSpot): boolean => number === 6 || number === 8;
  return [
    { ...bet, on: spots.filter((spot) => !isSixOrEight(spot)), size: literal(each) },
    { ...bet, on: spots.filter(isSixOrEight), size: literal((each * 6) / 5) },
  ].filter(({ on }) => on.length > 0);
}

/** The same bet with a spread's numbers named one by one, if its total is fixed. */
export function byNumber(bet: DraftBet, terms: ReadingTerms): DraftBet[] {
  const [kind = "", amount] = [bet.on[0]?.kind, amountIn(bet.size)];
  if (!isSpread(kind) || !amount || !isConstant(amount)) return [bet];
  const each = sharesOf(kind, constantValue(amount, terms.rules, terms.unit), terms, null);
  return each ? spreadOut(bet, kind, each) : [bet];
}

/**
 * "$44 inside" is a total. "2 units inside" is on each number, unless it makes a proper total.
 * "$26 across" is the total with the point left out, whichever number that is.
 */
export function withSpreadSettled(bet: DraftBet, terms: ReadingTerms): DraftSteps {
  const [kind = "", amount] = [bet.on[0]?.kind, amountIn(bet.size)];
  if (!isSpread(kind) || !amount) return [bet];
  const onEach = [{ ...bet, on: flatSpots(bet.on) }];
  if (bet.isEach) return onEach;
  if (!isConstant(amount)) return [bet];
  const total = constantValue(amount, terms.rules, terms.unit);
  const whole = sharesOf(kind, total, terms, null);
  if (whole) return [bet];
  if (isInUnits(amount) && total < 10 * terms.unit) return onEach;
  const each = SPREADS[kind].map((point) => sharesOf(kind, total, terms, point)).find(Boolean);
  if (each && bet.hasPoint) {
    const suggestion = `Take "including the point" out, or make it ${dollars((each * SPREADS[kind].length * 5 + (kind === "outside" ? 0 : each * 2)) / 5)}.`;
    throw new ParseError(bet.at, "This total leaves one number out.", suggestion);
  }
  if (each) return under([POINT_ON], spreadOut({ ...bet, only: "not-point" }, kind, each));
  return isInUnits(amount) ? onEach : [bet];
}

/** The dollars that a stake is known to take before play: itself, its list, or where its counter starts. */
export function writtenStakes(
  stake: Amount | undefined,
  { counters }: Strategy,
  { rules, unit }: ReadingTerms,
): number[] {
  const written =
    stake?.is === "pick"
      ? stake.from
      : [stake?.is === "counter" ? counters.get(stake.name) : stake];
  return written.flatMap((each) =>
    each && isConstant(each) ? constantValue(each, rules, unit) : [],
  );
}

/** After "$44 inside", "take it down to $22" is a total too. */
function asTotal(
  { at, on, change }: DraftRestake,
  bets: readonly DraftBet[],
  { terms, lines }: Lowering,
): DraftBet | undefined {
  const spread = bets.find((bet) => !bet.isEach && /^(inside|across)$/.test(bet.on[0]?.kind ?? ""));
  const kind = spread?.on[0]?.kind ?? "";
  if (change.is !== "to" || change.amount.is !== "number" || !isSpread(kind)) return undefined;
  const total = change.amount.value;
  const isOfAll = on === "it" ? total % 5 > 0 && total % 6 > 0 : on === "them" || on.length === 0;
  return isOfAll &&
    sharesOf(kind, total, terms, null) &&
    !/\$\d+ (each|apiece)/i.test(lines[at.line - 1] ?? "")
    ? { is: "wager", verb: "set", at, on: [{ kind }], size: change.amount }
    : undefined;
}

/** Gives a stake to each bet that has none: the base bet, the list's ends, the line bet's or a unit. */
export function withStakes(
  steps: DraftSteps,
  lowering: Lowering,
  base: number | undefined,
  hasList: boolean,
): DraftSteps {
  const bets = betsIn(steps);
  const line = bets.find(({ on, size }) => size && /^(dont-)?pass$/.test(on[0]?.kind ?? ""));
  // A list of stakes is for the bet above it.
  const listed = governed(steps).flatMap(({ action }) =>
    action.is === "restake" && action.change.is === "ladder" && !action.change.ladder.areMultiples
      ? (bets.findLast(({ at, on }) => at.line <= action.at.line && flatSpots(on).length > 0) ?? [])
      : [],
  );
  return replaceActions(steps, (action): DraftSteps => {
    if (action.is === "restake") return [asTotal(action, bets, lowering) ?? action];
    if (action.is !== "wager") return [action];
    if (action.size) return withSpreadSettled(action, lowering.terms);
    const isSmall = flatSpots(action.on).every(isSmallBet);
    const given = hasList
      ? sum({ is: "list", part: "ends" }, "*", UNIT)
      : base
        ? literal(base)
        : undefined;
    const isCome = action.on[0]?.kind.endsWith("come");
    const onLine = bets.filter(
      ({ size, at, on }) => size && at.line === action.at.line && flatSpots(on).length > 0,
    );
    // "Keep the field going" has the stake that the field was given above.
    const beside =
      bets.find(({ size, at, on }) => size && at.line < action.at.line && isSame(on, action.on)) ??
      onLine.findLast(({ at }) => at.column < action.at.column) ??
      onLine[0];
    const size =
      given ??
      beside?.size ??
      (isCome ? line?.size : undefined) ??
      (isSmall ? leastOn(action, lowering.terms) : UNIT);
    if (!given && !beside && !(size === UNIT && listed.some(({ on }) => isSame(on, action.on)))) {
      const stake =
        size.is === "number"
          ? dollars(size.value)
          : size === UNIT
            ? "one unit"
            : "the same as the bet before";
      lowering.warn(
        action.at.line,
        `No stake is given, so it is ${stake}. To choose, add one, such as "$10".`,
      );
    }
    return [{ ...action, size, on: flatSpots(action.on) }];
  });
}

export function isSmallBet({ kind }: Spot): boolean {
  return CATALOGUE[kind].takesSmallMinimum ?? false;
}

function leastOn({ on }: DraftBet, { rules }: ReadingTerms): Amount {
  const least = flatSpots(on).map(
    (spot) => limitsOf({ rules, puck: OPENING_PUCK, bets: [] }, spot).least,
  );
  return literal(Math.max(1, ...least));
}
