import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { unwrap } from "../../core/index.ts";
import { accountOf, craps, parseCommand, TABLES } from "../../craps/index.ts";
import { openTable } from "../../host/api/index.ts";

const RELEASED = readFileSync(new URL("fixtures/practice-craps-0.1.json", import.meta.url), "utf8");
const DAY_MS = 24 * 60 * 60 * 1000;

let items: Record<string, string>;
let room: number;
let written: number;

const used = () => Object.entries(items).flat().join("").length;

beforeEach(() => {
  [room, written] = [Infinity, 0];
  items = Object.create({
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      const growth = key in items ? text.length - items[key].length : (key + text).length;
      if (room < Infinity && used() + growth > room)
        throw new DOMException("", "QuotaExceededError");
      items[key] = text;
      written += text.length;
    },
  });
  vi.stubGlobal("localStorage", items);
  vi.stubGlobal("addEventListener", () => {});
});
afterEach(() => void vi.useRealTimers());

/** Loads the module afresh, as a new tab or a reload does, and opens or starts a table. */
async function openTab(id?: string) {
  vi.resetModules();
  const { openPracticeTable, startPracticeTable } = await import("./practice-connection.ts");
  id ??= unwrap(await startPracticeTable({ rules: TABLES.casino, money: 500 }));
  const { connection, records } = openPracticeTable(id);
  const table = unwrap(await openTable(connection, "craps", craps, id));
  return {
    id,
    table,
    records,
    rack: () => accountOf(table.view.state, 0)?.rack,
    async play(...commands: string[]) {
      for (const command of commands) unwrap(await table.play(0, unwrap(parseCommand(command))));
    },
  };
}

it(
  "writes no more for a roll after a long history than after a short one",
  { tags: "slow" },
  async () => {
    const tab = await openTab();
    const costOfRoll = async () => {
      written = 0;
      await tab.play("roll 3-4");
      return written;
    };
    const first = await costOfRoll();
    for (let roll = 0; roll < 300; roll++) await costOfRoll();
    expect(await costOfRoll()).toBeLessThan(first + 20);
  },
);

it("keeps every move of two tabs, at one table or at two", async () => {
  const one = await openTab();
  const [same, other] = [await openTab(one.id), await openTab()];
  await one.play("pass 10");
  await same.play("field 5");
  await other.play("pass 100");
  await one.play("hard 6 1");
  expect([(await openTab(one.id)).rack(), (await openTab(other.id)).rack()]).toEqual([484, 400]);
});

it("plays on when storage is full, leaves it whole, and catches up once there is room", async () => {
  const tab = await openTab();
  await tab.play("pass 10");
  const before = { ...items };
  // Room for the entry, but not for all that the move changes.
  room = used() + 750;
  await tab.play("place 4 5 6 8 9 10 30");
  await tab.play("roll 3-4");
  expect([tab.records.problem.value, tab.rack(), { ...items }]).toEqual(["full", 330, before]);
  room = Infinity;
  await tab.play("field 5");
  expect(tab.records.problem.value).toBe(null);
  const reloaded = await openTab(tab.id);
  expect(unwrap(await reloaded.table.history())).toEqual(unwrap(await tab.table.history()));
  expect(reloaded.rack()).toBe(325);
});

it("never saves unsaved moves over those of another tab", async () => {
  const one = await openTab();
  room = 0;
  await one.play("pass 10");
  room = Infinity;
  await (await openTab(one.id)).play("field 50");
  await one.play("pass 10");
  expect([one.records.problem.value, one.rack()]).toEqual(["conflict", 480]);
  expect((await openTab(one.id)).rack()).toBe(450);
});

it("plays where storage is blocked", async () => {
  Object.defineProperty(globalThis, "localStorage", {
    configurable: true,
    get() {
      throw new DOMException("", "SecurityError");
    },
  });
  const tab = await openTab();
  await tab.play("pass 10", "roll 3-4");
  expect([tab.records.problem.value, tab.rack()]).toEqual(["blocked", 510]);
});

it("opens what version 0.1 stored, whole, and plays on from it", async () => {
  items["parlour.practice.craps"] = RELEASED;
  const { tables, entries } = JSON.parse(RELEASED).contents;
  const [{ id, snapshot }] = tables;
  const tab = await openTab(id);
  expect(tab.table.view.state).toMatchObject(snapshot.state);
  await tab.play("roll 1-3");
  await openTab();

  const { table, rack } = await openTab(id);
  const history = unwrap(await table.history());
  expect(history.slice(0, -1)).toEqual(entries[id]);
  const start = craps.start(table.view.setup);
  expect(history.reduce((state, entry) => craps.apply(state, entry).state, start)).toEqual(
    table.view.state,
  );
  // The point is made: $10 on the line at 1:1, and $20 of odds at 2:1.
  expect(rack()).toBe(465 + 20 + 60);
});

it("keeps the five latest tables and those of the last day, and no trace of the others", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: JSON.parse(RELEASED).contents.tables[0].updatedAt });
  items["parlour.practice.craps"] = RELEASED;
  const ids = [];
  const start = async () => (vi.advanceTimersByTime(1000), ids.push((await openTab()).id));
  const storedIds = () => new Set(Object.keys(items).map((key) => key.split("/")[1] ?? "0.1"));
  for (let table = 0; table < 7; table++) await start();
  expect(storedIds()).toEqual(new Set(["0.1", ...ids]));
  vi.advanceTimersByTime(DAY_MS);
  await start();
  expect(storedIds()).toEqual(new Set(ids.slice(-5)));
});
