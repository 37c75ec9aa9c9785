import { ok, refuse, type Refused, type Result } from "../../core/index.ts";
import { betName, CATALOGUE, type Spot } from "../catalogue/catalogue.ts";
import { dollars } from "../money.ts";
import {
  amountOn,
  type Bet,
  betOn,
  isCallable,
  isLocked,
  onTable,
  type BetPosition,
  withBet,
} from "./bet.ts";
import { checkAmount, checkOpen, checkStake, limitsOf, refuseLocked } from "./limits.ts";
import {
  betsAt,
  isSpread,
  spotFor,
  spreadStakes,
  type Stake,
  stakeOn,
  type Target,
  type TargetKind,
  targetName,
} from "./targets.ts";

/** Chips for a target. "max" is as much as the limit allows. */
export interface Wager<Amount = number | "max"> {
  readonly kind: TargetKind;
  readonly number?: number;
  readonly amount: Amount;
}

/** With no targets, "down", "on" and "off" take every bet that they can. */
export type BetChange =
  /** "bet" adds to what is there. "set" raises or cuts it to the amount. */
  | { readonly type: "bet" | "set"; readonly wagers: readonly Wager[] }
  /** By `amount` each, or else all of it. */
  | { readonly type: "down"; readonly targets: readonly Target[]; readonly amount?: number }
  | { readonly type: "on" | "off"; readonly targets: readonly Target[] };

export interface Changed {
  readonly bets: readonly Bet[];
  /** What the rack must pay; negative when it gets money back. */
  readonly cost: number;
}

type BetsResult = Result<readonly Bet[]>;

/** Runs `step` for each item on the bets that the last one left. Any refusal refuses them all. */
export function inTurn<Item>(
  position: BetPosition,
  items: readonly Item[],
  step: (position: BetPosition, item: Item) => BetsResult,
): BetsResult {
  const { rules, puck } = position;
  let { bets } = position;
  for (const item of items) {
    const next = step({ rules, puck, bets }, item);
    if (!next.ok) return next;
    bets = next.value;
  }
  return ok(bets);
}

/** Cuts odds down to what their flat bets now allow. */
function trimOdds(position: BetPosition): Bet[] {
  return position.bets.flatMap((bet) => {
    if (CATALOGUE[bet.kind].family !== "odds") return bet;
    const { least, most } = limitsOf(position, bet);
    return most < least ? [] : { ...bet, amount: Math.min(bet.amount, most) };
  });
}

/** Makes the chips on one spot come to an amount. Every change of stake goes through here. */
export function restake(position: BetPosition, stake: Stake): BetsResult {
  const held = betOn(position.bets, stake);
  if (stake.amount === held?.amount) return ok(position.bets);
  const bet = held ? { ...held, amount: stake.amount } : stake;
  const isCut = held !== undefined && bet.amount < held.amount;
  if (isCut && isLocked(position.puck, held)) return refuseLocked(held);
  const refusal =
    (isCut ? undefined : checkOpen(position, bet)) ??
    (isCut && bet.amount === 0 ? undefined : checkStake(position, bet, held?.amount ?? 0));
  if (refusal) return refusal;
  const bets = withBet(position.bets, bet);
  return ok(isCut ? trimOdds({ ...position, bets }) : bets);
}

/** Brings a spot up to its limit. Adding to a full one is refused, as any sum over it is. */
function fill(position: BetPosition, spot: Spot, mustAdd: boolean): BetsResult {
  const { most } = limitsOf(position, spot);
  const isFull = mustAdd && amountOn(position.bets, spot) >= most;
  return restake(position, { ...spot, amount: isFull ? most + 1 : most });
}

