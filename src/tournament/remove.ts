// Taking out an entrant who was entered by mistake, and mending the pairings that they were in.
import type { TournamentEvent } from "./moves.ts";
import { entrantName, isActive, latestMatchOf, winnerOf } from "./queries.ts";
import type { EntrantId, TournamentMatch, TournamentState } from "./state.ts";

/** An opponent who won by forfeit, or still waits, has a bye instead. In a round robin they rest. */
function leavesBye(state: TournamentState, match: TournamentMatch, other: EntrantId): boolean {
  if (state.format === "round-robin") return false;
  return match.verdict ? winnerOf(match) === other : !state.ended && isActive(state, other);
}

/** The `substitute` takes their place in the latest round, and gives up any bye in it. */
export function remove(
  state: TournamentState,
  id: EntrantId,
  substitute: EntrantId | undefined,
): readonly [TournamentState, TournamentEvent] {
  const name = entrantName(state, id);
  const latest = latestMatchOf(state, id);
  const givenUp = substitute === undefined ? undefined : latestMatchOf(state, substitute);
  let { nextId } = state;
  let event: TournamentEvent = { type: "removed", name };

  function mended(match: TournamentMatch): TournamentMatch[] {
    if (!match.sides.includes(id)) return match === givenUp ? [] : [match];
    const other = match.sides.find((side) => side !== id) ?? null;
    if (other === null) return [];
    if (match === latest && substitute !== undefined) {
      const paired = [entrantName(state, other), entrantName(state, substitute)] as const;
      event = { type: "removed", name, paired };
      return [{ ...match, id: nextId++, sides: [other, substitute], verdict: null }];
    }
    if (!leavesBye(state, match, other)) return [];
    return [{ ...match, id: nextId++, sides: [other, null], board: null, verdict: null }];
  }

  const rounds = state.rounds.map((round) => ({
    ...round,
    matches: round.matches.flatMap(mended),
  }));
  const entrants = state.entrants.with(id, {
    ...state.entrants[id]!,
    withdrawn: true,
    removed: true,
  });
  return [{ ...state, entrants, rounds, nextId }, event];
}
