import type { TableNotice } from "../api/connection.ts";

export interface Watcher {
  readonly household: string;
  tell(notice: TableNotice): void;
}

/** Who has which table open through this process. It is all that a process remembers. */
export class Watchers {
  readonly #tables = new Map<string, { revision: number; watchers: Set<Watcher> }>();

  add(tableId: string, watcher: Watcher): void {
    const table = this.#tables.get(tableId) ?? { revision: 0, watchers: new Set() };
    table.watchers.add(watcher);
    this.#tables.set(tableId, table);
  }

  remove(tableId: string, watcher: Watcher): void {
    const watchers = this.#tables.get(tableId)?.watchers;
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.#tables.delete(tableId);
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
