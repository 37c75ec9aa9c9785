export { CarryOver } from "./carry-over.tsx";
export { LearnerButton } from "./learner-button.tsx";
export { learnerId, type Learning, useProgress } from "./use-progress.ts";
export { recallEach } from "./kept.ts";