/** Makes one wager: on top of what is there, or in place of it. */
function wager(position: BetPosition, { kind, number, amount }: Wager, adds: boolean): BetsResult {
  const refusal = amount === "max" ? undefined : checkAmount(amount);
  if (refusal) return refusal;
  /** Puts one spot's share down. */
  const put = (now: BetPosition, stake: Stake): BetsResult =>
    restake(now, stakeOn(stake, stake.amount + (adds ? amountOn(now.bets, stake) : 0)));
  if (isSpread(kind)) {
    if (amount === "max") return refuse("bad-amount", `Say how many dollars to bet ${kind}.`);
    const stakes = spreadStakes(position, kind, amount);
    return stakes.ok ? inTurn(position, stakes.value, put) : stakes;
  }
  const spot = spotFor(position, kind, number);
  if (!spot.ok) return spot;
  if (amount === "max") return fill(position, spot.value, adds);
  return put(position, stakeOn(spot.value, amount));
}

/** The bets that some targets point at, once each. With no targets, every bet. */
export function choose(position: BetPosition, targets: readonly Target[]): Result<Bet[]> {
  const wanted = targets.length > 0 ? targets : [{}];
  const missing = wanted.find((target) => betsAt(position, target).length === 0);
  if (missing) return refuse("no-such-bet", `You have nothing on ${targetName(missing)}.`);
  return ok([...new Set(wanted.flatMap((target) => betsAt(position, target)))]);
}

/** Takes some or all of a bet back. Odds may have gone already, with their flat bet. */
function cut(position: BetPosition, bet: Bet, by: number | undefined): BetsResult {
  if (by !== undefined && by > bet.amount) {
    return refuse("bad-amount", `You have only ${dollars(bet.amount)} on ${betName(bet)}.`);
  }
  const held = amountOn(position.bets, bet);
  const amount = Math.min(held, bet.amount - (by ?? bet.amount));
  return held === 0 ? ok(position.bets) : restake(position, { ...bet, amount });
}

/**
 * Calls bets on or off. A call stands until the next one. While a point is on, "on" only lifts
 * an earlier "off" if there was one, so that those bets rest on the come-out as usual.
 */
export function callBets(
  position: BetPosition,
  chosen: readonly Bet[],
  called: "on" | "off",
): Bet[] {
  const callable = chosen.filter(isCallable);
  const lifts =
    called === "on" && position.puck.point !== null && callable.some((bet) => bet.called === "off");
  return position.bets.map((bet) => {
    if (!callable.includes(bet)) return bet;
    const { called: before, ...uncalled } = bet;
    if (lifts) return before === "off" ? uncalled : bet;
    return { ...bet, called };
  });
}

/** The refusal to call bets that always work. */
function refuseCall([bet, ...others]: readonly Bet[]): Refused {
  const subject =
    bet && others.length === 0 ? `A bet on ${betName(bet)} always works` : "Those bets always work";
  return refuse(
    "always-working",
    `${subject}. Odds, place, buy, lay and hardways can be called on or off.`,
  );
}

/** Takes down or calls the bets that a change points at. */
function alter(position: BetPosition, change: Exclude<BetChange, { wagers: unknown }>): BetsResult {
  const chosen = choose(position, change.targets);
  if (!chosen.ok) return chosen;
  if (change.type === "on" || change.type === "off") {
    if (!chosen.value.some(isCallable)) return refuseCall(chosen.value);
    return ok(callBets(position, chosen.value, change.type));
  }
  const by = "amount" in change ? change.amount : undefined;
  const refusal = by === undefined ? undefined : checkAmount(by);
  if (refusal) return refusal;
  const free = chosen.value.filter((bet) => !isLocked(position.puck, bet));
  const sweeps = change.targets.length === 0 && free.length > 0;
  return inTurn(position, sweeps ? free : chosen.value, (now, bet) => cut(now, bet, by));
}

/** Makes a change, all of it or none. The rack plays no part: the caller checks `cost`. */
export function changeBets(position: BetPosition, change: BetChange): Result<Changed> {
  const bets =
    "wagers" in change
      ? inTurn(position, change.wagers, (now, each) => wager(now, each, change.type === "bet"))
      : alter(position, change);
  if (!bets.ok) return bets;
  const cost = onTable(position.rules, bets.value) - onTable(position.rules, position.bets);
  return ok({ bets: bets.value, cost });
}
