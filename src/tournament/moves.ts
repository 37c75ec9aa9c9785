// Moves and outcomes are stored, so only add to them. Rounds are counted from 1.
import type { Refusal } from "../core/index.ts";
import type { Absent, EntrantId, Pairing, Scores, Team, Verdict } from "./state.ts";

/** Refusals that only ask "are you sure?". The same move with the code in `confirmed` is taken. */
export const CONFIRMATIONS = [
  "overwrite",
  "rematch",
  "no-legal-round",
  "drops-scores",
  "screen-result",
  "live-game",
] as const;
export type Confirmation = (typeof CONFIRMATIONS)[number];

export function confirmationOf({ code }: Refusal): Confirmation | undefined {
  return CONFIRMATIONS.find((each) => each === code);
}

/** Each names what it acts on, so that one made twice, or on an old picture, is refused. */
export type OrganiserMove = { readonly confirmed?: readonly Confirmation[] } & (
  | { readonly type: "pair-round"; readonly round: number }
  | {
      readonly type: "pair-final";
      /** Needed only when a tie leaves it open who they are. */
      readonly finalists?: readonly [EntrantId, EntrantId];
    }
  | { readonly type: "unpair-round"; readonly round: number }
  | { readonly type: "score"; readonly match: number; readonly scores: Scores }
  | { readonly type: "forfeit"; readonly match: number; readonly absent: Absent }
  | { readonly type: "clear-score"; readonly match: number }
  /** The first entrant is in `match`. They change places. */
  | {
      readonly type: "swap";
      readonly match: number;
      readonly entrants: readonly [EntrantId, EntrantId];
    }
  /** A match that has the board already takes this one's. */
  | { readonly type: "set-board"; readonly match: number; readonly board: number }
  /** With `wait`, they don't join the round in play. */
  | { readonly type: "enter"; readonly names: Team; readonly wait?: boolean }
  | { readonly type: "come-back"; readonly entrant: EntrantId; readonly wait?: boolean }
  | { readonly type: "withdraw"; readonly entrant: EntrantId }
  /** For someone who has never played. No trace of them is left. */
  | { readonly type: "remove"; readonly entrant: EntrantId }
  | { readonly type: "rename"; readonly entrant: EntrantId; readonly names: Team }
  | { readonly type: "retitle"; readonly title: string }
  | { readonly type: "set-rounds"; readonly rounds: number }
  | { readonly type: "end" }
  | { readonly type: "undo-step"; readonly step: number }
);

/** Only the host makes a "screen-result". */
export type TournamentMove =
  | OrganiserMove
  | { readonly type: "screen-result"; readonly match: number; readonly verdict: Verdict };

export type MoveOfType<Type extends TournamentMove["type"]> = Extract<
  TournamentMove,
  { type: Type }
>;

/** Whatever an algorithm decided, so that a record keeps its meaning when one changes. */
export interface TournamentOutcome {
  readonly pairings?: readonly Pairing[];
  /** Whom a latecomer plays in the round in play, or who takes a removed entrant's place. */
  readonly opponent?: EntrantId;
  /** The move's names or title, tidied. */
  readonly names?: Team;
  readonly title?: string;
}

/** Entrants are given by name, as they were called at the time. */
export type TournamentEvent =
  | { readonly type: "paired" | "unpaired"; readonly round: number; readonly isFinal: boolean }
  | {
      readonly type: "decided";
      readonly names: readonly [string, string];
      readonly verdict: Verdict;
    }
  | { readonly type: "cleared" | "swapped" | "renamed"; readonly names: readonly [string, string] }
  | {
      readonly type: "board-set";
      readonly names: readonly [string, string];
      readonly board: number;
    }
  | { readonly type: "entered" | "came-back"; readonly name: string; readonly opponent?: string }
  | { readonly type: "withdrew"; readonly name: string }
  | { readonly type: "removed"; readonly name: string; readonly paired?: readonly [string, string] }
  | { readonly type: "rounds-set"; readonly rounds: number }
  | { readonly type: "retitled" | "ended" }
  | { readonly type: "undone"; readonly event: TournamentEvent };
