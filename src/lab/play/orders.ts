import { ok, refuse, type Result } from "../../core/index.ts";
import {
  amountOn,
  type Bet,
  type BetChange,
  betOn,
  CATALOGUE,
  checkOpen,
  checkSpot,
  flatBehind,
  isBetKind,
  isCallable,
  isLocked,
  isOdds,
  isSameSpot,
  isSpread,
  isWorking,
  limitsOf,
  oddsSpots,
  type BetPosition,
  pressedStake,
  properStake,
  roundUp,
  type Spot,
  spotAt,
  type Spread,
  spreadStakes,
  type Stake,
  stakeInUnits,
  stakeOn,
  unitOf,
} from "../../craps/index.ts";
import { type BetSpot, isConstant, type Order, type Size } from "../language/syntax.ts";
import { type AmountScope, betsNamed, betsOn, valueOf, winnersOf, winsOf } from "./situation.ts";

// Turns a strategy's orders into moves of one bet each, so that each is paid for or skipped by
// itself. An order that has nothing to do yet gives none.

/** A new stake for a spot, where 0 takes the bet down, or a call. */
export interface SpotChange {
  readonly spot: Spot;
  readonly to: number | "on" | "off";
  /** The stake that was asked for, if it was over the table's maximum. */
  readonly wanted?: number;
}

export function changeOf({ spot, to }: SpotChange): BetChange {
  if (typeof to === "string") return { type: to, targets: [spot] };
  if (to === 0) return { type: "down", targets: [spot] };
  return { type: "set", wagers: [stakeOn(spot, to)] };
}

/** Where odds can go now: behind every flat bet with a number that the words fit, the line first. */
function spotsForOdds(position: BetPosition, betSpot: BetSpot): Result<Spot[]> {
  const kind = isBetKind(betSpot.kind) ? betSpot.kind : "pass-odds";
  const never = checkSpot(position.rules, { kind });
  if (never?.error.code === "not-offered") return never;
  const bets = oddsSpots(position).map((spot) => stakeOn(spot, 0));
  return ok(betsNamed({ ...position, bets }, betSpot).map((bet) => spotAt(bet.kind, bet.number)));
}

/** A multiple means "up to": at a 3-4-5× table, "odds 4x" takes 3× on the 4. */
function dollarsFor(spot: Spot, size: Size, scope: AmountScope): number {
  if (size.is !== "max" && size.is !== "times") return valueOf(size, scope);
  const { most } = limitsOf(scope.position, spot);
  if (size.is === "max") return most;
  return Math.min(most, Math.round(size.by * flatBehind(scope.position, spot)));
}

/** The latest answer for each spread in a strategy, which is asked about before every roll. */
const latestShares = new WeakMap<BetSpot, { total: number; byPoint: Result<Stake[]>[] }>();

function sharedOut(
  position: BetPosition,
  betSpot: BetSpot,
  kind: Spread,
  total: number,
): Result<Stake[]> {
  let latest = latestShares.get(betSpot);
  if (latest?.total !== total) latestShares.set(betSpot, (latest = { total, byPoint: [] }));
  return (latest.byPoint[position.puck.point ?? 0] ??= spreadStakes(position, kind, total));
}

function stakesFor(betSpot: BetSpot, size: Size, scope: AmountScope): Result<Stake[]> {
  const { kind, number } = betSpot;
  if (isSpread(kind)) {
    if (size.is === "max" || size.is === "times") {
      return refuse("bad-amount", `Say how many dollars to bet ${kind}.`);
    }
    return sharedOut(scope.position, betSpot, kind, valueOf(size, scope));
  }
  const spots =
    isBetKind(kind) && !isOdds(kind)
      ? ok([spotAt(kind, number)])
      : spotsForOdds(scope.position, betSpot);
  if (!spots.ok) return spots;
  return ok(spots.value.map((spot) => stakeOn(spot, dollarsFor(spot, size, scope))));
}

/** A bet is made only where there is none, and waits until the table can take it. */
function isDue(position: BetPosition, stake: Stake, replaces: boolean): boolean {
  const held = betOn(position.bets, stake);
  if (held) return replaces && held.amount !== stake.amount;
  return stake.amount !== 0 && checkOpen(position, stake)?.error.code !== "not-now";
}

function move({ kind, number }: Spot, to: SpotChange["to"]): SpotChange {
  return { spot: spotAt(kind, number), to };
}

/** Whether an order that keeps to the point, or keeps off it, takes in a spot. */
function isCovered({ only }: Order, { puck }: BetPosition, { number }: Spot): boolean {
  return only === undefined || (number === puck.point) === (only === "point");
}

type FittingTable = Pick<AmountScope, "position" | "unit">;

/** Some dollars as an order's `fit` has them on a spot. Halfway between two proper stakes goes up. */
export function fitted(
  spot: Spot,
  dollars: number,
  fit: Order["fit"],
  table: FittingTable,
): number {
  if (fit === undefined || spot.kind !== "place" || dollars <= 0) return dollars;
  if (fit === "units") return Math.round(stakeInUnits(spot, dollars / table.unit, table.unit));
  const step = unitOf(table.position.rules, spot);
  return step * Math.max(1, Math.round(dollars / step));
}

/** As a dealer does, this goes no higher than the greatest proper stake within the limit. */
function withinMaximum(position: BetPosition, spot: Spot, wanted: number): SpotChange {
  const { most } = limitsOf(position, spot);
  if (wanted <= most) return move(spot, wanted);
  const to = most - (most % unitOf(position.rules, spot, position.puck.point));
  return { ...move(spot, to || most), wanted };
}

