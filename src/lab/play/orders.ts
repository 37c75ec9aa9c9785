import { refuse } from "../../core/index.ts";
import {
  amountOn,
  type Bet,
  betOn,
  type BetPosition,
  CATALOGUE,
  checkOpen,
  flatBehind,
  isCallable,
  isLocked,
  isOdds,
  isSameSpot,
  isSpread,
  isWorking,
  limitsOf,
  oddsSpots,
  pressedStake,
  properStake,
  roundUp,
  type Spot,
  spreadStakes,
  stakeInUnits,
  stakeOn,
  TABLES,
  type TargetKind,
  TOTALS,
  unitOf,
} from "../../craps/index.ts";
import type { Intention, SpotChange } from "../felt/felt.ts";
import { isConstant, type Order, type Size } from "../language/syntax.ts";

// What each order wants on one spot, so that each bet is paid for or skipped by itself. An order
// that has nothing to do yet wants nothing. These are pure, so a felt may remember their answers.

export type Placing = Order & { is: "bet" | "set" };
export type Adjustment = Extract<Order, { is: "press" | "down" | "on" | "off" }>;

/** The step in which each place bet is paid in full. */
const PLACE_STEPS = new Map(
  TOTALS.map((number) => [number, unitOf(TABLES.crapless, { kind: "place", number })]),
);

/** Some dollars as an order's `fit` has them on a spot. Halfway between two proper stakes goes up. */
export function fitted({ kind, number = 0 }: Spot, dollars: number, fit: Order["fit"]): number {
  const step = PLACE_STEPS.get(number) ?? 1;
  if (fit === undefined || kind !== "place" || dollars <= 0) return dollars;
  if (fit === "proper") return step * Math.max(1, Math.round(dollars / step));
  return stakeInUnits({ kind, number }, 1, dollars);
}

/** As a dealer does, this goes no higher than the greatest proper stake within the limit. */
function withinMaximum(position: BetPosition, spot: Spot, wanted: number): SpotChange {
  const { most } = limitsOf(position, spot);
  if (wanted <= most) return { spot, to: wanted };
  const to = most - (most % unitOf(position.rules, spot, position.puck.point));
  return { spot, to: to || most, wanted };
}

/** A multiple means "up to": at a 3-4-5× table, "odds 4x" takes 3× on the 4. */
function dollarsFor(position: BetPosition, spot: Spot, size: Size, figure: number): number {
  if (size.is !== "max" && size.is !== "times") return figure;
  const { most } = limitsOf(position, spot);
  if (size.is === "max") return most;
  return Math.min(most, Math.round(size.by * flatBehind(position, spot)));
}

/** A bet is made only where there is none, and waits until the table can take it. */
function stake(order: Placing, position: BetPosition, spot: Spot, dollars: number): Intention {
  const { size } = order;
  const wanted = fitted(spot, dollars, order.fit);
  const varies = size.is !== "max" && size.is !== "times" && !isConstant(size);
  const change = varies ? withinMaximum(position, spot, wanted) : { spot, to: wanted };
  const held = betOn(position.bets, spot);
  const isDue = held
    ? order.is === "set" && held.amount !== change.to
    : change.to !== 0 && checkOpen(position, spot)?.error.code !== "not-now";
  return isDue ? change : undefined;
}

/** `word` is what named the spot, and `figure` the order's size. Odds wait for their flat bet. */
export function place(
  order: Placing,
  word: TargetKind,
  position: BetPosition,
  spot: Spot,
  figure: number,
): Intention {
  const { size } = order;
  const isHere = (other: Spot): boolean => isSameSpot(other, spot);
  if (!isSpread(word)) {
    if (isOdds(word) && !oddsSpots(position).some(isHere)) return undefined;
    return stake(order, position, spot, dollarsFor(position, spot, size, figure));
  }
  if (size.is === "max" || size.is === "times") {
    return refuse("bad-amount", `Say how many dollars to bet ${word}.`);
  }
  const stakes = spreadStakes(position, word, figure);
  if (!stakes.ok) return stakes;
  const share = stakes.value.find(isHere);
  return share && stake(order, position, spot, share.amount);
}

