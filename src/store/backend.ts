import type { Dialect, RawBuilder } from "kysely";
import { StorageError } from "../host/storage/store.ts";

/** A deadlock, or a race for a unique key: the same transaction may succeed if run again. */
export class Conflict extends StorageError {
  constructor(message: string, cause: unknown) {
    super(message, "busy", cause);
  }
}

/** One connection, held by one caller until it is released. */
export interface SqlSession {
  query(sql: string, parameters: readonly unknown[]): Promise<unknown[]> | unknown[];
  /** A read-only transaction sees one moment, and keeps no writer waiting. */
  begin(readOnly: boolean): Promise<void>;
  commit(): Promise<void>;
  rollBack(): Promise<void>;
  release(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  /** The database as messages name it: a path, or an address without its password. */
  readonly name: string;
  readonly grammar: Omit<Dialect, "createDriver">;
  /** Whether a transaction must lock the rows that it means to change. */
  readonly locksRows: boolean;
  /** Keeps other programs from migrating until the transaction ends, if beginning one doesn't. */
  readonly migrationLock: string | null;
  /** A query for the `name` of every SQL table. */
  readonly tableNames: string;
  /** A subquery of any number of strings, passed as one parameter. */
  list(values: readonly string[]): RawBuilder<string>;
  acquire(): Promise<SqlSession>;
  /** Looks for damage everywhere, however long that takes. */
  checkWhole(): void;
  /** Readies a database for writing, once it is known to be ours. */
  prepare(): Promise<void>;
  explain(error: unknown): StorageError;
  close(): Promise<void>;
}

export function damaged(name: string, cause?: unknown): StorageError {
  return new StorageError(
    `The database ${name} is damaged, or is no database at all. It has been left as it is. ` +
      "Put a backup in its place, or move it aside to start afresh.",
    "damaged",
    cause,
  );
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
