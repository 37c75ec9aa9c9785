// What SQLite and PostgreSQL each supply, and the Kysely driver over it. Kysely's own drivers
// neither begin SQLite's transactions as writers nor explain their failures.
import {
  Kysely,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type RawBuilder,
  type TransactionSettings,
} from "kysely";
import { StorageError } from "../host/storage/store.ts";
import type { Schema } from "./rows.ts";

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

class KyselyConnection implements DatabaseConnection {
  readonly session: SqlSession;
  readonly #backend: Backend;
  #failure: StorageError | undefined;

  constructor(backend: Backend, session: SqlSession) {
    this.#backend = backend;
    this.session = session;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return { rows: (await this.run((session) => session.query(sql, parameters))) as Row[] };
  }

  streamQuery(): never {
    throw new Error("The store reads in pages, never in streams.");
  }

  /** After one failure nothing more is run, so half a transaction can never be committed. */
  async run<Value>(step: (session: SqlSession) => Promise<Value> | Value): Promise<Value> {
    if (this.#failure) throw this.#failure;
    try {
      return await step(this.session);
    } catch (error) {
      this.#failure = this.#backend.explain(error);
      throw this.#failure;
    }
  }
}

function driverFor(backend: Backend): Driver {
  return {
    init: async () => {},
    async acquireConnection(): Promise<KyselyConnection> {
      try {
        return new KyselyConnection(backend, await backend.acquire());
      } catch (error) {
        throw backend.explain(error);
      }
    },
    beginTransaction: (connection: KyselyConnection, { accessMode }: TransactionSettings) =>
      connection.run((session) => session.begin(accessMode === "read only")),
    commitTransaction: (connection: KyselyConnection) =>
      connection.run((session) => session.commit()),
    // Whatever made the transaction fail is the error to report, not the rollback that met it too.
    rollbackTransaction: ({ session }: KyselyConnection) => session.rollBack().catch(() => {}),
    releaseConnection: async ({ session }: KyselyConnection) => session.release(),
    destroy: () => backend.close(),
  };
}

/** A query builder whose every failure is a `StorageError`. */
export function queryBuilder(backend: Backend): Kysely<Schema> {
  const dialect = { ...backend.grammar, createDriver: () => driverFor(backend) };
  return new Kysely({ dialect });
}
