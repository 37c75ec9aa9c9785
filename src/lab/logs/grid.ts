// A sheet with a whole hand in each column, or in each row.
import { ok, refuse, type Refused, type Result } from "../../core/index.ts";
import { namesPartOfRoll } from "./columns.ts";
import { NUMBERED_NOUN } from "./labels.ts";
import {
  counts,
  HEADING_DEPTH,
  holdsRolls,
  isDie,
  type RollSheet,
  SAMPLE,
  type SheetRow,
} from "./rows.ts";
import { isName, readPiece, wordsOf } from "./words.ts";

const HAND_HEADING = new RegExp(String.raw`^(?:${NUMBERED_NOUN}|s)? ?#?\d+$`, "i");
const ROLL_HEADING = /^(?:r|roll|throw|toss)? ?#?(\d+)(?:st|nd|rd|th)?(?: roll| throw)?$/i;
const OF_HANDS = new RegExp(`^(?:${NUMBERED_NOUN}|name)s?\\b`, "i");
const OF_ROLLS = /^(?:roll|throw|toss)/i;
/** A column of these is kept even if none is a roll, so that its mistakes are named. */
const FIGURE = /^\d\d?(?:\.\d+)?(?:e\+\d+)?$/i;
const MOST_COLUMNS = 1000;

interface Grid {
  readonly heading: readonly string[] | undefined;
  readonly rows: readonly SheetRow[];
  /** The columns that hold rolls. */
  readonly columns: readonly number[];
}

/** The columns headed 1, 2, 3 or "Roll 1", "Roll 2". */
function numberedColumns(cells: readonly string[]): number[] {
  const first = cells.findIndex((cell) => ROLL_HEADING.exec(cell)?.[1] === "1");
  const columns: number[] = [];
  while (
    first >= 0 &&
    Number(ROLL_HEADING.exec(cells[first + columns.length] ?? "")?.[1]) === columns.length + 1
  ) {
    columns.push(first + columns.length);
  }
  return columns;
}

function isHeadingRow({ cells }: SheetRow): boolean {
  const [corner = ""] = cells;
  // "bob" could be three rolls of one character each, but not at the head of a column.
  const isWords = (cell: string): boolean =>
    !holdsRolls(cell) || /^[a-z]{3,}$/.test(wordsOf(cell).join(""));
  const isLabelled = corner === "" || OF_HANDS.test(corner) || OF_ROLLS.test(corner);
  return cells.every(isWords) || (isLabelled && numberedColumns(cells).length > 2);
}

function gridOf(all: readonly SheetRow[]): Grid | undefined {
  const start = all.slice(0, HEADING_DEPTH).findIndex((row) => !isHeadingRow(row));
  if (start < 0) return undefined;
  const above = all[start - 1]?.cells;
  const heading = above && above.filter(Boolean).length > 1 ? above : undefined;
  const rows = all.slice(start);
  const sample = rows.slice(0, SAMPLE);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  if (width > MOST_COLUMNS || heading?.some(namesPartOfRoll)) return undefined;
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) =>
      !(column === 0 && counts(sample, 0) && sample[0]?.cells[0]?.startsWith("1")) &&
      sample.some(({ cells }) => holdsRolls(cells[column]) || FIGURE.test(cells[column] ?? "")),
  );
  const isDice =
    columns.length === 2 &&
    sample.every(({ cells }) => columns.every((at) => !cells[at] || isDie(cells[at])));
  return columns.length < 2 || isDice ? undefined : { heading, rows, columns };
}

const across = ({ rows, columns }: Grid): string[][] =>
  rows.map(({ cells }) => columns.map((at) => cells[at] ?? ""));
const down = ({ rows, columns }: Grid): string[][] =>
  columns.map((at) => rows.map(({ cells }) => cells[at] ?? ""));

function hasGap(hand: readonly string[]): boolean {
  return hand.some((cell, at) => cell !== "" && hand[at - 1] === "");
}

function endsInSeven(hand: readonly string[]): boolean {
  const [word = ""] = wordsOf(hand.findLast(Boolean) ?? "");
  return [readPiece(word, "totals"), readPiece(word, "faces")].some(
    (roll) => typeof roll === "object" && roll.total === 7,
  );
}

