// Reads a bet. Craps' reader knows the bets' names. What only a strategy can say (units, counters,
// "the point") is lifted out first, and a plain stand-in is left for the stake.
import type { Result } from "../../core/index.ts";
import {
  CATALOGUE,
  type Command,
  isBetKind,
  isOdds,
  isSpread,
  parseBundle,
  parseCommand,
  TABLES,
  type TableRules,
  waysToRoll,
} from "../../craps/index.ts";
import type { DraftAction, DraftBet, Ladder } from "./draft.ts";
import { takeAmount, takeLadder } from "./read-amount.ts";
import { ANY_ACTION } from "./suggestions.ts";
import { type BetSpot, literal, type Size } from "./syntax.ts";
import {
  leading,
  ParseError,
  partsOf,
  quotedWords,
  shape,
  spanOf,
  textOf,
  type Tokens,
  without,
} from "./tokens.ts";
import { sum } from "./tree.ts";
import { parseErrorIn } from "./words.ts";

export function notAnAction(tokens: Tokens, reason?: string): ParseError {
  return parseErrorIn(tokens, {
    at: spanOf(tokens),
    message: `${quotedWords(tokens)} is not something that a strategy can do.${reason ? ` ${reason}` : ""}`,
    suggestion: ANY_ACTION,
  });
}

/** A stake, and the words with "$1" in its place. With no size, the table's reader finds the stake. */
interface Lifted {
  readonly size?: Size;
  readonly ladder?: Ladder;
  readonly text: string;
}

/** Whether the words round a plain figure show that it is dollars: "for 10", "place 10 on the 6". */
function isMarkedAsStake(tokens: Tokens, at: number): boolean {
  const [before = "", after] = [tokens[at - 1]?.text, textOf(tokens.slice(at + 1, at + 3))];
  if (tokens[at]?.text.startsWith("$") || /^(for|at|with|to|:)$/.test(before)) return true;
  return (
    /^(on|against|behind|each on) ?\S/.test(after) &&
    /^(place|buy|lay|)$/.test(before) &&
    after !== "on"
  );
}

function liftStake(tokens: Tokens, rules: TableRules): Lifted {
  const standIn = (at: number, length: number): string =>
    [textOf(tokens.slice(0, at)), "$1", textOf(tokens.slice(at + length))].join(" ").trim();
  for (const [at, { text, value }] of tokens.entries()) {
    const rest = tokens.slice(at);
    const [ladder, steps = 0] = takeLadder(rest) ?? [];
    if (ladder) return { ladder, text: standIn(at, steps) };
    if (text === "345x") {
      if (rules.odds === TABLES.casino.odds) return { size: { is: "max" }, text: standIn(at, 1) };
      throw new ParseError(
        spanOf(tokens),
        "This table doesn't give 3-4-5× odds.",
        'Write "odds max" or "odds 2x".',
      );
    }
    // "place 6" is the bet being made, unless it follows "for" or "to".
    const isName =
      /^(place|buy|lay|hard)$/.test(text) && !/^(for|to)$/.test(tokens[at - 1]?.text ?? "");
    const [amount, length = 0] = (isName ? undefined : takeAmount(rest)) ?? [];
    const isNewBet = at === 1 && amount?.is === "staked";
    if (amount && amount.is !== "number" && !isNewBet)
      return { size: amount, text: standIn(at, length) };
    if (value !== undefined && leading(rest.slice(1), /^(?:x|times|\*)/)) {
      return { size: { is: "times", by: value }, text: standIn(at, 2) };
    }
  }
  const marked = tokens.flatMap(({ value }, at) =>
    value !== undefined && isMarkedAsStake(tokens, at) ? at : [],
  );
  const at = marked.find((each) => tokens[each]?.text.startsWith("$")) ?? marked[0];
  if (at === undefined) return { text: textOf(tokens) };
  if (marked.length > 1) throw notAnAction(tokens, "It has two stakes.");
  const dollars = tokens[at]?.value ?? 0;
  if (dollars < 1 || !Number.isInteger(dollars))
    throw notAnAction(tokens, "A stake is whole dollars, from $1.");
  return { size: literal(dollars), text: standIn(at, 1) };
}

/** At the table, come odds need their number. In a strategy they may go on every come bet. */
function parseWagers(text: string): Result<Command> {
  const command = parseCommand(text);
  if (command.ok || command.error.code !== "no-stake") return command;
  const numbered = parseCommand(text.replace(/\bodds\b/, "odds 4"));
  if (!numbered.ok || !("wagers" in numbered.value) || !/\b(max|full|\d+)\b/.test(text)) {
    return command;
  }
  const wagers = numbered.value.wagers.map(({ kind, amount }) => ({ kind, amount }));
  return { ok: true, value: { type: numbered.value.type, wagers } };
}

