// Where an entrant is, and how they have done, in a few words.
import {
  type EntrantId,
  isBye,
  scoresOf,
  type TournamentMatch,
  winnerOf,
} from "../../../tournament/index.ts";
import { numeral, t } from "../../language/words.ts";

/** With no match, they are sitting the round out. */
export function placeInRound(match: TournamentMatch | undefined): string {
  if (!match) return t("club-resting");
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
