import { printable } from "../../core/index.ts";
import { type LabRequest, replayStrategy, traceStrategy } from "../../lab/index.ts";
import { judgeFairness, LOG_LIMITS, readRollLog, type RollLog } from "../../lab/logs/index.ts";
import { orFail } from "../failure.ts";
import { wrap } from "../layout.ts";
import { readUserFile } from "../read-file.ts";
import type { Style } from "../style.ts";
import { csvLines, sessionData, turnRows } from "./data.ts";
import { type LabFlags, logFormOf } from "./flags.ts";
import { conditionLines } from "./report.ts";
import { endingLines, traceLines } from "./session-report.ts";

/** Room for the longest log in UTF-16. */
const MAX_LOG_BYTES = 2 * LOG_LIMITS.characters;

async function loadLog(flags: LabFlags): Promise<RollLog | undefined> {
  const form = logFormOf(flags);
  if (flags.log === undefined) return undefined;
  const log = readRollLog(orFail(await readUserFile(flags.log, "roll log", MAX_LOG_BYTES)), {
    form,
  });
  if (!log.ok) throw new Error(`${printable(flags.log)}: ${log.error.message}`);
  return log.value;
}

/** Plays each strategy once, on a log's dice or on the seed's. */
export async function sessionLines(
  request: LabRequest,
  flags: LabFlags,
  style: Style,
): Promise<string[]> {
  const log = await loadLog(flags);
  const played = request.strategies.map((strategy) => {
    const started = performance.now();
    const trace = orFail(
      log ? replayStrategy(strategy, request, log.rolls) : traceStrategy(strategy, request),
    );
    const seconds = (performance.now() - started) / 1000;
    return { trace, data: sessionData(trace, log ? "replay" : "trace", seconds) };
  });
  const traces = played.map(({ trace }) => trace);
  const about = log && { ...log, rolls: log.rolls.length, fairness: judgeFairness(log.rolls) };
  if (flags.json) {
    const results = played.map(({ trace, data }) =>
      flags.trace ? { ...data, turns: trace.turns } : data,
    );
    return [JSON.stringify({ results, log: about })];
  }
  const reading = about
    ? [about.description, about.fairness.description].flatMap((text) => [...wrap(text), ""])
    : [];
  if (flags.csv) {
    if (about) console.error(reading.join("\n").trimEnd());
    return csvLines(flags.trace ? traces.flatMap(turnRows) : played.map(({ data }) => data));
  }
  if (traces.length === 0) return reading.slice(0, -1);
  return [
    ...reading,
    ...conditionLines(request),
    "",
    ...(flags.trace ? traces.flatMap((trace) => traceLines(trace, style)) : []),
    ...endingLines(traces, style),
  ];
}
