// Says in plain words what each line will do. It works from the steps that are played, never the text.
import { capitalised, listed, printable } from "../../core/index.ts";
import { dollars, isSpread } from "../../craps/index.ts";
import type { Conditions } from "../request.ts";
import { ActionDescriber } from "./describe-action.ts";
import { alikeIn } from "./describe-bets.ts";
import { Describer } from "./describe.ts";
import { amountIn } from "./stakes.ts";
import { readingTerms, readStrategy } from "./read.ts";
import {
  type Amount,
  type Condition,
  type Mistake,
  ROLLS_AN_HOUR,
  type SettingName,
  type Strategy,
  type StrategyAction,
  type StrategyWarning,
} from "./syntax.ts";
import { tokensOf } from "./tokens.ts";
import { eventsIn, governed, type Governed, isSame, required } from "./tree.ts";
import { warningsOn } from "./warnings.ts";

export interface LineReading {
  readonly line: number;
  /** The line as it was written. */
  readonly text: string;
  readonly reading: string;
  readonly isTitle: boolean;
}

/** A strategy that can't be read has only mistakes. */
export interface StrategyReading {
  readonly lines: readonly LineReading[];
  readonly warnings: readonly StrategyWarning[];
  readonly mistakes: readonly Mistake[];
}

const NOTED = "Noted.";

/** The counters that are bet as they stand, or are compared with money. */
function dollarCounters(actions: readonly Governed<StrategyAction>[]): Set<string> {
  const sizes = actions.map(({ action }) => ("size" in action ? amountIn(action.size) : undefined));
  return new Set(sizes.flatMap((size) => (size?.is === "counter" ? size.name : [])));
}

function settingText(name: SettingName, strategy: Strategy, words: Describer): string {
  const { length, shooterCap, list = [], ownUnit = 0, description } = strategy;
  const amount = (each: Amount | undefined, isMoney = true): string =>
    each ? words.amount(each, isMoney) : "";
  switch (name) {
    case "title":
      return description ? "The title." : "An empty title.";
    case "length":
      return `A session is ${length?.count} ${length?.count === 1 ? length.of.slice(0, -1) : length?.of}, unless another length is asked for.`;
    case "minutes":
      return `Time is counted at ${ROLLS_AN_HOUR} rolls an hour.`;
    case "playOut":
      return "At the end, roll on until every bet is decided.";
    case "shooterCap":
      return `Skip any bet that could bring one shooter's loss past ${amount(shooterCap)}.`;
    case "list":
      return `The list starts as ${list.map((entry) => amount(entry, false)).join(", ")}.`;
    case "unit":
      return `A unit is ${dollars(ownUnit)} in this strategy.`;
    case "note":
      return NOTED;
    default: {
      const counter = name.replace("counter ", "");
      return `"${counter}" starts at ${amount(strategy.counters.get(counter), words.isMoney({ is: "counter", name: counter }))}.`;
    }
  }
}

/** Sentences that differ only in the number that they are about are said once, for each number. */
function withNumbersJoined(sentences: readonly string[]): string[] {
  return alikeIn(sentences).map(({ form, kind, numbers }) => {
    if (numbers.length === 1) return form;
    return `for each of ${kind}${listed(numbers, "and")}, ${form
      .replace(/the that (\w+) bet (step|stake)/g, "its $2")
      .replace(/that \w+ bet/g, "that bet")
      .replace(/on the (\w+) win of that bet/g, "on its $1 win")}`;
  });
}

/** The line whose take-down a test holds a bet back for, if it is such a test. */
function downLineOf(test: Condition): number | undefined {
  return test.is === "compare" && test.left.is === "counter"
    ? test.left.tally?.down?.line
    : undefined;
}

/** Orders that were written out for each number, and are alike, as one order again. */
function withOrdersJoined(
  actions: readonly Governed<StrategyAction>[],
): Governed<StrategyAction>[] {
  const joined: Governed<StrategyAction>[] = [];
  for (const { action, path } of actions) {
    const last = joined.at(-1);
    const [one, other] = [last?.action, action];
    const isAlike =
      one &&
      "size" in one &&
      "size" in other &&
      isSame(last?.path, path) &&
      one.on[0]?.kind === other.on[0]?.kind &&
      isSame({ ...one, on: [] }, { ...other, on: [] }) &&
      !isSpread(one.on[0]?.kind ?? "");
    if (isAlike) joined.splice(-1, 1, { action: { ...one, on: [...one.on, ...other.on] }, path });
    else joined.push({ action, path });
  }
  return joined;
}

