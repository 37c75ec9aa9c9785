export { describe, type NameOf } from "./describe.ts";
export { FOUL_WARNING, RULE_SET_NAMES, ruleSetName } from "./names.ts";
