// Everyone meets once. Whoever has no opponent in a round rests, which scores nothing: late
// entries and withdrawals leave some resting more often than others.
import { drawOrder, type HaveMet, isActive, meetings } from "../queries.ts";
import type { EntrantId, Pairing, TournamentState } from "../state.ts";
import { Matching } from "./matching.ts";

type Pair = readonly [EntrantId, EntrantId];

/** Round `turn`, from 0, of the circle method: the last place stays, and the others go round. */
function circleRound(state: TournamentState, order: readonly EntrantId[], turn: number): Pair[] {
  const ring = order.length + (order.length % 2) - 1;
  const pairs: Pair[] = [];
  for (let step = 0; step <= (ring - 1) / 2; step++) {
    const a = order[(turn + step) % ring]!;
    const b = order[step === 0 ? ring : (turn + ring - step) % ring];
    if (b !== undefined && isActive(state, a) && isActive(state, b)) pairs.push([a, b]);
  }
  return pairs;
}

/** The circle's next round, while the evening has kept to it. */
function scheduled(state: TournamentState, haveMet: HaveMet): Pair[] | undefined {
  const order = drawOrder(state);
  const turn = state.rounds.length;
  for (let earlier = 0; earlier < turn; earlier++) {
    if (!circleRound(state, order, earlier).every(([a, b]) => haveMet(a, b))) return undefined;
  }
  const pairs = circleRound(state, order, turn);
  return pairs.length > 0 && !pairs.some(([a, b]) => haveMet(a, b)) ? pairs : undefined;
}

/** Those still in, in the order of the draw, with how many of the others each has yet to meet. */
function matchesLeft(state: TournamentState, haveMet: HaveMet): { id: EntrantId; left: number }[] {
  const active = drawOrder(state).filter((id) => isActive(state, id));
  return active.map((id) => ({
    id,
    left: active.filter((other) => other !== id && !haveMet(id, other)).length,
  }));
}

/** As many matches as there can be, first for those with the most still to play. */
function catchingUp(state: TournamentState, haveMet: HaveMet): Pair[] {
  const ids = matchesLeft(state, haveMet)
    .sort((a, b) => b.left - a.left)
    .map(({ id }) => id);
  const matching = new Matching(ids.length, (a, b) => !haveMet(ids[a]!, ids[b]!));
  matching.maximise();
  return matching.mates.flatMap((mate, at): Pair[] => (mate > at ? [[ids[at]!, ids[mate]!]] : []));
}

export function pairRoundRobin(state: TournamentState): Pairing[] {
  const haveMet = meetings(state);
  return (scheduled(state, haveMet) ?? catchingUp(state, haveMet)).map((sides) => ({ sides }));
}

/** The fewest more rounds that could do. It is exact while the evening keeps to the circle. */
export function roundRobinRoundsLeft(state: TournamentState): number {
  const counts = matchesLeft(state, meetings(state)).flatMap(({ left }) => (left > 0 ? left : []));
  if (counts.length === 0) return 0;
  const matches = counts.reduce((sum, count) => sum + count) / 2;
  return Math.max(...counts, Math.ceil(matches / Math.floor(counts.length / 2)));
}
