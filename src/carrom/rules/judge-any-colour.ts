import type { Rules } from "./rule-sets.ts";
import {
  COINS_OF_A_COLOUR,
  isFoul,
  plainRuling,
  type Tally,
  type Drop,
  type QueenStanding,
  type Ruling,
  type Standing,
} from "./stroke.ts";

export const PIECE_VALUES = { black: 10, white: 20, queen: 50 } as const;

export function valueOf(coins: Tally, withQueen: boolean): number {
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
export function judgeAnyColour(standing: Standing, drop: Drop): Ruling {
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
