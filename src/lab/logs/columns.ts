// A log kept in a spreadsheet: finds the columns that hold the rolls, by heading or by content.
import { parse } from "csv-parse/browser/esm/sync";
import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import type { Line } from "./lines.ts";
import { isRollWord, wordsOf, type LogForm } from "./words.ts";

interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

interface Layout {
  readonly dice?: readonly [number, number];
  readonly total?: number;
  /** The form that the heading implies. */
  readonly form?: LogForm;
}

/** The rolls of a sheet, one a line, and which columns they came from. */
export interface Sheet {
  readonly lines: Line[];
  readonly source: string;
  readonly form: LogForm | undefined;
}

const DELIMITERS = ["\t", ";", ",", "|"];
const DIE = /^(?:(?:d|die|dice|face)[12ab]|(?:first|second|1st|2nd|left|right)(?:die|dice)?)$/;
const TOTAL = /^(?:dice|roll)?(?:total|sum)s?$/;
const ROLL = /^(?:rolls?|rolled|result|outcome|dice|throw|number|value)$/;
/** How many lines from the top a heading may stand. */
const HEADING_DEPTH = 20;

function cellsOf(text: string, delimiter: string): string[] {
  // Most rows have no quotes, and starting the parser for each would cost seconds in a long log.
  const cells = text.includes('"') ? quotedCellsOf(text, delimiter) : text.split(delimiter);
  return cells.map((cell) => cell.trim().replace(/^(\d+)[.,]0{1,2}$/, "$1"));
}

