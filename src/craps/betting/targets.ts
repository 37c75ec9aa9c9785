import { listed, ok, refuse, type Result } from "../../core/index.ts";
import {
  BET_KINDS,
  type BetKind,
  betName,
  betTitle,
  betWords,
  CATALOGUE,
  isBetKind,
  isOffered,
  isSameSpot,
  type Spot,
  spotAt,
} from "../catalogue/catalogue.ts";
import { dollars, sum } from "../money.ts";
import { BOX_NUMBERS, type TableRules } from "../table-rules.ts";
import { type Bet, bySpot, type BetPosition } from "./bet.ts";
import { checkSpot, limitsOf, roundUp, unitOf } from "./limits.ts";

/** The place bets that one word makes together. */
export const SPREADS = { inside: [5, 6, 8, 9], outside: [4, 5, 9, 10], across: BOX_NUMBERS };
export type Spread = keyof typeof SPREADS;

/** Words for bets that depend on what is on the table. "lay-odds" is odds on the don't side. */
export const SHORTHANDS = ["odds", "lay-odds", "inside", "outside", "across"] as const;
export type TargetKind = BetKind | (typeof SHORTHANDS)[number];

type OddsWord = "odds" | "lay-odds";

/** Bets as a player points at them: "place 6", "the 6", "my odds", "inside". */
export interface Target {
  readonly kind?: TargetKind;
  readonly number?: number;
}

/** Dollars for one spot. */
export interface Stake extends Spot {
  readonly amount: number;
}

/** Dollars on a spot. It avoids an object spread, which was the lab's largest cost. */
export function stakeOn({ kind, number }: Spot, amount: number): Stake {
  return number === undefined ? { kind, amount } : { kind, number, amount };
}

/** Whether a word stands for several place bets. */
export function isSpread(kind: string): kind is Spread {
  return Object.hasOwn(SPREADS, kind);
}

/** Whether a word stands for odds of any kind. */
export function isOdds(kind: TargetKind): boolean {
  return isBetKind(kind) ? CATALOGUE[kind].family === "odds" : !isSpread(kind);
}

/** Whether a kind of bet is one that "odds" or "lay odds" can mean. */
function isOddsFor(word: OddsWord, kind: BetKind): boolean {
  const { family, against = false } = CATALOGUE[kind];
  return family === "odds" && (word === "odds" || against);
}

/** The number that a spot is on. For the line and its odds, that is the point. */
function numberOf({ puck }: BetPosition, { kind, number }: Spot): number | undefined {
  const { readsPoint, family } = CATALOGUE[kind];
  return readsPoint && family !== "side" ? (puck.point ?? undefined) : number;
}

const ODDS_KINDS = BET_KINDS.filter((kind) => CATALOGUE[kind].backs);

/** The spots where a player's flat bets can take odds. */
export function oddsSpots(position: BetPosition): Spot[] {
  const spots: Spot[] = [];
  for (const bet of position.bets) {
    const kind = ODDS_KINDS.find((odds) => CATALOGUE[odds].backs?.includes(bet.kind));
    if (!kind || numberOf(position, bet) === undefined) continue;
    const spot = spotAt(kind, bet.number);
    if (!spots.some((other) => isSameSpot(other, spot))) spots.push(spot);
  }
  return spots.sort(bySpot);
}

/** The spots that "odds" can mean: those on the number given, or else the line's, or else any. */
export function oddsSpotsMeant(position: BetPosition, word: OddsWord, number?: number): Spot[] {
  const spots = oddsSpots(position).filter(({ kind }) => isOddsFor(word, kind));
  const named = spots.filter(
    (spot) => (number ?? spot.number) === (number && numberOf(position, spot)),
  );
  return named.length > 0 || number !== undefined ? named : spots;
}

/** The one spot that "odds" means, if there is just one. */
function oddsSpot(position: BetPosition, word: OddsWord, number?: number): Result<Spot> {
  const never =
    !isOffered(position.rules, "pass-odds") && checkSpot(position.rules, { kind: "pass-odds" });
  if (never) return never;
  const [spot, ...others] = oddsSpotsMeant(position, word, number);
  if (!spot) {
    const flat = word === "odds" ? "a line or come bet" : "a don't bet";
    const where = number === undefined ? "has a number" : `is on the ${number}`;
    return refuse("no-flat-bet", `Odds need ${flat} that ${where}, and you have none.`);
  }
  return onlyOdds(spot, others);
}

/** A spot for odds, unless there are others to choose from. */
function onlyOdds(spot: Spot, others: readonly Spot[]): Result<Spot> {
  if (others.length === 0) return ok(spot);
  const choices = [spot, ...others].map((choice) => `"${betWords(choice)}"`);
  return refuse("ambiguous", `Say which odds: ${listed(choices, "or")}.`);
}

