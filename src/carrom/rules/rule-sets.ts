// The rule sets, and the setups made from them.
import { ok, refuse, type Result } from "../../core/index.ts";
import { checkPosition } from "./position.ts";
import type { CarromSetup } from "./state.ts";

/** Every choice in which one way of playing differs from another. */
export interface Rules {
  /** Each side pockets its own colour, or any coin counts for its value. */
  readonly scoring: "own-colour" | "any-colour";
  readonly queen: boolean;
  readonly backShotsAllowed: boolean;
  readonly duesByHand: boolean;
  /** A game goes to the first side with this many points… */
  readonly gamePoints: number;
  /** …or to the leader after this many boards [56]. */
  readonly gameBoards: number;
  /** One game, or the best of three [57]. */
  readonly games: 1 | 3;
  /** Seconds allowed for a stroke [50]. */
  readonly clock: number | null;
  /** After this many turns in a row with no coin pocketed, the board may be replayed. */
  readonly stallTurns: number;
}

const FAMILY: Rules = {
  scoring: "own-colour",
  queen: true,
  backShotsAllowed: false,
  duesByHand: false,
  gamePoints: 25,
  gameBoards: 1,
  games: 1,
  clock: null,
  stallTurns: 30,
};

export const RULE_SETS = {
  family: FAMILY,
  tournament: { ...FAMILY, backShotsAllowed: true, duesByHand: true, gameBoards: 8 },
  freestyle: { ...FAMILY, backShotsAllowed: true, scoring: "any-colour" },
  "disc-pool": { ...FAMILY, backShotsAllowed: true, queen: false },
} as const satisfies Record<string, Rules>;

export type RuleSet = keyof typeof RULE_SETS;

export const TOURNAMENT_CLOCK = 15;

/** The preset that these rules are a variation of. */
export function ruleSetOf(rules: Rules): RuleSet {
  if (rules.scoring === "any-colour") return "freestyle";
  if (!rules.queen) return "disc-pool";
  return rules.gameBoards > 1 ? "tournament" : "family";
}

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
