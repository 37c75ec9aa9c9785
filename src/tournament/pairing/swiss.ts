import type { HaveMet } from "../queries.ts";
import type { EntrantId, Pairing } from "../state.ts";
import { Matching, UNMATCHED } from "./matching.ts";

export interface SwissRound {
  readonly pairings: Pairing[];
  /** The rematches and second byes in it: the fewest that there can be. */
  readonly repeats: number;
}

/**
 * The bye goes to the lowest who can have it. Then each, from the top, plays the nearest below
 * whom they haven't met. Either choice is passed over if it would leave the rest no legal round.
 */
export function pairSwiss(ranked: readonly EntrantId[], haveMet: HaveMet): SwissRound {
  // An odd field gains one more vertex, and whoever is paired with it has the bye.
  const bye = ranked.length;
  const size = ranked.length + (ranked.length % 2);
  const allowed = new Uint8Array(size * size);
  const allow = (a: number, b: number): void => {
    allowed[a * size + b] = allowed[b * size + a] = 1;
  };
  for (const [a, id] of ranked.entries()) {
    for (let b = a + 1; b < size; b++) if (!haveMet(id, ranked[b] ?? null)) allow(a, b);
  }

  const matching = new Matching(size, (a, b) => allowed[a * size + b] === 1);
  matching.maximise();
  const leftOver = matching.mates.flatMap((mate, at) => (mate === UNMATCHED ? at : []));
  for (let at = 0; at < leftOver.length; at += 2) {
    allow(leftOver[at]!, leftOver[at + 1]!);
    matching.join(leftOver[at]!, leftOver[at + 1]!);
  }

  const places = [...ranked.keys()];
  const rests = size > ranked.length ? [matching.settle(bye, places.toReversed())] : [];
  const pairings: Pairing[] = [];
  for (const [place, id] of ranked.entries()) {
    if (matching.isSettled(place)) continue;
    pairings.push({ sides: [id, ranked[matching.settle(place, places)]!] });
  }
  for (const place of rests) pairings.push({ sides: [ranked[place]!, null] });
  return { pairings, repeats: leftOver.length / 2 };
}
