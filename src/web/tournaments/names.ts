// What a tournament and its rounds are called.
import {
  bracketSlots,
  type TournamentFormat,
  type TournamentState,
} from "../../tournament/index.ts";
import { t } from "../language/words.ts";

export const FORMAT_NAMES = {
  swiss: "club-swiss",
  "round-robin": "club-round-robin",
  knockout: "club-knockout",
} as const satisfies Record<TournamentFormat, string>;

export function tournamentTitle({
  title,
  format,
}: Pick<TournamentState, "title" | "format">): string {
  return title || t(FORMAT_NAMES[format]);
}

/** How many matches a knockout's round has room for: 1 in its final. */
export function slotsIn(state: TournamentState, round: number): number | undefined {
  return state.format === "knockout" ? bracketSlots(state) / 2 ** (round - 1) : undefined;
}

/** `round` counts from 1. In a knockout it may be one that is still to come. */
export function roundName(state: TournamentState, round: number): string {
  const slots = slotsIn(state, round);
  if (state.rounds[round - 1]?.isFinal || slots === 1) return t("club-final");
  return slots === 2 ? t("club-semi-finals") : t("club-round", { round });
}

export function tournamentAddress(tableId: string, ...rest: (string | number)[]): string {
  return ["/tournaments/t", tableId, ...rest].join("/");
}
