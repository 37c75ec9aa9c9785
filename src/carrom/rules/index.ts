import type { Game } from "../../core/index.ts";
import { apply, start } from "./apply.ts";
import { attempt } from "./attempt.ts";
import type { CarromEvent, CarromMove, CarromOutcome } from "./moves.ts";
import type { CarromSetup, CarromState } from "./state.ts";
import type { StoredSetup } from "./stored.ts";

export const carrom: Game<CarromSetup, CarromState, CarromMove, CarromOutcome, CarromEvent> = {
  // Fails to compile if a setup gains a required field, which released ones would lack.
  start: start satisfies (setup: StoredSetup) => CarromState,
  attempt,
  apply,
};

export { dropOf, isBackShot, piecesLeft, standingOf } from "./apply-stroke.ts";
export { halfThePoints, judge, PIECE_VALUES } from "./judge.ts";
export { auditEntry, refusalOf } from "./legality.ts";
export { gamesWon } from "./match.ts";
export type * from "./moves.ts";
export { checkPosition, colourOf, holderOf, pointsHeld, positionOf, tallyOf } from "./position.ts";
export * from "./queries.ts";
export { isDuePlace, nearestDuePlace } from "./returning.ts";
export * from "./rule-sets.ts";
export * from "./state.ts";
export type { Position, StoredState } from "./stored.ts";
export * from "./stroke.ts";
export { storedState, undoMove } from "./undo.ts";
