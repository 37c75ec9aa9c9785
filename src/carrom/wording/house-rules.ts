// House rules and handicaps in words, for the menu, the invitation and the game.
import { counted, listed, type Seat } from "../../core/index.ts";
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
} from "../rules/index.ts";
import type { NameOf } from "./describe.ts";

export interface SwitchWords {
  readonly label: string;
  /** What the switch does, in a line. */
  readonly line: string;
}

export const SWITCH_WORDS = {
  points15: {
    label: "15 points",
    line: "The first to 15 points wins. The queen is worth 3, until you have 12.",
  },
  points25: {
    label: "25 points",
    line: "The first to 25 points wins. The queen is worth 3, until you have 22.",
  },
  points29: {
    label: "29 points",
    line: "The first to 29 points wins. The queen is worth 5, until you have 24.",
  },
  boards1: { label: "1 board", line: "One board decides the game." },
  boards4: { label: "4 boards", line: "The leader after 4 boards wins." },
  boards8: { label: "8 boards", line: "The leader after 8 boards wins." },
  minutes: {
    label: "Time limit",
    line: "When time is up, finish the round. Then the leader wins.",
  },
  noDirectHit: {
    label: "No direct hit",
    line: "To hit a coin behind your own line, bounce off the frame first.",
  },
  samePocket: { label: "Same pocket", line: "Cover the queen in the pocket that she went into." },
  otherPocket: {
    label: "Different pocket",
    line: "Cover the queen in a different pocket from hers.",
  },
  sixCoins: { label: "Six coins", line: "There are 6 coins of each colour." },
  threePlayers: { label: "Three players", line: "Three play, each for their own points." },
  backShots: { label: "Back shots", line: "You may shoot backwards." },
  fewerCoins: { label: "Fewer coins", line: "Start with fewer coins to pocket." },
  longGuide: { label: "Longer guide", line: "The aim guide shows more bounces." },
  secondTry: { label: "Second try", line: "If nothing goes in, shoot again, once a turn." },
} as const satisfies Record<string, SwitchWords>;

/** A line, or something false where there is nothing to say. */
type Departure = string | false | undefined;

function lengthDepartures(rules: Rules, usual: Rules): Departure[] {
  const { gamePoints, gameBoards, games, minutes, clock, queenCountsBelow } = rules;
  const queen = queenWorth(rules, 0);
  return [
    gameBoards !== usual.gameBoards &&
      (gameBoards === 1
        ? SWITCH_WORDS.boards1.line
        : `The leader after ${gameBoards} boards wins.`),
    gameBoards > 1 &&
      (gamePoints !== usual.gamePoints || usual.gameBoards === 1) &&
      `The first to ${counted(gamePoints, "point")} wins.`,
    rules.queen &&
      queen !== queenWorth(usual, 0) &&
      `The queen is worth ${counted(queen, "point")}.`,
    rules.queen &&
      gameBoards > 1 &&
      queenCountsBelow !== undefined &&
      `A side with ${queenCountsBelow} points or more no longer scores the queen.`,
    games > 1 && "The match is the best of three games.",
    minutes !== undefined &&
      `After ${counted(minutes, "minute")}, the round is finished and the leader wins.`,
    clock !== null && `Each stroke must be played within ${counted(clock, "second")}.`,
  ];
}

function playDepartures(rules: Rules, usual: Rules): Departure[] {
  const { backShotsAllowed, duesByHand, stallTurns, cover } = rules;
  return [
    fullCoins(rules) !== fullCoins(usual) && `There are ${fullCoins(rules)} coins of each colour.`,
    !rules.queen && usual.queen && "There is no queen.",
    backShotsAllowed !== usual.backShotsAllowed &&
      (backShotsAllowed ? SWITCH_WORDS.backShots.line : "A back shot is a foul."),
    rules.noDirectHit && SWITCH_WORDS.noDirectHit.line,
    cover && SWITCH_WORDS[cover === "same-pocket" ? "samePocket" : "otherPocket"].line,
    duesByHand !== usual.duesByHand &&
      (duesByHand ? "The players place the dues." : "Parlour places the dues."),
    stallTurns !== usual.stallTurns && `A board is stuck after ${stallTurns} turns with no coin.`,
  ];
}

function handicapLines(setup: CarromSetup, nameOf: NameOf): Departure[] {
  const fewerCoins = sidesOf(setup).map((side) => {
    const [coins, names] = [coinsOf(setup, side), seatsOf(setup, side).map(nameOf)];
    if (coins === fullCoins(setup.rules)) return false;
    return `${listed(names)} ${names.length > 1 ? "start" : "starts"} with only ${coins} coins.`;
  });
  const forSeat = (seat: Seat): Departure[] => {
    const { longGuide, secondTry } = handicapOf(setup, seat);
    return [
      longGuide && `${nameOf(seat)} has a longer aim guide.`,
      secondTry && `${nameOf(seat)} gets a second try at a miss, once a turn.`,
    ];
  };
  return [
    ...fewerCoins,
    ...Array.from({ length: setup.players }, (_, seat) => forSeat(seat)).flat(),
  ];
}

/** How a setup differs from its rule set, in whole sentences: the house rules, then the handicaps. */
export function departuresOf(
  setup: CarromSetup,
  nameOf: NameOf = (seat) => `Player ${seat + 1}`,
): string[] {
  const usual: Rules = RULE_SETS[ruleSetOf(setup.rules)];
  return [
    setup.players === 3 && SWITCH_WORDS.threePlayers.line,
    ...lengthDepartures(setup.rules, usual),
    ...playDepartures(setup.rules, usual),
    ...handicapLines(setup, nameOf),
  ].filter((line) => typeof line === "string");
}
