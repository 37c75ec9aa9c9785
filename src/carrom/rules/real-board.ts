// A match on a real board, kept from what the players see as each board ends.
import { pointsForBoard } from "./board-points.ts";
import { newMatch, readyForBoard, scoreBoard } from "./match.ts";
import type { Rules } from "./rule-sets.ts";
import { forSide, type Match, otherSide, perSide, type Side } from "./state.ts";

/** These four facts settle every ending in the Laws. They are stored, so only add optional ones. */
export interface RealBoard {
  readonly winner: Side;
  /** The loser's coins that are left. */
  readonly coins: number;
  /** Who covered the queen. If nobody did, she goes to the winner [103, 105-109, 111]. */
  readonly queen: Side | null;
  /** The loser's striker dropped in the last stroke. */
  readonly striker?: boolean;
}

export interface RealMatch {
  readonly match: Match;
  /** Who breaks the next board, and so plays white. */
  readonly breaker: Side;
}

/** Freestyle's points are not counted from the coins that are left. */
export function suitsRealBoard(rules: Rules): boolean {
  return rules.scoring === "own-colour";
}

/** What this board would be worth to its winner, as the match's next. */
export function realBoardPoints(rules: Rules, match: Match, board: RealBoard): number {
  const { winner, coins, queen, striker } = board;
  const score = forSide(readyForBoard(match).game.scores, winner);
  return pointsForBoard(rules, score, { coins, queen: queen !== otherSide(winner), striker });
}

/** The match after these boards. Any that follow its end are not counted. */
export function realMatch(rules: Rules, opener: Side, boards: readonly RealBoard[]): RealMatch {
  const setup = { rules, players: 2 } as const;
  let match = newMatch([0, 0]);
  let breaker = opener;
  for (const board of boards) {
    if (match.result) break;
    const { winner, queen } = board;
    const worth = realBoardPoints(rules, match, board);
    const points = perSide(setup, (side) => (side === winner ? worth : 0));
    const next = scoreBoard(setup, readyForBoard(match), { breaker, winner, points, queen });
    match = next.match;
    breaker = next.breaker === 0 ? 0 : 1;
  }
  return { match, breaker };
}
