// Where a learner has got to in the course.
import { LESSON_IDS, LESSON_STEPS, type LessonId } from "./ids.ts";

/** By lesson, the steps that have been passed. */
export type PassedSteps = Readonly<Partial<Record<string, readonly number[]>>>;

export function isLessonId(text: unknown): text is LessonId {
  return LESSON_IDS.some((id) => id === text);
}

/** The first step of a lesson that is still to pass, if any is. */
export function openStep(passed: PassedSteps, lesson: LessonId): number | undefined {
  const steps = Array.from({ length: LESSON_STEPS }, (_, step) => step);
  return steps.find((step) => !passed[lesson]?.includes(step));
}

/** The first unfinished lesson from the furthest one begun, so that one skipped waits till last. */
export function nextLesson(passed: PassedSteps): LessonId | undefined {
  const furthest = Math.max(
    0,
    LESSON_IDS.findLastIndex((id) => passed[id]?.length),
  );
  const inTurn = [...LESSON_IDS.slice(furthest), ...LESSON_IDS];
  return inTurn.find((id) => openStep(passed, id) !== undefined);
}
