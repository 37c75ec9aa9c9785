// Where an entrant is, and how they have done, in a few words.
import {
  type EntrantId,
  isActive,
  isBye,
  expectedRounds,
  scoresOf,
  type TournamentMatch,
  type TournamentState,
  winnerOf,
} from "../../../tournament/index.ts";
import { numeral, t } from "../../language/words.ts";

/** A Swiss rests nobody. Those with no match came late, and wait for the next round, if any. */
export function joinsNextRound(state: TournamentState): boolean {
  return state.format === "swiss" && state.rounds.length < expectedRounds(state);
}

export function whySittingOut(state: TournamentState): string {
  return t(joinsNextRound(state) ? "club-next-round" : "club-resting");
}

export function placeInRound(match: TournamentMatch): string {
  return isBye(match) ? t("club-bye") : t("moment-board", { board: match.board! });
}

export function resultFor(entrant: EntrantId, match: TournamentMatch): string {
  const { verdict, sides } = match;
  if (!verdict) return placeInRound(match);
  const winner = winnerOf(match);
  const scores = scoresOf(verdict);
  if (!scores || ("forfeit" in verdict && winner !== entrant)) return t("club-forfeit");
  const score = (sides[0] === entrant ? scores : scores.toReversed())
    .map((each) => numeral(each))
    .join("–");
  if (winner === null) return t("home-drew", { score });
  return t(winner === entrant ? "home-won" : "home-lost", { score });
}

/** What the standings say beside a name. */
export function remarkOn(state: TournamentState, id: EntrantId): string | undefined {
  return isActive(state, id) ? undefined : t("club-withdrawn");
}
