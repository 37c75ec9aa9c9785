import { listed } from "../../core/index.ts";
import { hopNumber, isPair, ROLLS } from "../dice.ts";
import { sum } from "../money.ts";
import { payAt, type PayName } from "../table-rules.ts";
import {
  type BetDefinition,
  FULL_LAYOUTS,
  LOSE,
  PUSH,
  type Roll,
  type Verdict,
  win,
} from "./definition.ts";

/** A single bet that the next roll is one of these totals. */
interface Proposition {
  readonly totals: readonly number[];
  readonly pay: PayName;
}

const TWO: Proposition = { totals: [2], pay: "two" };
const THREE: Proposition = { totals: [3], pay: "three" };
const ELEVEN: Proposition = { totals: [11], pay: "eleven" };
const TWELVE: Proposition = { totals: [12], pay: "twelve" };
const ANY_SEVEN: Proposition = { totals: [7], pay: "any-seven" };
const ANY_CRAPS: Proposition = { totals: [2, 3, 12], pay: "any-craps" };
const HORN = [TWO, THREE, ELEVEN, TWELVE];

const CENTRE = {
  family: "one-roll",
  layouts: FULL_LAYOUTS,
  takesSmallMinimum: true,
} satisfies Partial<BetDefinition>;

/** Settles each equal part alone, and gives what they come to together. */
function judgeParts(parts: readonly Proposition[], { total, rules }: Roll): Verdict {
  const net = sum(
    parts.map(({ totals, pay }) => (totals.includes(total) ? payAt(rules, pay) : -1)),
  );
  if (net === 0) return PUSH;
  return net > 0 ? win([net, parts.length]) : LOSE;
}

/** When a bet made of these parts wins. */
function helpFor(parts: readonly Proposition[]): string {
  const totals = parts.map((part) => listed(part.totals.map(String), "or"));
  return parts.length === 1
    ? `Wins if the next roll is ${totals.join("")}.`
    : `${parts.length} equal bets on the next roll: ${listed(totals.map((on) => `one on ${on}`))}. Each is settled alone, so the stake must divide by ${parts.length}.`;
}

/** A centre bet made of one proposition, or split equally among several. */
function centre(name: string, parts: readonly Proposition[], aliases: string[]): BetDefinition {
  const [total, ...others] = parts.flatMap(({ totals }) => totals);
  return {
    ...CENTRE,
    name,
    aliases,
    help: helpFor(parts),
    total: others.length === 0 ? total : undefined,
    parts: parts.length,
    judge: (_, roll) => judgeParts(parts, roll),
  };
}

export const ONE_ROLL_BETS = {
  field: {
    name: "the field",
    help: "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12, with extra on the 2 and the 12. It loses on 5, 6, 7 and 8, which come up more often.",
    family: "one-roll",
    layouts: FULL_LAYOUTS,
    judge: (_, { total, rules }) => {
      if (total === 2) return win(rules.field.two);
      if (total === 12) return win(rules.field.twelve);
      return total >= 5 && total <= 8 ? LOSE : win(1);
    },
  },
  "any-seven": centre("any seven", [ANY_SEVEN], ["any 7", "seven", "big red", "red"]),
  "any-craps": centre("any craps", [ANY_CRAPS], ["craps", "crap check"]),
  two: centre("the two", [TWO], ["aces", "snake eyes"]),
  three: centre("the three", [THREE], ["ace deuce"]),
  eleven: centre("the eleven", [ELEVEN], ["yo", "yo eleven"]),
  twelve: centre("the twelve", [TWELVE], ["boxcars", "midnight"]),
  hop: {
    ...CENTRE,
    name: "hop",
    aliases: ["hopping"],
    help: "Wins if the next roll shows exactly these two faces, in either order.",
    numbers: () => ROLLS.map(({ dice }) => hopNumber(dice)),
    readsFaces: true,
    judge: ({ number }, { dice, rules }) => {
      if (hopNumber(dice) !== number) return LOSE;
      return win(payAt(rules, isPair(dice) ? "hard-hop" : "easy-hop"));
    },
  },
  "hi-lo": centre("hi-lo", [TWO, TWELVE], ["hilo", "high low"]),
  "c-and-e": centre("C and E", [ANY_CRAPS, ELEVEN], ["ce", "craps and eleven"]),
  horn: centre("the horn", HORN, []),
  "horn-high": {
    ...CENTRE,
    name: "horn high",
    help: "The horn, with a fifth equal bet on the one of 2, 3, 11 and 12 that you name. Each is settled alone, so the stake must divide by 5.",
    numbers: () => HORN.flatMap(({ totals }) => totals),
    parts: HORN.length + 1,
    judge: ({ number }, roll) =>
      judgeParts([...HORN, ...HORN.filter(({ totals }) => totals[0] === number)], roll),
  },
  world: centre("the world", [...HORN, ANY_SEVEN], ["whirl"]),
} satisfies Record<string, BetDefinition>;
