import { expect, test } from "vitest";
import { setupFor } from "../../carrom/index.ts";
import { unwrap } from "../../core/index.ts";
import { readBackup, writeBackup } from "../../protocol/backup-file.ts";
import { field } from "../../tournament/evening.fixture.ts";
import { nextUndo, phaseOf, tournamentSetupFor } from "../../tournament/index.ts";
import { device } from "../academy/academy.fixture.ts";
import { ask, codeOf, miss, openCarrom } from "../host.fixture.ts";
import { GUEST_TABLE_IDLE_MS, MACHINE_HOUSEHOLD } from "../index.ts";
import { follow } from "../tournament/club.fixture.ts";

const fileOf = async ({ host }, household = "guest") =>
  Buffer.from(unwrap(await host.backUp(household)));
const move = async (from, to, choice = "keep") =>
  unwrap(await to.host.restore("guest", await fileOf(from), choice));
const viewAt = async ({ guest }, tableId) => (await ask(guest, "view", { tableId })).view;
const playAt = async (line, id, seat, made) =>
  unwrap(await (await openCarrom(line, id)).play(seat, made));
const organise = async ({ guest }, id, made) =>
  unwrap(await (await follow(guest, id)).play(0, made));
const verdictsIn = ({ state }) => state.rounds[0].matches.map(({ verdict }) => verdict);
const NOTHING = {
  newGames: 0,
  updatedGames: 0,
  newTournaments: [],
  updatedTournaments: [],
  conflicts: [],
};
const CONCEDE = { type: "concede" };
const CONCEDED = { forfeit: 1, onScreen: true };

/** Board 1 is in play here and board 2 by link; board 3 ended by link; board 4 is a real one. */
async function evening() {
  const one = device();
  const { guest, host } = one;
  const setup = tournamentSetupFor(field(8), { title: "Diwali", game: setupFor("family") });
  const { tableId } = await ask(guest, "startTournament", { setup });
  const matches = (await viewAt(one, tableId)).state.rounds[0].matches.map(({ id }) => id);
  await ask(guest, "roundClock", { tableId, round: 1, running: true });
  const { tableId: here } = await ask(guest, "playMatch", {
    tableId,
    match: matches[0],
    here: [0, 1],
  });
  await playAt(guest, here, 0, { type: "rack" });
  await playAt(guest, here, 0, miss(0));
  const bo = host.connect("bo");
  const byLink = [];
  for (const match of matches.slice(1, 3)) {
    const key = await ask(guest, "matchKey", { tableId, match, side: 1 });
    await ask(bo, "rejoin", key);
    byLink.push(key.tableId);
  }
  await playAt(bo, byLink[1], 1, CONCEDE);
  await organise(one, tableId, { type: "retitle", title: "Diwali cup" });
  one.skip(10 * 60_000);
  return { one, two: device(), bo, tableId, matches, here, linked: byLink[0], ended: byLink[1] };
}

test("a tournament comes whole, once, and its matches in play enter their results once", async () => {
  const { one, two, tableId, matches, here, linked, ended } = await evening();
  expect(await move(one, two)).toMatchObject({ newTournaments: ["Diwali cup"], newGames: 3 });
  const [before, after] = [await viewAt(one, tableId), await viewAt(two, tableId)];
  expect([after.state, after.extras]).toEqual([before.state, before.extras]);
  expect(after).toMatchObject({ owned: true, clock: { remaining: 35 * 60_000, running: false } });
  expect((await viewAt(two, ended)).result).toMatchObject({ conceded: true });
  expect(await move(one, two, "replace")).toMatchObject(NOTHING);
  expect(await move(two, one, "replace")).toMatchObject(NOTHING);

  await playAt(two.guest, here, 1, CONCEDE);
  expect((await viewAt(two, linked)).seats.map(({ name }) => name)).toEqual(["P2", "P3"]);
  const cy = two.host.connect("cy");
  await ask(
    cy,
    "rejoin",
    await ask(two.guest, "matchKey", { tableId, match: matches[1], side: 1 }),
  );
  await playAt(cy, linked, 1, CONCEDE);
  const played = await viewAt(two, tableId);
  expect(verdictsIn(played)).toEqual([CONCEDED, CONCEDED, CONCEDED, null]);
  expect(played.lastEntry).toBe(before.lastEntry + 2);
  expect(await move(one, two, "replace")).toMatchObject({ ...NOTHING, newerHere: 1 });

  expect(await move(two, one)).toMatchObject({ updatedTournaments: ["Diwali cup"], conflicts: [] });
  expect((await viewAt(one, tableId)).state).toEqual(played.state);
  // Bo shares that game, so it isn't rewritten. Its match has a result, so it is stopped.
  expect((await viewAt(one, linked)).result).toMatchObject({ abandoned: true });
});

