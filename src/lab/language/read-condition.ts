import { TOTALS } from "../../craps/index.ts";
import { DECIDED_BET, EACH_BET, THE_BET } from "./draft.ts";
import { nextOwnWin, type WinCount } from "./each-bet.ts";
import { checkNesting, MONEY_KINDS, readAmount, wholeAmount } from "./read-amount.ts";
import {
  FIVE_COUNT,
  lasting,
  readCount,
  readEvent,
  rolled,
  targetsOf,
  totalsNamed,
} from "./read-event.ts";
import { ANY_CONDITION } from "./suggestions.ts";
import {
  type Amount,
  type Comparison,
  type Condition,
  literal,
  type MoneyKind,
  not,
} from "./syntax.ts";
import {
  attempt,
  ParseError,
  leading,
  partsOf,
  quotedWords,
  shape,
  spanOf,
  textOf,
  type Token,
  type Tokens,
  without,
} from "./tokens.ts";
import { compared, eventsIn, isWinning, joined, kept, POINT_ON } from "./tree.ts";
import { parseErrorIn } from "./words.ts";

// A test is a simple condition, with no "and" or "or" between its parts.

/** What a condition's words may lean on. */
export interface ConditionContext {
  readonly bankroll: number;
  /** The latest count of hits that a line has named, and the counter that it is of. */
  readonly latestCount: WinCount | undefined;
  /** The latest count of losses that a line has named. */
  readonly latestLosses: number;
  /** Whether "then" came before it. */
  readonly isLater: boolean;
}

const COPULAS = ["is", "are", "was", "were"];

function money(left: MoneyKind, by: Comparison, right: Amount): Condition {
  return { is: "money", left, by, right };
}

const PHRASES: readonly (readonly [RegExp, Condition])[] = [
  [/^point( on)?$/, POINT_ON],
  [/^(point off|no point|come out)$/, not(POINT_ON)],
  [/^new shooter( comes out| starts)?$/, { is: "new-shooter" }],
  [/^fivecount$/, FIVE_COUNT],
  [/^(ahead|up|in profit)$/, money("profit", ">", literal(0))],
  [/^(behind|down)$/, money("loss", ">", literal(0))],
  [/^list (empty|gone|finished|crossed off)$/, compared({ is: "list", part: "length" }, "=", 0)],
];

const COMPARISONS: readonly (readonly [RegExp, Comparison])[] = [
  [/^(?:(?:is|are|was|were) )?(?:>=|at least|reaches|reach|gets to|hits(?= \$?\d))/, ">="],
  [/^(?:(?:is|are|was|were) )?(?:<=|at most|(?:falls|drops|is down) to|regress to)/, "<="],
  [/^(?:(?:is|are|was|were|goes|gets) )?(?:>|over|exceeds|above|(?:more|greater) than)/, ">"],
  [/^(?:(?:is|are|was|were|falls|drops|goes) )?(?:<|under|below|(?:less|fewer) than)/, "<"],
  [/^(?:(?:(?:is|are|was|were) )?(?:=|exactly|at)|is|are|was|were)/, "="],
];

const MIRRORED = { "<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<" } as const;

function compareDice(subject: string, by: Comparison, given: Tokens): Condition {
  const listed = totalsNamed(given);
  if (!listed) {
    const message = `${quotedWords(given)} is not a total of two dice.`;
    throw new ParseError(spanOf(given), message, 'Give totals from 2 to 12, as in "2, 3 or 12".');
  }
  const totals = TOTALS.filter((total) =>
    listed.some((other) => by.includes(total < other ? "<" : total > other ? ">" : "=")),
  );
  if (subject === "roll") return rolled(totals);
  return { is: "any", of: totals.map((total) => compared({ is: "point" }, "=", total)) };
}

/** "come bets" is how many there are, and "place 6" is the dollars on it. */
function subjectOf(tokens: Tokens): Amount {
  const text = textOf(tokens);
  if (text === "decidedbet") return DECIDED_BET;
  if (/^(it|next bet|bet size|stake)$/.test(text)) return THE_BET;
  if (
    /^(number|either( bet| number| one)?|(any|one|each) (bet|number)|(one|any|either) of them|eachnumber)$/.test(
      text,
    )
  )
    return { is: "staked", targets: [EACH_BET] };
  const targets = wholeAmount(tokens) ? undefined : targetsOf(tokens);
  if (!targets) return readAmount(tokens, spanOf(tokens));
  if (text === "bet") return THE_BET;
  return { is: tokens.at(-1)?.text === "bets" ? "bets" : "staked", targets };
}

