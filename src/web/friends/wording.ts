import { capitalised } from "../../core/index.ts";
import type { Reaction, SeatView, TableSummary } from "../../host/index.ts";

export const REACTION_WORDS: Record<Reaction, string> = {
  hello: "Hello!",
  nice: "Nice one!",
  unlucky: "Unlucky!",
  wow: "Wow!",
  thanks: "Thanks!",
  "good-game": "Good game!",
};

export function sitterName({ kind, name, level }: SeatView): string {
  if (kind === "open") return "Open seat";
  return level ? `Computer (${capitalised(level)})` : (name ?? "A player");
}

/** In doubles, whose partner a seat is. */
export function partnership({ game, seats }: TableSummary, seat: number): string {
  const partner = game === "carrom" && seats.length === 4 ? seats[(seat + 2) % 4] : undefined;
  return partner && partner.kind !== "open" ? `with ${sitterName(partner)}` : "";
}
