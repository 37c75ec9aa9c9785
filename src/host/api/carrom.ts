// What the host tells a screen about a game of carrom, beyond its state.
import type { Seat } from "../../core/index.ts";
import type { MatchOfTournament } from "./tournament.ts";
import { type ClockView, mySeats, type TableSummary, type TableView } from "./views.ts";

/** The help that a seat has had in a game. An undo takes none of it back. */
export interface SeatHelp {
  /** The positions in which it was shown a hint. */
  readonly hints: number;
  readonly undos: number;
  /** The setup gives it a handicap in its favour. */
  readonly handicap: boolean;
  /** A person has struck from it with the aim guide on. Most games start so. */
  readonly guide: boolean;
}

/** "rated", or the first reason found why a game is not. */
export type RatingVerdict =
  | "rated"
  | "tournament"
  | "unplayed"
  | "not-singles"
  | "position"
  | "handicap"
  | "hints"
  | "undo"
  | "seats"
  | "guides"
  | "no-name";

/** What lists and histories show of a game. */
export interface CarromNotes {
  /** By seat. */
  readonly help: readonly SeatHelp[];
  /** False for a game begun in version 0.1, which may have had more help than is listed. */
  readonly helpKnown: boolean;
  /** It is a tournament's match, so it has no undo, rematch or quitting, and its seats are fixed. */
  readonly tournament?: MatchOfTournament;
  /** Once the game is over. One from version 0.1 may have none until a player's page has read it. */
  readonly rating?: RatingVerdict;
}

/**
 * What an undo would take back: only a concession or a quit, a stroke on the board on show, or a
 * stroke on a board before it.
 */
export type UndoReach = "early-end" | "this-board" | "earlier-board";

/** What any entry can change in a view's extras. It is the same for every household. */
export interface CarromNews {
  /** What is left of the game's time limit, if it has one. */
  readonly timeLeft: ClockView | null;
  /** By seat. `undoReach` reads it. */
  readonly undoable: readonly (UndoReach | null)[];
}

/** What `undoStroke` would do for this household now. Null when there is no undo to offer. */
export function undoReach(view: TableView<"carrom">): UndoReach | null {
  if (view.shared || view.nextTable !== null) return null;
  const reaches = mySeats(view).map((seat) => view.extras.undoable[seat]);
  return (
    (["early-end", "this-board", "earlier-board"] as const).find((one) => reaches.includes(one)) ??
    null
  );
}

/** Whether a seat had a hint, an undo or a handicap. Null if none is listed, but some may have been. */
export function wasHelped({ notes }: TableSummary<"carrom">, seat: Seat): boolean | null {
  const help = notes.help[seat];
  if (help && (help.hints > 0 || help.undos > 0 || help.handicap)) return true;
  return notes.helpKnown ? false : null;
}
