// What a tournament starts from, and where it has got to.
import type { CarromSetup } from "../carrom/index.ts";
import type { TournamentEvent } from "./moves.ts";
import type { Patch } from "./patch.ts";

export const TOURNAMENT_FORMATS = ["swiss", "round-robin", "knockout"] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

/** A place in the list of entrants, from 0. A late entry takes the next. */
export type EntrantId = number;
/** One name, or two for doubles. */
export type Team = readonly string[];
export type MatchSide = 0 | 1;
export type Scores = readonly [number, number];
/** The second is null for a bye. */
export type Sides = readonly [EntrantId, EntrantId | null];

/** A match from before the tournament was brought into Parlour. With no result it is still to play. */
export interface ImportedMatch {
  readonly sides: Sides;
  readonly scores?: Scores;
  /** In place of scores. */
  readonly forfeit?: Absent;
}

/** It is stored, so only add optional fields. */
export interface TournamentSetup {
  /** It may be empty. */
  readonly title: string;
  /** In the order of seeding. */
  readonly entrants: readonly Team[];
  readonly format: TournamentFormat;
  /** How many a Swiss has. The other formats ignore it. */
  readonly rounds: number;
  /** The top two play a final. A knockout ignores it. */
  readonly final: boolean;
  /** The rules of every match. Four players make it doubles. */
  readonly game: CarromSetup;
  /** The round's clock, and how much is left of it at the warning. */
  readonly clock: { readonly minutes: number; readonly warningMinutes: number } | null;
  /** The seed of the draw, or null to take the entrants in the order listed. */
  readonly seed: number | null;
  /** Rounds already played. */
  readonly imported?: readonly (readonly ImportedMatch[])[];
}

export interface Entrant {
  readonly names: Team;
  readonly withdrawn: boolean;
  /** Entered by mistake. They count as withdrawn too, and are kept only so that ids stay. */
  readonly removed?: true;
}

/** Which side didn't play. */
export type Absent = MatchSide | "both";

export type Verdict = ({ readonly scores: Scores } | { readonly forfeit: Absent }) & {
  /** It came from a game played on screen. */
  readonly onScreen?: true;
};

export interface Pairing {
  readonly sides: Sides;
  /** In a knockout, its place in the round from the top. Slots 2n and 2n + 1 lead to slot n. */
  readonly slot?: number;
}

export interface TournamentMatch extends Pairing {
  /** Never used again for other sides, so a score can't land on a match that has changed. */
  readonly id: number;
  /** From 1. A bye has none. */
  readonly board: number | null;
  /** Null until it is played, and for a bye. */
  readonly verdict: Verdict | null;
}

export interface Round {
  /** The final between the top two. A knockout's last round is an ordinary one. */
  readonly isFinal: boolean;
  readonly matches: readonly TournamentMatch[];
}

/** All that an undo puts back. */
export interface Proceedings {
  readonly title: string;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Of a Swiss. */
  readonly plannedRounds: number;
  /** The organiser has ended it early. */
  readonly ended: boolean;
}

export interface UndoStep {
  readonly id: number;
  readonly event: TournamentEvent;
  readonly patch: Patch | null;
  /** Its length as JSON, kept so that no later move has to measure it. */
  readonly size: number;
}

export interface TournamentState extends Proceedings {
  readonly format: TournamentFormat;
  readonly hasFinal: boolean;
  readonly teamSize: 1 | 2;
  readonly seed: number | null;
  /** How many entered at the start. Later ones come after them in the draw. */
  readonly drawn: number;
  /** For the next match or step. An undo doesn't turn it back. */
  readonly nextId: number;
  /** Oldest first. */
  readonly steps: readonly UndoStep[];
}
