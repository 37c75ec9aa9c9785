import { closest, quoted } from "../../core/index.ts";
import { COMMAND_WORDS, parseTargets } from "../../craps/index.ts";
import type { Span } from "./syntax.ts";
import { ParseError, type Tokens } from "./tokens.ts";

/** The names of the player's own counters. */
export type CounterNames = ReadonlySet<string>;

/** The language's own words, beside the table's. */
export const KEYWORDS: readonly string[] = `
  when if unless while with after otherwise else then and or not no is are was were has have
  point come out roll rolled pair new shooter made set seven hit win loss wins won loses lost
  pushes pushed up down on off ahead behind money bankroll rack profit can afford least most more
  less fewer than over under above below reaches exactly hits rolls points shooters losses row
  unit units u x times plus minus table minimum maximum min max full starts add subtract double
  halve reset stop quit sit goal risk per play version it winners regress press take call turn
  to from by all every each first second third once until walk away leave pull always you your`
  .trim()
  .split(/\s+/);

const TABLE_WORDS = COMMAND_WORDS.flatMap((word) => word.split("-"));

/** Whether a word already means something, and so can't name a counter. */
export function isTaken(word: string): boolean {
  return KEYWORDS.includes(word) || TABLE_WORDS.includes(word) || parseTargets(word).ok;
}

/** Blames the first word that means nothing, if there is one, and otherwise the whole phrase. */
export function parseErrorIn(
  tokens: Tokens,
  names: CounterNames,
  fallback: { at: Span; message: string; suggestion: string },
  expecting: "bets" | "keywords" = "keywords",
): ParseError {
  const stranger = tokens.find(
    ({ text, value }) =>
      value === undefined && /^[a-z]/.test(text) && !names.has(text) && !isTaken(text),
  );
  if (!stranger) return new ParseError(fallback.at, fallback.message, fallback.suggestion);
  const likeliest = expecting === "bets" ? TABLE_WORDS : KEYWORDS;
  const known = [...names, ...likeliest, ...KEYWORDS, ...TABLE_WORDS].filter(
    (word) => word.length > 1,
  );
  const guess = closest(stranger.text, known);
  const suggestion = guess
    ? `Did you mean "${guess}"?`
    : `A title or a remark needs "#" before it, and a counter needs a line such as "${stranger.text.slice(0, 20)} starts at 0".`;
  return new ParseError(
    stranger,
    `${quoted(stranger.text)} is not a word of the language.`,
    suggestion,
  );
}
