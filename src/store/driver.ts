// Kysely's own drivers neither begin SQLite's transactions as writers nor explain their failures.
import {
  Kysely,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from "kysely";
import type { StorageError } from "../host/storage/store.ts";
import type { Backend, SqlSession } from "./backend.ts";
import type { Schema } from "./schema.ts";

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
