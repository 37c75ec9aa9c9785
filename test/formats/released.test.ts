// What version 0.1 stored must open, whole, for good. Never make these fixtures again.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterEach, beforeEach, expect, test } from "vitest";
import { carrom, resultOf, seatToMove } from "../../src/carrom/index.ts";
import { openHost } from "../../src/commands/database.ts";
import { replay, unwrap } from "../../src/core/index.ts";
import { accountOf, craps } from "../../src/craps/index.ts";
import { recordOf } from "../../src/host/academy/academy.fixture.ts";
import { MACHINE_HOUSEHOLD, openTable } from "../../src/host/index.ts";
import { readRecordFile } from "../../src/protocol/carrom-record.ts";
import { readTableFile } from "../../src/protocol/craps-table-file.ts";
import { runParlour, scratchFolder } from "../support/command.ts";

const fixture = (name) => path.join(import.meta.dirname, "fixtures", "0.1", name);
const CARROM_RESULT = { winner: 1, scores: [0, 5] };

let data;
beforeEach(() => {
  data = scratchFolder();
  copyFileSync(fixture("parlour.db"), path.join(data, "parlour.db"));
});
afterEach(() => rmSync(data, { recursive: true }));

test("the database has its players, and each table's entries replay to its state", async () => {
  const { host, close } = await openHost({ database: path.join(data, "parlour.db") });
  const line = host.connect(MACHINE_HOUSEHOLD);
  const players = unwrap(await line.call("players", {}));
  expect(players).toMatchObject([
    { name: "Zoë", total: 1042, granted: 1000 },
    { name: "Ann", total: 100, granted: 130 },
  ]);
  const finished = unwrap(await line.call("playerGames", { playerId: players[1].id, offset: 0 }));
  expect(finished).toMatchObject([
    { result: CARROM_RESULT, seats: [{ name: "Ann" }, { level: "club" }] },
  ]);
  // Version 0.1 kept no count of hints, so its games can't be said to have had none.
  expect(unwrap(await line.call("householdGames", {}))).toMatchObject([
    { id: finished[0].id, notes: { helpKnown: false } },
  ]);

  const states = new Map();
  for (const { id, game, setup } of [...finished, ...unwrap(await line.call("tables", {}))]) {
    const engine = { carrom, craps }[game];
    const table = unwrap(await openTable(line, game, engine, id));
    const entries = unwrap(await table.history());
    expect(replay(engine, { setup, entries })).toEqual(table.view.state);
    states.set(`${game} of ${entries.length} entries`, table.view.state);
  }
  await close();
  expect(Array.from(states.keys(), String).toSorted()).toEqual([
    "carrom of 30 entries",
    "carrom of 7 entries",
    "craps of 22 entries",
    "craps of 6 entries",
  ]);
  const doubles = states.get("carrom of 7 entries");
  expect([doubles.board.pieces.length, seatToMove(doubles)]).toEqual([14, 2]);
});

test("the database's game is judged by its entries, and is on its player's page", async () => {
  const { host, close } = await openHost({ database: path.join(data, "parlour.db") });
  const line = host.connect(MACHINE_HOUSEHOLD);
  const [, { id: playerId }] = unwrap(await line.call("players", {}));
  const record = await recordOf(line, { playerId });
  const [{ notes }] = unwrap(await line.call("householdGames", {}));
  await close();
  // Ann took back one of her twelve strokes.
  expect(notes.rating).toBe("undo");
  expect(record).toMatchObject({
    games: { results: 0 },
    opponents: [{ level: "club", won: 0, lost: 1 }],
    strokes: { strokes: 0 },
    helpedGames: 1,
  });
});

test("the same game without its undo is rated, though 0.1 counted no hints", async () => {
  const database = path.join(data, "parlour.db");
  const copy = new DatabaseSync(database);
  const inGame = "table_id = (select id from game_tables where last_entry = 30)";
  copy.exec(`delete from entries where ${inGame} and number between 4 and 7;
    update entries set number = -number where ${inGame} and number > 7;
    update entries set number = -number - 4 where number < 0;
    update game_tables set last_entry = 26 where last_entry = 30`);
  copy.close();
  const { host, close } = await openHost({ database });
  const line = host.connect(MACHINE_HOUSEHOLD);
  const [, { id: playerId }] = unwrap(await line.call("players", {}));
  const { games, strokes } = await recordOf(line, { playerId });
  await close();
  expect([games.results, games.rating < 1000, strokes.strokes]).toEqual([1, true, 11]);
});

test("the database's round of craps plays on", async () => {
  const args = ["craps", "--json", "--player", "Zoë", "--dice", "1-4"];
  const { stdout } = await runParlour(data, args, "roll\n");
  // The 5 is made: $10 on the line, and 3:2 on $100 of odds.
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, total: 1042 + 10 + 150, point: null });
});

test("the carrom record", () => {
  const { record, names } = unwrap(readRecordFile(readFileSync(fixture("carrom.json"))));
  expect(names).toEqual(["Ann", "Computer (Club)"]);
  expect(record.entries).toHaveLength(30);
  expect(resultOf(replay(carrom, record))).toMatchObject(CARROM_RESULT);
});

test("the craps record, and the table file that it was played at", () => {
  const record = JSON.parse(readFileSync(fixture("craps.json"), "utf8"));
  const state = replay(craps, record);
  expect(state.point).toBe(5);
  expect(accountOf(state, 0)).toMatchObject({ rack: 886, total: 1042 });
  const rules = unwrap(readTableFile(readFileSync(fixture("table.yaml"), "utf8")));
  expect(rules).toMatchObject(record.setup.rules);
});

test("the strategy file, on a roll log", async () => {
  const args = ["lab", fixture("strategy.txt"), "--log", fixture("rolls.txt"), "--json"];
  const { results } = JSON.parse((await runParlour(data, args)).stdout);
  expect(results).toMatchObject([{ rollsPlayed: 13, mean: 253, wagered: 320, peak: 136 }]);
});
