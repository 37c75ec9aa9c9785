import { parseTargets, type Target, TOTALS } from "../../craps/index.ts";
import { checkNesting, readAmount, wholeAmount } from "./read-amount.ts";
import {
  type Amount,
  type BetEnding,
  type Comparison,
  type Condition,
  type KeptCounter,
  literal,
  type MoneyKind,
  not,
  type RollEvent,
} from "./syntax.ts";
import {
  type CounterNames,
  leading,
  ParseError,
  parseErrorIn,
  spanOf,
  textOf,
  type Token,
  type Tokens,
  without,
} from "./tokens.ts";

// A test is a simple condition, with no "and" or "or" between its parts.

const POINT_ON: Condition = { is: "point-on" };
const COPULAS = ["is", "are", "was", "were"];

function happened(what: RollEvent): Condition {
  return { is: "happened", what };
}

function money(left: MoneyKind, by: Comparison, right: Amount): Condition {
  return { is: "money", left, by, right };
}

const PHRASES: readonly (readonly [RegExp, Condition])[] = [
  [/^point( on)?$/, POINT_ON],
  [/^(point off|no point|(come out|comeout)( roll)?)$/, not(POINT_ON)],
  [/^new shooter$/, { is: "new-shooter" }],
  [/^point (set|established)$/, happened({ is: "point-set" })],
  [/^point made$/, happened({ is: "point-made" })],
  [/^(seven|7) out$/, happened({ is: "seven-out" })],
  [/^(roll )?pair$/, happened({ is: "pair" })],
  [/^hit$/, happened({ is: "hit" })],
  [/^(win|won)$/, happened({ is: "win" })],
  [/^(loss|lose|lost)$/, happened({ is: "loss" })],
  [/^ahead$/, money("profit", ">", literal(0))],
  [/^behind$/, money("loss", ">", literal(0))],
];

const OUTCOMES: readonly (readonly [RegExp, BetEnding])[] = [
  [/^(wins?|won|hits?)$/, "won"],
  [/^(loses?|lost)$/, "lost"],
  [/^(push|pushes|pushed)$/, "pushed"],
];

const COMPARISONS: readonly (readonly [RegExp, Comparison])[] = [
  [/^(?:(?:is|are|was|were) )?(?:>=|at least|reaches)/, ">="],
  [/^(?:(?:is|are|was|were) )?(?:<=|at most)/, "<="],
  [/^(?:(?:is|are|was|were) )?(?:>|over|above|(?:more|greater) than)/, ">"],
  [/^(?:(?:is|are|was|were) )?(?:<|under|below|(?:less|fewer) than)/, "<"],
  [/^(?:(?:(?:is|are|was|were) )?(?:=|exactly)|is|are|was|were)/, "="],
];

const MIRRORED = { "<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<" } as const;

const MONEY_KINDS = new Map<string, MoneyKind>([
  ["money", "money"],
  ["bankroll", "money"],
  ["rack", "rack"],
  ["profit", "profit"],
  ["loss", "loss"],
]);

/** The bets that some words name. "bet", "bets" and "any bet" are every bet. */
function targetsOf(tokens: Tokens): readonly Target[] | undefined {
  const text = textOf(without(tokens, ["or"]));
  if (/^(any )?bets?$/.test(text)) return [{}];
  const targets = parseTargets(text);
  return targets.ok && targets.value.length > 0 ? targets.value : undefined;
}

function totalsOf(tokens: Tokens): number[] {
  return without(tokens, [",", "or"]).map((token) => {
    if (token.value !== undefined && TOTALS.includes(token.value)) return token.value;
    const message = `"${token.text}" is not a total of two dice.`;
    throw new ParseError(token, message, 'Give totals from 2 to 12, as in "2, 3 or 12".');
  });
}

function compareDice(subject: string, by: Comparison, given: Tokens): Condition {
  const listed = totalsOf(given);
  const totals = TOTALS.filter((total) =>
    listed.some((other) => by.includes(total < other ? "<" : total > other ? ">" : "=")),
  );
  if (subject === "roll") return happened({ is: "total", totals });
  const left = { is: "point" } as const;
  return {
    is: "any",
    of: totals.map((n) => ({ is: "compare", left, by: "=", right: literal(n) })),
  };
}

