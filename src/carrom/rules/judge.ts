// Rules on one stroke. Numbers in brackets are the Laws of Carrom.
import type { Colour } from "../board.ts";
import { pointsForBoard, queenWorth, type Winnings } from "./board-points.ts";
import {
  foulIn,
  type Foul,
  isEmpty,
  startedWith,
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
} from "./stroke.ts";
import { judgeAnyColour } from "./judge-freestyle.ts";

function ended(
  standing: Standing,
  reason: Reason,
  winner: "us" | "them",
  won: Winnings,
  queen: QueenStanding,
): Ruling {
  const { rules } = standing;
  const score = winner === "us" ? standing.score : standing.theirScore;
  const count: BoardPoints | undefined =
    won.coins > 0
      ? { coins: won.coins, queen: won.queen && rules.queen ? queenWorth(rules, score) : null }
      : undefined;
  return {
    reason,
    turnGoesOn: false,
    returned: NO_COINS,
    queenReturns: false,
    queen,
    owed: 0, // Dues lapse with the board [55].
    theyOwe: 0,
    ending: { winner, points: pointsForBoard(rules, score, won), count },
  };
}

/**
 * Whether our last coin went in too soon and only comes back: it failed to cover the queen because
 * of its pocket or, in forgiving rules, she is still on the board.
 */
function isLastCoinEarly({ rules, colour, onBoard, queen }: Standing, drop: Drop): boolean {
  if (drop[colour] === 0 || drop[colour] < onBoard[colour]) return false;
  if (drop.striker || isFoul(rules, drop)) return false;
  return !!drop.wrongPocket || (!!rules.forgiving && queen === "on-board" && !drop.queen);
}

/**
 * The ruling on a stroke that ends the board, or null if play goes on. `queenAfter` is where the
 * stroke would leave the queen if it did go on.
 */