test.each(["keep", "replace"])(
  "a score there and a stroke here are one question: %s",
  async (choice) => {
    const { one, two, tableId, matches, here } = await evening();
    await move(one, two);
    await organise(one, tableId, { type: "score", match: matches[3], scores: [25, 3] });
    await playAt(two.guest, here, 0, miss(0));
    expect((await move(one, two, choice)).conflicts).toMatchObject([
      { kind: "tournament", names: ["Diwali cup"] },
    ]);
    await playAt(two.guest, here, 1, CONCEDE);
    const typed = choice === "replace" ? { scores: [25, 3] } : null;
    expect(verdictsIn(await viewAt(two, tableId))).toEqual([CONCEDED, null, CONCEDED, typed]);
    expect((await viewAt(two, here)).lastEntry).toBe(choice === "replace" ? 3 : 4);
  },
);

test("a replaced tournament stops a game that it doesn't know, and keeps a shared game's result", async () => {
  const { one, two, bo, tableId, matches, linked } = await evening();
  await move(one, two);
  await organise(two, tableId, { type: "retitle", title: "Other" });
  await playAt(bo, linked, 1, CONCEDE);
  const late = await ask(one.guest, "playMatch", { tableId, match: matches[3], here: [0, 1] });
  await move(two, one, "replace");
  const view = await viewAt(one, tableId);
  expect([view.state.title, ...verdictsIn(view)]).toEqual([
    "Other",
    null,
    CONCEDED,
    CONCEDED,
    null,
  ]);
  expect((await viewAt(one, late.tableId)).result).toMatchObject({ abandoned: true });
});

test("a deleted tournament comes back, with its stopped matches to play afresh", async () => {
  const { one, tableId, matches, here } = await evening();
  const file = await fileOf(one);
  await ask(one.guest, "deleteTournament", { tableId });
  unwrap(await one.host.restore("guest", file, "keep"));
  expect((await viewAt(one, tableId)).extras.games).toMatchObject([{ status: "played" }]);
  const again = await ask(one.guest, "playMatch", { tableId, match: matches[0], here: [0] });
  expect(again.tableId).not.toBe(here);
});

test("another household on the same server gets a copy, whose results are its own", async () => {
  const { one, tableId, matches } = await evening();
  unwrap(await one.host.restore("cy", await fileOf(one), "keep"));
  const cy = one.host.connect("cy");
  const [{ id }] = await ask(cy, "tournaments", { finished: false });
  const game = await ask(cy, "playMatch", { tableId: id, match: matches[0], here: [] });
  await playAt(cy, game.tableId, 1, CONCEDE);
  const firstVerdict = async (each) => verdictsIn(await viewAt(one, each))[0];
  expect([await firstVerdict(id), await firstVerdict(tableId)]).toEqual([CONCEDED, null]);
  expect(unwrap(await one.host.restore("guest", await fileOf(one, "cy"), "keep"))).toMatchObject({
    newTournaments: [],
    updatedTournaments: ["Diwali cup"],
  });
});

test("a player's own backup has their matches as ordinary games", async () => {
  const { one, two, linked } = await evening();
  const report = unwrap(await two.host.restore("guest", await fileOf(one, "bo"), "keep"));
  expect(report).toMatchObject({ newGames: 2, newTournaments: [] });
  expect((await viewAt(two, linked)).notes.tournament).toBeUndefined();
});

test("a match is never rated, even after it has been through a player's own backups", async () => {
  const { one, two, bo, linked } = await evening();
  await playAt(bo, linked, 1, CONCEDE);
  unwrap(await two.host.restore("guest", await fileOf(one, "bo"), "keep"));
  const three = device();
  await move(two, three);
  for (const scene of [one, two, three])
    expect((await viewAt(scene, linked)).notes.rating).toBe("tournament");
});

