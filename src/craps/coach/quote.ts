// Advice before a roll: what a bet costs, and what each total would do to the chips.
import {
  type Bet,
  betOn,
  commissionOn,
  isWorking,
  outlay,
  type BetPosition,
} from "../betting/bet.ts";
import { checkOpen, chipStake, limitsOf, properStake } from "../betting/limits.ts";
import { CATALOGUE, type Spot, spotAt, spotsOf } from "../catalogue/catalogue.ts";
import type { Verdict } from "../catalogue/definition.ts";
import { type Dice, isPair, ROLLS, totalOf, TOTALS } from "../dice.ts";
import { sum } from "../money.ts";
import { type Fraction, fractionValue } from "../odds/fraction.ts";
import { type Odds, oddsFrom, oddsOf, paysText } from "../odds/odds.ts";
import type { TableRules } from "../table-rules.ts";
import { settleRoll } from "../betting/settle.ts";

/** Odds of $30 are paid in full on any number, taken or laid. */
const WHOLE_ODDS_STAKE = 30;
/** The point that line odds are explained on while there is none. */
const EXAMPLE_POINT = 6;

/** A stake on a spot, with its odds after rounding and commission. */
export interface Price extends Odds {
  readonly spot: Spot;
  readonly stake: number;
  /** The dollars that it loses on average, each time that it is decided. */
  readonly cost: number;
}

export interface Quote extends Price {
  readonly pays: string;
  /** The dollars of commission, which the edge and the cost include. */
  readonly commission: number;
  /** The point that the figures suppose, for line odds on a come-out. */
  readonly examplePoint?: number;
  /** A bet that wins whenever this one does, for less. It may need calling on, if it is resting. */
  readonly cheaper?: Price & { readonly isResting: boolean };
}

/** How a bet stands now that the dice have given it a number or a mark. */
export interface Standing {
  readonly chance: Fraction;
  /** The dollars that it brings back on average, stake and all. */
  readonly worth: number;
}

/** What the coach says of a spot to one player. */
export interface Advice {
  /** The bet that is there, or else the one that the chip in hand would make. */
  readonly quoted: Quote;
  readonly isHeld: boolean;
  readonly standing?: Standing;
  /** The whole bet with the chip in hand added, if that changes its edge. */
  readonly raised?: Price;
}

/** A spot as the odds know it: line odds by their point, a come bet as it was when made. */
function asMade({ kind, number }: Spot, point: number | null): Spot {
  const { family, readsPoint, travels } = CATALOGUE[kind];
  if (family === "odds" && readsPoint) return spotAt(kind, point ?? EXAMPLE_POINT);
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
  const [made, { family }] = [asMade(spot, puck.point), CATALOGUE[spot.kind]];
  const amount = stake ?? (family === "odds" ? WHOLE_ODDS_STAKE : properStake(position, made, 1));
  const price = priceOf(rules, spot, amount, puck.point);
  const rival = cheaperThan(position, price);
  const own = betOn(position.bets, spot) ?? { ...spot, amount };
  const isResting =
    !!rival && isWorking(position, own) && !isWorking(position, { ...rival.spot, amount });
  return {
    ...price,
    pays: paysText(rules, made),
    commission: commissionOn(rules, { ...spot, amount }),
    ...(family === "odds" && !spot.number && !puck.point && { examplePoint: EXAMPLE_POINT }),
    ...(rival && { cheaper: { ...rival, isResting } }),
  };
}

/** How a bet stands, if the dice have changed its chances since it was made. */
function standingOf({ rules, puck }: BetPosition, bet: Bet): Standing | undefined {
  const { family, readsPoint, travels } = CATALOGUE[bet.kind];
  const hasPoint = family !== "odds" && readsPoint && puck.point !== null;
  if (!hasPoint && !(travels && bet.number) && !bet.marks?.length) return undefined;
  const { chance, edge } = oddsFrom(rules, puck, bet);
  return { chance, worth: bet.amount * (1 - fractionValue(edge)) };
}

/** The whole stake on a spot once a chip is added to it, if the table would take that. */
export function stakeWithChip(position: BetPosition, spot: Spot, chip: number): number | undefined {
  if (checkOpen(position, spot)) return undefined;
  const stake = (betOn(position.bets, spot)?.amount ?? 0) + chipStake(position, spot, chip);
  return stake <= limitsOf(position, spot).most ? stake : undefined;
}

/** Prices the bet on a spot, or the one that a chip would make. A chip is never priced alone. */
export function advise(position: BetPosition, spot: Spot, chip: number): Advice {
  const [held, next] = [betOn(position.bets, spot), stakeWithChip(position, spot, chip)];
  const quoted = quote(position, spot, held?.amount ?? next);
  if (!held) return { quoted, isHeld: false };
  const standing = standingOf(position, held);
  const raised = next && priceOf(position.rules, spot, next, position.puck.point);
  const differs = raised && fractionValue(raised.edge) !== fractionValue(quoted.edge);
  return { quoted, isHeld: true, ...(standing && { standing }), ...(differs && { raised }) };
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
