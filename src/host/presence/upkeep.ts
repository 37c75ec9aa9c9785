// What the host does unasked: presence, news from other processes, deadlines and expiry.
import { ok, type Result } from "../../core/index.ts";
import type { Context } from "../context.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { withTable } from "../tables/unit-of-work.ts";
import {
  EMPTY_TABLE_MS,
  GUEST_TABLE_IDLE_MS,
  HEARTBEAT_MS,
  PROCESS_TIMEOUT_MS,
  TABLES_PAGE,
} from "../limits.ts";

const CHORES_AT_ONCE = 4;

export class Upkeep {
  readonly #context: Context;
  #lastBeat = -Infinity;
  #liveProcesses: string[] = [];
  #isTicking = false;
  /** Tables whose deadline has passed, and those whose attendance may be out of date. */
  readonly #due = new Set<string>();
  readonly #doubtful = new Set<string>();
  #choresUnderWay = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Brings a table's list of who is there up to date, now or else at a later tick. */
  attend(tableId: string): Promise<Result<null>> {
    const { process: self } = this.#context;
    return withTable(this.#context, tableId, async (table) => {
      const { transaction, now } = table.work;
      const { attendance } = table.row;
      const since = now - PROCESS_TIMEOUT_MS;
      if (now - this.#lastBeat > HEARTBEAT_MS * 2) await transaction.heartbeat(self, now, since);
      if (attendance.every(({ process }) => process === self)) return ok(null);
      const live = await transaction.liveProcesses(since);
      this.#liveProcesses = [...new Set([...this.#liveProcesses, ...live])];
      const alive = attendance.filter(({ process }) => live.includes(process));
      if (alive.length < attendance.length) table.set({ attendance: alive });
      return ok(null);
    }).catch((error: unknown) => {
      this.#doubtful.add(tableId);
      throw error;
    });
  }

  async tick(): Promise<void> {
    if (this.#isTicking || this.#context.watchers.tableIds().length === 0) return;
    this.#isTicking = true;
    try {
      // On a full disk the heartbeat fails, and the poll still has news.
      await this.#beat().finally(() => this.#poll());
    } finally {
      this.#isTicking = false;
    }
    // Outside the guard, so that a long list never holds up the next heartbeat or poll.
    const hands = CHORES_AT_ONCE - this.#choresUnderWay;
    await Promise.all(Array.from({ length: hands }, () => this.#doChores()));
  }

  async tidyTables(): Promise<void> {
    const { store, environment } = this.#context;
    const idleSince = environment.now() - GUEST_TABLE_IDLE_MS;
    await this.#eachTable(
      () => store.idleGuestTables(idleSince, TABLES_PAGE),
      async (table) => {
        if (!table.row.finished && table.row.updatedAt < idleSince)
          await table.referee.expire(table);
      },
    );
    await this.#eachTable(
      () => store.emptyTables(environment.now() - EMPTY_TABLE_MS, TABLES_PAGE),
      (table) => table.work.delete(table),
    );
  }

  /** Whether another process has been heard from lately. */
  hasPeers(): boolean {
    return this.#liveProcesses.some((process) => process !== this.#context.process);
  }

  async writeHeartbeat(): Promise<void> {
    const { store, environment, process } = this.#context;
    const now = environment.now();
    await store.transaction((saving) => saving.heartbeat(process, now, now - PROCESS_TIMEOUT_MS));
  }

  /** Does a chore at every table that `page` finds, until it finds no more. */
  async #eachTable(
    page: () => Promise<string[]>,
    chore: (table: LockedTable) => Promise<void>,
  ): Promise<void> {
    for (let ids = await page(); ids.length > 0; ids = await page()) {
      for (const id of ids) {
        await withTable(this.#context, id, async (table) => ok(await chore(table)));
      }
    }
  }

  /** Says that this process lives, and takes attendance again if any has died or slept. */
  async #beat(): Promise<void> {
    const { store, environment, process } = this.#context;
    const now = environment.now();
    if (now - this.#lastBeat < HEARTBEAT_MS) return;
    const live = await store.liveProcesses(now - PROCESS_TIMEOUT_MS);
    await this.writeHeartbeat();
    if ([process, ...this.#liveProcesses].some((known) => !live.includes(known))) {
      for (const tableId of this.#context.watchers.tableIds()) this.#doubtful.add(tableId);
    }
    this.#lastBeat = now;
    this.#liveProcesses = live;
  }

  /** Finds changes whose notice never came: a terminal's, or those of a process that then died. */
  async #poll(): Promise<void> {
    const { store, environment, watchers } = this.#context;
    const told = watchers.toldRevisions();
    const revisions = await store.revisions([...told.keys()]);
    const stored = new Map(revisions.map(({ id, revision }) => [id, revision]));
    for (const [tableId, last] of told) {
      const revision = stored.get(tableId) ?? 0;
      // A revision falls only when the table has gone, or a backup has been restored under us.
      if (revision < last) this.#doubtful.add(tableId);
      watchers.tell({
        type: "change",
        tableId,
        revision,
        ...(revision < last && { rewound: true }),
      });
    }
    for (const { id, dueAt } of revisions) {
      if (dueAt !== null && dueAt <= environment.now()) this.#due.add(id);
    }
  }

  /** Deadlines come first. One that fails is found again by the next poll. */
  async #doChores(): Promise<void> {
    this.#choresUnderWay += 1;
    try {
      for (;;) {
        const list = this.#due.size > 0 ? this.#due : this.#doubtful;
        const [id] = list;
        if (id === undefined) return;
        list.delete(id);
        await (list === this.#due ? this.#actIfDue(id) : this.attend(id));
      }
    } finally {
      this.#choresUnderWay -= 1;
    }
  }

  #actIfDue(tableId: string): Promise<Result<null>> {
    return withTable(this.#context, tableId, async (table) => {
      // The end of a wait for an absent player needs only the save.
      const deadline = table.referee.deadlineOf(table.row) ?? Infinity;
      if (deadline <= table.work.now) await table.referee.onDeadline(table);
      return ok(null);
    });
  }
}