interface NamedBets {
  readonly on: readonly BetSpot[];
  readonly size: Size | undefined;
  /** How many bets share the stake, unless it is for each. */
  readonly shares: number;
}

/** Has the table's reader name the bets. A stake that is missing is left for the lowering to give. */
function nameBets({ size, ladder, text }: Lifted, tokens: Tokens): NamedBets {
  const bundle = parseBundle(text);
  const spoken =
    `${text.replace(/ ?\bbets\b| (?:with|:)(?= \$1)/g, "")}${bundle ? " each" : ""}`.trim();
  const isLifted = size !== undefined || ladder !== undefined;
  const figure = bundle?.rest.find((word) => /^\d+$/.test(word));
  let parsed = parseWagers(spoken);
  const isUnstaked =
    !isLifted && (bundle ? !figure : !parsed.ok && parsed.error.code === "no-stake");
  if (isUnstaked && !bundle) parsed = parseWagers(`${spoken} $1`);
  if (!parsed.ok) {
    const { code, message } = parsed.error;
    throw notAnAction(tokens, code === "bad-amount" ? message : undefined);
  }
  if (!("wagers" in parsed.value)) throw notAnAction(tokens);
  const { wagers } = parsed.value;
  const on = wagers.map(({ kind, number }) => ({ kind, number }));
  if (on.some(({ kind, number }) => isSpread(kind) && number !== undefined))
    throw notAnAction(tokens);
  const shares = bundle?.shared ? on.length : 1;
  const amount = wagers[0]?.amount ?? "all";
  if (amount === "all") throw notAnAction(tokens, "It bets the whole rack.");
  const isOfOdds = on.every(({ kind }) => isOdds(kind));
  if (size?.is === "times" && !isOfOdds)
    throw notAnAction(tokens, "Only odds are bet as a multiple.");
  if (isUnstaked && isOfOdds) throw notAnAction(tokens, "It doesn't say how much odds.");
  if (isUnstaked || isLifted) return { on, size, shares };
  if (typeof amount === "object") return { on, size: { is: "times", by: amount.times }, shares };
  return { on, size: amount === "max" ? { is: "max" } : literal(amount), shares };
}

function sharedAmong(size: Size | undefined, shares: number, tokens: Tokens): Size | undefined {
  if (!size || shares === 1 || size.is === "max" || size.is === "times") return size;
  if (size.is !== "number") return sum(size, "/", literal(shares));
  if (size.value % shares === 0) return literal(size.value / shares);
  const suggestion = `Make it "$${shares * Math.ceil(size.value / shares)}", or add "each" after the stake.`;
  const stake = tokens.findLast(({ value }) => value === size.value) ?? spanOf(tokens);
  throw new ParseError(stake, `This stake can't be shared among ${shares} equal bets.`, suggestion);
}

const VERB =
  /^(?:(?:start|begin|open|hedge|hedged)(?: it)? with|(?:hedge|cover|make|play|keep|throw|toss|add|bet)(?: in| on(?= [a-z]))?|put(?= .+ (?:on|in) (?!\d+ $)\D)|put(?= \$\S+ (?:each )?on ))/;
const MARKS = [
  "each",
  "apiece",
  "total",
  "split",
  "between",
  "everyroll",
  "exceptpoint",
  "withpoint",
  "eachnumber",
  "flat",
  "withflat",
  "both",
];
const ON_POINT = shape(
  "(?<before>.*? )?(?:whatever |whichever )?(?:number is )?point (?:number )?(?<after>.* )?",
);
const TO_WIN = shape("(?<bets>lay .+ )to win (?<win>\\S+ )");

/** Puts the table's words in place of "the point" and "hardways". */
function withNumbers(tokens: Tokens, rules: TableRules): (text: string) => string {
  const kind =
    tokens
      .map(({ text }) => text.replace("hardways", "hard").replace("hardway", "hard"))
      .find((word) => /^(buy|lay|hard)$/.test(word)) ?? "place";
  const numbers = (isBetKind(kind) && CATALOGUE[kind].numbers?.(rules)) || [];
  const all = `${kind} ${numbers.join(" and ")}`;
  if (partsOf(tokens, ON_POINT)) {
    return (text) =>
      `${all} ${text.replace(/\b(place|buy|lay|hard(ways?)?|(whatever |whichever )?(number is )?point( number)?|against|on)\b/g, "")}`;
  }
  const isBare = kind === "hard" && !/hop/.test(textOf(tokens));
  return (text) =>
    isBare
      ? text.replace(/\bhardways?\b(?! (?:on )?\d+ (?:and|,|\$|for|\d))(?! \d+ (?:\S+ )*\$1)/, all)
      : text;
}

