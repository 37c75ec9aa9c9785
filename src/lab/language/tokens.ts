import { closest, quoted } from "../../core/index.ts";
import {
  COMMAND_WORDS,
  dollars,
  MAX_AMOUNT,
  NUMBER_WORDS,
  parseTargets,
} from "../../craps/index.ts";
import { LOST } from "../../protocol/lost-characters.ts";
import type { Mistake, Span } from "./syntax.ts";

export interface Token extends Span {
  /** In lower case, without apostrophes or thousands commas. */
  readonly text: string;
  /** Of figures, or of a number written as a word. */
  readonly value: number | undefined;
}

export type Tokens = readonly Token[];

/** Ends the reading of one line. */
export class ParseError extends Error {
  readonly mistake: Mistake;

  constructor(at: Span, message: string, suggestion: string) {
    super(message);
    this.mistake = { line: at.line, column: at.column, length: at.length, message, suggestion };
  }
}

const TOKEN = new RegExp(
  [
    /(?<faces>[1-6]-[1-6](?!\d))/,
    /(?<figures>(?:\$ ?)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?\$?)/,
    /(?<word>[a-z][a-z\d_']*)(?:-(?=[a-z\d]))?/,
    /(?<sign>[<>!=]=|[-+*/×÷<>≤≥≠=(),;:&])/,
    /(?<stray>[^\s"'])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

const SIGNS = new Map(
  Object.entries({ "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "==": "=", "&": "and" }),
);

/** A comment, a list's bullet or number, and a closing full stop. */
const DECORATION = /(?:#|\/\/).*|^\s*(?:[-*•]|\d+[.)])\s|[.!](?=[\s"]*(?:$|#|\/\/))/g;

export function lostCharacter(at: Span): ParseError {
  const message = "This character can't be read, and could mean more than one thing.";
  return new ParseError(at, message, "Type it again, or save the file as UTF-8.");
}

function figuresToken(figures: string, at: Span, after: string): Token {
  const digits = figures.replace(/[$ ,]/g, "");
  if (/\.\d{3}$/.test(digits) || /^,\d+ ?u(nits?)?\b/i.test(after)) {
    const suggestion = "Write thousands as 1000 or 1,000, and fractions as 2.4.";
    throw new ParseError(at, "This number can be read in two ways.", suggestion);
  }
  const value = Number(digits);
  if (value > MAX_AMOUNT) {
    throw new ParseError(at, "This number is too big.", `The most is ${dollars(MAX_AMOUNT)}.`);
  }
  return { ...at, text: figures.includes("$") ? `$${value}` : String(value), value };
}

export function tokensOf(text: string, line: number): Token[] {
  const bare = text.replace(DECORATION, (decoration) => " ".repeat(decoration.length));
  return [...bare.matchAll(TOKEN)].map(({ 0: all, index, groups = {} }) => {
    const { faces, figures, word, sign } = groups;
    const at = { line, column: index + 1, length: (word ?? all).length };
    if (figures) return figuresToken(figures, at, bare.slice(index + all.length));
    if (word) {
      const plain = word.toLowerCase().replaceAll("'", "");
      const value = NUMBER_WORDS.indexOf(plain);
      return { ...at, text: plain, value: value < 0 ? undefined : value };
    }
    if (faces ?? sign) return { ...at, text: SIGNS.get(all) ?? all, value: undefined };
    if (all === LOST) throw lostCharacter(at);
    const suggestion =
      all === "%"
        ? 'A bet is dollars or units. To bet more when you have more, write "when money is over 400: pass 20".'
        : 'Take it out, or put "#" before a remark.';
    throw new ParseError(at, `${quoted(all)} means nothing in a strategy.`, suggestion);
  });
}

/** From the first token to the last. With no tokens, it is the place just after `before`. */
export function spanOf(tokens: Tokens, before?: Span): Span {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (first && last) {
    return {
      line: first.line,
      column: first.column,
      length: last.column + last.length - first.column,
    };
  }
  return { line: before?.line ?? 1, column: before ? before.column + before.length : 1, length: 1 };
}

export function textOf(tokens: Tokens): string {
  return tokens.map(({ text }) => text).join(" ");
}

/** How many tokens a pattern takes from the start, or 0. The pattern must begin with "^". */
export function leading(tokens: Tokens, pattern: RegExp): number {
  const text = `${textOf(tokens)} `;
  const match = pattern.exec(text)?.[0];
  return match && text[match.length] === " " ? match.split(" ").length : 0;
}

export function without(tokens: Tokens, words: readonly string[]): Token[] {
  return tokens.filter(({ text }) => !words.includes(text));
}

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
