import { expect, test, vi } from "vitest";
import { unwrap } from "../../core/index.ts";
import { MAX_MESSAGE_BYTES } from "../../server/limits.ts";
import { field, unscoredRounds } from "../../tournament/evening.fixture.ts";
import { nextUndo, tournamentSetupFor } from "../../tournament/index.ts";
import { ask, codeOf, HERE, startBoard, testHost } from "../host.fixture.ts";
import { GUEST_TABLE_IDLE_MS, parseCall, startTournament } from "../index.ts";
import { MAX_GUEST_TABLES } from "../limits.ts";
import { club, follow } from "./club.fixture.ts";

const score = (match, a = 25, b = 10) => ({ type: "score", match, scores: [a, b] });

test("anyone can watch, and only the organiser can change anything", async () => {
  const { home, tableId, table, matches } = await club();
  const [match] = matches;
  const watcher = await follow(home, tableId);
  unwrap(await table.play(0, score(matches[1])));
  await watcher.refresh();
  expect(watcher.view).toEqual({ ...table.view, owned: false });
  expect(JSON.stringify([watcher.view, await watcher.history()])).not.toContain("guest");
  const tries = [
    watcher.play(0, score(match)),
    watcher.play(0, score(matches[1])),
    home.call("deleteTournament", { tableId }),
    home.call("roundClock", { tableId, round: 1, running: true }),
    home.call("playMatch", { tableId, match, here: [0] }),
    home.call("matchKey", { tableId, match, side: 0 }),
    home.call("stopMatch", { tableId, match }),
  ];
  expect((await Promise.all(tries)).map(codeOf)).toEqual(tries.map(() => "not-owner"));
  expect(codeOf(await home.call("takeSeat", { tableId, playerId: null }))).toBe("seat-taken");
});

test("a move of the wrong shape, or the host's own, is refused", async () => {
  const { table, matches } = await club();
  const verdict = { scores: [1, 0] };
  expect(codeOf(await table.play(0, { type: "score", match: matches[0] }))).toBe("bad-message");
  expect(codeOf(await table.play(0, { type: "screen-result", match: matches[0], verdict }))).toBe(
    "bad-move",
  );
  const move = { tableId: "t", seat: 0, moveId: "m", after: 0, move: score(1) };
  expect(unwrap(parseCall("move", move)).argument).toEqual(move);
});

test("two phones enter scores at once, and pair or undo only once", async () => {
  const { newProcess, tableId, table, matches, now } = await club();
  const other = await follow(newProcess().connect("guest"), tableId);
  const both = async (a, b = a) =>
    (await Promise.all([table.play(0, a), other.play(0, b)])).map(codeOf);
  expect(await both(score(matches[0]), score(matches[1]))).toEqual(["ok", "ok"]);
  expect(await both(score(matches[0]), score(matches[0], 1, 2))).toEqual(["ok", "overwrite"]);
  expect(await both({ type: "pair-round", round: 2 })).toEqual(["ok", "stale"]);
  expect(await both(nextUndo((await now()).state).move)).toEqual(["ok", "stale"]);
  expect((await now()).state.rounds).toMatchObject([
    { matches: Array(2).fill({ verdict: { scores: [25, 10] } }) },
  ]);
});

test("tournaments have their own list, and stay out of the games'", async () => {
  const { host, organiser, tableId, table, matches, skip } = await club({
    title: " Club  night",
    rounds: 1,
  });
  const board = await startBoard(organiser, [HERE, HERE]);
  expect((await ask(organiser, "tables")).map(({ id }) => id)).toEqual([board.tableId]);
  const listed = (finished) => ask(organiser, "tournaments", { finished });
  expect(await listed(false)).toMatchObject([{ id: tableId, title: "Club night", entrants: 4 }]);

  await table.play(0, score(matches[0]));
  await table.play(0, score(matches[1], 0, 25));
  skip(GUEST_TABLE_IDLE_MS / 2);
  await host.tidyTables();
  expect([await listed(false), await listed(true)]).toMatchObject([[], [{ winners: [["P3"]] }]]);
  expect(await ask(organiser, "householdGames")).toEqual([]);
  await ask(organiser, "deleteTournament", { tableId });
  expect(await listed(true)).toEqual([]);
});

test("the list of games pages past any number of tournaments", async () => {
  const { home, skip } = testHost();
  const { tableId } = await startBoard(home, [HERE, HERE]);
  skip(1);
  for (let made = 0; made < 31; made++) await startTournament(home, tournamentSetupFor(field(3)));
  expect(await ask(home, "tables")).toMatchObject([{ id: tableId }]);
});

test("a tournament moves with its household, and ends if a guest leaves it idle", async () => {
  const { host, skip, tableId } = await club();
  await host.mergeHouseholds("guest", "other");
  skip(GUEST_TABLE_IDLE_MS + 1);
  await host.tidyTables();
  expect(await ask(host.connect("other"), "tournaments", { finished: true })).toMatchObject([
    { id: tableId, winners: [] },
  ]);
});