/** Hands end in a seven-out, but the last of three or more may be unfinished. */
function areHands(hands: readonly (readonly string[])[]): boolean {
  return !hands.some(hasGap) && (hands.length > 2 ? hands.slice(0, -1) : hands).every(endsInSeven);
}

function directionOf(grid: Grid): "across" | "down" | undefined {
  const { heading = [], columns } = grid;
  const names = columns.map((at) => heading[at] ?? "");
  const numbered = numberedColumns(heading);
  if (numbered.length > 1 && numbered.some((at) => !/^\d+$/.test(heading[at] ?? "")))
    return "across";
  if (names.every((name) => HAND_HEADING.test(name) && !/^\d+$/.test(name))) return "down";
  if (numbered.length > 2 && heading[0]) return OF_ROLLS.test(heading[0]) ? "down" : "across";
  const [inRows, inColumns] = [across(grid), down(grid)];
  if (numbered.length > 2 && areHands(inRows)) return "across";
  // A gap in a row, where no column has one, can only be a hand that has ended.
  const isRagged = inRows.some(hasGap) && !inColumns.some(hasGap) && inColumns.some(endsInSeven);
  return isRagged || (names.every(Boolean) && areHands(inColumns) && !areHands(inRows))
    ? "down"
    : undefined;
}

/** The rolls hand by hand, if the headings or the shape of the sheet say which way it runs. */
export function readGrid(rows: readonly SheetRow[]): Result<RollSheet> | undefined {
  const grid = gridOf(rows);
  const direction = grid && directionOf(grid);
  if (!grid || !direction) return undefined;
  if (
    direction === "down" &&
    rows[0]?.isSpaced &&
    grid.rows.some(({ cells }) => cells.length !== grid.rows[0]?.cells.length)
  ) {
    return SPACED_COLUMNS;
  }
  const numbered = numberedColumns(grid.heading ?? []);
  const last = numbered.at(-1) ?? 0;
  // A hand may run on past the last heading.
  const overflow = grid.columns.filter((at) => at > last && !grid.heading?.[at]);
  const columns = numbered.length > 1 ? [...numbered, ...overflow] : grid.columns;
  const cell = ({ number, cells }: SheetRow, at: number): { number: number; text: string }[] =>
    cells[at] ? [{ number, text: cells[at] }] : [];
  const lines =
    direction === "down"
      ? columns.flatMap((at) => grid.rows.flatMap((row) => cell(row, at)))
      : grid.rows.flatMap((row) => columns.flatMap((at) => cell(row, at)));
  const source = direction === "down" ? "each column in turn, downwards" : "each row in turn";
  return ok({ lines, source, form: undefined });
}

const SPACED_COLUMNS = refuse(
  "ambiguous-log",
  "The log seems to have a column for each shooter, but spaces don't show which column a roll is in. Separate the columns with commas or tabs.",
);

/** Refuses a sheet that could be read either way. */
export function doubtfulGrid(rows: readonly SheetRow[]): Refused | undefined {
  const grid = gridOf(rows);
  if (!grid || grid.rows.length < 2 || areHands(across(grid))) return undefined;
  const { heading = [], columns } = grid;
  const [first, second] = grid.rows;
  const isNamed = columns.every((at) => heading[at]) && first?.cells.length === heading.length;
  if (first?.isSpaced) {
    const isAligned = isNamed && heading.every(isName) && second?.cells.length === heading.length;
    return isAligned ? SPACED_COLUMNS : undefined;
  }
  const hasNames = grid.rows.some(
    ({ cells }) => /\p{L}{2}/u.test(cells[0] ?? "") && !holdsRolls(cells[0]),
  );
  if (hasNames || !(isNamed || (grid.rows.length > 2 && down(grid).every(endsInSeven))))
    return undefined;
  return refuse(
    "ambiguous-log",
    'The rolls may run down the columns or along the rows. Head the columns "Shooter 1", "Shooter 2" to read down, or "Roll 1", "Roll 2" to read along.',
  );
}
