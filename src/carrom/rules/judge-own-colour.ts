import { judgeEnding } from "./judge-ending.ts";
import {
  COINS_OF_A_COLOUR,
  isFoul,
  otherColour,
  type Drop,
  type QueenStanding,
  type Reason,
  type Ruling,
  type Standing,
} from "./stroke.ts";

interface Call {
  readonly reason: Reason;
  readonly turnGoesOn: boolean;
  readonly queen: QueenStanding;
  /** Own coins that this stroke makes due. */
  readonly due: number;
}

const call = (reason: Reason, turnGoesOn: boolean, queen: QueenStanding, due = 0): Call => ({
  reason,
  turnGoesOn,
  queen,
  due,
});

/** A back shot is treated as the Laws treat an improper stroke [64, 77]. */
function callFoul({ queen, breakTries }: Standing, drop: Drop, own: number): Call {
  const strikerCosts = drop.striker && (drop.touched || breakTries === null);
  const queenAfter = queen === "awaiting-cover" ? "on-board" : queen;
  return call("back-shot", false, queenAfter, own + (strikerCosts ? 2 : 1));
}

function callStriker({ queen, onBoard, colour }: Standing, drop: Drop, own: number): Call {
  if (own > 0) return call("striker", true, queen, own + 1); // [73, 75, 98a, 101a]
  if (drop.queen) return call("striker", onBoard[colour] < COINS_OF_A_COLOUR, queen, 1); // [95d, 99a]
  return call("striker", false, queen === "awaiting-cover" ? "on-board" : queen, 1); // [72, 74, 100a]
}

function callQueen({ hasRight, owed, onBoard, colour }: Standing, own: number): Call {
  if (!hasRight && own === 0) return call("queen-without-right", false, "on-board"); // [95a]
  if (owed > 0) return call("queen-while-owing", false, "on-board"); // [95b]
  const coinsToCover = onBoard[colour] === COINS_OF_A_COLOUR ? 2 : 1; // [97]
  return own >= coinsToCover
    ? call("queen-covered", true, "ours")
    : call("queen-pocketed", true, "awaiting-cover");
}

function callStroke(standing: Standing, drop: Drop): Call {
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
export function judgeOwnColour(standing: Standing, drop: Drop): Ruling {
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
