import { DatabaseSync } from "@photostructure/sqlite";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openForTest, scratchFile } from "../../test/server/fixtures.ts";
import { connect } from "./index.ts";
import { migrate } from "./migrations.ts";
import { aPlayer } from "./rows.fixture.ts";
import { SqlStore } from "./store.ts";

const named = (id, changes = {}) => aPlayer({ id, nameKey: id, ...changes });
const add = (store, player) => store.transaction((saving) => saving.insertPlayer(player));
const statuses = (results) => results.map(({ status }) => status);

/** What another program would find in the file at this moment. */
function onDisk(file) {
  return new DatabaseSync(file)
    .prepare("select id from players order by id")
    .all()
    .map(({ id }) => id);
}

test("transactions that share a commit fail alone, and none resolves before it", async () => {
  const file = scratchFile();
  const { store } = await openForTest(file);
  const failing = async (saving) => {
    await saving.insertPlayer(named("b"));
    throw new Error("Oops");
  };
  const results = await Promise.allSettled([
    add(store, named("a")).then(() => onDisk(file)),
    store.transaction(failing),
    add(store, named("c")),
  ]);
  expect(statuses(results)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(results[0].value).toEqual(["a", "c"]);
});

test("a plain read sees only what is on the disk", async () => {
  const file = scratchFile();
  const { store } = await openForTest(file);
  const reads = [];
  await store.transaction(async (saving) => {
    await saving.insertPlayer(named("a"));
    reads.push(store.player("a").then((player) => [player.id, onDisk(file)]));
  });
  expect(await reads[0]).toEqual(["a", ["a"]]);
});

test("on a full disk, exactly what was acknowledged is saved, and play can go on", async () => {
  const file = scratchFile();
  const { db, backend } = await connect({ kind: "sqlite", file });
  onTestFinished(() => backend.close());
  await migrate(db, backend);
  await sql`pragma max_page_count = 1`.execute(db);
  const store = new SqlStore(db, backend);
  const players = [named("a"), named("b", { name: "b".repeat(100_000) }), named("c")];
  const results = await Promise.allSettled(players.map((player) => add(store, player)));
  expect(results[1].reason.message).toMatch(/can't write.*disk is full/);
  expect(results[1].reason.fault).toBe("full");
  const acknowledged = players.filter((_, at) => results[at].status === "fulfilled");
  expect(onDisk(file)).toEqual(acknowledged.map(({ id }) => id));
  expect(onDisk(file)).toContain("c");
});

test("a commit is asked to reach the disk itself, as macOS needs", async () => {
  const { db, backend } = await connect({ kind: "sqlite", file: scratchFile() });
  onTestFinished(() => backend.close());
  await migrate(db, backend);
  expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
});

test("a commit that fails is nobody's success", async () => {
  const file = scratchFile();
  const { store } = await openForTest(file);
  const results = await Promise.allSettled([
    add(store, named("a")),
    store.transaction((saving) =>
      saving.setMembers("nowhere", [{ household: "h", playerId: null }]),
    ),
  ]);
  expect(statuses(results)).toEqual(["rejected", "rejected"]);
  await add(store, named("c"));
  expect(onDisk(file)).toEqual(["c"]);
});

test("another program's lock is waited for without stopping this one", async () => {
  const file = scratchFile();
  const { store } = await openForTest(file);
  const other = new DatabaseSync(file);
  other.exec("begin immediate");
  setTimeout(() => other.exec("commit"), 30);
  await add(store, named("a"));
  expect(onDisk(file)).toEqual(["a"]);
});
