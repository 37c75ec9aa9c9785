import { isBetKind } from "../../craps/index.ts";
import { STRATEGY_LIMITS } from "../request.ts";
import { type Ladder, SERIES_PROFIT } from "./draft.ts";
import { type Amount, literal, type MoneyKind, type Operator, type Span } from "./syntax.ts";
import {
  COUNTER_MARK,
  leading,
  ParseError,
  quotedWords,
  spanOf,
  textOf,
  type Tokens,
} from "./tokens.ts";
import { kept, sum } from "./tree.ts";
import { parseErrorIn } from "./words.ts";

/** An amount, and how many tokens it took. */
export type ParsedAmount = readonly [amount: Amount, length: number];

const ADDING = new Map<string, Operator>([
  ["+", "+"],
  ["plus", "+"],
  ["-", "-"],
  ["minus", "-"],
]);
const MULTIPLYING = new Map<string, Operator>([
  ["*", "*"],
  ["x", "*"],
  ["times", "*"],
  ["/", "/"],
]);

export const MONEY_KINDS: ReadonlyMap<string, MoneyKind> = new Map([
  ["money", "money"],
  ["bankroll", "money"],
  ["rack", "rack"],
  ["profit", "profit"],
  ["loss", "loss"],
]);

export const UNIT: Amount = { is: "unit" };
const UNIT_WORDS = /^(?:units|unit|u)/;
const NAMED: readonly (readonly [RegExp, Amount])[] = [
  [/^unit/, UNIT],
  [/^(?:table )?(?:minimum|min)/, { is: "minimum" }],
  [/^table (?:maximum|max|limit)/, { is: "maximum" }],
  [/^(?:winnings|payout)/, { is: "winnings" }],
  [/^ends(?: of list)?/, { is: "list", part: "ends" }],
  [/^shooter loss/, sum(literal(0), "-", kept("shooter profit"))],
  [/^seriesprofit/, SERIES_PROFIT],
  [/^wins in row/, kept("wins in a row")],
  [/^losses in row/, kept("losses in a row")],
  ...(["hits", "rolls", "points", "shooters", "shooter profit"] as const).map(
    (name) => [new RegExp(`^${name}`), kept(name)] as const,
  ),
];

export function checkNesting(depth: number, at: Span): void {
  if (depth < STRATEGY_LIMITS.nesting) return;
  const message = `This is nested more than ${STRATEGY_LIMITS.nesting} deep.`;
  throw new ParseError(at, message, 'Join the conditions with "and", or use more lines.');
}

/** Reads "10% of bankroll" and "half the winnings". */
function takePart(tokens: Tokens, depth: number): ParsedAmount | undefined {
  const length = leading(tokens.slice(0, 3), /^(?:half|[\d.]+ %)(?: of)?/);
  const percent = tokens[0]?.value ?? 50;
  if (length === 0 || percent === 0) return undefined;
  checkNesting(depth, spanOf(tokens));
  const [whole, taken = 0] = takeTerm(tokens.slice(length), depth + 1) ?? [];
  if (!whole) return undefined;
  if (whole.is !== "share") return [sum(whole, "*", literal(percent / 100)), length + taken];
  return [{ ...whole, percent: (whole.percent * percent) / 100 }, length + taken];
}

function takeSimpleTerm(tokens: Tokens, depth: number): ParsedAmount | undefined {
  const [first, second] = tokens;
  if (!first) return undefined;
  const { text, value } = first;
  if (value !== undefined) return [literal(value), 1];
  if (text.startsWith(COUNTER_MARK)) return [{ is: "counter", name: text.slice(1) }, 1];
  const of = MONEY_KINDS.get(text);
  if (of) return [{ is: "share", of, percent: 100 }, 1];
  if (/^(place|buy|lay|hard)$/.test(text) && isBetKind(text) && /^\d+$/.test(second?.text ?? "")) {
    return [{ is: "staked", targets: [{ kind: text, number: Number(second?.text) }] }, 2];
  }
  if (text === "(") {
    checkNesting(depth, first);
    const inner = takeAmount(tokens.slice(1), depth + 1);
    return inner && tokens[inner[1] + 1]?.text === ")" ? [inner[0], inner[1] + 2] : undefined;
  }
  for (const [pattern, amount] of NAMED) {
    const length = leading(tokens.slice(0, 4), pattern);
    if (length > 0) return [amount, length];
  }
  return undefined;
}

function takeTerm(tokens: Tokens, depth: number): ParsedAmount | undefined {
  const taken = takePart(tokens, depth) ?? takeSimpleTerm(tokens, depth);
  if (!taken || taken[0].is === "staked") return taken;
  const [amount, length] = taken;
  const isUnits = leading(tokens.slice(length, length + 1), UNIT_WORDS) > 0;
  // "$10 units" gives the size of a unit. It is never ten of them.
  const isDollars = tokens[length - 1]?.text.startsWith("$");
  return isUnits && !isDollars ? [sum(amount, "*", UNIT), length + 1] : taken;
}

function takeChain(
  tokens: Tokens,
  operators: ReadonlyMap<string, Operator>,
  takeLink: (tokens: Tokens) => ParsedAmount | undefined,
): ParsedAmount | undefined {
  let taken = takeLink(tokens);
  while (taken) {
    const [left, length] = taken;
    const by = operators.get(tokens[length]?.text ?? "");
    const right = by && takeLink(tokens.slice(length + 1));
    if (!by || !right) break;
    if (by === "/" && !(right[0].is === "number" && right[0].value > 0)) {
      const at = spanOf(tokens.slice(length + 1, length + 1 + right[1]));
      throw new ParseError(at, "This could be nothing.", 'Divide by a figure, such as "2".');
    }
    taken = [sum(left, by, right[0]), length + 1 + right[1]];
  }
  return taken;
}

/** The longest amount at the start of some tokens. */
export function takeAmount(tokens: Tokens, depth = 0): ParsedAmount | undefined {
  return takeChain(tokens, ADDING, (part) =>
    takeChain(part, MULTIPLYING, (term) => takeTerm(term, depth)),
  );
}

/** The amount that all of some tokens make, if they make one. */
export function wholeAmount(tokens: Tokens): Amount | undefined {
  const taken = takeAmount(tokens);
  return taken?.[1] === tokens.length ? taken[0] : undefined;
}

/** `before` is what the amount follows, for when it is missing. */
export function readAmount(tokens: Tokens, before: Span): Amount {
  const amount = wholeAmount(tokens);
  if (amount) return amount;
  throw parseErrorIn(tokens, {
    at: spanOf(tokens, before),
    message:
      tokens.length > 0 ? `${quotedWords(tokens)} is not an amount.` : "An amount is missing.",
    suggestion: 'Write an amount, such as "10" or "2 units".',
  });
}

/** Reads a list of stakes at the start of some tokens, and gives the tokens that it took. */
export function takeLadder(tokens: Tokens): readonly [Ladder, length: number] | undefined {
  const text = textOf(tokens.slice(0, 1));
  if (!/^[$\d.]+,/.test(text)) return undefined;
  const units = leading(tokens.slice(1, 2), UNIT_WORDS);
  const figures = text.split(",").map((figure) => literal(Number(figure.replace("$", ""))));
  const stakes = units ? figures.map((figure) => sum(figure, "*", UNIT)) : figures;
  return [{ stakes, areMultiples: !units && text.startsWith("1,") }, 1 + units];
}
