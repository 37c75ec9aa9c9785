// The rule sets, and the setups made from them.
import type { Seat } from "../../core/index.ts";
import type { CarromSetup, Handicap, Side } from "./state.ts";
import { COINS_OF_A_COLOUR } from "./stroke.ts";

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
  /** Coins of each colour, if not nine. */
  readonly coins?: number;
  /**
   * No slip loses the board: a last coin that may not go in comes back, nothing is owed, and a
   * pocketed queen waits for her cover from turn to turn.
   */
  readonly forgiving?: boolean;
  /** What the queen is worth, if not 3… */
  readonly queenPoints?: number;
  /** …to a side with fewer points than this, if not 22 [54]. */
  readonly queenCountsBelow?: number;
  /** The time limit of the whole game. */
  readonly minutes?: number;
  /** It is a foul to hit a coin behind your own line before any frame or other piece. */
  readonly noDirectHit?: boolean;
  /** Where the covering coin must go, as against the queen. Without this, any pocket will do. */
  readonly cover?: "same-pocket" | "other-pocket";
  /** The rule set, where the number of boards would suggest the other of these two. */
  readonly basedOn?: "family" | "tournament";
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
  quick: { ...FAMILY, backShotsAllowed: true, stallTurns: 16, coins: 4, forgiving: true },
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
  if (rules.forgiving) return "quick";
  return rules.basedOn ?? (rules.gameBoards > 1 ? "tournament" : "family");
}

/** Switches on a rule set. One that is left out stays as the rule set has it. */
export interface HouseRules {
  readonly points?: 15 | 25 | 29;
  readonly boards?: 1 | 4 | 8;
  readonly minutes?: number;
  readonly noDirectHit?: boolean;
  readonly cover?: Rules["cover"];
  readonly coins?: 6;
  readonly backShots?: boolean;
}

/** The time limits that are offered, in minutes. */
export const TIME_LIMITS = [5, 10, 20, 30] as const;

/** As in the Laws' game to 25, the queen stops counting once she alone would reach the target. */
const GAMES_TO = {
  15: { gamePoints: 15, queenCountsBelow: 12 },
  25: {},
  29: { gamePoints: 29, queenPoints: 5, queenCountsBelow: 24 },
} as const;

/** A rule set with house rules. `checkSetup` says whether they work together. */
export function rulesFor(ruleSet: RuleSet, house: HouseRules = {}): Rules {
  const { points = 25, boards, minutes, noDirectHit, cover, coins, backShots } = house;
  const rules: Rules = {
    ...RULE_SETS[ruleSet],
    ...GAMES_TO[points],
    ...(boards && { gameBoards: boards }),
    ...(minutes && { minutes }),
    ...(noDirectHit && { noDirectHit }),
    ...(cover && { cover }),
    ...(coins && { coins }),
    ...(backShots !== undefined && { backShotsAllowed: backShots }),
  };
  const isMistakable = ruleSet === "family" || ruleSet === "tournament";
  return isMistakable && ruleSetOf(rules) !== ruleSet ? { ...rules, basedOn: ruleSet } : rules;
}

/** Coins of each colour, before any handicap. */
export function fullCoins({ coins = COINS_OF_A_COLOUR }: Rules): number {
  return coins;
}

/** A side needs one coin to earn the right to the queen, and one to cover her. */
const FEWEST_COINS = 2;

export function mostFewerCoins(rules: Rules): number {
  return rules.scoring === "any-colour" ? 0 : fullCoins(rules) - FEWEST_COINS;
}

export function handicapOf({ handicaps }: CarromSetup, seat: Seat): Handicap {
  return handicaps?.[seat] ?? {};
}

/** The coins that a side starts each board with. Its first seat has the side's number. */
export function coinsOf(setup: CarromSetup, side: Side): number {
  return fullCoins(setup.rules) - (handicapOf(setup, side).fewerCoins ?? 0);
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
