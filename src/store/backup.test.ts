import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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
  });
  return database;
}

async function contentsOf({ store, keys }) {
  const tables = await store.tables({ member: { playerId: "ann" }, finished: false, limit: 9 });
  return {
    players: await store.players("home"),
    tables: tables.toSorted((a, b) => a.id.localeCompare(b.id)),
    entries: [await store.entries("a", 0, 9999), await store.entries("B", 0, 9999)],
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
