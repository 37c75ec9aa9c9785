// Which puzzle a learner gets next.
import type { Puzzle } from "../../../carrom/index.ts";
import type { Random } from "../../../core/index.ts";
import type { LearnerProgress } from "../../../host/api/index.ts";

/** Everyone's rating starts high, so the grade also has a ceiling, which each solve raises. */
const FIRST_GRADE = 850;
const RISE_PER_SOLVE = 60;
/** Until this many are solved, puzzles are straight: grades don't count how hard an idea is to see. */
const PLAIN_SOLVES = 3;
/** This far below their rating, a player solves about two in three. */
const COMFORT = 120;
/** The choice is among this many of the nearest in grade. */
const NEAREST = 25;
/** A failed puzzle is due after this long, or once this many others have been tried. */
const DUE_AFTER_MS = 12 * 60 * 60 * 1000;
const DUE_AFTER_OTHERS = 3;

type TrainingProgress = Pick<LearnerProgress, "puzzles" | "puzzleRating">;

export const isPlainPot = ({ goal, themes }: Puzzle): boolean =>
  goal.kind === "pot" && themes.every((it) => it === "straight" || it === "long");

export const wasMissed = ({ id }: Puzzle, progress: TrainingProgress | undefined): boolean =>
  progress?.puzzles[id]?.solved === false;

/** Whether a puzzle that was missed is ready for a fresh try. */
export function isDue(
  { id }: Puzzle,
  progress: TrainingProgress | undefined,
  now: number,
): boolean {
  const last = progress?.puzzles[id];
  if (!last || last.solved) return false;
  const others = Object.values(progress.puzzles).filter((other) => other && other.at > last.at);
  return now - last.at >= DUE_AFTER_MS || others.length >= DUE_AFTER_OTHERS;
}

/**
 * `now` is in ms since 1970. Without progress, the learner is a newcomer. A missed puzzle that is
 * due comes first, unless the last was one too.
 */
export function nextPuzzle(
  pool: readonly Puzzle[],
  progress: TrainingProgress | undefined,
  now: number,
  random: Random,
  isAfterReturn = false,
): Puzzle | undefined {
  const tried = progress?.puzzles ?? {};
  const tries = Object.values(tried).flatMap((it) => it ?? []);
  const oldestFirst = (a: Puzzle, b: Puzzle): number =>
    (tried[a.id]?.at ?? 0) - (tried[b.id]?.at ?? 0);
  const [due] = pool.filter((puzzle) => isDue(puzzle, progress, now)).toSorted(oldestFirst);
  if (due && !isAfterReturn) return due;

  const untried = pool.filter(({ id }) => !tried[id]);
  if (untried.length === 0) return due ?? pool.toSorted(oldestFirst)[0];
  const solves = tries.filter(({ solved }) => solved).length;
  const plain = solves < PLAIN_SOLVES ? untried.filter(isPlainPot) : [];
  const choices = plain.length > 0 ? plain : untried;
  const ceiling = FIRST_GRADE + RISE_PER_SOLVE * solves;
  const wanted = Math.min(ceiling, (progress?.puzzleRating.rating ?? Infinity) - COMFORT);
  // A small theme has few puzzles at any one grade.
  const count = Math.min(NEAREST, Math.ceil(choices.length / 10));
  const nearest = choices.toSorted(
    (a, b) => Math.abs(a.grade - wanted) - Math.abs(b.grade - wanted),
  );
  return nearest[random.below(count)];
}
