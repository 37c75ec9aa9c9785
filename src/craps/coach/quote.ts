// Advice before a roll: what a bet costs, and what each total would do to the chips.
import { outlay, type BetPosition } from "../betting/bet.ts";
import { properStake } from "../betting/limits.ts";
import {
  betName,
  CATALOGUE,
  isSameSpot,
  type Spot,
  spotAt,
  spotsOf,
} from "../catalogue/catalogue.ts";
import type { Verdict } from "../catalogue/definition.ts";
import { type Dice, isPair, ROLLS, totalOf, TOTALS } from "../dice.ts";
import { dollars, sum } from "../money.ts";
import { fractionValue, percentText } from "../odds/fraction.ts";
import { type Odds, oddsOf, paysText } from "../odds/odds.ts";
import type { TableRules } from "../table-rules.ts";
import { settleRoll } from "../betting/settle.ts";

/** Odds of $30 are paid in full on any number, taken or laid. */
const WHOLE_ODDS_STAKE = 30;

/** A stake on a spot, with its odds after rounding and commission. */
export interface Price extends Odds {
  readonly spot: Spot;
  readonly stake: number;
  /** The dollars that it loses on average, each time that it is decided. */
  readonly cost: number;
}

export interface Quote extends Price {
  readonly pays: string;
  /** A bet that wins whenever this one does and loses no oftener, for less. */
  readonly cheaper?: Price;
}

/** A spot as the odds know it: line odds by their point, a come bet as it was when made. */
function asMade({ kind, number }: Spot, point: number | null): Spot {
  const { family, readsPoint, travels } = CATALOGUE[kind];
  if (family === "odds" && readsPoint) return spotAt(kind, point ?? 6);
  return travels ? { kind } : spotAt(kind, number);
}

/** What a stake on a spot costs. */
export function priceOf(rules: TableRules, spot: Spot, stake: number, point: number | null): Price {
  const odds = oddsOf(rules, asMade(spot, point), stake);
  const cost = fractionValue(odds.edge) * outlay(rules, { ...spot, amount: stake });
  return { ...odds, spot, stake, cost };
}

/** Whether the same rolls always win and lose a bet, so that it can be set beside another. */
function isSimple(spot: Spot): boolean {
  const { family, readsPoint, travels } = CATALOGUE[spot.kind];
  return family !== "odds" && family !== "side" && !readsPoint && !travels;
}

/** What each roll does to a simple bet. */
function verdictsOf(rules: TableRules, spot: Spot): Verdict["is"][] {
  const { judge } = CATALOGUE[spot.kind];
  return ROLLS.map(
    ({ dice }) => judge(spot, { dice, total: totalOf(dice), point: null, rules }).is,
  );
}

/** The bets that win and lose on the very same rolls, and those that do at least as well. */
function rivalsOf(rules: TableRules, spot: Spot): Spot[][] {
  const own = verdictsOf(rules, spot);
  const all = spotsOf(rules)
    .filter(isSimple)
    .map((other) => ({ other, its: verdictsOf(rules, other) }));
  const alike = all.filter(({ its }) => its.every((verdict, roll) => verdict === own[roll]));
  const wider = all.filter(({ its }) =>
    its.every(
      (verdict, roll) => verdict === own[roll] || verdict === "win" || own[roll] === "lose",
    ),
  );
  return [alike, wider].map((rivals) => rivals.map(({ other }) => other));
}

/** The best bet for the same job with a lower edge, which costs fewer dollars at its own stake. */
function cheaperThan(position: BetPosition, price: Price): Price | undefined {
  if (!isSimple(price.spot)) return undefined;
  const { rules, puck } = position;
  /** The edge as an ordinary number. */
  const edge = (each: Price): number => fractionValue(each.edge);
  return rivalsOf(rules, price.spot).flatMap((rivals) =>
    rivals
      .map((rival) => priceOf(rules, rival, properStake(position, rival, price.stake), puck.point))
      .filter((rival) => edge(rival) < edge(price) && rival.cost < price.cost)
      .sort((one, other) => edge(one) - edge(other)),
  )[0];
}

/** What a bet pays and costs: at a stake, or else at the least proper one. */
export function quote(position: BetPosition, spot: Spot, stake?: number): Quote {
  const { rules, puck } = position;
  const least = properStake(position, asMade(spot, puck.point), 1);
  const usual = CATALOGUE[spot.kind].family === "odds" ? WHOLE_ODDS_STAKE : least;
  const price = priceOf(rules, spot, stake ?? usual, puck.point);
  const cheaper = cheaperThan(position, price);
  return { ...price, pays: paysText(rules, asMade(spot, puck.point)), ...(cheaper && { cheaper }) };
}

/** An average cost: "7¢", "$1.25". */
export function costText(cost: number): string {
  const cents = Math.round(Math.abs(cost) * 100);
  if (cents === 0 && cost !== 0) return "under 1¢";
  if (cents < 100) return `${cents}¢`;
  return `${dollars(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, "0")}`;
}

/** A quote in a few sentences. It tells what a bet costs, and never urges one. */
export function describeQuote({ spot, stake, pays, chance, edge, cost, cheaper }: Quote): string {
  const odds = `A bet on ${betName(spot)} wins ${percentText(chance, 1)} of the time, and pays ${pays}.`;
  const each = `${costText(cost)} on each ${dollars(stake)} bet`;
  const price =
    cost === 0
      ? "The house has no edge on it."
      : `The house edge is ${percentText(edge)}: on average it ${cost > 0 ? "costs" : "gains"} ${each}.`;
  if (!cheaper) return `${odds} ${price}`;
  const other = isSameSpot(cheaper.spot, spot)
    ? `At ${dollars(cheaper.stake)} the edge is`
    : `${dollars(cheaper.stake)} on ${betName(cheaper.spot)} wins whenever this does, with an edge of`;
  return `${odds} ${price} ${other} ${percentText(cheaper.edge)}.`;
}

/** Some rolls of one total that all do the same to a player's money. */
export interface Prospect {
  readonly total: number;
  /** "8"; or, where the faces matter, "hard 8", "easy 8" or "2-6". */
  readonly label: string;
  /** Out of 36. */
  readonly ways: number;
  readonly net: number;
}

/** Names some rolls of a total, when others of that total do something else. */
function partLabel(total: number, part: readonly Dice[], whole: readonly Dice[]): string {
  if (part.length === whole.length) return String(total);
  if (part.every(isPair)) return `hard ${total}`;
  const rest = whole.filter((dice) => !part.includes(dice));
  return rest.every(isPair) ? `easy ${total}` : part.map((dice) => dice.join("-")).join(", ");
}

/** What each total would win or lose with the chips now on the table, from 2 to 12. */
export function outlook(position: BetPosition): Prospect[] {
  return TOTALS.flatMap((total) => {
    const rolls = ROLLS.filter(({ dice }) => totalOf(dice) === total).map((roll) => ({
      ...roll,
      net: settleRoll(position, roll.dice).net,
    }));
    const whole = rolls.map(({ dice }) => dice);
    return [...new Set(rolls.map(({ net }) => net))].map((net) => {
      const alike = rolls.filter((roll) => roll.net === net);
      const label = partLabel(
        total,
        alike.map(({ dice }) => dice),
        whole,
      );
      return { total, label, ways: sum(alike.map(({ ways }) => ways)), net };
    });
  });
}
