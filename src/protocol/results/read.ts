// Reads a results file: a row for each match, as organisers keep them in a spreadsheet.
import { ok, printable, quoted, type Refused, type Result } from "../../core/index.ts";
import { type EntrantId, type Sides, WALKOVER_SCORE } from "../../tournament/index.ts";
import { type Phrase, refuseWith } from "../../words/index.ts";
import {
  isDitto,
  PLACES_ONLY,
  readRound,
  readRoundHeading,
  readScore,
  type RoundLabel,
} from "./cells.ts";
import { columnsByHeading, columnsByShape } from "./columns.ts";
import { MAX_RESULTS_BYTES } from "./limits.ts";
import { checkOtherColumns } from "./other-columns.ts";
import { type FiledScore, type ReadRow, readRow, type RowReading } from "./read-row.ts";
import { noteRow, refuseRow, type RowNote } from "./refusals.ts";
import { type Roster, rosterOf } from "./roster.ts";
import { HEADER, readSheet, type ResultsRow, type ResultsSheet } from "./rows.ts";
import { likelySlips, listedOnce } from "./slips.ts";

export interface FiledMatch {
  /** Its row. */
  readonly number: number;
  readonly round: RoundLabel | undefined;
  readonly sides: Sides;
  /** A bye's is 25–0. */
  readonly score: FiledScore;
}

export interface ResultsFile {
  /** Its first row of words above the matches, if it has one. */
  readonly title?: string;
  /** In the order of first mention. An `EntrantId` is a place in this list. */
  readonly names: readonly string[];
  readonly matches: readonly FiledMatch[];
  /** What was left out or taken for granted, in the order of the rows. */
  readonly notes: readonly Phrase[];
}

export function isPlacesOnly({ round }: FiledMatch): boolean {
  return round === PLACES_ONLY.toLowerCase();
}

function headingOf({ cells }: ResultsRow): RoundLabel | undefined {
  const [first = "", second] = cells.filter(Boolean);
  return second === undefined ? readRoundHeading(first) : undefined;
}

/** Whether a row above the first scored match of a file with no headings is a title. */
function isTitle({ cells }: ResultsRow, { columns }: ResultsSheet): boolean {
  const scores = columns.scores.map((at) => readScore(cells[at ?? -1] ?? "").is);
  const isWordy = scores.every((is) => is === "other" || is === "empty") && scores[0] === "other";
  return isWordy || cells.filter(Boolean).length === 1;
}

/** The same for a row of headings that is repeated, in whatever order or letter case. */
function wordsOf({ cells }: ResultsRow): string {
  const words = cells.map((cell) => cell.toLowerCase().replaceAll(" ", ""));
  return words.filter(Boolean).toSorted().join();
}

/** The rows that are neither titles nor headings, each with its round. */
function readRows(sheet: ResultsSheet): Result<ReadRow[]> {
  const { rows, model } = sheet;
  let { columns } = sheet;
  const isHeaded = columns.headings !== undefined;
  const headings = wordsOf(model);
  // One "Round 3" above the headings may be no more than the file's title.
  const hasSections = rows.some((row) => row.number > model.number && headingOf(row) !== undefined);
  const read: (ReadRow & { written: RoundLabel | undefined })[] = [];
  let section: RoundLabel | undefined;
  for (const typed of rows) {
    const cells = typed.cells.map((cell, at) =>
      isDitto(cell) ? (read.at(-1)?.cells[at] ?? "") : cell,
    );
    const row = { ...typed, cells };
    const isAbove = row.number < model.number;
    if (isAbove && isHeaded && columnsByShape(cells)) {
      read.push({
        ...row,
        columns,
        reading: { is: "other" },
        written: undefined,
        round: undefined,
      });
    }
    const heading = headingOf(row);
    if (heading !== undefined && hasSections) section = heading;
    if (heading !== undefined || (isAbove && (isHeaded || isTitle(row, sheet)))) continue;
    const header = isHeaded && wordsOf(row) === headings && columnsByHeading(row.cells);
    if (header === "unclear")
      return refuseRow(row, "bad-header", "results-unclear", { header: HEADER.join(",") });
    if (header) {
      columns = header;
      continue;
    }
    const reading = readRow(row, columns);
    if (!reading.ok) return reading;
    const written = readRound(row.cells[columns.round ?? -1] ?? "");
    read.push({ ...row, columns, reading: reading.value, written, round: written ?? section });
  }
  // Where no round is written twice, each is written on its first row only.
  const written = read.flatMap((row) => row.written ?? []);
  if (new Set(written).size < written.length) return ok(read);
  let above: RoundLabel | undefined;
  return ok(read.map((row) => ({ ...row, round: (above = row.round ?? above) })));
}

