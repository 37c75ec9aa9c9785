export * from "./board.ts";
export * from "./computer/index.ts";
export * from "./physics/index.ts";
export * from "./rules/index.ts";
export {
  chanceOf,
  describe,
  describeHint,
  foulWarning,
  type NameOf,
  RULE_SET_NAMES,
  ruleSetName,
} from "./wording/describe.ts";
export { describePoints } from "./wording/describe-stroke.ts";
