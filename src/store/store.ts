import { sql, type Compilable, type CompiledQuery, type Kysely } from "kysely";
import type { NumberedEntry } from "../host/api/games.ts";
import {
  type AttemptRow,
  inAttemptOrder,
  MACHINE_HOUSEHOLD,
  type Member,
  type PlayerRow,
  type Reader,
  type Snapshot,
  type Store,
  type TableQuery,
  type TableRevision,
  type TableRow,
  type Transaction,
} from "../host/storage/store.ts";
import { Conflict, damaged, type Backend } from "./backend.ts";
import {
  attemptColumns,
  attemptFrom,
  changingColumns,
  entryColumns,
  entryFrom,
  playerColumns,
  playerFrom,
  tableColumns,
  tableFrom,
  type Schema,
} from "./rows.ts";

const BUILT_QUERIES = new WeakMap<Backend, Map<string, CompiledQuery>>();

class SqlReader implements Reader {
  protected readonly db: Kysely<Schema>;
  protected readonly backend: Backend;
  readonly #locks: boolean;

  constructor(db: Kysely<Schema>, backend: Backend) {
    this.db = db;
    this.backend = backend;
    this.#locks = db.isTransaction && backend.locksRows;
  }

  async player(id: string): Promise<PlayerRow | undefined> {
    const query = this.db.selectFrom("players").selectAll().where("id", "=", id);
    const rows = await (this.#locks ? query.forUpdate() : query).execute();
    return rows.map(playerFrom)[0];
  }

  async players(household: string): Promise<PlayerRow[]> {
    const query = this.db.selectFrom("players").selectAll().where("household", "=", household);
    // Sorted here, since each database has its own idea of alphabetical order.
    return (await query.execute())
      .map(playerFrom)
      .sort((a, b) => a.createdAt - b.createdAt || (a.nameKey < b.nameKey ? -1 : 1));
  }

  async table(id: string): Promise<TableRow | undefined> {
    const rows = await this.reusing(this.#locks ? "lock table" : "read table", [id], () => {
      const query = this.db.selectFrom("game_tables").selectAll().where("id", "=", id);
      return this.#locks ? query.forUpdate() : query;
    });
    return this.#decode(rows, tableFrom)[0];
  }

  async tables(query: TableQuery): Promise<TableRow[]> {
    const { member, finished, game, played, limit, offset = 0 } = query;
    const members = this.db.selectFrom("members").select("table_id");
    const ids =
      "household" in member
        ? members.where("household", "=", member.household)
        : members.where("player_id", "=", member.playerId);
    const rows = await this.db
      .selectFrom("game_tables")
      .selectAll()
      .where("id", "in", ids)
      .where("finished", "=", finished ? 1 : 0)
      .$if(game !== undefined, (found) => found.where("game", "=", game!))
      .$if(played === true, (found) => found.where("played", "=", 1))
      .orderBy("updated_at", "desc")
      .orderBy("id")
      .limit(limit)
      .offset(offset)
      .execute();
    return this.#decode(rows, tableFrom);
  }

  async idleGuestTables(before: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom("game_tables")
      .select("id")
      // Only a literal lets the planner use the index of unfinished tables.
      .where("finished", "=", sql.lit(0))
      .where("owner", "!=", MACHINE_HOUSEHOLD)
      .where("updated_at", "<", before)
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  async emptyTables(before: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom("game_tables as empty")
      .leftJoin("game_tables as next", "next.id", "empty.next_table")
      .select("empty.id")
      .where("empty.finished", "=", sql.lit(1))
      .where("empty.played", "=", sql.lit(0))
      .where("empty.updated_at", "<", before)
      .where("next.id", "is", null)
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  async entries(tableId: string, after: number, limit: number): Promise<NumberedEntry[]> {
    const rows = await this.db
      .selectFrom("entries")
      .select(["number", "move_id", "seat", "move", "outcome"])
      .where("table_id", "=", tableId)
      .where("number", ">", after)
      .orderBy("number")
      .limit(limit)
      .execute();
    return this.#decode(rows, entryFrom);
  }

  async snapshotAfter(tableId: string, number: number): Promise<Snapshot | undefined> {
    const rows = await this.db
      .selectFrom("entries")
      .select("snapshot")
      .where("table_id", "=", tableId)
      .where("number", "=", number)
      .execute();
    return (
      this.#decode(rows, ({ snapshot }): Snapshot | null => JSON.parse(snapshot ?? "null"))[0] ??
      undefined
    );
  }

  async hasMove(tableId: string, moveId: string): Promise<boolean> {
    const rows = await this.reusing("find move", [tableId, moveId], () =>
      this.db
        .selectFrom("entries")
        .select("number")
        .where("table_id", "=", tableId)
        .where("move_id", "=", moveId),
    );
    return rows.length > 0;
  }

  revisions(tableIds: readonly string[]): Promise<TableRevision[]> {
    return this.db
      .selectFrom("game_tables")
      .select(["id", "revision", "due_at as dueAt"])
      .where("id", "in", this.backend.list(tableIds))
      .execute();
  }

  async liveProcesses(since: number): Promise<string[]> {
    const query = this.db.selectFrom("processes").select("id").where("seen_at", ">=", since);
    return (await query.execute()).map(({ id }) => id);
  }

  async hasAttempt(household: string, id: string): Promise<boolean> {
    const query = this.db.selectFrom("attempts").select("id").where("household", "=", household);
    return (await query.where("id", "=", id).execute()).length > 0;
  }

  async attempts({ household, playerId }: Member): Promise<AttemptRow[]> {
    const rows = await this.db
      .selectFrom("attempts")
      .selectAll()
      .where("household", "=", household)
      .where("player_id", "=", playerId ?? "")
      .execute();
    return this.#decode(rows, attemptFrom).sort(inAttemptOrder);
  }

  /** Building a query costs as much as running it, so those of every move are built once. */
  protected async reusing<Row>(
    name: string,
    parameters: readonly unknown[],
    build: () => Compilable<Row>,
  ): Promise<Row[]> {
    const built = BUILT_QUERIES.get(this.backend) ?? new Map<string, CompiledQuery>();
    const query = built.get(name) ?? build().compile();
    BUILT_QUERIES.set(this.backend, built.set(name, query));
    return (await this.db.executeQuery<Row>({ ...query, parameters })).rows;
  }

  #decode<Columns, Row>(rows: Columns[], from: (columns: Columns) => Row): Row[] {
    try {
      return rows.map(from);
    } catch (error) {
      throw damaged(this.backend.name, error);
    }
  }
}

const TRANSACTION_TRIES = 5;
/** A statement takes only so many parameters. */
const ROWS_AT_ONCE = 500;

class SqlTransaction extends SqlReader implements Transaction {
  async insertPlayer(player: PlayerRow): Promise<void> {
    await this.db.insertInto("players").values(playerColumns(player)).execute();
  }

