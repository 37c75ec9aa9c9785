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

export { QUEEN_COUNTS_BELOW, queenWorth } from "./board-points.ts";
export * from "./check-setup.ts";
export { judge } from "./judge.ts";
export { halfThePoints, PIECE_VALUES } from "./judge-freestyle.ts";
export { auditEntry, refusalOf } from "./legality.ts";
export { gamesWon } from "./match.ts";
export type * from "./moves.ts";
export {
  checkPosition,
  colourOf,
  flowerFor,
  holderOf,
  pointsHeld,
  positionOf,
  tallyOf,
} from "./position.ts";
export * from "./queries.ts";
export * from "./real-board.ts";
export { isDuePlace, nearestDuePlace } from "./returning.ts";
export * from "./rule-sets.ts";
export * from "./score-sheet.ts";
export {
  coversFrom,
  dropFor,
  dropOf,
  foulOf,
  isBackShot,
  piecesLeft,
  standingOf,
} from "./standing.ts";
export * from "./state.ts";
export type { Position, StoredState } from "./stored.ts";
export * from "./stroke.ts";
export { storedState, undoMove } from "./undo.ts";
export { undoneEntries, undoTargets } from "./undone.ts";
