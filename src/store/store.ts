import type { NumberedEntry } from "../host/api/games.ts";
import type {
  Member,
  PlayerRow,
  Snapshot,
  Store,
  TableRow,
  Transaction,
} from "../host/storage/store.ts";
import { Conflict } from "./backend.ts";
import { SqlReader } from "./reader.ts";
import { changingColumns, entryColumns, playerColumns, tableColumns } from "./rows.ts";

const ATTEMPTS = 5;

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
    await this.db.updateTable("game_tables").set(columns).where("id", "=", table.id).execute();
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
    await this.db
      .insertInto("entries")
      .values(entryColumns(tableId, entry, snapshot))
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
        if (!(error instanceof Conflict) || attempt === ATTEMPTS) throw error;
      }
    }
  }
}
