// The IndexedDB database: its layout, its migrations, and what its failures mean.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import {
  type AttemptRow,
  type Member,
  type NumberedEntry,
  type PlayerRow,
  type Snapshot,
  StorageError,
  type TableRow,
} from "../../host/index.ts";
import { english, phrase, type PlainKey } from "../../words/index.ts";

/** Every site on an origin shares it, so a site that moves to another folder keeps its games. */
export const DATABASE_NAME = "parlour";

/** A list's name, and the time that orders it. */
export type ListKey = [list: string, updatedAt: number];

/** What a table is looked up by. It is small, so that lists and polls needn't read whole tables. */
export interface TableListing extends Pick<
  TableRow,
  "id" | "game" | "owner" | "finished" | "played" | "nextTable" | "updatedAt" | "revision" | "dueAt"
> {
  readonly members: readonly Member[];
  readonly lists: ListKey[];
}

type EntryKey = [tableId: string, number: number];

export interface ParlourSchema extends DBSchema {
  players: { key: string; value: PlayerRow; indexes: { household: string } };
  tables: { key: string; value: TableRow };
  listings: { key: string; value: TableListing; indexes: { lists: ListKey } };
  entries: {
    key: EntryKey;
    value: NumberedEntry & { readonly tableId: string };
    indexes: { moveId: [tableId: string, moveId: string] };
  };
  snapshots: { key: EntryKey; value: Snapshot };
  attempts: {
    key: [household: string, id: string];
    /** Null is no key, so an empty `playerId` stands for no name. */
    value: AttemptRow & { readonly playerId: string };
    indexes: { learner: [household: string, playerId: string] };
  };
  /** When each tab was last heard from. */
  processes: { key: string; value: { readonly id: string; readonly seenAt: number } };
}

export type ParlourDatabase = IDBPDatabase<ParlourSchema>;

/** The database's version is the number of these. A released one is never changed: add another. */
const MIGRATIONS: readonly ((database: ParlourDatabase) => void)[] = [
  (database) => {
    database.createObjectStore("players", { keyPath: "id" }).createIndex("household", "household");
    database.createObjectStore("tables", { keyPath: "id" });
    database
      .createObjectStore("listings", { keyPath: "id" })
      .createIndex("lists", "lists", { multiEntry: true });
    database
      .createObjectStore("entries", { keyPath: ["tableId", "number"] })
      .createIndex("moveId", ["tableId", "moveId"], { unique: true });
    database.createObjectStore("snapshots");
    database.createObjectStore("processes", { keyPath: "id" });
  },
  (database) => {
    database
      .createObjectStore("attempts", { keyPath: ["household", "id"] })
      .createIndex("learner", ["household", "playerId"]);
  },
];

interface DatabaseEvents {
  readonly onCreated: () => void;
  /** The browser has closed the connection, or another tab has asked for it to be closed. */
  readonly onClosed: () => void;
}

export async function openDatabase(
  name: string,
  { onCreated, onClosed }: DatabaseEvents,
): Promise<ParlourDatabase> {
  const database = await openDB<ParlourSchema>(name, MIGRATIONS.length, {
    upgrade(upgraded, from): void {
      for (const migrate of MIGRATIONS.slice(from)) migrate(upgraded);
      if (from === 0) onCreated();
    },
    blocking(): void {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** What the player is told of an error that IndexedDB gave. */
export function storageProblem(error: unknown): PlainKey {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "storage-device-full";
  return name === "VersionError" ? "storage-newer" : "storage-refused";
}

export function storageErrorOf(error: unknown): StorageError {
  const key = storageProblem(error);
  const fault = key === "storage-device-full" ? "full" : "unavailable";
  return new StorageError(english(phrase(key)), fault, error);
}