function titleOf({ rows, model, columns }: ResultsSheet): string | undefined {
  const row = rows.find((it) => it.number < model.number && headingOf(it) === undefined);
  const words = row?.cells.filter(Boolean) ?? [];
  // Several cells may be headings in another language, or an upper row of them.
  const isOneLine =
    columns.headings && words.length < 4 && row?.cells[words.length - 1] && row.cells[0];
  if (words.length !== 1 && !isOneLine) return undefined;
  return printable(words.join(", ").slice(0, 1000).replace(/\s+/g, " "));
}

function namesOf(reading: RowReading): readonly string[] {
  if (reading.is === "match") return reading.names;
  return reading.is === "bye" ? [reading.name] : [];
}

function noteOn(row: ReadRow): RowNote | undefined {
  const { reading, cells } = row;
  if (reading.is === "bye") {
    const params = { name: reading.name, score: WALKOVER_SCORE };
    return reading.isRescored ? noteRow(row, "results-bye-score", params) : undefined;
  }
  if (reading.is !== "match") {
    // A row of bare numbers or dashes is a form that has not been filled in.
    const text = cells.find((cell) => readScore(cell).is === "other");
    return text === undefined ? text : noteRow(row, "results-skipped", { cell: quoted(text) });
  }
  const { names, score } = reading;
  const params = { name: names[0], other: names[1] };
  if (score === "unplayed") return noteRow(row, "results-unplayed", params);
  return String(score) === "0,0" ? noteRow(row, "results-nil", params) : undefined;
}

/** The first match in which somebody plays themselves, or plays again in one round. */
function checkMeetings(
  names: readonly string[],
  matches: readonly FiledMatch[],
): Refused | undefined {
  const rowsByRound = new Map<RoundLabel, Map<EntrantId, number>>();
  for (const match of matches) {
    const { round, sides } = match;
    if (sides[0] === sides[1]) {
      return refuseRow(match, "self-match", "results-self", { name: names[sides[0]]! });
    }
    if (round === undefined) continue;
    const rows = rowsByRound.get(round) ?? new Map<EntrantId, number>();
    rowsByRound.set(round, rows);
    for (const id of sides.filter((side) => side !== null)) {
      const earlier = rows.get(id);
      if (earlier !== undefined) {
        const params = { name: names[id]!, earlier };
        return refuseRow(match, "twice-in-round", "results-twice", params);
      }
      rows.set(id, match.number);
    }
  }
  return undefined;
}

function fileOf(
  rows: readonly ReadRow[],
  roster: Roster,
  sheet: ResultsSheet,
): Result<ResultsFile> {
  const matches: FiledMatch[] = [];
  const notes: RowNote[] = [];
  for (const row of rows) {
    const { number, round, reading } = row;
    const isAlone = row.cells.filter(Boolean).length === 1;
    if (reading.is === "lone" && (!isAlone || roster.idOf(reading.name) !== undefined)) {
      return refuseRow(row, "bad-row", "results-no-opponent", { name: reading.name });
    }
    if (number === sheet.model.number && reading.is === "match") {
      const [name, other] = reading.names;
      const score = String(reading.score).replace(",", "–");
      notes.push(noteRow(row, "results-unheaded", { name, other, score }));
    }
    const note = noteOn(row);
    if (note) notes.push(note);
    const [id, opponent = null] = namesOf(reading).map(roster.idOf);
    if (id === undefined) continue;
    const score = reading.is === "match" ? reading.score : ([WALKOVER_SCORE, 0] as const);
    matches.push({ number, round, sides: [id, opponent], score });
  }
  if (matches.length === 0) return refuseWith("no-matches", "results-empty");
  const others = checkOtherColumns(rows, roster);
  if (!others.ok) return others;
  const { names } = roster;
  const refusal = checkMeetings(names, matches);
  if (refusal) return refusal;
  const [final, second] = matches.filter(isPlacesOnly);
  if (final && second) {
    return refuseRow(second, "bad-row", "results-second-final", { earlier: final.number });
  }
  const once = listedOnce(matches);
  const all = [...notes, ...others.value, ...once.notes, ...likelySlips(names, once.matches)];
  return ok({
    title: titleOf(sheet),
    names,
    matches: once.matches,
    notes: all.toSorted((one, other) => one.number - other.number).map(({ note }) => note),
  });
}

export function resultsTooLarge(): Refused {
  return refuseWith("too-large", "results-too-large", { megabytes: MAX_RESULTS_BYTES / 1e6 });
}

export function readResults(text: string): Result<ResultsFile> {
  if (text.length > MAX_RESULTS_BYTES) return resultsTooLarge();
  // Workbooks, which are zip files or hold NULs, and PDFs.
  if (text.includes("\0") || /^(?:PK\p{Cc}|%PDF)/u.test(text)) {
    return refuseWith("not-text", "results-not-csv");
  }
  const sheet = readSheet(text);
  if (!sheet.ok) return sheet;
  const rows = readRows(sheet.value);
  if (!rows.ok) return rows;
  const roster = rosterOf(rows.value.flatMap(({ reading }) => namesOf(reading)));
  return roster.ok ? fileOf(rows.value, roster.value, sheet.value) : roster;
}
