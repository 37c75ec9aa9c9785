// A tournament as CSV files. Their headings are in English, as the reader expects.
import Papa from "papaparse";
import {
  entrantName,
  namesIn,
  ranking,
  scoresOf,
  type TournamentMatch,
  type TournamentState,
  WALKOVER_SCORE,
} from "../../tournament/index.ts";
import { nameToCell, PLACES_ONLY } from "./cells.ts";
import { HEADER } from "./rows.ts";

type Cell = string | number;

/** Without the byte order mark, Excel takes the file for Windows-1252 and garbles other scripts. */
function csvOf(rows: Cell[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === "string" && /[;|\t]/.test(cell);
  return `\ufeff${Papa.unparse(rows, { quotes })}\r\n`;
}

function scoreCells({ sides, verdict }: TournamentMatch): readonly Cell[] {
  if (sides[1] === null) return [WALKOVER_SCORE, 0];
  return verdict ? (scoresOf(verdict) ?? ["absent", "absent"]) : ["", ""];
}

/** Every pairing, with its score if it has one, as a results file. `only` picks a round, from 1. */
export function resultsCsv(state: TournamentState, only?: number): string {
  const rows = state.rounds.flatMap(({ isFinal, matches }, at) => {
    if (only !== undefined && only !== at + 1) return [];
    return matches.map((match) => {
      const [name, opponent] = namesIn(state, match);
      const names = [nameToCell(name), match.sides[1] === null ? "bye" : nameToCell(opponent)];
      return [isFinal ? PLACES_ONLY : at + 1, ...names, ...scoreCells(match), match.board ?? ""];
    });
  });
  return csvOf([[...HEADER, "Board"], ...rows]);
}

const FIGURES = ["Points", "Buchholz", "Net", "Scored", "Played", "Won", "Drawn", "Lost"] as const;

export function standingsCsv(state: TournamentState): string {
  const rows = ranking(state).map((row) => [
    row.place,
    nameToCell(entrantName(state, row.entrant)),
    ...FIGURES.map((figure) => row[figure.toLowerCase() as Lowercase<typeof figure>]),
  ]);
  return csvOf([["Place", "Name", ...FIGURES], ...rows]);
}
