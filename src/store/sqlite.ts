import { closeSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { StorageError } from "../host/storage/store.ts";
import { Conflict, damaged, messageOf, type Backend } from "./backend.ts";
import { LOCK_WAIT_MS, LOCKED, SqliteConnection } from "./sqlite-connection.ts";

/** Checking more would delay every start. docs/hosting.md says when a bigger file is checked. */
const CHECKED_BYTES = 64 * 1024 * 1024;
const PAGE_BYTES = 4096;
const HEADER = "SQLite format 3\0";

/** SQLite's name for a database of its own in the temporary folder, which goes when it closes. */
export const TEMPORARY = "";

// The driver gives no result code when a query fails, so failures are known by SQLite's words.
const DAMAGED = /malformed|not a database|no such (table|column)|has no column/;
const FULL = /disk is full/;
const DUPLICATE_KEY = /UNIQUE constraint failed/;

function explain(file: string, error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const reason = messageOf(error);
  if (DAMAGED.test(reason)) return damaged(file, error);
  if (LOCKED.test(reason)) {
    const message = `The database ${file} is locked by another program. Try again when that has finished.`;
    return new StorageError(message, "busy", error);
  }
  const message =
    `Parlour can't write to the database ${file} (${reason}). Check its folder, its ` +
    "permissions and the free space, or set PARLOUR_DATA to start afresh in another folder.";
  if (DUPLICATE_KEY.test(reason)) return new Conflict(message, error);
  return new StorageError(message, FULL.test(reason) ? "full" : "unavailable", error);
}

/** SQLite itself would write over a file of one byte, or any file that has an old log beside it. */
function hasHeader(file: string): boolean {
  const start = Buffer.alloc(HEADER.length);
  const descriptor = openSync(file, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString("latin1") === HEADER;
}

/** It only reads, since closing a connection that may write moves the log into the file. */
function checkFile(file: string): void {
  const database = new DatabaseSync(file, { readOnly: true, timeout: LOCK_WAIT_MS });
  try {
    if (database.prepare("pragma quick_check(1)").get().quick_check !== "ok") throw damaged(file);
  } finally {
    database.close();
  }
}

/** SQLite would take an empty file for a new database, and delete the log with the last moves. */
function lostItsFile(file: string): StorageError {
  return new StorageError(
    `The database ${file} is damaged: it is empty or missing, but its log ${file}-wal is not. ` +
      "Both have been left as they are. Move them aside, then put a backup in place or start afresh.",
    "damaged",
  );
}

/** Refuses a file that must not be opened, and gives its size. */
function inspect(file: string, readOnly: boolean): number {
  if (file === TEMPORARY) return 0;
  if (!readOnly) mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // The log is looked at first: another program that is making the database writes the file first.
  const hasLog = Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  const stats = statSync(file, { throwIfNoEntry: false });
  const size = stats?.size ?? 0;
  if (size === 0 && hasLog) throw lostItsFile(file);
  if (!stats && readOnly) throw new StorageError(`There is no database at ${file} yet.`);
  if (stats?.isDirectory()) throw new StorageError(`${file} is a folder, not a database file.`);
  if (size > 0 && (size < PAGE_BYTES || !hasHeader(file))) throw damaged(file);
  if (size > 0 && size <= CHECKED_BYTES) checkFile(file);
  return size;
}

export function sqliteBackend(file: string, readOnly: boolean): Backend {
  const explained = <Value>(step: () => Value): Value => {
    try {
      return step();
    } catch (error) {
      throw explain(file, error);
    }
  };
  const size = explained(() => inspect(file, readOnly));
  const database = explained(() => new DatabaseSync(file, { readOnly, timeout: LOCK_WAIT_MS }));
  const connection = new SqliteConnection(database);
  return {
    name: file,
    grammar: {
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    locksRows: false,
    migrationLock: null,
    tableNames: "select name from sqlite_schema where type = 'table'",
    list: (values) => sql`(select value from json_each(${JSON.stringify(values)}))`,
    acquire: () => connection.acquire(),
    checkWhole: () => explained(() => size > CHECKED_BYTES && checkFile(file)),
    prepare: () => connection.useWriteAheadLog(),
    explain: (error) => explain(file, error),
    close: () => connection.close(),
  };
}
