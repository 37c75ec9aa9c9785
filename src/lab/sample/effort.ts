import type { SamplerKind } from "../answer.ts";

// How much to sample, and in what pieces. It is counted in rolls and never timed, so that a seed
// gives the same answer on any machine.

export interface SamplingBudget {
  readonly sampler: SamplerKind;
  readonly sessions: number;
  /** How many sessions to follow in detail, for the course and for the bankroll needed. */
  readonly detailed: number;
  readonly sessionsPerJob: number;
}

/** A roll on the engine is counted as this many in the tight loop. */
const ENGINE_COST = 800;
/** A table that needs the engine more often than this is not worth its memory. */
const WORST_MISSES = 0.15;
/** In rolls of the tight loop. */
const WORK = { answer: 200e6, besideExact: 6e6, job: 12e6, detail: 50e6 };
const MOST_SESSIONS = 1_000_000;
const FEWEST_SESSIONS = 100;
const MOST_DETAILED_ROLLS = 1_200_000;
const FEWEST_JOBS = 16;

/** Rounds down to one significant figure, so that a default reads as a round number. */
function rounded(sessions: number): number {
  const bounded = Math.floor(Math.max(FEWEST_SESSIONS, Math.min(MOST_SESSIONS, sessions)));
  return bounded - (bounded % 10 ** (String(bounded).length - 1));
}

/** `misses` is from a probe. With an exact answer there is none, as the table is known to be small. */
export function samplingBudget(
  rollsEach: number,
  misses: number | undefined,
  asked?: number,
): SamplingBudget {
  const sampler = misses !== undefined && misses > WORST_MISSES ? "engine" : "table";
  const costEach =
    rollsEach * (sampler === "engine" ? ENGINE_COST : 1 + ENGINE_COST * (misses ?? 0));
  const sessions =
    asked ?? rounded((misses === undefined ? WORK.besideExact : WORK.answer) / costEach);
  const detailed = rounded(Math.min(MOST_DETAILED_ROLLS / rollsEach, WORK.detail / costEach));
  // A table goes on learning, so that its later sessions cost far less than the probe's did.
  const settledCost = sampler === "table" ? Math.max(rollsEach, costEach / 10) : costEach;
  const perJob = Math.min(WORK.job / settledCost, MOST_SESSIONS, sessions / FEWEST_JOBS);
  return {
    sampler,
    sessions,
    detailed: Math.min(sessions, detailed),
    sessionsPerJob: Math.ceil(perJob),
  };
}
