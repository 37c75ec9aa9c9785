import { coveredBy, phrase } from "./idioms.ts";
import { ParseError, spanOf, textOf, type Tokens } from "./tokens.ts";
import type { CounterNames } from "./vocabulary.ts";

// What players often write that the language can't say that way, and how to say it instead.

const START = "(?<=^|[,;:] |then |and )";
const END = "(?=$| [,;]| (?:and|then|when|if|after|on (?:a|each|every)) )";

const PITFALLS: readonly (readonly [RegExp, message: string, suggestion: string])[] = [
  [
    phrase(
      String.raw`${START}(?:(?:bankroll|buy in|start with|unit(?: size)?)(?: [:=]| is| of)? \$?\d+|\$\d+ (?:table|bankroll|buy in))${END}`,
    ),
    "The bankroll, the unit and the table are not part of a strategy.",
    "Take this out. Set them under The session, or with --bankroll, --unit and --table.",
  ],
  [
    phrase(
      String.raw`${START}(?:double|reset)(?: it| (?:the |my )?bet)?${END}|go back to|martingale|progression|\$?\d+ - \$?\d+ - \$?\d+`,
    ),
    "A bet that rises and falls needs a counter.",
    'Write four lines: "stake starts at 5", "after a loss: double stake", "after a win: reset stake" and "field stake".',
  ],
  [
    phrase(
      "(?:unless|if|when) (?:it is|its|they are) (?:not )?the point|(?:except|but not|including) the point",
    ),
    "This doesn't say which number is meant.",
    'Write "place 6 for 12 unless the point is 6". "across 32" covers the point, and "across 26" leaves out a point of 6 or 8.',
  ],
  [
    phrase(String.raw`(?:place|buy|lay) the point`),
    "A bet names its number.",
    'Write a line for each point, as in "when the point is 6: place 6 for 12".',
  ],
  [
    phrase(`${START}(?:collect|same bet|repeat|start over)`),
    "Winnings go to the rack, and bets are made again, without being asked.",
    "Leave this rule out.",
  ],
  [
    phrase(String.raw`half press|every other (?:hit|win)|press \S+ units?`),
    "A press needs its amount and its moment.",
    'Write "after 1 hit: press it by 6", and another such line for each hit that presses.',
  ],
  [
    phrase(String.raw`(?<=(?:when|if) (?:an? |the )?)\d+ rolls`),
    "This can be read in two ways.",
    'Write "when the roll is 7" for the dice, or "after 7 rolls" for a count.',
  ],
  [
    phrase(String.raw`\S+ (?:hours?|minutes)`),
    "A session is counted in rolls or shooters.",
    'An hour at a busy table is about 100 rolls: write "for 100 rolls".',
  ],
  [
    phrase(`${START}(?:take |lay )?odds${END}|with odds|3-4 - 5 (?:x|\\*)`),
    "This doesn't say how much odds.",
    'Write "odds 2x", or "odds max" for all that the table takes.',
  ],
];

/** Ends the reading of a line that holds a known pitfall. A counter's name is never one. */
export function checkPitfalls(line: Tokens, names: CounterNames): void {
  const text = textOf(line);
  for (const [pitfall, message, suggestion] of PITFALLS) {
    const match = pitfall.exec(text);
    const words = match ? line.slice(...coveredBy(match)) : [];
    if (match && !words.some((word) => names.has(word.text))) {
      throw new ParseError(spanOf(words), message, suggestion);
    }
  }
}
