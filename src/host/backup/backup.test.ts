import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setupFor } from "../../carrom/index.ts";
import { unwrap } from "../../core/index.ts";
import { accountOf, TABLES } from "../../craps/index.ts";
import { readBackup, writeBackup } from "../../protocol/backup-file.ts";
import { device } from "../academy/academy.fixture.ts";
import {
  ask,
  bet,
  codeOf,
  COMPUTER,
  friendsAtBoard,
  HERE,
  join,
  LAST_COIN,
  miss,
  openCarrom,
  openCraps,
  POT,
  ROLL,
  settled,
  sitAtCasino,
  startBoard,
} from "../host.fixture.ts";
import { tablesOf } from "../households.ts";
import { MACHINE_HOUSEHOLD as HOME } from "../index.ts";

const bytes = (text) => new TextEncoder().encode(text);
const fileOf = async ({ host }, household = HOME) => bytes(unwrap(await host.backUp(household)));
const restore = async ({ host }, file, choice = "keep", household = HOME) =>
  unwrap(await host.restore(household, file, choice));
const move = async (from, to, choice?) => restore(to, await fileOf(from), choice);
const contents = async (scene, household?) => ({
  ...unwrap(readBackup(await fileOf(scene, household))),
  madeAt: 0,
});
const money = async (line) =>
  Object.fromEntries((await ask(line, "players")).map(({ name, total }) => [name, total]));

/** Wins $5 on the pass line. */
async function winFive(scene, playerId) {
  const { tableId, seat } = await ask(scene.home, "sitAtCraps", { playerId });
  const table = await openCraps(scene.home, tableId);
  unwrap(await table.play(seat, bet("pass", 5)));
  scene.setDice([3, 4]);
  unwrap(await table.play(table.view.state.shooter, ROLL));
  await table.close();
}

/** Ann is $5 up at craps and has won a board after an undo and a hint. Another board is under way. */
async function family() {
  const phone = device();
  const { playerId, tableId: crapsId } = await sitAtCasino(phone.home, "Ann");
  await winFive(phone, playerId);
  const seats = [{ kind: "person", playerId }, COMPUTER];
  const { tableId: wonId } = await ask(phone.home, "startCarrom", {
    setup: setupFor("family", { position: LAST_COIN }),
    seats,
  });
  const won = await openCarrom(phone.home, wonId);
  unwrap(await won.play(0, miss(0)));
  await ask(phone.home, "undoStroke", { tableId: wonId });
  await ask(phone.home, "hint", { tableId: wonId, seat: 0 });
  await settled();
  unwrap(await won.play(0, POT));
  phone.skip(5000);
  const { tableId: boardId, table: board } = await startBoard(phone.home, [HERE, HERE]);
  unwrap(await board.play(0, miss(0)));
  return { phone, playerId, crapsId, wonId, boardId, board };
}

test("another device gets the players, money, games and history, and plays on", async () => {
  const { phone, playerId, boardId, board } = await family();
  const laptop = device();
  laptop.skip(60_000);
  expect(await move(phone, laptop)).toMatchObject({
    newPlayers: [{ as: "Ann" }],
    newGames: 3,
    conflicts: [],
  });
  expect(await ask(laptop.home, "players")).toEqual(await ask(phone.home, "players"));
  const history = (scene) => ask(scene.home, "playerGames", { playerId, offset: 0 });
  const [[here], [there]] = [await history(phone), await history(laptop)];
  expect(there).toMatchObject({
    result: here.result,
    updatedAt: here.updatedAt,
    notes: here.notes,
  });
  expect(there.notes.help[0]).toMatchObject({ hints: 1, undos: 1 });
  expect(await contents(laptop)).toEqual(await contents(phone));

  const resumed = await openCarrom(laptop.home, boardId);
  expect(resumed.view.state).toEqual(board.view.state);
  unwrap(await resumed.play(0, miss(0)));
  await winFive(laptop, playerId);
  expect(await money(laptop.home)).toEqual({ Ann: 110 });
});

test("without a choice it only says what it would do", async () => {
  const { phone } = await family();
  const laptop = device();
  expect(unwrap(await laptop.host.restore(HOME, await fileOf(phone))).newGames).toBe(3);
  expect(await contents(laptop)).toMatchObject({ players: [], tables: [] });
});

test("an old backup takes back no newer play, whatever is chosen", async () => {
  const { phone, playerId, board } = await family();
  const old = await fileOf(phone);
  await winFive(phone, playerId);
  unwrap(await board.play(0, miss(0)));
  const before = await contents(phone);
  expect(await restore(phone, old, "replace")).toMatchObject({
    newerHere: 2,
    newGames: 0,
    conflicts: [],
  });
  expect(await contents(phone)).toEqual(before);
});