/** What a press would make of a bet, at a table with no limit. */
function raisedStake(order: Adjustment, position: BetPosition, spot: Spot, by: number): number {
  const held = amountOn(position.bets, spot);
  if (order.style === "half") return pressedStake(position, stakeOn(spot, held), "half");
  // `by` is the stake and its winnings together, and so stands for a win on a bet of nothing.
  if (order.style) return pressedStake(position, stakeOn(spot, 0), order.style, { won: by });
  if (!order.by) return 2 * held;
  if (order.fit === undefined || spot.kind !== "place" || by <= 0) return held + by;
  const sum = held + (order.fit === "units" ? fitted(spot, by, order.fit) : by);
  return roundUp(sum, unitOf(position.rules, spot));
}

/**
 * For a power press or a parlay, `by` is the stake that won with its winnings. A parlay also takes
 * in a winner that was paid and handed back, if it can be made again.
 */
export function press(
  order: Adjustment,
  position: BetPosition,
  spot: Spot,
  by: number,
  top: number,
): Intention {
  const held = amountOn(position.bets, spot);
  const isMadeAgain = order.style === "parlay" && !CATALOGUE[spot.kind].staysAfterWin;
  if (isMadeAgain ? checkOpen(position, spot) : held === 0) return undefined;
  const most = order.upTo ? fitted(spot, top, order.fit) : Infinity;
  const wanted = Math.min(most, raisedStake(order, position, spot, by));
  const change = withinMaximum(position, spot, wanted);
  return Number(change.to) > held ? change : undefined;
}

/** Half of a bet is cut to a proper stake, and to no less than the table's minimum. */
function dollarsCut(order: Adjustment, position: BetPosition, bet: Bet, by: number): number {
  if (order.style !== "half") return order.by ? fitted(bet, by, order.fit) : bet.amount;
  return bet.amount - properStake(position, bet, Math.ceil(bet.amount / 2));
}

/** An order for every bet passes over those that have to stay. */
export function cut(order: Adjustment, position: BetPosition, spot: Spot, by: number): Intention {
  const bet = betOn(position.bets, spot);
  if (!bet || (order.on.length === 0 && isLocked(position.puck, bet))) return undefined;
  const dollars = dollarsCut(order, position, bet, by);
  return dollars > 0 ? { spot, to: Math.max(0, bet.amount - dollars) } : undefined;
}

/** An order for every bet passes over those that always work. */
export function call(order: Adjustment, position: BetPosition, spot: Spot): Intention {
  const bet = betOn(position.bets, spot);
  if (!bet || (order.on.length === 0 && !isCallable(bet))) return undefined;
  if (order.is === "off") return bet.called === "off" ? undefined : { spot, to: "off" };
  return isWorking(position, bet) ? undefined : { spot, to: "on" };
}

/** The dollars that a bet takes with it when it moves: $5 for each $6 on the 6 and 8. */
export function dollarsMoved({ kind, number }: Spot, amount: number): number {
  const isSixOrEight = kind === "place" && (number === 6 || number === 8);
  return isSixOrEight ? Math.round((5 * amount) / 6) : amount;
}

/** Where a bet moves to, it is as many units as it was. */
export function arrive(position: BetPosition, spot: Spot, dollars: number): Intention {
  const { least } = limitsOf(position, spot);
  return withinMaximum(position, spot, Math.max(least, fitted(spot, dollars, "units")));
}

/** In playing out, a bet comes down once it has won, or at once if it is off. */
export function clearDecided(position: BetPosition, spot: Spot, hasWon: boolean): Intention {
  const bet = betOn(position.bets, spot);
  return bet && (hasWon || bet.called === "off") ? { spot, to: 0 } : undefined;
}
