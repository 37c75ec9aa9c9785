// One contract, kept by every store.
import "fake-indexeddb/auto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { openForTest, scratchFile, usePostgres } from "../../test/server/fixtures.ts";
import { createMemoryStore, MACHINE_HOUSEHOLD, StorageError } from "../host/index.ts";
import { openIndexedDbStore } from "../web/device/indexed-db-store.ts";
import { anEntry, aPlayer, aTable, AWKWARD } from "./rows.fixture.ts";

const postgres = usePostgres();

let browsers = 0;
const ADDRESSES = {
  SQLite: async () => scratchFile(),
  PostgreSQL: postgres.newDatabase,
  IndexedDB: async () => `browser ${++browsers}`,
};
const open = async (address) =>
  address.startsWith("browser ")
    ? { store: await openIndexedDbStore({ name: address }), close: () => {} }
    : openForTest(address);
const isAbsent = (kind) => kind === "PostgreSQL" && postgres.isAbsent;
const ids = (rows) => rows.map(({ id }) => id);

for (const kind of ["memory", ...Object.keys(ADDRESSES)]) {
  describe.skipIf(isAbsent(kind))(`the ${kind} store`, () => {
    async function storeWith({ players = [], tables = [] } = {}) {
      const store =
        kind === "memory" ? createMemoryStore() : (await open(await ADDRESSES[kind]())).store;
      await store.transaction(async (saving) => {
        for (const player of players) await saving.insertPlayer(player);
        for (const table of tables) await saving.insertTable(table);
      });
      return store;
    }

    test("keeps, changes and deletes a player", async () => {
      const ann = aPlayer({ name: AWKWARD, total: Number.MAX_SAFE_INTEGER, tableId: "t1" });
      const store = await storeWith({ players: [ann] });
      expect(await store.player("ann")).toEqual(ann);
      await store.transaction(async (saving) => {
        await saving.updatePlayer("ann", { total: 0, tableId: null });
        await saving.updatePlayer("ann", {});
      });
      expect(await store.player("ann")).toEqual({ ...ann, total: 0, tableId: null });
      await store.transaction((saving) => saving.deletePlayer("ann"));
      expect(await store.player("ann")).toBeUndefined();
    });

    test("lists one household's players, oldest first and then by name", async () => {
      const players = [
        aPlayer({ id: "émile", nameKey: "émile", createdAt: 2 }),
        aPlayer({ id: "zed", nameKey: "zed", createdAt: 2 }),
        aPlayer({ id: "first", nameKey: "zz", createdAt: 1 }),
        aPlayer({ id: "stranger", nameKey: "zed", household: "next door" }),
      ];
      const store = await storeWith({ players });
      expect(ids(await store.players("home"))).toEqual(["first", "zed", "émile"]);
    });

    test("gives back a table exactly, before and after every field changes", async () => {
      const store = await storeWith({ tables: [aTable(), aTable({ id: "t2" })] });
      expect(JSON.stringify(await store.table("t1"))).toContain(JSON.stringify(aTable().setup));
      const changed = aTable({
        owner: "heir",
        snapshot: { version: 2, state: [1] },
        lastEntry: 7,
        revision: 9,
        seats: [{ kind: "computer", level: "club" }],
        attendance: [{ household: "home", process: "p" }],
        formerSitters: [{ seat: 0, until: 3, sitter: { kind: "computer", level: "master" } }],
        absences: [{ remaining: 0 }],
        played: false,
        clock: { remaining: 1.5 },
        dueAt: 1_900_000_000_123.25,
        finished: true,
        facts: { lastRoll: 6 },
        nextTable: "t2",
        updatedAt: 1_900_000_000_999,
      });
      await store.transaction((saving) => saving.updateTable(changed));
      expect(await store.table("t1")).toEqual(changed);
      expect(await store.table("t2")).toEqual(aTable({ id: "t2" }));
      expect(await store.table("constructor")).toBeUndefined();
    });

    test("finds tables by household or player, once each, latest first, in pages", async () => {
      const tables = [1, 2, 3, 4].map((n) =>
        aTable({ id: `t${n}`, updatedAt: n, finished: n > 3 }),
      );
      const store = await storeWith({ tables });
      const members = ["ann", "bo", null, null].map((playerId) => ({
        household: "home",
        playerId,
      }));
      await store.transaction(async (saving) => {
        for (const { id } of tables) await saving.setMembers(id, members);
        await saving.setMembers("t2", [{ household: "home", playerId: "bo" }]);
      });
      const find = async (member, more = {}) =>
        ids(await store.tables({ member, finished: false, limit: 9, ...more }));
      expect(await find({ household: "home" })).toEqual(["t3", "t2", "t1"]);
      expect(await find({ household: "home" }, { limit: 1, offset: 1 })).toEqual(["t2"]);
      expect(await find({ playerId: "ann" })).toEqual(["t3", "t1"]);
      expect(await find({ playerId: "ann" }, { finished: true })).toEqual(["t4"]);
      await store.transaction((saving) => saving.setMembers("t3", []));
      expect(await find({ playerId: "ann" })).toEqual(["t1"]);
    });

    test("finds the tables of one game, or those that were played", async () => {
      const tables = [
        aTable({ id: "t1", updatedAt: 3, game: "craps", played: true }),
        aTable({ id: "t2", updatedAt: 2, game: "carrom", played: false }),
        aTable({ id: "t3", updatedAt: 1, game: "carrom", played: true }),
      ];
      const store = await storeWith({ tables });
      const member = { household: "home" };
      await store.transaction(async (saving) => {
        for (const { id } of tables) await saving.setMembers(id, [{ ...member, playerId: null }]);
      });
      const find = async (more) =>
        ids(await store.tables({ member, finished: false, limit: 9, ...more }));
      expect(await find({ game: "carrom" })).toEqual(["t2", "t3"]);
      expect(await find({ played: true })).toEqual(["t1", "t3"]);
    });

    test("only guests' unfinished tables are ever idle", async () => {
      const tables = [
        aTable({ id: "idle", updatedAt: 9 }),
        aTable({ id: "idler", updatedAt: 1 }),
        aTable({ id: "fresh", updatedAt: 10 }),
        aTable({ id: "over", updatedAt: 1, finished: true }),
        aTable({ id: "owner's", updatedAt: 1, owner: MACHINE_HOUSEHOLD }),
      ];
      const store = await storeWith({ tables });
      expect((await store.idleGuestTables(10, 9)).toSorted()).toEqual(["idle", "idler"]);
      expect(await store.idleGuestTables(10, 1)).toHaveLength(1);
    });

    test("finds and deletes finished tables that were never played and lead nowhere", async () => {
      const empty = (id, changes = {}) =>
        aTable({ id, finished: true, played: false, updatedAt: 1, ...changes });
      const tables = [
        empty("empty"),
        empty("dead end", { nextTable: "gone" }),
        empty("signpost", { nextTable: "played" }),
        empty("played", { played: true }),
        empty("waiting", { finished: false }),
        empty("recent", { updatedAt: 10 }),
      ];
      const store = await storeWith({ tables });
      expect((await store.emptyTables(10, 9)).toSorted()).toEqual(["dead end", "empty"]);
      await store.transaction(async (saving) => {
        await saving.appendEntry("empty", anEntry(1));
        await saving.setMembers("empty", [{ household: "home", playerId: null }]);
      });
      await store.transaction((saving) => saving.deleteTable("empty"));
      expect([await store.emptyTables(10, 9), await store.entries("empty", 0, 9)]).toEqual([
        ["dead end"],
        [],
      ]);
    });

    test("keeps a snapshot with an entry, and out of its pages", async () => {
      const store = await storeWith({ tables: [aTable()] });
      const { snapshot } = aTable();
      await store.transaction(async (saving) => {
        await saving.appendEntry("t1", anEntry(1));
        await saving.appendEntry("t1", anEntry(2), snapshot);
      });
      const found = await Promise.all([1, 2, 3].map((number) => store.snapshotAfter("t1", number)));
      expect(found).toEqual([undefined, snapshot, undefined]);
      expect(await store.entries("t1", 0, 9)).toEqual([anEntry(1), anEntry(2)]);
    });

    test("pages a table's entries and knows their move ids", async () => {
      const store = await storeWith({ tables: [aTable({ id: "t2" })] });
      const entries = Array.from({ length: 12 }, (_, index) => anEntry(index + 1));
      await store.transaction(async (saving) => {
        for (const entry of entries) await saving.appendEntry("t1", entry);
        // The host saves a new table after its first entry.
        await saving.insertTable(aTable());
      });
      expect(await store.entries("t1", 8, 3)).toEqual(entries.slice(8, 11));
      expect(await store.entries("t1", 0, 99)).toEqual(entries);
      expect(await store.entries("t2", 0, 99)).toEqual([]);
      expect(await store.hasMove("t1", "move3")).toBe(true);
      expect(await store.hasMove("t2", "move3")).toBe(false);
    });

    test("reads the revisions of none, or of 40,000 tables at once", { tags: "slow" }, async () => {
      const store = await storeWith({ tables: [aTable({ dueAt: 5 }), aTable({ id: "t2" })] });
      const many = [...Array.from({ length: 40_000 }, (_, n) => `none${n}`), AWKWARD, "t1"];
      expect(await store.revisions(many)).toEqual([{ id: "t1", revision: 1, dueAt: 5 }]);
      expect(await store.revisions([])).toEqual([]);
    });

    test("keeps each learner's attempts in order, moves them, and deletes them", async () => {
      const store = await storeWith();
      const [ann, nobody] = ["ann", null].map((playerId) => ({ household: "home", playerId }));
      const made = (id, at, learner) => ({ id, at, ...learner, attempt: { note: AWKWARD } });
      const anns = [made("z", 1, ann), made("B", 2e12, ann), made("a", 2e12, ann)];
      const many = Array.from({ length: 1200 }, (_, at) => made(`n${at}`, at, nobody));
      const neighbours = made("z", 1, { household: "next door", playerId: null });
      await store.transaction((saving) =>
        saving.putAttempts([...anns.toReversed(), ...many, neighbours]),
      );
      expect([await store.attempts(ann), await store.attempts(nobody)]).toEqual([anns, many]);
      await store.transaction(async (saving) => {
        await saving.putAttempts([]);
        await saving.putAttempts([made("n0", 0, ann)]);
        await saving.deleteAttempts(nobody);
      });
      expect(ids(await store.attempts(ann))).toEqual(["n0", "z", "B", "a"]);
      expect(await store.attempts(nobody)).toEqual([]);
      expect(await store.attempts(neighbours)).toEqual([neighbours]);
      expect(await store.hasAttempt("home", "n0")).toBe(true);
      expect(await store.hasAttempt("next door", "n0")).toBe(false);
    });

    test("remembers the processes that beat, and forgets the silent", async () => {
      const store = await storeWith();
      const beat = (...args) => store.transaction((saving) => saving.heartbeat(...args));
      await beat("a", 10, 0);
      await beat("b", 20, 0);
      expect(await store.liveProcesses(20)).toEqual(["b"]);
      await beat("a", 30, 21);
      expect(await store.liveProcesses(0)).toEqual(["a"]);
    });

    test("a transaction that throws saves nothing, and nobody sees it meanwhile", async () => {
      const store = await storeWith();
      const mistake = new Error("Oops");
      let seen: Promise<unknown> = Promise.resolve("never looked");
      const failing = store.transaction(async (saving) => {
        await saving.insertPlayer(aPlayer());
        expect(await saving.player("ann")).toEqual(aPlayer());
        seen = store.player("ann");
        await nextTurn();
        throw mistake;
      });
      await expect(failing).rejects.toBe(mistake);
      expect(await seen).toBeUndefined();
      expect(await store.players("home")).toEqual([]);
    });

    test("simultaneous transactions lose no dollar and no revision", async () => {
      const store = await storeWith({ players: [aPlayer()], tables: [aTable()] });
      const spend = async (saving) => {
        const { total } = await saving.player("ann");
        await nextTurn();
        await saving.updatePlayer("ann", { total: total - 1 });
      };
      const revise = async (saving) => {
        const table = await saving.table("t1");
        await nextTurn();
        await saving.updateTable({ ...table, revision: table.revision + 1 });
      };
      const works = Array.from({ length: 40 }, (_, n) => (n % 2 ? spend : revise));
      await Promise.all(works.map((work) => store.transaction(work)));
      expect((await store.player("ann")).total).toBe(80);
      expect((await store.table("t1")).revision).toBe(21);
    });

    test("of several who race for one name, one gets it and the rest see that", async () => {
      const store = await storeWith();
      const claim = (id) =>
        store.transaction(async (saving) => {
          if ((await saving.players("home")).length > 0) return false;
          await nextTurn();
          await saving.insertPlayer(aPlayer({ id }));
          return true;
        });
      const claims = await Promise.all(["a", "b", "c", "d"].map(claim));
      expect(claims.filter(Boolean)).toHaveLength(1);
    });

    test("transactions that lock in opposite orders both finish", async () => {
      const players = [aPlayer(), aPlayer({ id: "bo", nameKey: "bo" })];
      const store = await storeWith({ players });
      await Promise.all([store.players("home"), store.players("home")]);
      const pay = (from, to, dollars) =>
        store.transaction(async (saving) => {
          await saving.updatePlayer(from, { total: (await saving.player(from)).total - dollars });
          await saving.updatePlayer(to, { total: (await saving.player(to)).total + dollars });
        });
      await Promise.all([pay("ann", "bo", 10), pay("bo", "ann", 3)]);
      expect((await store.players("home")).map(({ total }) => total)).toEqual([93, 107]);
    });
  });
}