/** A take-down that only keeps a bet with the point goes without saying, once the bet is told. */
function isUpkeep(
  { action, path }: Governed<StrategyAction>,
  all: readonly Governed<StrategyAction>[],
): boolean {
  return (
    action.is === "down" &&
    eventsIn(path).length === 0 &&
    all.some((other) => other.action.is === "bet" && isSame(other.action.at, action.at))
  );
}

function sentencesOf(
  own: readonly Governed<StrategyAction>[],
  words: Describer,
  doing: ActionDescriber,
): string[] {
  const downs = new Set(
    own.flatMap(({ path }) => required(path).flatMap((test) => downLineOf(test) ?? [])),
  );
  downs.delete(own[0]?.action.at.line ?? 0);
  const upkeep = own.filter((each) => isUpkeep(each, own));
  // In "collect, and go back to $18", only the second does anything.
  const isIdle = ({ action, path }: Governed<StrategyAction>): boolean =>
    action.is === "collect" &&
    own.some(
      (other) =>
        other.action.is !== "collect" &&
        (isSame(other.path, path) ||
          (action.next === "repeat" && isSame(other.action.at, action.at))),
    );
  const told = own.filter((each) => !upkeep.includes(each) && !isIdle(each));
  const actions = withOrdersJoined(
    told.map(({ action, path }) => ({
      action,
      path: required(path).filter((test) => !downLineOf(test)),
    })),
  );
  const after = [
    ...new Set(
      upkeep.map(({ action }) =>
        "only" in action && action.only === "point"
          ? "a bet comes down when its number becomes the point"
          : "it comes down when there is a different point",
      ),
    ),
    ...(downs.size > 0
      ? [
          `once taken down by line ${listed([...downs].map(String), "or")}, it waits for the next shooter`,
        ]
      : []),
  ];
  const firsts = actions.filter(({ path }, at) => at === 0 || !isSame(path, actions[at - 1]?.path));
  const sentences = firsts.map((first, at) => {
    const next = firsts[at + 1];
    const run = actions.slice(actions.indexOf(first), next && actions.indexOf(next));
    const what = [...new Set(run.map(({ action }) => doing.describe(action)))].join("; ");
    const nexts = run.map(({ action }) => (action.is === "collect" ? action.next : "change"));
    if (nexts.every((each) => each === "repeat")) return what;
    if (first.path.length > 0) return `${words.opening(first.path)}: ${what}`;
    return nexts.some(Boolean) ? what : "keep any win that isn't pressed";
  });
  return [...withNumbersJoined(sentences), ...after].map((sentence) => `${capitalised(sentence)}.`);
}

/** Each line's reading, the warnings, and the mistakes if there are any. */
export function readBack(text: string, conditions: Conditions = {}): StrategyReading {
  const read = readStrategy(text, conditions);
  if (!read.ok) return { lines: [], warnings: [], mistakes: read.mistakes };
  const strategy = read.value;
  const terms = readingTerms(conditions);
  const actions = governed(strategy.steps.slice(strategy.bookkeeping));
  const words = new Describer(terms, dollarCounters(actions));
  const doing = new ActionDescriber(words, strategy, terms);
  const lines = strategy.lines.flatMap((written, at) => {
    const line = at + 1;
    const settings = strategy.settingLines.get(line) ?? [];
    const own = actions
      .filter(({ action }) => action.at.line === line)
      .sort((one, other) => one.action.at.column - other.action.at.column);
    const sentences = [
      ...settings.map((name) => settingText(name, strategy, words)),
      ...sentencesOf(own, words, doing),
    ];
    const isTitle = settings.includes("title");
    const shown = printable((isTitle ? written.slice(2) : written).trim().replaceAll("\t", " "));
    const reading =
      sentences.filter((each) => each !== NOTED || sentences.length === 1).join(" ") ||
      "This only bears on other lines, and is shown in their readings.";
    return sentences.length > 0 || tokensOf(written, line).length > 0
      ? { line, text: shown, reading, isTitle }
      : [];
  });
  return { lines, warnings: warningsOn(strategy, terms), mistakes: [] };
}
