import type { TableRules } from "../../craps/index.ts";
import type { DraftAction } from "./draft.ts";
import { readAmount, wholeAmount } from "./read-amount.ts";
import { readBet } from "./read-bet.ts";
import { readChange } from "./read-change.ts";
import { targetsOf, totalsNamed } from "./read-event.ts";
import { readSister } from "./sisters.ts";
import { type Amount, literal, type Operator } from "./syntax.ts";
import { ParseError, partsOf, shape, spanOf, textOf, type Tokens, without } from "./tokens.ts";
import { sum } from "./tree.ts";

/** The player's own counters, with their starting values. */
export type CounterStarts = ReadonlyMap<string, Amount>;

/** Each way to change a counter, with what it does to it. With no operator, it is given the value. */
const ASSIGNMENTS = (
  [
    ["add (?<value>.* )?to (?<name>.+ )", "+"],
    ["(?:increase|raise) (?<name>.+ )by (?<value>.* )?", "+"],
    ["subtract (?<value>.* )?from (?<name>.+ )", "-"],
    ["(?:decrease|reduce|lower) (?<name>.+ )by (?<value>.* )?", "-"],
    ["multiply (?<name>.+ )by (?<value>.* )?", "*"],
    ["double (?<name>.+ )", "*", 2],
    ["triple (?<name>.+ )", "*", 3],
    ["halve (?<name>.+ )", "/", 2],
    ["(?:set |reset )?(?<name>.+? )(?:=|(?<=^(?:re)?set .*)to) (?<value>.* )?"],
    ["reset (?<name>.+ )"],
  ] satisfies [string, Operator?, number?][]
).map(([source, by, figure]) => ({ pattern: shape(source), by, figure }));

function readAssignment(tokens: Tokens, starts: CounterStarts): DraftAction | undefined {
  const at = spanOf(tokens);
  for (const { pattern, by, figure } of ASSIGNMENTS) {
    const { name: named, value: given } = partsOf(tokens, pattern) ?? {};
    const counter = named && wholeAmount(named);
    if (counter?.is !== "counter") continue;
    const { name } = counter;
    const isReset = named?.length === tokens.length - 1 && tokens[0]?.text === "reset";
    if (isReset) return { is: "assign", at, name, value: starts.get(name) ?? literal(0) };
    const value = figure ? literal(figure) : readAmount(given ?? [], at);
    return { is: "assign", at, name, value: by ? sum(counter, by, value) : value };
  }
  return undefined;
}

const COLLECT = shape(
  "collect (?:it |only |everything )?(?:restofshooter |repeatedly |thereafter )?|stay (?:there |at top )?|hold ",
);
const LEAVE = shape("(?:leave|keep) (?<bets>.+ )(?:up|alone|in place) ");
const REPLACE = shape(
  "(?:replace|re ?bet|put back) (?:it |them |bet |(?<bets>.+ ))?|(?:put (?:it|them) back(?: up)?|bet it again|bet again) ",
);

/** Reads one clause. A bet with a list of stakes, or one that is called on, is more than one action. */
export function readAction(
  tokens: Tokens,
  starts: CounterStarts,
  rules: TableRules,
): DraftAction[] {
  const at = spanOf(tokens);
  const text = textOf(tokens);
  if (text === "stop") return [{ is: "stop", at }];
  if (text.startsWith("stop ")) {
    const suggestion =
      'Write "stop when money is at least 400", "win goal 100" or "stop loss 150".';
    throw new ParseError(at, "This doesn't say when to stop.", suggestion);
  }
  if (/^sit out( (this )?shooter)?$/.test(text)) return [{ is: "sit-out", at }];
  if (text === "sit out atonce") return [{ is: "sit-out", at, isAtOnce: true }];
  if (text === "noodds") return [{ is: "no-odds", at }];
  const numbers = text.startsWith("noodds on ") && totalsNamed(without(tokens.slice(2), ["and"]));
  if (numbers) return [{ is: "no-odds", at, numbers }];
  if (text === "exceptpoint") return [{ is: "skip-point", at }];
  if (text === "seriescap") return [{ is: "series-cap", at }];
  if (text.endsWith(" instead")) {
    return readAction(tokens.slice(0, -1), starts, rules).map((action) =>
      action.is === "wager" ? { ...action, isInstead: true } : action,
    );
  }
  if (/(^| )(with)?sister( |$)/.test(text))
    return readSister(tokens, (plain) => readAction(plain, starts, rules));
  if (/^staydown( restofshooter)?$/.test(text))
    return [{ is: "stay-down", at, lasts: tokens.length > 1 }];
  const to = (["pass", "dont", "sides", "back"] as const).find((side) => text === `switch ${side}`);
  if (to) return [{ is: "switch", at, to }];
  const forHits = tokens.at(-2)?.text === "forhits" && tokens.at(-1)?.value;
  if (forHits)
    return readBet("bet", tokens.slice(0, -2), rules).map((bet) => ({ ...bet, forHits }));
  if (text === "everyroll") return [{ is: "limit", at }];
  const left = targetsOf(partsOf(tokens, LEAVE)?.["bets"] ?? []);
  if (left) return [{ is: "leave", at, on: left }];
  if (text === "repeat") return [{ is: "repeat", at }];
  const { bets } = partsOf(tokens, COLLECT) ?? partsOf(tokens, REPLACE) ?? { bets: [] };
  if (bets === undefined || targetsOf(bets))
    return [{ is: "collect", at, ...(partsOf(tokens, REPLACE) && { next: "repeat" }) }];
  const assignment = readAssignment(tokens, starts);
  return assignment ? [assignment] : (readChange(tokens, rules) ?? readBet("bet", tokens, rules));
}
