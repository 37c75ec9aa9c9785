// The shipped puzzles. Only this page's code imports them, so they are fetched with it.
import { type CalendarDay, dayNumberOf, type Puzzle, readPuzzles } from "../../../carrom/index.ts";
import text from "./puzzles.txt?raw";

export const PUZZLES: readonly Puzzle[] = readPuzzles(text);

/** Only the first release's puzzles are dailies, so adding more changes no date's. */
const DAILY_AMONG = 1000;
/** A daily is for everyone, so it is neither a gift nor one of the hardest. */
const DAILY_GRADES = { from: 1000, to: 1550 };

export function dailyPuzzle(day: CalendarDay, puzzles = PUZZLES): Puzzle {
  const { from, to } = DAILY_GRADES;
  const dailies = puzzles.slice(0, DAILY_AMONG).filter(({ grade }) => grade >= from && grade <= to);
  const puzzle = dailies.at(dayNumberOf(day) % dailies.length);
  if (!puzzle) throw new Error("The set has no daily puzzles.");
  return puzzle;
}

/** A link that ends a sentence is often copied with the full stop or the bracket. */
export function withoutStop(text: string): string {
  return text.replace(/[.,;:)]+$/, "");
}

export function puzzleNamed(text: string): Puzzle | undefined {
  const id = withoutStop(text).replace(/^0+/, "");
  return PUZZLES.find((puzzle) => puzzle.id === id);
}
