import { CATALOGUE, type Spot } from "../catalogue/catalogue.ts";
import { trueOdds } from "../catalogue/definition.ts";
import { ROLLS, totalOf, waysToRoll } from "../dice.ts";
import { MAX_AMOUNT, sum } from "../money.ts";
import type { TableRules } from "../table-rules.ts";
import { amountOn, type Position } from "./bet.ts";
import { payout } from "./payout.ts";

export interface Limits {
  readonly least: number;
  readonly most: number;
}

/** The dollars of flat bet that odds on this spot would back. */
export function flatBehind({ bets }: Position, odds: Spot): number {
  const { backs = [] } = CATALOGUE[odds.kind];
  const flats = bets.filter(({ kind, number }) => backs.includes(kind) && number === odds.number);
  return sum(flats.map(({ amount }) => amount));
}

/** The most odds that may be taken. The most that may be laid is what would win that much. */
function oddsLimit(position: Position, spot: Spot): number {
  const number = spot.number ?? position.puck.point;
  if (number === null) return 0;
  // 3-4-5× is the number of ways to roll the point, and so 1× and 2× on the crapless points.
  const multiple = position.rules.odds === "3-4-5" ? waysToRoll(number) : position.rules.odds;
  const taken = flatBehind(position, spot) * multiple;
  return CATALOGUE[spot.kind].against ? payout(taken, trueOdds(number)) : taken;
}

/** The least and the most that may stand on a spot. */
export function limitsOf(position: Position, spot: Spot): Limits {
  const { rules } = position;
  const { takesSmallMinimum, family, parts = 1 } = CATALOGUE[spot.kind];
  const minimum = takesSmallMinimum ? rules.smallMinimum : rules.minimum;
  const maximum = family === "odds" ? oddsLimit(position, spot) : (rules.maximum ?? MAX_AMOUNT);
  return { least: roundUp(minimum, parts), most: roundDown(Math.min(maximum, MAX_AMOUNT), parts) };
}

/** The step in which a bet is paid in full: $6 for place 6, $4 for the horn. */
export function unitOf(rules: TableRules, spot: Spot, point: number | null = null): number {
  const { judge, parts = 1 } = CATALOGUE[spot.kind];
  const wins = ROLLS.map(({ dice }) =>
    judge(spot, { dice, total: totalOf(dice), point, rules }),
  ).filter((verdict) => verdict.is === "win");
  let unit = parts;
  while (wins.some(({ pays: [won, staked] }) => (unit * won) % staked !== 0)) unit += parts;
  return unit;
}

/** The first stake from `amount` up that is within the limits and is paid in full, or the last. */
export function properStake(position: Position, spot: Spot, amount: number): number {
  const unit = unitOf(position.rules, spot, position.puck.point);
  const { least, most } = limitsOf(position, spot);
  const proper = Math.min(roundUp(Math.max(amount, least), unit), roundDown(most, unit));
  return proper >= least ? proper : least;
}

/** What one chip adds to a spot so as to leave a proper stake. On a full spot, the chip itself. */
export function chipStake(position: Position, spot: Spot, chip: number): number {
  const held = amountOn(position.bets, spot);
  const added = properStake(position, spot, held + chip) - held;
  return added > 0 ? added : chip;
}

/** The first multiple of `step` from `amount` up. */
export function roundUp(amount: number, step: number): number {
  return Math.ceil(amount / step) * step;
}

/** The first multiple of `step` from `amount` down. */
export function roundDown(amount: number, step: number): number {
  return amount - (amount % step);
}
