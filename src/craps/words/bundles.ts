// The dealer's names for several bets made together: "hop the 7s", "three-way craps", "ATS".
import type { BetKind, Spot } from "../catalogue/catalogue.ts";
import { type Dice, hopNumber, isPair, ROLLS, totalOf } from "../dice.ts";
import { NUMBER_WORDS, wordsOf } from "./phrases.ts";

export interface Bundle {
  /** As it starts a command. */
  readonly name: string;
  readonly spots: readonly Spot[];
  /** Whether a stake is shared among the spots, unless it is said to be for "each". */
  readonly shared: boolean;
}

/** A bundle, and the words around its name. */
export interface NamedBundle extends Bundle {
  readonly rest: readonly string[];
}

/** A bundle of bets that need no number. */
function ofKinds(name: string, kinds: readonly BetKind[], shared: boolean): Bundle {
  return { name, spots: kinds.map((kind) => ({ kind })), shared };
}

/** A hop bet on each of the rolls that pass a test. */
function hops(name: string, isIn: (dice: Dice) => boolean): Bundle {
  const rolls = ROLLS.filter(({ dice }) => isIn(dice));
  const spots = rolls.map(({ dice }): Spot => ({ kind: "hop", number: hopNumber(dice) }));
  return { name, spots, shared: true };
}

const HOP = "(?:hop|hopping)(?: on)?(?: all)?(?: of)?";
const THREE_WAY = "(?:three|3)[ -]?way";

/** The ways to say "hop the 8s", "hop the easy 8" and "hop the hard 8". */
function hopsOn(total: number): [string, Bundle][] {
  const one = `(?:${total}|${NUMBER_WORDS[total]})`;
  const many = `${one}e?s`;
  // "hop the 5 4" names two faces, so a total that could be a face needs more to mark it.
  const alone = total > 6 ? one : `${one}(?= for | \\$|$)`;
  /** Whether a roll makes this total, as a pair or not. */
  const is = (dice: Dice, hard: boolean): boolean =>
    totalOf(dice) === total && isPair(dice) === hard;
  const every = hops(`hop the ${total}s`, (dice) => totalOf(dice) === total);
  const ways = ["easy", "hard"].map((way): [string, Bundle] => [
    `${HOP}(?: the)? ${way} (?:${many}|${one})|${way} (?:${many}|${one}) (?:hopping|on the hop)`,
    hops(`hop the ${way} ${total}`, (dice) => is(dice, way === "hard")),
  ]);
  const said = `${HOP}(?: the)? (?:${many}|${alone})|${many} (?:hopping|on the hop)`;
  return [...(total % 2 === 0 ? ways : []), [said, every]];
}

const SEVENS = hops("hop the 7s", (dice) => totalOf(dice) === 7);
const HARDWAYS = hops("hop the hardways", (dice) => isPair(dice) && dice[0] > 1 && dice[0] < 6);

const SAYINGS: readonly (readonly [string, Bundle])[] = [
  ...[4, 5, 6, 7, 8, 9, 10].flatMap(hopsOn),
  [`${THREE_WAY} (?:7s?|sevens?|red)|${HOP}(?: the)? reds?`, SEVENS],
  [`${HOP}(?: the)? hard ?ways|hard ?ways (?:hopping|on the hop)`, HARDWAYS],
  [`${THREE_WAY} craps?`, ofKinds("three-way craps", ["two", "three", "twelve"], true)],
  ["(?:hi|high) ?(?:lo|low) ?yo", ofKinds("hi-lo-yo", ["two", "eleven", "twelve"], true)],
  [
    "ats|all tall (?:and )?small|all small (?:and )?tall|small tall (?:and )?all|bonus(?: craps)?",
    ofKinds("ats", ["small", "tall", "all"], false),
  ],
  ["small (?:and )?tall|tall (?:and )?small", ofKinds("small and tall", ["small", "tall"], false)],
  ["big (?:6|six) and (?:big )?(?:8|eight)", ofKinds("big 6 and 8", ["big-6", "big-8"], false)],
];

const BUNDLES = SAYINGS.map(([said, bundle]) => ({
  pattern: new RegExp(`(?<=^| )(?:${said})(?= |$)`),
  bundle,
}));

/** The bundle that some words name, if they name one. */
export function bundleIn(words: readonly string[]): NamedBundle | undefined {
  const text = words.join(" ");
  const found = BUNDLES.find(({ pattern }) => pattern.test(text));
  if (!found) return undefined;
  return { ...found.bundle, rest: text.replace(found.pattern, "").split(" ").filter(Boolean) };
}

/** The bundle that a text names, if it names one. */
export function parseBundle(text: string): NamedBundle | undefined {
  return bundleIn(wordsOf(text));
}
