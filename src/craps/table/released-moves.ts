// Version 0.1 stored a betting move without its result, so replay has to work the result out.
// This file does that by 0.1's own limits and rules, and refuses nothing. It is frozen: when a
// rule changes elsewhere, leave it alone, or old tables will replay to different money.
import {
  amountOn,
  type Bet,
  betOn,
  onTable,
  outlay,
  payout,
  type BetPosition,
  withBet,
} from "../betting/bet.ts";
import { callBets } from "../betting/changes.ts";
import { flatBehind, roundDown, roundUp } from "../betting/limits.ts";
import {
  betsAt,
  isSpread,
  oddsSpotsMeant,
  placeUnits,
  shareOut,
  type Spread,
  SPREADS,
  type Stake,
  stakeOn,
} from "../betting/targets.ts";
import { CATALOGUE, isBetKind, type Spot, spotAt } from "../catalogue/catalogue.ts";
import { trueOdds } from "../catalogue/definition.ts";
import { waysToRoll } from "../dice.ts";
import { sum } from "../money.ts";
import type { BettingMove, CrapsPlayer, TableWager } from "./state.ts";

const LARGEST_BET = 1_000_000_000;

/** The most that 0.1 let stand on a spot. */
function mostOn(position: BetPosition, spot: Spot): number {
  const { rules, puck } = position;
  const { family, against, parts = 1 } = CATALOGUE[spot.kind];
  if (family !== "odds") return roundDown(rules.maximum ?? LARGEST_BET, parts);
  const number = spot.number ?? puck.point;
  if (number === null) return 0;
  const multiple = typeof rules.odds === "number" ? rules.odds : waysToRoll(number);
  const taken = flatBehind(position, spot) * multiple;
  return Math.min(against ? payout(taken, trueOdds(number)) : taken, LARGEST_BET);
}

/** The least that 0.1 let stand on a spot. */
function leastOn({ rules }: BetPosition, { kind }: Spot): number {
  const { family, parts = 1 } = CATALOGUE[kind];
  const isLarge = kind !== "hard" && (family === "line" || family === "number" || kind === "field");
  return roundUp(isLarge ? rules.minimum : rules.smallMinimum, parts);
}

/** Whether 0.1's "repeat" made this bet again. */
function wasRepeated({ rules, puck, bets }: BetPosition, { kind }: Spot): boolean {
  if (rules.layout === "classic" && bets.some((bet) => bet.kind !== kind)) return false;
  if (kind === "pass" || kind === "dont-pass") return puck.point === null;
  if (kind === "come" || kind === "dont-come" || kind === "put") return puck.point !== null;
  if (kind === "small" || kind === "tall" || kind === "all") return puck.afterSeven;
  return kind !== "fire" || puck.newShooter;
}

/** Whether 0.1's "down" with no target left this bet up. */
function hadToStay({ puck }: BetPosition, { kind, number, marks }: Bet): boolean {
  if (kind === "pass") return puck.point !== null;
  return kind === "come" || kind === "put" ? number !== undefined : marks !== undefined;
}

/** Sets the chips on one spot. A cut also trims odds to what their flat bets now allow. */
function withStake(position: BetPosition, stake: Stake): BetPosition {
  const held = betOn(position.bets, stake);
  const bet = { ...(held ?? stake), amount: stake.amount };
  const next = { ...position, bets: withBet(position.bets, bet) };
  if (!held || stake.amount >= held.amount) return next;
  const bets = next.bets.flatMap((each) => {
    if (CATALOGUE[each.kind].family !== "odds") return each;
    const amount = Math.min(each.amount, mostOn(next, each));
    return amount < leastOn(next, each) ? [] : { ...each, amount };
  });
  return { ...position, bets };
}