test("the round's clock starts, pauses, resumes, and is full again for the next round", async () => {
  const { organiser, tableId, table, matches, skip } = await club();
  const set = (running, more = {}) =>
    organiser.call("roundClock", { tableId, round: 1, running, ...more });
  const after = async (minutes) => {
    skip(minutes * 60_000);
    const { remaining, running } = (await ask(organiser, "view", { tableId })).view.clock;
    return [remaining / 60_000, running];
  };
  expect(await after(3)).toEqual([45, false]);
  await set(true);
  expect(await after(10)).toEqual([35, true]);
  await set(true);
  await set(false);
  expect(await after(10)).toEqual([35, false]);
  await set(true, { minutes: 2 });
  expect(await after(10)).toEqual([0, true]);
  for (const match of matches) await table.play(0, score(match));
  await table.play(0, { type: "pair-round", round: 2 });
  expect([codeOf(await set(true)), await after(1)]).toEqual(["stale", [45, false]]);
});

test("256 teams with long Tamil names start through messages that a socket takes", async () => {
  const { guest } = testHost();
  const entrants = field(256).map(([id]) => ["அ", "ஆ"].map((letter) => letter.repeat(35) + id));
  const socket = {
    async call(name, argument) {
      const sent = JSON.stringify(["call", name, argument]);
      expect(Buffer.byteLength(sent)).toBeLessThan(MAX_MESSAGE_BYTES);
      return guest.call(name, unwrap(parseCall(name, JSON.parse(sent)[2])).argument);
    },
  };
  const { tableId } = unwrap(await startTournament(socket, tournamentSetupFor(entrants)));
  expect((await follow(guest, tableId)).view.setup.entrants).toEqual(entrants);
  expect(codeOf(await guest.call("startTournament", {}))).toBe("cut-off");
  expect(codeOf(await guest.call("sendTournamentPart", { at: 4000, text: "x" }))).toBe("cut-off");
  expect(codeOf(await guest.call("startTournament", { setup: { title: 1 } }))).toBe("bad-message");
});

test("a quota is charged for about what a tournament's row grows by", async () => {
  const { host, store } = testHost();
  const quota = vi.fn();
  const guest = host.connect("guest", { quota });
  const setup = tournamentSetupFor(field(32), {
    format: "round-robin",
    imported: unscoredRounds(32),
  });
  const { tableId } = unwrap(await startTournament(guest, setup));
  const table = await follow(guest, tableId);
  const size = async () => JSON.stringify(await store.table(tableId)).length;
  async function charge(move) {
    const before = await size();
    unwrap(await table.play(0, move));
    const [charged] = quota.mock.lastCall;
    expect(charged).toBeGreaterThan(((await size()) - before) * 0.95);
    return charged;
  }
  expect(await charge({ type: "remove", entrant: 0 })).toBeGreaterThan(20_000);
  expect(await charge(score(table.view.state.rounds[0].matches[0].id))).toBeLessThan(1000);
});

test("a guest with no room for a table can correct a finished tournament, but not reopen it", async () => {
  const { organiser, table, matches, now } = await club({ rounds: 1 });
  for (const match of matches) await table.play(0, score(match));
  const others = [];
  while (others.length < MAX_GUEST_TABLES) {
    others.push(unwrap(await startTournament(organiser, tournamentSetupFor(field(3)))));
  }
  const reopening = [nextUndo((await now()).state).move, { type: "set-rounds", rounds: 2 }];
  for (const move of reopening) expect(codeOf(await table.play(0, move))).toBe("too-many-tables");
  expect((await now()).finished).toBe(true);
  unwrap(await table.play(0, { ...score(matches[0], 25, 3), confirmed: ["overwrite"] }));
  await ask(organiser, "deleteTournament", others[0]);
  unwrap(await table.play(0, reopening[1]));
});

test("an undo that brings a round back brings its clock back", async () => {
  const { organiser, tableId, table, matches, skip, now } = await club();
  const undo = async () => unwrap(await table.play(0, nextUndo((await now()).state).move));
  const clock = async () => (await ask(organiser, "view", { tableId })).view.clock;
  await ask(organiser, "roundClock", { tableId, round: 1, running: true });
  skip(10 * 60_000);
  unwrap(await table.play(0, { type: "unpair-round", round: 1 }));
  unwrap(await table.play(0, { type: "pair-round", round: 1 }));
  expect(await clock()).toMatchObject({ remaining: 45 * 60_000, running: false });
  skip(60_000);
  await undo();
  await undo();
  expect(await clock()).toMatchObject({ remaining: 34 * 60_000, running: true });

  for (const match of matches) await table.play(0, score(match));
  unwrap(await table.play(0, { type: "pair-round", round: 2 }));
  await undo();
  expect(await clock()).toMatchObject({ remaining: 34 * 60_000, running: false });
});

test.each([
  ["knockout", { type: "pair-round", round: 2 }],
  ["swiss", { type: "pair-final" }],
])("nobody wins a %s whose finalists are both absent", async (format, pairing) => {
  const { organiser, table, matches, now } = await club({ format, rounds: 1, final: true });
  for (const match of matches) await table.play(0, score(match));
  unwrap(await table.play(0, pairing));
  const [{ id: match }] = (await now()).state.rounds[1].matches;
  const listed = () => ask(organiser, "tournaments", { finished: true });
  await table.play(0, { type: "forfeit", match, absent: "both" });
  expect(await listed()).toMatchObject([{ winners: [] }]);
  await table.play(0, { type: "forfeit", match, absent: 1, confirmed: ["overwrite"] });
  expect(await listed()).toMatchObject([{ winners: [["P0"]] }]);
});
