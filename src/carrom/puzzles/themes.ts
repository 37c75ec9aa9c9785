// The ideas that puzzles are sorted by. Attempts store their ids and the set stores their places in
// this list, so a new one goes at the end.
import { type Phrase, phrase } from "../../words/index.ts";
import type { LessonId } from "../lessons/ids.ts";

export const PUZZLE_THEMES = [
  "straight",
  "cut",
  "long",
  "rebound",
  "double",
  "glance",
  "cannon",
  "back-coin",
  "two",
  "queen",
  "finish",
] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

export function isPuzzleTheme(text: unknown): text is PuzzleTheme {
  return PUZZLE_THEMES.some((theme) => theme === text);
}

/** The id of the lesson that teaches each theme. */
export const THEME_LESSONS = {
  straight: "straight",
  cut: "cut",
  long: "power",
  rebound: "rebound",
  double: "double",
  glance: "glance",
  cannon: "cannon",
  "back-coin": "back-coin",
  two: "glance",
  queen: "queen",
  finish: "placing",
} as const satisfies Record<PuzzleTheme, LessonId>;

export const THEME_NAMES: Readonly<Record<PuzzleTheme, Phrase>> = {
  straight: phrase("theme-straight"),
  cut: phrase("theme-cut"),
  long: phrase("theme-long"),
  rebound: phrase("theme-rebound"),
  double: phrase("theme-double"),
  glance: phrase("theme-glance"),
  cannon: phrase("theme-cannon"),
  "back-coin": phrase("theme-back-coin"),
  two: phrase("theme-two"),
  queen: phrase("theme-queen"),
  finish: phrase("theme-finish"),
};
