import { ok, refuse, type Result } from "../../core/index.ts";
import { checkPosition } from "./position.ts";
import { RULE_SETS, type RuleSet } from "./rule-sets.ts";
import type { CarromSetup } from "./state.ts";

/** A rule set's usual setup, with any changes. */
export function setupFor(ruleSet: RuleSet, changes: Partial<CarromSetup> = {}): CarromSetup {
  const { players = 2 } = changes;
  return {
    rules: RULE_SETS[ruleSet],
    players,
    breaker: 0,
    hints: ruleSet !== "tournament",
    guides: Array.from({ length: players }, () => ruleSet !== "tournament"),
    practice: false,
    ...changes,
  };
}

/** Refuses a setup whose parts contradict each other. */
export function checkSetup(setup: CarromSetup): Result<CarromSetup> {
  const { rules, players, breaker, guides, position } = setup;
  if (breaker !== "toss" && breaker >= players) {
    return refuse("bad-setup", "The breaker must be one of the players.");
  }
  if (guides.length !== players) return refuse("bad-setup", "Each seat needs a guide setting.");
  if (rules.gameBoards > 1 && rules.scoring === "any-colour") {
    return refuse("bad-setup", "Freestyle is played as one board.");
  }
  if (rules.games > 1 && rules.gameBoards === 1) {
    return refuse("bad-setup", "A best of three needs games of more than one board.");
  }
  const checked = position && checkPosition(setup, position);
  return checked && !checked.ok ? checked : ok(setup);
}
