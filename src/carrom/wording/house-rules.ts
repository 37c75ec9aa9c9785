// House rules and handicaps in words, for the menu, the invitation and the game.
import type { Seat } from "../../core/index.ts";
import { type Phrase, phrase, type Words } from "../../words/index.ts";
import {
  type CarromSetup,
  coinsOf,
  fullCoins,
  handicapOf,
  queenWorth,
  RULE_SETS,
  type Rules,
  ruleSetOf,
  seatsOf,
  sidesOf,
  TOURNAMENT_CLOCK,
} from "../rules/index.ts";
import { playerIn, teamIn } from "./players.ts";

export interface SwitchWords {
  readonly label: Words;
  /** What the switch does, in a line. */
  readonly line: Words;
  /** What holds while it is off. */
  readonly offLine?: Words;
}

export const SWITCH_WORDS = {
  points15: {
    label: phrase("rule-points-label", { points: 15 }),
    line: phrase("rule-points-queen", { points: 15, queen: 3, below: 12 }),
  },
  points25: {
    label: phrase("rule-points-label", { points: 25 }),
    line: phrase("rule-points-queen", { points: 25, queen: 3, below: 22 }),
  },
  points29: {
    label: phrase("rule-points-label", { points: 29 }),
    line: phrase("rule-points-queen", { points: 29, queen: 5, below: 24 }),
  },
  boards1: {
    label: phrase("rule-boards-label", { count: 1 }),
    line: phrase("rule-boards", { count: 1 }),
  },
  boards4: {
    label: phrase("rule-boards-label", { count: 4 }),
    line: phrase("rule-boards", { count: 4 }),
  },
  boards8: {
    label: phrase("rule-boards-label", { count: 8 }),
    line: phrase("rule-boards", { count: 8 }),
  },
  minutes: {
    label: phrase("rule-time-label"),
    line: phrase("rule-time"),
    offLine: phrase("rule-time-off"),
  },
  noDirectHit: {
    label: phrase("rule-bounce-label"),
    line: phrase("rule-bounce"),
    offLine: phrase("rule-bounce-off"),
  },
  samePocket: { label: phrase("rule-same-label"), line: phrase("rule-same") },
  otherPocket: { label: phrase("rule-other-label"), line: phrase("rule-other") },
  sixCoins: {
    label: phrase("rule-six-label"),
    line: phrase("rule-coins", { count: 6 }),
    offLine: phrase("rule-coins-off"),
  },
  threePlayers: { label: phrase("rule-three-label"), line: phrase("rule-three") },
  backShots: {
    label: phrase("rule-back-label"),
    line: phrase("rule-back"),
    offLine: phrase("rule-back-off"),
  },
  fewerCoins: {
    label: phrase("rule-fewer-label"),
    line: phrase("rule-fewer"),
    offLine: phrase("rule-fewer-off"),
  },
  longGuide: { label: phrase("rule-guide-label"), line: phrase("rule-guide") },
  secondTry: {
    label: phrase("rule-try-label"),
    line: phrase("rule-try"),
    offLine: phrase("rule-try-off"),
  },
  bestOfThree: {
    label: phrase("rule-match-label"),
    line: phrase("rule-match"),
    offLine: phrase("rule-match-off"),
  },
  clock: {
    label: phrase("rule-clock-label", { seconds: TOURNAMENT_CLOCK }),
    line: phrase("rule-clock"),
    offLine: phrase("rule-clock-off"),
  },
  hints: {
    label: phrase("rule-hints-label"),
    line: phrase("rule-hints"),
    offLine: phrase("rule-hints-off"),
  },
} as const satisfies Record<string, SwitchWords>;

/** A line, or something false where there is nothing to say. */
type Departure = Phrase | false | undefined;

function lengthDepartures(rules: Rules, usual: Rules): Departure[] {
  const { gamePoints, gameBoards, games, minutes, clock, queenCountsBelow } = rules;
  const queen = queenWorth(rules, 0);
  return [
    gameBoards !== usual.gameBoards && phrase("rule-boards", { count: gameBoards }),
    gameBoards > 1 &&
      (gamePoints !== usual.gamePoints || usual.gameBoards === 1) &&
      phrase("rule-points", { count: gamePoints }),
    rules.queen && queen !== queenWorth(usual, 0) && phrase("rule-queen-worth", { count: queen }),
    rules.queen &&
      gameBoards > 1 &&
      queenCountsBelow !== undefined &&
      phrase("rule-queen-until", { points: queenCountsBelow }),
    games > 1 && phrase("rule-match-is"),
    minutes !== undefined && phrase("rule-minutes", { count: minutes }),
    clock !== null && phrase("rule-seconds", { count: clock }),
  ];
}

function playDepartures(rules: Rules, usual: Rules): Departure[] {
  const { backShotsAllowed, duesByHand, stallTurns, cover } = rules;
  return [
    fullCoins(rules) !== fullCoins(usual) && phrase("rule-coins", { count: fullCoins(rules) }),
    !rules.queen && usual.queen && phrase("rule-no-queen"),
    backShotsAllowed !== usual.backShotsAllowed &&
      phrase(backShotsAllowed ? "rule-back" : "rule-back-off"),
    rules.noDirectHit && phrase("rule-bounce"),
    cover && phrase(cover === "same-pocket" ? "rule-same" : "rule-other"),
    duesByHand !== usual.duesByHand &&
      phrase(duesByHand ? "rule-dues-by-hand" : "rule-dues-placed"),
    stallTurns !== usual.stallTurns && phrase("rule-stuck", { turns: stallTurns }),
  ];
}

function handicapLines(setup: CarromSetup, nameOf: (seat: Seat) => Words, you?: Seat): Departure[] {
  const fewerCoins = sidesOf(setup).map((side) => {
    const count = coinsOf(setup, side);
    if (count === fullCoins(setup.rules)) return false;
    return phrase("rule-fewer-for", { ...teamIn(seatsOf(setup, side), nameOf, you), count });
  });
  const forSeat = (seat: Seat): Departure[] => {
    const { longGuide, secondTry } = handicapOf(setup, seat);
    return [
      longGuide && phrase("rule-guide-for", playerIn(seat, nameOf, you)),
      secondTry && phrase("rule-try-for", playerIn(seat, nameOf, you)),
    ];
  };
  return [
    ...fewerCoins,
    ...Array.from({ length: setup.players }, (_, seat) => forSeat(seat)).flat(),
  ];
}

/**
 * How a setup differs from its rule set, in whole sentences: the house rules, then the handicaps.
 * Told to the player in the seat `you`, the handicaps come first.
 */
export function departuresOf(
  setup: CarromSetup,
  nameOf: (seat: Seat) => Words = (seat) => phrase("rule-player", { number: seat + 1 }),
  you?: Seat,
): Phrase[] {
  const usual: Rules = RULE_SETS[ruleSetOf(setup.rules)];
  const rules = [
    setup.players === 3 && phrase("rule-three"),
    ...lengthDepartures(setup.rules, usual),
    ...playDepartures(setup.rules, usual),
  ];
  const handicaps = handicapLines(setup, nameOf, you);
  const lines = you === undefined ? [...rules, ...handicaps] : [...handicaps, ...rules];
  return lines.filter((line) => typeof line === "object");
}
