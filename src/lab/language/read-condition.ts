import { checkNesting } from "./read-amount.ts";
import { happened, readTest } from "./read-test.ts";
import { type Condition, type KeptCounter, literal, not } from "./syntax.ts";
import { ParseError, spanOf, textOf, type Token, type Tokens, without } from "./tokens.ts";
import type { CounterNames } from "./vocabulary.ts";

const FILLERS = "the a an my i im we am it there has have been last this each every just".split(
  " ",
);
const DENIALS = ["not", "cant", "cannot", "didnt", "doesnt"];
/** Denials that also compare. */
const UNEQUAL = ["isnt", "arent", "wasnt", "!="];
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** What can be counted in "after 2 hits", and the kind of roll that adds one to it. */
const COUNTED: readonly (readonly [RegExp, KeptCounter, Condition | undefined])[] = [
  [/^hits?$/, "hits", happened({ is: "hit" })],
  [/^rolls?$/, "rolls", undefined],
  [/^points?$/, "points", happened({ is: "point-made" })],
  [/^shooters?$/, "shooters", happened({ is: "seven-out" })],
  [/^wins? in row$/, "wins in a row", happened({ is: "win" })],
  [/^loss(es)? in row$/, "losses in a row", happened({ is: "loss" })],
];

/** "after 2 hits" holds once: just after the roll that brings the count to 2. */
function readCount(tokens: Tokens, names: CounterNames): Condition | undefined {
  const [first, ...rest] = tokens;
  const count = first?.value ?? ORDINALS.indexOf(first?.text ?? "") + 1;
  if (!first || count === 0) return undefined;
  const text = textOf(rest);
  const [, name, rise] = COUNTED.find(([pattern]) => pattern.test(text)) ?? [];
  if (name) {
    const left = { is: "counter", name } as const;
    const isReached: Condition = { is: "compare", left, by: "=", right: literal(count) };
    return rise ? { is: "all", of: [rise, isReached] } : isReached;
  }
  if (!names.has(text) && !/^(wins?|loss(es)?)$/.test(text)) return undefined;
  const suggestion = names.has(text)
    ? `Write "when ${text} is ${count}".`
    : `Write "after ${count} ${text} in a row", or keep a counter of your own.`;
  throw new ParseError(spanOf(tokens), `"after" doesn't count ${text}.`, suggestion);
}

/** Splits at a word, but not in brackets, in "6 or 8", in "2 or more" or in "c and e". */
function splitAt(word: string, tokens: Tokens): Tokens[] {
  const parts: Token[][] = [[]];
  let depth = 0;
  tokens.forEach((token, at) => {
    depth += Number(token.text === "(") - Number(token.text === ")");
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    const isInList = word === "or" && next?.value !== undefined;
    const isInPhrase = before?.text === "c" || /^(more|less|fewer)$/.test(next?.text ?? "");
    const goesOn = isInList || (isInPhrase && tokens[at + 2]?.text !== "than");
    if (token.text === word && depth === 0 && !goesOn) parts.push([]);
    else parts.at(-1)?.push(token);
  });
  return parts;
}

class ConditionReader {
  private readonly opener: Token;
  private readonly names: CounterNames;

  constructor(opener: Token, names: CounterNames) {
    this.opener = opener;
    this.names = names;
  }

  /** "and" binds more tightly than "or". */
  read(tokens: Tokens, depth = 0): Condition {
    const join = (is: "all" | "any", of: Condition[]): Condition =>
      of.length === 1 && of[0] ? of[0] : { is, of };
    const allOf = (part: Tokens): Condition =>
      join(
        "all",
        splitAt("and", part).map((each) => this.readPart(each, depth)),
      );
    return join("any", splitAt("or", tokens).map(allOf));
  }

  private readPart(part: Tokens, depth: number): Condition {
    const tokens = part.at(-1)?.text === "," ? part.slice(0, -1) : part;
    const [first] = tokens;
    if (!first) {
      const suggestion = 'Write one such as "when point is on: come 5".';
      throw new ParseError(this.opener, "A condition is missing after this.", suggestion);
    }
    checkNesting(depth, first);
    if (first.text === "not") return not(this.readPart(tokens.slice(1), depth + 1));
    if (first.text === "(" && tokens.at(-1)?.text === ")") {
      return this.read(tokens.slice(1, -1), depth + 1);
    }
    const isDenied = tokens.some(({ text }) => DENIALS.includes(text) || UNEQUAL.includes(text));
    const plain = without(tokens, DENIALS).map((token) =>
      UNEQUAL.includes(token.text) ? { ...token, text: "is" } : token,
    );
    if (plain.length === 0) return this.readPart([], depth);
    const count = this.opener.text === "after" ? readCount(plain, this.names) : undefined;
    const test = count ?? readTest(plain, this.names);
    return isDenied ? not(test) : test;
  }
}

/** Reads what follows "when", "unless", "after" or another opening word. */
export function readCondition(opener: Token, tokens: Tokens, names: CounterNames): Condition {
  const condition = new ConditionReader(opener, names).read(without(tokens, FILLERS));
  return opener.text === "unless" ? not(condition) : condition;
}
