import { ok, play, type Random, type Refused, type Result, type Seat } from "../../core/index.ts";
import type { Change } from "../api/connection.ts";
import type { GameName, MoveOf, NumberedEntry, StateOf } from "../api/games.ts";
import type { Attendance, Member, SeatRow, TableRow } from "../storage/store.ts";
import { isSeated } from "./permissions.ts";
import { refereeOf, type Facts, type Referee } from "./referee.ts";
import type { UnitOfWork } from "./unit-of-work.ts";
import { clockView } from "./views.ts";

function sameAttendance(a: readonly Attendance[], b: readonly Attendance[]): boolean {
  const isInB = (one: Attendance): boolean =>
    b.some(({ household, process }) => one.household === household && one.process === process);
  return a.length === b.length && a.every(isInB);
}

function changes(before: object, changed: object): boolean {
  return Object.entries(changed).some(([key, to]) => Reflect.get(before, key) !== to);
}

/** A table that one unit of work has locked, and is changing. */
export class LockedTable<G extends GameName = GameName> {
  row: TableRow<G>;
  /** The row as the store has it. */
  saved: TableRow<G>;
  readonly referee: Referee<G>;
  readonly work: UnitOfWork;
  #latestEntry: NumberedEntry<G> | undefined;

  constructor(work: UnitOfWork, row: TableRow<G>) {
    this.work = work;
    this.referee = refereeOf(row.game);
    this.row = row;
    this.saved = row;
  }

  get state(): StateOf<G> {
    return this.row.snapshot.state;
  }

  /** The households that have the table open through this process. */
  presentHouseholds(): string[] {
    return this.work.context.watchers.households(this.row.id);
  }

  set(changed: Partial<TableRow<G>>): void {
    if (changes(this.row, changed)) this.row = { ...this.row, ...changed };
  }

  setFacts(changed: Partial<Facts[G]>): void {
    const { facts } = this.row;
    if (changes(facts, changed)) this.set({ facts: { ...facts, ...changed } });
  }

  setSeat(seat: Seat, to: SeatRow): void {
    this.set({ seats: this.row.seats.with(seat, to) });
  }

  /** A refusal usually undoes the unit of work. This one keeps it, with a clock it started, say. */
  refuseAndSave(refused: Refused): Refused {
    this.work.savesOnRefusal = true;
    return refused;
  }

  /** Plays a move by the game's rules, and appends its entry. */
  async record(
    seat: Seat,
    move: MoveOf<G>,
    moveId: string = this.work.context.environment.newId(),
    random: Random = this.work.context.environment.random,
  ): Promise<Result<null>> {
    const played = play(this.referee.engine, this.state, seat, move, random);
    if (!played.ok) return played;
    const { state, events } = played.value;
    const entry = { ...played.value.entry, number: this.row.lastEntry + 1, moveId };
    await this.work.transaction.appendEntry(this.row.id, entry);
    this.#latestEntry = entry;
    this.set({ snapshot: { ...this.row.snapshot, state }, lastEntry: entry.number });
    await this.referee.afterEntry(this, entry, events);
    return ok(null);
  }

  /** Writes the table if anything changed, and gives the revision that it has reached. */
  async save(): Promise<Change> {
    this.#takeAttendance();
    this.referee.beforeSave(this);
    const { saved, work } = this;
    const isNew = saved.revision === 0;
    if (this.row === saved && !isNew) return this.#change();
    const isReseated = isNew || this.row.seats !== saved.seats;
    // A look at a finished game doesn't move it in the players' history.
    const isOnlyLookedAt = saved.finished && !isReseated && !this.#latestEntry;
    this.set({
      revision: saved.revision + 1,
      updatedAt: isOnlyLookedAt ? saved.updatedAt : work.now,
    });
    const { transaction } = work;
    await (isNew ? transaction.insertTable(this.row) : transaction.updateTable(this.row));
    if (isReseated) await transaction.setMembers(this.row.id, this.#members());
    const change = this.#change();
    work.changes.push(change);
    this.saved = this.row;
    return change;
  }

  /** It carries the entry when that is all that changed, so that screens needn't ask. */
  #change(): Change {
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
    const clock = clockView(row.clock, this.work.now);
    return { ...change, step: { entry, clock, updatedAt: row.updatedAt } };
  }

  #members(): Member[] {
    const sitters = this.row.seats.flatMap((seat) =>
      seat.kind === "person"
        ? seat.holders.map((household) => ({ household, playerId: seat.playerId }))
        : [],
    );
    const all = [...this.referee.otherMembers(this.row), ...sitters];
    return [...new Map(all.map((member) => [JSON.stringify(member), member])).values()];
  }

  /** Each process answers for its own connections. Watchers without a seat aren't listed. */
  #takeAttendance(): void {
    const { process } = this.work.context;
    const own = this.presentHouseholds()
      .filter((household) => household === this.row.owner || isSeated(household, this.row))
      .map((household) => ({ household, process }));
    const attendance = [...this.row.attendance.filter((one) => one.process !== process), ...own];
    if (!sameAttendance(attendance, this.row.attendance)) this.set({ attendance });
  }
}
