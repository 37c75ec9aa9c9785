import { closeSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from "@photostructure/sqlite";
import { StorageError } from "../host/store.ts";
import { Conflict, damaged, messageOf, type Backend, type Session } from "./backend.ts";
import { kysely } from "./kysely.ts";

const LOCK_WAIT_MS = 5000;
const LOCK_RETRY_MS = 10;
/** A bigger file would delay the start, so its damage is reported when a query meets it. */
const CHECKED_BYTES = 16 * 1024 * 1024;
const HEADER = "SQLite format 3\0";

/** SQLite's name for a database of its own in the temporary folder, which goes when it closes. */
export const TEMPORARY = "";

// The driver gives no result code when a query fails, so failures are known by SQLite's words.
const DAMAGED = /malformed|not a database|no such (table|column)|has no column/;
const LOCKED = /is locked/;
const DUPLICATE_KEY = /UNIQUE constraint failed/;

function explain(file: string, error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const reason = messageOf(error);
  if (DAMAGED.test(reason)) return damaged(file, error);
  const message = LOCKED.test(reason)
    ? `The database ${file} is locked by another program. Try again when that has finished.`
    : `Parlour can't write to the database ${file} (${reason}). Check its folder, its ` +
      "permissions and the free space, or set PARLOUR_DATA to another folder.";
  return new (DUPLICATE_KEY.test(reason) ? Conflict : StorageError)(message, { cause: error });
}

/** SQLite itself would write over a file of one byte, or any file that has an old log beside it. */
function hasHeader(file: string): boolean {
  const start = Buffer.alloc(HEADER.length);
  const descriptor = openSync(file, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString("latin1") === HEADER;
}

function openFile(file: string, readOnly: boolean): DatabaseSyncInstance {
  if (file === TEMPORARY) return new DatabaseSync(file);
  if (!readOnly) mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats && readOnly) throw new StorageError(`There is no database at ${file} yet.`);
  if (stats?.isDirectory()) throw new StorageError(`${file} is a folder, not a database file.`);
  const size = stats?.size ?? 0;
  if (size > 0 && !hasHeader(file)) throw damaged(file);
  const database = new DatabaseSync(file, { readOnly, timeout: LOCK_WAIT_MS });
  const check = (): string => database.prepare("pragma quick_check(1)").get().quick_check;
  if (size <= CHECKED_BYTES && check() !== "ok") throw damaged(file);
  return database;
}

/** The first switch to a write-ahead log doesn't wait for other programs' locks by itself. */
async function useWriteAheadLog(database: DatabaseSyncInstance): Promise<void> {
  for (let waited = 0; ; waited += LOCK_RETRY_MS) {
    try {
      return database.exec("pragma journal_mode = wal; pragma synchronous = full");
    } catch (error) {
      if (!LOCKED.test(messageOf(error)) || waited >= LOCK_WAIT_MS) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/**
 * Moves the log into the file, so that the file alone is a whole copy. Closing should do that, but
 * the driver truly closes only once its statements have been garbage collected.
 */
function emptyLog(database: DatabaseSyncInstance): void {
  try {
    database.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
  } catch {
    // The log stays beside the file, and the next program to open it reads both.
  }
}

/** Lends the one connection to each caller in turn, so none sees another's open transaction. */
function takeTurns(database: DatabaseSyncInstance): () => Promise<Session> {
  const statements = new Map<string, StatementSyncInstance>();
  const query: Session["query"] = (sql, parameters) => {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement.all(...parameters);
  };
  let lastTurn = Promise.resolve();
  return () =>
    new Promise((lend) => {
      lastTurn = lastTurn.then(() => new Promise((end) => lend({ query, release: () => end() })));
    });
}

export function sqliteBackend(file: string, readOnly: boolean): Backend {
  let database: DatabaseSyncInstance;
  try {
    database = openFile(file, readOnly);
  } catch (error) {
    throw explain(file, error);
  }
  const acquire = takeTurns(database);
  let isOurs = false;
  return {
    name: file,
    grammar: {
      createAdapter: () => new kysely.SqliteAdapter(),
      createQueryCompiler: () => new kysely.SqliteQueryCompiler(),
      createIntrospector: (db) => new kysely.SqliteIntrospector(db),
    },
    // A plain `begin` fails at its first write if another program has written meanwhile.
    begin: { writing: "begin immediate", snapshot: "begin" },
    locksRows: false,
    migrationLock: null,
    tableNames: "select name from sqlite_schema where type = 'table'",
    list: (values) => kysely.sql`(select value from json_each(${JSON.stringify(values)}))`,
    acquire,
    async prepare(): Promise<void> {
      await useWriteAheadLog(database);
      isOurs = true;
    },
    explain: (error) => explain(file, error),
    async close(): Promise<void> {
      const lastTurn = await acquire();
      if (database.isOpen && isOurs) emptyLog(database);
      if (database.isOpen) database.close();
      lastTurn.release(false);
    },
  };
}
