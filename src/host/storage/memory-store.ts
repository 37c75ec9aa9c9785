import pLimit from "p-limit";
import type { NumberedEntry } from "../api/games.ts";
import {
  MACHINE_HOUSEHOLD,
  type Member,
  type PlayerRow,
  type Reader,
  type Store,
  type TableQuery,
  type TableRow,
  type Transaction,
} from "./store.ts";

/** All that a memory store holds, as plain data. It is replaced, never changed. */
export interface MemoryContents {
  readonly players: readonly PlayerRow[];
  readonly tables: readonly TableRow[];
  readonly members: Readonly<Record<string, readonly Member[]>>;
  readonly entries: Readonly<Record<string, readonly NumberedEntry[]>>;
  readonly heartbeats: Readonly<Record<string, number>>;
}

const EMPTY: MemoryContents = { players: [], tables: [], members: {}, entries: {}, heartbeats: {} };

function listAt<Item>(lists: Record<string, readonly Item[]>, key: string): readonly Item[] {
  return (Object.hasOwn(lists, key) && lists[key]) || [];
}

function isMember(wanted: TableQuery["member"], { household, playerId }: Member): boolean {
  return "household" in wanted ? wanted.household === household : wanted.playerId === playerId;
}

function readerOf(contents: () => MemoryContents): Reader {
  return {
    player: async (id) => contents().players.find((player) => player.id === id),
    players: async (household) =>
      contents()
        .players.filter((player) => player.household === household)
        .toSorted((a, b) => a.createdAt - b.createdAt || (a.nameKey < b.nameKey ? -1 : 1)),
    table: async (id) => contents().tables.find((table) => table.id === id),
    tables: async ({ member, finished, limit, offset = 0 }) =>
      contents()
        .tables.filter((table) => table.finished === finished)
        .filter(({ id }) => listAt(contents().members, id).some((each) => isMember(member, each)))
        .toSorted((a, b) => b.updatedAt - a.updatedAt)
        .slice(offset, offset + limit),
    idleGuestTables: async (before, limit) =>
      contents()
        .tables.filter(({ owner, finished }) => owner !== MACHINE_HOUSEHOLD && !finished)
        .filter(({ updatedAt }) => updatedAt < before)
        .slice(0, limit)
        .map(({ id }) => id),
    entries: async (id, after, limit) => listAt(contents().entries, id).slice(after, after + limit),
    hasMove: async (id, moveId) => listAt(contents().entries, id).some((e) => e.moveId === moveId),
    revisions: async (ids) =>
      contents()
        .tables.filter(({ id }) => ids.includes(id))
        .map(({ id, revision, dueAt }) => ({ id, revision, dueAt })),
    liveProcesses: async (since) =>
      Object.entries(contents().heartbeats).flatMap(([id, at]) => (at >= since ? [id] : [])),
  };
}

function transactionOn(draft: { now: MemoryContents }): Transaction {
  const write = async (changes: Partial<MemoryContents>): Promise<void> => {
    draft.now = { ...draft.now, ...changes };
  };
  return {
    ...readerOf(() => draft.now),
    insertPlayer: (player) => write({ players: [...draft.now.players, player] }),
    updatePlayer: (id, changes) =>
      write({ players: draft.now.players.map((p) => (p.id === id ? { ...p, ...changes } : p)) }),
    deletePlayer: (id) => write({ players: draft.now.players.filter((p) => p.id !== id) }),
    insertTable: (table) => write({ tables: [...draft.now.tables, table] }),
    updateTable: (table) =>
      write({ tables: draft.now.tables.map((each) => (each.id === table.id ? table : each)) }),
    setMembers: (id, members) => write({ members: { ...draft.now.members, [id]: members } }),
    appendEntry: (id, entry) =>
      write({ entries: { ...draft.now.entries, [id]: [...listAt(draft.now.entries, id), entry] } }),
    heartbeat: (process, now, forgetBefore) => {
      const alive = Object.entries(draft.now.heartbeats).filter(([, at]) => at >= forgetBefore);
      return write({ heartbeats: { ...Object.fromEntries(alive), [process]: now } });
    },
  };
}

/** A store for practice, lessons and tests. `onCommit` lets its owner keep a copy elsewhere. */
export function createMemoryStore(
  contents: MemoryContents = EMPTY,
  onCommit?: (contents: MemoryContents) => void,
): Store {
  const inOrder = pLimit(1);
  return {
    ...readerOf(() => contents),
    transaction: (work) =>
      inOrder(async () => {
        const draft = { now: contents };
        const value = await work(transactionOn(draft));
        if (draft.now !== contents) onCommit?.(draft.now);
        contents = draft.now;
        return value;
      }),
  };
}