test.each(["swiss", "round-robin", "knockout"])(
  "an untidy %s is replayed to its end",
  async (format) => {
    const [one, two] = [device(), device()];
    const setup = tournamentSetupFor(field(5), { format, final: true, seed: 7 });
    const { tableId } = await ask(one.guest, "startTournament", { setup });
    const table = await follow(one.guest, tableId);
    const make = async (made) => unwrap(await table.play(0, made));
    await make({ type: "enter", names: [" Late  Lal "] });
    await make({ type: "withdraw", entrant: 0 });
    await make(nextUndo(table.view.state).move);
    for (let turn = 0; !table.view.finished; turn++) {
      const { state } = table.view;
      const match = state.rounds.at(-1).matches.find(({ board, verdict }) => board && !verdict);
      if (match) await make({ type: "score", match: match.id, scores: [25, turn] });
      else if (phaseOf(state) === "final") await make({ type: "pair-final" });
      else await make({ type: "pair-round", round: state.rounds.length + 1 });
    }
    await move(one, two);
    expect(await viewAt(two, tableId)).toMatchObject({ state: table.view.state, finished: true });
  },
);

test.each([
  [
    "a player paired twice",
    (table) => (table.entries[0].outcome.pairings[0].sides[0] = 2),
    "Move 1",
  ],
  [
    "a player who isn't there",
    (table) => (table.entries[0].outcome.pairings[0].sides[0] = 8),
    "Move 1",
  ],
  ["a result for no match", (table) => (table.entries[1].move.match = 99), "Move 2"],
  ["another title than was given", (table) => (table.entries[2].outcome.title = "x"), "Move 3"],
  ["two entrants", (table) => (table.setup.entrants.length = 2), "from 3 to 256"],
  ["a game for another match", (table) => (table.games[0].match = 4), "don't agree"],
])("a file with %s is refused, though its checksum is right", async (_, spoil, words) => {
  const { one, two } = await evening();
  const backup = unwrap(readBackup(await fileOf(one)));
  spoil(backup.tables.find(({ game }) => game === "tournament"));
  const answer = await two.host.restore("guest", Buffer.from(writeBackup(backup)), "keep");
  expect([codeOf(answer), answer.error?.message]).toEqual([
    "damaged",
    expect.stringContaining(words),
  ]);
});

test("a guest can restore ten full Swisses, but not twenty", { tags: "slow" }, async () => {
  const one = device();
  const { tableId } = await ask(one.guest, "startTournament", {
    setup: tournamentSetupFor(field(256)),
  });
  const table = await follow(one.guest, tableId);
  for (let round = 1; round <= 8; round++) {
    if (round > 1) await table.play(0, { type: "pair-round", round });
    for (const { id } of table.view.state.rounds.at(-1).matches)
      await table.play(0, { type: "score", match: id, scores: [25, 3] });
  }
  const backup = unwrap(readBackup(await fileOf(one)));
  const restoring = async (copies, household) => {
    const tables = Array.from({ length: copies }, (_, at) => ({
      ...backup.tables[0],
      id: `c${at}`,
    }));
    const file = Buffer.from(writeBackup({ ...backup, tables }));
    return codeOf(await one.host.restore(household, file));
  };
  expect([
    await restoring(10, "cy"),
    await restoring(20, "cy"),
    await restoring(20, MACHINE_HOUSEHOLD),
  ]).toEqual(["ok", "too-large", "ok"]);
});

test("its games move with a joining household, and end with it when a guest leaves it idle", async () => {
  const { one, tableId, linked } = await evening();
  await one.host.mergeHouseholds("guest", "other");
  const other = { guest: one.host.connect("other") };
  expect(await viewAt(other, linked)).toMatchObject({ owned: true, finished: false });
  for (const _ of [1, 2]) {
    one.skip(GUEST_TABLE_IDLE_MS + 1);
    await one.host.tidyTables();
  }
  expect(await viewAt(other, tableId)).toMatchObject({
    finished: true,
    extras: { games: [{ status: "played" }] },
  });
  expect(await ask(other.guest, "tables")).toEqual([]);
});
