export { describe, type NameOf } from "./describe.ts";
export { foulWarning } from "./foul-warning.ts";
export { RULE_SET_NAMES, ruleSetName } from "./names.ts";
