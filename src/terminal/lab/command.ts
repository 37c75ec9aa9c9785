import { closest, printable, quoted, tidyText } from "../../core/index.ts";
import {
  type Answer,
  BUILT_INS,
  builtIn,
  LAB_DEFAULTS,
  LAB_LIMITS,
  type LabProgress,
  type LabRequest,
  STRATEGY_LIMITS,
  type StrategyText,
} from "../../lab/index.ts";
import { orFail } from "../failure.ts";
import { columns } from "../layout.ts";
import { readUserFile } from "../read-file.ts";
import { createStyle, type Style } from "../style.ts";
import { answerData, answerRow, csvLines, distributionRows } from "./data.ts";
import { type LabFlags, requestOf, threadsOf } from "./flags.ts";
import { runOnThreads } from "./pool.ts";
import { noteLines, readingData, readingLines } from "./reading.ts";
import { reportLines, shortName } from "./report.ts";

import path from "node:path";

/** Room for the longest strategy in any encoding. */
const MAX_FILE_BYTES = 4 * STRATEGY_LIMITS.characters;

async function load(argument: string): Promise<StrategyText> {
  const known = builtIn(argument);
  if (known) return known;
  const file = await readUserFile(argument, "strategy", MAX_FILE_BYTES);
  if (file.ok) return { name: path.parse(argument).name, text: file.value };
  const isPath = /\.[a-z]\w*$|^\S*[/\\]\S/i.test(argument);
  if (!isPath && /\s/.test(argument.trim())) return { name: argument.trim(), text: argument };
  if (isPath || file.error.code !== "no-file") return orFail<StrategyText>(file);
  const guess = closest(
    argument,
    BUILT_INS.map(({ name }) => name),
  );
  const advice = guess ? `Did you mean "${guess}"?` : '"parlour lab --list" names the built-ins.';
  throw new Error(`There is no strategy or file called ${quoted(argument)}. ${advice}`);
}

/** Each argument is a built-in's name, a file, or the rules themselves. */
async function loadStrategies(typed: readonly string[]): Promise<StrategyText[]> {
  if (typed.length === 0) {
    throw new Error(
      'Name a strategy, as in "parlour lab iron-cross". "parlour lab --list" has more.',
    );
  }
  if (typed.length > LAB_LIMITS.strategies) {
    throw new Error(`Compare ${LAB_LIMITS.strategies} strategies at most.`);
  }
  const loaded = await Promise.all(typed.map(load));
  // Files of one name in two folders are told apart by their paths.
  return loaded.map(({ name, text }, at) => {
    const isShared = loaded.some((other) => other.name === name && other.text !== text);
    return { name: isShared ? (typed[at] ?? name) : name, text };
  });
}

function listLines({ strong, quiet }: Style): string[] {
  return [
    ...columns(BUILT_INS.map(({ name, summary }) => [strong(name), summary])),
    "",
    quiet('To start your own from one: "parlour lab iron-cross --print > mine.txt".'),
  ];
}

export interface ProgressBar {
  readonly update: (progress: LabProgress) => void;
  readonly stop: () => void;
}

const STEPS = 1000;

/** A bar on standard error that clears itself. There is none unless that is a terminal. */
async function startProgress(): Promise<ProgressBar | undefined> {
  if (!process.stderr.isTTY || process.env["TERM"] === "dumb") return undefined;
  const { default: bars } = await import("cli-progress");
  const bar = new bars.SingleBar(
    {
      format: "{bar} {percentage}%  {doing}  Ctrl-C cancels",
      barsize: 24,
      clearOnComplete: true,
      linewrap: true,
    },
    bars.Presets.shades_classic,
  );
  bar.start(STEPS, 0, { doing: "starting" });
  return {
    update({ strategy, stage, fraction }) {
      const doing = `${stage === "exact" ? "solving" : "sampling"} ${shortName(strategy)}`;
      bar.update(Math.floor(fraction * STEPS), { doing });
    },
    stop: () => bar.stop(),
  };
}

/** The status that shells expect of a program which Ctrl-C ended. */
const INTERRUPTED = 130;

/** The answers, or nothing if Ctrl-C cancelled them. */
async function answer(request: LabRequest, threads: number): Promise<Answer[] | undefined> {
  const cancel = new AbortController();
  const onInterrupt = (): void => cancel.abort();
  process.once("SIGINT", onInterrupt);
  const bar = await startProgress();
  try {
    const answers = await runOnThreads(request, {
      threads,
      signal: cancel.signal,
      onProgress: bar?.update,
    });
    return cancel.signal.aborted ? undefined : orFail(answers);
  } finally {
    bar?.stop();
    process.off("SIGINT", onInterrupt);
  }
}

async function answerLines(request: LabRequest, flags: LabFlags, style: Style): Promise<string[]> {
  const answers = await answer(request, threadsOf(flags));
  if (!answers) {
    console.error("Cancelled.");
    process.exitCode = INTERRUPTED;
    return [];
  }
  if (flags.json) {
    const results = answers.map((each, at) => ({
      ...answerData(each),
      ...readingData(request, at),
    }));
    return [JSON.stringify({ results })];
  }
  if (flags.csv || flags.distribution) for (const line of noteLines(answers)) console.error(line);
  if (flags.distribution) return csvLines(answers.flatMap(distributionRows));
  if (!flags.csv) return [...readingLines(request, style), ...reportLines(answers, request, style)];
  return csvLines(answers.map((each) => answerRow(each, request.risk ?? LAB_DEFAULTS.risk)));
}

async function linesFor(typed: readonly string[], flags: LabFlags): Promise<string[]> {
  const style = createStyle();
  if (flags.list) return flags.json ? [JSON.stringify(BUILT_INS)] : listLines(style);
  const isOnlyJudging = typed.length === 0 && flags.log !== undefined;
  const strategies = isOnlyJudging ? [] : await loadStrategies(typed);
  if (flags.print) {
    const text = strategies.map((strategy) => tidyText(strategy.text).trimEnd()).join("\n\n");
    return text.split("\n").map((line) => line.split("\t").map(printable).join("\t"));
  }
  const request = { ...(await requestOf(flags)), strategies };
  if (!flags.trace && flags.log === undefined && flags.logForm === undefined) {
    return answerLines(request, flags, style);
  }
  const { sessionLines } = await import("./sessions.ts");
  return sessionLines(request, flags, style);
}

export async function runCommand(typed: readonly string[], flags: LabFlags): Promise<void> {
  const lines = await linesFor(typed, flags);
  if (lines.length > 0) console.log(lines.join("\n"));
}
