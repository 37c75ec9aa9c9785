// Every change passes through here: lock, change, save, commit, and only then tell.
import { ok, refuse, type Refused, type Result } from "../../core/index.ts";
import type { Change } from "../api/connection.ts";
import type { GameName, NumberedEntry, SetupOf, StateOf } from "../api/games.ts";
import type { Context } from "../context.ts";
import { ENTRIES_PAGE, MAX_GUEST_TABLES } from "../limits.ts";
import {
  MACHINE_HOUSEHOLD,
  type Reader,
  type SeatRow,
  type TableRow,
  type Transaction,
} from "../storage/store.ts";
import { LockedTable } from "./locked-table.ts";
import { refereeOf } from "./referee.ts";

export const NO_TABLE = refuse("no-table", "There is no such table. Check the link.");

/** Walks a table's entries from the start, showing `visit` the state before each. */
export async function replayTable<G extends GameName>(
  reader: Reader,
  table: TableRow<G>,
  visit?: (before: StateOf<G>, entry: NumberedEntry<G>) => void,
): Promise<StateOf<G>> {
  const { engine } = refereeOf(table.game);
  let state = engine.start(table.setup);
  for (let after = 0; after < table.lastEntry; after += ENTRIES_PAGE) {
    const page = Math.min(ENTRIES_PAGE, table.lastEntry - after);
    for (const entry of (await reader.entries(table.id, after, page)) as NumberedEntry<G>[]) {
      visit?.(state, entry);
      state = engine.apply(state, entry).state;
    }
  }
  return state;
}

export async function readTable(reader: Reader, id: string): Promise<Result<TableRow>> {
  const table = await reader.table(id);
  if (!table) return NO_TABLE;
  const version = refereeOf(table.game).snapshotVersion;
  if (table.snapshot.version === version) return ok(table);
  return ok({ ...table, snapshot: { version, state: await replayTable(reader, table) } });
}

/** One transaction, with the tables that it has locked or made. */
export class UnitOfWork {
  readonly context: Context;
  readonly transaction: Transaction;
  readonly now: number;
  /** What the watchers are to hear once it is committed. */
  readonly changes: Change[] = [];
  savesOnRefusal = false;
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
    if (!table.ok || table.value.row.game === game) return table as Result<LockedTable<G>>;
    return refuse("other-game", `That table plays ${table.value.row.game}.`);
  }

  /** Refuses a guest who is at too many unfinished tables to take on another. */
  async checkRoomForTable(household: string): Promise<Refused | undefined> {
    if (household === MACHINE_HOUSEHOLD) return undefined;
    const last = { finished: false, offset: MAX_GUEST_TABLES - 1, limit: 1 };
    const [full] = await this.transaction.tables({ member: { household }, ...last });
    const message = `You have ${MAX_GUEST_TABLES} unfinished games. Finish or quit one first.`;
    return full && refuse("too-many-tables", message);
  }

  create<G extends GameName>(
    game: G,
    owner: string,
    setup: SetupOf<G>,
    seats: readonly SeatRow[],
  ): LockedTable<G> {
    const { engine, snapshotVersion, firstFacts } = refereeOf(game);
    return this.#hold({
      id: this.context.environment.newId(),
      game,
      owner,
      setup,
      snapshot: { version: snapshotVersion, state: engine.start(setup) },
      facts: firstFacts,
      lastEntry: 0,
      revision: 0,
      seats,
      attendance: [],
      clock: null,
      dueAt: null,
      finished: false,
      nextTable: null,
      createdAt: this.now,
      updatedAt: this.now,
    });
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
      return { result, work };
    });
    for (const change of work.changes) {
      context.watchers.tell(change);
      context.publish(change);
    }
    return result;
  } catch (error) {
    if (error instanceof Rollback) return error.refused;
    throw error;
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
