export { judgeFairness, type Fairness, type TotalCount } from "./fairness.ts";
export { LOG_LIMITS, readRollLog, type LogOptions, type RollLog } from "./read.ts";
export type { Faces, LoggedRoll } from "./roll.ts";
export { LOG_FORMS, type LogForm } from "./words.ts";