  async updatePlayer(id: string, changes: Partial<Omit<PlayerRow, "id">>): Promise<void> {
    const columns = playerColumns(changes);
    if (Object.values(columns).every((value) => value === undefined)) return;
    await this.db.updateTable("players").set(columns).where("id", "=", id).execute();
  }

  async deletePlayer(id: string): Promise<void> {
    await this.db.deleteFrom("players").where("id", "=", id).execute();
  }

  async insertTable(table: TableRow): Promise<void> {
    await this.db.insertInto("game_tables").values(tableColumns(table)).execute();
  }

  async updateTable(table: TableRow): Promise<void> {
    const columns = changingColumns(table);
    await this.reusing("update table", [...Object.values(columns), table.id], () =>
      this.db.updateTable("game_tables").set(columns).where("id", "=", table.id),
    );
  }

  async deleteTable(id: string): Promise<void> {
    await this.db.deleteFrom("entries").where("table_id", "=", id).execute();
    await this.setMembers(id, []);
    await this.db.deleteFrom("game_tables").where("id", "=", id).execute();
  }

  async setMembers(tableId: string, members: readonly Member[]): Promise<void> {
    await this.db.deleteFrom("members").where("table_id", "=", tableId).execute();
    const rows = members.map(({ household, playerId }, position) => ({
      table_id: tableId,
      position,
      household,
      player_id: playerId,
    }));
    if (rows.length > 0) await this.db.insertInto("members").values(rows).execute();
  }

  async appendEntry(tableId: string, entry: NumberedEntry, snapshot?: Snapshot): Promise<void> {
    const columns = entryColumns(tableId, entry, snapshot);
    await this.reusing("append entry", Object.values(columns), () =>
      this.db.insertInto("entries").values(columns),
    );
  }

  async putAttempts(attempts: readonly AttemptRow[]): Promise<void> {
    for (let from = 0; from < attempts.length; from += ROWS_AT_ONCE) {
      await this.db
        .insertInto("attempts")
        .values(attempts.slice(from, from + ROWS_AT_ONCE).map(attemptColumns))
        .onConflict((conflict) =>
          conflict.columns(["household", "id"]).doUpdateSet((row) => ({
            player_id: row.ref("excluded.player_id"),
            made_at: row.ref("excluded.made_at"),
            attempt: row.ref("excluded.attempt"),
          })),
        )
        .execute();
    }
  }

  async deleteAttempts({ household, playerId }: Member): Promise<void> {
    await this.db
      .deleteFrom("attempts")
      .where("household", "=", household)
      .where("player_id", "=", playerId ?? "")
      .execute();
  }

  async heartbeat(process: string, now: number, forgetBefore: number): Promise<void> {
    await this.db
      .insertInto("processes")
      .values({ id: process, seen_at: now })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ seen_at: now }))
      .execute();
    await this.db.deleteFrom("processes").where("seen_at", "<", forgetBefore).execute();
  }
}

export class SqlStore extends SqlReader implements Store {
  async transaction<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.db
          .transaction()
          .execute((db) => work(new SqlTransaction(db, this.backend)));
      } catch (error) {
        if (!(error instanceof Conflict) || attempt === TRANSACTION_TRIES) throw error;
      }
    }
  }
}