for (const [kind, newAddress] of Object.entries(ADDRESSES)) {
  describe.skipIf(isAbsent(kind))(`the ${kind} database`, () => {
    test("keeps what was saved for the next program", async () => {
      const address = await newAddress();
      const { store, close } = await open(address);
      await store.transaction((saving) => saving.insertPlayer(aPlayer()));
      await close();
      expect(await (await open(address)).store.player("ann")).toEqual(aPlayer());
    });

    test.each([
      ["number", anEntry(1, { moveId: "another" })],
      ["move id", anEntry(2, { moveId: "move1" })],
    ])("never holds one %s twice, even if the error is swallowed", async (_, twin) => {
      const { store } = await open(await newAddress());
      const saved = store.transaction(async (saving) => {
        await saving.insertTable(aTable());
        await saving.appendEntry("t1", anEntry(1));
        await saving.appendEntry("t1", twin).catch(() => {});
      });
      await expect(saved).rejects.toThrow(StorageError);
      expect(await store.table("t1")).toBeUndefined();
    });

    test.skipIf(kind === "IndexedDB")(
      "forgets links' keys when they lapse, and never a browser's",
      async () => {
        const { keys } = await open(await newAddress());
        await keys.add("browser", "home", 1, null);
        await keys.add("old", "home", 1, 5);
        await keys.add("new", "home", 1, 6);
        await keys.forgetLapsed(5);
        expect(await Promise.all(["browser", "old", "new"].map((key) => keys.find(key)))).toEqual([
          { household: "home", until: null },
          undefined,
          { household: "home", until: 6 },
        ]);
      },
    );
  });
}
