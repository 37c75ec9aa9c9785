import { expect, test } from "vitest";
import { RULE_SETS, setupFor } from "../../carrom/index.ts";
import {
  ask,
  codeOf,
  COMPUTER,
  HERE,
  join,
  miss,
  OPEN,
  openCarrom,
  settled,
  sitAtCasino,
  startBoard,
  testHost,
} from "../host.fixture.ts";
import {
  ABSENT_PLAYER_MS,
  EMPTY_TABLE_MS,
  MACHINE_HOUSEHOLD,
  seatsAt,
  TABLES_PAGE,
} from "../index.ts";

/** Ann makes the table and breaks, and Bo has joined from another household. */
async function annAndBo(setup = setupFor("family")) {
  const scene = testHost();
  const { id: annId } = await ask(scene.home, "addPlayer", { name: "Ann" });
  const seats = [{ kind: "person", playerId: annId }, OPEN];
  const { tableId, table: ann } = await startBoard(scene.home, seats, setup);
  const { playerId: boId } = await join(scene.guest, tableId, "Bo");
  const bo = await openCarrom(scene.guest, tableId);
  await ann.play(0, miss(0));
  await settled();
  return { ...scene, tableId, ann, bo, annId, boId };
}

const mine = async (connection, tableId) =>
  (await ask(connection, "view", { tableId })).view.seats.map((seat) => seat.mine);

test("once the creator of a doubles game has been away for the wait, the others can replace them", async () => {
  const { host, home, pass } = testHost();
  const doubles = setupFor("family", { players: 4 });
  const { tableId, table: ann } = await startBoard(home, [HERE, OPEN, OPEN, OPEN], doubles);
  const [bo, watcher] = ["Bo", "watcher"].map((name) => host.connect(name));
  await join(bo, tableId, "Bo");
  const screen = await openCarrom(bo, tableId);
  const give = async (by, seat) =>
    codeOf(await by.call("giveSeat", { tableId, seat, to: COMPUTER }));
  await ann.close();
  await pass(ABSENT_PLAYER_MS - 1000);
  expect([await give(bo, 0), await give(bo, 2)]).toEqual(["not-owner", "not-owner"]);
  await pass(1000);
  expect(screen.view.seats.map(({ mayGive }) => mayGive)).toEqual([true, true, true, true]);
  expect(await give(watcher, 0)).toBe("not-owner");
  expect([await give(bo, 0), await give(bo, 2)]).toEqual(["ok", "ok"]);
});

test("a timed game whose opponent has left can be claimed after the wait, unless they return", async () => {
  const timed = setupFor("tournament", { rules: { ...RULE_SETS.tournament, clock: 600 } });
  const { guest, home, tableId, ann, bo, pass } = await annAndBo(timed);
  const claim = async () => codeOf(await guest.call("claimWin", { tableId }));
  await ann.close();
  await pass(ABSENT_PLAYER_MS - 1000);
  expect([bo.view.extras.mayClaim, await claim()]).toEqual([false, "not-now"]);
  await pass(1000);
  expect(bo.view.extras.mayClaim).toBe(true);
  await (await openCarrom(home, tableId)).close();
  expect(await claim()).toBe("not-now");
  await pass(ABSENT_PLAYER_MS);
  expect(await claim()).toBe("ok");
  await settled();
  expect(bo.view.result).toMatchObject({ winner: 1, claimed: true });
});

test("the wait runs only while somebody is waiting, and outlasts their reload", async () => {
  const { guest, tableId, ann, bo, pass, skip } = await annAndBo();
  await ann.close();
  await pass(ABSENT_PLAYER_MS - 5000);
  await bo.close();
  skip(24 * 60 * 60 * 1000);
  const back = await openCarrom(guest, tableId);
  await pass(4000);
  expect(back.view.extras.mayClaim).toBe(false);
  await pass(1000);
  expect(back.view.extras.mayClaim).toBe(true);
});

test("a rematch can't be claimed from someone who never came to it", async () => {
  const { home, guest, tableId, ann, pass } = await annAndBo();
  await ann.play(0, { type: "concede" });
  const next = await ask(guest, "rematch", { tableId });
  const bo = await openCarrom(guest, next.tableId);
  const claim = () =>
    pass(ABSENT_PLAYER_MS)
      .then(() => guest.call("claimWin", next))
      .then(codeOf);
  await bo.play(1, { type: "rack" });
  expect(codeOf(await bo.play(1, miss(1)))).toBe("ok");
  expect(await claim()).toBe("not-now");
  await (await openCarrom(home, next.tableId)).close();
  expect(await claim()).toBe("ok");
});

test("whoever walks off can be claimed from at once, and is named in the result", async () => {
  const { home, guest, tableId, ann, bo } = await annAndBo();
  await ask(guest, "leaveTable", { tableId });
  await ask(home, "claimWin", { tableId });
  await settled();
  expect(ann.view).toMatchObject({
    result: { winner: 0 },
    seats: [{}, { kind: "open", name: "Bo" }],
  });
  expect(bo.view.finished).toBe(true);
});

test("emptying an absent player's seat is no short cut to the win", async () => {
  const { home, tableId, bo } = await annAndBo();
  await bo.close();
  await ask(home, "giveSeat", { tableId, seat: 1, to: OPEN });
  expect(codeOf(await home.call("claimWin", { tableId }))).toBe("not-now");
});

