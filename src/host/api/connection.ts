import type { CarromSetup, Level } from "../../carrom/index.ts";
import type { Result, Seat } from "../../core/index.ts";
import type { TableRules } from "../../craps/index.ts";
import type { GameName, MoveOf, NumberedEntry } from "./games.ts";
import type { ClockView, Player, TableSummary, TableView } from "./views.ts";

/** A seat that no person holds: a computer, or one kept for a friend. */
export type VacantSeat = { kind: "computer"; level: Level } | { kind: "open" };
export type SeatChoice = { kind: "person"; playerId: string | null } | VacantSeat;

export const REACTIONS = ["hello", "nice", "unlucky", "wow", "thanks", "good-game"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Shown to the others at a table and never saved. */
export type Signal =
  | { type: "reaction"; reaction: Reaction }
  /** A striker in board millimetres, its aim in radians (if it has one) and its power, 0 to 1. */
  | { type: "aim"; x: number; y: number; angle: number | null; power: number };

interface AtTable {
  tableId: string;
}

interface AtSeat extends AtTable {
  seat: Seat;
}

/** Everything that can be asked of the host, as argument and answer. */
export interface Calls {
  players: [Record<string, never>, Player[]];
  /** The new player has $100. */
  addPlayer: [{ name: string }, Player];
  renamePlayer: [{ playerId: string; name: string }, Player];
  removePlayer: [{ playerId: string }, null];
  /** A player's finished games of carrom, latest first, a page at a time. */
  playerGames: [{ playerId: string; offset: number }, TableSummary<"carrom">[]];
  /** The household's unfinished tables, latest first. */
  tables: [Record<string, never>, TableSummary[]];

  startCarrom: [{ setup: CarromSetup; seats: SeatChoice[] }, AtTable];
  /** The same seats at a new table. Everyone who asks gets the same one. */
  rematch: [AtTable, AtTable];
  /** Goes back to before the household's last stroke, where no other household plays. */
  undoStroke: [AtTable, null];
  /** Returns to the player's table, or opens one with `rules` (by default `classic`). */
  sitAtCraps: [{ playerId: string; rules?: TableRules }, AtSeat];
  /** On a practice host only: a new table that takes real dice, with any bankroll. */
  practiseCraps: [{ rules: TableRules; money: number }, AtSeat];

  /** Sits in an open seat (the first, if none is named). Craps needs a player. */
  takeSeat: [AtTable & { seat?: Seat; playerId: string | null }, AtSeat];
  /** Gives up one's own seat or, for the table's creator, one whose holder is absent. */
  giveSeat: [AtSeat & { to: VacantSeat }, null];
  /** A secret that lets another browser into this household's seats at the table. */
  rejoinKey: [AtTable, { key: string }];
  rejoin: [AtTable & { key: string }, null];

  /** Starts the table's notices and counts the household as present, until `unwatch`. */
  watch: [AtTable, null];
  unwatch: [AtTable, null];
  /** The table now and, if they are few, the entries since number `after`. */
  view: [AtTable & { after?: number }, { view: TableView; missed: NumberedEntry[] }];
  entries: [AtTable & { after: number }, NumberedEntry[]];
  /** `after` is the number of the last entry that the player saw. */
  move: [AtSeat & { move: MoveOf<GameName>; moveId: string; after: number }, Change];
  signal: [AtSeat & { signal: Signal }, null];
}

export type CallName = keyof Calls;
export type CallArgument<Name extends CallName> = Calls[Name][0];
export type CallResult<Name extends CallName> = Result<Calls[Name][1]>;

/** A table has reached a revision. `step` is there when one entry is all that changed. */
export interface Change extends AtTable {
  type: "change";
  revision: number;
  step?: { entry: NumberedEntry; clock: ClockView | null; updatedAt: number };
}

export type TableNotice = Change | ({ type: "signal"; signal: Signal } & AtSeat);

/** "reconnected" comes from a connection that was down: its tables must be watched again. */
export type Notice = TableNotice | { type: "reconnected" };

/** One household's line to the host, in this process or across a socket. */
export interface Connection {
  call<Name extends CallName>(name: Name, argument: CallArgument<Name>): Promise<CallResult<Name>>;
  /** Returns the function that stops listening. */
  listen(listener: (notice: Notice) => void): () => void;
  /** A fresh id for a move. */
  newId(): string;
  close(): Promise<void>;
}
