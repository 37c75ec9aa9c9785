export { judgeFairness, type Fairness, type TotalCount } from "./fairness.ts";
export { LOG_LIMITS, readRollLog, type RollLog, type RollLogOptions } from "./read.ts";
export { LOG_FORMS, type LogForm, type LoggedRoll } from "./words.ts";
