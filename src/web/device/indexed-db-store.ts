// The host's `Store` in IndexedDB. A write transaction takes every object store, and so the browser
// runs them one at a time across all tabs. That needs no Web Lock, which plain HTTP doesn't have.
import type { IDBPTransaction, StoreNames } from "idb";
import {
  inAttemptOrder,
  MACHINE_HOUSEHOLD,
  type Member,
  type Reader,
  type Store,
  type TableQuery,
  type TableRow,
  type Transaction,
} from "../../host/index.ts";
import {
  DATABASE_NAME,
  type ListKey,
  openDatabase,
  type ParlourDatabase,
  type ParlourSchema,
  storageErrorOf,
  type TableListing,
} from "./database.ts";

type Open = IDBPTransaction<ParlourSchema, StoreNames<ParlourSchema>[], "readwrite">;

/** Runs a few requests in a transaction that is open. */
type Run = <Value>(requests: (open: Open) => Promise<Value>) => Promise<Value>;

const ALL_STORES: StoreNames<ParlourSchema>[] = [
  "players",
  "tables",
  "listings",
  "entries",
  "snapshots",
  "attempts",
  "processes",
];

/** Stored keys hold these names, so they never change. */
const LISTS = {
  of: (member: TableQuery["member"], finished: boolean): string =>
    `${finished ? "finished" : "unfinished"} ${"household" in member ? `household ${member.household}` : `player ${member.playerId}`}`,
  guests: "guests",
  empty: "empty",
};

function listingOf(
  table: Omit<TableListing, "members" | "lists">,
  members: readonly Member[],
): TableListing {
  const { id, game, owner, finished, played, nextTable, updatedAt, revision, dueAt } = table;
  const names = members
    .flatMap(({ household, playerId }) => [
      { household },
      ...(playerId === null ? [] : [{ playerId }]),
    ])
    .map((member) => LISTS.of(member, finished));
  if (!finished && owner !== MACHINE_HOUSEHOLD) names.push(LISTS.guests);
  if (finished && !played) names.push(LISTS.empty);
  const lists = names.map((name): ListKey => [name, updatedAt]);
  return {
    id,
    game,
    owner,
    finished,
    played,
    nextTable,
    updatedAt,
    revision,
    dueAt,
    members,
    lists,
  };
}

/** A list's tables that were last updated before a time, latest first, until `count` are wanted. */
async function idsIn(
  open: Open,
  list: string,
  before: number,
  count: number,
  isWanted: (listing: TableListing) => boolean | Promise<boolean>,
): Promise<string[]> {
  const ids: string[] = [];
  const range = IDBKeyRange.bound([list], [list, before], false, true);
  let cursor = await open.objectStore("listings").index("lists").openCursor(range, "prev");
  for (; cursor && ids.length < count; cursor = await cursor.continue()) {
    if (await isWanted(cursor.value)) ids.push(cursor.value.id);
  }
  return ids;
}

function entriesAfter(tableId: string, after: number): IDBKeyRange {
  return IDBKeyRange.bound([tableId, after], [tableId, Infinity], true);
}

async function found<Value>(requests: readonly Promise<Value | undefined>[]): Promise<Value[]> {
  return (await Promise.all(requests)).filter((value) => value !== undefined);
}

