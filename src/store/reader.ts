import { sql, type Kysely } from "kysely";
import type { NumberedEntry } from "../host/api/games.ts";
import {
  MACHINE_HOUSEHOLD,
  type PlayerRow,
  type TableRevision,
  type Reader,
  type Snapshot,
  type TableQuery,
  type TableRow,
} from "../host/storage/store.ts";
import { damaged, type Backend } from "./backend.ts";
import { entryFrom, playerFrom, tableFrom } from "./rows.ts";
import type { Schema } from "./schema.ts";

export class SqlReader implements Reader {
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
    const query = this.db.selectFrom("game_tables").selectAll().where("id", "=", id);
    const rows = await (this.#locks ? query.forUpdate() : query).execute();
    return this.#decode(rows, tableFrom)[0];
  }

  async tables({ member, finished, limit, offset = 0 }: TableQuery): Promise<TableRow[]> {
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
    const rows = await this.db
      .selectFrom("entries")
      .select("number")
      .where("table_id", "=", tableId)
      .where("move_id", "=", moveId)
      .execute();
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

  #decode<Columns, Row>(rows: Columns[], from: (columns: Columns) => Row): Row[] {
    try {
      return rows.map(from);
    } catch (error) {
      throw damaged(this.backend.name, error);
    }
  }
}
