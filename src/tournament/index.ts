import { type Game, seededRandom, type Random } from "../core/index.ts";
import { apply, start } from "./apply.ts";
import { attempt } from "./attempt.ts";
import type { TournamentEvent, TournamentMove, TournamentOutcome } from "./moves.ts";
import type { TournamentSetup, TournamentState } from "./state.ts";

/** Every move is the organiser's, from seat 0. The draw comes from the setup's seed alone. */
export const tournament: Game<
  TournamentSetup,
  TournamentState,
  TournamentMove,
  TournamentOutcome,
  TournamentEvent
> = { start, attempt: (state, _seat, move) => attempt(state, move), apply };

/** For a caller that must pass dice. The engine draws nothing from them. */
export const NO_DICE: Random = seededRandom(0);

export * from "./describe.ts";
export * from "./imported.ts";
export * from "./limits.ts";
export { type LeftOutLine, withLine, withStruckOut } from "./list-lines.ts";
export * from "./moves.ts";
export { expectedRounds, phaseOf, type TournamentPhase } from "./progress.ts";
export * from "./queries.ts";
export * from "./ranking.ts";
export * from "./read-entrants.ts";
export {
  checkTournamentSetup,
  DEFAULT_ROUND_CLOCK,
  defaultRounds,
  tournamentSetupFor,
} from "./setup.ts";
export * from "./standings.ts";
export * from "./state.ts";
export { undoSize } from "./undo-steps.ts";
