// A bet, and the money that it takes and pays.
import { BET_KINDS, CATALOGUE, isSameSpot, type Spot } from "../catalogue/catalogue.ts";
import { layOdds, type BetProgress, type Ratio } from "../catalogue/definition.ts";
import type { Puck, TableRules } from "../table-rules.ts";

/** Chips on a spot. */
export interface Bet extends Spot, BetProgress {
  readonly amount: number;
  /** The player's own call. Without one, the bet works when its kind usually does. */
  readonly called?: "on" | "off";
}

/** One player's bets at a moment of the game: all that a change or a roll depends on. */
export interface BetPosition {
  readonly rules: TableRules;
  readonly puck: Puck;
  /** At most one to a spot, in the catalogue's order and then by number. */
  readonly bets: readonly Bet[];
}

/** The bet on a spot, if there is one. */
export function betOn(bets: readonly Bet[], spot: Spot): Bet | undefined {
  return bets.find((bet) => isSameSpot(bet, spot));
}

/** The dollars on a spot. */
export function amountOn(bets: readonly Bet[], spot: Spot): number {
  return betOn(bets, spot)?.amount ?? 0;
}

/** The order in which bets are kept, so that equal sets of bets are equal lists. */
export function bySpot(one: Spot, other: Spot): number {
  const byKind = BET_KINDS.indexOf(one.kind) - BET_KINDS.indexOf(other.kind);
  return byKind || (one.number ?? 0) - (other.number ?? 0);
}

/** The bets with this one in place of whatever was on its spot. An amount of 0 clears it. */
export function withBet(bets: readonly Bet[], bet: Bet): Bet[] {
  const others = bets.filter((other) => !isSameSpot(other, bet));
  return bet.amount === 0 ? others : [...others, bet].sort(bySpot);
}

/** Text that is equal for equal sets of bets, to remember them by. */
export function betsKey(bets: readonly Bet[]): string {
  let key = "";
  for (const { kind, number = "", amount, called = "", marks } of bets) {
    key += `${kind}${number}:${amount}${called},${marks?.join(".") ?? "-"};`;
  }
  return key;
}

/** Whether the next roll can win or lose a bet. */
export function isWorking({ rules, puck }: Omit<BetPosition, "bets">, bet: Bet): boolean {
  if (bet.called) return bet.called === "on";
  return puck.point !== null || (CATALOGUE[bet.kind].worksOnComeOut?.(rules) ?? true);
}

/** Whether a bet can be called on and off. */
export function isCallable({ kind }: Spot): boolean {
  return CATALOGUE[kind].worksOnComeOut !== undefined;
}

/** Whether a bet has to stay until the dice decide it. */
export function isLocked(puck: Puck, bet: Bet): boolean {
  return CATALOGUE[bet.kind].locked?.(bet, puck) ?? false;
}

/** The commission is $1 in every $20. */
export const COMMISSION_UNIT = 20;

/** What a stake wins at a ratio, rounded down. */
export function payout(amount: number, [wins, staked]: Ratio): number {
  return Math.floor((amount * wins) / staked);
}

const ROUNDERS = { down: Math.floor, nearest: Math.round, up: Math.ceil };

/** The commission on a bet: 5% in whole dollars, at least $1, and never more than it could win. */
export function commissionOn(rules: TableRules, { kind, number, amount }: Bet): number {
  const basis = CATALOGUE[kind].commissionOn;
  if (basis === undefined || number === undefined) return 0;
  const charged = basis === "stake" ? amount : payout(amount, layOdds(number));
  const rounded = ROUNDERS[rules.commissionRounding ?? "down"](charged / COMMISSION_UNIT);
  return Math.min(charged, Math.max(1, rounded));
}

/** Whether the commission on a kind of bet is paid as it is made, rather than out of a win. */
export function isChargedUpFront(rules: TableRules, { kind }: Spot): boolean {
  return ((kind === "lay" && rules.layCommission) || rules.commission) === "up-front";
}

/** What a bet takes from the rack, and gives back if it is taken down. */
export function outlay(rules: TableRules, bet: Bet): number {
  return isChargedUpFront(rules, bet) ? bet.amount + commissionOn(rules, bet) : bet.amount;
}

/** A player's money on the felt. Commission paid up front is theirs until the bet is decided. */
export function onTable(rules: TableRules, bets: readonly Bet[]): number {
  return bets.reduce((total, bet) => total + outlay(rules, bet), 0);
}
