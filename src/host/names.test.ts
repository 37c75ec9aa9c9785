import "fake-indexeddb/auto";
import { describe, expect, test } from "vitest";
import { openForTest, scratchFile, usePostgres } from "../../test/server/fixtures.ts";
import { graphemes, unwrap } from "../core/index.ts";
import { readRecordFile, writeRecordFile } from "../protocol/carrom-record.ts";
import { openIndexedDbStore } from "../web/device/indexed-db-store.ts";
import { checkName, findByName, nameKey } from "./api/names.ts";
import { ask, codeOf, OPEN, join, startBoard, testHost } from "./host.fixture.ts";
import { createMemoryStore, MACHINE_HOUSEHOLD as HOME } from "./index.ts";

const SHRI = "ශ්\u200dරී";
const LONG_NAMES = [SHRI.repeat(40), "ஸ்ரீ".repeat(40), "क्ष्मी".repeat(40)];

const namesOf = async (line) => (await ask(line, "players")).map(({ name }) => name);
const backupOf = async ({ host }) => Buffer.from(unwrap(await host.backUp(HOME)));

test.each(LONG_NAMES)("a name has 40 letters, however they are encoded: %#", (name) => {
  expect(unwrap(checkName(name))).toBe(name);
  expect(checkName(`${name}x`).error).toEqual({
    code: "bad-name",
    message: "A name has at most 40 characters.",
    key: "name-too-long",
    params: { most: 40 },
  });
});

test("a pile of marks is too long, and so is a name whose key would be", () => {
  expect(checkName(`a${"\u0301".repeat(500)}`).error.key).toBe("name-too-long");
  expect(checkName("\ufdfa\u200d".repeat(100)).error.key).toBe("name-too-long");
  // Version 0.1 took this one.
  expect(codeOf(checkName("\ufdfa".repeat(40)))).toBe("ok");
});

test.each([
  ["\u2068علی\u2069", "علی"],
  ["\u200f \u202bعلی\u202c \u200e خان\u061c", "علی خان"],
  ["خوش\u200cحال", "خوش\u200cحال"],
])("a pasted name loses its direction marks and keeps its joiners: %#", (typed, name) => {
  expect(unwrap(checkName(typed))).toBe(name);
});

test.each([
  ["a Sinhala joiner", SHRI, "ශ්රී"],
  ["an Urdu non-joiner", "خوش\u200cحال", "خوشحال"],
  ["yeh", "عل\u06cc", "عل\u064a"],
  ["yeh with a hamza", "فا\u0626ز", "فا\u06cc\u0654ز"],
  ["kaf", "\u06a9مال", "\u0643مال"],
  ["heh", "شا\u06c1د", "شا\u0647د"],
  ["a nukta", "\u095bोया", "\u091c\u093cोया"],
  ["Bengali's khanda ta", "শর\u09ce", "শর\u09a4\u09cd\u200d"],
  ["Tamil's shri", "\u0bb8்ரீ", "\u0bb6்ரீ"],
  ["digits", "علی \u06f2", "علی \u0662"],
])("spellings that differ by %s are one player", async (_, saved, typed) => {
  const { home } = testHost();
  const player = await ask(home, "addPlayer", { name: saved });
  expect(codeOf(await home.call("addPlayer", { name: typed }))).toBe("name-taken");
  expect(findByName([player], `\u2068${typed}\u2069`)).toBe(player);
});

test.each([
  ["राम", "रमा"],
  ["ज़रा", "जरा"],
  ["ب\u06beار", "ب\u06c1ار"],
  ["عل\u06cc", "عل\u06d2"],
  ["Zoe", "Zoë"],
])("%s and %s are two names", (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

describe("look-alikes that version 0.1 saved", () => {
  const NAMES = [SHRI, "ශ්රී", "عل\u064a", "عل\u06cc", "Ann\u200e", "Ann"];

  async function released() {
    const scene = testHost((await openForTest(scratchFile())).store);
    await scene.store.transaction(async (saving) => {
      for (const [at, name] of NAMES.entries()) {
        const money = { total: 100, granted: 100, tableId: null };
        const row = { id: `old${at}`, household: HOME, name, createdAt: at, ...money };
        await saving.insertPlayer({ ...row, nameKey: name.toLowerCase() });
      }
    });
    return scene;
  }

  test("are each found by their own spelling, and can keep it", async () => {
    const { home } = await released();
    const players = await ask(home, "players");
    expect(NAMES.map((name) => findByName(players, name).name)).toEqual(NAMES);
    expect(findByName(players, `\u2068${NAMES[3]}\u2069`).id).toBe("old3");
    const rename = (name) => home.call("renamePlayer", { playerId: "old1", name });
    expect(codeOf(await rename(NAMES[1]))).toBe("ok");
    expect(codeOf(await rename(NAMES[0]))).toBe("name-taken");
  });

  test("keep their names through a backup, and a move to another household", async () => {
    const other = testHost((await openForTest(scratchFile())).store);
    unwrap(await other.host.restore(HOME, await backupOf(await released()), "keep"));
    expect(await namesOf(other.home)).toEqual(NAMES);
    await other.host.mergeHouseholds(HOME, "guest");
    expect(await namesOf(other.guest)).toEqual(NAMES);
  });
});

test("a namesake who moves in gives up whole letters for a number", async () => {
  const { host, home, guest } = testHost();
  await ask(home, "addPlayer", { name: "ශ්රී".repeat(20) });
  await ask(home, "addPlayer", { name: LONG_NAMES[1] });
  await ask(guest, "addPlayer", { name: SHRI.repeat(20) });
  await ask(guest, "addPlayer", { name: LONG_NAMES[1] });
  await host.mergeHouseholds("guest", HOME);
  expect(await namesOf(home)).toEqual(
    expect.arrayContaining([`${SHRI.repeat(20)} 2`, `${"ஸ்ரீ".repeat(38)} 2`]),
  );
});

const postgres = usePostgres();
let browsers = 0;
const STORES = {
  memory: async () => createMemoryStore(),
  SQLite: async () => (await openForTest(scratchFile())).store,
  PostgreSQL: async () => (await openForTest(await postgres.newDatabase())).store,
  IndexedDB: () => openIndexedDbStore({ name: `names ${++browsers}` }),
};

for (const [kind, newStore] of Object.entries(STORES)) {
  test.skipIf(kind === "PostgreSQL" && postgres.isAbsent)(
    `in ${kind}, the longest name plays, and comes back from a record and a backup`,
    async () => {
      const name = "स्त्र्योंः".repeat(40);
      expect([graphemes(name).length, name.length]).toEqual([40, 400]);
      const scene = testHost(await newStore());
      const { id: playerId } = await ask(scene.home, "addPlayer", { name });
      const { tableId, table } = await startBoard(scene.home, [{ kind: "person", playerId }, OPEN]);
      await join(scene.guest, tableId, name);
      await table.refresh();

      const names = table.view.seats.map((seat) => seat.name);
      const text = writeRecordFile({ record: { setup: table.view.setup, entries: [] }, names });
      expect(unwrap(readRecordFile(Buffer.from(text))).names).toEqual([name, `${name} (2)`]);
      // Version 0.1 would call it damaged.
      expect(JSON.parse(text).version).toBe(2);

      const other = testHost(await newStore());
      unwrap(await other.host.restore(HOME, await backupOf(scene), "keep"));
      expect(await namesOf(other.home)).toEqual([name]);
      expect((await ask(other.home, "tables"))[0].seats[0].name).toBe(name);
    },
  );
}
