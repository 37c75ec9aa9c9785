import { expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { TABLES } from "../../craps/index.ts";
import {
  ask,
  bet,
  codeOf,
  testHost,
  join,
  openCraps,
  ROLL,
  settled,
  sitAtCasino,
} from "../host.fixture.ts";
import {
  ABSENT_SHOOTER_MS,
  GUEST_TABLE_IDLE_MS,
  MACHINE_HOUSEHOLD,
  READY_LAPSE_MS,
  READY_MS,
} from "../index.ts";

async function sharedTable() {
  const scene = testHost();
  const ann = await sitAtCasino(scene.home, "Ann");
  await join(scene.guest, ann.tableId, "Bo");
  const bo = await openCraps(scene.guest, ann.tableId);
  await settled();
  return { ...scene, tableId: ann.tableId, ann: ann.table, bo };
}

test("a new player gets classic, and returns to the same table", async () => {
  const { home } = testHost();
  const { id: playerId } = await ask(home, "addPlayer", { name: "Ann" });
  const place = await ask(home, "sitAtCraps", { playerId });
  expect((await ask(home, "view", place)).view.setup.rules).toEqual(TABLES.classic);
  const reordered = Object.fromEntries(Object.entries(TABLES.classic).toReversed());
  expect(await ask(home, "sitAtCraps", { playerId })).toEqual(place);
  expect(await ask(home, "sitAtCraps", { playerId, rules: reordered })).toEqual(place);
});

test("a locked bet keeps a player at the table, and the money follows when they change", async () => {
  const { home, setDice } = testHost();
  const { playerId, table } = await sitAtCasino(home, "Ann");
  setDice([2, 2], [3, 1]);
  await table.play(0, bet("pass", 10));
  await table.play(0, ROLL);
  const refused = await home.call("sitAtCraps", { playerId, rules: TABLES.classic });
  expect(refused.error.message).toMatch(/pass/i);
  expect(await ask(home, "tables")).toHaveLength(1);
  await table.play(0, ROLL);
  const { tableId } = await ask(home, "sitAtCraps", { playerId, rules: TABLES.classic });
  expect(await ask(home, "players")).toMatchObject([{ total: 110, granted: 100, tableId }]);
  expect((await openCraps(home, tableId)).view.state.players[0].rack).toBe(110);
});

test("a resent move is applied once", async () => {
  const { home } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  const move = { tableId, seat: 0, move: bet("pass", 10), moveId: "m", after: 1 };
  await ask(home, "move", move);
  await ask(home, "move", move);
  await table.refresh();
  expect(table.view.state.players[0].rack).toBe(90);
});

test("two programs on one player can't spend the same dollar", async () => {
  const { home, newProcess } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  const twin = await openCraps(newProcess().connect(MACHINE_HOUSEHOLD), tableId);
  const both = await Promise.all([table.play(0, bet("pass", 60)), twin.play(0, bet("field", 60))]);
  expect(both.filter(({ ok }) => ok)).toHaveLength(1);
});

test("a bet is stale only after a roll, and a roll after any entry", async () => {
  const { home } = testHost();
  const { tableId } = await sitAtCasino(home, "Ann");
  const send = async (move, after) =>
    codeOf(await home.call("move", { tableId, seat: 0, move, after, moveId: home.newId() }));
  expect(await send(bet("pass", 5), 1)).toBe("ok");
  expect(await send(bet("field", 5), 1)).toBe("ok");
  expect(await send(ROLL, 2)).toBe("stale");
  expect(await send(ROLL, 3)).toBe("ok");
  expect(await send(bet("field", 5), 3)).toBe("stale");
});

test("nobody moves for another household, or makes the host's or the other game's moves", async () => {
  const { host, tableId, bo } = await sharedTable();
  const watcher = await openCraps(host.connect("watcher"), tableId);
  expect(codeOf(await bo.play(0, bet("pass", 5)))).toBe("not-your-seat");
  expect(codeOf(await watcher.play(1, bet("pass", 5)))).toBe("not-your-seat");
  for (const move of [{ type: "sit", rack: 9999 }, { type: "rack" }]) {
    expect(codeOf(await bo.play(1, move))).toBe("bad-move");
  }
  expect(bo.view.seats[0]).toEqual({
    kind: "person",
    name: "Ann",
    level: null,
    playerId: null,
    mine: false,
    playable: false,
    present: true,
    hasLeft: false,
    mayGive: false,
  });
});

test("saved money takes no given dice, and a shared table no chosen ones", async () => {
  const { host, home, tableId, ann } = await sharedTable();
  const rigged = await openCraps(
    host.connect(MACHINE_HOUSEHOLD, { dice: seededRandom(1) }),
    tableId,
  );
  expect(codeOf(await rigged.play(0, ROLL))).toBe("shared-table");
  const alone = await sitAtCasino(home, "Cy");
  expect((await alone.table.play(0, { type: "roll", dice: [3, 4] })).ok).toBe(false);
  const practice = await home.call("practiseCraps", { rules: TABLES.casino, money: 500 });
  expect(codeOf(practice)).toBe("practice-only");
  expect(ann.view.state.lastRoll).toBeNull();
});

test("a roll waits for the others to be ready, but not for ever", async () => {
  const { ann, bo, pass, setDice } = await sharedTable();
  setDice([2, 2], [2, 3]);
  expect(await ann.play(0, ROLL)).toMatchObject({ error: { code: "not-ready" } });
  await settled();
  expect(bo.view.clock).toEqual({ remaining: READY_MS, running: true });
  await bo.play(1, { type: "ready", ready: true });
  await settled();
  expect(codeOf(await ann.play(0, ROLL))).toBe("ok");
  expect(codeOf(await ann.play(0, ROLL))).toBe("not-ready");
  await pass(READY_MS);
  expect(codeOf(await ann.play(0, ROLL))).toBe("ok");
});

test("an absent shooter passes the dice, and their bets are still settled", async () => {
  const { ann, bo, home, pass, setDice } = await sharedTable();
  await ann.play(0, bet("pass", 10));
  await ann.close();
  await pass(ABSENT_SHOOTER_MS - 1000);
  expect(bo.view.state.shooter).toBe(0);
  await pass(1000);
  setDice([3, 4]);
  expect(codeOf(await bo.play(1, ROLL))).toBe("ok");
  expect(await ask(home, "players")).toMatchObject([{ total: 110 }]);
});

test("only guests' tables expire, with their bets returned", async () => {
  const { home, guest, host, setDice, skip } = testHost();
  setDice([2, 2], [2, 2]);
  for (const line of [home, guest]) {
    const { table } = await sitAtCasino(line, "Ann");
    await table.play(0, bet("pass", 10));
    await table.play(0, ROLL);
  }
  skip(GUEST_TABLE_IDLE_MS);
  await host.tidyTables();
  expect(await ask(guest, "tables")).toHaveLength(1);
  skip(1);
  await host.tidyTables();
  expect(await ask(guest, "tables")).toEqual([]);
  expect(await ask(guest, "players")).toMatchObject([{ total: 100, tableId: null }]);
  expect(await ask(home, "tables")).toHaveLength(1);
});

test("the lifetime result survives top-ups and new tables, and no table shows it", async () => {
  const { home, setDice } = testHost();
  const { playerId, table } = await sitAtCasino(home, "Ann");
  setDice([1, 1]);
  await table.play(0, { type: "top-up", amount: 677 });
  await table.play(0, bet("pass", 30));
  await table.play(0, ROLL);
  const { tableId } = await ask(home, "sitAtCraps", { playerId, rules: TABLES.crapless });
  const next = await openCraps(home, tableId);
  expect(JSON.stringify([next.view, await next.history()])).not.toContain("777");
  await next.play(0, { type: "fresh" });
  expect(await ask(home, "players")).toMatchObject([{ total: 100, granted: 130 }]);
});

test("a cancelled roll stops the countdown, and the next one waits afresh", async () => {
  const { ann, bo, home, guest, tableId, pass } = await sharedTable();
  await ann.play(0, ROLL);
  expect(codeOf(await guest.call("cancelRoll", { tableId }))).toBe("not-your-seat");
  await ask(home, "cancelRoll", { tableId });
  await pass(20_000);
  expect(bo.view.clock).toBeNull();
  expect(codeOf(await ann.play(0, ROLL))).toBe("not-ready");
});

test.each([
  ["a friend bets after it", ({ bo, pass }) => pass(20_000).then(() => bo.play(1, bet("pass", 5)))],
  [
    "the shooter goes",
    ({ ann, home, tableId, skip }) =>
      ann
        .close()
        .then(() => openCraps(home, tableId))
        .then(() => skip(20_000)),
  ],
  ["a minute has passed", ({ pass }) => pass(READY_MS + READY_LAPSE_MS)],
])("a wait that led to no roll is void once %s", async (_, then) => {
  const scene = await sharedTable();
  await scene.ann.play(0, ROLL);
  await then(scene);
  const shooter = await openCraps(scene.home, scene.tableId);
  expect(codeOf(await shooter.play(0, ROLL))).toBe("not-ready");
});

/** Bo has $5 on the line with the point on, and $6 on the six. */
async function boHasAPoint() {
  const scene = await sharedTable();
  scene.setDice([2, 2], [1, 4], [3, 1]);
  await scene.bo.play(1, bet("pass", 5));
  await scene.bo.play(1, { type: "ready", ready: true });
  await settled();
  await scene.ann.play(0, ROLL);
  await settled();
  await scene.bo.play(1, { type: "bet", wagers: [{ kind: "place", number: 6, amount: 6 }] });
  return scene;
}

test("leaving takes down what it can, and on return the player hears what became of the rest", async () => {
  const { ann, bo, guest, tableId } = await boHasAPoint();
  expect(await ask(guest, "leaveTable", { tableId })).toEqual({ stays: true });
  await bo.close();
  await settled();
  expect(ann.view.state.players[1]).toMatchObject({ rack: 95, bets: [{ kind: "pass" }] });
  for (const _ of [1, 2]) expect(codeOf(await ann.play(0, ROLL))).toBe("ok");
  const back = await openCraps(guest, tableId);
  expect(back.view.extras.whileAway).toEqual([
    { seat: 1, rolls: 2, bets: [{ kind: "pass", net: 5 }] },
  ]);
  await ann.refresh();
  expect(ann.view.extras.whileAway).toEqual([]);
  expect(await ask(guest, "leaveTable", { tableId })).toEqual({ stays: false });
  await join(guest, tableId, "Cy");
  expect((await ask(guest, "view", { tableId })).view.extras.whileAway).toEqual([]);
});

test("a bet that has to stay is named with its owner and its table", async () => {
  const { bo, home, guest, tableId } = await boHasAPoint();
  await bo.close();
  const freed = await home.call("giveSeat", { tableId, seat: 1, to: { kind: "open" } });
  expect(freed.error.message).toMatch(/^Bo has \$5 on the pass line, which/);
  const other = await sitAtCasino(home, "Cy");
  const [{ id: playerId }] = await ask(guest, "players");
  expect((await guest.call("takeSeat", { tableId: other.tableId, playerId })).error).toEqual({
    code: "locked",
    message: expect.stringMatching(/^Bo has \$5 on the pass line at another table \(\$5 casino\)/),
  });
});

test("an invitation and a rejoin link follow the creator to their next table, but not to a friend's", async () => {
  const { host, home, guest, tableId, bo } = await sharedTable();
  const { key } = await ask(home, "rejoinKey", { tableId });
  const [{ id: playerId }] = await ask(home, "players");
  const next = await ask(home, "sitAtCraps", { playerId, rules: TABLES.crapless });
  await settled();
  expect(bo.view.nextTable).toBe(next.tableId);
  const phone = host.connect("phone");
  await ask(phone, "rejoin", { tableId, key });
  expect((await ask(phone, "view", next)).view.seats[0].mine).toBe(true);

  const friends = await sitAtCasino(host.connect("friend"), "Di");
  await ask(home, "takeSeat", { tableId: friends.tableId, playerId });
  expect((await ask(guest, "view", next)).view.nextTable).toBeNull();
  await ask(home, "takeSeat", { tableId, playerId });
  await settled();
  expect(bo.view.nextTable).toBeNull();
});
