import { LAB_LIMITS, STRATEGY_LIMITS, withCommas } from "../request.ts";
import type { DraftSteps } from "./draft.ts";
import { readAmount, takeLadder } from "./read-amount.ts";
import { fallenFromPeak, readSwing } from "./read-condition.ts";
import {
  type Amount,
  type Condition,
  isConstant,
  LONGEST_LIST,
  ROLLS_AN_HOUR,
  type Strategy,
} from "./syntax.ts";
import {
  leading,
  ParseError,
  partsOf,
  shape,
  spanOf,
  textOf,
  type Tokens,
  without,
} from "./tokens.ts";
import { under } from "./tree.ts";
import { canNameCounter } from "./words.ts";

/** The version of the language. A strategy that names none is of version 1, for good. */
const VERSION = 1;

/** What holds for the whole session, wherever it is written. */
export interface SessionSetting extends Partial<
  Pick<Strategy, "length" | "minutes" | "playOut" | "shooterCap" | "list">
> {
  /** The dollars in this strategy's unit. */
  readonly unit?: number;
  /** The stake of a bet that is given none. */
  readonly base?: number;
  /** What the strategy was written for. The session's own are what is played. */
  readonly bankroll?: number;
  readonly minimum?: number;
}

function readConstant(tokens: Tokens, before: Tokens): Amount {
  const amount = readAmount(tokens, spanOf(before));
  if (isConstant(amount)) return amount;
  throw new ParseError(
    spanOf(tokens),
    "This must be a fixed amount.",
    'Give dollars or units, such as "10".',
  );
}

export function readLength(tokens: Tokens): SessionSetting {
  const [figure, word] = tokens.slice(-2);
  const of = word?.text.startsWith("roll") ? "rolls" : "shooters";
  const count = figure?.value ?? 0;
  if (Number.isInteger(count) && count >= 1 && count <= LAB_LIMITS[of]) {
    return { length: { count, of } };
  }
  const suggestion = `Give a whole number of ${of}, from 1 to ${withCommas(LAB_LIMITS[of])}.`;
  throw new ParseError(figure ?? spanOf(tokens), "A session can't be this long.", suggestion);
}

function readTime(tokens: Tokens): SessionSetting {
  const minutes = tokens[1]?.value ?? 0;
  const count = Math.round((minutes * ROLLS_AN_HOUR) / 60);
  if (count >= 1 && count <= LAB_LIMITS.rolls) return { length: { count, of: "rolls" }, minutes };
  const suggestion = `Give a time from 1 minute to ${withCommas(LAB_LIMITS.rolls / ROLLS_AN_HOUR)} hours.`;
  throw new ParseError(spanOf(tokens), "A session can't be this long.", suggestion);
}

const IS = "(?:= |is |of |for |starts at )?";
const FIGURES = (
  [
    ["unit", `(?:1 )?(?:base )?units? (?:size )?${IS}(?<figure>\\S+ )|(?<other>\\$\\S+ )units? `],
    ["base", `base ${IS}(?<figure>\\S+ )`],
    [
      "bankroll",
      `(?:starting |session )?(?:bankroll|buy in) ${IS}(?:with )?(?<figure>\\S+ )|(?:start with )?(?<other>\\S+ )(?:bankroll|buy in) `,
    ],
    ["minimum", `table minimum ${IS}(?<figure>\\S+ )|(?<other>\\$\\S+ )(?:minimum |min )?table `],
  ] as const
).map(([name, source]) => [name, shape(source)] as const);

const LIST = shape(
  "(?:start with |write down |write )?(?:list|labouchere|line) (?:starts )?(?:at |is |as |with |of |= )?(?<entries>\\S+,.+ )",
);
const CAP = shape(
  "(?<verb>risk at most |risk no more than |cap at |cap )(?<amount>.* )?per shooter ",
);

function readList(entries: Tokens): SessionSetting {
  const [ladder, length] = takeLadder(entries) ?? [];
  if (ladder && length === entries.length && ladder.stakes.length <= LONGEST_LIST)
    return { list: ladder.stakes };
  const message = `A list is up to ${LONGEST_LIST} figures.`;
  throw new ParseError(spanOf(entries), message, 'Write one such as "1, 2, 3, 4".');
}

export function readSetting(clause: Tokens): SessionSetting | undefined {
  const tokens = without(clause, [":"]);
  const text = textOf(tokens);
  if (/^(for|play|play for|session( is)?) \S+ (rolls?|shooters?)$/.test(text))
    return readLength(tokens);
  if (/^playtime \S+$/.test(text)) return readTime(tokens);
  if (/^play (live |bets )*out( live| bets)*$/.test(text)) return { playOut: true };
  if (leading(tokens, /^version/)) {
    if (tokens.length === 2 && tokens[1]?.value === VERSION) return {};
    const message = `This Parlour reads version ${VERSION} of the strategy language.`;
    throw new ParseError(spanOf(tokens), message, "Update Parlour to read a later one.");
  }
  for (const [name, pattern] of FIGURES) {
    const { other, figure = other } = partsOf(tokens, pattern) ?? {};
    const value = figure?.[0]?.value;
    if (value && Number.isInteger(value)) return { [name]: value };
  }
  const entries = partsOf(tokens, LIST)?.["entries"];
  if (entries && tokens[0]?.text !== "line") return readList(entries);
  const { verb, amount = [] } = partsOf(tokens, CAP) ?? {};
  return verb && { shooterCap: readConstant(amount, verb) };
}

const GOAL = shape(
  "(?:set )?(?<goal>win goal |stop loss |trailing stop (?:loss )?)(?:: |is |of |at |= )*(?:[-+] |up |down )?(?<amount>.* )?",
);

/** "win goal 100", "stop loss 150" and "trailing stop 100" are short for rules that stop. */
export function readGoal(clause: Tokens, bankroll: number): DraftSteps | undefined {
  const { goal, amount = [] } = partsOf(clause, GOAL) ?? {};
  if (!goal) return undefined;
  const right = readSwing(amount, bankroll, clause);
  const left = goal[0]?.text === "win" ? "profit" : "loss";
  const when: Condition =
    goal[0]?.text === "trailing" ? fallenFromPeak(right) : { is: "money", left, by: ">=", right };
  return under([when], [{ is: "stop", at: spanOf(clause) }]);
}

/** "list starts at 1, 2, 3" is not a counter's. */
export function isDeclaration(tokens: Tokens): boolean {
  return tokens[1]?.text === "starts" && !/^list starts .* , /.test(textOf(tokens));
}

/** The name in "stake starts at 1 unit", given the counters so far. */
export function declaredName(tokens: Tokens, names: ReadonlySet<string>): string {
  const at = spanOf(tokens.slice(0, 1));
  const name = textOf(tokens.slice(0, 1));
  if (names.has(name)) {
    throw new ParseError(at, `"${name}" has a start already.`, "Take one of the two lines out.");
  }
  if (!canNameCounter(name) || tokens[0]?.value !== undefined) {
    const suggestion = 'Choose a word of your own, such as "stake" or "streak".';
    throw new ParseError(at, `"${name}" already has a meaning.`, suggestion);
  }
  if (names.size >= STRATEGY_LIMITS.counters) {
    const message = `A strategy may have ${STRATEGY_LIMITS.counters} counters at most.`;
    throw new ParseError(at, message, "Use one counter for two jobs.");
  }
  return name;
}

/** The amount in "stake starts at 1 unit". */
export function declaredStart(tokens: Tokens): Amount {
  const length = 2 + leading(tokens.slice(2), /^at/);
  return readConstant(tokens.slice(length), tokens.slice(0, length));
}
