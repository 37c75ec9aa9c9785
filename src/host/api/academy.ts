// What the host tells a screen about learning and ratings. All of it is derived, and none stored.
import type { DrillName, Level } from "../../carrom/index.ts";

export type { Attempt } from "../../protocol/attempts.ts";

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
  /** At the first try of that sitting. */
  readonly solved: boolean;
  /** The answer was shown in that sitting. */
  readonly sawAnswer?: true;
}

/** What a player's attempts come to, or those made under no name. */
export interface LearnerProgress {
  readonly attempts: number;
  /** By lesson, the steps that were passed, in rising order. */
  readonly lessons: Readonly<Partial<Record<string, readonly number[]>>>;
  readonly puzzleRating: RatingView;
  /** By id. */
  readonly puzzles: Readonly<Partial<Record<string, TriedPuzzle>>>;
  /** How many have ever been solved, on any try, without the answer. */
  readonly puzzlesSolved: number;
  /** The dates whose daily puzzle was solved, on any try, earliest first. */
  readonly dailies: readonly string[];
  /** Those of them on which the answer was seen first. */
  readonly dailiesWithAnswer: readonly string[];
  readonly bests: Readonly<Record<DrillName, number | null>>;
  /** Where recent first tries fell furthest short of the rating. Null if none did. */
  readonly themeToPractise: string | null;
}

export interface RatingOverTime extends RatingView {
  /** The rating after that many results, from none on. A long history is thinned. */
  readonly points: readonly {
    readonly result: number;
    readonly at: number;
    readonly rating: number;
  }[];
}

/** A player's results against one person, or one level of the computer. */
export interface OpponentRecord {
  /** Null for the computer, and for everyone who gave no name. */
  readonly name: string | null;
  readonly level: Level | null;
  /** The computer's, which is fixed. */
  readonly rating: number | null;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** Strokes that were undone are in none of these. A game's facts store it, so only add to it. */
export interface StrokeCounts {
  readonly strokes: number;
  /** The player's own coins and the queen, pocketed without a foul. */
  readonly pots: number;
  /** Covered. */
  readonly queens: number;
  /** Strokes that pocketed the striker, or that the rules forbid. */
  readonly fouls: number;
  readonly slams: number;
}

export interface PlayerRecord extends Pick<
  LearnerProgress,
  "attempts" | "lessons" | "themeToPractise"
> {
  readonly games: RatingOverTime;
  readonly puzzles: RatingOverTime;
  readonly opponents: readonly OpponentRecord[];
  readonly strokes: StrokeCounts;
  /** Games that `strokes` leaves out, since the player's seat had hints or undos. */
  readonly helpedGames: number;
  /** Games that are not in it yet. `countGames` brings them in. */
  readonly uncounted: number;
}
