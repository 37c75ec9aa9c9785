// Kysely's own drivers neither begin SQLite's transactions as writers nor explain their failures.
import type {
  CompiledQuery,
  DatabaseConnection,
  Driver,
  Kysely,
  QueryResult,
  TransactionSettings,
} from "kysely";
import type { StorageError } from "../host/store.ts";
import type { Backend, Session } from "./backend.ts";
import { kysely } from "./kysely.ts";
import type { Schema } from "./schema.ts";

class Connection implements DatabaseConnection {
  readonly #backend: Backend;
  readonly #session: Session;
  #failure: StorageError | undefined;
  #broken = false;

  constructor(backend: Backend, session: Session) {
    this.#backend = backend;
    this.#session = session;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return { rows: (await this.run(sql, parameters)) as Row[] };
  }

  streamQuery(): never {
    throw new Error("The store reads in pages, never in streams.");
  }

  /** After one failure nothing more is run, so half a transaction can never be committed. */
  async run(sql: string, parameters: readonly unknown[] = []): Promise<unknown[]> {
    if (this.#failure) throw this.#failure;
    try {
      return await this.#session.query(sql, parameters);
    } catch (error) {
      this.#failure = this.#backend.explain(error);
      throw this.#failure;
    }
  }

  /** Never throws: the caller is better served by the error that led here. */
  async rollBack(): Promise<void> {
    try {
      await this.#session.query("rollback", []);
    } catch {
      this.#broken = true;
    }
  }

  release(): void {
    this.#session.release(this.#broken);
  }
}

function driverFor(backend: Backend): Driver {
  return {
    init: async () => {},
    async acquireConnection(): Promise<Connection> {
      try {
        return new Connection(backend, await backend.acquire());
      } catch (error) {
        throw backend.explain(error);
      }
    },
    async beginTransaction(connection: Connection, settings: TransactionSettings): Promise<void> {
      const { snapshot, writing } = backend.begin;
      await connection.run(settings.accessMode === "read only" ? snapshot : writing);
    },
    async commitTransaction(connection: Connection): Promise<void> {
      await connection.run("commit");
    },
    rollbackTransaction: (connection: Connection) => connection.rollBack(),
    releaseConnection: async (connection: Connection) => connection.release(),
    destroy: () => backend.close(),
  };
}

/** A query builder whose every failure is a `StorageError`. */
export function queryBuilder(backend: Backend): Kysely<Schema> {
  const dialect = { ...backend.grammar, createDriver: () => driverFor(backend) };
  return new kysely.Kysely({ dialect });
}
