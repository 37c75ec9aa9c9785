// A practice table's records in localStorage, one item each, under keys that no other table uses.
import { signal } from "@preact/signals";
import type { CrapsSetup } from "../../craps/index.ts";

/** Why a table isn't being saved. "conflict": another tab has played at it, or deleted it. */
export type SaveProblem = "full" | "blocked" | "conflict";

const PREFIX = "parlour.practice.craps/";
/** Version 0.1 kept its one table in this one item. */
const RELEASED_KEY = "parlour.practice.craps";

interface StoredTable {
  readonly id: string;
  readonly revision: number;
  readonly lastEntry: number;
  readonly updatedAt: number;
  readonly setup: CrapsSetup;
}

interface ReleasedContents {
  readonly players: unknown[];
  readonly tables: (StoredTable & { lastRoll: number; result: null })[];
  readonly members: Record<string, unknown>;
  readonly entries: Record<string, { number: number; moveId: string }[]>;
}

/** Storage that is blocked or damaged reads as empty. */
function readItem(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") as unknown;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Writes all the items, or puts back what was there and throws. `undefined` deletes one. */
function writeItems(items: Iterable<[string, unknown]>): void {
  const put = (key: string, text: string | null): void =>
    text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
  const replaced: [string, string | null][] = [];
  try {
    for (const [key, value] of items) {
      const before = localStorage.getItem(key);
      put(key, value === undefined ? null : JSON.stringify(value));
      replaced.push([key, before]);
    }
  } catch (error) {
    for (const [key, text] of replaced.toReversed()) put(key, text);
    throw error;
  }
}

function releasedContents(): ReleasedContents | undefined {
  const kept = readItem(RELEASED_KEY) as { version?: unknown; contents?: ReleasedContents } | null;
  return kept?.version === 1 && Array.isArray(kept.contents?.tables) ? kept.contents : undefined;
}

/**
 * The records of a table that version 0.1 saved. They are converted at each opening and never
 * copied, since a long history may not fit in storage twice. New records are read before them.
 */
function migrateReleased(tableId: string): Map<string, unknown> {
  const contents = releasedContents();
  const table = contents?.tables.find(({ id }) => id === tableId);
  if (!contents || !table) return new Map();
  const { lastRoll, result: _, ...row } = table;
  const added = { facts: { lastRoll }, formerSitters: [], absences: [], played: lastRoll > 0 };
  const records = new Map<string, unknown>()
    .set("players", contents.players)
    .set("tables", [tableId])
    .set(`table/${tableId}`, { ...row, ...added })
    .set(`members/${tableId}`, contents.members[tableId]);
  for (const entry of contents.entries[tableId] ?? []) {
    records.set(`entry/${tableId}/${entry.number}`, entry);
    records.set(`move/${tableId}/${entry.moveId}`, 1);
  }
  return records;
}

/** The memory store's `Records`. What can't be saved stays in memory, and `problem` says why. */
export class PracticeRecords {
  readonly problem = signal<SaveProblem | null>(null);
  readonly #tableId: string;
  readonly #released: Map<string, unknown>;
  readonly #unsaved = new Map<string, unknown>();
  /** The last entry that storage had when the unsaved records began. */
  #savedUpTo: number | undefined;

  constructor(tableId: string) {
    this.#tableId = tableId;
    this.#released = migrateReleased(tableId);
  }

  get(key: string): unknown {
    return this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#stored(key);
  }

  /** Each save also tries again with whatever is unsaved. */
  save(changed: ReadonlyMap<string, unknown> = new Map()): void {
    const lastEntry = this.#storedTable()?.lastEntry;
    if (this.#unsaved.size === 0) this.#savedUpTo = lastEntry;
    for (const [key, value] of changed) this.#unsaved.set(key, value);
    this.problem.value = lastEntry === this.#savedUpTo ? this.#writeUnsaved() : "conflict";
  }

  /** Calls back with the table's revision, 0 if it has gone, whenever another tab changes it. */
  onChangeElsewhere(listener: (revision: number) => void): void {
    const watched = [this.#itemKey(`table/${this.#tableId}`), RELEASED_KEY, null];
    addEventListener("storage", ({ key }) => {
      if (key === RELEASED_KEY && !releasedContents()) this.#released.clear();
      if (watched.includes(key)) listener(this.#storedTable()?.revision ?? 0);
    });
  }

  #writeUnsaved(): SaveProblem | null {
    try {
      writeItems(this.#unsavedItems());
      this.#unsaved.clear();
      return null;
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** The table's row goes last, so another tab that hears of it finds its entries there. */
  *#unsavedItems(): Iterable<[string, unknown]> {
    const row = `table/${this.#tableId}`;
    for (const [key, value] of this.#unsaved) if (key !== row) yield [this.#itemKey(key), value];
    if (this.#unsaved.has(row)) yield [this.#itemKey(row), this.#unsaved.get(row)];
  }

  #itemKey(key: string): string {
    return `${PREFIX}${this.#tableId}/${key.replace(`/${this.#tableId}`, "")}`;
  }

  #stored(key: string): unknown {
    return readItem(this.#itemKey(key)) ?? this.#released.get(key);
  }

  #storedTable(): StoredTable | undefined {
    return this.#stored(`table/${this.#tableId}`) as StoredTable | undefined;
  }
}

/** The practice tables in storage, the latest used first. */
export function storedPracticeTables(): StoredTable[] {
  const rows = storedKeys().flatMap((key) =>
    key.endsWith("/table") ? ((readItem(key) as StoredTable | undefined) ?? []) : [],
  );
  const all = [...(releasedContents()?.tables ?? []), ...rows];
  const latestOfEach = new Map(all.map((table) => [table.id, table]));
  return [...latestOfEach.values()].toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** Deletes every practice table but these, and any records whose table has gone. */
export function keepOnlyPracticeTables(ids: readonly string[]): void {
  const isKept = (key: string): boolean => ids.some((id) => key.startsWith(`${PREFIX}${id}/`));
  for (const key of storedKeys()) if (!isKept(key)) localStorage.removeItem(key);
  if (releasedContents()?.tables.every(({ id }) => !ids.includes(id))) {
    localStorage.removeItem(RELEASED_KEY);
  }
}
