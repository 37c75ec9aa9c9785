// What one row of a results file says, taken by itself.
import {
  LONGEST_GRAPHEME,
  ok,
  printable,
  quoted,
  type Refused,
  type Result,
  shortened,
} from "../../core/index.ts";
import { MAX_MATCH_SCORE, type Scores, teamName, WALKOVER_SCORE } from "../../tournament/index.ts";
import {
  type NameCell,
  plain,
  readName,
  readScore,
  type RoundLabel,
  type ScoreCell,
} from "./cells.ts";
import type { ResultColumns } from "./columns.ts";
import { MAX_RESULTS_NAME } from "./limits.ts";
import { refuseRow } from "./refusals.ts";
import type { ResultsRow } from "./rows.ts";

/** Two scores, none yet, or neither player came. */
export type FiledScore = Scores | "unplayed" | "absent";

export interface ReadRow extends ResultsRow {
  readonly columns: ResultColumns;
  readonly reading: RowReading;
  readonly round: RoundLabel | undefined;
}

export type RowReading =
  | { readonly is: "match"; readonly names: readonly [string, string]; readonly score: FiledScore }
  /** `isRescored`: the row gives it some score other than a bye's. */
  | { readonly is: "bye"; readonly name: string; readonly isRescored: boolean }
  /** With no opponent and no score, it may be a remark as well as a name. */
  | { readonly is: "lone"; readonly name: string }
  | { readonly is: "other" };

function nameIn(row: ResultsRow, column: number): Result<NameCell> {
  const text = row.cells[column] ?? "";
  const tooLong = (): Refused =>
    refuseRow(row, "bad-name", "name-too-long", { most: MAX_RESULTS_NAME });
  // Before it is tidied, which is slow for a letter with thousands of marks.
  if (text.length > MAX_RESULTS_NAME * LONGEST_GRAPHEME) return tooLong();
  const cell = readName(text);
  if (cell.is === "lost") return refuseRow(row, "bad-name", "results-lost", { cell: quoted(text) });
  if (cell.is === "formula-error") {
    return refuseRow(row, "bad-name", "results-formula", { cell: quoted(text) });
  }
  if (cell.is !== "name") return ok(cell);
  if (shortened(cell.name, MAX_RESULTS_NAME) !== cell.name) return tooLong();
  return printable(cell.name) === cell.name ? ok(cell) : refuseRow(row, "bad-name", "name-control");
}

/** One side of a match: a name, or two from their own columns. */
function sideIn(row: ResultsRow, columns: ResultColumns, side: 0 | 1): Result<NameCell> {
  const player = nameIn(row, columns.players[side]);
  if (!player.ok || !columns.partners) return player;
  const partner = nameIn(row, columns.partners[side]);
  if (!partner.ok) return partner;
  const names = [player.value, partner.value].flatMap((it) => (it.is === "name" ? it.name : []));
  const [name, other] = names;
  if (name === undefined) return player;
  if (other !== undefined && readScore(other).is === "other") {
    return ok({ is: "name", name: teamName(names) });
  }
  const isWhole = player.value.is === "name" && columns.partners.every((at) => !row.cells[at]);
  return isWhole ? player : refuseRow(row, "bad-row", "results-no-partner", { name });
}

function scoreIn(row: ResultsRow, column: number | undefined): Result<ScoreCell> {
  const text = row.cells[column ?? -1] ?? "";
  const score = readScore(text);
  if (!["negative", "date", "other"].includes(score.is)) return ok(score);
  const cell = quoted(text);
  if (score.is === "negative") return refuseRow(row, "bad-score", "results-negative", { cell });
  if (score.is === "date") return refuseRow(row, "bad-score", "results-date", { cell });
  return refuseRow(row, "bad-score", "results-not-score", { cell, most: MAX_MATCH_SCORE });
}

/** Undefined unless the two cells make one whole score. */
function joined(first: ScoreCell, second: ScoreCell): FiledScore | undefined {
  if (first.is === "number" && second.is === "number") return [first.score, second.score];
  if (first.is === "pair" && second.is === "empty") return first.scores;
  if (first.is === "empty" && second.is === "empty") return "unplayed";
  if (first.is === "absent" && second.is === "absent") return "absent";
  const walksOver = (cell: ScoreCell): boolean =>
    cell.is === "number" && cell.score === WALKOVER_SCORE;
  if (first.is === "absent" && walksOver(second)) return [0, WALKOVER_SCORE];
  return second.is === "absent" && walksOver(first) ? [WALKOVER_SCORE, 0] : undefined;
}

function isRescored(cells: readonly ScoreCell[], side: number): boolean {
  const scores = cells.flatMap((cell) =>
    cell.is === "pair" ? cell.scores : cell.is === "number" ? cell.score : [],
  );
  const isLost = scores[side] === 0 && scores[1 - side] === WALKOVER_SCORE;
  return isLost || scores.some((score) => score !== 0 && score !== WALKOVER_SCORE);
}

/** One heading over two columns, as a merged cell leaves it. */
export function secondScoreColumn(
  { cells }: ResultsRow,
  columns: ResultColumns,
): number | undefined {
  const [first, second] = columns.scores;
  const isHalf = columns.spare === first + 1 && readScore(cells[first] ?? "").is !== "pair";
  return second ?? (isHalf ? columns.spare : undefined);
}

const BYE_BESIDE_NAME = /^bye ?[-:] ?(?=.)|(?<=.) ?[-:([] ?bye[)\]]?$/i;

export function readRow(row: ResultsRow, columns: ResultColumns): Result<RowReading> {
  const { cells } = row;
  const [one, other] = [sideIn(row, columns, 0), sideIn(row, columns, 1)];
  if (!one.ok) return one;
  if (!other.ok) return other;
  const sides = [one.value, other.value];
  if (sides.some(({ is }) => is === "total")) return ok({ is: "other" });
  const [name, opponent] = sides.flatMap((cell) => (cell.is === "name" ? cell.name : []));
  const isTotal = (cell: string): boolean => /^(?:grand |sub)?totals?\b/.test(plain(cell));
  if (opponent === undefined && !sides.some(({ is }) => is === "bye") && cells.some(isTotal)) {
    return ok({ is: "other" });
  }

  const secondColumn = secondScoreColumn(row, columns);
  const [first, second] = [scoreIn(row, columns.scores[0]), scoreIn(row, secondColumn)];
  if (!first.ok) return first;
  if (!second.ok) return second;
  // A comma in a name or in 25,0 pushes the later cells along.
  const beyond = Math.max(columns.headings?.length ?? Infinity, (secondColumn ?? 0) + 1);
  if (readScore(cells[beyond] ?? "").is === "number") {
    return refuseRow(row, "bad-row", "results-too-wide");
  }

  const scores = [first.value, second.value];
  const score = joined(first.value, second.value);
  if (name === undefined) {
    return score === "unplayed" ? ok({ is: "other" }) : refuseRow(row, "bad-row", "results-nobody");
  }
  if (opponent !== undefined) {
    if (score) return ok({ is: "match", names: [name, opponent], score });
    return refuseRow(row, "bad-score", "results-half-score", { name, other: opponent });
  }
  const isBye = [...sides, ...scores].some(({ is }) => is === "bye");
  const bare = isBye ? name : name.replace(BYE_BESIDE_NAME, "");
  if (isBye || bare !== name) {
    const side = one.value.is === "name" ? 0 : 1;
    return ok({ is: "bye", name: bare, isRescored: isRescored(scores, side) });
  }
  if (score === "unplayed") return ok({ is: "lone", name });
  return refuseRow(row, "bad-row", "results-no-opponent", { name });
}
