import { CATALOGUE } from "../catalogue/catalogue.ts";
import { layOdds, type Ratio } from "../catalogue/definition.ts";
import type { TableRules } from "../table-rules.ts";
import type { Bet } from "./bet.ts";

/** The commission is $1 in every $20. */
export const COMMISSION_UNIT = 20;

/** What a stake wins at a ratio, rounded down. */
export function payout(amount: number, [wins, staked]: Ratio): number {
  return Math.floor((amount * wins) / staked);
}

/** The commission on a bet: 5% rounded down, at least $1, and never more than it could win. */
export function commissionOn({ kind, number, amount }: Bet): number {
  const basis = CATALOGUE[kind].commissionOn;
  if (basis === undefined || number === undefined) return 0;
  const charged = basis === "stake" ? amount : payout(amount, layOdds(number));
  return Math.min(charged, Math.max(1, Math.floor(charged / COMMISSION_UNIT)));
}

/** What a bet takes from the rack, and gives back if it is taken down. */
export function outlay(rules: TableRules, bet: Bet): number {
  return rules.commission === "up-front" ? bet.amount + commissionOn(bet) : bet.amount;
}

/** A player's money on the felt. Commission paid up front is theirs until the bet is decided. */
export function onTable(rules: TableRules, bets: readonly Bet[]): number {
  return bets.reduce((total, bet) => total + outlay(rules, bet), 0);
}
