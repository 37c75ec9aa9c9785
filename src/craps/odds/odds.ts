import { type Bet, isCallable } from "../betting/bet.ts";
import { outlay } from "../betting/payout.ts";
import { isDecision, settleBet } from "../betting/settle.ts";
import { CATALOGUE, type Spot, spotsOf } from "../catalogue/catalogue.ts";
import { type Dice, ROLLS, totalOf } from "../dice.ts";
import { movePuck, OPENING_PUCK, type Puck } from "../puck.ts";
import { pointNumbers, type TableRules } from "../table-rules.ts";
import { type Branch, solve } from "./chain.ts";
import { add, divide, type Fraction, fraction, multiply, subtract, ZERO } from "./fraction.ts";
import { paysText } from "./pays.ts";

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

interface Waiting {
  readonly puck: Puck;
  readonly bet: Bet;
}

/** Where a roll takes a bet. The puck stands still for bets that never look at it. */
function follow(
  rules: TableRules,
  { puck, bet }: Waiting,
  dice: Dice,
  ways: number,
): Branch<Waiting> {
  const { kept = bet, result } = settleBet({ rules, puck }, bet, dice);
  if (result && isDecision(result)) return { ways, ending: result.net };
  const moved = CATALOGUE[bet.kind].readsPoint ? movePuck(rules, puck, totalOf(dice)) : puck;
  return { ways, next: { puck: moved, bet: kept } };
}

/** A new, working bet. The number on line odds is the point that they are taken on. */
function newBet({ kind, number }: Spot, amount: number): Waiting {
  const bet: Bet = { kind, amount, ...(isCallable({ kind }) && { called: "on" }) };
  if (!CATALOGUE[kind].readsPoint) return { puck: OPENING_PUCK, bet: { ...bet, number } };
  return { puck: { ...OPENING_PUCK, point: number ?? null }, bet };
}

/** A bet's exact odds, solved from how the table settles it. A stake brings in its rounding. */
export function oddsOf(rules: TableRules, spot: Spot, stake = EXACT_STAKE): Odds {
  const start = newBet(spot, stake);
  const { endings, rolls } = solve({
    start,
    keyOf: ({ puck, bet }) => `${puck.point} ${bet.number} ${bet.marks?.join() ?? ""}`,
    branchesOf: (state) => ROLLS.map(({ dice, ways }) => follow(rules, state, dice, ways)),
  });
  let [chance, edge] = [ZERO, ZERO];
  for (const [net, share] of endings) {
    if (net > 0) chance = add(chance, share);
    edge = subtract(edge, multiply(share, fraction(net, outlay(rules, start.bet))));
  }
  return { chance, edge, rolls, edgePerRoll: divide(edge, rolls) };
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