/** "come bets" is how many there are, and "place 6" is the dollars on it. */
function subjectOf(tokens: Tokens, names: CounterNames): Amount {
  const targets = wholeAmount(tokens, names) ? undefined : targetsOf(tokens);
  if (!targets) return readAmount(tokens, names, spanOf(tokens));
  return { is: tokens.at(-1)?.text === "bets" ? "bets" : "staked", targets };
}

function compare(left: Tokens, by: Comparison, right: Tokens, names: CounterNames): Condition {
  const subject = textOf(left);
  if (subject === "roll" || subject === "point") return compareDice(subject, by, right);
  const [moneyKind, mirrored] = [MONEY_KINDS.get(subject), MONEY_KINDS.get(textOf(right))];
  if (moneyKind) return money(moneyKind, by, readAmount(right, names, spanOf(left)));
  if (mirrored) return money(mirrored, MIRRORED[by], subjectOf(left, names));
  return { is: "compare", left: subjectOf(left, names), by, right: subjectOf(right, names) };
}

/** Reads "hits is at least 2", "hits is 2 or more" and "fewer than 2 come bets". */
function readComparison(tokens: Tokens, names: CounterNames): Condition | undefined {
  for (let at = 0; at < tokens.length; at++) {
    for (const [pattern, by] of COMPARISONS) {
      const length = leading(tokens.slice(at, at + 3), pattern);
      if (length === 0) continue;
      const [left, right] = [tokens.slice(0, at), tokens.slice(at + length)];
      if (at === 0) {
        const counted = without(right.slice(1), [...COPULAS, "up"]);
        return counted.length > 0 ? compare(counted, by, right.slice(0, 1), names) : undefined;
      }
      const tail = /^.+ or (?:(more)|less|fewer)$/.exec(textOf(right));
      if (tail && by === "=")
        return compare(left, tail[1] ? ">=" : "<=", right.slice(0, -2), names);
      return right.length > 0 ? compare(left, by, right, names) : undefined;
    }
  }
  return undefined;
}

/** Reads "place 6 wins", "come is up" and "no come bets". */
function readAboutBets(words: Tokens): Condition | undefined {
  const last = words.at(-1)?.text ?? "";
  if (last === "rolled" && words.length > 1) return compareDice("roll", "=", words.slice(0, -1));
  const isNone = words[0]?.text === "no";
  const targets = targetsOf(isNone ? without(words.slice(1), ["up"]) : words.slice(0, -1));
  if (!targets) return undefined;
  const isUp: Condition = {
    is: "compare",
    left: { is: "bets", targets },
    by: ">",
    right: literal(0),
  };
  if (isNone || last === "down") return not(isUp);
  if (last === "up") return isUp;
  const outcome = OUTCOMES.find(([pattern]) => pattern.test(last))?.[1];
  if (outcome === "won" && words.length === 2 && words[0]?.value !== undefined) {
    const { value } = words[0];
    const suggestion = `Write "place ${value} wins" for the bet, or "after ${value} hits" for a count.`;
    throw new ParseError(spanOf(words), "This can be read in two ways.", suggestion);
  }
  return outcome && happened({ is: "result", targets, outcome });
}

/** Reads "can afford stake", "up 100" and "down 100". */
function readAboutMoney(words: Tokens, names: CounterNames): Condition | undefined {
  const length = leading(words, /^(?:(?:can )?afford|(?:up|down|ahead|behind)(?: by)?)/);
  if (length === 0) return undefined;
  const amount = readAmount(words.slice(length), names, spanOf(words));
  if (leading(words, /^(?:can|afford)/)) return { is: "affordable", amount };
  return money(leading(words, /^(?:up|ahead)/) ? "profit" : "loss", ">=", amount);
}

function readTest(tokens: Tokens, names: CounterNames): Condition {
  const words = without(tokens, COPULAS);
  const text = textOf(words);
  const test =
    PHRASES.find(([pattern]) => pattern.test(text))?.[1] ??
    readAboutMoney(words, names) ??
    readAboutBets(words) ??
    readComparison(tokens, names);
  if (test) return test;
  throw parseErrorIn(tokens, names, {
    at: spanOf(tokens),
    message: `"${textOf(tokens)}" is not a condition.`,
    suggestion: 'Try one such as "point is on", "place 6 wins" or "profit is at least 100".',
  });
}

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