test("past strokes keep their player, who keeps the game in their history", async () => {
  const { home, host, tableId, ann, bo, annId } = await annAndBo();
  const lastOfAnn = ann.view.lastEntry;
  await ask(home, "giveSeat", { tableId, seat: 0, to: OPEN });
  await join(host.connect("third"), tableId, "Cy");
  await bo.play(1, { type: "concede" });
  const names = (entry) => seatsAt(bo.view, entry).map(({ name }) => name);
  expect([names(lastOfAnn), names(lastOfAnn + 1)]).toEqual([
    ["Ann", "Bo"],
    ["Cy", "Bo"],
  ]);
  expect(JSON.stringify(bo.view)).not.toContain(`"${annId}"`);
  expect(await ask(home, "playerGames", { playerId: annId, offset: 0 })).toMatchObject([
    { id: tableId, formerSitters: [{ seat: 0, playerId: annId, mine: true }] },
  ]);
});

test("whoever loses a seat before play is told, but has no game in their history", async () => {
  const { home, guest } = testHost();
  const { tableId, table } = await startBoard(home, [HERE, OPEN]);
  const { playerId } = await join(guest, tableId, "Bo");
  await ask(home, "giveSeat", { tableId, seat: 1, to: COMPUTER });
  await table.play(0, { type: "concede" });
  const { view } = await ask(guest, "view", { tableId });
  expect(view.formerSitters).toMatchObject([{ seat: 1, until: 0, mine: true }]);
  expect(await ask(guest, "playerGames", { playerId, offset: 0 })).toEqual([]);
});

test("leaving ends a game of one's own, and leaves friends an open seat and the table", async () => {
  const { home, tableId, bo } = await annAndBo();
  const own = await startBoard(home, [HERE, COMPUTER]);
  for (const id of [tableId, own.tableId]) await ask(home, "leaveTable", { tableId: id });
  await settled();
  expect(await ask(home, "tables")).toEqual([]);
  expect(own.table.view.result).toMatchObject({ abandoned: true });
  expect(bo.view).toMatchObject({ finished: false, owned: true, seats: [OPEN, { name: "Bo" }] });
});

test("a stranger's leaving changes nothing", async () => {
  const { home, guest } = testHost();
  const { tableId } = await startBoard(home, [COMPUTER, COMPUTER]);
  await ask(guest, "leaveTable", { tableId });
  expect(await ask(home, "tables")).toHaveLength(1);
});

test("rejoin links all work until they are renewed, and reach the rematch", async () => {
  const { host, guest, tableId, ann } = await annAndBo();
  const first = await ask(guest, "rejoinKey", { tableId });
  await ann.play(0, { type: "concede" });
  const next = await ask(guest, "rematch", { tableId });
  const second = await ask(guest, "rejoinKey", { tableId });
  for (const { key } of [first, second]) {
    const other = host.connect(key);
    await ask(other, "rejoin", { tableId, key });
    expect(await mine(other, next.tableId)).toEqual([false, true]);
  }
  await ask(guest, "rejoinKey", { ...next, renew: true });
  expect(codeOf(await host.connect("late").call("rejoin", { tableId, ...first }))).toBe("bad-key");
});

test("a rematch uses today's names, and is made again if it was cleared away", async () => {
  const { host, guest, tableId, ann, boId, skip } = await annAndBo();
  await ann.play(0, { type: "concede" });
  await ask(guest, "renamePlayer", { playerId: boId, name: "Bob" });
  const next = await ask(guest, "rematch", { tableId });
  expect((await ask(guest, "view", next)).view.seats[1].name).toBe("Bob");
  for (const each of [guest, host.connect(MACHINE_HOUSEHOLD)]) await ask(each, "leaveTable", next);
  skip(EMPTY_TABLE_MS + 1);
  await host.tidyTables();
  expect(codeOf(await guest.call("view", next))).toBe("no-table");
  expect(codeOf(await guest.call("view", await ask(guest, "rematch", { tableId })))).toBe("ok");
});

test("no two people at a table have one name", async () => {
  const { home, guest } = testHost();
  const craps = await sitAtCasino(home, "Player 1");
  const { playerId } = await join(guest, craps.tableId, "player 1");
  const carrom = await startBoard(home, [HERE, OPEN]);
  await ask(guest, "takeSeat", { tableId: carrom.tableId, playerId });
  await settled();
  const names = ({ table }) => table.view.seats.slice(0, 2).map(({ name }) => name);
  expect(names(craps)).toEqual(["Player 1", "player 1 (2)"]);
  expect(names(carrom)).toEqual([null, "player 1 (2)"]);
});

test("unfinished tables come in pages", async () => {
  const { home } = testHost();
  for (let count = 0; count < TABLES_PAGE + 2; count++) {
    await ask(home, "startCarrom", { setup: setupFor("family"), seats: [HERE, HERE] });
  }
  expect(await ask(home, "tables", { offset: TABLES_PAGE })).toHaveLength(2);
});

test("households merge with every player, seat and game, and clashing names told apart", async () => {
  const { host, home, guest, tableId, bo, boId } = await annAndBo();
  await bo.play(1, { type: "concede" });
  const craps = await sitAtCasino(guest, "ANN");
  await host.mergeHouseholds("guest", MACHINE_HOUSEHOLD);
  expect((await ask(home, "players")).map(({ name }) => name).toSorted()).toEqual([
    "ANN 2",
    "Ann",
    "Bo",
  ]);
  expect(await ask(home, "tables")).toMatchObject([{ id: craps.tableId }]);
  expect((await ask(home, "view", craps)).view.seats[0]).toMatchObject({
    name: "ANN 2",
    mine: true,
  });
  expect(await ask(home, "playerGames", { playerId: boId, offset: 0 })).toMatchObject([
    { id: tableId },
  ]);
  expect(await host.belongingsOf("guest")).toEqual({ players: [], hasGames: false });
});
