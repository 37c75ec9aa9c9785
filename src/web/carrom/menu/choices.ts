// What the menu remembers, and the game that it adds up to.
import { signal } from "@preact/signals";
import {
  type CarromSetup,
  type Handicap,
  type Level,
  type RuleSet,
  seatsOf,
  setupFor,
  type Side,
  sidesOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { nameKey, type Player, type SeatChoice } from "../../../host/api/index.ts";
import { onRememberedElsewhere, recall, remember } from "../../shell/remembered.ts";
import { fewerCoinsOf, handicapsOf } from "./handicaps.ts";
import {
  isSameVariant,
  rulesOf,
  type RuleSwitches,
  type RuleVariant,
  type SavedRules,
} from "./house-rules.ts";
import {
  type Aids,
  CHOICES_KEY,
  type MenuChoices,
  recallChoices,
  type SeatSettings,
} from "./stored-choices.ts";

export const choices = signal(recallChoices());
onRememberedElsewhere(CHOICES_KEY, () => (choices.value = recallChoices()));

export function setChoices(next: MenuChoices): void {
  choices.value = next;
  remember(CHOICES_KEY, next);
}

/** Sets the level of every computer, now and in later games. */
export function chooseLevel(level: Level): void {
  const now = choices.value;
  setChoices({ ...now, seats: now.seats.map((seat) => ({ ...seat, level })) });
}

/** The saved rules that are chosen, if any are. */
export function houseOf({ house, usesHouse }: MenuChoices): SavedRules | null {
  return usesHouse ? house : null;
}

export function chosenVariant(from: MenuChoices): RuleVariant {
  const house = houseOf(from);
  const { ruleSet } = house ?? from;
  const switches = house ? (from.houseEdits ?? house.switches) : (from.switches[ruleSet] ?? {});
  return { ruleSet, switches, ...(from.players === 3 && { threePlayers: true }) };
}

/** Sets the switches of the chosen game. Saved rules stay chosen, and stay saved as they were. */
export function withSwitches(from: MenuChoices, switches: RuleSwitches): MenuChoices {
  const house = houseOf(from);
  if (!house) return { ...from, switches: { ...from.switches, [from.ruleSet]: switches } };
  return { ...from, houseEdits: isSameVariant(house, { ...house, switches }) ? null : switches };
}

export function withGame(from: MenuChoices, game: RuleSet | SavedRules): MenuChoices {
  if (typeof game === "string") return { ...from, ruleSet: game, usesHouse: false };
  const players = game.threePlayers ? 3 : from.players;
  const isLastHouse = game.name === from.house?.name && isSameVariant(game, from.house);
  const houseEdits = isLastHouse ? from.houseEdits : null;
  return { ...from, ruleSet: game.ruleSet, house: game, usesHouse: true, houseEdits, players };
}

/** The same game, as switches on its rule set in place of a saved name. */
function withoutName(from: MenuChoices): MenuChoices {
  const { ruleSet, switches } = chosenVariant(from);
  return { ...withGame(from, ruleSet), switches: { ...from.switches, [ruleSet]: switches } };
}

/** Keeps the menu's copy in step when the rules called `name` become `rules`, or are deleted. */
export function followSavedRules(name: string, rules: SavedRules | null): void {
  const now = choices.peek();
  if (!now.house || nameKey(now.house.name) !== nameKey(name)) return;
  // The chosen game stays as it is, and loses its name if that now means something else.
  if (rules && isSameVariant(rules, now.house)) return setChoices({ ...now, house: rules });
  const isChosenGame = rules !== null && isSameVariant(rules, chosenVariant(now));
  setChoices({ ...(isChosenGame ? now : withoutName(now)), house: rules, houseEdits: null });
}

/** Tournament has hints and guides of its own, so that choosing it changes no other game's. */
export function aidsKey({ ruleSet }: MenuChoices): keyof MenuChoices["aids"] {
  return ruleSet === "tournament" ? "tournament" : "casual";
}

export function withAids(from: MenuChoices, changes: Partial<Aids>): MenuChoices {
  const key = aidsKey(from);
  return { ...from, aids: { ...from.aids, [key]: { ...from.aids[key], ...changes } } };
}

/** A saved player who moves to this seat leaves any other. */
export function withSeat(
  from: MenuChoices,
  seat: Seat,
  changes: Partial<SeatSettings>,
): MenuChoices {
  const seats = from.seats.map((each, at) => {
    if (at === seat) return { ...each, ...changes };
    return each.playerId && each.playerId === changes.playerId ? { ...each, playerId: null } : each;
  });
  return { ...from, seats };
}

/** The first seat is played here, and all the others by `kind`. */
export function withOpponents(from: MenuChoices, kind: SeatChoice["kind"]): MenuChoices {
  const seats = from.seats.map(
    (seat, at) => ({ ...seat, kind: at === 0 ? "person" : kind }) as const,
  );
  return { ...from, seats };
}

/** Undefined where the seats are mixed in a way that no one picture shows. */
export function opponentsOf({ seats, players }: MenuChoices): SeatChoice["kind"] | undefined {
  const [first, ...others] = seats.slice(0, players).map(({ kind }) => kind);
  return first === "person" && new Set(others).size === 1 ? others[0] : undefined;
}

/**
 * Who sits in each seat. A player who has since been removed leaves theirs unnamed. Whoever is
 * learning on this device has the first seat, until something is chosen for it.
 */
export function chosenSeats(from: MenuChoices, saved?: readonly Player[]): SeatChoice[] {
  const seats = from.seats.slice(0, from.players);
  const learner = saved?.find(({ id }) => id === recall("learner"))?.id;
  const isSeated = seats.some(({ kind, playerId }) => kind === "person" && playerId === learner);
  return seats.map(({ kind, level, playerId }, seat) => {
    if (kind === "computer") return { kind, level };
    if (kind === "open") return { kind };
    if (seat === 0 && playerId === null && learner && !isSeated) return { kind, playerId: learner };
    const isKnown = saved?.some(({ id }) => id === playerId) ?? true;
    return { kind, playerId: (isKnown && playerId) || null };
  });
}

export function chosenSetup(from: MenuChoices): CarromSetup {
  const { players, breaker } = from;
  const variant = chosenVariant(from);
  const house = houseOf(from);
  const { hints, guides } = from.aids[aidsKey(from)];
  const seats = from.seats.slice(0, players);
  const rules = rulesOf(variant);
  const handicaps = seats.map(({ kind }, seat): Handicap => {
    const { longGuide, secondTry } = handicapsOf(from)[seat]!;
    const fewerCoins = fewerCoinsOf(from, seat, rules);
    return {
      ...(fewerCoins > 0 && { fewerCoins }),
      ...(longGuide && kind !== "computer" && { longGuide }),
      ...(secondTry && { secondTry }),
    };
  });
  return setupFor(variant.ruleSet, {
    rules,
    players,
    breaker,
    hints,
    guides: seats.map(
      ({ kind }, seat) =>
        kind !== "computer" && (handicaps[seat]!.longGuide || guides[seat] === true),
    ),
    ...(handicaps.some((handicap) => Object.keys(handicap).length > 0) && { handicaps }),
    ...(house && !from.houseEdits && { houseName: house.name }),
  });
}

/** The sides that have any handicap. */
export function helpedSides(from: MenuChoices): Side[] {
  const { handicaps = [] } = chosenSetup(from);
  return sidesOf(from).filter((side) =>
    seatsOf(from, side).some((seat) => Object.keys(handicaps[seat] ?? {}).length > 0),
  );
}
