// A log that only counts how often each total came.
import { counted, ok, quoted, refuse, type Result } from "../../core/index.ts";
import { LOG_LIMITS } from "./forms.ts";
import type { RollLine } from "./lines.ts";
import { headingName, rowsOf, type SheetRow } from "./rows.ts";
import { type LoggedRoll, rollOfTotal } from "./words.ts";

/** Eleven totals, with room for titles and a sum. A longer log is no tally. */
const MOST_LINES = 25;
const LONGEST_LINE = 500;
/** Without a heading, it takes this many rising totals to tell a tally from rolls. */
const FEWEST_UNHEADED = 8;

const COUNT =
  /^(?:counts?|freq(?:uency)?|times(?:rolled|seen)?|tally|hits|seen|observed|occurrences|qty|quantity|howmany|(?:no|number|#)of\w+)$/;
const THING =
  /^(?:(?:dice|roll)?(?:total|sum)s?|rolls?|rolled|number|result|outcome|value|faces?|die|side)$/;
const SUM_LABEL = /^(?:all|sum|(?:grand )?total|rolls|$)/i;
/** `7: 12`, `7 - 12`, `7s = 12 times`, `7 x 12` or `7 |||| ||`. */
const COUNT_LINE =
  /^\s*(\d\d?)(?:'?s)?(?:\s*[:=x×,;\t]\s*|\s+-\s+|\s+)x?(\d[\d,]*|[| ]+)(?: times?)?\s*$/i;

interface CountLine {
  readonly number: number;
  readonly total: string;
  readonly count: string;
}

function byHeading(rows: readonly SheetRow[]): CountLine[] | undefined {
  for (const [index, { cells }] of rows.entries()) {
    const names = cells.map(headingName);
    const [count, total] = [COUNT, THING].map((pattern) =>
      names.findIndex((name) => pattern.test(name)),
    );
    if (count === undefined || total === undefined || count < 0 || total < 0) continue;
    const found = rows
      .slice(index + 1)
      .map((row) => ({
        number: row.number,
        total: row.cells[total] ?? "",
        count: row.cells[count] ?? "",
      }))
      .filter((line, at, all) => !(at === all.length - 1 && SUM_LABEL.test(line.total)));
    // "Count" may also head the numbers of the rolls.
    return found.every((line, at) => line.count === String(at + 1)) ? undefined : found;
  }
  return undefined;
}

function isRising(totals: readonly string[], fewest: number): boolean {
  const numbers = totals.map(Number);
  const rises = numbers.every((total, at) => total > (numbers[at - 1] ?? 1) && total <= 12);
  return rises && numbers.length >= fewest;
}

/** A row of the totals 2 to 12, over a row of their counts. */
function sideways(rows: readonly SheetRow[]): CountLine[] | undefined {
  const figures = rows
    .map(({ number, cells }) => ({ number, cells: cells.filter((cell) => /^\d/.test(cell)) }))
    .filter(({ cells }) => cells.length >= FEWEST_UNHEADED);
  const [totals, counts] = figures;
  if (!totals || !counts || figures.length > 2 || !isRising(totals.cells, 11)) return undefined;
  return totals.cells.flatMap((total, at) => ({
    number: counts.number,
    total,
    count: counts.cells[at] ?? "?",
  }));
}

function unheaded(lines: readonly RollLine[]): CountLine[] | undefined {
  const found = lines.flatMap(({ number, text }) => {
    const [, total, count] = COUNT_LINE.exec(text.replace(/[,;\s]+$/, "")) ?? [];
    return total && count ? { number, total, count } : [];
  });
  const totals = found.map(({ total }) => total);
  return isRising(totals, FEWEST_UNHEADED) ? found : undefined;
}

function rollsOf(found: readonly CountLine[]): Result<LoggedRoll[]> {
  const rolls: LoggedRoll[][] = [];
  let sum = 0;
  for (const { number, total, count } of found) {
    const mistake = (text: string): Result<never> => refuse("bad-roll", `Line ${number}: ${text}.`);
    const roll = rollOfTotal(Number(total.replace(/'?s$/, "")));
    if (!roll)
      return mistake(`${quoted(total)} is no total of two dice. Count the totals, 2 to 12`);
    if (found.some((other) => other.total === total && other.number < number))
      return mistake(`${total} is counted twice`);
    const times = /^[| ]*$/.test(count)
      ? count.replaceAll(" ", "").length
      : Number(count.replace(/,(?=\d{3}\b)/g, ""));
    if (!Number.isInteger(times) || times < 0) return mistake(`${quoted(count)} is not a count`);
    if ((sum += times) > LOG_LIMITS.rolls) {
      return refuse(
        "log-too-large",
        `A log may have ${counted(LOG_LIMITS.rolls, "roll")} at most.`,
      );
    }
    rolls.push(Array.from({ length: times }, () => roll));
  }
  return ok(rolls.flat());
}

/** The rolls, in no order, and the lines that they came from. Nothing if the log is no tally. */
export function readTally(
  lines: readonly RollLine[],
): Result<{ rolls: LoggedRoll[]; used: readonly CountLine[] }> | undefined {
  if (lines.length > MOST_LINES || lines.some(({ text }) => text.length > LONGEST_LINE))
    return undefined;
  const rows = rowsOf(lines);
  const used = sideways(rows) ?? byHeading(rows) ?? unheaded(lines);
  const rolls = used && rollsOf(used);
  return rolls?.ok ? ok({ rolls: rolls.value, used: used ?? [] }) : rolls;
}
