export { judgeFairness, type Fairness, type TotalCount } from "./fairness.ts";
export { readRollLog, type RollLogOptions, type RollLog } from "./read.ts";
export { LOG_LIMITS } from "./reading.ts";
export type { LoggedRoll } from "./roll.ts";
export { LOG_FORMS, type LogForm } from "./words.ts";
