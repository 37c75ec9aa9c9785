// What players often write that can't be read one way only, and how to say it instead.
import { END, phrase, START } from "./idioms/patterns.ts";
import { coveredBy } from "./idioms/rewrite.ts";
import { ParseError, spanOf, textOf, type Tokens } from "./tokens.ts";

const PITFALLS: readonly (readonly [RegExp, message: string, suggestion: string])[] = [
  [
    phrase(String.raw`(?<=(?:when|if) )\d+ rolls(?! without| with no| in row)`),
    "This can be read in two ways.",
    'Write "when the roll is 7" for the dice, or "after 7 rolls" for a count.',
  ],
  [
    phrase(String.raw`(?<=(?:when|if) )\d+ hits(?! in row| on| eachnumber)`),
    "This can be read in two ways.",
    'Write "when place 6 wins" for a bet, or "after 2 hits" for a count.',
  ],
  [
    phrase(String.raw`\$\S+ / \$\S+`),
    "This can be read in two ways.",
    'Give each bet its own stake, as in "place 5 for $10, place 6 for $12".',
  ],
  [
    phrase(String.raw`\S+ thatbet \S+`),
    "A bet can't be named by its stake.",
    'Count the bets, as in "after 4 losses in a row".',
  ],
  [
    phrase("ifnotpoint"),
    "This doesn't say which number it is about.",
    'Put "except the point" after the action, as in "on a hit: press it except the point".',
  ],
  [
    phrase(String.raw`come bet (?:lands|moves|travels|goes) (?:on|to)`),
    "A come bet can't take the place of another bet by itself.",
    'Write "place 6 for $12 unless come 6 is up" and "when come 6 is up: take down place 6", for each number.',
  ],
  [
    phrase("(?<=(?:when|if|after) )seven out before"),
    "A shooter's counts are gone once the seven is out.",
    'Write "when place 6 loses: double it" and "when place 6 wins: reset it".',
  ],
  [
    phrase(`(?:${START}|(?<=otherwise ))dont bet${END}(?! on (?:pass|line))`),
    "This doesn't say for how long.",
    'Write "sit out" to wait for the next shooter, or give the bet a condition, as in "field 5 unless the point is on".',
  ],
  [
    phrase(String.raw`(?<=(?:after|when|if) [^;.]*[,:] )wait \S+ rolls?`),
    "A wait is counted from the shooter's first roll, or from the point.",
    'Write "wait for 3 rolls" or "wait 3 rolls after the point", on a line of its own.',
  ],
  [
    phrase(String.raw`\S+ (?:hours?|hrs?|minutes)`),
    "A time can only be the length of the whole session, and must be exact.",
    'On a line of its own, write "for 2 hours" or "for 100 rolls".',
  ],
  [
    phrase(`${START}(?:take |lay )?odds${END}(?! on)|with odds`),
    "This doesn't say how much odds.",
    'Write "odds 2x", or "odds max" for all that the table takes.',
  ],
];

/** Ends the reading of a line that holds a known pitfall. */
export function checkPitfalls(line: Tokens): void {
  const text = textOf(line);
  for (const [pitfall, message, suggestion] of PITFALLS) {
    const [match] = text.matchAll(pitfall);
    if (match) throw new ParseError(spanOf(line.slice(...coveredBy(match))), message, suggestion);
  }
}
