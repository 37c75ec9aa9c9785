// What a results file comes to: its table, or a tournament that carries on from it.
import { ok, type Result, shortened } from "../../core/index.ts";
import {
  checkTournamentSetup,
  decidingMeasure,
  defaultRounds,
  type EntrantId,
  type ImportedMatch,
  importedRounds,
  type ListedResult,
  MAX_ROUNDS,
  MAX_TITLE_LETTERS,
  type RankingRow,
  standings,
  type TournamentSetup,
  tournamentSetupFor,
  withPlaces,
} from "../../tournament/index.ts";
import { partnersIn } from "./cells.ts";
import { type FiledMatch, isPlacesOnly, type ResultsFile } from "./read.ts";
import { refuseRow } from "./refusals.ts";

function listed({ sides: [id, opponent], score }: FiledMatch): ListedResult<EntrantId>[] {
  if (opponent === null) return [{ bye: id }];
  if (score === "unplayed") return [];
  const sides = [id, opponent] as const;
  return [score === "absent" ? { sides, scores: null } : { sides, scores: score }];
}

/** The winner and the loser of a final that decides only their places. */
function finalists({ matches }: ResultsFile): EntrantId[] {
  const { sides: [id, opponent] = [], score } = matches.find(isPlacesOnly) ?? {};
  if (id === undefined || typeof opponent !== "number" || typeof score !== "object") return [];
  if (score[0] === score[1]) return [];
  return score[0] > score[1] ? [id, opponent] : [opponent, id];
}

/** Everyone who has a result, best first. */
export function tableOfResults(file: ResultsFile): RankingRow[] {
  const top = finalists(file);
  const counted = file.matches.filter((match) => !isPlacesOnly(match));
  const table = standings(counted.flatMap(listed), top);
  if (top.length === 0) return table;
  const rows = [
    ...top.flatMap((id) => table.filter(({ entrant }) => entrant === id)),
    ...table.filter(({ entrant }) => !top.includes(entrant)),
  ];
  return withPlaces(rows, (row, next) =>
    top.includes(row.entrant) ? "final" : decidingMeasure(row, next),
  );
}

/** Above any round's number, so that named rounds come last, in the file's order. */
const FIRST_NAMED_ROUND = 10_000;

function roundsOf({ matches }: ResultsFile): Result<ImportedMatch[][]> {
  const uncarried = matches.find((match) => match.score === "absent" || isPlacesOnly(match));
  if (uncarried) return refuseRow(uncarried, "bad-import", "results-not-carried");
  const labels = new Map([...new Set(matches.map(({ round }) => round))].map((it, at) => [it, at]));
  const numbered = matches.map(({ round, sides, score }) => ({
    round: typeof round === "string" ? FIRST_NAMED_ROUND + labels.get(round)! : round,
    sides,
    scores: sides[1] !== null && typeof score === "object" ? score : undefined,
  }));
  return ok(importedRounds(numbered));
}

/** A Swiss with these rounds played and one more at least. It is doubles if every name is two. */
export function setupFromResults(file: ResultsFile, untitled: string): Result<TournamentSetup> {
  const imported = roundsOf(file);
  if (!imported.ok) return imported;
  const pairs = file.names.map(partnersIn).filter((pair) => pair !== undefined);
  const entrants = pairs.length === file.names.length ? pairs : file.names.map((name) => [name]);
  const setup = tournamentSetupFor(entrants, {
    title: shortened(file.title ?? untitled, MAX_TITLE_LETTERS - 1),
    imported: imported.value,
    rounds: Math.min(
      Math.max(defaultRounds(entrants.length), imported.value.length + 1),
      MAX_ROUNDS,
    ),
  });
  return checkTournamentSetup(setup);
}
