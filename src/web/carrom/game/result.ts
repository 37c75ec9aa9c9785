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
import { earlyEndWords, namesAtEntry, teamName, yourSeat } from "./wording.ts";
import { say } from "../../language/words.ts";

export interface ShownResult {
  readonly winner: Side | null;
  readonly title: string;
  readonly detail: string;
  /** Nobody conceded or quit. */
  readonly isPlayedOut: boolean;
  /** The name of the slam that won the board, if one did. */
  readonly slam?: string;
}

const TITLES = {
  match: { you: "You win!", one: "% wins", many: "% win" },
  game: { you: "You win the game!", one: "% wins the game", many: "% win the game" },
  board: { you: "You win the board!", one: "% wins the board", many: "% win the board" },
} as const;

function winTitle(view: TableView<"carrom">, winner: Side, prize: keyof typeof TITLES): string {
  const seats = seatsOf(view.setup, winner);
  const { you, one, many } = TITLES[prize];
  if (seats.some((seat) => seat === yourSeat(view))) return you;
  const names = teamName(view, winner, namesAtEntry(view, view.lastEntry));
  return (seats.length > 1 ? many : one).replace("%", () => names);
}

function scoreLine(scores: PerSide<number>): string {
  return scores.toSorted((a, b) => b - a).join("–");
}

function slamOf({ match }: CarromState, winner: Side | null): string | undefined {
  const last = match.game.boards.at(-1);
  return last?.slam && last.winner === winner ? say(SLAM_NAMES[last.slam]) : undefined;
}

function matchResult(
  view: TableView<"carrom">,
  state: CarromState,
  { winner, scores, abandoned }: MatchResult,
): ShownResult {
  const slam = slamOf(state, winner);
  const earlyEnd = earlyEndWords(view, state);
  const shown = { winner, isPlayedOut: earlyEnd === undefined };
  if (abandoned) return { ...shown, title: "No result", detail: earlyEnd ?? "" };
  if (winner === null) return { ...shown, title: "A draw", detail: scores.join("–") };
  const unit = state.setup.rules.games > 1 ? "Games" : "Points";
  const detail = earlyEnd ?? `${unit}: ${scoreLine(scores)}`;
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
    detail: `Points: ${scoreLine(game.scores)}`,
    isPlayedOut: true,
    slam: slamOf(state, winner),
  };
}
