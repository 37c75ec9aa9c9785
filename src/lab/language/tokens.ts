import { quoted } from "../../core/index.ts";
import { dollars, MAX_AMOUNT, NUMBER_WORDS } from "../../craps/index.ts";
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
  /** The unknown word that is to blame, which may be a slip for a known one. */
  readonly stranger: string | undefined;

  constructor(at: Span, message: string, suggestion: string, stranger?: string) {
    super(message);
    this.stranger = stranger;
    this.mistake = { line: at.line, column: at.column, length: at.length, message, suggestion };
  }
}

const TOKEN = new RegExp(
  [
    /(?<dash>(?<=\d)-(?=\$?\d+-\$?\d)|(?<=\d-\$?\d+)-(?=\$?\d))/,
    /(?<faces>(?<!\d-)[1-6]-[1-6](?!\d|-\$?\d))/,
    /(?<ordinal>\d+(?:st|nd|rd|th)\b)/,
    /(?<plural>\d+'?s\b)/,
    /(?<figures>(?:\$ ?)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?\$?)(?:-(?=way|unit|count|out))?/,
    /(?<word>[a-z][a-z\d_']*)(?:-(?=[a-z\d]))?/,
    /(?<sign>[<>!=]=|[-=]+>|[-+*/×÷<>≤≥≠=(),;:&%→@]|[.!](?=\s))/,
    /(?<stray>[^\s"'])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

const SIGNS = new Map(
  Object.entries({
    "×": "*",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "==": "=",
    "&": "and",
    "!": ".",
    "@": "at",
  }),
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

/** A token for a word or a figure that is already in its plain form. */
export function wordToken(text: string, { line, column, length }: Span): Token {
  const value = /^\$?[\d.]*\d$/.test(text)
    ? Number(text.replace("$", ""))
    : NUMBER_WORDS.indexOf(text);
  return { line, column, length, text, value: value < 0 ? undefined : value };
}

export function tokensOf(text: string, line: number): Token[] {
  const bare = text.replace(DECORATION, (decoration) => " ".repeat(decoration.length));
  return [...bare.matchAll(TOKEN)].map(({ 0: all, index, groups = {} }) => {
    const { dash, faces, ordinal, plural, figures, word, sign } = groups;
    const at = { line, column: index + 1, length: (word ?? all).length };
    if (figures) return figuresToken(figures, at, bare.slice(index + all.length));
    if (ordinal) return wordToken(`${Number.parseInt(ordinal)}th`, at);
    if (word ?? plural) return wordToken((word ?? all).toLowerCase().replaceAll("'", ""), at);
    if (dash) return wordToken(",", at);
    if (/.>|→/.test(all)) return wordToken("->", at);
    if (faces ?? sign) return { ...at, text: SIGNS.get(all) ?? all, value: undefined };
    if (all === LOST) throw lostCharacter(at);
    const suggestion = 'Take it out, or put "#" before a remark.';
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

/** A pattern for all of a clause, in which every word is followed by a space. */
export function shape(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, "d");
}

/** The tokens in each named group of a shape, if they have that shape. */
export function partsOf(
  tokens: Tokens,
  pattern: RegExp,
): Readonly<Record<string, Tokens | undefined>> | undefined {
  const text = tokens.length > 0 ? `${textOf(tokens)} ` : "";
  const match = pattern.exec(text);
  if (!match) return undefined;
  const wordsBefore = (offset: number): number => text.slice(0, offset).split(" ").length - 1;
  const groups = Object.entries(match.indices?.groups ?? {}).filter(
    ([, at]) => at && at[1] > at[0],
  );
  return Object.fromEntries(
    groups.map(([name, [start, end]]) => [
      name,
      tokens.slice(wordsBefore(start), wordsBefore(end)),
    ]),
  );
}

/** Marks the player's own counters, so that no word of the language can be taken for one. */
export const COUNTER_MARK = "@";

/** Some tokens as a message quotes them. */
export function quotedWords(tokens: Tokens): string {
  return quoted(textOf(tokens).replaceAll(COUNTER_MARK, ""));
}

/** What a reading gives, or nothing if the words can't be read that way. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}
