// Naming the kind of stroke that works, for a player who is trying another.
import { type Phrase, phrase } from "../../words/index.ts";
import { describeDiagnosis, isLargeChange } from "../teaching/describe-diagnosis.ts";
import type { Diagnosis } from "../teaching/index.ts";
import type { PuzzleTask } from "./puzzle.ts";
import { themesOf } from "./tags.ts";
import { type PuzzleTheme, THEME_NAMES } from "./themes.ts";

/** The most telling first. */
const INDIRECT = ["rebound", "double", "cannon", "glance"] as const;
const KINDS = [...INDIRECT, "cut", "straight"] as const;

export function hintAt(
  themes: readonly PuzzleTheme[],
  kinds: readonly PuzzleTheme[] = KINDS,
): Phrase[] {
  const kind = kinds.find((it) => themes.includes(it));
  return kind ? [phrase("miss-one-way", { kind: THEME_NAMES[kind] })] : [];
}

/**
 * Advice, after what must be told `first`. A large change that leads to an indirect pot makes no
 * sense without its kind, which is added if there is room: a line holds two sentences.
 */
export function adviceWithHint(
  task: PuzzleTask,
  first: readonly Phrase[],
  diagnosis: Diagnosis,
): Phrase[] {
  const words = [...first, ...describeDiagnosis(diagnosis)];
  if (words.length > 1 || !diagnosis.corrected || !isLargeChange(diagnosis)) return words;
  return [...words, ...hintAt(themesOf(task, diagnosis.corrected), INDIRECT)];
}