function compare(left: Tokens, by: Comparison, right: Tokens): Condition {
  const subject = textOf(left);
  if (subject === "roll" || subject === "point") return compareDice(subject, by, right);
  const [moneyKind, mirrored] = [MONEY_KINDS.get(subject), MONEY_KINDS.get(textOf(right))];
  if (moneyKind) return money(moneyKind, by, readAmount(right, spanOf(left)));
  if (mirrored) return money(mirrored, MIRRORED[by], subjectOf(left));
  const [one, other] = [subjectOf(left), subjectOf(right)];
  // In "the 6 reaches $30", the figure can only be the bet on that number.
  const isBet = one.is === "number" && other.is === "number";
  if (isBet && !totalsNamed(left)) throw notCondition([...left, ...right]);
  return {
    is: "compare",
    left: isBet ? { is: "staked", targets: [{ number: one.value }] } : one,
    by,
    right: other,
  };
}

const COUNTED_BETS = shape(
  "(?<count>\\S+ )(?:(?<more>or more )|(?<fewer>or (?:fewer|less) ))?(?<bets>.+ bets? )(?:up |working |established )?",
);

/** Reads "hits is at least 2", "hits is 2 or more" and "fewer than 2 come bets". */
function readComparison(tokens: Tokens): Condition | undefined {
  for (let at = 0; at < tokens.length; at++) {
    for (const [pattern, by] of COMPARISONS) {
      const length = leading(tokens.slice(at, at + 3), pattern);
      if (length === 0) continue;
      const [left, right] = [tokens.slice(0, at), tokens.slice(at + length)];
      if (at === 0) {
        const counted = without(right.slice(1), [...COPULAS, "up", "working"]);
        if (by === "=" && counted.length > 0)
          return readComparison(right) ?? compare(counted, by, right.slice(0, 1));
        return counted.length > 0 ? compare(counted, by, right.slice(0, 1)) : undefined;
      }
      const tail = /^.+ or (?:(more|higher|above)|less|fewer|lower|below)$/.exec(textOf(right));
      if (tail && by === "=") return compare(left, tail[1] ? ">=" : "<=", right.slice(0, -2));
      return right.length > 0 ? compare(left, by, right) : undefined;
    }
  }
  return undefined;
}

/** Reads "come is up", "no come bets" and "2 come bets". */
function readAboutBets(words: Tokens): Condition | undefined {
  const { count, more, fewer, bets } = partsOf(words, COUNTED_BETS) ?? {};
  const [figure, counted] = [count?.[0]?.value, bets && targetsOf(bets)];
  if (figure !== undefined && counted) {
    return compared({ is: "bets", targets: counted }, more ? ">=" : fewer ? "<=" : "=", figure);
  }
  const last = words.at(-1)?.text ?? "";
  const isNone = words[0]?.text === "no";
  const targets = targetsOf(isNone ? without(words.slice(1), ["up"]) : words.slice(0, -1));
  if (!targets) return undefined;
  const isUp = compared({ is: "bets", targets }, ">", 0);
  if (isNone || last === "down") return not(isUp);
  return last === "up" ? isUp : undefined;
}

const FROM_PEAK = shape(
  "(?:(?:money|bankroll|profit) )?(?:(?:down|drops?|falls?|give back) (?:by )?)?(?<amount>.+? )(?:from|below|off|under) peak ",
);
const UP_OR_DOWN = [
  "(?:(?:money|bankroll) )?(?<way>up |down |ahead |behind )(?:by )?(?<amount>.+? )(?:or more )?(?:for session |overall )?",
  "(?<amount>.+? )(?<way>up |down |ahead |behind )",
].map(shape);
const OF_BANKROLL = shape(
  "(?:half |(?<percent>\\S+ )% )(?:of )?(?:(?:starting )?(?:bankroll|money|buy in) )?",
);

