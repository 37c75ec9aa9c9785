// What the host tells a screen about learning and ratings. All of it is derived, and none stored.
import type { Drill } from "../../protocol/attempts.ts";

export type { Attempt, Drill } from "../../protocol/attempts.ts";

export interface RatingView {
  /** A whole number. Before any result it is where everyone starts. */
  readonly rating: number;
  /** Too few results stand behind it for it to mean much. */
  readonly provisional: boolean;
  readonly results: number;
}

export interface TriedPuzzle {
  /** When it was last tried, in ms since 1970. */
  readonly at: number;
  /** On that last try. */
  readonly solved: boolean;
}

/** What a player's attempts come to, or those made under no name. */
export interface LearnerProgress {
  readonly attempts: number;
  /** By lesson, the steps that were passed, in rising order. */
  readonly lessons: Readonly<Partial<Record<string, readonly number[]>>>;
  readonly puzzleRating: RatingView;
  /** By id. */
  readonly puzzles: Readonly<Partial<Record<string, TriedPuzzle>>>;
  /** The dates whose daily puzzle was solved, on any try, earliest first. */
  readonly dailies: readonly string[];
  readonly bests: Readonly<Record<Drill, number | null>>;
  /** Where recent first tries fell furthest short of the rating. Null if none did. */
  readonly themeToPractise: string | null;
}
