// Rules on one stroke. Numbers in brackets are the Laws of Carrom.
import {
  COINS_OF_A_COLOUR,
  type BoardPoints,
  type Drop,
  isFoul,
  NO_COINS,
  otherColour,
  plainRuling,
  type QueenStanding,
  type Reason,
  type Ruling,
  type Standing,
  type CoinCounts,
  totalOf,
} from "./stroke.ts";
import type { Rules } from "./rule-sets.ts";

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
  count?: BoardPoints,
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
function judgeEnding(standing: Standing, drop: Drop, queenAfter: QueenStanding): Ruling | null {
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
  const lost = (reason: Reason, points: number, count?: BoardPoints): Ruling =>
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

interface OwnColourCall {
  readonly reason: Reason;
  readonly turnGoesOn: boolean;
  readonly queen: QueenStanding;
  /** Own coins that this stroke makes due. */
  readonly due: number;
}

const call = (
  reason: Reason,
  turnGoesOn: boolean,
  queen: QueenStanding,
  due = 0,
): OwnColourCall => ({
  reason,
  turnGoesOn,
  queen,
  due,
});

/** A back shot is treated as the Laws treat an improper stroke [64, 77]. */
function callFoul({ queen, breakTries }: Standing, drop: Drop, own: number): OwnColourCall {
  const strikerCosts = drop.striker && (drop.touched || breakTries === null);
  const queenAfter = queen === "awaiting-cover" ? "on-board" : queen;
  return call("back-shot", false, queenAfter, own + (strikerCosts ? 2 : 1));
}

function callStriker({ queen, onBoard, colour }: Standing, drop: Drop, own: number): OwnColourCall {
  if (own > 0) return call("striker", true, queen, own + 1); // [73, 75, 98a, 101a]
  if (drop.queen) return call("striker", onBoard[colour] < COINS_OF_A_COLOUR, queen, 1); // [95d, 99a]
  return call("striker", false, queen === "awaiting-cover" ? "on-board" : queen, 1); // [72, 74, 100a]
}

function callQueen({ hasRight, owed, onBoard, colour }: Standing, own: number): OwnColourCall {
  if (!hasRight && own === 0) return call("queen-without-right", false, "on-board"); // [95a]
  if (owed > 0) return call("queen-while-owing", false, "on-board"); // [95b]
  const coinsToCover = onBoard[colour] === COINS_OF_A_COLOUR ? 2 : 1; // [97]
  return own >= coinsToCover
    ? call("queen-covered", true, "ours")
    : call("queen-pocketed", true, "awaiting-cover");
}

function callStroke(standing: Standing, drop: Drop): OwnColourCall {
  const { rules, queen, colour } = standing;
  const own = drop[colour];
  if (isFoul(rules, drop)) return callFoul(standing, drop, own);
  if (drop.striker) return callStriker(standing, drop, own);
  if (drop.queen) return callQueen(standing, own);
  if (queen === "awaiting-cover") {
    return own > 0 ? call("queen-covered", true, "ours") : call("cover-missed", false, "on-board"); // [15, 96]
  }
  return own > 0 ? call("pocketed", true, queen) : call("missed", false, queen); // [48]
}

/** The judge for rules in which each side pockets its own colour. */
function judgeOwnColour(standing: Standing, drop: Drop): Ruling {
  const { reason, turnGoesOn, queen, due } = callStroke(standing, drop);
  const ending = judgeEnding(standing, drop, queen);
  if (ending) return ending;

  // Each side pays what it can from its coins that are off the board; the rest stays owed [78].
  const { colour, onBoard, owed, theyOwe } = standing;
  const theirColour = otherColour(colour);
  const wePay = Math.min(owed + due, COINS_OF_A_COLOUR - onBoard[colour] + drop[colour]);
  const theyPay = Math.min(theyOwe, COINS_OF_A_COLOUR - onBoard[theirColour] + drop[theirColour]);
  return {
    reason,
    turnGoesOn,
    returned:
      colour === "white" ? { white: wePay, black: theyPay } : { white: theyPay, black: wePay },
    queenReturns: queen === "on-board" && (drop.queen || standing.queen === "awaiting-cover"),
    queen,
    owed: owed + due - wePay,
    theyOwe: theyOwe - theyPay,
    ending: null,
  };
}

export const PIECE_VALUES = { black: 10, white: 20, queen: 50 } as const;

export function valueOf(coins: CoinCounts, withQueen: boolean): number {
  const { white, black, queen } = PIECE_VALUES;
  return coins.white * white + coins.black * black + (withQueen ? queen : 0);
}

export function halfThePoints(rules: Rules): number {
  return valueOf({ white: COINS_OF_A_COLOUR, black: COINS_OF_A_COLOUR }, rules.queen) / 2;
}

/** The stroke's pieces return with the side's cheapest coin; a side with none owes nothing. */
function penalise(standing: Standing, drop: Drop): Ruling {
  const { tray, queen, rules } = standing;
  const black = tray.black > 0 ? 1 : 0;
  const white = tray.black === 0 && tray.white > 0 ? 1 : 0;
  const queenReturns = drop.queen || queen === "awaiting-cover";
  return {
    ...plainRuling(standing, isFoul(rules, drop) ? "back-shot" : "striker", false),
    returned: { white: drop.white + white, black: drop.black + black },
    queenReturns,
    queen: queenReturns ? "on-board" : queen,
  };
}

function judgeCleanStroke(standing: Standing, drop: Drop, coinsLeft: number): Ruling {
  const pocketedCoin = drop.white + drop.black > 0;
  const rule = (reason: Ruling["reason"], turnGoesOn: boolean, queen: QueenStanding): Ruling => ({
    ...plainRuling(standing, reason, turnGoesOn),
    queen,
    queenReturns: reason === "cover-missed",
  });
  if (!drop.queen && standing.queen !== "awaiting-cover") {
    return plainRuling(standing, pocketedCoin ? "pocketed" : "missed", pocketedCoin);
  }
  if (pocketedCoin || coinsLeft === 0) return rule("queen-covered", true, "ours");
  if (drop.queen) return rule("queen-pocketed", true, "awaiting-cover");
  return rule("cover-missed", false, "on-board");
}

/** The judge for Freestyle, where any coin counts and the first side past half the points wins. */
function judgeAnyColour(standing: Standing, drop: Drop): Ruling {
  const { rules, onBoard, tray } = standing;
  if (drop.striker || isFoul(rules, drop)) return penalise(standing, drop);

  const coinsLeft = onBoard.white + onBoard.black - drop.white - drop.black;
  const ruling = judgeCleanStroke(standing, drop, coinsLeft);
  const points = valueOf(tray, ruling.queen === "ours") + valueOf(drop, false);
  if (points > halfThePoints(rules)) {
    return { ...ruling, reason: "past-half", turnGoesOn: false, ending: { winner: "us", points } };
  }
  if (coinsLeft > 0 || ruling.queen === "on-board") return ruling;
  return { ...ruling, reason: "level", turnGoesOn: false, ending: { winner: null, points } };
}

/** Rules on one stroke. It is cheap enough for the computer to call on every stroke it imagines. */
export function judge(standing: Standing, drop: Drop): Ruling {
  const { rules, breakTries } = standing;
  if (breakTries !== null && !drop.touched && !isFoul(rules, drop)) {
    const triesAgain = breakTries > 1 && !drop.striker; // [45]
    return plainRuling(standing, triesAgain ? "break-missed" : "break-lost", triesAgain);
  }
  return rules.scoring === "any-colour"
    ? judgeAnyColour(standing, drop)
    : judgeOwnColour(standing, drop);
}
