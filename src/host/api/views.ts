// What a household may see. No other household's id, players or secrets are in any of it.
import type { Level, Slam } from "../../carrom/index.ts";
import type { Seat } from "../../core/index.ts";
import type { BetKind } from "../../craps/index.ts";
import type { CarromNews, CarromNotes } from "./carrom.ts";
import type { GameName, SetupOf, StateOf } from "./games.ts";
import type { ScreenGame } from "./tournament.ts";

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Rack plus bets, in dollars. */
  readonly total: number;
  /** All the money ever given, so `total - granted` is the lifetime result. */
  readonly granted: number;
  /** The craps table that the player sits at. */
  readonly tableId: string | null;
}

export interface SeatView {
  readonly kind: "person" | "computer" | "open";
  /** Unlike every other name at the table. */
  readonly name: string | null;
  readonly level: Level | null;
  /** Given only for the household's own players. */
  readonly playerId: string | null;
  /** A person of this household sits here. */
  readonly mine: boolean;
  /** This household may move for the seat: its own, or a computer's at a table where it sits. */
  readonly playable: boolean;
  readonly present: boolean;
  /** Those present have waited `ABSENT_PLAYER_MS` for its holder. */
  readonly hasLeft: boolean;
  /** This household may give the seat away now. */
  readonly mayGive: boolean;
}

/** Who had a seat up to and including entry number `until`, which is 0 if play had not begun. */
export interface FormerSeatView extends Pick<
  SeatView,
  "kind" | "name" | "level" | "playerId" | "mine"
> {
  readonly seat: Seat;
  readonly until: number;
}

/** What the dice did to a craps player's bets while they had the table closed. It is stored. */
export interface WhileAway {
  readonly seat: Seat;
  readonly rolls: number;
  /** The dollars won or lost by each bet that was decided. */
  readonly bets: readonly {
    readonly kind: BetKind;
    readonly number?: number;
    readonly net: number;
  }[];
}

/** What each game's referee adds to a summary. */
export interface SummaryNotes {
  carrom: CarromNotes;
  craps: null;
  tournament: null;
}

/** What each game's referee adds to a view. */
export interface ViewExtras {
  carrom: {
    readonly mayClaim: boolean;
    /** In a rematch, the seats whose players have yet to come to it. */
    readonly unvisited: readonly Seat[];
  } & CarromNews;
  craps: { readonly whileAway: readonly WhileAway[] };
  tournament: { readonly games: readonly ScreenGame[] };
}

/** One of carrom's clocks, a tournament round's, or the time that craps players have left once the shooter asks to roll. */
export interface ClockView {
  /** Milliseconds, as of when the view was made. It includes any time that the pieces still move. */
  readonly remaining: number;
  readonly running: boolean;
}

/** How a game of carrom ended. It is stored, so only add optional fields. */
export interface GameResult {
  readonly winner: 0 | 1 | 2 | null;
  /** Games won in a best of three; otherwise points. */
  readonly scores: [number, number, ...number[]];
  readonly conceded: boolean;
  readonly abandoned: boolean;
  /** The concession was made for a side that had left, when the other claimed the win. */
  readonly claimed?: true;
  /** Who conceded, where there are three sides. */
  readonly concededBy?: 0 | 1 | 2;
  /** Every slam of the match, in order. It is left out if there was none. */
  readonly slams?: readonly { readonly side: 0 | 1 | 2; readonly slam: Slam }[];
}

export interface TableSummary<G extends GameName = GameName> {
  readonly id: string;
  readonly game: G;
  readonly setup: SetupOf<G>;
  readonly seats: readonly SeatView[];
  /** Oldest first. */
  readonly formerSitters: readonly FormerSeatView[];
  readonly lastEntry: number;
  readonly finished: boolean;
  readonly result: GameResult | null;
  readonly notes: SummaryNotes[G];
  readonly updatedAt: number;
}

export interface TableView<G extends GameName = GameName> extends TableSummary<G> {
  readonly state: StateOf<G>;
  readonly revision: number;
  /** This household made the table, so it may give away abandoned seats. */
  readonly owned: boolean;
  /** Another household sits here. */
  readonly shared: boolean;
  readonly clock: ClockView | null;
  /** The table of the rematch or, at craps, the one that the creator has moved to. */
  readonly nextTable: string | null;
  readonly extras: ViewExtras[G];
}

export function isGame<G extends GameName>(view: TableView, game: G): view is TableView<G>;
export function isGame<G extends GameName>(view: TableSummary, game: G): view is TableSummary<G>;
export function isGame(view: TableSummary, game: GameName): boolean {
  return view.game === game;
}

export function mySeats({ seats }: TableSummary): Seat[] {
  return seats.flatMap(({ mine }, seat) => (mine ? [seat] : []));
}

/** The seats as they were when an entry was made, so that past moves keep their players. */
export function seatsAt({ seats, formerSitters }: TableSummary, entryNumber: number): SeatView[] {
  return seats.map((now, seat) => ({
    ...now,
    ...formerSitters.find((former) => former.seat === seat && former.until >= entryNumber),
  }));
}
