import {
  type Entry,
  ok,
  play,
  type Step,
  type Random,
  type Refused,
  type Result,
  type Seat,
} from "../../core/index.ts";
import type { Change, VacantSeat } from "../api/connection.ts";
import type { EventOf, GameName, MoveOf, NumberedEntry, OutcomeOf, StateOf } from "../api/games.ts";
import { MAX_FORMER_SITTERS } from "../limits.ts";
import { takeAttendance, timeAbsences } from "../presence/attendance.ts";
import type { Member, SeatRow, TableRow } from "../storage/store.ts";
import { clockView } from "./clock-view.ts";
import { membersIn, withoutKeys } from "./permissions.ts";
import { refereeOf, type Facts, type Referee } from "./referee.ts";
import type { UnitOfWork } from "./unit-of-work.ts";

function changes(before: object, changed: object): boolean {
  return Object.entries(changed).some(([key, to]) => Reflect.get(before, key) !== to);
}

/** Those whose lists show a table. */
export function membersOf(row: TableRow): Member[] {
  // Copying a store must not wait for the tournament's referee to load.
  if (row.game === "tournament") return [{ household: row.owner, playerId: null }];
  const all = [...refereeOf<GameName>(row.game).otherMembers(row), ...row.seats.flatMap(membersIn)];
  return [...new Map(all.map((member) => [JSON.stringify(member), member])).values()];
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

  /** Takes a seat from whoever has it, who is remembered for the moves that they made. */
  vacate(seat: Seat, to: VacantSeat, why?: { walkedOff: true }): void {
    const { seats, formerSitters, played, lastEntry } = this.row;
    const until = played ? lastEntry : 0;
    const was = seats[seat];
    this.setSeat(seat, to);
    if (!was || was.kind === "open") return;
    // Somebody who came and went between two entries made no move.
    if (played && formerSitters.some((each) => each.seat === seat && each.until === until)) return;
    const sitter = was.kind === "person" ? withoutKeys(was) : was;
    this.set({
      formerSitters: [...formerSitters, { seat, until, sitter, ...why }].slice(-MAX_FORMER_SITTERS),
    });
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
    await this.append(played.value.entry, moveId, played.value);
    return ok(null);
  }

  /** Appends an entry that the engine has made, or that has been checked against it. */
  async append(
    made: Entry<MoveOf<G>, OutcomeOf<G>>,
    moveId: string,
    { state, events }: Step<StateOf<G>, EventOf<G>> = this.referee.engine.apply(this.state, made),
  ): Promise<void> {
    const entry = { ...made, number: this.row.lastEntry + 1, moveId };
    const snapshot = { ...this.row.snapshot, state };
    const { snapshotEvery } = this.referee;
    const kept = snapshotEvery && entry.number % snapshotEvery === 0 ? snapshot : undefined;
    await this.work.transaction.appendEntry(this.row.id, entry, kept);
    this.work.countStored([entry, kept]);
    this.#latestEntry = entry;
    this.set({ snapshot, lastEntry: entry.number });
    await this.referee.afterEntry(this, entry, events);
  }

  /** Writes the table if anything changed, and gives the revision that it has reached. */
  async save(): Promise<Change> {
    takeAttendance(this);
    this.referee.beforeSave(this);
    timeAbsences(this);
    this.set({ dueAt: this.#nextDeadline() });
    const { saved, work } = this;
    const isNew = saved.revision === 0;
    if (this.row === saved && !isNew) return this.#change();
    const { seats, owner, finished } = saved;
    const hasNewMembers = isNew || changes(this.row, { seats, owner, finished });
    // A look at a finished game doesn't move it in the players' history.
    const isOnlyLookedAt = saved.finished && !this.#latestEntry;
    this.set({
      revision: saved.revision + 1,
      updatedAt: isOnlyLookedAt ? saved.updatedAt : work.now,
    });
    const { transaction } = work;
    if (isNew) work.countStored(this.row);
    else work.countGrowth(this.#sizeOf(this.row) - this.#sizeOf(saved));
    await (isNew ? transaction.insertTable(this.row) : transaction.updateTable(this.row));
    if (hasNewMembers) await transaction.setMembers(this.row.id, membersOf(this.row));
    const change = this.#change();
    work.changes.push(change);
    this.saved = this.row;
    return change;
  }

  /** Saves a table from a backup, under its own date. Screens on the one that it replaces jump. */
  async saveRestored(updatedAt: number, replaced: TableRow | undefined): Promise<void> {
    this.set({ attendance: replaced?.attendance ?? [] });
    await this.save();
    this.saved = this.row = { ...this.row, updatedAt, revision: (replaced?.revision ?? 0) + 1 };
    await this.work.transaction.updateTable(this.row);
    this.work.changes.splice(-1, 1, { ...this.#change(), rewound: true });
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
      row.absences === saved.absences &&
      !row.finished &&
      !saved.finished;
    if (!entry || !isOneEntry) return change;
    const clock = clockView(row.clock, this.work.now);
    const [notes, news] = [this.referee.notesOf(row), this.referee.newsOf?.(row, this.work.now)];
    const more = { ...(notes && { notes }), ...(news && { news }) };
    return { ...change, step: { entry, clock, updatedAt: row.updatedAt, ...more } };
  }

  #sizeOf({ snapshot }: TableRow<G>): number {
    return this.referee.sizeOf?.(snapshot.state) ?? 0;
  }

  #nextDeadline(): number | null {
    const waits = this.row.absences.flatMap((wait) =>
      wait && "deadline" in wait ? wait.deadline : [],
    );
    const soonest = Math.min(this.referee.deadlineOf(this.row) ?? Infinity, ...waits);
    return soonest === Infinity ? null : soonest;
  }
}