/** The spot that come or don't come odds mean when they are given no number. */
function unnumberedOddsSpot(position: BetPosition, kind: BetKind): Result<Spot> {
  const [spot, ...others] = oddsSpots(position).filter((each) => each.kind === kind);
  if (spot) return onlyOdds(spot, others);
  const flat = CATALOGUE[kind].against ? "don't come" : "come";
  return refuse("no-flat-bet", `Those odds need a ${flat} bet on a number, and you have none.`);
}

/** The spot that chips for a target go on. */
export function spotFor(
  position: BetPosition,
  kind: Exclude<TargetKind, Spread>,
  number?: number,
): Result<Spot> {
  if (!isBetKind(kind)) return oddsSpot(position, kind, number);
  const { backs, numbers } = CATALOGUE[kind];
  if (backs && numbers && number === undefined && isOffered(position.rules, kind)) {
    return unnumberedOddsSpot(position, kind);
  }
  const point = backs && numberOf(position, { kind });
  if (point === undefined || number === undefined) return ok(spotAt(kind, number));
  if (number === point) return ok({ kind });
  return refuse("bad-number", `${betTitle({ kind })} go on the point, which is ${point}.`);
}

/** One unit on each of some numbers. */
export function placeUnits(rules: TableRules, numbers: readonly number[]): Stake[] {
  const spots = numbers.map((number) => spotAt("place", number));
  return spots.map((spot) => ({ ...spot, amount: unitOf(rules, spot) }));
}

/** The step in which a spread is bet ($22 for inside), and the least that the table takes. */
export function spreadSizes(
  position: BetPosition,
  spread: Spread,
): { step: number; least: number } {
  const units = placeUnits(position.rules, SPREADS[spread]);
  const step = sum(units.map(({ amount }) => amount));
  const needed = units.map((unit) => Math.ceil(limitsOf(position, unit).least / unit.amount));
  return { step, least: step * Math.max(...needed) };
}

/** Shares out "$22 inside" in proper units. A sum such as $26 across leaves out the point. */
export function shareOut(
  position: BetPosition,
  spread: Spread,
  total: number,
): Stake[] | undefined {
  const offPoint = SPREADS[spread].filter((number) => number !== position.puck.point);
  for (const numbers of [SPREADS[spread], offPoint]) {
    const units = placeUnits(position.rules, numbers);
    const count = total / sum(units.map(({ amount }) => amount));
    if (!Number.isInteger(count)) continue;
    return units.map((unit) => ({ ...unit, amount: unit.amount * count }));
  }
  return undefined;
}

/** The place bets that a sum on a spread makes, or why it can't be shared out. */
export function spreadStakes(
  position: BetPosition,
  spread: Spread,
  total: number,
): Result<Stake[]> {
  const never = checkSpot(position.rules, { kind: "place", number: 6 });
  if (never) return never;
  const stakes = shareOut(position, spread, total);
  if (stakes) return ok(stakes);
  const { step, least } = spreadSizes(position, spread);
  const above = Math.max(least, roundUp(total, step));
  const near = [above - step, above].filter((amount) => amount >= least).map(dollars);
  return refuse(
    "not-in-units",
    `Bets ${spread} go in steps of ${dollars(step)}: make it ${near.join(" or ")}.`,
  );
}

/** Whether a bet is of the kind that a word points at. */
function isOfKind(bet: Bet, kind: TargetKind): boolean {
  if (isBetKind(kind)) return bet.kind === kind;
  if (!isSpread(kind)) return isOddsFor(kind, bet.kind);
  return isInBox(bet) && SPREADS[kind].some((number) => number === bet.number);
}

/** The total by which a player would point at a bet. A hop's number is faces, not a total. */
function totalBetOn(position: BetPosition, bet: Bet): number | undefined {
  return bet.kind === "hop" ? undefined : (CATALOGUE[bet.kind].total ?? numberOf(position, bet));
}

/** Whether a bet is what a dealer takes "the six" to mean. */
export function isInBox({ kind }: Bet): boolean {
  return kind === "place" || kind === "buy";
}

/**
 * The bets that a target points at. A bare number means its place or buy bet, and failing that
 * any bet on it. A kind with no number means the bet that has none, and failing that all of them.
 */
export function betsAt(position: BetPosition, { kind, number }: Target): Bet[] {
  const matches = position.bets.filter((bet) => {
    if (kind === undefined) return number === undefined || totalBetOn(position, bet) === number;
    return isOfKind(bet, kind) && (number === undefined || numberOf(position, bet) === number);
  });
  if (kind === undefined && number === undefined) return matches;
  const closest = matches.filter((bet) =>
    kind === undefined ? isInBox(bet) : bet.kind === kind && bet.number === number,
  );
  return closest.length > 0 ? closest : matches;
}

/** A target as it reads after "nothing on". */
export function targetName({ kind, number }: Target): string {
  if (kind === undefined) return number === undefined ? "the table" : `the ${number}`;
  if (isBetKind(kind)) return betName(spotAt(kind, number));
  if (isSpread(kind)) return kind === "across" ? "the numbers" : `the ${kind} numbers`;
  return number === undefined ? "odds" : `odds on the ${number}`;
}
