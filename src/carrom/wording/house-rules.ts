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
  TOURNAMENT_CLOCK,
} from "../rules/index.ts";
import type { NameOf } from "./describe.ts";
import { type Words } from "../../words/index.ts";

export interface SwitchWords {
  readonly label: Words;
  /** What the switch does, in a line. */
  readonly line: Words;
  /** What holds while it is off. */
  readonly offLine?: Words;
}

const SWITCHES = {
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
    offLine: "The game takes as long as it needs.",
  },
  noDirectHit: {
    label: "No direct hit",
    line: "To hit a coin behind your own line, bounce off the frame first.",
    offLine: "No bounce is needed to hit a coin behind your own line.",
  },
  samePocket: { label: "Same pocket", line: "Cover the queen in the pocket that she went into." },
  otherPocket: {
    label: "Different pocket",
    line: "Cover the queen in a different pocket from hers.",
  },
  sixCoins: {
    label: "Six coins",
    line: "There are 6 coins of each colour.",
    offLine: "The game has its usual number of coins.",
  },
  threePlayers: { label: "Three players", line: "Three play, each for their own points." },
  backShots: {
    label: "Back shots",
    line: "You may shoot backwards.",
    offLine: "A back shot is a foul.",
  },
  fewerCoins: {
    label: "Fewer coins",
    line: "Start with fewer coins to pocket.",
    offLine: "Start with all the coins.",
  },
  longGuide: { label: "Longer guide", line: "The aim guide shows more bounces." },
  secondTry: {
    label: "Second try",
    line: "If nothing goes in, shoot again, once a turn.",
    offLine: "A miss ends the turn.",
  },
  bestOfThree: {
    label: "Best of three",
    line: "The first to win two games wins.",
    offLine: "One game decides the winner.",
  },
  clock: {
    label: `${TOURNAMENT_CLOCK}-second clock`,
    line: "Taking longer over a stroke is a foul.",
    offLine: "A stroke may take as long as you like.",
  },
  hints: {
    label: "Hints",
    line: "Anyone may ask to be shown a good stroke.",
    offLine: "Nobody can ask for a hint.",
  },
} as const satisfies Record<string, SwitchWords>;

export const SWITCH_WORDS: {
  [K in keyof typeof SWITCHES]: { [F in keyof (typeof SWITCHES)[K]]: Words };
} = SWITCHES;

/** A line, or something false where there is nothing to say. */
type Departure = string | false | undefined;

function lengthDepartures(rules: Rules, usual: Rules): Departure[] {
  const { gamePoints, gameBoards, games, minutes, clock, queenCountsBelow } = rules;
  const queen = queenWorth(rules, 0);
  return [
    gameBoards !== usual.gameBoards &&
      (gameBoards === 1 ? SWITCHES.boards1.line : `The leader after ${gameBoards} boards wins.`),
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
      SWITCHES.backShots[backShotsAllowed ? "line" : "offLine"],
    rules.noDirectHit && SWITCHES.noDirectHit.line,
    cover && SWITCHES[cover === "same-pocket" ? "samePocket" : "otherPocket"].line,
    duesByHand !== usual.duesByHand &&
      (duesByHand ? "The players place the dues." : "Parlour places the dues."),
    stallTurns !== usual.stallTurns && `A board is stuck after ${stallTurns} turns with no coin.`,
  ];
}

function handicapLines(setup: CarromSetup, nameOf: NameOf, you?: Seat): Departure[] {
  const fewerCoins = sidesOf(setup).map((side) => {
    const [coins, seats] = [coinsOf(setup, side), seatsOf(setup, side)];
    if (coins === fullCoins(setup.rules)) return false;
    const names = seats.filter((seat) => seat !== you).map(nameOf);
    if (names.length < seats.length) {
      return `${listed(["You", ...names])} start with only ${coins} coins.`;
    }
    return `${listed(names)} ${names.length > 1 ? "start" : "starts"} with only ${coins} coins.`;
  });
  const forSeat = (seat: Seat): Departure[] => {
    const { longGuide, secondTry } = handicapOf(setup, seat);
    if (seat === you) {
      return [
        longGuide && "You have a longer aim guide.",
        secondTry && "You get a second try at a miss, once a turn.",
      ];
    }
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

/**
 * How a setup differs from its rule set, in whole sentences: the house rules, then the handicaps.
 * Told to the player in the seat `you`, the handicaps come first.
 */
export function departuresOf(
  setup: CarromSetup,
  nameOf: NameOf = (seat) => `Player ${seat + 1}`,
  you?: Seat,
): Words[] {
  const usual: Rules = RULE_SETS[ruleSetOf(setup.rules)];
  const rules = [
    setup.players === 3 && SWITCHES.threePlayers.line,
    ...lengthDepartures(setup.rules, usual),
    ...playDepartures(setup.rules, usual),
  ];
  const handicaps = handicapLines(setup, nameOf, you);
  const lines = you === undefined ? [...rules, ...handicaps] : [...handicaps, ...rules];
  return lines.filter((line) => typeof line === "string");
}
