import { bracketSlots, drawOrder, isActive, winnerOf } from "../queries.ts";
import type { EntrantId, Pairing, TournamentState } from "../state.ts";

/** Seeds from 0, down the bracket, so that the best two can meet only last: 0 7 3 4 1 6 2 5. */
function bracket(entrants: number): number[] {
  let seeds = [0];
  while (seeds.length < entrants) {
    const last = seeds.length * 2 - 1;
    seeds = seeds.flatMap((seed) => [seed, last - seed]);
  }
  return seeds;
}

/** Down the bracket, who is to play the next round. A place that nobody has reached is null. */
export function knockoutLine(state: TournamentState): (EntrantId | null)[] {
  const last = state.rounds.at(-1);
  if (!last) {
    const seeded = drawOrder(state).filter((id) => isActive(state, id));
    return bracket(seeded.length).map((seed) => seeded[seed] ?? null);
  }
  const line: (EntrantId | null)[] = [];
  for (const match of last.matches) {
    const winner = winnerOf(match);
    if (winner !== null && isActive(state, winner)) line[match.slot!] = winner;
  }
  return Array.from(line, (id) => id ?? null);
}

/** Somebody whose opponent's place is empty has a bye. */
export function pairKnockout(state: TournamentState): Pairing[] {
  const line = knockoutLine(state);
  const pairings: Pairing[] = [];
  for (let slot = 0; slot * 2 < line.length; slot++) {
    const [a, b = null] = line.slice(slot * 2, slot * 2 + 2).filter((id) => id !== null);
    if (a !== undefined) pairings.push({ sides: [a, b], slot });
  }
  return pairings;
}

/** How many rounds the whole bracket has. */
export function knockoutRounds(state: TournamentState): number {
  return Math.log2(bracketSlots(state) * 2 || knockoutLine(state).length);
}
