export { type LessonAdvice, lessonAdvice } from "./advice.ts";
export { COURSE } from "./course.ts";
export * from "./drills.ts";
export * from "./ids.ts";
export { judgeLesson, SAFE_ZONE } from "./judge.ts";
export * from "./next.ts";
export * from "./played-stroke.ts";
export * from "./position.ts";
