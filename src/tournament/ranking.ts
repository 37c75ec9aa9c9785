// A tournament's own table: the standings, reordered by a final or by a knockout's rounds.
import {
  drawOrder,
  finalOf,
  isActive,
  isBye,
  latestMatchOf,
  needsWinner,
  scoresOf,
  winnerOf,
} from "./queries.ts";
import {
  decidingMeasure,
  type ListedResult,
  type Measure,
  standings,
  type StandingsRow,
  withPlaces,
} from "./standings.ts";
import type { EntrantId, TournamentMatch, TournamentState } from "./state.ts";

export interface RankingRow extends Omit<StandingsRow<EntrantId>, "aheadOn"> {
  readonly aheadOn: Measure | "final" | "knockout" | null;
}

/** The results that count. A final only decides the top two places. */
function resultsOf({ rounds }: TournamentState): ListedResult<EntrantId>[] {
  const results: ListedResult<EntrantId>[] = [];
  for (const { matches } of rounds.filter(({ isFinal }) => !isFinal)) {
    for (const { sides, verdict } of matches) {
      if (sides[1] === null) results.push({ bye: sides[0] });
      else if (verdict) results.push({ sides: [sides[0], sides[1]], scores: scoresOf(verdict) });
    }
  }
  return results;
}

/** Where an entrant stands in the last knockout round that they reached, from worst to best. */
const FATES = ["lost", "playing", "withdrew", "through"] as const;

function fateIn(state: TournamentState, match: TournamentMatch, id: EntrantId): number {
  if (!isBye(match) && !match.verdict) return FATES.indexOf("playing");
  if (winnerOf(match) !== id) return FATES.indexOf("lost");
  return FATES.indexOf(isActive(state, id) ? "through" : "withdrew");
}

/** By entrant, what comes before the four measures. Higher is better. */
function stagesOf(state: TournamentState): number[] {
  const stages = state.entrants.map(() => 0);
  const final = finalOf(state)?.matches[0];
  const champion = final ? winnerOf(final) : null;
  if (final && champion !== null) {
    for (const id of final.sides) stages[id!] = id === champion ? 2 : 1;
  }
  if (state.format !== "knockout") return stages;
  for (const [at, { matches }] of state.rounds.entries()) {
    for (const match of matches) {
      for (const id of match.sides) {
        if (id !== null) stages[id] = (at + 1) * FATES.length + fateIn(state, match, id);
      }
    }
  }
  return stages;
}

/** Every entrant, best first, those who withdrew included. */
export function ranking(state: TournamentState): RankingRow[] {
  const stages = stagesOf(state);
  const byStage = state.format === "knockout" ? "knockout" : "final";
  const rows = standings(resultsOf(state), drawOrder(state)).sort(
    (a, b) => stages[b.entrant]! - stages[a.entrant]!,
  );
  return withPlaces(rows, (row, next) =>
    stages[row.entrant] === stages[next.entrant] ? decidingMeasure(row, next) : byStage,
  );
}

/** Who won a tournament that is over. Nobody wins by a final, or a knockout match, that they lost. */
export function winnersOf(state: TournamentState): EntrantId[] {
  function isBeaten(id: EntrantId): boolean {
    const match = needsWinner(state, state.rounds.length) ? latestMatchOf(state, id) : undefined;
    return !!match?.verdict && winnerOf(match) !== id;
  }
  return ranking(state)
    .filter(({ entrant, place, points }) => place === 1 && points > 0 && !isBeaten(entrant))
    .map(({ entrant }) => entrant);
}

export interface Finalists {
  /** Those who are in the final whatever is chosen. */
  readonly certain: readonly EntrantId[];
  /** Those level on every measure for the places left. The organiser chooses among them. */
  readonly tied: readonly EntrantId[];
}

/** The top two of those who have not withdrawn. */
export function finalistsOf(state: TournamentState): Finalists {
  const rows = ranking(state).filter(({ entrant }) => isActive(state, entrant));
  const second = rows[1]?.place ?? Infinity;
  const placed = (is: (place: number) => boolean): EntrantId[] =>
    rows.filter(({ place }) => is(place)).map(({ entrant }) => entrant);
  const top = placed((place) => place <= second);
  if (top.length <= 2) return { certain: top, tied: [] };
  return { certain: placed((place) => place < second), tied: placed((place) => place === second) };
}
