import { LAB_LIMITS, STRATEGY_LIMITS, withCommas } from "../request.ts";
import { readAmount } from "./read-amount.ts";
import { type Amount, isConstant, type Rule, type Strategy } from "./syntax.ts";
import {
  type CounterNames,
  isTaken,
  leading,
  ParseError,
  spanOf,
  textOf,
  type Tokens,
  without,
} from "./tokens.ts";

/** The version of the language. A strategy that names none is of version 1, for good. */
const VERSION = 1;

/** What holds for the whole session, wherever it is written. */
export type SessionSetting = Partial<Pick<Strategy, "length" | "playOut" | "shooterCap">>;

function readConstant(tokens: Tokens, names: CounterNames, before: Tokens): Amount {
  const amount = readAmount(tokens, names, spanOf(before));
  if (isConstant(amount)) return amount;
  throw new ParseError(spanOf(tokens), "This must be a fixed amount.", "Give dollars or units.");
}

function readLength(tokens: Tokens): SessionSetting {
  const [figure, word] = tokens.slice(-2);
  const of = word?.text.startsWith("roll") ? "rolls" : "shooters";
  const count = figure?.value ?? 0;
  if (Number.isInteger(count) && count >= 1 && count <= LAB_LIMITS[of]) {
    return { length: { count, of } };
  }
  const suggestion = `Give a whole number of ${of}, from 1 to ${withCommas(LAB_LIMITS[of])}.`;
  throw new ParseError(figure ?? spanOf(tokens), "A session can't be this long.", suggestion);
}

export function readSetting(clause: Tokens, names: CounterNames): SessionSetting | undefined {
  const tokens = without(clause, [":"]);
  const text = textOf(tokens);
  if (/^(for|play|play for) \S+ (rolls?|shooters?)$/.test(text)) return readLength(tokens);
  if (/^play (the |live |bets )*out( the| live| bets)*$/.test(text)) return { playOut: true };
  if (leading(tokens, /^version/)) {
    if (tokens.length === 2 && tokens[1]?.value === VERSION) return {};
    const message = `This Parlour reads version ${VERSION} of the strategy language.`;
    throw new ParseError(spanOf(tokens), message, "Update Parlour to read a later one.");
  }
  const length = leading(tokens, /^(?:risk at most|cap at|cap)/);
  if (length === 0 || !/ (per|a) shooter$/.test(text)) return undefined;
  return { shooterCap: readConstant(tokens.slice(length, -2), names, tokens.slice(0, length)) };
}

/** "win goal 100" and "stop loss 150" are short for rules that stop. */
export function readGoal(clause: Tokens, names: CounterNames): Rule | undefined {
  const tokens = without(clause, [":", "is", "of", "at", "="]);
  if (!leading(tokens, /^(?:win goal|stop loss)/)) return undefined;
  const left = tokens[0]?.text === "win" ? "profit" : "loss";
  const right = readAmount(tokens.slice(2), names, spanOf(clause));
  const steps = [{ is: "stop", at: spanOf(clause) }] as const;
  return { is: "rule", when: { is: "money", left, by: ">=", right }, steps, otherwise: [] };
}

export function isDeclaration(tokens: Tokens): boolean {
  return tokens[1]?.text === "starts";
}

/** Reads "stake starts at 1 unit", given the counters so far. */
export function readDeclaration(tokens: Tokens, names: CounterNames): [string, Amount] {
  const at = spanOf(tokens.slice(0, 1));
  const name = textOf(tokens.slice(0, 1));
  if (names.has(name)) {
    throw new ParseError(at, `"${name}" has a start already.`, "Take one of the two lines out.");
  }
  if (!/^[a-z]/.test(name) || isTaken(name) || tokens[0]?.value !== undefined) {
    const suggestion = 'Choose a word of your own, such as "stake" or "streak".';
    throw new ParseError(at, `"${name}" already has a meaning.`, suggestion);
  }
  if (names.size >= STRATEGY_LIMITS.counters) {
    const message = `A strategy may have ${STRATEGY_LIMITS.counters} counters at most.`;
    throw new ParseError(at, message, "Use one counter for two jobs.");
  }
  const length = 2 + leading(tokens.slice(2), /^at/);
  return [name, readConstant(tokens.slice(length), names, tokens.slice(0, length))];
}
