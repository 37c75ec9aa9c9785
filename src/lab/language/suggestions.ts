// What to offer for a line that isn't understood: whole lines on the same subject, which can be read.
import { listed } from "../../core/index.ts";

export const ANY_ACTION = 'Write a bet, such as "pass 10" or "place 6 and 8 for 12".';
export const ANY_CONDITION =
  'Write a condition, such as "the point is on", "place 6 wins" or "profit is at least 100".';

/** The words that show a subject, and lines about it. The first that fits is taken. */
const SUBJECTS: readonly (readonly [RegExp, ...lines: string[]])[] = [
  [
    /\b(stop|quit|walk|goal|target|session|bankroll|profit|ahead|colou?r up|cash out)/,
    "stop when up $100 or down $200",
    "stop after 5 shooters",
    "stop after 3 losses in a row",
  ],
  [
    /\bodds\b/,
    "take 2x odds",
    "pass odds $50",
    "lay full odds",
    "when the point is 6 or 8: odds 5x",
  ],
  [
    /\b(steps?|sequence|ladder|list|fibonacci)\b|\d+\W+\d+\W+\d+\W+\d/,
    "pass 10, 20, 30, 50 on losses",
    "place 6 and 8 for 12, 18, 30 on wins",
    "pass 10, 20, 30, 50; after a loss: move up one step; after a win: move back two steps",
  ],
  [/\b(parlay|ride)/, "after a win: parlay it twice", "after a win: parlay it once, then collect"],
  [
    /\b(regress|reduce)/,
    "after 2 hits: regress to $22 inside",
    "after 3 hits: go back to the base bets",
  ],
  [
    /\b(press|collect)/,
    "on every hit: press it by 1 unit, up to $60",
    "on every second hit: press it",
    "on the first hit on each number: press it",
  ],
  [
    /\b(work|turn)|\b(call|bets?) .*\boff\b/,
    "everything is off on the come-out",
    "place bets work on the come-out",
    "after 3 hits: turn everything off for the rest of the shooter",
  ],
  [
    /\b(down|pull|remove|replace)\b/,
    "after 2 hits: take everything down",
    "when a bet loses: don't replace it until the next shooter",
  ],
  [/\b(switch|change sides)/, "after 2 losses in a row: switch to don't pass"],
  [
    /\b(double|martingale|increase|raise|add|reset|loss|losses|lose)\b/,
    "after a loss: double the bet, up to $160",
    "after a win: add $5 to the bet",
    "after 3 losses in a row: start over",
  ],
  [
    /\bcome\b(?!.?out)/,
    "two $10 come bets with double odds",
    "don't come 10 until 2 don't come bets",
  ],
  [
    /\b(wait|skip|until|count)\b/,
    "wait for 5 rolls",
    "wait for the 5-count",
    "wait until a point is made",
  ],
  [/\bhard/, "when the point is on: hard 6 and 8 for $2", "bet $5 on the matching hardway"],
  [/\blay\b/, "lay 4 and 10 for $40", "lay the point for $60"],
  [
    /\b(place|buy|inside|outside|across)\b/,
    "when the point is on: place 6 and 8 for $12",
    "$64 across except the point",
    "buy 4 and 10 for $20",
  ],
  [/\bfield\b/, "field $5 every roll", "after 3 rolls without a field number: field $5"],
  [/\b(horn|craps|yo|hop|hedge)\b/, "on the come-out: any craps $2", "on the come-out: horn $4"],
];

export const SUGGESTED_LINES: readonly string[] = SUBJECTS.flatMap(([, ...lines]) => lines);

const ABOUT_BETS =
  /\$\d|\b(bets?|pass|line|point|wins?|hits?|rolls?|shooter|units?|when|if|after)\b/;

/** Puts lines on the same subject in place of general advice. Only what may be a remark is offered "#". */
export function suggestionFor(line: string, given: string): string {
  if (given !== ANY_ACTION && given !== ANY_CONDITION) return given;
  const text = line.toLowerCase();
  const [, ...lines] = SUBJECTS.find(([words]) => words.test(text)) ?? [];
  if (lines.length > 0)
    return `Write the line like ${listed(
      lines.map((each) => `"${each}"`),
      "or",
    )}.`;
  return ABOUT_BETS.test(text)
    ? given
    : `${given} If it is a remark, and not to be played, put "#" before it.`;
}
