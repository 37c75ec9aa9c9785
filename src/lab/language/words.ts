// Which words are the language's, and what to say of one that isn't.
import { closest, quoted } from "../../core/index.ts";
import { COMMAND_WORDS, parseTargets } from "../../craps/index.ts";
import type { Span } from "./syntax.ts";
import { COUNTER_MARK, ParseError, type Tokens } from "./tokens.ts";

function listOf(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** These can't name a counter. The list never grows, or a stored strategy might stop opening. */
const RESERVED = listOf(`
  when if unless while with after otherwise else then and or not no is are was were has have
  point come out roll rolled pair new shooter made set seven hit win loss wins won loses lost
  pushes pushed up down on off ahead behind money bankroll rack profit can afford least most more
  less fewer than over under above below reaches exactly hits rolls points shooters losses row
  unit units u x times plus minus table minimum maximum min max full starts add subtract double
  halve reset stop quit sit goal risk per play version it winners regress press take call turn
  to from by all every each first second third once until walk away leave pull always you your`);

/** A counter may take one of these names, and the word then means the counter. */
const UNRESERVED = listOf(`
  half power parlay collect same move except other next last list cross step steps peak base
  increase decrease winnings without twice triple number numbers them both everything working
  again start wait lose established consecutive total martingale fibonacci rules thereafter rest
  of for in at than but only before natural empty ends switch sides instead sister`);

/** The language's own words, beside the table's. */
export const KEYWORDS: readonly string[] = [...RESERVED, ...UNRESERVED];

const TABLE_WORDS = COMMAND_WORDS.flatMap((word) => word.split("-"));

/** Whether a word already means something. */
export function isTaken(word: string): boolean {
  return KEYWORDS.includes(word) || TABLE_WORDS.includes(word) || parseTargets(word).ok;
}

export function canNameCounter(word: string): boolean {
  const isFree = word === "a" || !isTaken(word) || UNRESERVED.includes(word);
  return isFree && /^[a-z]/.test(word) && !/^(of|for|in|at)$/.test(word);
}

const AFTER_ARTICLE = /^(?:\$?\d|(?:win|loss|hit|point|pair|row|unit|new|seven|shooter|come)$)/;

/** Marks the names of the player's counters. One that is called "a" is still "a" in "a loss". */
export function withCountersMarked(tokens: Tokens, names: ReadonlySet<string>): Tokens {
  return tokens.map((token, at) => {
    const isArticle = token.text === "a" && AFTER_ARTICLE.test(tokens[at + 1]?.text ?? "");
    return names.has(token.text) && !isArticle
      ? { ...token, text: COUNTER_MARK + token.text }
      : token;
  });
}

/** The known words that a slip is nearest to: a counter's name, the table's and the language's. */
export function nearestWords(word: string, names: Iterable<string>): string[] {
  return [[...names], TABLE_WORDS, KEYWORDS].flatMap(
    (known) =>
      closest(
        word,
        known.filter(({ length }) => length > 1),
      ) ?? [],
  );
}

/** The single words that idioms make of whole phrases. */
const COMPOUNDS =
  /^(?:everyroll|eachnumber|exceptpoint|withpoint|withflat|restofshooter|startover|noodds|fivecount|staydown|atonce|pointrolls|forhits|repeatedly|seriesprofit|seriescap|ifnotpoint|playtime)$/;

/** Blames the first word that means nothing, if there is one, and otherwise the whole phrase. */
export function parseErrorIn(
  tokens: Tokens,
  { at, message, suggestion }: { at: Span; message: string; suggestion: string },
): ParseError {
  const stranger = tokens.find(
    ({ text, value }) =>
      value === undefined && /^[a-z]/.test(text) && !isTaken(text) && !COMPOUNDS.test(text),
  );
  if (!stranger) return new ParseError(at, message, suggestion);
  return new ParseError(
    stranger,
    `${quoted(stranger.text)} is not understood here.`,
    suggestion,
    stranger.text,
  );
}
