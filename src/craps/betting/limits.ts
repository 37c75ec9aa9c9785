// What may be bet: the limits and proper stakes, and the refusals of what is outside them.
import {
  betName,
  betTitle,
  CATALOGUE,
  isBetKind,
  isOffered,
  numberText,
  type Spot,
} from "../catalogue/catalogue.ts";
import { trueOdds } from "../catalogue/definition.ts";
import { ROLLS, totalOf } from "../dice.ts";
import { dollars, MAX_AMOUNT, sum } from "../money.ts";
import { oddsMultiple, type TableRules } from "../table-rules.ts";
import { amountOn, type Bet, payout, type BetPosition } from "./bet.ts";
import { listed, refuse, type Refused } from "../../core/index.ts";

export interface Limits {
  readonly least: number;
  readonly most: number;
}

/** The dollars of flat bet that odds on this spot would back. */
export function flatBehind({ bets }: BetPosition, odds: Spot): number {
  const { backs = [] } = CATALOGUE[odds.kind];
  const flats = bets.filter(({ kind, number }) => backs.includes(kind) && number === odds.number);
  return sum(flats.map(({ amount }) => amount));
}

/** The most odds that may be taken. The most that may be laid is what would win that much. */
function oddsLimit(position: BetPosition, spot: Spot): number {
  const number = spot.number ?? position.puck.point;
  if (number === null) return 0;
  const taken = Math.floor(flatBehind(position, spot) * oddsMultiple(position.rules, number));
  return CATALOGUE[spot.kind].against ? payout(taken, trueOdds(number)) : taken;
}

/** The least and the most that may stand on a spot. */
export function limitsOf(position: BetPosition, spot: Spot): Limits {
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
export function properStake(position: BetPosition, spot: Spot, amount: number): number {
  const unit = unitOf(position.rules, spot, position.puck.point);
  const { least, most } = limitsOf(position, spot);
  const proper = Math.min(roundUp(Math.max(amount, least), unit), roundDown(most, unit));
  return proper >= least ? proper : least;
}

/** What one chip adds to a spot so as to leave a proper stake. On a full spot, the chip itself. */
export function chipStake(position: BetPosition, spot: Spot, chip: number): number {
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

/** Refuses what is not a whole, positive and believable number of dollars. */
export function checkAmount(amount: number): Refused | undefined {
  if (Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT) return undefined;
  return refuse("bad-amount", `An amount is whole dollars, from $1 to ${dollars(MAX_AMOUNT)}.`);
}

/** Refuses a kind of bet that is not on this table's felt. */
function checkOffered(rules: TableRules, { kind }: Spot): Refused | undefined {
  if (isOffered(rules, kind)) return undefined;
  const message =
    rules.layout === "classic"
      ? "This table takes only pass and don't pass. The casino table has every bet."
      : `This table takes no bets on ${betName({ kind })}. The casino table does.`;
  return refuse("not-offered", message);
}

/** Refuses a number that a bet can't be made on, or the lack of one that it needs. */
function checkNumber(rules: TableRules, { kind, number }: Spot): Refused | undefined {
  const { numbers, travels } = CATALOGUE[kind];
  const allowed = numbers?.(rules);
  if (number === undefined ? !allowed : allowed?.includes(number)) return undefined;
  const title = betTitle({ kind });
  if (!allowed) {
    const reason = travels
      ? "gets its number from the dice, and can't be raised there"
      : "takes no number";
    return refuse("bad-number", `${title} ${reason}. Give just the stake, as in "${kind} 10".`);
  }
  const choices = allowed.map((choice) => numberText({ kind, number: choice }));
  const wanted = kind === "hop" ? "two faces, such as 3-4" : listed(choices, "or");
  return refuse("bad-number", `${title} bets go on ${wanted}.`);
}

/** Refuses a spot that this table never takes a bet on, whatever the state of the game. */
export function checkSpot(rules: TableRules, spot: Spot): Refused | undefined {
  return checkOffered(rules, spot) ?? checkNumber(rules, spot);
}

/** Refuses odds with no flat bet, or whose flat bet has no number yet. */
function checkFlat(position: BetPosition, spot: Spot): Refused | undefined {
  const flat = CATALOGUE[spot.kind].backs?.find(isBetKind);
  if (flat === undefined) return undefined;
  const name = betName({ kind: flat });
  if (flatBehind(position, spot) === 0) {
    const where = spot.number === undefined ? "" : ` that is on the ${spot.number}`;
    return refuse("no-flat-bet", `These odds need a bet on ${name}${where}, and you have none.`);
  }
  if ((spot.number ?? position.puck.point) !== null) return undefined;
  return refuse("not-now", `You can add odds to ${name} only once there is a point.`);
}

/** Refuses a second kind of bet at a classic table. */
function checkOneLine({ rules, bets }: BetPosition, spot: Spot): Refused | undefined {
  const other = rules.layout === "classic" && bets.find(({ kind }) => kind !== spot.kind);
  if (!other) return undefined;
  const held = `${dollars(other.amount)} on ${betName(other)}`;
  return refuse("one-bet", `This table takes one bet a round, and you have ${held}.`);
}

/** Why a spot takes no chips just now, if it doesn't. */
export function checkOpen(position: BetPosition, spot: Spot): Refused | undefined {
  const never = checkSpot(position.rules, spot);
  if (never) return never;
  const when = CATALOGUE[spot.kind].closed?.(position.puck);
  if (when) return refuse("not-now", `You can bet on ${betName(spot)} only ${when}.`);
  return checkFlat(position, spot) ?? checkOneLine(position, spot);
}

/** The start of a sentence about a spot's limit: "Odds on the 4 are", "A bet on the field is". */
function limitSubject({ puck }: BetPosition, spot: Spot): string {
  if (CATALOGUE[spot.kind].family !== "odds") return `A bet on ${betName(spot)} is`;
  return `Odds on the ${spot.number ?? puck.point} are`;
}

/** Refuses a stake outside the limits, or one that doesn't divide into its parts. */
export function checkStake(position: BetPosition, bet: Bet, held: number): Refused | undefined {
  const { least, most } = limitsOf(position, bet);
  const { parts = 1 } = CATALOGUE[bet.kind];
  if (bet.amount >= least && bet.amount <= most && bet.amount % parts === 0) return undefined;
  const subject = limitSubject(position, bet);
  if (bet.amount > most) {
    const already = held > 0 ? `, and you have ${dollars(held)} there` : "";
    return refuse("over-limit", `${subject} at most ${dollars(most)}${already}.`);
  }
  if (bet.amount < least) return refuse("under-minimum", `${subject} at least ${dollars(least)}.`);
  const near = [roundDown(bet.amount, parts), roundUp(bet.amount, parts)].map(dollars);
  return refuse(
    "not-in-units",
    `${subject} in ${parts} equal parts: make it ${near.join(" or ")}.`,
  );
}

/** The refusal to touch, or walk away from, a bet that has to stay. */
export function refuseLocked(bet: Bet): Refused {
  const held = `${dollars(bet.amount)} on ${betName(bet)}`;
  return refuse("locked", `Your ${held} has to stay until the dice decide it.`);
}
