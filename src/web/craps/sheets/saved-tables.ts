// The tables of a player's own, kept by name in this browser.
import { canonicalJson, ok, quoted, refuse, type Result } from "../../../core/index.ts";
import { TABLES, type TableRules } from "../../../craps/index.ts";
import { recall, remember } from "../../shell/remembered.ts";
import { isSameTable, TABLE_CHOICES } from "./table-choices.ts";

const KEY = "craps.own-tables";
export const MAX_SAVED_TABLES = 50;
/** Leaves room in a name for the number that tells it from another. */
const LONGEST_STEM = 36;

interface StoredTables {
  readonly tables: readonly TableRules[];
  /** The settings of the latest that were deleted or changed, so that they aren't adopted. */
  readonly dropped: readonly string[];
}

function isTable(stored: unknown): stored is TableRules {
  const fields = new Map(Object.entries(stored ?? {}));
  return Object.keys(TABLES.casino).every((key) => fields.has(key));
}

/** Text that is equal for tables that differ only in name. */
function settingsOf(rules: TableRules): string {
  return canonicalJson({ ...rules, name: "" });
}

/** Read afresh for each change, since another tab may have made one. */
function read(): StoredTables {
  const { tables, dropped } = (recall(KEY) ?? {}) as Record<string, unknown>;
  return {
    tables: Array.isArray(tables) ? tables.filter(isTable) : [],
    dropped: Array.isArray(dropped) ? dropped.map(String) : [],
  };
}

/** In order of name. */
export function savedTables(): TableRules[] {
  return read().tables.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function savedTable(name: string | null): TableRules | undefined {
  return savedTables().find((table) => table.name.toLowerCase() === name?.toLowerCase());
}

/** Takes out the table of one name, puts in another, or both. */
function replace(name: string | undefined, added: TableRules[]): Result<null> {
  const { tables, dropped } = read();
  const gone = tables.filter((table) => table.name === name);
  const next = [...tables.filter((table) => !gone.includes(table)), ...added];
  if (next.length > MAX_SAVED_TABLES) {
    return refuse("too-many", `You can keep ${MAX_SAVED_TABLES} tables. Delete one first.`);
  }
  const latest = [...dropped, ...gone.map(settingsOf)].slice(-MAX_SAVED_TABLES);
  if (!remember(KEY, { tables: next, dropped: latest })) {
    return refuse(
      "not-saved",
      "The table is not saved: this browser’s storage is full or blocked.",
    );
  }
  return ok(null);
}

/** Saves a new table, or a change to the one that was called `formerName`. */
export function saveTable(rules: TableRules, formerName?: string): Result<null> {
  const namesake = savedTable(rules.name);
  if (!namesake || namesake.name === formerName) return replace(formerName, [rules]);
  if (isSameTable(namesake, rules)) return replace(formerName, []);
  const taken = `You have a table called ${quoted(namesake.name)} already.`;
  return refuse("name-taken", `${taken} Give this one another name.`);
}

export function deleteTable(name: string): Result<null> {
  return replace(name, []);
}

/** The name, or else the first of "name 2", "name 3" and so on, that no saved table has. */
export function freeName(name: string): string {
  let free = name;
  for (let count = 2; savedTable(free); count++) free = `${name.slice(0, LONGEST_STEM)} ${count}`;
  return free;
}

/** Whether a table is saved, under its name or under a numbered one. */
export function isSaved(rules: TableRules): boolean {
  const stem = rules.name.slice(0, LONGEST_STEM);
  return read().tables.some(
    (table) => table.name.startsWith(stem) && settingsOf(table) === settingsOf(rules),
  );
}

/**
 * Saves tables that were made elsewhere: by version 0.1, in the terminal, or by a friend. Gives all
 * the saved tables.
 */
export function adoptTables(met: readonly TableRules[]): TableRules[] {
  for (const rules of met) {
    const isBuiltIn = TABLE_CHOICES.some((choice) => isSameTable(choice.rules, rules));
    if (isBuiltIn || isSaved(rules) || read().dropped.includes(settingsOf(rules))) continue;
    saveTable({ ...rules, name: freeName(rules.name) });
  }
  return savedTables();
}
