import { CATALOGUE } from "../catalogue/catalogue.ts";
import type { Ratio, Roll, Verdict } from "../catalogue/definition.ts";
import { type Dice, totalOf } from "../dice.ts";
import { movePuck, type Puck, type TableRules } from "../table-rules.ts";
import {
  type Bet,
  bySpot,
  commissionOn,
  isWorking,
  onTable,
  outlay,
  payout,
  type BetPosition,
} from "./bet.ts";

/** What a roll did to a bet. `bet` is as it stood before, and `net` is the money won or lost. */
export type BetResult = { readonly bet: Bet; readonly net: number } & (
  | { readonly type: "won"; readonly commission: number; readonly stays: boolean }
  | { readonly type: "lost" | "pushed" }
  /** Odds that were off when their flat bet was decided. */
  | { readonly type: "returned" }
  /** The roll would have decided it, but it was off. */
  | { readonly type: "was-off" }
  | { readonly type: "moved" | "marked"; readonly number: number }
);

export interface Settlement {
  readonly bets: readonly Bet[];
  readonly puck: Puck;
  readonly results: readonly BetResult[];
  /** The change in the player's money, rack and felt together. */
  readonly net: number;
  /** Winnings and returned stakes. Never negative, so settling needs no look at the rack. */
  readonly toRack: number;
}

/** One bet after a roll: what is left of it on the felt, and what there is to tell. */
export interface Settled {
  readonly kept?: Bet;
  readonly result?: BetResult;
}

/** Pays a winner. Where commission is paid up front, this renews it for the bet that stays. */
function pay(rules: TableRules, bet: Bet, pays: Ratio): Settled {
  const commission = commissionOn(rules, bet);
  const stays = CATALOGUE[bet.kind].staysAfterWin ?? false;
  const net = payout(bet.amount, pays) - commission;
  const result = { type: "won", bet, net, commission, stays } as const;
  return stays ? { kept: bet, result } : { result };
}

/** Brings a side bet's marks up to date. */
function count(bet: Bet, marks: readonly number[], total: number): Settled {
  const kept = { ...bet, marks };
  if (marks.length === (bet.marks?.length ?? 0)) return { kept };
  return { kept, result: { type: "marked", bet, net: 0, number: total } };
}

/** Carries out the verdict on a working bet. */
function enforce(bet: Bet, verdict: Verdict, { rules, total }: Roll): Settled {
  switch (verdict.is) {
    case "stand":
      return { kept: bet };
    case "win":
      return pay(rules, bet, verdict.pays);
    case "lose":
      return { result: { type: "lost", bet, net: -outlay(rules, bet) } };
    case "push":
      return { result: { type: "pushed", bet, net: 0 } };
    case "count":
      return count(bet, verdict.marks, total);
    case "move": {
      const { number } = verdict;
      return { kept: { ...bet, number }, result: { type: "moved", bet, net: 0, number } };
    }
  }
}

/** Settles one bet against the puck as it stood before the roll. */
export function settleBet(position: Omit<BetPosition, "bets">, bet: Bet, dice: Dice): Settled {
  const roll = { dice, total: totalOf(dice), point: position.puck.point, rules: position.rules };
  const { judge, family } = CATALOGUE[bet.kind];
  const verdict = judge(bet, roll);
  if (verdict.is === "stand" || isWorking(position, bet)) return enforce(bet, verdict, roll);
  if (family === "odds") return { result: { type: "returned", bet, net: 0 } };
  return { kept: bet, result: { type: "was-off", bet, net: 0 } };
}

/** Settles all of a player's bets, and moves the puck. */
export function settleRoll(position: BetPosition, dice: Dice): Settlement {
  const { rules } = position;
  const bets: Bet[] = [];
  const results: BetResult[] = [];
  let net = 0;
  for (const bet of position.bets) {
    const { kept, result } = settleBet(position, bet, dice);
    if (kept) bets.push(kept);
    if (result) results.push(result);
    net += result?.net ?? 0;
  }
  // A come bet never lands on another: the roll that moves it has just decided that one.
  if (results.some(({ type }) => type === "moved")) bets.sort(bySpot);
  const toRack = net + onTable(rules, position.bets) - onTable(rules, bets);
  return { bets, puck: movePuck(rules, position.puck, totalOf(dice)), results, net, toRack };
}

/** Whether a result ends a bet's wait, for better or worse. A push counts. */
export function isDecision({ type }: BetResult): boolean {
  return type === "won" || type === "lost" || type === "pushed";
}
