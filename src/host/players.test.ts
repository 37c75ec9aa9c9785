import { expect, test } from "vitest";
import { ask, bet, codeOf, HERE, testHost, sitAtCasino, startBoard } from "./host.fixture.ts";
import { MAX_GUEST_PLAYERS } from "./index.ts";

test("names are tidied, and one that differs only in case or encoding is taken", async () => {
  const { home } = testHost();
  expect(await ask(home, "addPlayer", { name: "  Zoë \t Li " })).toMatchObject({
    name: "Zoë Li",
    total: 100,
  });
  expect(codeOf(await home.call("addPlayer", { name: "ZOE\u0308 li" }))).toBe("name-taken");
});

test.each(["", " ", "\u200b", "x".repeat(41), "\u001b[2J", "a\u202eb"])(
  "%j is no name",
  async (name) => {
    expect(codeOf(await testHost().home.call("addPlayer", { name }))).toBe("bad-name");
  },
);

test("another household can't list, rename, remove or seat a player", async () => {
  const { home, guest } = testHost();
  const { playerId, tableId } = await sitAtCasino(home, "Ann");
  expect(await ask(guest, "players")).toEqual([]);
  expect(await ask(guest, "tables")).toEqual([]);
  for (const name of ["renamePlayer", "removePlayer", "sitAtCraps", "takeSeat", "playerGames"]) {
    const answer = await guest.call(name, { playerId, tableId, name: "Mine", offset: 0 });
    expect([name, codeOf(answer)]).toEqual([name, "no-player"]);
  }
});

test("a new name shows at the player's table", async () => {
  const { home } = testHost();
  const { playerId, table } = await sitAtCasino(home, "Ann");
  await ask(home, "renamePlayer", { playerId, name: "ANN" });
  await table.refresh();
  expect(table.view.seats[0].name).toBe("ANN");
});

test("a removed player leaves their table", async () => {
  const { home } = testHost();
  const { playerId, table } = await sitAtCasino(home, "Ann");
  await table.play(0, bet("pass", 10));
  await ask(home, "removePlayer", { playerId });
  expect(await ask(home, "players")).toEqual([]);
  expect(await ask(home, "tables")).toEqual([]);
});

test("a finished game moves from the tables to its player's history", async () => {
  const { home } = testHost();
  const { id: playerId } = await ask(home, "addPlayer", { name: "Ann" });
  const { table } = await startBoard(home, [{ kind: "person", playerId }, HERE]);
  expect(await ask(home, "playerGames", { playerId, offset: 0 })).toEqual([]);
  await table.play(1, { type: "concede" });
  expect(await ask(home, "tables")).toEqual([]);
  expect(await ask(home, "playerGames", { playerId, offset: 0 })).toMatchObject([
    { result: { winner: 0 } },
  ]);
});

test("only guests are limited in players", async () => {
  const { home, guest } = testHost();
  for (let count = 0; count < MAX_GUEST_PLAYERS; count++) {
    for (const line of [home, guest]) await ask(line, "addPlayer", { name: `P${count}` });
  }
  expect(codeOf(await guest.call("addPlayer", { name: "More" }))).toBe("too-many-players");
  expect(codeOf(await home.call("addPlayer", { name: "More" }))).toBe("ok");
});
