import type { Kysely } from "kysely";
import type { Store } from "../host/storage/store.ts";
import { queryBuilder, type Backend } from "./backend.ts";
import { SqlKeys } from "./keys.ts";
import type { Location } from "./location.ts";
import { migrate } from "./migrations.ts";
import type { Schema } from "./rows.ts";
import { SqlStore } from "./store.ts";

export { parseLocation, type Location } from "./location.ts";

export interface Database {
  readonly store: Store;
  readonly keys: SqlKeys;
  readonly close: () => Promise<void>;
}

export interface Sql {
  readonly db: Kysely<Schema>;
  readonly backend: Backend;
}

/** Loads only the driver that is needed. */
export async function connect(location: Location, { readOnly = false } = {}): Promise<Sql> {
  const backend =
    location.kind === "postgres"
      ? (await import("./postgres.ts")).postgresBackend(location.url)
      : (await import("./sqlite.ts")).sqliteBackend(location.file, readOnly);
  return { db: queryBuilder(backend), backend };
}

/** Opens a database, making or upgrading it as needed. Every failure is a `StorageError`. */
export async function openDatabase(location: Location): Promise<Database> {
  const { db, backend } = await connect(location);
  try {
    await migrate(db, backend);
  } catch (error) {
    await backend.close();
    throw backend.explain(error);
  }
  return { store: new SqlStore(db, backend), keys: new SqlKeys(db), close: () => backend.close() };
}
