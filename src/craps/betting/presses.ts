// How far a press takes a bet, and what a unit is worth on each spot. The lab shares these.
import { CATALOGUE, type Spot } from "../catalogue/catalogue.ts";
import { ROLLS, waysToRoll } from "../dice.ts";
import type { TableRules } from "../table-rules.ts";
import type { Bet, BetPosition } from "./bet.ts";
import { limitsOf, properStake, roundDown, roundUp, unitOf } from "./limits.ts";
import { settleBet } from "./settle.ts";

export const PRESS_NAMES = ["full", "half", "power", "parlay"] as const;
export const MAX_PRESS_UNITS = 1000;

/**
 * "full" doubles a bet, and "half" adds half of it. "power" adds the whole win, and more from the
 * rack to reach a proper stake. "parlay" adds as much of the win as leaves a proper stake.
 */
export type PressSize = (typeof PRESS_NAMES)[number] | { readonly units: number };

/** What a press may need to know besides the bet. */
export interface PressBasis {
  /** What the bet has just won. Without it, the least that the bet wins. */
  readonly won?: number | undefined;
  /** The dollars in a unit. Without it, the table's minimum for the bet. */
  readonly unit?: number | undefined;
}

type Table = Omit<BetPosition, "bets">;

/** The dollars in some whole units. On place 6 and 8, a unit is $6 for each $5. */
export function stakeInUnits(spot: Spot, units: number, unit: number): number {
  if (spot.kind !== "place" || waysToRoll(spot.number ?? 0) !== 5) return units * unit;
  return unit % 5 === 0 ? (units * unit * 6) / 5 : roundUp(units * unit, 6);
}

/** Whether a stake is paid in full, with nothing lost to rounding. */
export function isProperStake({ rules, puck }: Table, spot: Spot, amount: number): boolean {
  return amount % unitOf(rules, spot, puck.point) === 0;
}

/** The least that one roll can win a working bet, or its stake if no single roll wins it. */
function leastWin(table: Table, bet: Bet): number {
  const wins = ROLLS.flatMap(({ dice }) => {
    const { result } = settleBet(table, { ...bet, called: "on" }, dice);
    return result?.type === "won" ? result.net : [];
  });
  return wins.length > 0 ? Math.min(...wins) : bet.amount;
}

/** The table's minimum for a kind of bet, which is its unit. */
function tableUnit(rules: TableRules, { kind }: Spot): number {
  return CATALOGUE[kind].takesSmallMinimum ? rules.smallMinimum : rules.minimum;
}

/** The dollars that a press adds, before any rounding. */
function raiseOf(table: Table, bet: Bet, size: PressSize, { won, unit }: PressBasis): number {
  if (size === "full") return bet.amount;
  if (size === "half") return Math.ceil(bet.amount / 2);
  if (size === "power" || size === "parlay") return won ?? leastWin(table, bet);
  return stakeInUnits(bet, size.units, unit ?? tableUnit(table.rules, bet));
}

/**
 * The proper stake that a press takes a bet to, never less than it was. A press that is too big
 * for the table comes back too big: refuse it, or cap it with `properStake`.
 */
export function pressedStake(
  position: BetPosition,
  bet: Bet,
  size: PressSize,
  basis: PressBasis = {},
): number {
  const step = unitOf(position.rules, bet, position.puck.point);
  const sum = bet.amount + raiseOf(position, bet, size, basis);
  const wanted = size === "parlay" ? roundDown(sum, step) : sum;
  if (wanted <= bet.amount) return bet.amount;
  if (wanted > limitsOf(position, bet).most) return roundUp(wanted, step);
  return Math.max(bet.amount, properStake(position, bet, wanted));
}
