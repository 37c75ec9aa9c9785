// What the menu remembers, and the game that it adds up to.
import {
  type CarromSetup,
  LEVELS,
  RULE_SETS,
  type Level,
  type Rules,
  type RuleSet,
  setupFor,
  TOURNAMENT_CLOCK,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { Player, SeatChoice } from "../../../host/api/index.ts";
import { remembered } from "../../shell/remembered.ts";

const SEATS = 4;

const oneOf =
  (...values: unknown[]) =>
  (stored: unknown): boolean =>
    values.includes(stored);

const oneForEachSeat =
  (type: "string" | "boolean") =>
  (stored: unknown): boolean =>
    Array.isArray(stored) && stored.length === SEATS && stored.every((it) => typeof it === type);

const everySeat = <Value>(value: Value): Value[] => Array.from({ length: SEATS }, () => value);

/** A sitter is one of these two, a computer's level, or `PLAYER` and a saved player's id. */
export const UNNAMED = "unnamed";
export const FRIEND = "friend";
export const PLAYER = "player:";

export const ruleSet = remembered<RuleSet>(
  "carrom.rule-set",
  "family",
  oneOf(...Object.keys(RULE_SETS)),
);
export const players = remembered<2 | 4>("carrom.players", 2, oneOf(2, 4));
export const breaker = remembered<0 | 1 | "toss">("carrom.breaker", 0, oneOf(0, 1, "toss"));
export const sitters = remembered("carrom.sitters", everySeat(UNNAMED), oneForEachSeat("string"));
export const guides = remembered("carrom.guides", everySeat(true), oneForEachSeat("boolean"));
export const hints = remembered("carrom.hints", true);
export const backShots = remembered("carrom.back-shots", false);
export const bestOfThree = remembered("carrom.best-of-three", false);
export const clock = remembered("carrom.clock", false);

/** Tournament starts without aids, and the other rule sets with them. */
export function chooseRuleSet(chosen: RuleSet): void {
  const usual = setupFor(chosen, { players: SEATS });
  if (usual.hints !== setupFor(ruleSet.value).hints) {
    hints.value = usual.hints;
    guides.value = [...usual.guides];
  }
  ruleSet.value = chosen;
}

/** A saved player who moves to another seat leaves the old one. */
export function chooseSitter(seat: Seat, sitter: string): void {
  const leaves = (other: string): boolean => other === sitter && other.startsWith(PLAYER);
  sitters.value = sitters.value.map((it) => (leaves(it) ? UNNAMED : it)).with(seat, sitter);
}

export function chooseLevel(level: Level): void {
  const isComputer = oneOf(...LEVELS);
  sitters.value = sitters.value.map((sitter) => (isComputer(sitter) ? level : sitter));
}

/** Who sits in each seat. A player who has since been removed leaves theirs unnamed. */
export function chosenSeats(saved: readonly Player[] | undefined): SeatChoice[] {
  return sitters.value.slice(0, players.value).map((sitter) => {
    const level = LEVELS.find((it) => it === sitter);
    if (level) return { kind: "computer", level };
    if (sitter === FRIEND) return { kind: "open" };
    const id = sitter.startsWith(PLAYER) ? sitter.slice(PLAYER.length) : null;
    const isKnown = saved?.some((player) => player.id === id) ?? true;
    return { kind: "person", playerId: isKnown ? id : null };
  });
}

function chosenRules(): Rules {
  const rules = RULE_SETS[ruleSet.value];
  if (ruleSet.value === "family") return { ...rules, backShotsAllowed: backShots.value };
  if (ruleSet.value !== "tournament") return rules;
  return {
    ...rules,
    games: bestOfThree.value ? 3 : 1,
    clock: clock.value ? TOURNAMENT_CLOCK : null,
  };
}

export function chosenSetup(seats: readonly SeatChoice[]): CarromSetup {
  return setupFor(ruleSet.value, {
    rules: chosenRules(),
    players: players.value,
    breaker: breaker.value,
    hints: hints.value,
    guides: seats.map(({ kind }, seat) => kind !== "computer" && guides.value[seat] === true),
  });
}
