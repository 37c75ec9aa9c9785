// A log kept in a spreadsheet: finds the columns that hold the rolls, by heading or by content.
import { parse } from "csv-parse/browser/esm/sync";
import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import type { RollLine } from "./lines.ts";
import { isName, isRollWord, type LogForm, wordsOf } from "./words.ts";

export interface SheetRow {
  readonly number: number;
  readonly cells: readonly string[];
}

/** How many lines from the top a heading may stand. */
const HEADING_DEPTH = 20;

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

/** Splits by the commonest separator. Each line is a row, so a stray quote spoils only its own. */
function rowsOf(lines: readonly RollLine[]): SheetRow[] {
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

/** Columns are counted from 0. With two dice, a total only checks them. */
type ColumnLayout =
  | { readonly dice: readonly [number, number]; readonly total: number | undefined }
  | { readonly dice?: undefined; readonly total: number; readonly form?: LogForm };

/** The rolls of a sheet, one a line. */
export interface RollSheet {
  readonly lines: RollLine[];
  readonly source: string;
  /** The form that the layout implies. */
  readonly form: LogForm | undefined;
}

const DIE = /^(?:(?:d|die|dice|face)#?[12ab]|(?:first|second|1st|2nd|left|right)(?:die|dice)?)$/;
const TOTAL = /^(?:dice|roll)?(?:total|sum)s?$/;
const ROLL = /^(?:rolls?|rolled|result|outcome|dice|throw|number|value)$/;
/** The share of rows that show what a column is. The others are then mistakes, to be named. */
const MOST = 0.8;
/** The rows that are enough to judge by. */
const SAMPLE = 200;

const isDie = (cell = ""): boolean => /^[1-6]$/.test(cell);
const holdsRolls = (cell = ""): boolean =>
  isDie(cell) || (/\w/.test(cell) && !isName(cell) && wordsOf(cell).every(isRollWord));

function mostly(rows: readonly SheetRow[], test: (cells: readonly string[]) => boolean): boolean {
  return rows.filter(({ cells }) => test(cells)).length >= rows.length * MOST;
}

/** A column that numbers the rows, perhaps from 1 again for each shooter. */
function counts(rows: readonly SheetRow[], column: number): boolean {
  const numbers = rows.map(({ cells }) => Number(/^(\d+)[.):]?$/.exec(cells[column] ?? "")?.[1]));
  const steps = numbers.filter((number, at) => number - 1 === numbers[at - 1]).length;
  const restarts = numbers.filter((number, at) => at > 0 && number === 1).length;
  const isLong = rows.length > 12 && steps > restarts;
  const isUnbroken = steps > 0 && steps === rows.length - 1 && Number(numbers[0]) <= 1;
  return isUnbroken || (isLong && steps + restarts === rows.length - 1);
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

function asDice(rows: readonly SheetRow[], columns: readonly number[]): ColumnLayout | undefined {
  const [one, other, total, ...more] = columns;
  if (one === undefined || other === undefined || more.length > 0) return undefined;
  const fits = (cells: readonly string[]): boolean =>
    isDie(cells[one]) &&
    isDie(cells[other]) &&
    (total === undefined || Number(cells[one]) + Number(cells[other]) === Number(cells[total]));
  return mostly(rows, fits) ? { dice: [one, other], total } : undefined;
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
    isCounted ? asDice(rows, rest) : undefined,
    hasOne ? { total: only } : undefined,
    !isCounted || isShort ? asDice(rows, columns) : undefined,
  ].filter((layout) => layout !== undefined);
}

function layoutByHeading(
  { cells }: SheetRow,
  below: readonly SheetRow[],
): ColumnLayout | undefined {
  const names = cells.map((cell) => cell.toLowerCase().replace(/[\s_.\ufffd-]/g, ""));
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
  if (total !== undefined && hasRolls(total)) {
    return byContent?.dice && byContent.total === total ? byContent : { total, form: "totals" };
  }
  if (roll === undefined || cells.length < 2) return undefined;
  return byContent?.dice ? byContent : { total: roll };
}

/** The row's roll as a word. */
function rollIn({ cells }: SheetRow, { dice, total }: ColumnLayout): Result<string> {
  const written = cells[total ?? -1] ?? "";
  if (!dice) return written === "" ? refuse("bad-roll", "the roll is missing") : ok(written);
  const [one = "", other = ""] = dice.map((column) => cells[column]);
  const wrong = [one, other].find((face) => !isDie(face));
  if (wrong === "") return refuse("bad-roll", "a die is missing");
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
  if (!layout.dice) return ok({ lines, source: `column ${layout.total + 1}`, form: layout.form });
  const source = `columns ${layout.dice.map((column) => column + 1).join(" and ")}`;
  return ok({ lines, source, form: "faces" });
}

function sheetsByContent(rows: readonly SheetRow[]): Result<RollSheet>[] {
  return layoutsByContent(rows.slice(0, SAMPLE)).map((layout) => sheetOf(rows, layout));
}

/** The log as each sheet that it could be, if any. It opens with `titles` lines of title. */
export function readSheets(lines: readonly RollLine[], titles: number): Result<RollSheet>[] {
  const rows = rowsOf(lines);
  for (const [index, heading] of rows.slice(0, HEADING_DEPTH).entries()) {
    const layout = layoutByHeading(heading, rows.slice(index + 1, SAMPLE));
    const isData = ({ cells }: SheetRow): boolean => cells.join() !== heading.cells.join();
    if (layout) return [sheetOf(rows.slice(index + 1).filter(isData), layout)];
  }
  // A row of words and one number looks like a title, until it is seen among its kind.
  const isAlike = ({ cells }: SheetRow): boolean =>
    cells.length === rows.at(-1)?.cells.length && cells.some((cell) => holdsRolls(cell));
  const firstAlike = rows.slice(0, Math.min(titles, HEADING_DEPTH)).findIndex(isAlike);
  const fuller = firstAlike < 0 ? [] : sheetsByContent(rows.slice(firstAlike));
  return fuller.length > 0 ? fuller : sheetsByContent(rows.slice(titles));
}