/** How far up or down: dollars, or a part of the money that the session began with. */
export function readSwing(tokens: Tokens, bankroll: number, before: Tokens): Amount {
  const part = partsOf(tokens, OF_BANKROLL);
  const percent = part?.["percent"] ? part["percent"][0]?.value : 50;
  if (!part || percent === undefined) return readAmount(tokens, spanOf(before));
  return literal(Math.ceil((bankroll * percent) / 100));
}

export function fallenFromPeak(right: Amount): Condition {
  return { is: "compare", left: kept("fall from the peak"), by: ">=", right };
}

/** Reads "can afford stake", "up 100", "down 20%" and "down 100 from the peak". */
function readAboutMoney(words: Tokens, bankroll: number): Condition | undefined {
  const length = leading(words, /^(?:can )?afford/);
  if (length > 0) {
    const rest = words.slice(length);
    const isBet = /^(it|(next )?bet)$/.test(textOf(rest));
    return { is: "affordable", amount: isBet ? THE_BET : readAmount(rest, spanOf(words)) };
  }
  const fall = partsOf(words, FROM_PEAK)?.["amount"];
  if (fall) return fallenFromPeak(readAmount(fall, spanOf(words)));
  const [first, second] = UP_OR_DOWN.map((pattern) => partsOf(words, pattern));
  const { way, amount } = first ?? (/^\$|unit/.test(textOf(words)) ? second : undefined) ?? {};
  if (!way || !amount || amount[0]?.text === "to") return undefined;
  const side = /up|ahead/.test(textOf(way)) ? "profit" : "loss";
  return money(side, ">=", readSwing(amount, bankroll, words));
}

function notCondition(tokens: Tokens): ParseError {
  return parseErrorIn(tokens, {
    at: spanOf(tokens),
    message: `${quotedWords(tokens)} is not a condition.`,
    suggestion: ANY_CONDITION,
  });
}

const POINT_IS = shape("point (?:of )?(?<one>[\\d].* )|(?<other>\\d.*? )(?:becomes )?point ");

function readTest(tokens: Tokens, context: ConditionContext): Condition {
  const { bankroll, latestCount } = context;
  const isLater = context.isLater || tokens.some(({ text }) => text === "thereafter");
  const plain = without(tokens, ["thereafter"]);
  const words = without(plain, COPULAS);
  const text = textOf(words);
  const state = PHRASES.find(([pattern]) =>
    pattern.test(text.replace(/^(each|every) (?=come|new)/, "")),
  )?.[1];
  const isPoint = plain.length > words.length || words[0]?.text === "point";
  const { one, other = one } = (isPoint && partsOf(words, POINT_IS)) || {};
  if (other && totalsNamed(other)) return compareDice("point", "=", other);
  const isCompared = /^\S+ (is|are|was|were) (?!hit|rolled|made)/.test(textOf(plain));
  const since = /\bloss(es)?\b/.test(text) ? context.latestLosses : (latestCount?.count ?? 0);
  const again = latestCount && nextOwnWin(text, latestCount);
  const count = again ?? (state || isCompared ? undefined : readCount(words, since, isLater));
  if (count) return count;
  const event = readEvent(words.slice(leading(words, /^(?:every|each|any|all)(?! craps| seven)/)));
  if (event && isLater && latestCount && eventsIn([event]).some(isWinning)) {
    return joined("all", [event, compared(latestCount.of, ">", latestCount.count)]);
  }
  if (plain.length < tokens.length) throw notCondition(tokens);
  const test =
    state ??
    event ??
    readAboutMoney(words, bankroll) ??
    readAboutBets(words) ??
    readComparison(plain);
  if (test) return test;
  throw notCondition(tokens);
}

/** Words that only make a sentence of a condition. */
const FILLERS = ["am", "there", "has", "have", "been", "does", "did", "ever"];
const DENIALS = ["not", "cant", "cannot", "didnt", "doesnt", "hasnt"];
/** Denials that also compare. */
const UNEQUAL = ["isnt", "arent", "wasnt", "!="];

