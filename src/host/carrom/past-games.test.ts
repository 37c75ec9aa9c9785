import { describe, expect, test } from "vitest";
import { setupFor } from "../../carrom/index.ts";
import {
  asReleased,
  ask,
  codeOf,
  COMPUTER,
  HERE,
  join,
  LAST_COIN,
  OPEN,
  openCarrom,
  POT,
  ROLL,
  sitAtCasino,
  startBoard,
  testHost,
} from "../host.fixture.ts";
import { createMemoryStore, recordsInMemory, TABLES_PAGE } from "../index.ts";

/** A household that plays games of one stroke against the computer. */
function household() {
  const records = recordsInMemory();
  const scene = testHost(createMemoryStore(records));
  const { home, skip } = scene;
  async function game(how, level = "club", playerId = null) {
    skip(1000);
    const seats = [
      { kind: "person", playerId },
      { kind: "computer", level },
    ];
    const setup = setupFor("family", { position: LAST_COIN });
    const { tableId } = await ask(home, "startCarrom", { setup, seats });
    const table = await openCarrom(home, tableId);
    if (how === "hinted") await ask(home, "hint", { tableId, seat: 0 });
    await table.play(0, { lose: { type: "concede" }, quit: { type: "abandon" } }[how] ?? POT);
    expect(table.view.finished).toBe(true);
    await table.close();
    if (how === "old") asReleased(records, tableId);
    return { tableId };
  }
  return { ...scene, game };
}

test("a game under no name is in its household's history, in whole pages", async () => {
  const { home, guest, game } = household();
  const played = [];
  for (let count = 0; count <= TABLES_PAGE; count++) played.unshift((await game("win")).tableId);
  await game("quit");
  const craps = await sitAtCasino(home, "Ann");
  await craps.table.play(0, ROLL);
  await ask(home, "leaveTable", { tableId: craps.tableId });
  const page = async (offset) =>
    (await ask(home, "householdGames", { offset })).map(({ id }) => id);
  expect([await page(0), await page(TABLES_PAGE)]).toEqual([played.slice(0, -1), played.slice(-1)]);
  expect(await ask(guest, "householdGames")).toEqual([]);
});

describe("the level that is suggested", () => {
  test.each([
    ["win win", "club", null],
    ["win win win", "club", { level: "master", after: "wins", games: 3 }],
    ["win quit win win", "learner", { level: "beginner", after: "wins", games: 3 }],
    ["win lose win win", "club", null],
    ["win hinted win win", "club", null],
    ["win win win hinted", "club", null],
    ["old win win", "club", null],
    ["win win win", "champion", null],
    ["win lose", "club", null],
    ["lose lose", "beginner", { level: "learner", after: "losses", games: 2 }],
    ["lose lose", "learner", null],
  ])("after %s against %s is %j", async (games, level, suggested) => {
    const { home, game } = household();
    let last;
    for (const how of games.split(" ")) last = await game(how, level);
    expect(await ask(home, "suggestedLevel", last)).toEqual(suggested);
  });

  test("follows one player at one level, and only their latest game", async () => {
    const { home, game } = household();
    const { id: ann } = await ask(home, "addPlayer", { name: "Ann" });
    await game("win", "beginner", ann);
    const first = await game("win", "club", ann);
    await game("lose", "club");
    expect(await ask(home, "suggestedLevel", await game("win", "club", ann))).toBeNull();
    const third = await game("win", "club", ann);
    expect(await ask(home, "suggestedLevel", third)).toMatchObject({ level: "master" });
    expect(await ask(home, "suggestedLevel", first)).toBeNull();
  });
});

describe("a rematch", () => {
  const levelsAt = async (line, table) =>
    (await ask(line, "view", table)).view.seats.map(({ level }) => level);

  test("keeps the guides as they were last set", async () => {
    const { home } = testHost();
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    await table.play(1, { type: "guide", on: false });
    await table.play(0, { type: "concede" });
    const { view } = await ask(home, "view", await ask(home, "rematch", { tableId }));
    expect(view.state.guides).toEqual([true, false]);
  });

  test("at another level changes the opponents and not the partner, until it has begun", async () => {
    const { home } = testHost();
    const seats = [HERE, COMPUTER, COMPUTER, COMPUTER];
    const { tableId, table } = await startBoard(home, seats, setupFor("family", { players: 4 }));
    await table.play(0, { type: "concede" });
    const next = await ask(home, "rematch", { tableId, level: "master" });
    expect(await levelsAt(home, next)).toEqual([null, "master", "club", "master"]);
    expect(await ask(home, "rematch", { tableId, level: "learner" })).toEqual(next);
    expect(await levelsAt(home, next)).toEqual([null, "learner", "club", "learner"]);
    await (await openCarrom(home, next.tableId)).play(0, { type: "concede" });
    expect(await ask(home, "rematch", { tableId, level: "learner" })).toEqual(next);
    expect(codeOf(await home.call("rematch", { tableId, level: "club" }))).toBe("rematch-begun");
  });

  test("has its level changed only by the table's creator", async () => {
    const { home, guest } = testHost();
    const seats = [HERE, COMPUTER, OPEN, COMPUTER];
    const { tableId, table } = await startBoard(home, seats, setupFor("family", { players: 4 }));
    await join(guest, tableId, "Bo");
    await table.play(0, { type: "concede" });
    expect(codeOf(await guest.call("rematch", { tableId, level: "master" }))).toBe("not-owner");
  });
});
