// Turns a typed line into words, and the words into phrases.
import { tidyText } from "../../core/index.ts";
import { SHORTHANDS, type TargetKind } from "../betting/targets.ts";
import { BET_KINDS, CATALOGUE } from "../catalogue/catalogue.ts";

/** The word for each number up to twenty, by index. */
export const NUMBER_WORDS: readonly string[] =
  `zero one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

const BOX = "(?:[45689]|10)";
const BOX_WORD = `(?:${BOX}|four|five|six|eight|nine|ten)`;
const STAKE = String.raw`(?:max|maximum|full|\$?[\d,.]+x?)`;

/** Turns of speech at a table, each with the plain words that it comes to. The order matters. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\d) ?(?:x|×|times)(?= |$)/g, "x"],
  [/\bsingle odds\b/, "1x odds"],
  [/\bdouble odds\b/, "2x odds"],
  [/\btriple odds\b/, "3x odds"],
  [/\bnickel\b/, "$$5"],
  [/\bquarter\b/, "$$25"],
  [/\b(?:a|one) (?:dollar|buck)\b/, "$$1"],
  [/^(?:im|i am) (?=(?:back )?(?:on|off|working)$)/, ""],
  [/(?:^put me |\b)back on$/, "on"],
  [
    /^(?:go|(?:take|bring) (?:me|it))(?: up| down)? to \$?([\d,]+)(?: each)? on (.+)$/,
    "set $2 $$$1",
  ],
  [/^make ((?:my|the) .+?) (?:look like \$?|\$)([\d,]+)(?: each)?$/, "set $1 $$$2"],
  [/^take (?:me|it|them|em) down (?=on |from )(?:from )?/, "down "],
  [/\bodds (?:on|behind) (?:my |the )?come(?: bet)?\b/, "come odds"],
  [/\b(?:lay )?odds (?:on|behind) (?:my |the )?(?:dont come|dc)(?: bet)?\b/, "dont come odds"],
  [new RegExp(`^take (?=${STAKE} )`), ""],
  [new RegExp(`^lay (${STAKE}) odds`), "$1 lay odds"],
  // With a number after it, "put" is the bet of that name.
  [/^put (?=(?:a )?\$?[\d,.]+ on (?:the )?(?!the|four|five|six|eight|nine|ten)[a-z])/, ""],
  [/^(?:turn|call) /, ""],
  [/(?<=\bodds )(?:against|behind) /, ""],
  [/^lay (?=(?:\S+ )?(?:no|against|behind) )/, ""],
  [new RegExp(`\\b(?:no|against|behind) (?=(?:the )?${BOX_WORD}\\b)`), "lay "],
  [new RegExp(`(?<=\\blay .*)\\bno (?=${BOX_WORD}\\b)`, "g"), ""],
  [/^let (?:it|them|em|(.+)) ride$/, "parlay $1"],
  [/(?<=\bpress it(?: up)? )(?=\d+$)/, "by "],
  [new RegExp(`(?<=^press (?:the )?${BOX} )(?=unit$)`), "a "],
  [/^(?:what are )?(?:the )?rules(?: of (?:craps|the game)| please)?\??$/, "rules"],
  [/^stack (?=it$)/, "parlay "],
  [/^double (?=it\b|up$|the |my )/, "press "],
  [/^(?:go |take it )?up (?=.*\bunits?\b)|^(?=(?:\S+ )?unit press\b)/, "press "],
  [/^(?:make it(?: look like)?|take it(?: up)? to) (?=\$?\d+$)/, "press it to "],
  [/(?<=\b(?:press|parlay|down|off|on) (?:all )?(?:the |my )?)(?:box )?numbers\b/, "across"],
  [/\byo ?leven\b/, "yo"],
  [/^place (?=.*\b(?:inside|outside|across)\b)/, ""],
  [new RegExp(`(?<=^(?!roll|hop).*\\b${BOX}) ?/ ?(?=${BOX}\\b)`, "g"), " and "],
  [/\ball (?:of )?(?:the )?(?=hard ?ways)/, ""],
  [
    /^(?:hard ?ways( for)?( \$?\d+)( each)?|(\$?\d+)( each)?( on)?( the)? hard ?ways)$/,
    "hard 4 6 8 10 $2$4",
  ],
];

/** Rewrites what players say into the few forms that the rest of the reading knows. */
export function inPlainWords(words: readonly string[]): string[] {
  const text = IDIOMS.reduce((said, [idiom, plain]) => said.replace(idiom, plain), words.join(" "));
  return text.split(" ").filter(Boolean);
}

/** A word of a command, or the several words that name a bet. */
export interface Phrase {
  readonly text: string;
  readonly kind?: TargetKind;
}

const THOUSANDS = /^-?\$?\d{1,3}(,\d{3})+(\.\d*)?$/;
const FILLERS = new Set(
  "a an and at bet bets buck bucks dollar dollars each for in it me my of on please take the".split(
    " ",
  ),
);
const LONGEST_NAME = 4;

/** Every name of every bet, in the form that `wordsOf` gives. */
export const BET_NAMES: ReadonlyMap<string, TargetKind> = new Map([
  ...[...BET_KINDS, ...SHORTHANDS].map((kind) => [kind.replaceAll("-", " "), kind] as const),
  ...BET_KINDS.flatMap(
    (kind) => CATALOGUE[kind].aliases?.map((name) => [name, kind] as const) ?? [],
  ),

  ["all bet", "all"],
]);

/** Splits a line into lower-case words, without the punctuation that doesn't matter. */
export function wordsOf(line: string): string[] {
  return tidyText(line)
    .toLowerCase()
    .replace(/['"]/g, "")
    .replaceAll("&", " and ")
    .replace(/(?<=[a-z])[-_](?=[a-z\d])/g, " ")
    .replace(/\$ (?=\d)/g, "$")
    .split(/\s+/)
    .map((word) => word.replace(/(?<=[a-z\d])[.,!]$/, ""))
    .flatMap((word) => (THOUSANDS.test(word) ? word : word.split(/[,;]/)))
    .filter(Boolean);
}

/** The longest name of a bet that starts some words, or else the first word. */
function firstPhrase(words: readonly string[]): Phrase {
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const text = words.slice(0, length).join(" ");
    const kind = BET_NAMES.get(text);
    if (kind) return { text, kind };
  }
  return { text: words[0] ?? "" };
}

/** Groups words into the names of bets, and drops those such as "the" that add nothing. */
export function phrasesOf(words: readonly string[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length;) {
    const phrase = firstPhrase(words.slice(at, at + LONGEST_NAME));
    if (!FILLERS.has(phrase.text)) phrases.push(phrase);
    at += phrase.text.split(" ").length;
  }
  return phrases;
}
