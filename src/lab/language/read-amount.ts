import { STRATEGY_LIMITS } from "../request.ts";
import { type Amount, KEPT_COUNTERS, literal, type Operator, type Span } from "./syntax.ts";
import {
  type CounterNames,
  leading,
  ParseError,
  parseErrorIn,
  spanOf,
  textOf,
  type Tokens,
} from "./tokens.ts";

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

const UNIT: Amount = { is: "unit" };
const UNIT_WORDS = /^(?:units|unit|u)/;
const NAMED: readonly (readonly [RegExp, Amount])[] = [
  [/^(?:a )?unit/, UNIT],
  [/^(?:the )?(?:table )?(?:minimum|min)/, { is: "minimum" }],
  [/^(?:the )?table (?:maximum|max|limit)/, { is: "maximum" }],
  [/^shooter loss/, sum(literal(0), "-", { is: "counter", name: "shooter profit" })],
  [/^wins in row/, { is: "counter", name: "wins in a row" }],
  [/^losses in row/, { is: "counter", name: "losses in a row" }],
  ...KEPT_COUNTERS.map((name) => [new RegExp(`^${name}`), { is: "counter", name }] as const),
];

export function sum(left: Amount, by: Operator, right: Amount): Amount {
  return { is: "sum", left, by, right };
}

export function checkNesting(depth: number, at: Span): void {
  if (depth < STRATEGY_LIMITS.nesting) return;
  const message = `This is nested more than ${STRATEGY_LIMITS.nesting} deep.`;
  throw new ParseError(at, message, 'Join the conditions with "and", or use more lines.');
}

function takeTerm(tokens: Tokens, names: CounterNames, depth: number): ParsedAmount | undefined {
  const [first] = tokens;
  if (!first) return undefined;
  if (first.value !== undefined) {
    const rest = tokens.slice(1, 2);
    if (leading(rest, UNIT_WORDS)) return [sum(literal(first.value), "*", UNIT), 2];
    return [literal(first.value), 1 + leading(rest, /^dollars?/)];
  }
  if (names.has(first.text)) return [{ is: "counter", name: first.text }, 1];
  if (first.text === "(") {
    checkNesting(depth, first);
    const inner = takeAmount(tokens.slice(1), names, depth + 1);
    return inner && tokens[inner[1] + 1]?.text === ")" ? [inner[0], inner[1] + 2] : undefined;
  }
  for (const [pattern, amount] of NAMED) {
    const length = leading(tokens.slice(0, 4), pattern);
    if (length > 0) return [amount, length];
  }
  return undefined;
}

function takeChain(
  tokens: Tokens,
  operators: ReadonlyMap<string, Operator>,
  takePart: (tokens: Tokens) => ParsedAmount | undefined,
): ParsedAmount | undefined {
  let taken = takePart(tokens);
  while (taken) {
    const [left, length] = taken;
    const by = operators.get(tokens[length]?.text ?? "");
    const right = by && takePart(tokens.slice(length + 1));
    if (!by || !right) break;
    if (by === "/" && !(right[0].is === "number" && right[0].value > 0)) {
      const at = spanOf(tokens.slice(length + 1, length + 1 + right[1]));
      throw new ParseError(at, "This could be nothing.", 'Divide by a figure, as in "stake / 2".');
    }
    taken = [sum(left, by, right[0]), length + 1 + right[1]];
  }
  return taken;
}

/** The longest amount at the start of some tokens. */
export function takeAmount(
  tokens: Tokens,
  names: CounterNames,
  depth = 0,
): ParsedAmount | undefined {
  return takeChain(tokens, ADDING, (part) =>
    takeChain(part, MULTIPLYING, (term) => takeTerm(term, names, depth)),
  );
}

/** The amount that all of some tokens make, if they make one. */
export function wholeAmount(tokens: Tokens, names: CounterNames): Amount | undefined {
  const taken = takeAmount(tokens, names);
  return taken?.[1] === tokens.length ? taken[0] : undefined;
}

/** Money may be compared but not used as an amount, or no decision could be memoised. */
export function refuseMoney(tokens: Tokens): void {
  const word = tokens.find(
    ({ text }, at) =>
      /^(money|bankroll|rack|profit|loss)$/.test(text) && tokens[at - 1]?.text !== "shooter",
  );
  if (!word) return;
  const suggestion = `Compare it with a figure, as in "when ${word.text} is over 400: pass 20".`;
  throw new ParseError(word, `The ${word.text} can't be used as an amount.`, suggestion);
}

/** `before` is what the amount follows, for when it is missing. */
export function readAmount(tokens: Tokens, names: CounterNames, before: Span): Amount {
  const amount = wholeAmount(tokens, names);
  if (amount) return amount;
  refuseMoney(tokens);
  throw parseErrorIn(tokens, names, {
    at: spanOf(tokens, before),
    message: tokens.length > 0 ? `"${textOf(tokens)}" is not an amount.` : "An amount is missing.",
    suggestion: 'Write dollars, units or a counter, such as "10", "2 units" or "stake + 5".',
  });
}
