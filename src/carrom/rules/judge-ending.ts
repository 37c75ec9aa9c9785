import {
  isFoul,
  NO_COINS,
  otherColour,
  totalOf,
  type Count,
  type Drop,
  type QueenStanding,
  type Reason,
  type Ruling,
  type Standing,
} from "./stroke.ts";

const QUEEN_POINTS = 3;
/** A side with more points than this no longer scores the queen [54]. */
const LAST_SCORE_FOR_QUEEN = 21;
const MOST_FOR_A_BOARD = 12; // [55]

function queenPoints({ queen }: Standing, winnersScore: number): number | null {
  if (queen === "absent") return null;
  return winnersScore <= LAST_SCORE_FOR_QUEEN ? QUEEN_POINTS : 0;
}

/** What a board is worth when it is not won on coins: the queen's points, or 1 without them. */
function flatPoints(standing: Standing, winnersScore: number): number {
  return queenPoints(standing, winnersScore) || 1;
}

function ended(
  reason: Reason,
  winner: "us" | "them",
  points: number,
  queen: QueenStanding,
  count?: Count,
): Ruling {
  return {
    reason,
    turnGoesOn: false,
    returned: NO_COINS,
    queenReturns: false,
    queen,
    owed: 0, // Dues lapse with the board [55].
    theyOwe: 0,
    ending: { winner, points: Math.min(points, MOST_FOR_A_BOARD), count },
  };
}

/**
 * The ruling on a stroke that ends the board, or null if play goes on. `queenAfter` is where the
 * stroke would leave the queen if it did go on.
 */
export function judgeEnding(
  standing: Standing,
  drop: Drop,
  queenAfter: QueenStanding,
): Ruling | null {
  const { rules, colour, onBoard, queen, score, theirScore } = standing;
  const theirColour = otherColour(colour);
  // A foul's own coins return first, so it can lose a board but never win one.
  const pocketed = isFoul(rules, drop) ? 0 : drop[colour];
  const own = onBoard[colour] - pocketed;
  const theirs = onBoard[theirColour] - drop[theirColour];
  const ourLast = pocketed > 0 && own === 0;
  const theirLast = drop[theirColour] > 0 && theirs === 0;
  if (!ourLast && !theirLast) return null;

  const queenLeft = queen === "on-board" && !drop.queen;
  const lost = (reason: Reason, points: number, count?: Count): Ruling =>
    ended(
      reason,
      "them",
      points + (drop.striker ? 1 : 0),
      drop.queen ? "awaiting-cover" : queen,
      count,
    );

  if (!ourLast) {
    const count = {
      coins: own,
      queen: queen === "ours" ? null : queenPoints(standing, theirScore),
    };
    return lost("their-last-coin", totalOf(count), count); // [52, 53, 103, 106, 111]
  }
  if (queenLeft) return lost("last-coin-before-queen", flatPoints(standing, theirScore)); // [105, 107, 108]
  if (theirLast && drop.striker) {
    return lost("both-last-coins", queen === "ours" ? 1 : flatPoints(standing, theirScore)); // [109, 110, 112]
  }
  if (theirLast) {
    const points = queen === "theirs" ? 1 : flatPoints(standing, score); // [102, 104]
    return ended("both-last-coins", "us", points, drop.queen ? "ours" : queenAfter);
  }
  if (drop.striker || queenAfter === "on-board") return null; // Coins return [73, 95b, 98, 101].
  const count = {
    coins: theirs,
    queen: queenAfter === "ours" ? queenPoints(standing, score) : null,
  };
  return ended("last-coin", "us", totalOf(count), queenAfter, count); // [52-54]
}
