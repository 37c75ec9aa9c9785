import { ruleSetOf, type CarromSetup, type RuleSet } from "../rules/index.ts";

export const RULE_SET_NAMES: Readonly<Record<RuleSet, string>> = {
  family: "Family",
  tournament: "Tournament",
  freestyle: "Freestyle",
  "disc-pool": "Disc pool",
};

export function ruleSetName({ rules }: CarromSetup): string {
  return RULE_SET_NAMES[ruleSetOf(rules)];
}
