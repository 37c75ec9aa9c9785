import { expect, test } from "vitest";
import { carrom, setupFor } from "../../carrom/index.ts";
import { unwrap } from "../../core/index.ts";
import { field } from "../../tournament/evening.fixture.ts";
import { nextUndo } from "../../tournament/index.ts";
import { ask, codeOf, COMPUTER, LAST_COIN, openCarrom, POT } from "../host.fixture.ts";
import { createMemoryStore, recordsInMemory, StorageError, undoReach } from "../index.ts";
import { club } from "./club.fixture.ts";

const FAMILY = { game: setupFor("family") };
const verdictIn = ({ state }) => state.rounds[0].matches[0].verdict;

/** The first match is on the organiser's device. */
async function onScreen(changes = FAMILY, store?) {
  const scene = await club(changes, store);
  const at = { tableId: scene.tableId, match: scene.matches[0] };
  const { tableId: gameId } = await ask(scene.organiser, "playMatch", { ...at, here: [0, 1] });
  return { ...scene, at, gameId, game: await openCarrom(scene.organiser, gameId) };
}

/** Puts the game one `POT` from its end. */
function nearTheEnd({ store, gameId }, position = LAST_COIN) {
  return store.transaction(async (saving) => {
    const row = await saving.table(gameId);
    const state = carrom.start({ ...row.setup, position });
    await saving.updateTable({ ...row, snapshot: { ...row.snapshot, state } });
  });
}

test("a match has one game, with its entrants' names and what is left of the round", async () => {
  const teams = field(4).map(([name]) => [`${name}a`, `${name}b`]);
  const scene = await club({ game: setupFor("family", { players: 4 }) }, undefined, teams);
  const { organiser, tableId, matches, skip, now } = scene;
  await ask(organiser, "roundClock", { tableId, round: 1, running: true });
  skip(15 * 60_000);
  const play = () => ask(organiser, "playMatch", { tableId, match: matches[1], here: [1] });
  const [made, again] = await Promise.all([play(), play()]);
  expect(again).toEqual(made);
  const { view } = await ask(organiser, "view", made);
  expect(view.seats.map(({ name, mine }) => [name, mine])).toEqual([
    ["P2a", false],
    ["P3a", true],
    ["P2b", false],
    ["P3b", true],
  ]);
  expect(view.setup).toMatchObject({ hints: false, rules: { minutes: 30 } });
  expect(view.notes.tournament).toEqual({ tournamentId: tableId, match: matches[1], round: 1 });
  expect((await now()).extras.games).toEqual([{ ...made, match: matches[1], status: "live" }]);
});

test("each side's key opens only its seat, and a renewed one shuts out whoever had it", async () => {
  const { host, organiser, tableId, matches } = await club();
  const keyFor = (side, renew?) =>
    ask(organiser, "matchKey", { tableId, match: matches[0], side, renew });
  const [ann, stranger] = [host.connect("ann"), host.connect("stranger")];
  const first = await keyFor(1);
  await keyFor(1);
  const game = { tableId: first.tableId };
  const mine = async (line) => (await ask(line, "view", game)).view.seats.map((seat) => seat.mine);
  await ask(ann, "rejoin", first);
  expect(await mine(ann)).toEqual([false, true]);
  expect(codeOf(await stranger.call("takeSeat", { ...game, playerId: null }))).toBe("seat-taken");
  expect(JSON.stringify(await ask(stranger, "view", { tableId }))).not.toContain(`"${first.key}"`);
  await keyFor(1, true);
  expect([await mine(ann), codeOf(await ann.call("rejoin", first))]).toEqual([
    [false, false],
    "bad-key",
  ]);
});

test("a guest can hand out more boards than they may sit at", async () => {
  const { organiser, tableId, matches } = await club({}, undefined, field(80));
  for (const match of matches) await ask(organiser, "matchKey", { tableId, match, side: 0 });
  expect(await ask(organiser, "tables")).toEqual([]);
});

test("there is no hint, undo, substitute, quitting or rematch", async () => {
  const scene = await onScreen({ game: setupFor("family", { guides: [false, false] }) });
  const { organiser, game, gameId: tableId } = scene;
  await game.play(0, { type: "rack" });
  expect(codeOf(await organiser.call("hint", { tableId, seat: 0 }))).toBe("no-hints");
  const refused = [
    await organiser.call("giveSeat", { tableId, seat: 0, to: COMPUTER }),
    await organiser.call("leaveTable", { tableId }),
    await game.play(0, { type: "abandon" }),
    await game.play(0, { type: "guide", on: true }),
  ];
  expect(game.view.seats.some(({ mayGive }) => mayGive)).toBe(false);
  unwrap(await game.play(0, { type: "concede" }));
  refused.push(
    await organiser.call("undoStroke", { tableId }),
    await organiser.call("rematch", { tableId }),
  );
  expect(refused.map(codeOf)).toEqual(refused.map(() => "tournament-match"));
  expect(undoReach(game.view)).toBeNull();
  expect(verdictIn(await scene.now())).toEqual({ forfeit: 0, onScreen: true });
});

