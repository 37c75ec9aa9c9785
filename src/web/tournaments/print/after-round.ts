import type { TournamentState } from "../../../tournament/index.ts";
import { type PairingLine, pairingLines } from "../tv/pairings-table.tsx";

/** A tournament as far as one round, with today's scores, and without those who entered later. */
export function afterRound(state: TournamentState, round: number): TournamentState {
  if (round >= state.rounds.length) return state;
  const idsIn = (rounds: TournamentState["rounds"]): Set<number | null> =>
    new Set(rounds.flatMap(({ matches }) => matches.flatMap(({ sides }) => sides)));
  const rounds = state.rounds.slice(0, round);
  const count = Math.max(state.drawn, ...Array.from(idsIn(rounds), (id) => (id ?? 0) + 1));
  const playedOn = idsIn(state.rounds.slice(round - 1));
  const entrants = state.entrants
    .slice(0, count)
    .map((entrant, id) => ({ ...entrant, withdrawn: entrant.withdrawn && !playedOn.has(id) }));
  return { ...state, rounds, entrants };
}

/** The state doesn't keep who was away in an earlier round, so only the latest says who rests. */
export function linesOfRound(state: TournamentState, round: number): PairingLine[] {
  const lines = pairingLines(afterRound(state, round));
  return round < state.rounds.length ? lines.filter((line) => typeof line !== "number") : lines;
}