test("play comes back from the other device, and an open screen follows", async () => {
  const { phone, playerId, boardId, board } = await family();
  const laptop = device();
  await move(phone, laptop);
  await winFive(laptop, playerId);
  const there = await openCarrom(laptop.home, boardId);
  unwrap(await there.play(0, miss(0)));
  expect(await move(laptop, phone)).toMatchObject({
    updatedPlayers: ["Ann"],
    updatedGames: 2,
    conflicts: [],
  });
  await settled();
  expect(await money(phone.home)).toEqual({ Ann: 110 });
  expect(board.view.state).toEqual(there.view.state);
  unwrap(await board.play(0, miss(0)));
});

test.each([
  ["keep", 115, 4],
  ["replace", 110, 3],
])("where both have played on, %s is obeyed", async (choice, total, entries) => {
  const { phone, playerId, boardId, board } = await family();
  const laptop = device();
  await move(phone, laptop);
  await winFive(laptop, playerId);
  unwrap(await (await openCarrom(laptop.home, boardId)).play(0, miss(0)));
  for (const _ of [1, 2]) {
    await winFive(phone, playerId);
    unwrap(await board.play(0, miss(0)));
  }
  expect((await move(laptop, phone, choice)).conflicts).toMatchObject([
    {
      kind: "player",
      names: ["Ann"],
      here: { dollars: 115, table: { moves: 7 } },
      inBackup: { dollars: 110, table: { moves: 5 } },
    },
    { kind: "game", here: { table: { moves: 4 } }, inBackup: { table: { moves: 3 } } },
  ]);
  expect(await money(phone.home)).toEqual({ Ann: total });
  expect((await phone.store.table(boardId)).lastEntry).toBe(entries);
});

test("a different player of the same name keeps the name and the money", async () => {
  const { phone } = await family();
  const laptop = device();
  await ask(laptop.home, "addPlayer", { name: "ann" });
  expect((await move(phone, laptop)).newPlayers).toEqual([{ name: "Ann", as: "Ann 2" }]);
  await move(phone, laptop);
  expect(await money(laptop.home)).toEqual({ ann: 100, "Ann 2": 105 });
});

test("a second household on one server gets a copy of its own, which is known again at home", async () => {
  const { phone, playerId } = await family();
  const server = device();
  const file = await fileOf(phone);
  await restore(server, file);
  await winFive(server, playerId);
  const owners = await contents(server);
  for (const _ of [1, 2]) await restore(server, file, "replace", "guest");
  expect(await contents(server)).toEqual(owners);
  expect(await money(server.guest)).toEqual({ Ann: 105 });
  expect(await restore(phone, await fileOf(server, "guest"))).toMatchObject({
    newPlayers: [],
    newGames: 0,
  });
});

describe("friends", () => {
  test("stay behind, by name alone, and their seats are left open", async () => {
    const server = await friendsAtBoard();
    unwrap(await server.ann.play(0, miss(0)));
    const { tableId } = await sitAtCasino(server.home, "Ann");
    const cy = await join(server.guest, tableId, "Cy");
    const file = await fileOf(server);
    expect(new TextDecoder().decode(file)).not.toMatch(new RegExp(`guest|"${cy.playerId}"`));
    const phone = device();
    await restore(phone, file);
    const board = await openCarrom(phone.home, server.tableId);
    expect(board.view).toMatchObject({
      seats: [{ mine: true }, { kind: "open" }],
      formerSitters: [{ name: "Bo" }],
    });
    expect((await openCraps(phone.home, tableId)).view.state.players).toHaveLength(1);
    expect(await money(phone.home)).toEqual({ Ann: 100 });
  });

  test("never have a table changed under them by a backup", async () => {
    const server = await friendsAtBoard();
    const phone = device();
    await restore(phone, await fileOf(server, "guest"));
    unwrap(await (await openCarrom(phone.home, server.tableId)).play(1, { type: "concede" }));
    const before = await server.store.table(server.tableId);
    await restore(server, await fileOf(phone), "replace", "guest");
    expect(await server.store.table(server.tableId)).toEqual(before);
  });
});

