import { printable } from "../../core/index.ts";
import { describe, dollars, signedDollars } from "../../craps/index.ts";
import {
  type LabRequest,
  replayStrategy,
  type Trace,
  traceStrategy,
  type TraceTurn,
  type TurnAction,
  withCommas,
} from "../../lab/index.ts";
import { judgeFairness, LOG_LIMITS, readRollLog, type RollLog } from "../../lab/logs/index.ts";
import { orFail } from "../failure.ts";
import { align, PAGE_WIDTH, wrap } from "../layout.ts";
import { readUserFile } from "../read-file.ts";
import type { Style } from "../style.ts";
import { csvLines, sessionData, turnRows } from "./data.ts";
import { type LabFlags, logFormOf } from "./flags.ts";
import { noteLines, readingData, readingLines } from "./reading.ts";
import { conditionLines, shortName, sideBySide } from "./report.ts";

const INDENT = "      ";
const ACT_WIDTH = 36;

function actLine({ line, rule, text }: TurnAction, { quiet }: Style): string {
  const action = `${INDENT}${align(text, ACT_WIDTH)}  `;
  const reason = line === 0 ? rule : `line ${line}: ${rule}`;
  const room = PAGE_WIDTH - action.length;
  return (
    action + quiet(reason.length > room ? `${reason.slice(0, Math.max(8, room - 1))}…` : reason)
  );
}

function rollLines(turn: TraceTurn, count: number, { strong, good, bad }: Style): string[] {
  const { dice, total, point, net, money, results } = turn;
  const thrown = `${total}${dice ? ` (${dice.join("-")})` : ""}`;
  const call = `${align(String(count), 4, "right")}  Roll ${thrown} ${point === null ? "on the come-out" : `with the point on ${point}`}`;
  const change = net === 0 ? "" : (net > 0 ? good : bad)(signedDollars(net));
  return [
    strong(align(call, 54)) + align(change, 12, "right") + align(dollars(money), 14, "right"),
    ...results.flatMap((result) =>
      wrap(describe({ ...result, seat: 0 }), PAGE_WIDTH - INDENT.length - 2).map(
        (line) => `${INDENT}  ${line}`,
      ),
    ),
  ];
}

/** One session, roll by roll, with the rule behind each bet. */
function traceLines(trace: Trace, style: Style): string[] {
  let count = 0;
  const turns = trace.turns.flatMap((turn) => [
    ...turn.acts.map((act) => actLine(act, style)),
    ...(turn.total === null ? [] : rollLines(turn, ++count, style)),
  ]);
  return [style.strong(shortName(trace.strategy)), ...turns, ""];
}

function endingOf({ bust, stopped, money, bankroll }: Trace): string {
  const standing = bust
    ? "bust"
    : money > bankroll
      ? "ahead"
      : money < bankroll
        ? "behind"
        : "even";
  return stopped ? `stopped, ${standing}` : standing;
}

/** What single sessions came to, side by side. */
function endingLines(traces: readonly Trace[], { strong }: Style): string[] {
  const rows: [string, (trace: Trace) => string][] = [
    ["", ({ strategy }) => strong(shortName(strategy))],
    ["Rolls played", ({ rolls }) => withCommas(rolls)],
    ["Final money", ({ money }) => dollars(money)],
    ["Result", ({ money, bankroll }) => signedDollars(money - bankroll)],
    ["Ending", endingOf],
    ["Wagered", ({ wagered }) => dollars(wagered)],
    ["Deepest dip", ({ dip }) => dollars(dip)],
    ["Highest gain", ({ peak }) => dollars(peak)],
  ];
  return sideBySide(
    rows.map(([label]) => label),
    traces.map((trace) => rows.map(([, text]) => text(trace))),
  );
}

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
  if (log?.isInOrder === false && request.strategies.length > 0) {
    const cause = "is a count of each total. It has no order, so no strategy can be replayed on it";
    throw new Error(
      `${printable(flags.log ?? "")} ${cause}. To test its fairness, give --log with no strategy.`,
    );
  }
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
    const results = played.map(({ trace, data }, at) => ({
      ...data,
      ...readingData(request, at),
      notes: trace.notes,
      ...(flags.trace && { turns: trace.turns }),
    }));
    return [JSON.stringify({ results, log: about })];
  }
  const reading = about
    ? [about.description, about.fairness.description].flatMap((text) => [...wrap(text), ""])
    : [];
  if (flags.csv) {
    if (about) console.error(reading.join("\n").trimEnd());
    for (const line of noteLines(traces)) console.error(line);
    return csvLines(flags.trace ? traces.flatMap(turnRows) : played.map(({ data }) => data));
  }
  if (traces.length === 0) return reading.slice(0, -1);
  const notes = noteLines(traces).map(style.accent);
  return [
    ...reading,
    ...readingLines(request, style),
    ...conditionLines(request),
    "",
    ...(flags.trace ? traces.flatMap((trace) => traceLines(trace, style)) : []),
    ...endingLines(traces, style),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}
