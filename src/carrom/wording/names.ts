// What rule sets and slams are called.
import { type Phrase, phrase, type Words } from "../../words/index.ts";
import { type CarromSetup, type RuleSet, ruleSetOf, type Slam } from "../rules/index.ts";

export const SLAM_NAMES: Readonly<Record<Slam, Phrase>> = {
  white: phrase("slam-white"),
  black: phrase("slam-black"),
  sweep: phrase("slam-sweep"),
};

export const RULE_SET_NAMES: Readonly<Record<RuleSet, Phrase>> = {
  quick: phrase("rules-quick"),
  family: phrase("rules-family"),
  tournament: phrase("rules-tournament"),
  freestyle: phrase("rules-freestyle"),
  "disc-pool": phrase("rules-disc-pool"),
};

export function ruleSetName({ rules }: CarromSetup): Phrase {
  return RULE_SET_NAMES[ruleSetOf(rules)];
}

/** What the players call their rules, or else the rule set's name. */
export function setupName(setup: CarromSetup): Words {
  return setup.houseName ?? ruleSetName(setup);
}
