import { ok, play, type Random, type Refused, type Result, type Seat } from "../../core/index.ts";
import type { Change } from "../api/connection.ts";
import type { Context } from "../context.ts";
import type { EngineOf, EventOf, GameName, MoveOf, NumberedEntry, StateOf } from "../api/games.ts";
import { clockView, isSeated, membersOf } from "./permissions.ts";
import type { Attendance, SeatRow, TableRow, Transaction } from "../storage/store.ts";

export type Mover = "player" | "host";

export interface AskedMove<G extends GameName> {
  readonly household: string;
  readonly seat: Seat;
  readonly move: MoveOf<G>;
  readonly after: number;
}

/** What the host does for one game that its rules can't: those know nothing of people or time. */
export interface Referee<G extends GameName> {
  readonly engine: EngineOf<G>;
  /** Raise it when the state's shape changes, and old snapshots are rebuilt from their entries. */
  readonly snapshotVersion: number;
  /** Every type of move in the game, and who may make it. */
  readonly movers: Readonly<Record<string, Mover>>;
  /** Refuses a move that the rules would allow but the table doesn't. It may start a clock. */
  checkMove(table: LockedTable<G>, asked: AskedMove<G>): Refused | undefined;
  /** Keeps seats, clocks and players' money in step with an entry. */
  afterEntry(table: LockedTable<G>, entry: NumberedEntry<G>, events: EventOf<G>[]): Promise<void>;
  /** Works out the clock, `dueAt` and the result before the table is saved. */
  beforeSave(table: LockedTable<G>): void;
  /** Acts once `dueAt` has passed. */
  onDeadline(table: LockedTable<G>): Promise<void>;
  expire(table: LockedTable<G>): Promise<void>;
}

export interface Workplace {
  readonly context: Context;
  readonly transaction: Transaction;
  readonly now: number;
}

function sameAttendance(a: readonly Attendance[], b: readonly Attendance[]): boolean {
  const isInB = (one: Attendance): boolean =>
    b.some(({ household, process }) => one.household === household && one.process === process);
  return a.length === b.length && a.every(isInB);
}

/** A locked table, as it is being changed inside one transaction. */
export class LockedTable<G extends GameName = GameName> {
  row: TableRow<G>;
  readonly saved: TableRow<G>;
  readonly referee: Referee<G>;
  readonly at: Workplace;
  #latestEntry: NumberedEntry<G> | undefined;

  constructor(at: Workplace, referee: Referee<G>, row: TableRow<G>) {
    this.at = at;
    this.referee = referee;
    this.row = row;
    this.saved = row;
  }

  get state(): StateOf<G> {
    return this.row.snapshot.state;
  }

  set(changes: Partial<TableRow<G>>): void {
    const same = Object.entries(changes).every(([key, to]) => Reflect.get(this.row, key) === to);
    if (!same) this.row = { ...this.row, ...changes };
  }

  setSeat(seat: Seat, to: SeatRow): void {
    this.set({ seats: this.row.seats.with(seat, to) });
  }

  async record(
    seat: Seat,
    move: MoveOf<G>,
    moveId: string = this.at.context.environment.newId(),
    random: Random = this.at.context.environment.random,
  ): Promise<Result<EventOf<G>[]>> {
    const played = play(this.referee.engine, this.state, seat, move, random);
    if (!played.ok) return played;
    const { state, events } = played.value;
    const entry = { ...played.value.entry, number: this.row.lastEntry + 1, moveId };
    await this.at.transaction.appendEntry(this.row.id, entry);
    this.#latestEntry = entry;
    this.set({ snapshot: { ...this.row.snapshot, state }, lastEntry: entry.number });
    await this.referee.afterEntry(this, entry, events);
    return ok(events);
  }

  /** Writes the table if anything changed, and says what its watchers must hear. */
  async save(): Promise<Change | undefined> {
    this.#takeAttendance();
    this.referee.beforeSave(this);
    if (this.row === this.saved && this.saved.revision > 0) return undefined;
    const { transaction, now } = this.at;
    const isNew = this.saved.revision === 0;
    const wasPlayed = this.#latestEntry !== undefined || this.row.seats !== this.saved.seats;
    // A look at a finished game doesn't move it in the players' history.
    const updatedAt = this.saved.finished && !wasPlayed ? this.saved.updatedAt : now;
    this.set({ revision: this.saved.revision + 1, updatedAt });
    await (isNew ? transaction.insertTable(this.row) : transaction.updateTable(this.row));
    if (isNew || this.row.seats !== this.saved.seats) {
      await transaction.setMembers(this.row.id, membersOf(this.row));
    }
    return this.change();
  }

  change(): Change {
    const { row, saved } = this;
    const entry = this.#latestEntry;
    const change = { type: "change", tableId: row.id, revision: row.revision } as const;
    const isOneEntry =
      row.lastEntry === saved.lastEntry + 1 &&
      row.seats === saved.seats &&
      row.attendance === saved.attendance &&
      !row.finished &&
      !saved.finished;
    if (!entry || !isOneEntry) return change;
    const clock = clockView(row.clock, this.at.now);
    return { ...change, step: { entry, clock, updatedAt: row.updatedAt } };
  }

  /** Each process answers for its own connections. Watchers without a seat aren't listed. */
  #takeAttendance(): void {
    const { context } = this.at;
    const { process } = context;
    const own = context
      .watching(this.row.id)
      .filter((household) => household === this.row.owner || isSeated(household, this.row))
      .map((household) => ({ household, process }));
    const attendance = [...this.row.attendance.filter((one) => one.process !== process), ...own];
    if (!sameAttendance(attendance, this.row.attendance)) this.set({ attendance });
  }
}
