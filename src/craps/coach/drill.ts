import type { Random } from "../../core/index.ts";
import { type Bet, COMMISSION_UNIT, commissionOn, payout } from "../betting/bet.ts";
import { limitsOf, roundUp, unitOf } from "../betting/limits.ts";
import { type BetKind, betName, CATALOGUE, type Spot, spotsOf } from "../catalogue/catalogue.ts";
import type { Ratio } from "../catalogue/definition.ts";
import { type Dice, ROLLS, totalOf } from "../dice.ts";
import { dollars } from "../money.ts";
import { fraction } from "../odds/fraction.ts";
import { ratioText } from "../odds/odds.ts";
import { OPENING_PUCK, pointNumbers, type TableRules, TABLES } from "../table-rules.ts";

const MOST_UNITS = 6;
/** Odds come in $5 chips at a real table, however small their unit. */
const ODDS_CHIP = 5;

/** The bets asked about at each stage of a drill, before it takes in all the rest. */
const STAGES: readonly (readonly BetKind[])[] = [
  ["pass-odds", "place"],
  ["pass-odds", "dont-pass-odds", "place", "hard", "field", "any-craps", "eleven"],
];
const RIGHT_ANSWERS_A_STAGE = 4;

export interface DrillQuestion {
  readonly bet: Bet;
  readonly dice: Dice;
  readonly question: string;
  /** The winnings in dollars, after commission and without the stake. */
  readonly answer: number;
  readonly explanation: string;
}

/** One of some items, at random. */
function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random.below(items.length)];
  if (item === undefined) throw new Error("There was nothing to pick from.");
  return item;
}

/** One of the groups into which some spots fall, each group as likely as any other. */
function pickGroup(
  spots: readonly Spot[],
  groupOf: (spot: Spot) => string,
  random: Random,
): Spot[] {
  const group = pick([...new Set(spots.map(groupOf))], random);
  return spots.filter((spot) => groupOf(spot) === group);
}

/** A spot whose pay takes some working out. Family and kind come first, or hops would crowd in. */
function pickSpot(rules: TableRules, random: Random, right: number): Spot {
  const stage = STAGES[Math.floor(right / RIGHT_ANSWERS_A_STAGE)];
  const spots = spotsOf(rules).filter(
    ({ kind }) => stage?.includes(kind) ?? !["line", "side"].includes(CATALOGUE[kind].family),
  );
  const family = pickGroup(spots, ({ kind }) => CATALOGUE[kind].family, random);
  return pick(
    pickGroup(family, ({ kind }) => kind, random),
    random,
  );
}

/** A few proper units, as they would really be bet. */
function pickStake(rules: TableRules, spot: Spot, point: number, random: Random): number {
  const { family, commissionOn: charged } = CATALOGUE[spot.kind];
  const unit = unitOf(rules, spot, point);
  const chip = charged ? COMMISSION_UNIT : family === "odds" ? ODDS_CHIP : 1;
  const step = unit * Number(fraction(chip, unit).numerator);
  const { least } = limitsOf({ rules, puck: OPENING_PUCK, bets: [] }, spot);
  return roundUp(least, step) + step * random.below(MOST_UNITS);
}

/** The working: "It pays 7:6, which is $7 for every $6. $18 is 3 of those, so it wins $21." */
function explain(rules: TableRules, bet: Bet, pays: Ratio): string {
  const ratio = fraction(...pays);
  const [won, staked] = [Number(ratio.numerator), Number(ratio.denominator)];
  const [gross, commission] = [payout(bet.amount, pays), commissionOn(rules, bet)];
  const parts = (CATALOGUE[bet.kind].parts ?? 1) > 1 ? "After the losing parts, it" : "It";
  const rate = `${parts} pays ${ratioText(pays)}: ${dollars(won)} for every ${dollars(staked)}.`;
  const less =
    commission > 0
      ? `, less ${dollars(commission)} commission, is ${dollars(gross - commission)}`
      : "";
  return `${rate} ${bet.amount / staked} × ${dollars(won)} = ${dollars(gross)}${less}.`;
}

/**
 * A question on what a winning bet is paid, harder the more that have been answered `right`.
 * Classic has only even money, so it asks of casino.
 */
export function drillQuestion(table: TableRules, random: Random, right: number): DrillQuestion {
  const rules = table.layout === "classic" ? TABLES.casino : table;
  const spot = pickSpot(rules, random, right);
  const { judge, readsPoint, readsFaces } = CATALOGUE[spot.kind];
  const point = pick(pointNumbers(rules), random);
  const bet = { ...spot, amount: pickStake(rules, spot, point, random) };
  const wins = ROLLS.flatMap(({ dice }) => {
    const verdict = judge(bet, { dice, total: totalOf(dice), point, rules });
    return verdict.is === "win" ? { dice, pays: verdict.pays } : [];
  });
  const { dice, pays } = pick(wins, random);
  const held = `${dollars(bet.amount)} on ${betName(bet)}${readsPoint ? ` with a point of ${point}` : ""}`;
  const rolled = readsFaces ? dice.join("-") : totalOf(dice);
  const question = `You have ${held}, and the roll is ${rolled}. What do you win?`;
  const answer = payout(bet.amount, pays) - commissionOn(rules, bet);
  return { bet, dice, question, answer, explanation: explain(rules, bet, pays) };
}
