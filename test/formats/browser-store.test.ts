// What any version of the browser's store holds must open, whole, for good. Never make a fixture again.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unwrap } from "../../src/core/index.ts";
import { progress, recordOf } from "../../src/host/academy/academy.fixture.ts";
import { ask, openCraps, ROLL, testHost } from "../../src/host/host.fixture.ts";
import { copyToMemory } from "../../src/web/device/copy-to-memory.ts";
import { openIndexedDbStore } from "../../src/web/device/indexed-db-store.ts";
import { dumpDatabase, loadDatabase } from "../support/indexed-db.ts";

const DUMP = JSON.parse(
  readFileSync(new URL("fixtures/browser-store-1/database.json", import.meta.url), "utf8"),
);

test.each([
  ["as it is", async (store) => store],
  ["copied to memory", copyToMemory],
])("version 1, %s, has its players and games, and plays on", async (name, through) => {
  await loadDatabase(name, DUMP);
  const { home, setDice } = testHost(await through(await openIndexedDbStore({ name })));
  const [zoe, ...others] = await ask(home, "players");
  expect(others).toMatchObject([
    { name: "Ann", total: 100 },
    { name: "மீனா", total: 105 },
  ]);
  expect(await ask(home, "householdGames", { offset: 0 })).toMatchObject([
    { setup: { houseName: "Paati's" } },
    { result: { scores: [0, 5] } },
  ]);
  expect(await ask(home, "tables")).toHaveLength(4);
  const table = await openCraps(home, zoe.tableId);
  expect(unwrap(await table.history())).toHaveLength(table.view.lastEntry);
  setDice([1, 4]);
  unwrap(await table.play(0, ROLL));
  expect((await ask(home, "players"))[0].total).toBe(1042 + 10 + 150);
});

test("version 2 has its attempts, and its games' counts", async () => {
  const file = new URL("fixtures/browser-store-2/database.json", import.meta.url);
  await loadDatabase("second", JSON.parse(readFileSync(file, "utf8")));
  const { home } = testHost(await openIndexedDbStore({ name: "second" }));
  const [{ id: playerId }] = await ask(home, "players");
  expect((await progress(home, null)).lessons).toEqual({ cut: [0] });
  expect(await recordOf(home, { playerId })).toMatchObject({
    games: { results: 1, rating: 1119 },
    puzzles: { results: 2 },
    strokes: { strokes: 3 },
  });
});

test("a newer Parlour's database is named as that, and left as it is", async () => {
  const newer = { ...DUMP, version: 99 };
  await loadDatabase("newer", newer);
  await expect(openIndexedDbStore({ name: "newer" })).rejects.toThrow("newer Parlour");
  expect(await dumpDatabase("newer")).toEqual(newer);
});

test("a database that is deleted under an open page is noticed, and made again", async () => {
  let cleared = 0;
  await loadDatabase("cleared", DUMP);
  const store = await openIndexedDbStore({ name: "cleared", onCleared: () => cleared++ });
  await new Promise((resolve) =>
    indexedDB.deleteDatabase("cleared").addEventListener("success", resolve),
  );
  expect([await store.players("machine"), cleared]).toEqual([[], 1]);
});