/** What "all" or "max" brought a spot to, with `spare` dollars in the rack. */
function largestStake(position: BetPosition, spot: Spot, spare: number): number {
  const { parts = 1 } = CATALOGUE[spot.kind];
  const [held, most] = [amountOn(position.bets, spot), mostOn(position, spot)];
  const budget = spare + outlay(position.rules, stakeOn(spot, held));
  let [low, high] = [held, Math.min(budget, most)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (outlay(position.rules, stakeOn(spot, middle)) <= budget) low = middle;
    else high = middle - 1;
  }
  return Math.min(most, Math.max(roundDown(low, parts), leastOn(position, spot), held + parts));
}

/** What "all" put on a spread, with `spare` dollars in the rack. */
function largestSpread({ rules }: BetPosition, spread: Spread, spare: number): number {
  const units = placeUnits(rules, SPREADS[spread]).map(({ amount }) => amount);
  const least = sum(units) * Math.ceil(rules.minimum / Math.min(...units));
  return Math.max(least, roundDown(spare, sum(units)));
}

/** What each spot of a wager came to. The line's odds are kept with no number. */
function stakesOf(position: BetPosition, wager: TableWager, spare: number, adds: boolean): Stake[] {
  const { kind, number, amount } = wager;
  /** A stake with what was on its spot, if the move adds to that. */
  const added = (stake: Stake): Stake =>
    stakeOn(stake, stake.amount + (adds ? amountOn(position.bets, stake) : 0));
  if (isSpread(kind)) {
    const total = typeof amount === "number" ? amount : largestSpread(position, kind, spare);
    return shareOut(position, kind, total)?.map(added) ?? [];
  }
  const spots = isBetKind(kind)
    ? [spotAt(kind, CATALOGUE[kind].readsPoint ? undefined : number)]
    : oddsSpotsMeant(position, kind, number);
  return spots.map((spot) => {
    if (typeof amount === "number") return added(stakeOn(spot, amount));
    if (typeof amount === "string") return stakeOn(spot, largestStake(position, spot, spare));
    return stakeOn(spot, Math.max(1, flatBehind(position, spot) * amount.times));
  });
}

/** The bets after some wagers, each made with what the last left in the rack. */
function afterWagers(
  position: BetPosition,
  rack: number,
  wagers: readonly TableWager[],
  adds: boolean,
): readonly Bet[] {
  const worth = rack + onTable(position.rules, position.bets);
  return wagers.reduce((now, wager) => {
    const spare = Math.max(0, worth - onTable(now.rules, now.bets));
    return stakesOf(now, wager, spare, adds).reduce(withStake, now);
  }, position).bets;
}

/** The bets after pressing or taking down some, by an amount or else by all that is there. */
function afterResizing(
  position: BetPosition,
  chosen: readonly Bet[],
  { type, amount: by }: { readonly type: string; readonly amount?: number },
): readonly Bet[] {
  return chosen.reduce((now, bet) => {
    const step = by ?? bet.amount;
    const cut = Math.min(amountOn(now.bets, bet), bet.amount - step);
    return withStake(now, stakeOn(bet, type === "press" ? bet.amount + step : cut));
  }, position).bets;
}

/** The bets that version 0.1 left a player with, after a move that it accepted. */
export function releasedBets(
  position: BetPosition,
  { rack, previous }: CrapsPlayer,
  move: BettingMove | { readonly type: "repeat" },
): readonly Bet[] {
  if (move.type === "repeat") {
    const gone = previous.filter((it) => !betOn(position.bets, it) && wasRepeated(position, it));
    return afterWagers(position, rack, gone, true);
  }
  if ("wagers" in move) return afterWagers(position, rack, move.wagers, move.type === "bet");
  const named = new Set(move.targets.flatMap((target) => betsAt(position, target)));
  const chosen = move.targets.length > 0 ? [...named] : position.bets;
  if (move.type === "on" || move.type === "off") return callBets(position, chosen, move.type);
  const sweeps = move.type === "down" && move.targets.length === 0;
  const free = chosen.filter((bet) => !(sweeps && hadToStay(position, bet)));
  return afterResizing(position, free, move);
}
