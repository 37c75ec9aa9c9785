import { availableParallelism } from "node:os";
import { listed, quoted } from "../../core/index.ts";
import type { LabRequest, Method } from "../../lab/index.ts";
import { LOG_FORMS, type LogForm } from "../../lab/logs/words.ts";
import { orFail } from "../failure.ts";
import { resolveTable } from "../table-option.ts";

type NumberFlag = "bankroll" | "unit" | "rolls" | "shooters" | "sessions" | "seed" | "threads";
type BooleanFlag = "playOut" | "trace" | "list" | "print" | "json" | "csv" | "distribution";

/** The options as they were typed. */
export type LabFlags = Readonly<
  Partial<Record<NumberFlag | "risk" | "log" | "logForm", string> & Record<BooleanFlag, true>> & {
    table: string;
    method?: Method;
  }
>;

const MOST_THREADS = 256;

/** Reads "300", "$300", "1,000,000", "1_000_000" and "1e6". The lab checks the range. */
function wholeNumber(flags: LabFlags, name: NumberFlag): number | undefined {
  const text = flags[name]?.trim();
  if (text === undefined) return undefined;
  if (/^\$?(\d+|\d{1,3}([,_]\d{3})+)(\.0{1,2})?$|^\d+e\d+$/.test(text)) {
    return Number(text.replace(/[$,_]/g, ""));
  }
  throw new Error(`--${name} takes a whole number, such as 100, and ${quoted(text)} is not one.`);
}

/** "5" and "5%" are both one in twenty. "0.05" might be either that or far less. */
function riskOf(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const [, figure, sign] = /^(\d*\.?\d+) ?(%?)$/.exec(typed.trim()) ?? [];
  if (figure !== undefined && (sign || Number(figure) >= 1)) return Number(`${figure}e-2`);
  throw new Error(
    `--risk takes a percentage, such as 5% or 0.5%, and ${quoted(typed)} is not one.`,
  );
}

export function threadsOf(flags: LabFlags): number {
  const threads = wholeNumber(flags, "threads") ?? Math.min(MOST_THREADS, availableParallelism());
  if (threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new Error(`--threads must be from 1 to ${MOST_THREADS}.`);
}

export function logFormOf({ log, logForm }: LabFlags): LogForm | undefined {
  if (logForm === undefined) return undefined;
  if (log === undefined) throw new Error("--log-form says how to read a log. Name one with --log.");
  const form = LOG_FORMS.find((name) => name === logForm.toLowerCase());
  if (form) return form;
  throw new Error(`--log-form takes ${listed(LOG_FORMS, "or")}, not ${quoted(logForm)}.`);
}

export async function requestOf(flags: LabFlags): Promise<Omit<LabRequest, "strategies">> {
  return {
    bankroll: wholeNumber(flags, "bankroll"),
    unit: wholeNumber(flags, "unit"),
    rolls: wholeNumber(flags, "rolls"),
    shooters: wholeNumber(flags, "shooters"),
    sessions: wholeNumber(flags, "sessions"),
    seed: wholeNumber(flags, "seed"),
    risk: riskOf(flags.risk),
    playOut: flags.playOut,
    method: flags.method,
    rules: orFail(await resolveTable(flags.table)),
  };
}
