import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from "kysely";
import pg from "pg";
import { StorageError } from "../host/storage/store.ts";
import { Conflict, messageOf, type Backend } from "./backend.ts";
import { PostgresSession } from "./postgres-session.ts";

const POOL_SIZE = 10;
/** Any number will do, so long as every version of Parlour uses the same. */
const MIGRATION_LOCK = 7711;
/** A duplicate key, a failure to serialise and a deadlock. */
const CONFLICTS = new Set(["23505", "40001", "40P01"]);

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
    // A frozen process must not keep a row locked, nor fill the others' pools with waiters.
    idle_in_transaction_session_timeout: 5000,
    lock_timeout: 2000,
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
    prepare: async () => {},
    explain(error): StorageError {
      if (error instanceof StorageError) return error;
      const isConflict = error instanceof pg.DatabaseError && CONFLICTS.has(error.code ?? "");
      const message = `Parlour can't use the database ${name} (${messageOf(error)}).`;
      return new (isConflict ? Conflict : StorageError)(message, { cause: error });
    },
    close: async () => (pool.ending ? undefined : pool.end()),
  };
}
