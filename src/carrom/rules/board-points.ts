// What a board is worth, on screen or on a real board. Numbers in brackets are the Laws of Carrom.
import { fullCoins, type Rules } from "./rule-sets.ts";

const QUEEN_POINTS = 3;
/** A side with this many points no longer scores the queen [54]. */
export const QUEEN_COUNTS_BELOW = 22;

/** What the queen adds for a board's winner, who had this score before it. */
export function queenWorth(rules: Rules, winnersScore: number): number {
  const { queenPoints = QUEEN_POINTS, queenCountsBelow = QUEEN_COUNTS_BELOW } = rules;
  return winnersScore < queenCountsBelow ? queenPoints : 0;
}

/** All of one side's coins and the queen: 12 in the Laws [55]. */
function mostForBoard(rules: Rules): number {
  return fullCoins(rules) + (rules.queenPoints ?? QUEEN_POINTS);
}

/** What counts for the winner as a board ends. */
export interface Winnings {
  /** The loser's coins that are left. */
  readonly coins: number;
  /** Whether the queen goes to the winner. */
  readonly queen: boolean;
  /** Whether the loser's striker dropped in the last stroke. */
  readonly striker?: boolean;
}

/** The coins and the queen, or 1 if they come to nothing, and 1 more for a striker [52-55, 102-112]. */
export function pointsForBoard(rules: Rules, winnersScore: number, won: Winnings): number {
  const forQueen = won.queen && rules.queen ? queenWorth(rules, winnersScore) : 0;
  return Math.min((won.coins + forQueen || 1) + (won.striker ? 1 : 0), mostForBoard(rules));
}
