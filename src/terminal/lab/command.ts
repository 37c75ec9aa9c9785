import { printable, tidyText } from "../../core/index.ts";
import { type Answer, BUILT_INS, LAB_DEFAULTS, type LabRequest } from "../../lab/index.ts";
import { orFail } from "../failure.ts";
import { createStyle, type Style } from "../style.ts";
import { answerData, answerRow, csvLines, distributionRows } from "./data.ts";
import { type LabFlags, requestOf, threadsOf } from "./flags.ts";
import { runOnThreads } from "./pool.ts";
import { startProgress } from "./progress.ts";
import { reportLines } from "./report.ts";
import { listLines, loadStrategies } from "./strategies.ts";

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
  if (flags.json) return [JSON.stringify({ results: answers.map(answerData) })];
  if (flags.distribution) return csvLines(answers.flatMap(distributionRows));
  if (!flags.csv) return reportLines(answers, request, style);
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
