import type { Result } from "../../core/index.ts";
import { type Command, isOdds, parseCommand, type TableWager } from "../../craps/index.ts";
import { readAmount, refuseMoney, sum, takeAmount, wholeAmount } from "./read-amount.ts";
import { type Amount, literal, type Order, type Size, type StrategyAction } from "./syntax.ts";
import {
  type CounterNames,
  leading,
  ParseError,
  parseErrorIn,
  spanOf,
  textOf,
  type Tokens,
  without,
} from "./tokens.ts";

// Craps' parser reads the bets. What only a strategy can say (units, counters, "2x", "it") is
// lifted out first, and a plain stand-in is left in its place.

const WINNERS = /\b(it|them|winners?)\b/;

/** The first stake that is more than a plain figure, and the words with "$1" in its place. */
function liftSize(tokens: Tokens, names: CounterNames): { size?: Size; text: string } {
  for (const [at, { value }] of tokens.entries()) {
    const [amount, length = 0] = takeAmount(tokens.slice(at), names) ?? [];
    const standIn = (taken: number): string =>
      [textOf(tokens.slice(0, at)), "$1", textOf(tokens.slice(at + taken))].join(" ");
    if (amount && amount.is !== "number") return { size: amount, text: standIn(length) };
    if (value !== undefined && leading(tokens.slice(at + 1), /^(?:x|times|\*)/)) {
      return { size: { is: "times", by: value }, text: standIn(2) };
    }
  }
  return { text: textOf(tokens) };
}

/** Drops words that a player adds in writing, and never says to a dealer. */
function asSpoken(text: string): string {
  return text.replace(/^keep | ?\bbets\b/g, "").trim();
}

/** At the table, come odds need their number. In a strategy they may go on every come bet. */
function parseOrder(text: string): Result<Command> {
  const command = parseCommand(text);
  if (command.ok || command.error.code !== "no-stake") return command;
  const numbered = parseCommand(text.replace(/\bodds\b/, "odds 4"));
  if (!numbered.ok || !("wagers" in numbered.value) || !/\b(max|full|\d+)\b/.test(text)) {
    return command;
  }
  const wagers = numbered.value.wagers.map(({ kind, amount }) => ({ kind, amount }));
  return { ok: true, value: { type: numbered.value.type, wagers } };
}

function sizeOf(wagers: readonly TableWager[], lifted: Size | undefined, tokens: Tokens): Size {
  const amount = wagers[0]?.amount ?? "all";
  if (amount === "all") {
    const suggestion = 'Give dollars, units or "max".';
    throw new ParseError(spanOf(tokens), "A strategy can't bet the whole rack.", suggestion);
  }
  if (lifted?.is === "times" && !wagers.every(({ kind }) => isOdds(kind)))
    throw refuseMultiple(tokens);
  if (typeof amount === "object") return { is: "times", by: amount.times };
  return lifted ?? (amount === "max" ? { is: "max" } : literal(amount));
}

function refuseMultiple(tokens: Tokens): ParseError {
  const message = "Only odds are bet as a multiple.";
  return new ParseError(spanOf(tokens), message, 'Give dollars or units, as in "2 units".');
}

function refuseOrder(tokens: Tokens, names: CounterNames, reason?: string): ParseError {
  return parseErrorIn(
    tokens,
    names,
    {
      at: spanOf(tokens),
      message: `"${textOf(tokens)}" is not something that a strategy can do.`,
      suggestion: reason ?? 'Try one such as "pass 10", "press 6", "take down" or "stop".',
    },
    "bets",
  );
}

function changeOf(
  lifted: Size | undefined,
  amount: number | undefined,
  tokens: Tokens,
): Amount | undefined {
  if (lifted?.is === "times" || lifted?.is === "max") throw refuseMultiple(tokens);
  return lifted ?? (amount === undefined ? undefined : literal(amount));
}

/** Reads a bet, or a change to some bets, in the table's own words. */
function readOrder(tokens: Tokens, names: CounterNames): Order {
  refuseMoney(tokens);
  const { size, text } = liftSize(tokens, names);
  const parsed = parseOrder(asSpoken(text).replace(WINNERS, "place 6"));
  if (!parsed.ok) {
    const isAboutWords = ["unknown-word", "bad-command"].includes(parsed.error.code);
    const isAboutStandIn = size !== undefined && parsed.error.message.includes('"$1"');
    throw refuseOrder(
      tokens,
      names,
      isAboutWords || isAboutStandIn ? undefined : parsed.error.message,
    );
  }
  const command = parsed.value;
  const isOfWinners = WINNERS.test(text);
  if ("wagers" in command && !isOfWinners) {
    const on = command.wagers.map(({ kind, number }) => ({ kind, number }));
    return { is: command.type, on, size: sizeOf(command.wagers, size, tokens) };
  }
  if (!("targets" in command)) throw refuseOrder(tokens, names);
  const by = changeOf(size, "amount" in command ? command.amount : undefined, tokens);
  return { is: command.type, on: isOfWinners ? "winners" : command.targets, ...(by && { by }) };
}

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
