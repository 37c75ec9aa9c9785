// What a results file comes to: its table, or a tournament that carries on from it.
import { ok, type Result } from "../../core/index.ts";
import {
  checkTournamentSetup,
  type EntrantId,
  type ImportedMatch,
  type ListedResult,
  MEASURES,
  type RankingRow,
  standings,
  type TournamentSetup,
  tournamentSetupFor,
} from "../../tournament/index.ts";
import type { RoundLabel } from "./cells.ts";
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
  const { sides: [id, opponent] = [], score } = matches.findLast(isPlacesOnly) ?? {};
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
  let place = 1;
  return rows.map((each, at) => {
    const next = rows[at + 1];
    const measure = MEASURES.find((it) => next && each[it] !== next[it]) ?? null;
    const row: RankingRow = { ...each, place, aheadOn: next && at < 2 ? "final" : measure };
    if (row.aheadOn) place = at + 2;
    return row;
  });
}

/** Numbered rounds in their order, and then named ones as the file has them. */
function roundsOf({ matches }: ResultsFile): Result<ImportedMatch[][]> {
  const rounds = new Map<RoundLabel, ImportedMatch[]>();
  for (const match of matches) {
    const { round, sides, score } = match;
    if (round === undefined) return refuseRow(match, "bad-import", "results-needs-round");
    if (score === "absent" || isPlacesOnly(match)) {
      return refuseRow(match, "bad-import", "results-not-carried");
    }
    const isScored = sides[1] !== null && score !== "unplayed";
    if (!rounds.has(round)) rounds.set(round, []);
    rounds.get(round)?.push(isScored ? { sides, scores: score } : { sides });
  }
  const order = (round: RoundLabel): number => (typeof round === "number" ? round : 1e6);
  return ok([...rounds].toSorted(([a], [b]) => order(a) - order(b)).map(([, round]) => round));
}

/** A Swiss with these rounds played. It is doubles if every name is two with & between them. */
export function setupFromResults(file: ResultsFile, title: string): Result<TournamentSetup> {
  const imported = roundsOf(file);
  if (!imported.ok) return imported;
  const pairs = file.names.map((name) => name.split("&").map((partner) => partner.trim()));
  const isDoubles = pairs.every((pair) => pair.length === 2 && !pair.includes(""));
  const entrants = isDoubles ? pairs : file.names.map((name) => [name]);
  const setup = tournamentSetupFor(entrants, { title, imported: imported.value });
  return checkTournamentSetup(setup);
}