function readerOf(run: Run): Reader {
  return {
    player: (id) => run((open) => open.objectStore("players").get(id)),
    async players(household) {
      const all = await run((open) =>
        open.objectStore("players").index("household").getAll(household),
      );
      return all.toSorted((a, b) => a.createdAt - b.createdAt || (a.nameKey < b.nameKey ? -1 : 1));
    },
    table: (id) => run((open) => open.objectStore("tables").get(id)),
    tables: ({ member, finished, game, played, limit, offset = 0 }) =>
      run(async (open) => {
        const fits = (table: TableListing): boolean =>
          (!game || table.game === game) && (!played || table.played);
        const ids = await idsIn(open, LISTS.of(member, finished), Infinity, offset + limit, fits);
        return found(ids.slice(offset).map((id) => open.objectStore("tables").get(id)));
      }),
    idleGuestTables: (before, limit) =>
      run((open) => idsIn(open, LISTS.guests, before, limit, () => true)),
    emptyTables: (before, limit) =>
      run((open) =>
        idsIn(
          open,
          LISTS.empty,
          before,
          limit,
          async ({ nextTable }) =>
            (await open.objectStore("listings").count(nextTable ?? "")) === 0,
        ),
      ),
    async entries(tableId, after, limit) {
      // To `getAll`, a count of 0 means all.
      if (limit === 0) return [];
      const stored = await run((open) =>
        open.objectStore("entries").getAll(entriesAfter(tableId, after), limit),
      );
      return stored.map(({ seat, move, outcome, number, moveId }) => ({
        seat,
        move,
        outcome,
        number,
        moveId,
      }));
    },
    snapshotAfter: (tableId, number) =>
      run((open) => open.objectStore("snapshots").get([tableId, number])),
    hasMove: (tableId, moveId) =>
      run(
        async (open) =>
          (await open.objectStore("entries").index("moveId").count([tableId, moveId])) > 0,
      ),
    async revisions(ids) {
      const listings = await run((open) =>
        found(ids.map((id) => open.objectStore("listings").get(id))),
      );
      return listings.map(({ id, revision, dueAt }) => ({ id, revision, dueAt }));
    },
    async liveProcesses(since) {
      const all = await run((open) => open.objectStore("processes").getAll());
      return all.filter(({ seenAt }) => seenAt >= since).map(({ id }) => id);
    },
    hasAttempt: (household, id) =>
      run(async (open) => (await open.objectStore("attempts").count([household, id])) > 0),
    async attempts({ household, playerId }) {
      const stored = await run((open) =>
        open
          .objectStore("attempts")
          .index("learner")
          .getAll([household, playerId ?? ""]),
      );
      return stored.map((row) => ({ ...row, playerId })).sort(inAttemptOrder);
    },
  };
}

function transactionOf(run: Run): Transaction {
  const write = (requests: (open: Open) => Promise<unknown>): Promise<void> =>
    run(requests).then(() => {});
  const saveTable =
    (how: "add" | "put") =>
    (table: TableRow): Promise<void> =>
      write(async (open) => {
        const listings = open.objectStore("listings");
        await open.objectStore("tables")[how](table);
        const listing = await listings.get(table.id);
        return listings.put(listingOf(table, listing?.members ?? []));
      });
  return {
    ...readerOf(run),
    insertPlayer: (player) => write((open) => open.objectStore("players").add(player)),
    updatePlayer: (id, changes) =>
      write(async (open) => {
        const player = await open.objectStore("players").get(id);
        return player && open.objectStore("players").put({ ...player, ...changes });
      }),
    deletePlayer: (id) => write((open) => open.objectStore("players").delete(id)),
    insertTable: saveTable("add"),
    updateTable: saveTable("put"),
    deleteTable: (id) =>
      write((open) =>
        Promise.all([
          ...(["tables", "listings"] as const).map((name) => open.objectStore(name).delete(id)),
          ...(["entries", "snapshots"] as const).map((name) =>
            open.objectStore(name).delete(entriesAfter(id, 0)),
          ),
        ]),
      ),
    setMembers: (id, members) =>
      write(async (open) => {
        const listing = await open.objectStore("listings").get(id);
        return listing && open.objectStore("listings").put(listingOf(listing, members));
      }),
    appendEntry: (tableId, entry, snapshot) =>
      write((open) =>
        Promise.all([
          open.objectStore("entries").add({ ...entry, tableId }),
          snapshot && open.objectStore("snapshots").put(snapshot, [tableId, entry.number]),
        ]),
      ),
    putAttempts: (attempts) =>
      write((open) =>
        Promise.all(
          attempts.map((row) =>
            open.objectStore("attempts").put({ ...row, playerId: row.playerId ?? "" }),
          ),
        ),
      ),
    deleteAttempts: ({ household, playerId }) =>
      write(async (open) => {
        const attempts = open.objectStore("attempts");
        const keys = await attempts.index("learner").getAllKeys([household, playerId ?? ""]);
        return Promise.all(keys.map((key) => attempts.delete(key)));
      }),
    heartbeat: (id, seenAt, forgetBefore) =>
      write(async (open) => {
        const processes = open.objectStore("processes");
        const silent = (await processes.getAll()).filter((each) => each.seenAt < forgetBefore);
        return Promise.all([
          ...silent.map((each) => processes.delete(each.id)),
          processes.put({ id, seenAt }),
        ]);
      }),
  };
}