function place(order: Order & { is: "bet" | "set" }, scope: AmountScope): Result<SpotChange[]> {
  const { position } = scope;
  const { size } = order;
  const varies = size.is !== "max" && size.is !== "times" && !isConstant(size);
  const moves: SpotChange[] = [];
  for (const betSpot of order.on) {
    const stakes = stakesFor(betSpot, size, scope);
    if (!stakes.ok) return stakes;
    for (const stake of stakes.value) {
      if (!isCovered(order, position, stake)) continue;
      const wanted = fitted(stake, stake.amount, order.fit, scope);
      const change = varies ? withinMaximum(position, stake, wanted) : move(stake, wanted);
      if (isDue(position, stakeOn(stake, Number(change.to)), order.is === "set"))
        moves.push(change);
    }
  }
  return ok(moves);
}

type Adjustment = Extract<Order, { is: "press" | "down" | "on" | "off" }>;

/** What a press would make of a bet, at a table with no limit. */
function raisedStake({ by, style, fit }: Adjustment, bet: Bet, scope: AmountScope): number {
  const { position } = scope;
  if (style === "half") return pressedStake(position, bet, style);
  if (style) {
    const win = winsOf(scope.last).find((each) => isSameSpot(each.bet, bet));
    return win ? pressedStake(position, win.bet, style, { won: win.net }) : 0;
  }
  if (!by) return 2 * bet.amount;
  const added = valueOf(by, scope);
  if (fit === undefined || added <= 0) return bet.amount + added;
  const sum = bet.amount + (fit === "units" ? fitted(bet, added, fit, scope) : added);
  return bet.kind === "place" ? roundUp(sum, unitOf(position.rules, bet)) : sum;
}

function press(order: Adjustment, bet: Bet, scope: AmountScope): SpotChange[] {
  const { position } = scope;
  const top = order.upTo ? fitted(bet, valueOf(order.upTo, scope), order.fit, scope) : Infinity;
  const change = withinMaximum(position, bet, Math.min(top, raisedStake(order, bet, scope)));
  return Number(change.to) > amountOn(position.bets, bet) ? [change] : [];
}

export function takeDown(bet: Bet, by = bet.amount): SpotChange[] {
  return by > 0 ? [move(bet, Math.max(0, bet.amount - by))] : [];
}

/** Half of a bet is cut to a proper stake, and to no less than the table's minimum. */
function cut(order: Adjustment, bet: Bet, scope: AmountScope): SpotChange[] {
  if (order.style !== "half") {
    return takeDown(bet, order.by && fitted(bet, valueOf(order.by, scope), order.fit, scope));
  }
  return takeDown(bet, bet.amount - properStake(scope.position, bet, Math.ceil(bet.amount / 2)));
}

function call(position: BetPosition, bet: Bet, type: "on" | "off"): SpotChange[] {
  const isSo = type === "off" ? bet.called === "off" : isWorking(position, bet);
  return isSo ? [] : [move(bet, type)];
}

/** A parlay also takes in the winners that were paid and handed back, if they can be made again. */
function choose({ on, style }: Adjustment, { position, last }: AmountScope): readonly Bet[] {
  if (style === "parlay") {
    const winners = winsOf(last)
      .map(({ bet }) => bet)
      .filter((bet) =>
        CATALOGUE[bet.kind].staysAfterWin ? betOn(position.bets, bet) : !checkOpen(position, bet),
      );
    return on === "winners" || on.length === 0
      ? winners
      : betsOn({ ...position, bets: winners }, on);
  }
  if (on === "winners") return winnersOf(last).flatMap((bet) => betOn(position.bets, bet) ?? []);
  return on.length === 0 ? position.bets : betsOn(position, on);
}

/** A bet with nowhere to go only comes down. */
function moveAcross(order: Order & { is: "move" }, scope: AmountScope): SpotChange[] {
  const { position } = scope;
  const free = order.to.filter((spot) => !betOn(position.bets, spot));
  const chosen = betsOn(position, order.on).filter((bet) => isCovered(order, position, bet));
  return chosen.flatMap((bet, at) => {
    const spot = free[at];
    if (!spot) return takeDown(bet);
    const isSixOrEight = bet.kind === "place" && (bet.number === 6 || bet.number === 8);
    const dollars = isSixOrEight ? Math.round((5 * bet.amount) / 6) : bet.amount;
    const stake = Math.max(limitsOf(position, spot).least, fitted(spot, dollars, "units", scope));
    return [...takeDown(bet), withinMaximum(position, spot, stake)];
  });
}

export function movesFor(order: Order, scope: AmountScope): Result<SpotChange[]> {
  if ("size" in order) return place(order, scope);
  const { position } = scope;
  if (order.is === "move") return ok(moveAcross(order, scope));
  const { is, on } = order;
  const isEverything = on.length === 0;
  const moves = choose(order, scope).flatMap((bet) => {
    if (!isCovered(order, position, bet)) return [];
    if (is === "press") return press(order, bet, scope);
    if (is === "down")
      return isEverything && isLocked(position.puck, bet) ? [] : cut(order, bet, scope);
    return isEverything && !isCallable(bet) ? [] : call(position, bet, is);
  });
  // Odds come last among the bets. They go down first, or they would have gone with their flat bet.
  return ok(is === "down" ? moves.toReversed() : moves);
}