test("the result enters exactly once, whichever step of the last stroke fails", async () => {
  let failAt = 0;
  for (let hasFailed = true; hasFailed; failAt++) {
    const inner = createMemoryStore(recordsInMemory());
    let left = Infinity;
    const step = () => {
      if (left-- === 0) throw new StorageError("The power went.");
    };
    const failing = (saving) =>
      Object.fromEntries(
        Object.entries(saving).map(([name, act]) => [name, (...args) => (step(), act(...args))]),
      );
    const transaction = async (work) => {
      const value = await inner.transaction(async (saving) => {
        const done = await work(failing(saving));
        step();
        return done;
      });
      // The commit is made, and its answer is lost.
      step();
      return value;
    };
    const scene = await onScreen(FAMILY, { ...inner, transaction });
    await nearTheEnd(scene);
    const last = { tableId: scene.gameId, seat: 0, move: POT, moveId: "last", after: 0 };
    left = failAt;
    hasFailed = await scene.organiser.call("move", last).then(
      () => false,
      () => true,
    );
    left = Infinity;
    const [game, table] = [await inner.table(scene.gameId), await inner.table(scene.tableId)];
    expect(verdictIn(table.snapshot) !== null).toBe(game.finished);

    await ask(scene.newProcess().connect("guest"), "move", last);
    const view = await scene.now();
    expect([verdictIn(view), view.lastEntry]).toEqual([{ scores: [4, 0], onScreen: true }, 2]);
  }
  expect(failAt).toBeGreaterThan(8);
});

test("an undo never drops a result from the screen unasked", async () => {
  const { table, game, now, organiser, at, gameId } = await onScreen();
  await table.play(0, { type: "retitle", title: "Oops" });
  const meant = nextUndo(table.view.state).move;
  await game.play(1, { type: "concede" });
  expect(codeOf(await table.play(0, meant))).toBe("stale");
  expect(codeOf(await organiser.call("playMatch", { ...at, here: [] }))).toBe("has-score");
  const { move } = nextUndo((await now()).state);
  expect(codeOf(await table.play(0, move))).toBe("screen-result");
  unwrap(await table.play(0, { ...move, confirmed: ["screen-result"] }));
  expect((await ask(organiser, "playMatch", { ...at, here: [] })).tableId).not.toBe(gameId);
});

test.each([
  ["a typed score", (match) => ({ type: "score", match, scores: [25, 3] })],
  ["a forfeit", (match) => ({ type: "forfeit", match, absent: 0 })],
  ["a swap", (match) => ({ type: "swap", match, entrants: [0, 2] })],
  ["a withdrawal", () => ({ type: "withdraw", entrant: 1 })],
  ["an undo of the round", (_, state) => nextUndo(state).move],
  ["the end", () => ({ type: "end" })],
])("%s asks first, and then stops the game in play", async (_, moveFor) => {
  const { table, game, at, now } = await onScreen();
  const move = moveFor(at.match, table.view.state);
  expect(codeOf(await table.play(0, move))).toBe("live-game");
  unwrap(await table.play(0, { ...move, confirmed: ["live-game"] }));
  await game.refresh();
  expect(game.view.result).toMatchObject({ abandoned: true });
  expect(await now()).toMatchObject({ lastEntry: 2, extras: { games: [] } });
});

test("other changes leave it in play, under its players' new names", async () => {
  const { table, game, matches, organiser, at, tableId } = await onScreen();
  unwrap(await table.play(0, { type: "score", match: matches[1], scores: [25, 3] }));
  unwrap(await table.play(0, { type: "rename", entrant: 1, names: ["Bo"] }));
  await game.refresh();
  expect(game.view).toMatchObject({ finished: false, seats: [{ name: "P0" }, { name: "Bo" }] });

  await ask(organiser, "stopMatch", at);
  const second = await ask(organiser, "playMatch", { ...at, here: [0, 1] });
  await ask(organiser, "deleteTournament", { tableId });
  await game.refresh();
  expect([game.view.finished, (await ask(organiser, "view", second)).view.finished]).toEqual([
    true,
    true,
  ]);
});

test.each([
  ["swiss", "played", { scores: [160, 160], onScreen: true }],
  ["knockout", "drawn", null],
])("a drawn game in a %s is %s", async (format, status, verdict) => {
  const scene = await onScreen({ game: setupFor("freestyle"), format });
  const { game, gameId } = scene;
  await nearTheEnd(scene, {
    pieces: [{ colour: "black", x: 300, y: 300 }],
    trays: [
      { white: 5, black: 5 },
      { white: 4, black: 3 },
    ],
    queen: { status: "covered", side: 1 },
  });
  unwrap(await game.play(0, POT));
  expect(game.view.result).toMatchObject({ winner: null, abandoned: false });
  const view = await scene.now();
  expect([view.extras.games[0].status, verdictIn(view)]).toEqual([status, verdict]);
  const again = await scene.organiser.call("playMatch", { ...scene.at, here: [] });
  expect(again.ok && again.value.tableId !== gameId).toBe(status === "drawn");
});
