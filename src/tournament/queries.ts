// What can be read from a tournament's state.
import { seededRandom } from "../core/index.ts";
import { WALKOVER_SCORE } from "./standings.ts";
import type {
  EntrantId,
  MatchSide,
  Proceedings,
  Round,
  Scores,
  Team,
  TournamentMatch,
  TournamentState,
  Verdict,
} from "./state.ts";

export function teamName(names: Team): string {
  return names.join(" & ");
}

export function entrantName({ entrants }: Proceedings, id: EntrantId): string {
  return teamName(entrants[id]?.names ?? []);
}

/** A bye's second name is empty. */
export function namesIn(state: Proceedings, { sides }: TournamentMatch): [string, string] {
  return [entrantName(state, sides[0]), sides[1] === null ? "" : entrantName(state, sides[1])];
}

export function isActive({ entrants }: Proceedings, id: EntrantId): boolean {
  return entrants[id]?.withdrawn === false;
}

/** Everyone but those who were removed. */
export function listedEntrants({ entrants }: Proceedings): EntrantId[] {
  return [...entrants.keys()].filter((id) => !entrants[id]!.removed);
}

/** A forfeit was not played, unless it was a game conceded on screen. */
export function wasPlayed({ verdict }: TournamentMatch): boolean {
  return verdict !== null && ("scores" in verdict || !!verdict.onScreen);
}

export function hasPlayed({ rounds }: Proceedings, id: EntrantId): boolean {
  return rounds.some(({ matches }) => matches.some((m) => m.sides.includes(id) && wasPlayed(m)));
}

/** How many places a knockout's first round has, or 0 before it. A removal can leave one empty. */
export function bracketSlots({ rounds: [first] }: Proceedings): number {
  if (!first) return 0;
  const last = Math.max(0, ...first.matches.map(({ slot = 0 }) => slot));
  return 2 ** Math.ceil(Math.log2(last + 1));
}

export function isBye({ sides }: TournamentMatch): boolean {
  return sides[1] === null;
}

export function awaitsScore(match: TournamentMatch): boolean {
  return !isBye(match) && match.verdict === null;
}

/** Null when both forfeited. */
export function scoresOf(verdict: Verdict): Scores | null {
  if ("scores" in verdict) return verdict.scores;
  if (verdict.forfeit === "both") return null;
  return verdict.forfeit === 0 ? [0, WALKOVER_SCORE] : [WALKOVER_SCORE, 0];
}

export function hasForfeited({ verdict }: TournamentMatch, side: MatchSide): boolean {
  return verdict !== null && "forfeit" in verdict && [side, "both"].includes(verdict.forfeit);
}

export function winningSide(verdict: Verdict | null): MatchSide | null {
  const scores = verdict && scoresOf(verdict);
  if (!scores || scores[0] === scores[1]) return null;
  return scores[0] > scores[1] ? 0 : 1;
}

export function winnerOf(match: TournamentMatch): EntrantId | null {
  const side = isBye(match) ? 0 : winningSide(match.verdict);
  return side === null ? null : match.sides[side];
}

export interface PlacedMatch {
  readonly match: TournamentMatch;
  /** Counted from 1. */
  readonly round: number;
}

export function findMatch({ rounds }: Proceedings, id: number): PlacedMatch | undefined {
  for (let round = rounds.length; round > 0; round--) {
    const match = rounds[round - 1]!.matches.find((each) => each.id === id);
    if (match) return { match, round };
  }
  return undefined;
}

/** An entrant's match or bye in the latest round. */
export function latestMatchOf({ rounds }: Proceedings, id: EntrantId): TournamentMatch | undefined {
  return rounds.at(-1)?.matches.find(({ sides }) => sides.includes(id));
}

export function isRoundInPlay({ rounds }: Proceedings): boolean {
  return rounds.at(-1)?.matches.some(awaitsScore) ?? false;
}

export function finalOf({ rounds }: Proceedings): Round | undefined {
  const last = rounds.at(-1);
  return last?.isFinal ? last : undefined;
}

export function needsWinner(state: TournamentState, round: number): boolean {
  return state.format === "knockout" || !!state.rounds[round - 1]?.isFinal;
}

/** Those who have not withdrawn, and have neither a match nor a bye in the latest round. */
export function sittingOut(state: TournamentState): EntrantId[] {
  const paired = new Set(state.rounds.at(-1)?.matches.flatMap(({ sides }) => sides));
  return [...state.entrants.keys()].filter((id) => isActive(state, id) && !paired.has(id));
}

/** Every listed entrant, in the order of the draw. */
export function drawOrder({ entrants, seed, drawn }: TournamentState): EntrantId[] {
  const order = [...entrants.keys()];
  const isListed = (id: EntrantId): boolean => !entrants[id]!.removed;
  if (seed === null) return order.filter(isListed);
  const random = seededRandom(seed);
  for (let last = drawn - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  return order.filter(isListed);
}

/** Whether two entrants have been paired. With null for the second, whether the first had a bye. */
export type HaveMet = (a: EntrantId, b: EntrantId | null) => boolean;

export function meetings({ entrants, rounds }: Proceedings): HaveMet {
  const count = entrants.length;
  const met = new Uint8Array(count * count);
  for (const { matches } of rounds) {
    for (const { sides } of matches) {
      const [a, b] = [sides[0], sides[1] ?? sides[0]];
      met[a * count + b] = met[b * count + a] = 1;
    }
  }
  return (a, b) => met[a * count + (b ?? a)] === 1;
}