/** A lay that is given by what it would win is a bet for each number, as their prices differ. */
function layToWin(bets: Tokens, win: Tokens, rules: TableRules): DraftAction[] {
  const dollars = win[0]?.value;
  const [bet] = readBet("bet", bets, rules);
  if (!dollars || bet?.is !== "wager" || bet.size) throw notAnAction([...bets, ...win]);
  return bet.on.map((spot) => {
    const size = literal(Math.ceil((dollars * waysToRoll(7)) / waysToRoll(spot.number ?? 7)));
    return { ...bet, on: [spot], size };
  });
}

/** Reads "pass 10", "$64 across except the point", "place the point for 30" and "field 5, 10, 20". */
export function readBet(verb: DraftBet["verb"], clause: Tokens, rules: TableRules): DraftAction[] {
  const at = spanOf(clause);
  const has = (...words: string[]): boolean => clause.some(({ text }) => words.includes(text));
  const marked = without(clause, MARKS);
  const { bets, win } = partsOf(marked, TO_WIN) ?? {};
  if (bets && win) return layToWin(bets, win, rules);
  const isWorking = marked.length > 2 && marked.at(-1)?.text === "working";
  const tokens = marked.slice(leading(marked, VERB), isWorking ? -1 : undefined);
  // The table's reader passes over these, but here each of them would mean something.
  const isLoose =
    /(^| )it( |$)|. take |^take (?!.*odds)|(^| )(on|for|at|to|of|in)$|\d to \d+ \S/.test(
      textOf(tokens).replace(/ all in$/, ""),
    );
  // "Three hits" is no bet on the three, of as many dollars as there are hits.
  const isCount =
    tokens[0]?.value !== undefined && /^\S+ (hits|rolls|points|shooters)$/.test(textOf(tokens));
  if (tokens.length === 0 || isLoose || isCount) throw notAnAction(clause);
  const lifted = liftStake(tokens, rules);
  const { on, size, shares } = nameBets(
    { ...lifted, text: withNumbers(tokens, rules)(lifted.text) },
    clause,
  );
  const isEach = has("each", "apiece", "eachnumber");
  const isShared = has("total", "split", "between");
  const isOnPoint = partsOf(tokens, ON_POINT) !== undefined;
  const hasNumbers = on.every(({ kind, number }) => number !== undefined || isSpread(kind));
  const isAboutPoint = has("exceptpoint", "withpoint");
  if ((isEach && isShared) || (isAboutPoint && (isOnPoint || !hasNumbers)))
    throw notAnAction(clause);
  const weights = on.map(({ number }) => (number === 6 || number === 8 ? 6 : 5));
  const units =
    size?.is === "number" ? size.value / weights.reduce((all, each) => all + each, 0) : 0;
  // "$34 in total on the 5, 6 and 8" is $10, $12 and $12.
  if (
    isShared &&
    !isAboutPoint &&
    !isWorking &&
    units >= 1 &&
    Number.isInteger(units) &&
    on.every(({ kind }) => kind === "place")
  ) {
    return on.map((spot, index) => ({
      is: "wager",
      at,
      verb,
      on: [spot],
      size: literal(units * (weights[index] ?? 5)),
    }));
  }
  const bet: DraftBet = {
    is: "wager",
    at,
    verb,
    on,
    size:
      sharedAmong(size, isShared ? on.length : isEach ? 1 : shares, clause) ??
      lifted.ladder?.stakes[0],
    isEach,
    only: isOnPoint ? "point" : has("exceptpoint") ? "not-point" : undefined,
    isLasting: has("everyroll"),
    followsFlat: has("withflat"),
    hasPoint: has("withpoint"),
  };
  const { ladder } = lifted;
  const targets = on.map(({ kind, number }) =>
    number === undefined ? { kind } : { kind, number },
  );
  return [
    ladder?.areMultiples ? { ...bet, size: { is: "unit" } } : bet,
    ...(ladder
      ? [{ is: "restake", at, on: targets, change: { is: "ladder", ladder } } as const]
      : []),
    ...(isWorking ? [{ is: "adjust", at, verb: "on", on: targets } as const] : []),
  ];
}
