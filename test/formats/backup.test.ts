// A backup of any version must be restored, whole, for good. Never make a fixture again.
import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openHost } from "../../src/commands/database.ts";
import { unwrap } from "../../src/core/index.ts";
import { progress, recordOf } from "../../src/host/academy/academy.fixture.ts";
import { ask, openCarrom, openCraps, testHost } from "../../src/host/host.fixture.ts";
import { MACHINE_HOUSEHOLD } from "../../src/host/index.ts";
import { scratchFile } from "../server/fixtures.ts";

const fixture = (name) => path.join(import.meta.dirname, "fixtures", name);

test("version 1 gives its players, money, games and results", async () => {
  const { host, home } = testHost();
  unwrap(
    await host.restore(MACHINE_HOUSEHOLD, readFileSync(fixture("backup-1/backup.json")), "keep"),
  );
  const players = await ask(home, "players");
  expect(players).toMatchObject([
    { name: "Zoë", total: 1042, granted: 1000 },
    { name: "Ann", total: 100, granted: 130 },
    { name: "மீனா", total: 105, granted: 100 },
  ]);
  expect((await openCraps(home, players[0].tableId)).view.state.point).toBe(5);
  expect(await ask(home, "householdGames", { offset: 0 })).toMatchObject([
    {
      setup: { houseName: "Paati's" },
      result: { conceded: true },
      notes: { help: [{ hints: 1, handicap: true }, {}] },
    },
    { result: { winner: 1, scores: [0, 5] }, notes: { helpKnown: false } },
  ]);
  expect((await ask(home, "tables")).map(({ game }) => game).toSorted()).toEqual([
    "carrom",
    "craps",
    "craps",
    "craps",
  ]);
});

test("version 2 also gives its attempts, and its ratings", async () => {
  const { host, home } = testHost();
  unwrap(
    await host.restore(MACHINE_HOUSEHOLD, readFileSync(fixture("backup-2/backup.json")), "keep"),
  );
  const [{ id: playerId }] = await ask(home, "players");
  expect(await progress(home, playerId)).toMatchObject({
    puzzles: { p1: { solved: true }, p2: { solved: false } },
    dailies: ["2026-12-31"],
    bests: { slam: 3, clearance: null },
  });
  expect((await progress(home, null)).lessons).toEqual({ cut: [0] });
  expect(await recordOf(home, { playerId })).toMatchObject({
    games: { results: 1, rating: 1119 },
    puzzles: { results: 2 },
  });
});

test("version 3 also gives its tournament, whose match in play still enters its result", async () => {
  const { host, home } = testHost();
  unwrap(
    await host.restore(MACHINE_HOUSEHOLD, readFileSync(fixture("backup-3/backup.json")), "keep"),
  );
  const [{ id: tableId, title }] = await ask(home, "tournaments", { finished: false });
  const [game] = await ask(home, "tables");
  unwrap(await (await openCarrom(home, game.id)).play(0, { type: "concede" }));
  const { state, clock } = (await ask(home, "view", { tableId })).view;
  expect([title, clock.remaining]).toEqual(["Diwali cup", 35 * 60_000]);
  expect(state.rounds[0].matches.map(({ verdict }) => verdict)).toEqual([
    { forfeit: 0, onScreen: true },
    null,
    { forfeit: 1, onScreen: true },
    { scores: [25, 13] },
  ]);
});

test("version 3 keeps a removed entrant, a seen answer and another household's match", async () => {
  const { host, home } = testHost();
  const file = readFileSync(fixture("backup-3-untidy/backup.json"));
  unwrap(await host.restore(MACHINE_HOUSEHOLD, file, "keep"));
  const [{ id: tableId }] = await ask(home, "tournaments", { finished: false });
  expect((await ask(home, "view", { tableId })).view.state.entrants).toEqual([
    { names: ["Ann"], withdrawn: false },
    { names: ["Bob"], withdrawn: false },
    { names: ["Cy"], withdrawn: true },
    { names: ["Di"], withdrawn: false },
    { names: ["Typo"], withdrawn: true, removed: true },
    { names: ["Ed"], withdrawn: false },
  ]);
  const [{ id: playerId }] = await ask(home, "players");
  expect(await progress(home, playerId)).toMatchObject({
    puzzles: { seen: { solved: false, sawAnswer: true }, late: { solved: false } },
    puzzlesSolved: 1,
    dailiesWithAnswer: ["2026-12-30"],
  });
  expect(await ask(home, "householdGames", { offset: 0 })).toMatchObject([
    { notes: { rating: "tournament" } },
  ]);
});

test("what release 0.1 stored can be backed up, and finds itself in that backup", async () => {
  const database = scratchFile();
  copyFileSync(fixture("0.1/parlour.db"), database);
  const { host, close } = await openHost({ database });
  onTestFinished(close);
  const file = Buffer.from(unwrap(await host.backUp(MACHINE_HOUSEHOLD)));
  expect(unwrap(await testHost().host.restore(MACHINE_HOUSEHOLD, file, "keep")).newGames).toBe(4);
  expect(unwrap(await host.restore(MACHINE_HOUSEHOLD, file, "replace"))).toMatchObject({
    newGames: 0,
    updatedGames: 0,
    conflicts: [],
  });
});
