// A log kept in a spreadsheet: finds the columns that hold the rolls, by heading or by content.
import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import type { RollLine } from "./lines.ts";
import {
  counts,
  HEADING_DEPTH,
  headingName,
  holdsRolls,
  isDie,
  mostly,
  type RollSheet,
  SAMPLE,
  type SheetRow,
} from "./rows.ts";
import type { LogForm } from "./words.ts";

/** Columns are counted from 0. With two dice, a total only checks them. */
type ColumnLayout =
  | { readonly dice: readonly [number, number]; readonly total: number | undefined }
  | { readonly dice?: undefined; readonly pair: number; readonly total: number }
  | { readonly dice?: undefined; readonly total: number; readonly form?: LogForm };

const DIE = /^(?:(?:d|die|dice|face)#?[12ab]|(?:first|second|1st|2nd|left|right)(?:die|dice)?)$/;
const TOTAL = /^(?:dice|roll)?(?:total|sum)s?$/;
const ROLL = /^(?:rolls?|rolled|result|outcome|dice|throw|number|value)$/;
/** Whether a heading names a die or a total, so that each row is one roll. */
export function namesPartOfRoll(cell: string): boolean {
  return DIE.test(headingName(cell)) || TOTAL.test(headingName(cell));
}

/** The columns with rolls in them, if the rows are of one width. */
function rollColumns(rows: readonly SheetRow[]): number[] {
  const width = Math.min(rows[0]?.cells.length ?? 0, 50);
  const overflows = ({ cells }: SheetRow): boolean =>
    cells.slice(width).some((cell) => holdsRolls(cell));
  // "Ann: 4" is no label to pass over: the log is a line for each shooter.
  const hidesRoll = ({ cells }: SheetRow): boolean =>
    /^[\p{L}\ufffd][^:]*:\s*[\w+-]+$/u.test(cells[0]?.slice(0, 80) ?? "");
  if (rows.length < 2 || rows.some(overflows) || rows.every(hidesRoll)) return [];
  const all = Array.from({ length: width }, (_, column) => column);
  return all.filter((at) => counts(rows, at) || rows.some(({ cells }) => holdsRolls(cells[at])));
}

function facesIn(cell = ""): string[] {
  return /^\(?(\d) ?[-+/,]? ?(\d)\)?$/.exec(cell)?.slice(1) ?? [cell];
}

function asDice(rows: readonly SheetRow[], columns: readonly number[]): ColumnLayout | undefined {
  const [one, other, total, ...more] = columns;
  if (one === undefined || other === undefined || more.length > 0) return undefined;
  const fits = (cells: readonly string[]): boolean =>
    isDie(cells[one]) &&
    isDie(cells[other]) &&
    (total === undefined || Number(cells[one]) + Number(cells[other]) === Number(cells[total]));
  return mostly(rows, fits) ? { dice: [one, other], total } : undefined;
}

/** Both faces in one cell, and their total in another. */
function asPair(rows: readonly SheetRow[], columns: readonly number[]): ColumnLayout | undefined {
  const fitting = (
    pair: number | undefined,
    total: number | undefined,
  ): ColumnLayout | undefined => {
    if (pair === undefined || total === undefined || columns.length > 2) return undefined;
    const addsUp = (cells: readonly string[]): boolean => {
      const [one, other] = facesIn(cells[pair]);
      return Number(one) + Number(other) === Number(cells[total]);
    };
    return mostly(rows, addsUp) ? { pair, total } : undefined;
  };
  return fitting(columns[0], columns[1]) ?? fitting(columns[1], columns[0]);
}

/** Every layout that the cells allow: two where the first column may count the rows or be a die. */
function layoutsByContent(rows: readonly SheetRow[]): ColumnLayout[] {
  const columns = rollColumns(rows);
  const [first, ...rest] = columns;
  if (first === undefined) return [];
  const isCounted = counts(rows, first);
  const [only, ...others] = isCounted ? rest : columns;
  const isBeside = isCounted || rows.every(({ cells }) => cells.filter(Boolean).length > 1);
  const hasOne = only !== undefined && others.length === 0 && isBeside;
  const isShort = rows.every(({ cells }) => isDie(cells[first]));
  return [
    asPair(rows, isCounted ? rest : columns),
    isCounted ? asDice(rows, rest) : undefined,
    hasOne ? { total: only } : undefined,
    !isCounted || isShort ? asDice(rows, columns) : undefined,
  ].filter((layout) => layout !== undefined);
}

function layoutByHeading(
  { cells }: SheetRow,
  below: readonly SheetRow[],
): ColumnLayout | undefined {
  const names = cells.map(headingName);
  const named = (pattern: RegExp): number[] =>
    names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
  const [one, other] = named(DIE);
  const [total] = named(TOTAL);
  if (one !== undefined && other !== undefined) return { dice: [one, other], total };
  const alike = below.filter((row) => row.cells.length === cells.length);
  if (alike.length * 2 <= below.length || cells.some((cell) => holdsRolls(cell))) return undefined;
  const hasRolls = (at: number): boolean => alike.some((row) => holdsRolls(row.cells[at]));
  const roll = named(ROLL).find((at) => hasRolls(at) && !counts(below, at));
  const [byContent] = layoutsByContent(below);
  const hasFaces = byContent && (byContent.dice || "pair" in byContent);
  if (total !== undefined && hasRolls(total)) {
    return hasFaces && byContent.total === total ? byContent : { total, form: "totals" };
  }
  if (roll === undefined || cells.length < 2) return undefined;
  return hasFaces ? byContent : { total: roll };
}

/** The row's roll as a word. */
function rollIn({ cells }: SheetRow, layout: ColumnLayout): Result<string> {
  const written = cells[layout.total ?? -1] ?? "";
  const faces =
    "pair" in layout ? facesIn(cells[layout.pair]) : layout.dice?.map((at) => cells[at]);
  if (!faces) return written === "" ? refuse("bad-roll", "the roll is missing") : ok(written);
  const [one = "", other = ""] = faces;
  const wrong = [one, other].find((face) => !isDie(face));
  if (wrong === "")
    return refuse("bad-roll", 'a die is missing. If the row is no roll, put "#" before it');
  if (wrong) return refuse("bad-roll", `${quoted(wrong)} is no face of a die, which shows 1 to 6`);
  if (/^\d+$/.test(written) && Number(written) !== Number(one) + Number(other)) {
    return refuse("bad-roll", `${one} and ${other} don't add up to ${quoted(written)}`);
  }
  return ok(`${one}+${other}`);
}

function sheetOf(rows: readonly SheetRow[], layout: ColumnLayout): Result<RollSheet> {
  const lines: RollLine[] = [];
  for (const row of rows) {
    const roll = rollIn(row, layout);
    if (!roll.ok) return refuse(roll.error.code, `Line ${row.number}: ${roll.error.message}.`);
    lines.push({ number: row.number, text: roll.value });
  }
  if ("pair" in layout) return ok({ lines, source: `column ${layout.pair + 1}`, form: "faces" });
  if (!layout.dice) return ok({ lines, source: `column ${layout.total + 1}`, form: layout.form });
  const source = `columns ${layout.dice.map((column) => column + 1).join(" and ")}`;
  return ok({ lines, source, form: "faces" });
}

function sheetsByContent(rows: readonly SheetRow[]): Result<RollSheet>[] {
  return layoutsByContent(rows.slice(0, SAMPLE)).map((layout) => sheetOf(rows, layout));
}

const SUMMARY = refuse(
  "ambiguous-log",
  'The column "Rolls" seems to count each shooter\'s rolls, and not to list them. If each number is one roll\'s total, head it "Total".',
);

/** One number for each of several names, under "Rolls". */
function isSummary({ cells }: SheetRow, rows: readonly SheetRow[]): boolean {
  const column = cells.map(headingName).indexOf("rolls");
  const names = new Set(rows.map((row) => row.cells[0] ?? ""));
  const isOneNumber = (row: SheetRow): boolean => /^\d+$/.test(row.cells[column] ?? "");
  return (
    column > 0 &&
    /^(?:shooter|name|player|hand)/i.test(cells[0] ?? "") &&
    names.size === rows.length &&
    rows.every(isOneNumber)
  );
}

/** The log as each sheet that it could be, if any. `data` is its rows less titles and headings. */
export function readSheets(
  rows: readonly SheetRow[],
  data: readonly SheetRow[],
): Result<RollSheet>[] {
  const firstData = data[0]?.number ?? Infinity;
  const isData = new Set(data);
  // A row of words and one number looks like a title, until it is seen among its kind.
  const isAlike = ({ cells }: SheetRow): boolean =>
    cells.length === rows.at(-1)?.cells.length && cells.some((cell) => holdsRolls(cell));
  const fuller = rows.filter((row) => isData.has(row) || (row.number < firstData && isAlike(row)));
  for (const heading of rows.slice(0, HEADING_DEPTH)) {
    const isBelow = ({ number, cells }: SheetRow): boolean =>
      number > heading.number && cells.join() !== heading.cells.join();
    const layout = layoutByHeading(heading, fuller.slice(0, SAMPLE).filter(isBelow));
    const below = (row: SheetRow): boolean =>
      isBelow(row) && (row.number < firstData || isData.has(row));
    if (layout && isSummary(heading, rows.filter(below))) return [SUMMARY];
    if (layout) return [sheetOf(rows.filter(below), layout)];
  }
  const sheets = fuller.length > data.length ? sheetsByContent(fuller) : [];
  return sheets.length > 0 ? sheets : sheetsByContent(data);
}
