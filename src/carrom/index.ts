export * from "./board.ts";
export * from "./computer/index.ts";
export * from "./physics/index.ts";
export * from "./rules/index.ts";
export {
  chanceOf,
  describe,
  describeEvent,
  describeHint,
  foulWarning,
  type NameOf,
  QUEEN_UNCOVERED,
  RULE_SET_NAMES,
  ruleSetName,
  setupName,
  SLAM_NAMES,
} from "./wording/describe.ts";
export { describePoints } from "./wording/describe-stroke.ts";
export { headline } from "./wording/headline.ts";
export { departuresOf, SWITCH_WORDS, type SwitchWords } from "./wording/house-rules.ts";
