// A store over plain records, for practice, lessons and tests. A move writes a few small ones.
import pLimit from "p-limit";
import type { NumberedEntry } from "../api/games.ts";
import {
  type AttemptRow,
  inAttemptOrder,
  MACHINE_HOUSEHOLD,
  type Member,
  type PlayerRow,
  type Reader,
  type Snapshot,
  type Store,
  type TableQuery,
  type TableRow,
  type Transaction,
} from "./store.ts";

/** Where the records are kept. Each is JSON, and is replaced whole, never changed. */
export interface Records {
  get(key: string): unknown;
  /** Saves all of them, or throws a `StorageError` and saves none. `undefined` deletes one. */
  save(changed: ReadonlyMap<string, unknown>): void;
}

export function recordsInMemory(): Records {
  const records = new Map<string, unknown>();
  return {
    get: (key) => records.get(key),
    save(changed): void {
      for (const [key, value] of changed) {
        if (value === undefined) records.delete(key);
        else records.set(key, value);
      }
    },
  };
}

function isMember(wanted: TableQuery["member"], { household, playerId }: Member): boolean {
  return "household" in wanted ? wanted.household === household : wanted.playerId === playerId;
}

/** Browsers store these keys, so they never change. */
function recordsByKind(get: Records["get"]): {
  players(): PlayerRow[];
  tableIds(): string[];
  table(id: string): TableRow | undefined;
  members(id: string): Member[];
  entry(id: string, number: number): NumberedEntry | undefined;
  heartbeats(): Record<string, number>;
  attempts(household: string): AttemptRow[];
} {
  return {
    players: () => (get("players") ?? []) as PlayerRow[],
    tableIds: () => (get("tables") ?? []) as string[],
    table: (id) => get(`table/${id}`) as TableRow | undefined,
    members: (id) => (get(`members/${id}`) ?? []) as Member[],
    entry: (id, number) => get(`entry/${id}/${number}`) as NumberedEntry | undefined,
    heartbeats: () => (get("heartbeats") ?? {}) as Record<string, number>,
    attempts: (household) => (get(`attempts/${household}`) ?? []) as AttemptRow[],
  };
}

function readerOf(get: Records["get"]): Reader {
  const read = recordsByKind(get);
  const tablesAt = (ids: readonly string[]): TableRow[] =>
    ids.flatMap((id) => read.table(id) ?? []);
  const idsBefore = (before: number, limit: number, is: (table: TableRow) => boolean): string[] =>
    tablesAt(read.tableIds())
      .filter((table) => table.updatedAt < before && is(table))
      .slice(0, limit)
      .map(({ id }) => id);
  return {
    player: async (id) => read.players().find((player) => player.id === id),
    players: async (household) =>
      read
        .players()
        .filter((player) => player.household === household)
        .toSorted((a, b) => a.createdAt - b.createdAt || (a.nameKey < b.nameKey ? -1 : 1)),
    table: async (id) => read.table(id),
    tables: async ({ member, finished, game, played, limit, offset = 0 }) =>
      tablesAt(read.tableIds())
        .filter((table) => table.finished === finished)
        .filter((table) => (!game || table.game === game) && (!played || table.played))
        .filter(({ id }) => read.members(id).some((each) => isMember(member, each)))
        .toSorted((a, b) => b.updatedAt - a.updatedAt)
        .slice(offset, offset + limit),
    idleGuestTables: async (before, limit) =>
      idsBefore(before, limit, ({ owner, finished }) => owner !== MACHINE_HOUSEHOLD && !finished),
    emptyTables: async (before, limit) =>
      idsBefore(
        before,
        limit,
        ({ finished, played, nextTable }) => finished && !played && !read.table(nextTable ?? ""),
      ),
    async entries(id, after, limit): Promise<NumberedEntry[]> {
      const entries: NumberedEntry[] = [];
      while (entries.length < limit) {
        const entry = read.entry(id, after + entries.length + 1);
        if (!entry) break;
        entries.push(entry);
      }
      return entries;
    },
    snapshotAfter: async (id, number) => get(`snapshot/${id}/${number}`) as Snapshot | undefined,
    hasMove: async (id, moveId) => get(`move/${id}/${moveId}`) !== undefined,
    revisions: async (ids) =>
      tablesAt(ids).map(({ id, revision, dueAt }) => ({ id, revision, dueAt })),
    liveProcesses: async (since) =>
      Object.entries(read.heartbeats()).flatMap(([id, at]) => (at >= since ? [id] : [])),
    hasAttempt: async (household, id) => read.attempts(household).some((row) => row.id === id),
    attempts: async ({ household, playerId }) =>
      read
        .attempts(household)
        .filter((row) => row.playerId === playerId)
        .sort(inAttemptOrder),
  };
}

/** Writes go to `changed`, where only this transaction sees them. */
function transactionOn(records: Records, changed: Map<string, unknown>): Transaction {
  const get = (key: string): unknown => (changed.has(key) ? changed.get(key) : records.get(key));
  const put = async (key: string, value: unknown): Promise<void> => void changed.set(key, value);
  const read = recordsByKind(get);
  return {
    ...readerOf(get),
    insertPlayer: (player) => put("players", [...read.players(), player]),
    updatePlayer: (id, changes) =>
      put(
        "players",
        read.players().map((each) => (each.id === id ? { ...each, ...changes } : each)),
      ),
    deletePlayer: (id) =>
      put(
        "players",
        read.players().filter((each) => each.id !== id),
      ),
    async insertTable(table): Promise<void> {
      changed.set("tables", [...read.tableIds(), table.id]).set(`table/${table.id}`, table);
    },
    updateTable: (table) => put(`table/${table.id}`, table),
    async deleteTable(id): Promise<void> {
      const keys = [`table/${id}`, `members/${id}`];
      for (let number = 1; read.entry(id, number); number++) {
        const { moveId } = read.entry(id, number)!;
        keys.push(`entry/${id}/${number}`, `snapshot/${id}/${number}`, `move/${id}/${moveId}`);
      }
      for (const key of keys) changed.set(key, undefined);
      changed.set(
        "tables",
        read.tableIds().filter((other) => other !== id),
      );
    },
    setMembers: (id, members) => put(`members/${id}`, members),
    async appendEntry(id, entry, snapshot): Promise<void> {
      changed.set(`entry/${id}/${entry.number}`, entry).set(`move/${id}/${entry.moveId}`, 1);
      if (snapshot) changed.set(`snapshot/${id}/${entry.number}`, snapshot);
    },
    async putAttempts(attempts): Promise<void> {
      for (const household of new Set(attempts.map((row) => row.household))) {
        const all = [...read.attempts(household), ...attempts].filter(
          (row) => row.household === household,
        );
        changed.set(`attempts/${household}`, [
          ...new Map(all.map((row) => [row.id, row])).values(),
        ]);
      }
    },
    deleteAttempts: ({ household, playerId }) =>
      put(
        `attempts/${household}`,
        read.attempts(household).filter((row) => row.playerId !== playerId),
      ),
    heartbeat(process, now, forgetBefore): Promise<void> {
      const alive = Object.entries(read.heartbeats()).filter(([, at]) => at >= forgetBefore);
      return put("heartbeats", { ...Object.fromEntries(alive), [process]: now });
    },
  };
}

export function createMemoryStore(records: Records = recordsInMemory()): Store {
  const oneAtATime = pLimit(1);
  return {
    ...readerOf((key) => records.get(key)),
    transaction: (work) =>
      oneAtATime(async () => {
        const changed = new Map<string, unknown>();
        const value = await work(transactionOn(records, changed));
        records.save(changed);
        return value;
      }),
  };
}
