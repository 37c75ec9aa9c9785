// Says in plain words what each line will do. It works from the steps that are played, never the text.
import { capitalised, listed, printable } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import type { Conditions } from "../request.ts";
import { ActionDescriber } from "./describe-action.ts";
import { Describer } from "./describe.ts";
import { amountIn } from "./stakes.ts";
import { readingTerms, readStrategy } from "./read.ts";
import {
  type Amount,
  type Mistake,
  type SettingName,
  type Strategy,
  type StrategyAction,
  type StrategyWarning,
} from "./syntax.ts";
import { tokensOf } from "./tokens.ts";
import { governed, type Governed, isSame } from "./tree.ts";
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
    case "playOut":
      return "At the end, roll on until every bet is decided.";
    case "shooterCap":
      return `Skip any bet that could bring one shooter's loss past ${amount(shooterCap)}.`;
    case "list":
      return `The list starts as ${list.map((entry) => amount(entry, false)).join(", ")}.`;
    case "unit":
      return `A unit is ${dollars(ownUnit)} in this strategy.`;
    case "note":
      return "Noted.";
    default: {
      const counter = name.replace("counter ", "");
      return `"${counter}" starts at ${amount(strategy.counters.get(counter), words.isMoney({ is: "counter", name: counter }))}.`;
    }
  }
}

const NUMBERED = /\b(place|buy|lay|hard) (\d+)\b(?! and \d|, \d| or \d)/g;

/** Sentences that differ only in the number that they are about are said once, for each number. */
function withNumbersJoined(sentences: readonly string[]): string[] {
  const forms = sentences.map((sentence) => {
    const bets = new Set(sentence.match(NUMBERED));
    const [bet = ""] = bets;
    return {
      sentence,
      bet,
      form: bets.size === 1 ? sentence.replace(NUMBERED, "that $1 bet") : sentence,
    };
  });
  return [...new Set(forms.map(({ form }) => form))].map((form) => {
    const alike = forms.filter((each) => each.form === form);
    const numbers = [...new Set(alike.map(({ bet }) => bet.replace(/\D+/, "")))];
    if (numbers.length === 1) return alike[0]?.sentence ?? form;
    return `for each of ${alike[0]?.bet.replace(/\d+/, "")}${listed(numbers, "and")}, ${form.replace(/the that (\w+) bet (step|stake)/g, "its $2").replace(/that \w+ bet/g, "that bet")}`;
  });
}

function sentencesOf(
  actions: readonly Governed<StrategyAction>[],
  words: Describer,
  doing: ActionDescriber,
): string[] {
  const firsts = actions.filter(({ path }, at) => at === 0 || !isSame(path, actions[at - 1]?.path));
  const sentences = firsts.map((first, at) => {
    const next = firsts[at + 1];
    const run = actions.slice(actions.indexOf(first), next && actions.indexOf(next));
    const what = [...new Set(run.map(({ action }) => doing.describe(action)))].join("; ");
    return first.path.length > 0 ? `${words.opening(first.path)}: ${what}` : what;
  });
  return withNumbersJoined(sentences).map((sentence) => `${capitalised(sentence)}.`);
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
    const own = actions.filter(({ action }) => action.at.line === line);
    const sentences = [
      ...settings.map((name) => settingText(name, strategy, words)),
      ...sentencesOf(own, words, doing),
    ];
    const isTitle = settings.includes("title");
    const shown = printable((isTitle ? written.slice(2) : written).trim().replaceAll("\t", " "));
    const reading =
      sentences.join(" ") || "This only bears on other lines, and is shown in their readings.";
    return sentences.length > 0 || tokensOf(written, line).length > 0
      ? { line, text: shown, reading, isTitle }
      : [];
  });
  return { lines, warnings: warningsOn(strategy, terms), mistakes: [] };
}