function judgeEnding(standing: Standing, drop: Drop, queenAfter: QueenStanding): Ruling | null {
  const { rules, colour, onBoard, queen } = standing;
  const theirColour = otherColour(colour);
  // A foul's own coins return first, so it can lose a board but never win one.
  const counted = isFoul(rules, drop) ? 0 : drop[colour];
  const pocketed = counted - (isLastCoinEarly(standing, drop) ? 1 : 0);
  const own = onBoard[colour] - pocketed;
  const theirs = onBoard[theirColour] - drop[theirColour];
  const ourLast = pocketed > 0 && own === 0;
  const theirLast = drop[theirColour] > 0 && theirs === 0;
  if (!ourLast && !theirLast) return null;

  if (rules.forgiving && (!ourLast || drop.striker)) return null;

  const queenLeft = queen === "on-board" && !drop.queen;
  const lost = (reason: Reason): Ruling => {
    const won = { coins: own, queen: queen !== "ours", striker: drop.striker };
    return ended(standing, reason, "them", won, drop.queen ? "awaiting-cover" : queen);
  };

  if (!ourLast) return lost("their-last-coin"); // [52, 53, 103, 106, 111]
  if (queenLeft) return lost("last-coin-before-queen"); // [105, 107, 108]
  if (theirLast && drop.striker) return lost("both-last-coins"); // [109, 110, 112]
  if (theirLast) {
    const won = { coins: 0, queen: queen !== "theirs" }; // [102, 104]
    return ended(standing, "both-last-coins", "us", won, drop.queen ? "ours" : queenAfter);
  }
  if (drop.striker || queenAfter === "on-board") return null; // Coins return [73, 95b, 98, 101].
  const won = { coins: theirs, queen: queenAfter === "ours" };
  return ended(standing, "last-coin", "us", won, queenAfter); // [52-54]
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

/** Where the queen is after a turn that ends with no cover. In forgiving rules she waits on. */
function uncovered({ rules, queen }: Standing): QueenStanding {
  return queen === "awaiting-cover" && !rules.forgiving ? "on-board" : queen;
}

/** A foul is treated as the Laws treat an improper stroke [64, 77]. */
function callFoul(standing: Standing, drop: Drop, own: number, foul: Foul): OwnColourCall {
  const strikerCosts = drop.striker && (drop.touched || standing.breakTries === null);
  return call(foul, false, uncovered(standing), own + (strikerCosts ? 2 : 1));
}

/** Whether all of our coins are on the board. */
function hasNoneDown(standing: Standing): boolean {
  return standing.onBoard[standing.colour] === startedWith(standing, standing.colour);
}

function callStriker(standing: Standing, drop: Drop, own: number): OwnColourCall {
  const { queen } = standing;
  if (own > 0) return call("striker", true, queen, own + 1); // [73, 75, 98a, 101a]
  if (drop.queen) return call("striker", !hasNoneDown(standing), queen, 1); // [95d, 99a]
  return call("striker", false, uncovered(standing), 1); // [72, 74, 100a]
}

function callQueen(standing: Standing, drop: Drop, own: number): OwnColourCall {
  const { hasRight, owed } = standing;
  if (!hasRight && own === 0) return call("queen-without-right", false, "on-board"); // [95a]
  if (owed > 0) return call("queen-while-owing", false, "on-board"); // [95b]
  const coinsToCover = hasNoneDown(standing) ? 2 : 1; // [97]
  return own >= coinsToCover && !drop.wrongPocket
    ? call("queen-covered", true, "ours")
    : call("queen-pocketed", true, "awaiting-cover");
}

function callStroke(standing: Standing, drop: Drop): OwnColourCall {
  const { rules, queen, colour } = standing;
  const own = drop[colour];
  const foul = foulIn(rules, drop);
  if (foul) return callFoul(standing, drop, own, foul);
  if (drop.striker) return callStriker(standing, drop, own);
  if (isLastCoinEarly(standing, drop)) return call("last-coin-returns", false, "on-board", 1);
  if (drop.queen) return callQueen(standing, drop, own);
  if (queen === "awaiting-cover") {
    if (drop.wrongPocket) return call("wrong-pocket", true, "on-board");
    if (own > 0) return call("queen-covered", true, "ours"); // [15]
    if (!rules.forgiving) return call("cover-missed", false, "on-board"); // [96]
  }
  return own > 0 ? call("pocketed", true, queen) : call("missed", false, queen); // [48]
}

/** The judge for rules in which each side pockets its own colour. */
function judgeOwnColour(standing: Standing, drop: Drop): Ruling {
  const { reason, turnGoesOn, queen, due } = callStroke(standing, drop);
  const ending = judgeEnding(standing, drop, queen);
  if (ending) return ending;

  // Each side pays what it can from its coins that are off the board; the rest stays owed [78].
  const { rules, colour, onBoard, owed, theyOwe } = standing;
  const theirColour = otherColour(colour);
  const down = (it: Colour): number => startedWith(standing, it) - onBoard[it] + drop[it];
  const wePay = Math.min(owed + due, down(colour));
  // Only forgiving rules let play go on past their last coin, and it comes back.
  const theirDue = drop[theirColour] > 0 && drop[theirColour] === onBoard[theirColour] ? 1 : 0;
  const theyPay = Math.min(theyOwe + theirDue, down(theirColour));
  return {
    reason,
    turnGoesOn,
    returned:
      colour === "white" ? { white: wePay, black: theyPay } : { white: theyPay, black: wePay },
    queenReturns: queen === "on-board" && (drop.queen || standing.queen === "awaiting-cover"),
    queen,
    owed: rules.forgiving ? 0 : owed + due - wePay,
    theyOwe: theyOwe + theirDue - theyPay,
    ending: null,
  };
}

/** Rules on one stroke. It is cheap enough for the computer to call on every stroke it imagines. */
export function judge(standing: Standing, drop: Drop): Ruling {
  const { rules, breakTries } = standing;
  if (breakTries !== null && !drop.touched && !isFoul(rules, drop)) {
    const triesAgain = breakTries > 1 && !drop.striker; // [45]
    return plainRuling(standing, triesAgain ? "break-missed" : "break-lost", triesAgain);
  }
  if (standing.secondTry && isEmpty(drop) && !isFoul(rules, drop)) {
    return plainRuling(standing, "second-try", true);
  }
  return rules.scoring === "any-colour"
    ? judgeAnyColour(standing, drop)
    : judgeOwnColour(standing, drop);
}
