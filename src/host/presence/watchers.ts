// Who has which table open through this process. It is all that a process remembers.
import type { Notice, TableNotice } from "../api/connection.ts";
import { Listeners } from "../api/listeners.ts";
import type { Reader } from "../storage/store.ts";
import type { Seating } from "../tables/permissions.ts";

/** One connection's open tables, and where their notices go. */
export class Watcher {
  readonly household: string;
  readonly tables = new Set<string>();
  isClosed = false;
  readonly #listeners = new Listeners<[Notice]>();

  constructor(household: string) {
    this.household = household;
  }

  tableIds(): string[] {
    return [...this.tables];
  }

  listen(listener: (notice: Notice) => void): () => void {
    return this.#listeners.add(listener);
  }

  tell(notice: TableNotice): void {
    this.#listeners.tell(notice);
  }

  close(): void {
    this.isClosed = true;
    this.#listeners.clear();
  }
}

interface WatchedTable {
  /** The latest that the watchers have been told of. */
  revision: number;
  readonly watchers: Set<Watcher>;
  /** Kept until a change that may have touched the seats. */
  seating?: Seating | undefined;
}

export class Watchers {
  readonly #tables = new Map<string, WatchedTable>();

  add(tableId: string, watcher: Watcher): void {
    const table = this.#tables.get(tableId) ?? { revision: 0, watchers: new Set() };
    table.watchers.add(watcher);
    watcher.tables.add(tableId);
    this.#tables.set(tableId, table);
  }

  /** Whether it was watching. */
  remove(tableId: string, watcher: Watcher): boolean {
    const watchers = this.#tables.get(tableId)?.watchers;
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.#tables.delete(tableId);
    return watcher.tables.delete(tableId);
  }

  tableIds(): string[] {
    return [...this.#tables.keys()];
  }

  toldRevisions(): Map<string, number> {
    return new Map(Array.from(this.#tables, ([id, { revision }]) => [id, revision]));
  }

  /** Makes the next poll announce the table again, for a screen that failed to catch up. */
  repeatNotice(tableId: string): void {
    const table = this.#tables.get(tableId);
    if (table) table.revision = 0;
  }

  /** Who may play which seat. Signals ask many times a second, so it is read only after a change. */
  async seatingOf(tableId: string, reader: Reader): Promise<Seating | undefined> {
    const table = this.#tables.get(tableId);
    if (table?.seating) return table.seating;
    const row = await reader.table(tableId);
    const seating = row && { owner: row.owner, seats: row.seats };
    if (table && row && row.revision >= table.revision) table.seating = seating;
    return seating;
  }

  households(tableId: string): string[] {
    const watchers = this.#tables.get(tableId)?.watchers ?? [];
    return [...new Set(Array.from(watchers, ({ household }) => household))];
  }

  /** Passes a notice on, unless it is a revision that the watchers have heard of. */
  tell(notice: TableNotice, except?: Watcher): void {
    const table = this.#tables.get(notice.tableId);
    if (!table) return;
    if (notice.type === "change") {
      if (notice.revision <= table.revision && !notice.rewound) return;
      const isOneEntry = notice.step && notice.revision === table.revision + 1;
      if (!isOneEntry) table.seating = undefined;
      table.revision = notice.revision;
    }
    for (const watcher of table.watchers) if (watcher !== except) watcher.tell(notice);
  }
}
