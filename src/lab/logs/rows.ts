// Splits a log's lines into cells, and tells what a column of them holds.
import Papa from "papaparse";
import type { RollLine } from "./lines.ts";
import { isName, isRollWord, type LogForm, wordsOf } from "./words.ts";

export interface SheetRow {
  readonly number: number;
  readonly cells: readonly string[];
  /** Split by spaces, which can't show an empty cell. */
  readonly isSpaced: boolean;
}

/** How many lines from the top a heading may stand. */
export const HEADING_DEPTH = 20;

/** The rows that are enough to judge by. */
export const SAMPLE = 200;
/** The share of rows that show what a column is. The others are then mistakes, to be named. */
const MOST = 0.8;

/** A longer line is a list of rolls, and not a row of a spreadsheet. */
const LONGEST_ROW = 10_000;
const DELIMITERS = ["\t", ";", ",", "|"];

/** The parser reads all the lines with quoted cells in one go. */
function delimitedCells(texts: readonly string[], delimiter: string): string[][] {
  const padding = delimiter === "\t" ? "" : " *";
  const cell = `(?:${padding}(?:"[^"]*")+${padding}|[^"${delimiter}]*)`;
  const wellQuoted = new RegExp(`^${cell}(?:[${delimiter}]${cell})*$`);
  const isQuoted = texts.map((text) => text.includes('"') && wellQuoted.test(text));
  // The parser takes a quote as one only if it starts the cell.
  const padded = new RegExp(`(^|[${delimiter}]) +(?=")`, "gm");
  const quoted = texts.filter((_, at) => isQuoted[at]).join("\n");
  const parsed = Papa.parse<string[]>(quoted.replace(padded, "$1"), {
    delimiter,
    newline: "\n",
  }).data.values();
  // A stray quote is left in its cell, for the reader of words to pass over.
  return texts.map(
    (text, at) => (isQuoted[at] ? parsed.next().value : undefined) ?? text.split(delimiter),
  );
}

function spacedCells(text: string): string[] {
  return text
    .trim()
    .replace(/\b(die|dice) ([12ab])\b/gi, "$1$2")
    .split(/\s+/);
}

/** Splits by the commonest separator. Each line is a row, so a stray quote spoils only its own. */
export function rowsOf(lines: readonly RollLine[]): SheetRow[] {
  const sample = lines.slice(0, HEADING_DEPTH * 2);
  const uses = (mark: string): number => sample.filter(({ text }) => text.includes(mark)).length;
  const delimiter = DELIMITERS.reduce((most, mark) => (uses(mark) > uses(most) ? mark : most));
  const isSpaced = uses(delimiter) * 2 < sample.length;
  const texts = lines.map(({ text }) => text);
  if (texts.some(({ length }) => length > LONGEST_ROW)) return [];
  const cells = isSpaced ? texts.map(spacedCells) : delimitedCells(texts, delimiter);
  return lines.map(({ number }, at) => ({
    number,
    isSpaced,
    cells: (cells[at] ?? []).map((cell) => cell.trim().replace(/^(\d+)[.,]0{1,2}$/, "$1")),
  }));
}

/** "Die 1" and "die_1" are both "die1". */
export function headingName(cell: string): string {
  return cell.toLowerCase().replace(/[\s_.\ufffd-]/g, "");
}

export const isDie = (cell = ""): boolean => /^[1-6]$/.test(cell);
export const holdsRolls = (cell = ""): boolean =>
  isDie(cell) || (/\w/.test(cell) && !isName(cell) && wordsOf(cell).every(isRollWord));

export function mostly(
  rows: readonly SheetRow[],
  test: (cells: readonly string[]) => boolean,
): boolean {
  return rows.filter(({ cells }) => test(cells)).length >= rows.length * MOST;
}

/** A column that numbers the rows, perhaps from 1 again for each shooter. */
export function counts(rows: readonly SheetRow[], column: number): boolean {
  const numbers = rows.map(({ cells }) => Number(/^(\d+)[.):]?$/.exec(cells[column] ?? "")?.[1]));
  const steps = numbers.filter((number, at) => number - 1 === numbers[at - 1]).length;
  const restarts = numbers.filter((number, at) => at > 0 && number === 1).length;
  const isLong = rows.length > 12 && steps > restarts;
  const isUnbroken = steps > 0 && steps === rows.length - 1 && Number(numbers[0]) <= 1;
  return isUnbroken || (isLong && steps + restarts === rows.length - 1);
}

/** The rolls of a sheet, one a line. */
export interface RollSheet {
  readonly lines: RollLine[];
  readonly source: string;
  /** The form that the layout implies. */
  readonly form: LogForm | undefined;
}
