import { expect, test } from "vitest";
import { unwrap } from "../../core/index.ts";
import { MAX_MESSAGE_BYTES } from "../../server/limits.ts";
import { field } from "../../tournament/evening.fixture.ts";
import { nextUndo, tournamentSetupFor } from "../../tournament/index.ts";
import { ask, codeOf, HERE, startBoard, testHost } from "../host.fixture.ts";
import { GUEST_TABLE_IDLE_MS, parseCall, startTournament } from "../index.ts";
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
