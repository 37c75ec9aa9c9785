// What a tournament waits for, and the pairing of its next round.
import { ok, type Refused, type Result } from "../core/index.ts";
import { listOf, refuseWith } from "../words/index.ts";
import type { MoveOfType, TournamentOutcome } from "./moves.ts";
import { knockoutLine, knockoutRounds, pairKnockout } from "./pairing/knockout.ts";
import { pairRoundRobin, roundRobinRoundsLeft } from "./pairing/round-robin.ts";
import { pairSwiss } from "./pairing/swiss.ts";
import { awaitsScore, entrantName, finalOf, isActive, isRoundInPlay, meetings } from "./queries.ts";
import { finalistsOf, ranking } from "./ranking.ts";
import type { TournamentState } from "./state.ts";

export type TournamentPhase = "scores" | "next-round" | "final" | "over";

/** Of a long tie, so many are named. */
const TIED_NAMED = 4;

function activeCount({ entrants }: TournamentState): number {
  return entrants.filter(({ withdrawn }) => !withdrawn).length;
}

function scoresMissing({ rounds }: TournamentState): number {
  return rounds.reduce((sum, { matches }) => sum + matches.filter(awaitsScore).length, 0);
}

/** The rounds played and to come, without a final between the top two. */
export function expectedRounds(state: TournamentState): number {
  const paired = state.rounds.filter(({ isFinal }) => !isFinal).length;
  if (state.ended || finalOf(state)) return paired;
  if (state.format === "swiss") return state.plannedRounds;
  return state.format === "knockout" ? knockoutRounds(state) : paired + roundRobinRoundsLeft(state);
}

function hasMoreRounds(state: TournamentState): boolean {
  if (state.rounds.length === 0) return true;
  if (state.format === "knockout")
    return knockoutLine(state).filter((id) => id !== null).length > 1;
  return !finalOf(state) && expectedRounds(state) > state.rounds.length;
}

/** A score missing from an earlier round holds up only the final, or the end. */
export function phaseOf(state: TournamentState): TournamentPhase {
  if (state.ended) return "over";
  if (isRoundInPlay(state)) return "scores";
  if (hasMoreRounds(state)) return "next-round";
  if (scoresMissing(state) > 0) return "scores";
  return state.hasFinal && !finalOf(state) && activeCount(state) > 1 ? "final" : "over";
}

export function changedMeanwhile(): Refused {
  return refuseWith("stale", "tourney-changed");
}

export function tournamentOver(): Refused {
  return refuseWith("finished", "tourney-over");
}

function awaitingScores(state: TournamentState): Refused {
  return refuseWith("scores-missing", "tourney-scores-missing", { count: scoresMissing(state) });
}

export function attemptRound(
  state: TournamentState,
  { round, confirmed }: MoveOfType<"pair-round">,
): Result<TournamentOutcome> {
  if (round !== state.rounds.length + 1) return changedMeanwhile();
  const phase = phaseOf(state);
  if (phase === "scores") return awaitingScores(state);
  if (phase !== "next-round") return refuseWith("no-more-rounds", "tourney-no-more-rounds");
  if (activeCount(state) < 2) return refuseWith("too-few", "tourney-too-few-left");
  if (state.format === "knockout") return ok({ pairings: pairKnockout(state) });
  if (state.format === "round-robin") return ok({ pairings: pairRoundRobin(state) });
  const ranked = ranking(state).flatMap(({ entrant }) => (isActive(state, entrant) ? entrant : []));
  const { pairings, repeats } = pairSwiss(ranked, meetings(state));
  if (repeats === 0 || confirmed?.includes("no-legal-round")) return ok({ pairings });
  return refuseWith("no-legal-round", "tourney-no-legal-round");
}

/** A final can also be called early, or where none was planned. */
export function attemptFinal(
  state: TournamentState,
  { finalists }: MoveOfType<"pair-final">,
): Result<TournamentOutcome> {
  if (state.ended) return tournamentOver();
  if (state.format === "knockout") return refuseWith("wrong-format", "tourney-not-in-knockout");
  if (finalOf(state)) return changedMeanwhile();
  if (scoresMissing(state) > 0) return awaitingScores(state);
  if (activeCount(state) < 2) return refuseWith("too-few", "tourney-too-few-left");
  const { certain, tied } = finalistsOf(state);
  if (!finalists && tied.length > 0) {
    const named = tied.slice(0, TIED_NAMED).map((id) => entrantName(state, id));
    const names = listOf(tied.length > TIED_NAMED ? [...named, "…"] : named);
    return refuseWith("tied", "tourney-tied", { names });
  }
  const [a, b, third] = [...certain, ...tied.filter((id) => finalists?.includes(id))];
  const isAsAsked = !finalists || [a, b].every((id) => finalists.some((each) => each === id));
  if (a !== undefined && b !== undefined && third === undefined && isAsAsked) {
    return ok({ pairings: [{ sides: [a, b] }] });
  }
  return refuseWith("not-finalists", "tourney-not-finalists");
}
