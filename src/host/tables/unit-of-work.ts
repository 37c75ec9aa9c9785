import { ok, refuse, type Refused, type Result } from "../../core/index.ts";
import { carromReferee } from "../carrom/referee.ts";
import type { Context } from "../context.ts";
import { crapsReferee } from "../craps/referee.ts";
import { LockedTable, type Referee, type Workplace } from "./locked-table.ts";
import type { GameName, NumberedEntry, SetupOf, StateOf } from "../api/games.ts";
import { ENTRIES_PAGE, MAX_GUEST_TABLES } from "../limits.ts";
import {
  MACHINE_HOUSEHOLD,
  type Reader,
  type SeatRow,
  type TableRow,
  type Transaction,
} from "../storage/store.ts";

const REFEREES: { [G in GameName]: Referee<G> } = { carrom: carromReferee, craps: crapsReferee };

/** Walks a table's entries from the start, showing `visit` the state before each. */
export async function replayTable<G extends GameName>(
  reader: Reader,
  table: TableRow<G>,
  visit?: (before: StateOf<G>, entry: NumberedEntry<G>) => void,
): Promise<StateOf<G>> {
  const { engine } = REFEREES[table.game];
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
  if (!table) return refuse("no-table", "There is no such table. Check the link.");
  const version = REFEREES[table.game].snapshotVersion;
  if (table.snapshot.version === version) return ok(table);
  return ok({ ...table, snapshot: { version, state: await replayTable(reader, table) } });
}

/** One transaction, with the tables that it has opened or made. */
export class UnitOfWork implements Workplace {
  readonly context: Context;
  readonly transaction: Transaction;
  readonly now: number;
  readonly tables = new Map<string, LockedTable>();

  constructor(context: Context, transaction: Transaction) {
    this.context = context;
    this.transaction = transaction;
    this.now = context.environment.now();
  }

  async open(id: string): Promise<Result<LockedTable>> {
    const opened = this.tables.get(id);
    if (opened) return ok(opened);
    const table = await readTable(this.transaction, id);
    return table.ok ? ok(this.#lock(table.value)) : table;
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
    const { engine, snapshotVersion } = REFEREES[game];
    return this.#lock({
      id: this.context.environment.newId(),
      game,
      owner,
      setup,
      snapshot: { version: snapshotVersion, state: engine.start(setup) },
      lastEntry: 0,
      lastRoll: 0,
      revision: 0,
      seats,
      attendance: [],
      clock: null,
      dueAt: null,
      finished: false,
      result: null,
      nextTable: null,
      createdAt: this.now,
      updatedAt: this.now,
    });
  }

  #lock<G extends GameName>(row: TableRow<G>): LockedTable<G> {
    const locked = new LockedTable<G>(this, REFEREES[row.game], row);
    this.tables.set(row.id, locked);
    return locked;
  }
}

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
    const { result, changes } = await context.store.transaction(async (transaction) => {
      const work = new UnitOfWork(context, transaction);
      const result = await task(work);
      if (!result.ok) throw new Rollback(result);
      const changes = [];
      for (const locked of work.tables.values()) changes.push(await locked.save());
      return { result, changes };
    });
    for (const change of changes) if (change) context.announce(change);
    return result;
  } catch (error) {
    if (error instanceof Rollback) return error.refused;
    throw error;
  }
}

/** `transact` for work on one table that exists. */
export function withTable<Value>(
  context: Context,
  tableId: string,
  task: (table: LockedTable, work: UnitOfWork) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return transact(context, async (work) => {
    const table = await work.open(tableId);
    return table.ok ? task(table.value, work) : table;
  });
}
