// A match's two scores, as they are typed.
import type { Rules } from "../../../carrom/index.ts";
import { tidyText } from "../../../core/index.ts";
import { MAX_MATCH_SCORE, type Scores } from "../../../tournament/index.ts";
import { typedNumber } from "../typed-number.ts";

export type TypedScores = readonly [string, string];

/** A last board can carry the winner this far past the game's target. */
const MOST_OVER_TARGET = 10;

/** "25-13" in the first box is both scores. Null unless there are two good ones. */
export function readScores([first, second]: TypedScores): Scores | null {
  const both = second.trim() === "" && /^(\d+)\s*[-: ]\s*(\d+)$/.exec(tidyText(first).trim());
  const scores = [
    typedNumber(both ? both[1]! : first),
    typedNumber(both ? both[2]! : second),
  ] as const;
  return scores.every((score) => score <= MAX_MATCH_SCORE) ? scores : null;
}

/** Whether a match under these rules could end so. One that couldn't is queried, not refused. */
export function isPlausible(scores: Scores, rules: Rules): boolean {
  const [high, low] = [Math.max(...scores), Math.min(...scores)];
  if (high === 0) return false;
  if (rules.games > 1) return high <= 2 && low <= 1;
  if (rules.scoring === "any-colour") return true;
  return low < rules.gamePoints && high <= rules.gamePoints + MOST_OVER_TARGET;
}
