import type { Strike } from "../board.ts";
import { edgeOf, isBackShot, type CarromState } from "../rules/index.ts";

/** Why the stroke that is being lined up would be a foul, if it would. */
export function foulWarning({ setup, board }: CarromState, strike: Strike): string | undefined {
  const isFoul = !setup.rules.backShotsAllowed && isBackShot(edgeOf(setup, board.seat), strike);
  return isFoul ? "A back shot is a foul: it costs a coin and the turn." : undefined;
}
