// Rules on one stroke where any coin counts for its value.
import { fullCoins, type Rules } from "./rule-sets.ts";
import {
  type BoardEnding,
  type CoinCounts,
  type Drop,
  foulIn,
  isFoul,
  plainRuling,
  type QueenStanding,
  type Ruling,
  type Standing,
} from "./stroke.ts";

export const PIECE_VALUES = { black: 10, white: 20, queen: 50 } as const;

export function valueOf(coins: CoinCounts, withQueen: boolean): number {
  const { white, black, queen } = PIECE_VALUES;
  return coins.white * white + coins.black * black + (withQueen ? queen : 0);
}

export function halfThePoints(rules: Rules): number {
  return valueOf({ white: fullCoins(rules), black: fullCoins(rules) }, rules.queen) / 2;
}

/** The stroke's pieces return with the side's cheapest coin; a side with none owes nothing. */
function penalise(standing: Standing, drop: Drop): Ruling {
  const { tray, queen, rules } = standing;
  const black = tray.black > 0 ? 1 : 0;
  const white = tray.black === 0 && tray.white > 0 ? 1 : 0;
  const queenReturns = drop.queen || queen === "awaiting-cover";
  return {
    ...plainRuling(standing, foulIn(rules, drop) ?? "striker", false),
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
    queenReturns: queen === "on-board",
  });
  if (!drop.queen && standing.queen !== "awaiting-cover") {
    return plainRuling(standing, pocketedCoin ? "pocketed" : "missed", pocketedCoin);
  }
  if ((pocketedCoin && !drop.wrongPocket) || coinsLeft === 0)
    return rule("queen-covered", true, "ours");
  if (drop.queen) return rule("queen-pocketed", true, "awaiting-cover");
  return rule(pocketedCoin ? "wrong-pocket" : "cover-missed", pocketedCoin, "on-board");
}

/** The first side that can't be caught wins. Of two sides, that is the first past half the points. */
export function judgeAnyColour(standing: Standing, drop: Drop): Ruling {
  const { rules, onBoard, tray, rivalPoints } = standing;
  if (drop.striker || isFoul(rules, drop)) return penalise(standing, drop);

  const coinsLeft = onBoard.white + onBoard.black - drop.white - drop.black;
  const ruling = judgeCleanStroke(standing, drop, coinsLeft);
  const points = valueOf(tray, ruling.queen === "ours") + valueOf(drop, false);
  const isQueenFree = ruling.queen === "on-board" || ruling.queen === "awaiting-cover";
  const toPlayFor = valueOf(onBoard, isQueenFree) - valueOf(drop, false);
  const rival = rivalPoints ?? 2 * halfThePoints(rules) - points - toPlayFor;
  const end = (reason: Ruling["reason"], winner: BoardEnding["winner"], worth: number): Ruling => ({
    ...ruling,
    reason,
    turnGoesOn: false,
    ending: { winner, points: worth },
  });
  if (points > rival + toPlayFor) {
    return end(rivalPoints === undefined ? "past-half" : "out-of-reach", "us", points);
  }
  if (rivalPoints !== undefined) {
    // What we pocket can put one rival beyond the reach of us and of the other.
    const third = 2 * halfThePoints(rules) - points - toPlayFor - rival;
    if (rival > Math.max(points, third) + toPlayFor) return end("out-of-reach", "them", rival);
  }
  return toPlayFor > 0 ? ruling : end("level", null, Math.max(points, rival));
}
