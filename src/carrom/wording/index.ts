export { describe, type NameOf } from "./describe.ts";
export { chanceOf, describeHint } from "./describe-hint.ts";
export { describePoints } from "./describe-points.ts";
export { foulWarning } from "./foul-warning.ts";
export { RULE_SET_NAMES, ruleSetName } from "./names.ts";
