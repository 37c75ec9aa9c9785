export { judgeFairness, type Fairness, type TotalCount } from "./fairness.ts";
export { LOG_LIMITS } from "./forms.ts";
export { readRollLog, type RollLog, type RollLogOptions, rollText } from "./read.ts";
export { LOG_FORMS, type LogForm, type LoggedRoll } from "./words.ts";
