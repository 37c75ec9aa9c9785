// A database that Parlour can't use gets a sentence, and is left exactly as it was.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openForTest, scratchFile, testFolder, usePostgres } from "../../test/server/fixtures.ts";
import { freePort, query } from "../../test/server/postgres.ts";
import { StorageError } from "../host/index.ts";
import { parseLocation } from "./index.ts";
import { aPlayer, aTable } from "./rows.fixture.ts";

const PAGE_BYTES = 4096;
/** In SQLite's header. A value above 2 makes the file read-only, even for root. */
const WRITE_VERSION = 18;

async function savedFile() {
  const [original, file] = [scratchFile(), scratchFile()];
  const { store, close } = await openForTest(original);
  await store.transaction(async (saving) => {
    await saving.insertPlayer(aPlayer());
    await saving.insertTable(aTable());
  });
  await close();
  // The file alone, once closed, must be a whole copy.
  copyFileSync(original, file);
  return file;
}

function execute(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

const rewrite = (change) => (file) => writeFileSync(file, change(readFileSync(file)));
const runSql = (sql) => (file) => execute(file, sql);

async function refusalOf(address) {
  const error = await openForTest(address).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StorageError);
  return error.message;
}

describe("a SQLite file", () => {
  test.each([
    ["of text", rewrite(() => "Shopping: eggs, milk\n".repeat(40)), /is damaged/],
    ["of a few bytes", rewrite(() => "hello"), /is damaged/],
    ["of one byte", rewrite(() => "\n"), /is damaged/],
    ["cut short", rewrite((bytes) => bytes.subarray(0, 3 * PAGE_BYTES + 7)), /is damaged/],
    [
      "with a ruined last page",
      rewrite((bytes) => bytes.fill(7, bytes.length - PAGE_BYTES)),
      /is damaged/,
    ],
    ["without its version", runSql("delete from parlour_schema"), /is damaged/],
    ["of a newer Parlour", runSql("update parlour_schema set version = 999"), /newer version/],
    [
      "of another program",
      runSql("pragma journal_mode = delete; drop table parlour_schema"),
      /belongs to another program/,
    ],
    [
      "that is read-only",
      rewrite((bytes) => bytes.fill(3, WRITE_VERSION, WRITE_VERSION + 1)),
      /can't write/,
    ],
  ])("%s is refused by name, and not touched", async (_, spoil, reason) => {
    const file = await savedFile();
    spoil(file);
    const before = readFileSync(file);
    const message = await refusalOf(file);
    expect(message).toMatch(reason);
    expect(message).toContain(file);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test("can't be made under another file, or in place of a folder", async () => {
    expect(await refusalOf(path.join(await savedFile(), "parlour.db"))).toMatch(/can't write/);
    expect(await refusalOf(testFolder())).toMatch(/is a folder/);
  });

  test("is made along with its folders", async () => {
    const file = path.join(testFolder(), "My Games", "été", "parlour.db");
    await openForTest(file);
    expect(existsSync(file)).toBe(true);
  });

  test("with a garbled row reports it when the row is read", async () => {
    const file = await savedFile();
    execute(file, `update game_tables set snapshot = '{"version'`);
    await expect((await openForTest(file)).store.table("t1")).rejects.toThrow(/is damaged/);
  });
});

describe("a PostgreSQL database", () => {
  const postgres = usePostgres();
  const withPostgres = test.skipIf(postgres.isAbsent);

  withPostgres("of another program gets no tables of ours", async () => {
    const url = await postgres.newDatabase();
    await query(url, "create table recipes (name text)");
    expect(await refusalOf(url)).toMatch(/belongs to another program/);
    const tables = await query(url, "select tablename from pg_tables where schemaname = 'public'");
    expect(tables).toEqual([{ tablename: "recipes" }]);
  });

  withPostgres.each([
    ["update parlour_schema set version = 999", /newer version/],
    ["alter database DATABASE set default_transaction_read_only = on", /read-only/],
  ])("is refused after %s", async (sql, reason) => {
    const url = await postgres.newDatabase();
    await openForTest(url);
    await query(url, sql.replace("DATABASE", path.posix.basename(url)));
    expect(await refusalOf(url)).toMatch(reason);
  });

  withPostgres(
    "takes a frozen process's lock away, and keeps others waiting only briefly",
    { tags: "slow" },
    async () => {
      const { store } = await openForTest(await postgres.newDatabase());
      await store.transaction((saving) => saving.insertPlayer(aPlayer()));
      const lock = () => store.transaction((saving) => saving.player("ann"));
      const frozen = store.transaction(async (saving) => {
        await saving.player("ann");
        await saving.updatePlayer("ann", { total: 1 });
        await expect(lock()).rejects.toThrow(/lock timeout/);
        await expect.poll(lock, { timeout: 60_000 }).toEqual(aPlayer());
      });
      await expect(frozen).rejects.toThrow(StorageError);
      expect(await lock()).toEqual(aPlayer());
    },
  );

  test("that doesn't answer is named without its password", async () => {
    const place = `127.0.0.1:${await freePort()}/games`;
    const message = await refusalOf(`postgres://ann:hunter2@${place}?password=hunter2`);
    expect(message).toContain(`postgres://${place} (connect ECONNREFUSED`);
    expect(message).not.toContain("hunter2");
    expect(await refusalOf(`postgres://ann:hun#ter2@${place}`)).toMatch(/should look like/);
  });
});

describe("a database's address", () => {
  test.each(["games.db", " games.db ", "sqlite:games.db", "sqlite://games.db", "FILE:games.db"])(
    "%j is a file",
    (text) =>
      expect(parseLocation(text)).toEqual({ kind: "sqlite", file: path.resolve("games.db") }),
  );

  test.each(["postgres://db/games", "PostgreSQL://db/games"])("%j is PostgreSQL", (url) => {
    expect(parseLocation(url)).toEqual({ kind: "postgres", url });
  });

  test.each(["", "mysql://db/games", "postgres:/db", ":memory:", "host=db user=ann", "file:///%"])(
    "%j is refused, and doesn't become a file's name",
    (text) => expect(() => parseLocation(text)).toThrow(/A database is the path/),
  );

  test("is understood or refused, whatever it is", () => {
    const starts = fc.constantFrom("", "file:", "file:///", "sqlite://", "postgres://", "C:\\");
    fc.assert(
      fc.property(starts, fc.string(), (start, rest) => {
        try {
          return ["sqlite", "postgres"].includes(parseLocation(start + rest).kind);
        } catch (error) {
          return error instanceof StorageError;
        }
      }),
    );
  });
});
