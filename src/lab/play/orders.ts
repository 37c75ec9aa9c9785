import { ok, refuse, type Result } from "../../core/index.ts";
import {
  type Bet,
  type BetChange,
  betOn,
  checkOpen,
  checkSpot,
  flatBehind,
  isBetKind,
  isCallable,
  isLocked,
  isOdds,
  isSpread,
  isWorking,
  limitsOf,
  oddsSpots,
  type BetPosition,
  type Spot,
  spotAt,
  type Spread,
  spreadStakes,
  type Stake,
  stakeOn,
  unitOf,
} from "../../craps/index.ts";
import type { BetSelection, BetSpot, Order, Size } from "../language/syntax.ts";
import {
  type AmountScope,
  betsNamed,
  betsOn,
  type LastRoll,
  valueOf,
  winnersOf,
} from "./situation.ts";

// Turns a strategy's orders into moves of one bet each, so that each is paid for or skipped by
// itself. An order that has nothing to do yet gives none.

/** A new stake for a spot, where 0 takes the bet down, or a call. */
export interface SpotChange {
  readonly spot: Spot;
  readonly to: number | "on" | "off";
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

function place(order: Order & { is: "bet" | "set" }, scope: AmountScope): Result<SpotChange[]> {
  const moves: SpotChange[] = [];
  for (const betSpot of order.on) {
    const stakes = stakesFor(betSpot, order.size, scope);
    if (!stakes.ok) return stakes;
    for (const stake of stakes.value) {
      if (isDue(scope.position, stake, order.is === "set")) moves.push(move(stake, stake.amount));
    }
  }
  return ok(moves);
}

/** As a dealer does, a press goes no higher than the greatest proper stake within the limit. */
function press(position: BetPosition, bet: Bet, by: number): SpotChange[] {
  const { most } = limitsOf(position, bet);
  const wanted = bet.amount + by;
  const amount =
    wanted <= most ? wanted : most - (most % unitOf(position.rules, bet, position.puck.point));
  return amount > bet.amount ? [move(bet, amount)] : [];
}

export function takeDown(bet: Bet, by = bet.amount): SpotChange[] {
  return by > 0 ? [move(bet, Math.max(0, bet.amount - by))] : [];
}

function call(position: BetPosition, bet: Bet, type: "on" | "off"): SpotChange[] {
  const isSo = type === "off" ? bet.called === "off" : isWorking(position, bet);
  return isSo ? [] : [move(bet, type)];
}

function choose(position: BetPosition, on: BetSelection, last: LastRoll | null): readonly Bet[] {
  if (on === "winners") return winnersOf(last).flatMap((bet) => betOn(position.bets, bet) ?? []);
  return on.length === 0 ? position.bets : betsOn(position, on);
}

export function movesFor(
  order: Order,
  scope: AmountScope,
  last: LastRoll | null,
): Result<SpotChange[]> {
  if ("size" in order) return place(order, scope);
  const { position } = scope;
  const { is, on } = order;
  const by = order.by && valueOf(order.by, scope);
  const isEverything = on.length === 0;
  const moves = choose(position, on, last).flatMap((bet) => {
    if (is === "press") return press(position, bet, by ?? bet.amount);
    if (is === "down") return isEverything && isLocked(position.puck, bet) ? [] : takeDown(bet, by);
    return isEverything && !isCallable(bet) ? [] : call(position, bet, is);
  });
  // Odds come last among the bets. They go down first, or they would have gone with their flat bet.
  return ok(is === "down" ? moves.toReversed() : moves);
}
