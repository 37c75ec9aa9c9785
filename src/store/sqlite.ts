import { closeSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { StorageError } from "../host/storage/store.ts";
import { Conflict, damaged, messageOf, type Backend } from "./backend.ts";
import { LOCK_WAIT_MS, LOCKED, SqliteConnection } from "./sqlite-connection.ts";

/** A bigger file would delay the start, so its damage is reported when a query meets it. */
const CHECKED_BYTES = 16 * 1024 * 1024;
const HEADER = "SQLite format 3\0";

/** SQLite's name for a database of its own in the temporary folder, which goes when it closes. */
export const TEMPORARY = "";

// The driver gives no result code when a query fails, so failures are known by SQLite's words.
const DAMAGED = /malformed|not a database|no such (table|column)|has no column/;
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

export function sqliteBackend(file: string, readOnly: boolean): Backend {
  let connection: SqliteConnection;
  try {
    connection = new SqliteConnection(openFile(file, readOnly));
  } catch (error) {
    throw explain(file, error);
  }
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
    prepare: () => connection.useWriteAheadLog(),
    explain: (error) => explain(file, error),
    close: () => connection.close(),
  };
}
