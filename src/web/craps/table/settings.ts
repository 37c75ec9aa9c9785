import { remembered } from "../../shell/remembered.ts";
import { DENOMINATIONS } from "../pieces/denominations.ts";

/** The value of the chip in the player's hand. */
export const chosenChip = remembered("craps.chip", 5, (stored) =>
  DENOMINATIONS.some(({ value }) => value === stored),
);

/** At a practice table, Roll asks what the player's own dice showed. */
export const usesRealDice = remembered("craps.real-dice", false);

export const hasHeardOfPlayMoney = remembered("craps.play-money", false);

/** The bets that can be set to repeat. */
export function isLineBet({ kind }: { readonly kind: string }): boolean {
  return kind === "pass" || kind === "dont-pass";
}
