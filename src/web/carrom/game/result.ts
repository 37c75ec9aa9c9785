// What the result card says, between boards and at the end.
import {
  type CarromState,
  type MatchResult,
  type PerSide,
  seatsOf,
  type Side,
  SLAM_NAMES,
} from "../../../carrom/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { say, t } from "../../language/words.ts";
import { earlyEndWords, namesAtEntry, scoreLine, teamName, yourSeat } from "./wording.ts";

export interface ShownResult {
  readonly winner: Side | null;
  readonly title: string;
  readonly detail: string;
  /** Nobody conceded or quit. */
  readonly isPlayedOut: boolean;
  /** The name of the slam that won the board, if one did. */
  readonly slam?: string;
}

const TITLES = { match: "ending-match", game: "ending-game", board: "ending-board" } as const;

function winTitle(view: TableView<"carrom">, winner: Side, prize: keyof typeof TITLES): string {
  const seats = seatsOf(view.setup, winner);
  if (seats.some((seat) => seat === yourSeat(view))) return t("ending-you-win", { prize });
  const names = teamName(view, winner, namesAtEntry(view, view.lastEntry));
  return t(TITLES[prize], { names, count: seats.length });
}

function highestFirst(scores: PerSide<number>): string {
  return scoreLine(scores.toSorted((a, b) => b - a));
}

function slamOf({ match }: CarromState, winner: Side | null): string | undefined {
  const last = match.game.boards.at(-1);
  return last?.slam && last.winner === winner ? say(say(SLAM_NAMES[last.slam])) : undefined;
}

function matchResult(
  view: TableView<"carrom">,
  state: CarromState,
  { winner, scores, abandoned }: MatchResult,
): ShownResult {
  const slam = slamOf(state, winner);
  const earlyEnd = earlyEndWords(view, state);
  const shown = { winner, isPlayedOut: earlyEnd === undefined };
  if (abandoned) return { ...shown, title: t("ending-none"), detail: earlyEnd ?? "" };
  if (winner === null) return { ...shown, title: t("ending-draw"), detail: scoreLine(scores) };
  const unit = state.setup.rules.games > 1 ? "ending-games" : "ending-points";
  const detail = earlyEnd ?? t(unit, { score: highestFirst(scores) });
  return {
    ...shown,
    title: winTitle(view, winner, "match"),
    detail,
    slam: earlyEnd ? undefined : slam,
  };
}

/** Nothing while a board is in play. */
export function shownResult(
  view: TableView<"carrom">,
  state: CarromState,
): ShownResult | undefined {
  const { game, result } = state.match;
  if (result) return matchResult(view, state, result);
  const winner = game.winner ?? game.boards.at(-1)?.winner ?? null;
  if (state.phase !== "rack" || winner === null) return undefined;
  return {
    winner,
    title: winTitle(view, winner, game.winner === null ? "board" : "game"),
    detail: t("ending-points", { score: highestFirst(game.scores) }),
    isPlayedOut: true,
    slam: slamOf(state, winner),
  };
}
