// Splits a results file into rows of cells, and finds where its matches start.
import Papa from "papaparse";
import { ok, type Refused, type Result } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { readScore } from "./cells.ts";
import {
  columnsByHeading,
  columnsByShape,
  hasPlayerHeadings,
  type ResultColumns,
} from "./columns.ts";
import { MAX_RESULTS_ROWS } from "./limits.ts";
import { refuseRow } from "./refusals.ts";

export interface ResultsRow {
  /** As a spreadsheet numbers it: blank rows count, and a line break in a cell doesn't. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface ResultsSheet {
  /** Those with anything in them. */
  readonly rows: readonly ResultsRow[];
  readonly columns: ResultColumns;
  /** The row of headings. Without one, the first row that shows which column is which. */
  readonly model: ResultsRow;
}

export const HEADER = ["Round", "Player 1", "Player 2", "Score 1", "Score 2"] as const;

const DELIMITERS = [",", ";", "\t", "|"];
/** How many rows from the top the headings may stand, and how many columns from the left. */
const SEARCHED = 100;

/** The parser takes a quote as one only if it starts the cell. */
function withoutPadding(text: string, delimiter: string): string {
  const padded = new RegExp(`(^|[${delimiter}]) *("(?:[^"]*"")*[^"]*")`, "gm");
  return text.includes(' "') ? text.replace(padded, "$1$2") : text;
}

interface Split {
  readonly rows: ResultsRow[];
  /** The first row whose quotes don't pair up. The rows stop before it. */
  readonly broken?: number;
}

/** It stops after `most` rows that have something in them. */
function split(text: string, delimiter: string, most: number): Split {
  const rows: ResultsRow[] = [];
  let number = 0;
  let broken: number | undefined;
  Papa.parse<string[]>(withoutPadding(text, delimiter), {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors }, parser) {
      number += 1;
      if (errors.length > 0) broken = number;
      else if (data.some((cell) => cell.trim() !== "")) {
        rows.push({ number, cells: data.slice(0, SEARCHED).map((cell) => cell.trim()) });
      }
      if (broken || rows.length >= most) parser.abort();
    },
  });
  return { rows, broken };
}

/** More than any title and headings take. It bounds the search for the delimiter. */
const TOP_LENGTH = 50_000;

function noHeader(): Refused {
  return refuseWith("bad-header", "results-no-header", { header: HEADER.join(",") });
}

export function readSheet(file: string): Result<ResultsSheet> {
  const lines = file.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
  // Excel takes this line as an order, and doesn't count it as a row.
  const [order = "", named] = /^"?sep=([,;\t|])"?[,;\t]*\n/i.exec(lines) ?? [];
  const text = lines.slice(order.length);
  const tops = (named ? [named] : DELIMITERS).map((delimiter) => ({
    delimiter,
    ...split(text.slice(0, TOP_LENGTH), delimiter, SEARCHED),
  }));
  for (const find of [columnsByHeading, columnsByShape]) {
    for (const { delimiter, rows: top } of tops) {
      const model = top.find(({ cells }) => find(cells));
      const columns = model && find(model.cells);
      if (!columns) continue;
      if (columns === "unclear")
        return refuseRow(model, "bad-header", "results-unclear", { header: HEADER.join(",") });
      // Beside headings that are known, figures under any other, such as "Coins left", are no scores.
      const isMisheaded = ({ number, cells }: ResultsRow): boolean =>
        number < model.number &&
        hasPlayerHeadings(cells) &&
        readScore(cells[columns.scores[0]] ?? "").is === "other";
      if (!columns.headings && top.some(isMisheaded)) return noHeader();
      const { rows, broken } = split(text, delimiter, MAX_RESULTS_ROWS + 1);
      if (broken) return refuseRow({ number: broken }, "bad-quote", "results-quote");
      if (rows.length <= MAX_RESULTS_ROWS) return ok({ rows, columns, model });
      return refuseWith("too-large", "results-many-rows", { most: MAX_RESULTS_ROWS });
    }
  }
  if (tops.every(({ broken }) => broken)) {
    return refuseRow({ number: tops[0]!.broken! }, "bad-quote", "results-quote");
  }
  if (tops.some(({ rows, broken }) => !broken && rows.length === 0)) {
    return refuseWith("no-matches", "results-empty");
  }
  return noHeader();
}
