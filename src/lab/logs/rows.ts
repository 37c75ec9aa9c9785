// Splits lines into cells, by whichever separator most of them use.
import { parse } from "csv-parse/browser/esm/sync";
import type { RollLine } from "./lines.ts";

export interface SheetRow {
  readonly number: number;
  readonly cells: readonly string[];
}

/** How many lines from the top a heading may stand. */
export const HEADING_DEPTH = 20;

/** A longer line is a list of rolls, and not a row of a spreadsheet. */
const LONGEST_ROW = 10_000;
const DELIMITERS = ["\t", ";", ",", "|"];

/** Starting the parser is slow, so it reads all the lines with quoted cells in one go. */
function delimitedCells(texts: readonly string[], delimiter: string): string[][] {
  const padding = delimiter === "\t" ? "" : " *";
  const cell = `(?:${padding}(?:"[^"]*")+${padding}|[^"${delimiter}]*)`;
  const wellQuoted = new RegExp(`^${cell}(?:[${delimiter}]${cell})*$`);
  const isQuoted = texts.map(
    (text) => text.length <= LONGEST_ROW && text.includes('"') && wellQuoted.test(text),
  );
  const quoted = texts.filter((_, at) => isQuoted[at]).join("\n");
  const options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
  };
  const parsed = parse(quoted, { ...options, trim: delimiter !== "\t" }).values();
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

/** Each line is a row, so that a stray quote can't swallow the rest of the log. */
export function rowsOf(lines: readonly RollLine[]): SheetRow[] {
  const sample = lines.slice(0, HEADING_DEPTH * 2);
  const uses = (mark: string): number => sample.filter(({ text }) => text.includes(mark)).length;
  const delimiter = DELIMITERS.reduce((most, mark) => (uses(mark) > uses(most) ? mark : most));
  const isSpaced = uses(delimiter) * 2 < sample.length;
  const texts = lines.map(({ text }) => text);
  const cells = isSpaced ? texts.map(spacedCells) : delimitedCells(texts, delimiter);
  return lines.map(({ number }, at) => ({
    number,
    cells: (cells[at] ?? []).map((cell) => cell.trim().replace(/^(\d+)[.,]0{1,2}$/, "$1")),
  }));
}