function quotedCellsOf(text: string, delimiter: string): string[] {
  try {
    return parse(text, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t" })[0] ?? [];
  } catch {
    return text.split(delimiter);
  }
}

function rowsOf(lines: readonly Line[]): Row[] {
  const sample = lines.slice(0, HEADING_DEPTH * 2);
  const uses = (mark: string): number => sample.filter(({ text }) => text.includes(mark)).length;
  const best = DELIMITERS.reduce((most, mark) => (uses(mark) > uses(most) ? mark : most));
  const isSpaced = uses(best) * 2 < sample.length;
  return lines.map(({ number, text }) => ({
    number,
    cells: isSpaced ? spacedCellsOf(text) : cellsOf(text, best),
  }));
}

function spacedCellsOf(text: string): string[] {
  return text
    .trim()
    .replace(/\b(die|dice) ([12ab])\b/gi, "$1$2")
    .split(/\s+/);
}

const isDie = (cell = ""): boolean => /^[1-6]$/.test(cell);
const holdsRolls = (cell = ""): boolean => cell !== "" && wordsOf(cell).every(isRollWord);

/** A column that numbers the rows: 1, 2, 3 and so on. */
function counts(rows: readonly Row[], column: number): boolean {
  const first = Number(rows[0]?.cells[column]);
  const isInStep = ({ cells }: Row, index: number): boolean => cells[column] === `${first + index}`;
  return rows.length > 1 && (first <= 1 || rows.length > 12) && rows.every(isInStep);
}

function layoutByHeading({ cells }: Row, body: readonly Row[]): Layout | undefined {
  const names = cells.map((cell) => cell.toLowerCase().replace(/[\s_.-]/g, ""));
  const named = (pattern: RegExp): number[] =>
    names.flatMap((name, column) => (pattern.test(name.replace(/#(?=\d)/, "")) ? [column] : []));
  const [one, other] = named(DIE);
  const [total] = named(TOTAL);
  if (one !== undefined && other !== undefined) return { dice: [one, other], total };
  if (body[0]?.cells.length !== cells.length || cells.some(holdsRolls)) return undefined;
  if (total !== undefined) return layoutByContent(body, true) ?? { total, form: "totals" };
  const rolls = named(ROLL).filter((column) => !counts(body, column));
  const [roll] = rolls.filter((column) => holdsRolls(body[0]?.cells[column]));
  if (roll === undefined || cells.length < 2) return undefined;
  return layoutByContent(body, true) ?? { total: roll };
}

/** Rows of one width whose only numbers, a count apart, are a total or two dice and their sum. */
function layoutByContent(rows: readonly Row[], diceOnly = false): Layout | undefined {
  const [first] = rows;
  if (!first || rows.length < 2 || first.cells.length < 2) return undefined;
  const all = first.cells.map((_, column) => column);
  const numeric = all.filter((at) => rows.some(({ cells }) => holdsRolls(cells[at])));
  const isDice = (at: number): boolean => rows.every(({ cells }) => isDie(cells[at]));
  const hasMore = ({ cells }: Row): boolean => cells.slice(all.length).some(Boolean);
  if (rows.some(hasMore)) return undefined;
  const uncounted = numeric.filter((at, index) => index > 0 || !counts(rows, at));
  for (const columns of [uncounted, numeric]) {
    const [one = 0, other = 0, total] = columns;
    const adds = ({ cells }: Row): boolean =>
      total === undefined || Number(cells[one]) + Number(cells[other]) === Number(cells[total]);
    const fits = columns.length === 2 || columns.length === 3;
    // Two plain columns of faces may as well be totals, which is for the reader of words to judge.
    const isPlain = all.length === 2 && !diceOnly;
    if (fits && isDice(one) && isDice(other) && rows.every(adds)) {
      return isPlain ? undefined : { dice: [one, other] };
    }
  }
  const [only] = uncounted;
  const isLabel = (at: number): boolean =>
    at === only || numeric.includes(at) || first.cells[at] !== "";
  if (diceOnly || only === undefined || uncounted.length > 1) return undefined;
  return all.some((at) => at !== only && isLabel(at)) ? { total: only } : undefined;
}

function diceLine(row: Row, dice: readonly number[], total: number | undefined): Result<Line> {
  const faces = dice.map((column) => row.cells[column] ?? "");
  const wrong = faces.find((face) => !isDie(face));
  if (wrong !== undefined) {
    const found = wrong === "" ? "a die is missing" : `${quoted(wrong)} is no face of a die`;
    return refuse("bad-roll", `Line ${row.number}: ${found}. A die shows 1 to 6.`);
  }
  const written = (total === undefined ? undefined : row.cells[total]) ?? "";
  if (/^\d+$/.test(written) && Number(written) !== Number(faces[0]) + Number(faces[1])) {
    const sum = `${faces.join(" and ")} don't add up to ${quoted(written)}`;
    return refuse("bad-roll", `Line ${row.number}: ${sum}.`);
  }
  return ok({ number: row.number, text: faces.join("+") });
}

function sheetOf(rows: readonly Row[], { dice, total, form }: Layout): Result<Sheet> {
  const lines: Line[] = [];
  for (const row of rows) {
    const cell = row.cells[total ?? 0] ?? "";
    if (!dice && cell === "") return refuse("bad-roll", `Line ${row.number}: the roll is missing.`);
    const line = dice ? diceLine(row, dice, total) : ok({ number: row.number, text: cell });
    if (!line.ok) return line;
    lines.push(line.value);
  }
  const source = dice ? `columns ${dice[0] + 1} and ${dice[1] + 1}` : `column ${(total ?? 0) + 1}`;
  return ok({ lines, source, form: dice ? "faces" : form });
}

/** The log as a sheet, if it is one. `body` is `lines` without their titles. */
export function readSheet(
  lines: readonly Line[],
  body: readonly Line[],
): Result<Sheet> | undefined {
  const rows = rowsOf(lines);
  for (const [index, row] of rows.slice(0, HEADING_DEPTH).entries()) {
    const heading = row.cells.join();
    const below = rows.slice(index + 1).filter(({ cells }) => cells.join() !== heading);
    const layout = /\p{L}/u.test(heading) && layoutByHeading(row, below);
    if (layout) return sheetOf(below, layout);
  }
  const bodyRows = rows.slice(rows.length - body.length);
  const layout = layoutByContent(bodyRows);
  return layout && sheetOf(bodyRows, layout);
}
