import type { Level } from "../../carrom/index.ts";
import type { Result, Seat } from "../../core/index.ts";
import type { CALLS } from "../calls.ts";
import type { GameName, NumberedEntry } from "./games.ts";
import type { ClockView, SummaryNotes, ViewExtras } from "./views.ts";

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

export interface AtSeat extends AtTable {
  seat: Seat;
}

export type CallName = keyof typeof CALLS;
export type CallArgument<Name extends CallName> = Parameters<(typeof CALLS)[Name]["handle"]>[1];
export type CallValue<Name extends CallName> = Extract<
  Awaited<ReturnType<(typeof CALLS)[Name]["handle"]>>,
  { ok: true }
>["value"];
export type CallResult<Name extends CallName> = Result<CallValue<Name>>;

/** A table has reached a revision. `step` is there when one entry is all that changed. */
export interface Change extends AtTable {
  type: "change";
  revision: number;
  /** The revision has fallen, as when a backup is restored. */
  rewound?: true;
  step?: {
    entry: NumberedEntry;
    clock: ClockView | null;
    updatedAt: number;
    notes?: SummaryNotes[GameName];
    /** What has changed in the view's extras. */
    news?: Partial<ViewExtras[GameName]>;
  };
}

export type TableNotice = Change | ({ type: "signal"; signal: Signal } & AtSeat);

/** "reconnected" comes from a connection that was down: its tables must be watched again. */
export type Notice = TableNotice | { type: "reconnected" };

/** One household's connection to the host, in this process or across a socket. */
export interface Connection {
  call<Name extends CallName>(name: Name, argument: CallArgument<Name>): Promise<CallResult<Name>>;
  /** Returns the function that stops listening. */
  listen(listener: (notice: Notice) => void): () => void;
  /** A fresh id for a move. */
  newId(): string;
  close(): Promise<void>;
}
