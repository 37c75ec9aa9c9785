// Every change passes through here: lock, change, save, commit, and only then tell.
import { ok, type Refused, type Result } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import type { Change } from "../api/connection.ts";
import type { GameName, SetupOf } from "../api/games.ts";
import { otherGame } from "../api/table.ts";
import type { Context } from "../context.ts";
import { MAX_FOLLOWED_TABLES, MAX_GUEST_TABLES } from "../limits.ts";
import {
  MACHINE_HOUSEHOLD,
  type Reader,
  type SeatRow,
  type TableRow,
  type Transaction,
} from "../storage/store.ts";
import { replayTable } from "./history.ts";
import { LockedTable } from "./locked-table.ts";
import { loadReferee, RefereeNotLoaded, refereeOf } from "./referee.ts";

export function noTable(): Refused {
  return refuseWith("no-table", "refused-no-table");
}

/** What the database adds to a row, in keys and indexes. */
const ROW_OVERHEAD_BYTES = 150;

/** The row, with a snapshot of today's version. */
export async function withFreshSnapshot(reader: Reader, table: TableRow): Promise<TableRow> {
  const isInTransaction = "appendEntry" in reader;
  if (!isInTransaction) await loadReferee(table.game);
  const version = refereeOf(table.game).snapshotVersion;
  if (table.snapshot.version === version) return table;
  const { state } = await replayTable(reader, table, table.lastEntry);
  return { ...table, snapshot: { version, state } };
}

export async function readTable(reader: Reader, id: string): Promise<Result<TableRow>> {
  const table = await reader.table(id);
  return table ? ok(await withFreshSnapshot(reader, table)) : noTable();
}

function asGame<G extends GameName>(game: G, row: TableRow): Result<TableRow<G>> {
  return row.game === game ? ok(row as TableRow<G>) : otherGame(row.game);
}

export async function readTableAs<G extends GameName>(
  game: G,
  reader: Reader,
  id: string,
): Promise<Result<TableRow<G>>> {
  const table = await readTable(reader, id);
  return table.ok ? asGame(game, table.value) : table;
}

/** One transaction, with the tables that it has locked or made. */
export class UnitOfWork {
  readonly context: Context;
  readonly transaction: Transaction;
  readonly now: number;
  /** What the watchers are to hear once it is committed. */
  readonly changes: Change[] = [];
  savesOnRefusal = false;
  /** About how much it adds to the store. It is counted only where there is a quota. */
  storedBytes = 0;
  readonly #tables = new Map<string, LockedTable>();

  constructor(context: Context, transaction: Transaction) {
    this.context = context;
    this.transaction = transaction;
    this.now = context.environment.now();
  }

  async open(id: string): Promise<Result<LockedTable>> {
    const opened = this.#tables.get(id);
    if (opened) return ok(opened);
    const table = await readTable(this.transaction, id);
    return table.ok ? ok(this.#hold(table.value)) : table;
  }

  async openAs<G extends GameName>(game: G, id: string): Promise<Result<LockedTable<G>>> {
    const table = await this.open(id);
    const checked = table.ok ? asGame(game, table.value.row) : table;
    return checked.ok ? (table as Result<LockedTable<G>>) : checked;
  }

  /** A table, and the rematches or changes of table that followed it. */
  async openOnward(first: LockedTable): Promise<LockedTable[]> {
    const tables = [first];
    for (let id = first.row.nextTable; id !== null && tables.length < MAX_FOLLOWED_TABLES;) {
      const next = await this.open(id);
      if (!next.ok || tables.includes(next.value)) break;
      tables.push(next.value);
      id = next.value.row.nextTable;
    }
    return tables;
  }

  /** Refuses a guest who is at too many unfinished tables to take on another. */
  async checkRoomForTable(household: string): Promise<Refused | undefined> {
    if (household === MACHINE_HOUSEHOLD) return undefined;
    const last = { finished: false, offset: MAX_GUEST_TABLES - 1, limit: 1 };
    const [full] = await this.transaction.tables({ member: { household }, ...last });
    return full && refuseWith("too-many-tables", "refused-many-games", { most: MAX_GUEST_TABLES });
  }

  create<G extends GameName>(
    game: G,
    owner: string,
    setup: SetupOf<G>,
    seats: readonly SeatRow[],
    id: string = this.context.environment.newId(),
  ): LockedTable<G> {
    const { engine, snapshotVersion, firstFacts } = refereeOf(game);
    return this.#hold({
      id,
      game,
      owner,
      setup,
      snapshot: { version: snapshotVersion, state: engine.start(setup) },
      facts: firstFacts,
      lastEntry: 0,
      revision: 0,
      seats,
      formerSitters: [],
      attendance: [],
      absences: [],
      clock: null,
      dueAt: null,
      finished: false,
      played: false,
      nextTable: null,
      createdAt: this.now,
      updatedAt: this.now,
    });
  }

  async delete({ row }: LockedTable): Promise<void> {
    this.#tables.delete(row.id);
    await this.transaction.deleteTable(row.id);
  }

  countStored(row: unknown): void {
    if (this.context.quota) this.storedBytes += JSON.stringify(row).length + ROW_OVERHEAD_BYTES;
  }

  /** A row that shrinks gives nothing back. */
  countGrowth(bytes: number): void {
    if (this.context.quota) this.storedBytes += Math.max(0, bytes);
  }

  async saveTables(): Promise<void> {
    for (const table of this.#tables.values()) await table.save();
  }

  #hold<G extends GameName>(row: TableRow<G>): LockedTable<G> {
    const table = new LockedTable<G>(this, row);
    this.#tables.set(row.id, table);
    return table;
  }
}

/** Thrown through the store, which undoes a transaction only for an exception. */
class Rollback extends Error {
  readonly refused: Refused;

  constructor(refused: Refused) {
    super(refused.error.message);
    this.refused = refused;
  }
}

/** Saves all that `task` did, and only then tells the watchers. A refusal saves nothing. */
export async function transact<Value>(
  context: Context,
  task: (work: UnitOfWork) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  try {
    const { result, work } = await context.store.transaction(async (transaction) => {
      const work = new UnitOfWork(context, transaction);
      const result = await task(work);
      if (!result.ok && !work.savesOnRefusal) throw new Rollback(result);
      await work.saveTables();
      const overQuota = work.storedBytes > 0 && context.quota?.(work.storedBytes);
      if (overQuota) throw new Rollback(overQuota);
      return { result, work };
    });
    for (const change of work.changes) {
      context.watchers.tell(change);
      context.publish(change);
    }
    return result;
  } catch (error) {
    if (error instanceof Rollback) return error.refused;
    if (!(error instanceof RefereeNotLoaded)) throw error;
    await loadReferee(error.game);
    return transact(context, task);
  }
}

/** `transact` for a task on one table that exists. */
export function withTable<Value>(
  context: Context,
  tableId: string,
  task: (table: LockedTable) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return transact(context, async (work) => {
    const table = await work.open(tableId);
    return table.ok ? task(table.value) : table;
  });
}

/** `withTable` for one game's tables. */
export function withTableAs<G extends GameName, Value>(
  game: G,
  context: Context,
  tableId: string,
  task: (table: LockedTable<G>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return transact(context, async (work) => {
    const table = await work.openAs(game, tableId);
    return table.ok ? task(table.value) : table;
  });
}
