import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from "kysely";
import pg from "pg";
import type { PoolClient, QueryConfig } from "pg";
import { StorageError, type StorageFault } from "../host/storage/store.ts";
import { Conflict, damaged, messageOf, type Backend, type SqlSession } from "./backend.ts";

const BEGIN = "begin isolation level read committed";
const BEGIN_SNAPSHOT =
  "begin isolation level repeatable read read only; " +
  "set local idle_in_transaction_session_timeout = 0";
const WRITE = /^(insert|update|delete) /;
const MOST_UNANSWERED = 8;

/**
 * Round trips are most of a move's cost. So in a transaction, a statement that gives no rows is
 * sent along with the next one that does, or with the commit, which then reports its failure.
 */
class PostgresSession implements SqlSession {
  readonly #client: PoolClient;
  readonly #nameOf: (sql: string) => string;
  #unanswered = 0;
  #isInTransaction = false;
  #failure: unknown;

  constructor(client: PoolClient, nameOf: (sql: string) => string) {
    this.#client = client;
    this.#nameOf = nameOf;
  }

  async query(text: string, parameters: readonly unknown[]): Promise<unknown[]> {
    if (parameters.length === 0) return this.#ask({ text });
    const statement = { text, name: this.#nameOf(text), values: [...parameters] };
    const canWait = this.#isInTransaction && WRITE.test(text) && this.#unanswered < MOST_UNANSWERED;
    if (!canWait) return this.#ask(statement);
    void this.#send(statement);
    return [];
  }

  async begin(readOnly: boolean): Promise<void> {
    this.#isInTransaction = true;
    void this.#send({ text: readOnly ? BEGIN_SNAPSHOT : BEGIN });
  }

  /** After a failure, PostgreSQL takes this for a rollback. */
  async commit(): Promise<void> {
    await this.#ask({ text: "commit" });
  }

  async rollBack(): Promise<void> {
    await this.#send({ text: "rollback" });
  }

  /** A client that has failed is in a doubtful state, so the pool gets a new one. */
  release(): void {
    this.#client.release(this.#failure !== undefined);
  }

  /** Answers come in order, so by the end of this every earlier failure is known. */
  async #ask(statement: QueryConfig): Promise<unknown[]> {
    const rows = await this.#send(statement);
    if (this.#failure !== undefined) throw this.#failure;
    return rows;
  }

  #send(statement: QueryConfig): Promise<unknown[]> {
    // Statements made in one go leave in one packet.
    const { stream } = this.#client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    this.#unanswered += 1;
    return new Promise((resolve) => {
      this.#client.query(statement, (error, result) => {
        this.#unanswered -= 1;
        if (error) this.#failure ??= error;
        // A text of several statements has no rows of its own.
        resolve(result?.rows ?? []);
      });
    });
  }
}

const POOL_SIZE = 10;
/** Any number will do, so long as every version of Parlour uses the same. */
const MIGRATION_LOCK = 7711;
/** A duplicate key, a failure to serialise and a deadlock. */
const CONFLICTS = new Set(["23505", "40001", "40P01"]);
const LOCK_TIMEOUT = "55P03";
const POOL_EXHAUSTED = /^timeout exceeded when trying to connect/;
/** A lost connection, or a server that is stopping or starting. */
const STOPPING = /^(08|57P)/;
const DISK_FULL = "53100";
/** Data or an index is corrupted. */
const DAMAGED = new Set(["XX001", "XX002"]);
/**
 * A frozen process must not keep a row locked, nor fill the others' pools with waiters. These are
 * set by a statement, since PgBouncer refuses them as parameters of the connection.
 */
const SETTINGS = "set idle_in_transaction_session_timeout = 5000; set lock_timeout = 2000";

/** A pool that outlives a restart of the database, and never waits long for anything. */
export function createPool(url: string, size: number): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "parlour",
    max: size,
    types,
    pipeline: true,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 20_000,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool waits for it.
    onConnect: (client) => client.query(SETTINGS),
  });
  // An unheard error would end the process. The query that meets the broken client reports it.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

function withoutSecrets(url: string): string {
  if (!URL.canParse(url)) {
    throw new StorageError(
      "The database's address should look like postgres://user:password@host:5432/name, " +
        "with any # / ? in the password written as %23 %2F %3F.",
    );
  }
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** An error with no code is the network's, not the database's. */
function faultOf(code: string, message: string): StorageFault {
  if (code === LOCK_TIMEOUT || POOL_EXHAUSTED.test(message)) return "busy";
  if (code === DISK_FULL) return "full";
  return code === "" || STOPPING.test(code) ? "disconnected" : "unavailable";
}

export function postgresBackend(url: string): Backend {
  const name = withoutSecrets(url);
  const pool = createPool(url, POOL_SIZE);
  const statementNames = new Map<string, string>();

  /** A named statement is parsed and planned once for each connection. */
  function statementName(sql: string): string {
    const known = statementNames.get(sql) ?? `s${statementNames.size}`;
    statementNames.set(sql, known);
    return known;
  }

  return {
    name,
    grammar: {
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
    locksRows: true,
    migrationLock: `set local lock_timeout = 0; select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    tableNames: "select tablename as name from pg_tables where schemaname = current_schema()",
    list: (values) => sql`(select unnest(${values}::text[]))`,
    acquire: async () => new PostgresSession(await pool.connect(), statementName),
    checkWhole: () => {},
    prepare: async () => {},
    explain(error): StorageError {
      if (error instanceof StorageError) return error;
      const code = (error instanceof pg.DatabaseError && error.code) || "";
      const message = `Parlour can't use the database ${name} (${messageOf(error)}).`;
      if (CONFLICTS.has(code)) return new Conflict(message, error);
      if (DAMAGED.has(code)) return damaged(name, error);
      return new StorageError(message, faultOf(code, messageOf(error)), error);
    },
    close: async () => (pool.ending ? undefined : pool.end()),
  };
}