describe("a bad file is refused with its cause, and changes nothing", () => {
  const edited = (from, to) => (text) => text.replace(from, to);
  /** With the checksum made good again, as a cheat would. */
  const forged = (change) => (text) => {
    const backup = structuredClone(unwrap(readBackup(bytes(text))));
    change(
      backup,
      ...["craps", "carrom"].map((game) => backup.tables.find((table) => table.game === game)),
    );
    return writeBackup(backup);
  };
  test.each([
    ["cut short", (text) => text.slice(0, -100), /cut short/],
    ["empty", () => "", /not a Parlour backup/],
    ["a record", () => '{"format":"parlour-carrom","version":2}', /record of one game/],
    ["newer", edited('"version":3', '"version":4'), /newer Parlour/],
    ["one figure changed", edited('"granted":100', '"granted":10'), /has changed since/],
    ["a field missing", edited('"total":105,', ""), /players\.0\.total/],
    ["richer", forged(({ players }) => (players[0].total = 9999)), /money is not what/],
    [
      "a bet beyond the rack",
      forged((_, craps) => (craps.entries[1].outcome.bets[0].amount = 500)),
      /Move 2 .*doesn't have/,
    ],
    [
      "a bet on no spot",
      forged((_, craps) => (craps.entries[1].outcome.bets[0].number = 7)),
      /no such bet/,
    ],
    ["a roll by nobody", forged((_, craps) => (craps.entries[2].seat = 3)), /Move 3 .*Nobody/],
    [
      "a stroke out of turn",
      forged((_, __, board) => (board.entries[0].seat = 1)),
      /carrom\) is wrong. Move 1/,
    ],
    ["a game twice", forged(({ tables }) => tables.push(tables[1])), /twice/],
    ["a blank name", forged(({ players }) => (players[0].name = " ")), /needs at least one/],
  ])("%s", async (_, spoil, cause) => {
    const { phone } = await family();
    const laptop = device();
    const file = bytes(spoil(unwrap(await phone.host.backUp(HOME))));
    expect((await laptop.host.restore(HOME, file, "replace")).error.message).toMatch(cause);
    expect(await contents(laptop)).toMatchObject({ players: [], tables: [] });
  });

  test("over a guest's quota", async () => {
    const { phone } = await family();
    const server = device();
    const quota = () => ({ ok: false, error: { code: "over-quota", message: "" } });
    expect(codeOf(await server.host.restore("guest", await fileOf(phone), "keep", quota))).toBe(
      "over-quota",
    );
    expect(await contents(server, "guest")).toMatchObject({ players: [], tables: [] });
  });
});

test("other line ends and spacing are no damage", async () => {
  const { phone } = await family();
  const spaced = JSON.stringify(JSON.parse(unwrap(await phone.host.backUp(HOME))), null, 2);
  expect(
    (await restore(device(), bytes(`\ufeff${spaced.replaceAll("\n", "\r\n")}`))).newGames,
  ).toBe(3);
});

test(
  "through any play and restores on two devices, money and seats agree, and twice is once",
  { tags: "slow" },
  async () => {
    const steps = fc.array(
      fc.tuple(
        fc.nat(1),
        fc.nat(1),
        fc.constantFrom("win", "win", "join", "switch", "remove", "keep", "replace"),
      ),
      { maxLength: 14 },
    );
    await fc.assert(
      fc.asyncProperty(steps, async (script) => {
        const scenes = [device(), device()];
        const ids = [
          (await sitAtCasino(scenes[0].home, "Ann")).playerId,
          (await sitAtCasino(scenes[0].home, "Bo")).playerId,
        ];
        await move(scenes[0], scenes[1]);
        for (const [at, who, action] of script) {
          const [scene, other, playerId] = [scenes[at], scenes[1 - at], ids[who]];
          const friend = await scene.store.player(ids[1 - who]);
          if (action === "keep" || action === "replace") {
            const [before, theirs] = [await money(scene.home), await money(other.home)];
            const { conflicts, updatedPlayers } = await move(other, scene, action);
            const after = await contents(scene);
            const changed = [
              ...updatedPlayers,
              ...(action === "replace" ? conflicts.flatMap(({ names }) => names) : []),
            ];
            expect(await money(scene.home)).toEqual({
              ...theirs,
              ...before,
              ...Object.fromEntries(changed.map((name) => [name, theirs[name]])),
            });
            await move(other, scene, action);
            expect(await contents(scene)).toEqual(after);
          } else if (!(await scene.store.player(playerId))) continue;
          else if (action === "win") await winFive(scene, playerId);
          else if (action === "remove") await ask(scene.home, "removePlayer", { playerId });
          else if (action === "switch")
            await ask(scene.home, "sitAtCraps", { playerId, rules: TABLES.classic });
          else if (friend?.tableId)
            await scene.home.call("takeSeat", { tableId: friend.tableId, playerId });

          const seated = (await tablesOf(scene.store, HOME)).flatMap(({ id, seats, snapshot }) =>
            seats.flatMap((seat, number) =>
              seat.kind === "person"
                ? { id: seat.playerId, tableId: id, total: accountOf(snapshot.state, number).total }
                : [],
            ),
          );
          const players = (await scene.store.players(HOME)).filter(({ tableId }) => tableId);
          expect(new Set(seated)).toEqual(
            new Set(players.map(({ id, tableId, total }) => ({ id, tableId, total }))),
          );
        }
      }),
      { numRuns: 150 },
    );
  },
);
