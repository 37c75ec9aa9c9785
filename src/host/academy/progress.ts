// What a learner's attempts come to.
import { type DrillName, isPuzzleTheme } from "../../carrom/index.ts";
import type { PuzzleAttempt } from "../../protocol/attempts.ts";
import type { LearnerProgress, TriedPuzzle } from "../api/academy.ts";
import type { AttemptRow } from "../storage/store.ts";
import { expectedScore, RatingHistory } from "./glicko.ts";

/** A grade is simulated, so it is taken as known only this well. */
const GRADE_DEVIATION = 80;
/** A theme is judged by this many of its latest first tries. */
const RECENT_TRIES = 10;

interface RatedPuzzles {
  readonly history: RatingHistory;
  /** By theme, how far each first try fell short of the score expected, oldest first. */
  readonly shortfalls: Map<string, number[]>;
}

export function ratePuzzles(rows: readonly AttemptRow[]): RatedPuzzles {
  const history = new RatingHistory();
  const shortfalls = new Map<string, number[]>();
  const tried = new Set<PuzzleAttempt["puzzle"]>();
  for (const { at, attempt } of rows) {
    if (attempt.kind !== "puzzle" || tried.has(attempt.puzzle)) continue;
    tried.add(attempt.puzzle);
    const score = Number(attempt.solved);
    const shortfall = expectedScore(history.now.rating - attempt.grade) - score;
    for (const theme of new Set(attempt.themes.filter(isPuzzleTheme))) {
      shortfalls.set(theme, [...(shortfalls.get(theme) ?? []), shortfall].slice(-RECENT_TRIES));
    }
    history.add(at, { rating: attempt.grade, deviation: GRADE_DEVIATION }, score);
  }
  return { history, shortfalls };
}

function weakestTheme(shortfalls: RatedPuzzles["shortfalls"]): string | null {
  let weakest: { theme: string | null; total: number } = { theme: null, total: 0 };
  for (const [theme, recent] of shortfalls) {
    const total = recent.reduce((sum, each) => sum + each, 0);
    if (total > weakest.total) weakest = { theme, total };
  }
  return weakest.theme;
}

const BETTER: Record<DrillName, (one: number, other: number) => number> = {
  slam: Math.max,
  clearance: Math.min,
};

/** `rows` are one learner's, oldest first. */
export function progressOf(
  rows: readonly AttemptRow[],
  { history, shortfalls }: RatedPuzzles = ratePuzzles(rows),
): LearnerProgress {
  const lessons = new Map<string, number[]>();
  const puzzles = new Map<string, TriedPuzzle>();
  const solved = new Set<string>();
  const dailies = new Set<string>();
  const answersSeenFirst = new Set<string>();
  const bests: Record<DrillName, number | null> = { slam: null, clearance: null };
  for (const { at, attempt } of rows) {
    if (attempt.kind === "lesson") {
      const steps = new Set(lessons.get(attempt.lesson)).add(attempt.step);
      lessons.set(
        attempt.lesson,
        [...steps].sort((a, b) => a - b),
      );
    } else if (attempt.kind === "puzzle") {
      const { puzzle, daily, sawAnswer, afterMiss } = attempt;
      puzzles.set(puzzle, {
        at,
        solved: attempt.solved && !afterMiss,
        ...(sawAnswer && { sawAnswer }),
      });
      if (attempt.solved && !sawAnswer) solved.add(puzzle);
      if (daily && sawAnswer && !dailies.has(daily)) answersSeenFirst.add(daily);
      if (daily && attempt.solved) dailies.add(daily);
    } else {
      const { drill, score } = attempt;
      bests[drill] = BETTER[drill](bests[drill] ?? score, score);
    }
  }
  return {
    attempts: rows.length,
    lessons: Object.fromEntries(lessons),
    puzzleRating: history.view(),
    puzzles: Object.fromEntries(puzzles),
    puzzlesSolved: solved.size,
    dailies: [...dailies].sort(),
    dailiesWithAnswer: [...dailies].filter((day) => answersSeenFirst.has(day)).sort(),
    bests,
    themeToPractise: weakestTheme(shortfalls),
  };
}
