// Each bet's pay and exact odds, both found by asking the code that settles it.
import { listed } from "../../core/index.ts";
import { CATALOGUE, type Spot, spotsOf } from "../catalogue/catalogue.ts";
import type { BetProgress, Ratio } from "../catalogue/definition.ts";
import { type Dice, ROLLS, totalOf, TOTALS } from "../dice.ts";
import {
  movePuck,
  OPENING_PUCK,
  pointNumbers,
  type Puck,
  type TableRules,
} from "../table-rules.ts";
import { add, divide, fraction, type Fraction, multiply, subtract, ZERO } from "./fraction.ts";
import { type Bet, isCallable, outlay } from "../betting/bet.ts";
import { isDecision, settleBet } from "../betting/settle.ts";
import { type ChainTransition, solve } from "./chain.ts";

/** "7:6", in lowest terms. */
export function ratioText([won, staked]: Ratio): string {
  const { numerator, denominator } = fraction(won, staked);
  return `${numerator}:${denominator}`;
}

/** The states that a bet can win from: as made, or with any of its marks still to come. */
function winningStates(rules: TableRules, spot: Spot): BetProgress[] {
  const { family, readsPoint, judge } = CATALOGUE[spot.kind];
  if (family !== "side") return [spot];
  const points = pointNumbers(rules);
  if (readsPoint) return points.map((_, index) => ({ marks: points.slice(0, index + 1) }));
  let marks: readonly number[] = [];
  for (const total of TOTALS) {
    const verdict = judge({ marks }, { dice: [1, 1], total, point: null, rules });
    if (verdict.is === "count") marks = verdict.marks;
  }
  return [{ marks }];
}

/** Each ratio at which a bet can be paid, and the totals that pay it. */
function paysOf(rules: TableRules, spot: Spot): Map<string, Set<number>> {
  const { judge, family } = CATALOGUE[spot.kind];
  const points = family === "odds" && spot.number ? [spot.number] : pointNumbers(rules);
  const pays = new Map<string, Set<number>>();
  for (const state of winningStates(rules, spot)) {
    for (const { dice, point } of points.flatMap((at) =>
      ROLLS.map((roll) => ({ ...roll, point: at })),
    )) {
      const verdict = judge(state, { dice, total: totalOf(dice), point, rules });
      if (verdict.is !== "win") continue;
      const ratio = ratioText(verdict.pays);
      pays.set(ratio, (pays.get(ratio) ?? new Set<number>()).add(totalOf(dice)));
    }
  }
  return pays;
}

/** What a bet pays, found by asking its judge: "7:6", "27:4 on 2 or 12; 3:1 on 3 or 11". */
export function paysText(rules: TableRules, spot: Spot): string {
  const pays = [...paysOf(rules, spot)];
  if (pays.length === 1 || CATALOGUE[spot.kind].family !== "one-roll") {
    return listed(
      pays.map(([ratio]) => ratio),
      "or",
    );
  }
  const [usual, ...special] = pays.toSorted(([, one], [, other]) => other.size - one.size);
  /** One ratio and its totals. */
  const on = ([ratio, totals]: [string, Set<number>]): string =>
    `${ratio} on ${listed([...totals].sort((a, b) => a - b).map(String), "or")}`;
  // The field's five ordinary numbers go without saying.
  return (usual && usual[1].size > 3 ? [usual[0], ...special.map(on)] : pays.map(on)).join("; ");
}

/** A stake that every pay ratio and the 5% commission divide exactly, so nothing is rounded. */
const EXACT_STAKE = 20 * 8 * 9 * 5 * 7 * 11;

export interface Odds {
  /** The chance of a win. */
  readonly chance: Fraction;
  /** The mean loss for each dollar put up, per bet decided. A push counts as decided. */
  readonly edge: Fraction;
  /** The mean number of rolls that it takes to decide, while it is working. */
  readonly rolls: Fraction;
  readonly edgePerRoll: Fraction;
}

export interface OddsRow extends Spot, Odds {
  /** "7:6". */
  readonly pays: string;
}

interface PendingBet {
  readonly puck: Puck;
  readonly bet: Bet;
}

/** The ending of a win that rounding or commission leaves at $0. No real sum has cents. */
const EMPTY_WIN = 0.5;

/** Where a roll takes a bet. The puck stands still for bets that never look at it. */
function transitionOn(
  rules: TableRules,
  { puck, bet }: PendingBet,
  dice: Dice,
  ways: number,
): ChainTransition<PendingBet> {
  const { kept = bet, result } = settleBet({ rules, puck }, bet, dice);
  if (result && isDecision(result)) {
    return { ways, ending: result.type === "won" && result.net === 0 ? EMPTY_WIN : result.net };
  }
  const moved = CATALOGUE[bet.kind].readsPoint ? movePuck(rules, puck, totalOf(dice)) : puck;
  return { ways, next: { puck: moved, bet: kept } };
}

/** The exact odds of a bet from where it stands now, supposing that it works on every roll. */
export function oddsFrom(rules: TableRules, puck: Puck, held: Bet): Odds {
  const bet: Bet = isCallable(held) ? { ...held, called: "on" } : held;
  const { endings, rolls } = solve<PendingBet>({
    start: { puck, bet },
    keyOf: (state) => `${state.puck.point} ${state.bet.number} ${state.bet.marks?.join() ?? ""}`,
    transitionsOf: (state) => ROLLS.map(({ dice, ways }) => transitionOn(rules, state, dice, ways)),
  });
  let [chance, edge] = [ZERO, ZERO];
  for (const [ending, share] of endings) {
    if (ending > 0) chance = add(chance, share);
    edge = subtract(edge, multiply(share, fraction(Math.trunc(ending), outlay(rules, bet))));
  }
  return { chance, edge, rolls, edgePerRoll: divide(edge, rolls) };
}

/**
 * A new bet's exact odds, solved from how the table settles it. A stake brings in its rounding.
 * The number on line odds is the point that they are taken on.
 */
export function oddsOf(rules: TableRules, { kind, number }: Spot, amount = EXACT_STAKE): Odds {
  if (!CATALOGUE[kind].readsPoint) return oddsFrom(rules, OPENING_PUCK, { kind, number, amount });
  return oddsFrom(rules, { ...OPENING_PUCK, point: number ?? null }, { kind, amount });
}

/** Every bet at a table with its pay and odds. Line odds are listed for each point. */
export function oddsTable(rules: TableRules): OddsRow[] {
  return spotsOf(rules)
    .flatMap((spot) => {
      const { family, readsPoint } = CATALOGUE[spot.kind];
      if (family !== "odds" || !readsPoint) return spot;
      return pointNumbers(rules).map((number) => ({ ...spot, number }));
    })
    .map((spot) => ({ ...spot, pays: paysText(rules, spot), ...oddsOf(rules, spot) }));
}
