import { sql, type Kysely } from "kysely";
import { StorageError } from "../host/storage/store.ts";
import { damaged, type Backend } from "./backend.ts";
import type { Schema } from "./rows.ts";

/**
 * Each migration is a list of statements that both databases understand. Users' data depends on
 * the released ones: add a new one, and never edit an old one.
 */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table players (
      id text not null primary key,
      household text not null,
      name text not null,
      name_key text not null,
      total bigint not null,
      granted bigint not null,
      table_id text,
      created_at bigint not null,
      unique (household, name_key)
    )`,
    // The columns that are polled come first, where SQLite reads them without the long ones.
    `create table game_tables (
      id text not null primary key,
      revision integer not null,
      due_at double precision,
      finished smallint not null,
      game text not null,
      owner text not null,
      last_entry integer not null,
      last_roll integer not null,
      next_table text,
      created_at bigint not null,
      updated_at bigint not null,
      seats text not null,
      attendance text not null,
      clock text not null,
      result text not null,
      setup text not null,
      snapshot text not null
    )`,
    // It holds no column that a move changes, so moves don't pay for it.
    "create index unfinished_tables on game_tables (owner) where finished = 0",
    `create table members (
      table_id text not null references game_tables (id) deferrable initially deferred,
      position integer not null,
      household text not null,
      player_id text,
      primary key (table_id, position)
    )`,
    "create index members_by_household on members (household)",
    "create index members_by_player on members (player_id)",
    `create table entries (
      table_id text not null references game_tables (id) deferrable initially deferred,
      number integer not null,
      move_id text not null,
      seat integer not null,
      move text not null,
      outcome text not null,
      primary key (table_id, number),
      unique (table_id, move_id)
    )`,
    "create table processes (id text not null primary key, seen_at bigint not null)",
    `create table household_keys (
      digest text not null primary key,
      household text not null,
      created_at bigint not null,
      expires_at bigint
    )`,
  ],
  [
    "alter table game_tables add column facts text not null default '{}'",
    `update game_tables set facts = case game
      when 'carrom' then '{"result":' || result || '}'
      else '{"lastRoll":' || last_roll || '}'
    end`,
    "alter table game_tables drop column result",
    "alter table game_tables drop column last_roll",
    "alter table game_tables add column former_sitters text not null default '[]'",
    "alter table game_tables add column absences text not null default '[]'",
    // Every game that is there already counts as played, so none is ever cleared away.
    "alter table game_tables add column played smallint not null default 1",
    "create index empty_tables on game_tables (id) where finished = 1 and played = 0",
    "alter table entries add column snapshot text",
    "create index keys_by_household on household_keys (household)",
  ],
  [
    // An empty player_id stands for no name.
    `create table attempts (
      household text not null,
      id text not null,
      player_id text not null,
      made_at bigint not null,
      attempt text not null,
      primary key (household, id)
    )`,
    "create index attempts_by_learner on attempts (household, player_id)",
  ],
];

export const SCHEMA_VERSION = MIGRATIONS.length;

async function run<Row>(db: Kysely<Schema>, statement: string): Promise<Row[]> {
  return (await sql.raw<Row>(statement).execute(db)).rows;
}

/** The number of migrations made so far. It throws if the database isn't ours to change. */
export async function versionOf(db: Kysely<Schema>, backend: Backend): Promise<number> {
  const tables = await run<{ name: string }>(db, backend.tableNames);
  if (tables.length === 0) return 0;
  if (!tables.some(({ name }) => name === "parlour_schema")) {
    throw new StorageError(
      `The database ${backend.name} belongs to another program, and has been left as it is. ` +
        "Give Parlour a new or empty one.",
    );
  }
  const row = await db.selectFrom("parlour_schema").select("version").executeTakeFirst();
  if (!row || !Number.isInteger(row.version) || row.version < 1) throw damaged(backend.name);
  if (row.version > SCHEMA_VERSION) {
    throw new StorageError(
      `The database ${backend.name} was saved by a newer version of Parlour, and has been left ` +
        "as it is. Update Parlour to use it.",
    );
  }
  return row.version;
}

/** Makes the migrations up to number `to`, inside a transaction that its caller holds. */
export async function migrateWithin(
  transaction: Kysely<Schema>,
  backend: Backend,
  to: number,
): Promise<void> {
  if (backend.migrationLock) await run(transaction, backend.migrationLock);
  const version = await versionOf(transaction, backend);
  if (version === 0) {
    await run(transaction, "create table parlour_schema (version integer not null)");
    await transaction.insertInto("parlour_schema").values({ version }).execute();
  }
  for (const statement of MIGRATIONS.slice(version, to).flat()) await run(transaction, statement);
  // Run even when it matches no row, so that a database that can't be written says so now.
  await transaction
    .updateTable("parlour_schema")
    .set({ version: to })
    .where("version", "<", to)
    .execute();
}

/** Brings a database up to date in one transaction, however many programs try at once. */
export async function migrate(db: Kysely<Schema>, backend: Backend): Promise<void> {
  if ((await versionOf(db, backend)) < SCHEMA_VERSION) backend.checkWhole();
  await backend.prepare();
  await db
    .transaction()
    .execute((transaction) => migrateWithin(transaction, backend, SCHEMA_VERSION));
}
