import type { Level } from "../../carrom/index.ts";
import type { Seat } from "../../core/index.ts";
import type { Attempt } from "../../protocol/attempts.ts";
import type { GameName, NumberedEntry, SetupOf, StateOf } from "../api/games.ts";
import type { Player } from "../api/views.ts";
import type { Facts } from "../tables/referee.ts";

/** The household of the terminal, and of every browser on a server that isn't shared. */
export const MACHINE_HOUSEHOLD = "machine";

/** Why a store failed. Only "busy" is worth trying again at once. */
export type StorageFault = "busy" | "disconnected" | "full" | "damaged" | "unavailable";

/** A store's failure, in a sentence for whoever runs Parlour. */
export class StorageError extends Error {
  readonly fault: StorageFault;

  constructor(message: string, fault: StorageFault = "unavailable", cause?: unknown) {
    super(message, { cause });
    this.fault = fault;
  }
}

export interface PlayerRow extends Player {
  readonly household: string;
  /** The name's `storedKey`. It is unique within a household. */
  readonly nameKey: string;
  readonly createdAt: number;
}

export interface PersonSeat {
  readonly kind: "person";
  /** The household that sat down, then any that a rejoin link let in. */
  readonly holders: readonly string[];
  readonly playerId: string | null;
  readonly name: string | null;
  /** Of the latest rejoin link's key, and of those before it. */
  readonly rejoinDigest?: string;
  readonly earlierDigests?: readonly string[];
}

export type SeatRow =
  | PersonSeat
  | { readonly kind: "computer"; readonly level: Level }
  | { readonly kind: "open" };

/** Who had a seat before it changed hands. */
export interface FormerSitter {
  readonly seat: Seat;
  /** The number of the last entry in their time, or 0 if play had not begun. */
  readonly until: number;
  readonly sitter: SeatRow;
  /** They left the game, rather than hand the seat on or lose it. */
  readonly walkedOff?: boolean;
}

/** A cache of the entries. One of another version is rebuilt from them. */
export interface Snapshot<G extends GameName = GameName> {
  readonly version: number;
  readonly state: StateOf<G>;
}

/** A household with the table open, and the process that it is connected to. */
export interface Attendance {
  readonly household: string;
  readonly process: string;
}

/** Running towards a time, or paused with some left. Times are in ms, as everywhere in a row. */
export type ClockRow = { readonly deadline: number } | { readonly remaining: number };

export interface TableRow<G extends GameName = GameName> {
  readonly id: string;
  readonly game: G;
  readonly owner: string;
  readonly setup: SetupOf<G>;
  readonly snapshot: Snapshot<G>;
  readonly facts: Facts[G];
  readonly lastEntry: number;
  /** Rises by one with every saved change. */
  readonly revision: number;
  readonly seats: readonly SeatRow[];
  /** Oldest first. */
  readonly formerSitters: readonly FormerSitter[];
  readonly attendance: readonly Attendance[];
  /** By seat, what is left of the wait for a person who is away. */
  readonly absences: readonly (ClockRow | null)[];
  readonly clock: ClockRow | null;
  /** When the host must act unasked: a timeout, an absent shooter, or the end of a wait. */
  readonly dueAt: number | null;
  readonly finished: boolean;
  /** A stroke, a roll or a concession has been made, so the table is never cleared away. */
  readonly played: boolean;
  /** The table of the rematch, or the one that the creator moved to. */
  readonly nextTable: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
}

/** What tables are looked up by. */
export interface Member {
  readonly household: string;
  readonly playerId: string | null;
}

/** Its `playerId` is null if no name was given. Its `id` is unique within its household. */
export interface AttemptRow extends Member {
  readonly id: string;
  readonly at: number;
  readonly attempt: Attempt;
}

/** Oldest first. Every store and every copy of a household must agree, since ratings follow it. */
export function inAttemptOrder(a: AttemptRow, b: AttemptRow): number {
  return a.at - b.at || (a.id < b.id ? -1 : 1);
}

export interface TableQuery {
  readonly member: { readonly household: string } | { readonly playerId: string };
  readonly finished: boolean;
  readonly game?: GameName;
  /** Only the tables at which something was played. */
  readonly played?: true;
  readonly limit: number;
  readonly offset?: number;
}

export type TableRevision = Pick<TableRow, "id" | "revision" | "dueAt">;

export interface Reader {
  player(id: string): Promise<PlayerRow | undefined>;
  /** Oldest first; those made in the same millisecond, by `nameKey`. */
  players(household: string): Promise<PlayerRow[]>;
  table(id: string): Promise<TableRow | undefined>;
  /** Each table once, latest `updatedAt` first. */
  tables(query: TableQuery): Promise<TableRow[]>;
  /** Ids of unfinished tables, not owned by the machine's household, last updated before a time. */
  idleGuestTables(before: number, limit: number): Promise<string[]>;
  /** Ids of finished tables that were never played and lead to no other, last updated before a time. */
  emptyTables(before: number, limit: number): Promise<string[]>;
  /** In order, starting with number `after + 1`. */
  entries(tableId: string, after: number, limit: number): Promise<NumberedEntry[]>;
  /** The snapshot that was appended with an entry, if one was. */
  snapshotAfter(tableId: string, number: number): Promise<Snapshot | undefined>;
  hasMove(tableId: string, moveId: string): Promise<boolean>;
  revisions(tableIds: readonly string[]): Promise<TableRevision[]>;
  /** The processes whose latest heartbeat was at or after a time. */
  liveProcesses(since: number): Promise<string[]>;
  /** Under any of the household's names. */
  hasAttempt(household: string, id: string): Promise<boolean>;
  /** One player's, or those made under no name, `inAttemptOrder`. */
  attempts(learner: Member): Promise<AttemptRow[]>;
}

/** Here `player(id)` and `table(id)` also lock their row until the transaction ends. */
export interface Transaction extends Reader {
  insertPlayer(player: PlayerRow): Promise<void>;
  updatePlayer(id: string, changes: Partial<Omit<PlayerRow, "id">>): Promise<void>;
  deletePlayer(id: string): Promise<void>;
  insertTable(table: TableRow): Promise<void>;
  /** Saves all but the id, game, setup and `createdAt`, which never change. */
  updateTable(table: TableRow): Promise<void>;
  /** With its entries and members. */
  deleteTable(id: string): Promise<void>;
  /** Replaces a table's members. A member may name a player who has since been deleted. */
  setMembers(tableId: string, members: readonly Member[]): Promise<void>;
  appendEntry(tableId: string, entry: NumberedEntry, snapshot?: Snapshot): Promise<void>;
  /** Each replaces any that its household has with the same id. */
  putAttempts(attempts: readonly AttemptRow[]): Promise<void>;
  deleteAttempts(learner: Member): Promise<void>;
  /** Notes that a process is alive, and forgets those not heard from since `forgetBefore`. */
  heartbeat(process: string, now: number, forgetBefore: number): Promise<void>;
}

export interface Store extends Reader {
  /**
   * All of `work` or, if it throws, none; durable before it resolves. After a deadlock or a race
   * for a unique key `work` is run again, so it must have no other effects.
   */
  transaction<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
}
