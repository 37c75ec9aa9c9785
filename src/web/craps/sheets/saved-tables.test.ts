import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TABLES } from "../../../craps/index.ts";
import {
  adoptTables,
  deleteTable,
  MAX_SAVED_TABLES,
  savedTables,
  saveTable,
} from "./saved-tables.ts";

const table = (name, minimum = 10) => ({ ...TABLES.casino, name, minimum });
const listed = () => savedTables().map(({ name, minimum }) => `${name} $${minimum}`);
let items;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("tables are saved, changed, renamed and deleted by name", () => {
  saveTable(table("Strip", 25));
  saveTable(table("Boat"));
  saveTable(table("Boat", 15), "Boat");
  expect(listed()).toEqual(["Boat $15", "Strip $25"]);
  saveTable(table("Uptown", 15), "Boat");
  deleteTable("Strip");
  expect(listed()).toEqual(["Uptown $15"]);
});

test("a name that is taken replaces nothing", () => {
  saveTable(table("Boat"));
  expect(saveTable(table("boat", 25)).error.message).toMatch(/called "Boat" already/);
  expect(saveTable(table("Boat")).ok).toBe(true);
  expect(listed()).toEqual(["Boat $10"]);
});

test("a table made elsewhere is kept once, and stays deleted", () => {
  const met = [table("own"), table("own", 3), table("casino", 15), TABLES.classic];
  adoptTables([...met, ...met]);
  expect(listed()).toEqual(["own $10", "own 2 $3"]);
  deleteTable("own");
  deleteTable("own 2");
  adoptTables(met);
  expect(listed()).toEqual([]);
});

test("damaged, full or crowded storage loses nothing in silence", () => {
  items.set("parlour.craps.own-tables", JSON.stringify({ tables: [null, {}, table("Boat")] }));
  expect(listed()).toEqual(["Boat $10"]);
  for (let count = 1; count < MAX_SAVED_TABLES; count++) saveTable(table(`t${count}`));
  expect(saveTable(table("one more")).error.code).toBe("too-many");
  localStorage.setItem = () => {
    throw new Error("full");
  };
  expect(deleteTable("Boat").error.code).toBe("not-saved");
});
