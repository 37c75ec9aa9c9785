import type { OrganiserMove } from "../../tournament/index.ts";

/** The host knows these before it has loaded the referee, which checks the rest of each move. */
export const ORGANISER_MOVES = [
  "pair-round",
  "pair-final",
  "unpair-round",
  "score",
  "forfeit",
  "clear-score",
  "swap",
  "set-board",
  "enter",
  "come-back",
  "withdraw",
  "remove",
  "rename",
  "retitle",
  "set-rounds",
  "end",
  "undo-step",
] as const satisfies readonly OrganiserMove["type"][];
