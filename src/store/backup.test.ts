import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { openForTest, scratchFile, usePostgres } from "../../test/server/fixtures.ts";
import { backUp } from "./backup.ts";
import { parseLocation } from "./index.ts";
import { anEntry, aPlayer, aTable } from "./rows.fixture.ts";

const ENTRIES = 600;
const postgres = usePostgres();
const copy = (from, to) => backUp(parseLocation(from), parseLocation(to));

async function fill(address) {
  const database = await openForTest(address);
  await database.keys.add("digest", "home", 1, null);
  await database.store.transaction(async (saving) => {
    await saving.insertPlayer(aPlayer());
    for (const id of ["a", "B"]) {
      await saving.insertTable(aTable({ id, lastEntry: ENTRIES }));
      await saving.setMembers(id, [{ household: "home", playerId: "ann" }]);
      for (let n = 1; n <= ENTRIES; n++) await saving.appendEntry(id, anEntry(n));
    }
    await saving.putAttempts([{ id: "a", household: "home", playerId: null, at: 1, attempt: {} }]);
  });
  return database;
}

async function contentsOf({ store, keys }) {
  const tables = await store.tables({ member: { playerId: "ann" }, finished: false, limit: 9 });
  return {
    players: await store.players("home"),
    tables: tables.toSorted((a, b) => a.id.localeCompare(b.id)),
    entries: [await store.entries("a", 0, 9999), await store.entries("B", 0, 9999)],
    attempts: await store.attempts({ household: "home", playerId: null }),
    key: await keys.find("digest"),
  };
}

test("a backup of an open database holds everything, in one file", async () => {
  const [from, to] = [scratchFile(), scratchFile()];
  const source = await fill(from);
  expect(await copy(from, to)).toMatchObject({ players: 1, game_tables: 2, entries: 2 * ENTRIES });
  expect(readdirSync(path.dirname(to))).toEqual(["parlour.db"]);
  expect(await contentsOf(await openForTest(to))).toEqual(await contentsOf(source));
});

test.skipIf(postgres.isAbsent)(
  "a copy goes to PostgreSQL and back unchanged, but only once",
  async () => {
    const [from, between, to] = [scratchFile(), await postgres.newDatabase(), scratchFile()];
    const source = await fill(from);
    await copy(from, between);
    await expect(copy(from, between)).rejects.toThrow(/is in use/);
    await copy(between, to);
    expect(await contentsOf(await openForTest(to))).toEqual(await contentsOf(source));
  },
);

test.skipIf(postgres.isAbsent)("a backup made during play is of one moment", async () => {
  const [from, to] = [await postgres.newDatabase(), scratchFile()];
  const { store } = await fill(from);
  let isCopying = true;
  const copying = copy(from, to).finally(() => (isCopying = false));
  for (let lastEntry = ENTRIES + 1; isCopying; lastEntry++) {
    await store.transaction(async (saving) => {
      await saving.appendEntry("a", anEntry(lastEntry));
      await saving.updateTable(aTable({ id: "a", lastEntry }));
    });
  }
  await copying;
  const { tables, entries } = await contentsOf(await openForTest(to));
  expect(entries[0]).toHaveLength(tables[0].lastEntry);
});

test("a backup writes over no file, and makes none out of nothing", async () => {
  const [from, to] = [scratchFile(), scratchFile()];
  await expect(copy(from, to)).rejects.toThrow(/There is no database/);
  expect([from, to].flatMap((file) => readdirSync(path.dirname(file)))).toEqual([]);
  await fill(from);
  writeFileSync(to, "precious");
  await expect(copy(from, to)).rejects.toThrow(/already there/);
  expect(readFileSync(to, "utf8")).toBe("precious");
});

test("a backup that fails half way leaves no file", async () => {
  const [from, to] = [scratchFile(), scratchFile()];
  await (await fill(from)).close();
  const database = new DatabaseSync(from);
  database.exec("drop table household_keys");
  database.close();
  await expect(copy(from, to)).rejects.toThrow(/is damaged/);
  expect(readdirSync(path.dirname(to))).toEqual([]);
});

test("a damaged database too big to be checked at start is refused in the usual words", async () => {
  const [from, to] = [scratchFile(), scratchFile()];
  await (await fill(from)).close();
  const database = new DatabaseSync(from);
  database.exec(
    "update entries set outcome = hex(zeroblob(30000)); pragma wal_checkpoint(truncate)",
  );
  database.close();
  const bytes = readFileSync(from);
  expect(bytes.length).toBeGreaterThan(64 * 1024 * 1024);
  writeFileSync(from, bytes.fill(7, bytes.length / 2, bytes.length / 2 + 100_000));
  await expect(copy(from, to)).rejects.toThrow(/is damaged, or is no database/);
  expect(readdirSync(path.dirname(to))).toEqual([]);

  // Play finds the damage only by meeting it, and writes nothing after that.
  const { store, close } = await openForTest(from);
  await expect(contentsOf({ store, keys: undefined })).rejects.toThrow(/is damaged/);
  const saving = store.transaction((it) => it.deletePlayer("ann"));
  await expect(saving).rejects.toThrow(/is damaged/);
  await close();
  expect(readFileSync(from).equals(bytes)).toBe(true);
});

test.skipIf(postgres.isAbsent)(
  "a backup from version 0.1 is restored to PostgreSQL, and is left as it was",
  async () => {
    const released = new URL("../../test/formats/fixtures/0.1/parlour.db", import.meta.url);
    const [from, upgraded, to] = [scratchFile(), scratchFile(), await postgres.newDatabase()];
    for (const file of [from, upgraded]) copyFileSync(released, file);
    await (await openForTest(to)).close();
    await copy(from, to);
    expect(readFileSync(from).equals(readFileSync(released))).toBe(true);
    const tablesIn = async (address) => {
      const { store } = await openForTest(address);
      const query = (finished) =>
        store.tables({ member: { household: "machine" }, finished, limit: 9 });
      return [...(await query(true)), ...(await query(false))];
    };
    const tables = await tablesIn(to);
    expect(tables).toEqual(await tablesIn(upgraded));
    expect(tables[0]).toMatchObject({ played: true, facts: { result: { winner: 1 } } });
    expect(tables.some(({ facts }) => facts.lastRoll > 0)).toBe(true);
  },
);
