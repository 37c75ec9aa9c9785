import { readAmount, sum, wholeAmount } from "./read-amount.ts";
import { readOrder } from "./read-order.ts";
import { type StrategyAction, type Amount, literal } from "./syntax.ts";
import { leading, ParseError, spanOf, textOf, type Tokens, without } from "./tokens.ts";
import { parseErrorIn, type CounterNames } from "./vocabulary.ts";

/** The player's own counters, with their starting values. */
export type CounterStarts = ReadonlyMap<string, Amount>;

type Assignment = readonly [name: string, value: Amount];

function counterNamed(
  tokens: Tokens,
  verb: Tokens,
  names: CounterNames,
): Amount & { is: "counter" } {
  const amount = wholeAmount(without(tokens, ["the", "my"]), names);
  if (amount?.is === "counter") return amount;
  throw parseErrorIn(tokens, names, {
    at: spanOf(tokens, spanOf(verb)),
    message: `"${textOf(verb)}" needs the name of a counter.`,
    suggestion:
      'Make one with a line such as "stake starts at 10". To change a bet, write "press 6 by 6" or "odds 2x".',
  });
}

/** Reads "add 1 to streak" and "subtract 1 unit from stake". */
function readStep(tokens: Tokens, names: CounterNames): Assignment {
  const verb = tokens.slice(0, 1);
  const isAdding = textOf(verb) === "add";
  const at = tokens.findLastIndex(({ text }) => text === (isAdding ? "to" : "from"));
  if (at < 0) {
    const example = isAdding ? "add 1 to streak" : "subtract 1 from streak";
    throw new ParseError(spanOf(tokens), "This names no counter.", `Write it like "${example}".`);
  }
  const counter = counterNamed(tokens.slice(at + 1), verb, names);
  const by = readAmount(tokens.slice(1, at), names, spanOf(verb));
  return [counter.name, sum(counter, isAdding ? "+" : "-", by)];
}

function readAssignment(
  tokens: Tokens,
  starts: CounterStarts,
  names: CounterNames,
): Assignment | undefined {
  const [verb, rest] = [tokens.slice(0, 1), tokens.slice(1)];
  const word = textOf(verb);
  if (word === "add" || word === "subtract") return readStep(tokens, names);
  if (word === "reset" || word === "double" || word === "halve") {
    const counter = counterNamed(rest, verb, names);
    if (word === "reset") return [counter.name, starts.get(counter.name) ?? literal(0)];
    return [counter.name, sum(counter, word === "double" ? "*" : "/", literal(2))];
  }
  const named = word === "set" ? rest : tokens;
  const at = named.findIndex(({ text }) => text === "=" || (text === "to" && word === "set"));
  const counter = wholeAmount(without(named.slice(0, Math.max(0, at)), ["the", "my"]), names);
  if (counter?.is !== "counter") return undefined;
  return [counter.name, readAmount(named.slice(at + 1), names, spanOf(named))];
}

export function readAction(
  tokens: Tokens,
  starts: CounterStarts,
  names: CounterNames,
): StrategyAction {
  const at = spanOf(tokens);
  if (leading(tokens, /^(?:stop|quit)/)) {
    if (tokens.length === 1) return { is: "stop", at };
    const suggestion =
      'Write "stop when money is at least 400", "win goal 100" or "stop loss 150".';
    throw new ParseError(at, "This doesn't say when to stop.", suggestion);
  }
  if (/^sit out( (this|the) shooter)?$/.test(textOf(tokens))) return { is: "sit-out", at };
  const assignment = readAssignment(tokens, starts, names);
  if (assignment) return { is: "assign", name: assignment[0], value: assignment[1], at };
  return { ...readOrder(tokens, names), at };
}