/**
 * IndexedDB commits as soon as it has no request to wait for, which could be half-way through
 * `work`. So a request is kept going until `work` has ended, and one that comes between tasks,
 * when the transaction takes none, is made again in its wake.
 */
async function keptOpen<Value>(open: Open, work: (run: Run) => Promise<Value>): Promise<Value> {
  const ping = (): Promise<unknown> => open.objectStore("processes").getKey("");
  const life = { isOver: false, latest: ping() };
  void (async (): Promise<void> => {
    for (await life.latest; !life.isOver; await life.latest) life.latest = ping();
  })().catch(() => {});
  const run: Run = async (requests) => {
    try {
      return await requests(open);
    } catch (error) {
      const isEarly = error instanceof Error && error.name === "TransactionInactiveError";
      if (
        isEarly &&
        !life.isOver &&
        (await life.latest.then(
          () => true,
          () => false,
        ))
      )
        return run(requests);
      throw storageErrorOf(open.error ?? error);
    }
  };
  try {
    return await work(run);
  } finally {
    life.isOver = true;
  }
}

export interface IndexedDbOptions {
  readonly name?: string;
  /** The database has gone from under an open page, and an empty one has taken its place. */
  readonly onCleared?: () => void;
}

/** Throws a `StorageError` if the browser won't open it. A connection that closes is opened again. */
export async function openIndexedDbStore({
  name = DATABASE_NAME,
  onCleared,
}: IndexedDbOptions = {}): Promise<Store> {
  let opening: Promise<ParlourDatabase> | undefined;
  let hasOpened = false;
  const forget = (): void => (opening = undefined);

  async function begin(mode: "readonly" | "readwrite", isRetry = false): Promise<Open> {
    try {
      opening ??= openDatabase(name, {
        onCreated: () => hasOpened && onCleared?.(),
        onClosed: forget,
      });
      const open = (await opening).transaction(ALL_STORES, mode, { durability: "strict" });
      hasOpened = true;
      // A failure is met where it is awaited, at a request or at the commit.
      open.done.catch(() => {});
      return open as Open;
    } catch (error) {
      forget();
      // Safari drops a connection in the background, and says so only when it is next used.
      if (hasOpened && !isRetry) return begin(mode, true);
      throw storageErrorOf(error);
    }
  }

  await begin("readonly");
  return {
    ...readerOf(async (requests) => {
      const open = await begin("readonly");
      return requests(open).catch((error: unknown) => Promise.reject(storageErrorOf(error)));
    }),
    async transaction(work) {
      const open = await begin("readwrite");
      const value = await keptOpen(open, (run) =>
        work(transactionOf(run)).catch((error: unknown) => {
          abort(open);
          throw error;
        }),
      );
      await open.done.catch((error: unknown) =>
        Promise.reject(storageErrorOf(open.error ?? error)),
      );
      return value;
    },
  };
}

function abort(open: Open): void {
  try {
    open.abort();
  } catch {
    // A request that failed has aborted it already.
  }
}
