// The lessons' names, apart from their positions, so that a link to one costs next to nothing.
import type { PlainKey } from "../../words/index.ts";

/** In the order of the course. Attempts store them, so none may be renamed. */
export const LESSON_IDS = [
  "straight",
  "cut",
  "placing",
  "power",
  "rebound",
  "double",
  "glance",
  "cannon",
  "back-coin",
  "queen",
  "break",
  "safety",
] as const;

export type LessonId = (typeof LESSON_IDS)[number];

/** How many positions each lesson has. An attempt's `step` counts them from 0. */
export const LESSON_STEPS = 3;

export const LESSON_TITLES: Readonly<Record<LessonId, PlainKey>> = {
  straight: "lesson-straight",
  cut: "lesson-cut",
  placing: "lesson-placing",
  power: "lesson-power",
  rebound: "lesson-rebound",
  double: "lesson-double",
  glance: "lesson-glance",
  cannon: "lesson-cannon",
  "back-coin": "lesson-back-coin",
  queen: "lesson-queen",
  break: "lesson-break",
  safety: "lesson-safety",
};
