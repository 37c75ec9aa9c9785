export { LearnerButton } from "./learner-button.tsx";
export { type Learning, useProgress } from "./use-progress.ts";
