import { describe, expect, test } from "vitest";
import { carrom, rulesFor, setupFor } from "../../carrom/index.ts";
import {
  ask,
  codeOf,
  COMPUTER,
  friendsAtBoard,
  HERE,
  LAST_COIN,
  POT,
  testHost,
  join,
  miss,
  OPEN,
  openCarrom,
  settled,
  startBoard,
} from "../host.fixture.ts";
import { ABSENT_PLAYER_MS, GUEST_TABLE_IDLE_MS, MAX_GUEST_TABLES } from "../index.ts";

test("a stale stroke is refused", async () => {
  const { home } = testHost();
  const { tableId } = await startBoard(home, [HERE, HERE]);
  const stale = { tableId, seat: 0, move: miss(0), moveId: "m", after: 0 };
  expect(codeOf(await home.call("move", stale))).toBe("stale");
});

test("a friend's change of aim guide doesn't void a stroke on its way", async () => {
  const { home, tableId, ann, bo } = await friendsAtBoard();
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

test.each([
  ["concede", [0, 0, 0, 1], "conceded"],
  ["abandon", [0, 0, 0, 1], "abandoned"],
  ["concede", [], "conceded"],
])("undo after %s and the strokes %j takes back that alone", async (type, strokes, ending) => {
  const { home } = testHost();
  const { tableId, table } = await startBoard(home, [HERE, COMPUTER]);
  for (const seat of strokes) await table.play(seat, miss(seat));
  const { state } = table.view;
  for (let times = 0; times < 2; times++) {
    await table.play(0, { type });
    await ask(home, "undoStroke", { tableId });
    await table.refresh();
    expect([table.view.state, table.view.finished]).toEqual([state, false]);
  }
  const recent = await ask(home, "recentEvents", { tableId, upTo: table.view.lastEntry });
  expect(recent.at(-1).events).toEqual([{ type: "undone", ending }]);
});

test("a rematch says who has yet to come to it", async () => {
  const { home, guest, tableId, ann } = await friendsAtBoard();
  await ann.play(0, { type: "concede" });
  const next = await ask(home, "rematch", { tableId });
  const table = await openCarrom(home, next.tableId);
  await table.refresh();
  expect(table.view.extras.unvisited).toEqual([1]);
  await openCarrom(guest, next.tableId);
  await table.refresh();
  expect(table.view.extras.unvisited).toEqual([]);
});

test("with friends there is no undo or walking off, and all get one rematch", async () => {
  const { home, guest, host, tableId, ann } = await friendsAtBoard();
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
  const { home, guest, tableId, ann, bo } = await friendsAtBoard();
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
  const { guest, host, store, tableId } = await friendsAtBoard();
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

test("a guest's tables are limited, and expire even if never begun", async () => {
  const { guest, host, skip } = testHost();
  const start = () => guest.call("startCarrom", { setup: setupFor("family"), seats: [HERE, HERE] });
  for (let count = 0; count < MAX_GUEST_TABLES; count++) expect(codeOf(await start())).toBe("ok");
  expect(codeOf(await start())).toBe("too-many-tables");
  skip(GUEST_TABLE_IDLE_MS + 1);
  await host.tidyTables();
  expect(await ask(guest, "tables")).toEqual([]);
});

test("house rules and handicaps are in the history and the rematch", async () => {
  const { home } = testHost();
  const own = {
    rules: rulesFor("family", { cover: "same-pocket" }),
    handicaps: [{ secondTry: true }, { fewerCoins: 0 }],
    houseName: "Paati's rules",
  };
  const setup = setupFor("family", { ...own, position: LAST_COIN });
  const { tableId } = await ask(home, "startCarrom", { setup, seats: [HERE, HERE] });
  await (await openCarrom(home, tableId)).play(0, POT);
  const notes = { help: [{ handicap: true }, { handicap: false }] };
  expect(await ask(home, "householdGames")).toMatchObject([{ setup: own, notes }]);
  const { view } = await ask(home, "view", await ask(home, "rematch", { tableId }));
  expect(view.setup).toMatchObject(own);
});

test("a slam is in the history, unless it is taken back", async () => {
  const { home, store } = testHost();
  const { tableId } = await startBoard(home, [HERE, COMPUTER]);
  await store.transaction(async (saving) => {
    const row = await saving.table(tableId);
    const { board } = carrom.start(setupFor("family", { position: LAST_COIN }));
    const state = { ...row.snapshot.state, board: { ...board, firstTurn: "white" } };
    await saving.updateTable({ ...row, snapshot: { ...row.snapshot, state } });
  });
  await (await openCarrom(home, tableId)).play(0, POT);
  const [{ result }] = await ask(home, "householdGames");
  expect(result.slams).toEqual([{ side: 0, slam: "white" }]);
  await ask(home, "undoStroke", { tableId });
  expect(await ask(home, "tables")).toMatchObject([{ result: null }]);
});

describe("with three players", () => {
  /** Ann is at home and has struck. The others are friends, unless the third is given. */
  async function three(third = OPEN) {
    const scene = testHost();
    const { home, guest, host } = scene;
    const setup = setupFor("freestyle", { players: 3 });
    const { tableId, table: ann } = await startBoard(home, [HERE, OPEN, third], setup);
    const lines = third === OPEN ? [guest, host.connect("cousin")] : [guest];
    const others = [];
    for (const line of lines) {
      await join(line, tableId, "Bo");
      others.push(await openCarrom(line, tableId));
    }
    await ann.play(0, miss(0));
    const claim = async () => codeOf(await home.call("claimWin", { tableId }));
    return { ...scene, tableId, ann, others, lines, claim };
  }

  test("the win is claimed only once both of the others have gone", async () => {
    const { tableId, ann, others, lines, claim, pass } = await three();
    await others[0].close();
    await pass(ABSENT_PLAYER_MS);
    expect([await claim(), ann.view.seats[1].mayGive]).toEqual(["not-now", true]);
    await ask(lines[1], "leaveTable", { tableId });
    expect(await claim()).toBe("ok");
    await settled();
    expect(ann.view.result).toMatchObject({ winner: 0, scores: [0, 0, 0], claimed: true });
  });

  test("a friend who leaves doesn't hand over a win against the computer", async () => {
    const { guest, tableId, claim } = await three(COMPUTER);
    await ask(guest, "leaveTable", { tableId });
    expect(await claim()).toBe("not-now");
  });

  test("a household with two seats claims from the third", async () => {
    const { guest, tableId, ann, claim } = await three(HERE);
    await ask(guest, "leaveTable", { tableId });
    expect(await claim()).toBe("ok");
    await settled();
    expect(ann.view.result).toMatchObject({ concededBy: 1 });
  });

  test("a concession is in all three histories, and the rematch passes the break on", async () => {
    const { home, tableId, others, lines } = await three();
    await others[1].play(2, { type: "concede" });
    for (const line of [home, ...lines]) {
      expect(await ask(line, "householdGames")).toMatchObject([{ result: { concededBy: 2 } }]);
    }
    const { view } = await ask(lines[1], "view", await ask(lines[1], "rematch", { tableId }));
    expect([view.setup.breaker, view.seats.map(({ mine }) => mine)]).toEqual([
      1,
      [false, false, true],
    ]);
  });
});
