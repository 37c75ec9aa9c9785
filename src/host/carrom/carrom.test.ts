import { expect, test } from "vitest";
import { RULE_SETS, setupFor } from "../../carrom/index.ts";
import {
  ask,
  codeOf,
  COMPUTER,
  HERE,
  testHost,
  join,
  miss,
  OPEN,
  openCarrom,
  settled,
  startBoard,
} from "../host.fixture.ts";
import { GUEST_TABLE_IDLE_MS, MACHINE_HOUSEHOLD, MAX_GUEST_TABLES } from "../index.ts";

const TIMED = setupFor("tournament", { rules: { ...RULE_SETS.tournament, clock: 15 } });

async function friends(setup?) {
  const scene = testHost();
  const { tableId, table: ann } = await startBoard(scene.home, [HERE, OPEN], setup);
  await join(scene.guest, tableId, "Bo");
  const bo = await openCarrom(scene.guest, tableId);
  await settled();
  return { ...scene, tableId, ann, bo };
}

const timeouts = async (table) =>
  (await table.history()).value.filter(({ move }) => move.type === "timeout").length;

test("a stale stroke is refused", async () => {
  const { home } = testHost();
  const { tableId } = await startBoard(home, [HERE, HERE]);
  const stale = { tableId, seat: 0, move: miss(0), moveId: "m", after: 0 };
  expect(codeOf(await home.call("move", stale))).toBe("stale");
});

test("a friend's change of aim guide doesn't void a stroke on its way", async () => {
  const { home, tableId, ann, bo } = await friends();
  const stroke = { tableId, seat: 0, move: miss(0), moveId: "m", after: ann.view.lastEntry };
  await bo.play(1, { type: "guide", on: false });
  expect(codeOf(await home.call("move", stroke))).toBe("ok");
});

test("undo goes back past the computer's strokes, one own stroke at a time", async () => {
  const { home } = testHost();
  const { tableId, table } = await startBoard(home, [HERE, COMPUTER]);
  const before = [];
  for (const seat of [0, 0, 0, 1]) {
    if (seat === 0) before.push(table.view.state);
    expect(codeOf(await table.play(seat, miss(seat)))).toBe("ok");
  }
  for (const state of before.toReversed()) {
    await ask(home, "undoStroke", { tableId });
    await table.refresh();
    expect(table.view.state).toEqual(state);
  }
  expect(codeOf(await home.call("undoStroke", { tableId }))).toBe("nothing-to-undo");
});

test("with friends there is no undo or walking off, and all get one rematch", async () => {
  const { home, guest, host, tableId, ann } = await friends();
  await ann.play(0, miss(0));
  expect(codeOf(await home.call("undoStroke", { tableId }))).toBe("shared-table");
  expect(codeOf(await ann.play(0, { type: "abandon" }))).toBe("shared-table");
  expect(codeOf(await ann.play(0, { type: "undo", state: ann.view.state }))).toBe("bad-move");
  expect(codeOf(await home.call("rematch", { tableId }))).toBe("unfinished");
  await ann.play(0, { type: "concede" });
  expect(codeOf(await host.connect("watcher").call("rematch", { tableId }))).toBe("not-your-seat");
  const next = await ask(guest, "rematch", { tableId });
  expect(await ask(home, "rematch", { tableId })).toEqual(next);
  expect((await ask(guest, "view", next)).view.seats.map(({ mine }) => mine)).toEqual([
    false,
    true,
  ]);
});

test("only the creator gives a seat away, and only an abandoned one", async () => {
  const { home, guest, tableId, ann, bo } = await friends();
  const give = async (line, seat) =>
    codeOf(await line.call("giveSeat", { tableId, seat, to: COMPUTER }));
  expect(await give(guest, 0)).toBe("not-owner");
  expect(await give(home, 1)).toBe("seat-taken");
  await bo.close();
  expect(await give(home, 1)).toBe("ok");
  await settled();
  expect(ann.view.seats[1]).toMatchObject({ kind: "computer", playable: true });
});

test("a latecomer watches, and a rejoin key lets one in", async () => {
  const { guest, host, store, tableId } = await friends();
  const other = host.connect("another browser");
  expect(codeOf(await other.call("takeSeat", { tableId, playerId: null }))).toBe("seat-taken");
  expect(codeOf(await other.call("rejoinKey", { tableId }))).toBe("not-your-seat");
  const { key } = await ask(guest, "rejoinKey", { tableId });
  expect(JSON.stringify((await store.table(tableId)).seats)).not.toContain(`"${key}"`);
  expect(codeOf(await other.call("rejoin", { tableId, key: "guess" }))).toBe("bad-key");
  await ask(other, "rejoin", { tableId, key });
  const { view } = await ask(other, "view", { tableId });
  expect(view).toMatchObject({ owned: false, seats: [{ mine: false }, { mine: true }] });
});

test("the clock allows for moving pieces, then loses the turn", async () => {
  const { ann, pass } = await friends(TIMED);
  await pass(10_000);
  await ann.play(0, miss(0));
  expect(ann.view.clock.remaining).toBeGreaterThan(16_000);
  await pass(16_000);
  expect(await timeouts(ann)).toBe(0);
  await pass(1000);
  expect(await timeouts(ann)).toBe(1);
});

test("the clock pauses while the seat on turn is away", async () => {
  const { ann, bo, home, tableId, pass } = await friends(TIMED);
  await pass(6000);
  await ann.close();
  await pass(60_000);
  expect(bo.view.clock).toEqual({ remaining: 10_000, running: false });
  await openCarrom(home, tableId);
  await pass(9000);
  expect(await timeouts(bo)).toBe(0);
  await pass(1000);
  expect(await timeouts(bo)).toBe(1);
});

test("the clock waits until the friend has sat down", async () => {
  const { home, guest, pass } = testHost();
  const { tableId, table: ann } = await startBoard(home, [HERE, OPEN], TIMED);
  await pass(60_000);
  expect(await timeouts(ann)).toBe(0);
  await join(guest, tableId, "Bo");
  await pass(17_000);
  expect(await timeouts(ann)).toBe(1);
});

test("a server's crash doesn't cost the turn", async () => {
  const { tableId, pass, skip, newProcess } = await friends(TIMED);
  await pass(12_000);
  skip(6000);
  const restarted = newProcess();
  const bo = await openCarrom(restarted.connect("guest"), tableId);
  await pass(2000, [restarted]);
  await openCarrom(restarted.connect(MACHINE_HOUSEHOLD), tableId);
  await pass(14_000, [restarted]);
  expect(await timeouts(bo)).toBe(0);
});

test("a guest's tables are limited, and expire even if never begun", async () => {
  const { guest, host, skip } = testHost();
  const start = () => guest.call("startCarrom", { setup: setupFor("family"), seats: [HERE, HERE] });
  for (let count = 0; count < MAX_GUEST_TABLES; count++) expect(codeOf(await start())).toBe("ok");
  expect(codeOf(await start())).toBe("too-many-tables");
  skip(GUEST_TABLE_IDLE_MS + 1);
  await host.tidyTables();
  expect(await ask(guest, "tables")).toEqual([]);
});
