// Who has which table open through this process. It is all that a process remembers.
import type { Notice, TableNotice } from "../api/connection.ts";
import { Listeners } from "../api/listeners.ts";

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

  households(tableId: string): string[] {
    const watchers = this.#tables.get(tableId)?.watchers ?? [];
    return [...new Set(Array.from(watchers, ({ household }) => household))];
  }

  /** Passes a notice on, unless it is a revision that the watchers have heard of. */
  tell(notice: TableNotice, except?: Watcher): void {
    const table = this.#tables.get(notice.tableId);
    if (!table) return;
    if (notice.type === "change") {
      if (notice.revision <= table.revision) return;
      table.revision = notice.revision;
    }
    for (const watcher of table.watchers) if (watcher !== except) watcher.tell(notice);
  }
}
