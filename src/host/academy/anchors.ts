// The computer's levels as fixed ratings, worked out from their measured results.
import type { Level } from "../../carrom/index.ts";
import { FIRST_RATING } from "./glicko.ts";

/**
 * The share of boards that each level won against the one below it, from docs/benchmarks.md. A new
 * figure here changes every player's rating, since ratings are derived.
 */
export const MEASURED_WINS = {
  beginner: 0.875,
  club: 0.92,
  master: 0.84,
  champion: 0.805,
} as const;

/** The lead in rating at which a player is expected to win this share. */
function leadFor(share: number): number {
  return Math.round(400 * Math.log10(share / (1 - share)));
}

/** A novice is about as good as Learner, so that is where a new player starts. */
const learner = FIRST_RATING.rating;
const beginner = learner + leadFor(MEASURED_WINS.beginner);
const club = beginner + leadFor(MEASURED_WINS.club);
const master = club + leadFor(MEASURED_WINS.master);
const champion = master + leadFor(MEASURED_WINS.champion);

export const LEVEL_RATINGS: Readonly<Record<Level, number>> = {
  learner,
  beginner,
  club,
  master,
  champion,
};