/** "the last roll" and "this shooter" are the only ones that a condition can mean. */
function withoutFillers(tokens: Tokens): Tokens {
  return without(tokens, FILLERS).filter(({ text }, at, all) => {
    const next = all[at + 1]?.text ?? "";
    if (text === "it")
      return !/^(is|was)$/.test(next) || !/^(come|new|pair|seven)$/.test(all[at + 2]?.text ?? "");
    return !/^(last|previous) (roll|bet)$|^this (roll|shooter)$/.test(`${text} ${next}`);
  });
}

/** Splits at a word, but not in brackets, in "6 or 8", in "2 or more" or in "c and e". */
function splitAt(word: string, tokens: Tokens): Tokens[] {
  const parts: Token[][] = [[]];
  let depth = 0;
  tokens.forEach((token, at) => {
    depth += Number(token.text === "(") - Number(token.text === ")");
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    const isInList =
      word === "or" &&
      next?.value !== undefined &&
      /^(\d|1[0-2]|[a-z]+|,)$/.test(before?.text ?? "") &&
      (before?.value !== undefined || before?.text === ",");
    const isInPhrase =
      before?.text === "c" || /^(more|less|fewer|higher|lower)$/.test(next?.text ?? "");
    const goesOn = isInList || (isInPhrase && tokens[at + 2]?.text !== "than");
    if (token.text === word && depth === 0 && !goesOn) parts.push([]);
    else parts.at(-1)?.push(token);
  });
  return parts;
}

class ConditionReader {
  private readonly opener: Token;
  private readonly context: ConditionContext;

  constructor(opener: Token, context: ConditionContext) {
    this.opener = opener;
    this.context = context;
  }

  /** "and" binds more tightly than "or". Either may also be inside one test, as in "hits 1 and 2". */
  read(tokens: Tokens, depth = 0): Condition {
    const allOf = (part: Tokens): Condition =>
      joined(
        "all",
        splitAt("and", part).map((each, at) => {
          // No roll is both a 6 and an 8.
          if (at > 0 && each.length === 1 && totalsNamed(each) && each[0]?.value)
            throw notCondition(part);
          return this.readPart(each, depth);
        }),
      );
    const split = (): Condition => joined("any", splitAt("or", tokens).map(allOf));
    if (!tokens.some(({ text }) => text === "and" || text === "or")) return split();
    const isOneTest = /^(both |\S+ and \S+ (both|each) )|^(hits?|\d+th) [^a-z]*and \d/.test(
      textOf(tokens),
    );
    return (
      (isOneTest ? undefined : attempt(split)) ??
      attempt(() => this.readPart(tokens, depth + 1)) ??
      split()
    );
  }

  private readPart(part: Tokens, depth: number): Condition {
    const tokens = part.at(-1)?.text === "," ? part.slice(0, -1) : part;
    const [first] = tokens;
    if (!first) {
      const suggestion = 'Write one, as in "when the point is on: come 5".';
      throw new ParseError(this.opener, "A condition is missing after this.", suggestion);
    }
    checkNesting(depth, first);
    if (first.text === "not") return not(this.readPart(tokens.slice(1), depth + 1));
    if (first.text === "(" && tokens.at(-1)?.text === ")") {
      return this.read(tokens.slice(1, -1), depth + 1);
    }
    const denials = tokens.filter(({ text }) => DENIALS.includes(text) || UNEQUAL.includes(text));
    if (denials.length > 1) throw notCondition(tokens);
    const plain = without(tokens, DENIALS).map((token) =>
      UNEQUAL.includes(token.text) ? { ...token, text: "is" } : token,
    );
    if (plain.length === 0) return this.readPart([], depth);
    const test = readTest(plain, this.context);
    return denials.length > 0 ? not(test) : test;
  }
}

/** Reads what follows "when", "unless", "after" or another opening word. */
export function readCondition(opener: Token, tokens: Tokens, context: ConditionContext): Condition {
  const condition = new ConditionReader(opener, context).read(withoutFillers(tokens));
  if (opener.text === "wait") return lasting(condition);
  if (opener.text !== "until" && opener.text !== "before") {
    return opener.text === "unless" ? not(condition) : condition;
  }
  if (eventsIn([lasting(condition)]).length === 0) return not(lasting(condition));
  const suggestion = 'Say what to do at that moment, in a line such as "after a loss: sit out".';
  throw new ParseError(
    spanOf([opener, ...tokens]),
    "This doesn't say when to begin again.",
    suggestion,
  );
}
