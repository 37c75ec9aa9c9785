// The menu's choices as the browser keeps them, and as version 0.1 kept them.
import {
  type CarromSetup,
  COINS_OF_A_COLOUR,
  type Level,
  LEVELS,
  type RuleSet,
} from "../../../carrom/index.ts";
import type { SeatChoice } from "../../../host/api/index.ts";
import { recall } from "../../shell/remembered.ts";
import {
  readSavedRules,
  readSwitches,
  RULE_SET_KEYS,
  type RuleSwitches,
  type SavedRules,
} from "./house-rules.ts";

/** A seat keeps its player and its level while something else sits in it. */
export interface SeatSettings {
  readonly kind: SeatChoice["kind"];
  /** Null until one is chosen, and "" where no name was the choice. */
  readonly playerId: string | null;
  readonly level: Level;
}

export interface SeatHandicap {
  /** "half" follows the game, so that it fits any. */
  readonly fewerCoins: number | "half";
  readonly longGuide: boolean;
  readonly secondTry: boolean;
}

export interface Aids {
  readonly hints: boolean;
  /** By seat. */
  readonly guides: readonly boolean[];
}

export interface MenuChoices {
  readonly ruleSet: RuleSet;
  /** Each rule set keeps the switches that were set on it. */
  readonly switches: Partial<Record<RuleSet, RuleSwitches>>;
  /** The saved rules that were last chosen, which have a place beside the rule sets. */
  readonly house: SavedRules | null;
  readonly usesHouse: boolean;
  /** Their switches as they have been changed since, and not saved. */
  readonly houseEdits: RuleSwitches | null;
  readonly players: CarromSetup["players"];
  readonly breaker: CarromSetup["breaker"];
  /** Always four, though fewer may play. */
  readonly seats: readonly SeatSettings[];
  /** By seat. Each kind of opponent has its own, so that a child's stay out of other games. */
  readonly handicaps: Record<SeatChoice["kind"], readonly SeatHandicap[]>;
  readonly aids: Record<"casual" | "tournament", Aids>;
}

export const CHOICES_KEY = "carrom.menu";

const SEATS = [0, 1, 2, 3];
const FEWER_COINS = Array.from({ length: COINS_OF_A_COLOUR }, (_, count) => count);

/** The stored value if it is one of `allowed`, and otherwise the first of them. */
function oneOf<const Value>(stored: unknown, allowed: readonly Value[]): Value {
  return allowed.find((value) => value === stored) ?? allowed[0]!;
}

function fieldsOf(stored: unknown): Record<string | number, unknown> {
  return Object(stored) as Record<string | number, unknown>;
}

function readAids(stored: unknown, usual: boolean): Aids {
  const { hints, guides } = fieldsOf(stored);
  const read = (value: unknown): boolean => oneOf(value, [usual, !usual]);
  return { hints: read(hints), guides: SEATS.map((seat) => read(fieldsOf(guides)[seat])) };
}

function readSeat(stored: unknown, seat: number): SeatSettings {
  const { kind, playerId, level } = fieldsOf(stored);
  return {
    kind: oneOf(kind, [seat === 0 ? "person" : "computer", "person", "computer", "open"]),
    playerId: typeof playerId === "string" ? playerId : null,
    level: oneOf(level, LEVELS),
  };
}

function readHandicaps(stored: unknown): SeatHandicap[] {
  return SEATS.map((seat) => {
    const { fewerCoins, longGuide, secondTry } = fieldsOf(fieldsOf(stored)[seat]);
    return {
      fewerCoins: oneOf(fewerCoins, [...FEWER_COINS, "half"]),
      longGuide: longGuide === true,
      secondTry: secondTry === true,
    };
  });
}

/** Whatever is missing or damaged is as on a first visit: Quick, against Learner. */
export function readChoices(stored: unknown): MenuChoices {
  const { ruleSet, switches, house, usesHouse, players, breaker, seats, aids } = fieldsOf(stored);
  const { houseEdits, handicaps } = fieldsOf(stored);
  const { computer, person, open } = fieldsOf(handicaps);
  const lastHouse = readSavedRules(house);
  const chosenHouse = usesHouse === true ? lastHouse : null;
  return {
    ruleSet: chosenHouse?.ruleSet ?? oneOf(ruleSet, ["quick", ...RULE_SET_KEYS]),
    switches: Object.fromEntries(
      RULE_SET_KEYS.map((key) => [key, readSwitches(key, fieldsOf(switches)[key])]),
    ),
    house: lastHouse,
    usesHouse: chosenHouse !== null,
    houseEdits: lastHouse && houseEdits ? readSwitches(lastHouse.ruleSet, houseEdits) : null,
    players: oneOf(players, [2, 3, 4]),
    breaker: oneOf(breaker, [...SEATS, "toss"]),
    seats: SEATS.map((seat) => readSeat(fieldsOf(seats)[seat], seat)),
    handicaps: {
      computer: readHandicaps(computer),
      person: readHandicaps(person),
      open: readHandicaps(open),
    },
    aids: {
      casual: readAids(fieldsOf(aids)["casual"], true),
      tournament: readAids(fieldsOf(aids)["tournament"], false),
    },
  };
}

const RELEASED_KEYS = [
  "rule-set",
  "players",
  "breaker",
  "sitters",
  "guides",
  "hints",
  "back-shots",
  "best-of-three",
  "clock",
];

/** A sitter was "unnamed", "friend", a computer's level, or "player:" and a saved player's id. */
function releasedSeat(sitter: unknown): Partial<SeatSettings> {
  const level = LEVELS.find((each) => each === sitter);
  if (level) return { kind: "computer", level };
  if (sitter === "friend") return { kind: "open" };
  return { kind: "person", playerId: /^player:(.+)/.exec(String(sitter))?.[1] ?? null };
}

/** Version 0.1 stored only what was changed, so the rest takes that version's usual values. */
function releasedChoices(): unknown {
  const old = Object.fromEntries(RELEASED_KEYS.map((key) => [key, recall(`carrom.${key}`)]));
  if (Object.values(old).every((value) => value === undefined)) return undefined;
  const ruleSet = oneOf(old["rule-set"], ["family", ...RULE_SET_KEYS]);
  return {
    ruleSet,
    switches: {
      family: { backShots: old["back-shots"] },
      tournament: { bestOfThree: old["best-of-three"], clock: old["clock"] },
    },
    players: old["players"],
    breaker: old["breaker"],
    seats: SEATS.map((seat) => releasedSeat(fieldsOf(old["sitters"])[seat])),
    aids: {
      [ruleSet === "tournament" ? ruleSet : "casual"]: {
        hints: old["hints"],
        guides: old["guides"],
      },
    },
  };
}

export function recallChoices(): MenuChoices {
  return readChoices(recall(CHOICES_KEY) ?? releasedChoices());
}
