// Copies one moment of a database that may be in use. Either end may be SQLite or PostgreSQL.
import { existsSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import { sql, type Kysely } from "kysely";
import { StorageError } from "../host/storage/store.ts";
import { messageOf, type Backend } from "./backend.ts";
import { connect, type Sql } from "./index.ts";
import type { Location } from "./location.ts";
import { migrateWithin, versionOf } from "./migrations.ts";
import type { Schema } from "./rows.ts";
import { TEMPORARY } from "./sqlite.ts";

const PAGE_ROWS = 500;

type Saved = Exclude<keyof Schema, "parlour_schema" | "processes">;
type Columns = Record<string, unknown>;
export type Copied = Record<Exclude<Saved, "attempts">, number>;

interface Source {
  readonly db: Kysely<Schema>;
  readonly version: number;
}

/** Each SQL table's primary key, with parents before their children. */
const PRIMARY_KEYS: Record<Saved, readonly string[]> = {
  players: ["id"],
  attempts: ["household", "id"],
  game_tables: ["id"],
  members: ["table_id", "position"],
  entries: ["table_id", "number"],
  household_keys: ["digest"],
};
const SAVED = Object.keys(PRIMARY_KEYS) as Saved[];
/** The migration that made a SQL table, where that isn't the first. */
const SINCE_VERSION: Partial<Record<Saved, number>> = { attempts: 3 };

function savedIn(version: number): Saved[] {
  return SAVED.filter((table) => (SINCE_VERSION[table] ?? 1) <= version);
}

async function pageAfter(
  db: Kysely<Schema>,
  table: Saved,
  last: Columns | undefined,
): Promise<Columns[]> {
  const names = PRIMARY_KEYS[table];
  const key = sql.join(names.map((name) => sql.ref(name)));
  const after = last ? sql`where (${key}) > (${sql.join(names.map((name) => last[name]))})` : sql``;
  const page = sql<Columns>`select * from ${sql.table(table)} ${after} order by ${key} limit ${PAGE_ROWS}`;
  return (await page.execute(db)).rows;
}

async function copyRows(from: Kysely<Schema>, to: Kysely<Schema>, table: Saved): Promise<number> {
  let count = 0;
  let page = await pageAfter(from, table, undefined);
  while (page.length > 0) {
    await to
      .insertInto(table)
      .values(page as Schema[Saved][])
      .execute();
    count += page.length;
    page = await pageAfter(from, table, page.at(-1));
  }
  return count;
}

/** A database that Parlour has set up, but never used, may be of another version. */
async function dropEmptyTables(
  db: Kysely<Schema>,
  backend: Backend,
  version: number,
): Promise<void> {
  for (const table of savedIn(version)) {
    if ((await pageAfter(db, table, undefined)).length > 0) {
      throw new StorageError(`The database ${backend.name} is in use. Name an empty one.`);
    }
  }
  for (const table of [...savedIn(version).toReversed(), "processes", "parlour_schema"]) {
    await db.schema.dropTable(table).execute();
  }
}

/** A copy has its source's version, and is upgraded like any database when Parlour opens it. */
async function copyAll({ db: snapshot, version }: Source, { db, backend }: Sql): Promise<Copied> {
  const found = await versionOf(db, backend);
  await backend.prepare();
  return db.transaction().execute(async (transaction) => {
    if (found > 0) await dropEmptyTables(transaction, backend, found);
    await migrateWithin(transaction, backend, version);
    const counts = [];
    for (const table of savedIn(version))
      counts.push([table, await copyRows(snapshot, transaction, table)]);
    return Object.fromEntries(counts);
  });
}

/** The file gets its name only when it is whole, and safely on the disk. */
async function saveAs({ db }: Sql, file: string): Promise<void> {
  const unfinished = `${file}.${process.pid}.unfinished`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    const handle = await open(unfinished, "wx", 0o600);
    await sql`vacuum into ${unfinished}`
      .execute(db)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished).catch(() => {});
    const reason = messageOf((error as Error).cause ?? error);
    throw new StorageError(`The backup can't be written to ${file} (${reason}).`);
  }
}

async function copyTo(source: Source, location: Location): Promise<Copied> {
  const file = location.kind === "sqlite" ? location.file : undefined;
  if (file && existsSync(file))
    throw new StorageError(`${file} is already there. Name a new file.`);
  const target = await connect(file ? { kind: "sqlite", file: TEMPORARY } : location);
  try {
    const copied = await copyAll(source, target);
    if (file) await saveAs(target, file);
    return copied;
  } finally {
    await target.backend.close();
  }
}

/** Never changes the source, and never writes over anything at the target. */
export async function backUp(source: Location, target: Location): Promise<Copied> {
  const { db, backend } = await connect(source, { readOnly: true });
  return db
    .transaction()
    .setAccessMode("read only")
    .execute(async (snapshot) => {
      const version = await versionOf(snapshot, backend);
      if (version === 0) throw new StorageError(`The database ${backend.name} holds nothing yet.`);
      backend.checkWhole();
      return copyTo({ db: snapshot, version }, target);
    })
    .finally(() => backend.close());
}
