// Splits lines into cells, by whichever separator most of them use.
import { parse } from "csv-parse/browser/esm/sync";
import type { Line } from "./lines.ts";

export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** How many lines from the top a heading may stand. */
export const HEADING_DEPTH = 20;

const DELIMITERS = ["\t", ";", ",", "|"];

function delimitedCells(text: string, delimiter: string): string[] {
  // Starting the parser is slow, and most quotes are around a plain word or number.
  const bare = text.replace(/"([\w .+-]*)"/g, "$1");
  if (!bare.includes('"')) return bare.split(delimiter);
  try {
    return parse(text, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t" })[0] ?? [];
  } catch {
    // A stray quote is left in its cell, for the reader of words to pass over.
    return text.split(delimiter);
  }
}

function spacedCells(text: string): string[] {
  return text
    .trim()
    .replace(/\b(die|dice) ([12ab])\b/gi, "$1$2")
    .split(/\s+/);
}

/** Each line is a row, so that a stray quote can't swallow the rest of the log. */
export function rowsOf(lines: readonly Line[]): Row[] {
  const sample = lines.slice(0, HEADING_DEPTH * 2);
  const uses = (mark: string): number => sample.filter(({ text }) => text.includes(mark)).length;
  const delimiter = DELIMITERS.reduce((most, mark) => (uses(mark) > uses(most) ? mark : most));
  const isSpaced = uses(delimiter) * 2 < sample.length;
  return lines.map(({ number, text }) => ({
    number,
    cells: (isSpaced ? spacedCells(text) : delimitedCells(text, delimiter)).map((cell) =>
      cell.trim().replace(/^(\d+)[.,]0{1,2}$/, "$1"),
    ),
  }));
}
