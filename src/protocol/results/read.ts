// Reads a results file: a row for each match, as organisers keep them in a spreadsheet.
import { ok, quoted, type Refused, type Result } from "../../core/index.ts";
import { type EntrantId, type Sides, WALKOVER_SCORE } from "../../tournament/index.ts";
import { type Phrase, refuseWith } from "../../words/index.ts";
import { PLACES_ONLY, readRound, readRoundHeading, readScore, type RoundLabel } from "./cells.ts";
import { columnsByHeading } from "./columns.ts";
import { MAX_RESULTS_BYTES } from "./limits.ts";
import { type FiledScore, readRow, type RowReading } from "./read-row.ts";
import { aboutRow, refuseRow } from "./refusals.ts";
import { type Roster, rosterOf } from "./roster.ts";
import { HEADER, readSheet, type ResultsRow, type ResultsSheet } from "./rows.ts";

export interface FiledMatch {
  /** Its row. */
  readonly number: number;
  readonly round: RoundLabel | undefined;
  readonly sides: Sides;
  /** A bye's is 25–0. */
  readonly score: FiledScore;
}

export interface ResultsFile {
  /** In the order of first mention. An `EntrantId` is a place in this list. */
  readonly names: readonly string[];
  readonly matches: readonly FiledMatch[];
  /** What was left out or taken for granted, in the order of the rows. */
  readonly notes: readonly Phrase[];
}

interface ReadRow extends ResultsRow {
  readonly reading: RowReading;
  readonly round: RoundLabel | undefined;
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
  const isHeaded = columns.width !== undefined;
  const headings = wordsOf(model);
  // One "Round 3" above the headings may be no more than the file's title.
  const hasSections = rows.some((row) => row.number > model.number && headingOf(row) !== undefined);
  const read: (ReadRow & { written: RoundLabel | undefined })[] = [];
  let section: RoundLabel | undefined;
  for (const row of rows) {
    const isAbove = row.number < model.number;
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
    read.push({ ...row, reading: reading.value, written, round: written ?? section });
  }
  // Where no round is written twice, each is written on its first row only.
  const written = read.flatMap((row) => row.written ?? []);
  if (new Set(written).size < written.length) return ok(read);
  let above: RoundLabel | undefined;
  return ok(read.map((row) => ({ ...row, round: (above = row.round ?? above) })));
}

function namesOf(reading: RowReading): readonly string[] {
  if (reading.is === "match") return reading.names;
  return reading.is === "bye" ? [reading.name] : [];
}

function noteOn(row: ReadRow): Phrase | undefined {
  const { reading, cells } = row;
  if (reading.is === "bye") {
    const params = { name: reading.name, score: WALKOVER_SCORE };
    return reading.isRescored ? aboutRow(row, "results-bye-score", params) : undefined;
  }
  if (reading.is !== "match") {
    // A row of bare numbers or dashes is a form that has not been filled in.
    const text = cells.find((cell) => readScore(cell).is === "other");
    return text === undefined ? text : aboutRow(row, "results-skipped", { cell: quoted(text) });
  }
  const { names, score } = reading;
  const params = { name: names[0], other: names[1] };
  if (score === "unplayed") return aboutRow(row, "results-unplayed", params);
  return String(score) === "0,0" ? aboutRow(row, "results-nil", params) : undefined;
}

/** The first match in which somebody plays themselves, or plays again in one round. */
function checkMeetings({ names, matches }: ResultsFile): Refused | undefined {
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
  const notes: Phrase[] = [];
  const firstRows = new Map<string, number>();
  let named = 0;
  for (const row of rows) {
    const { number, round, reading } = row;
    const isAlone = row.cells.filter(Boolean).length === 1;
    if (reading.is === "lone" && (!isAlone || roster.idOf(reading.name) !== undefined)) {
      return refuseRow(row, "bad-row", "results-no-opponent", { name: reading.name });
    }
    if (number === sheet.model.number && reading.is === "match") {
      const [name, other] = reading.names;
      const score = String(reading.score).replace(",", "–");
      notes.push(aboutRow(row, "results-unheaded", { name, other, score }));
    }
    const note = noteOn(row);
    if (note) notes.push(note);
    const [id, opponent = null] = namesOf(reading).map(roster.idOf);
    if (id === undefined) continue;
    for (; named <= Math.max(id, opponent ?? 0); named++) {
      const other = roster.lookAlikes.get(named);
      if (other) notes.push(aboutRow(row, "results-alike", { name: roster.names[named]!, other }));
    }
    const score = reading.is === "match" ? reading.score : ([WALKOVER_SCORE, 0] as const);
    matches.push({ number, round, sides: [id, opponent], score });
    if (round !== undefined || score === "unplayed") continue;
    const key = [id, opponent, score].join();
    const earlier = firstRows.get(key);
    if (earlier) notes.push(aboutRow(row, "results-repeat", { earlier }));
    else firstRows.set(key, number);
  }
  if (matches.length === 0) return refuseWith("no-matches", "results-empty");
  const file = { names: roster.names, matches, notes };
  return checkMeetings(file) ?? ok(file);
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
