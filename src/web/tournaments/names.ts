// What a tournament and its rounds are called.
import type { TournamentFormat, TournamentState } from "../../tournament/index.ts";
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

/** `round` counts from 1. In a knockout it may be one that is still to come. */
export function roundName({ format, rounds }: TournamentState, round: number): string {
  const slots = format === "knockout" && (rounds[0]?.matches.length ?? 0) / 2 ** (round - 1);
  if (rounds[round - 1]?.isFinal || slots === 1) return t("club-final");
  return slots === 2 ? t("club-semi-finals") : t("club-round", { round });
}

export function tournamentAddress(tableId: string, ...rest: (string | number)[]): string {
  return ["/tournaments/t", tableId, ...rest].join("/");
}
