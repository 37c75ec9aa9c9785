import { describe, expect, test } from "vitest";
import { carrom, setupFor } from "../../carrom/index.ts";
import { pocketingEntry } from "../../carrom/rules/games.fixture.ts";
import { unwrap } from "../../core/index.ts";
import {
  asReleased,
  ask,
  HERE,
  LAST_COIN,
  miss,
  OPEN,
  openCarrom,
  POT,
  settled,
  startBoard,
} from "../host.fixture.ts";
import {
  ABSENT_PLAYER_MS,
  createMemoryStore,
  MACHINE_HOUSEHOLD as HOME,
  recordsInMemory,
} from "../index.ts";
import {
  bothStrike,
  carry,
  computer,
  concededGame,
  device,
  named,
  recordOf,
} from "./academy.fixture.ts";
import { ENTRIES_AT_ONCE } from "./player-record.ts";
import { countStrokes, NO_STROKES } from "./stroke-counts.ts";

const LEARNER = computer("learner");
const quick = (changes) => setupFor("quick", changes);
const verdicts = async (line) =>
  (await ask(line, "householdGames")).map(({ notes }) => notes.rating);

async function family(store?) {
  const scene = device(store);
  return { ...scene, ann: await named(scene.home, "Ann"), bo: await named(scene.home, "Bo") };
}

/** Ann, at home, and Cy, a guest, have each struck. */
async function againstFriend(scene, cy) {
  scene.skip(60_000);
  const { tableId, table } = await startBoard(scene.home, [scene.ann, OPEN], quick());
  await ask(scene.guest, "takeSeat", { tableId, playerId: cy.playerId });
  const theirs = await openCarrom(scene.guest, tableId);
  await settled();
  await bothStrike(table, theirs);
  return { tableId, table, theirs };
}

describe("which games are rated", () => {
  const hint =
    (line) =>
    ({ tableId }) =>
      ask(line, "hint", { tableId, seat: 1 });
  const undo =
    (line) =>
    ({ tableId }) =>
      ask(line, "undoStroke", { tableId });
  const guideOff =
    () =>
    async ({ table }) => {
      await table.play(1, { type: "guide", on: false });
      await table.play(1, miss(1));
    };
  const handOver =
    (line) =>
    ({ tableId }) =>
      ask(line, "giveSeat", { tableId, seat: 1, to: LEARNER });

  test.each([
    ["rated", "two people", "bo", {}],
    ["rated", "two people with no guides", "bo", { guides: [false, false] }],
    ["rated", "a guide against the computer", LEARNER, { guides: [true, false] }],
    ["guides", "one guide", "bo", { guides: [true, false] }],
    ["guides", "a guide turned off", "bo", {}, guideOff],
    ["hints", "the other side's hint", "bo", {}, hint],
    ["undo", "an undo", LEARNER, {}, undo],
    ["handicap", "the computer's handicap", LEARNER, { handicaps: [{}, { secondTry: true }] }],
    ["position", "a set position", "bo", { position: LAST_COIN }],
    ["seats", "a seat handed over", "bo", {}, handOver],
    ["no-name", "a nameless opponent", HERE, {}],
  ])("%s: %s, here and after a restore", async (verdict, _, rival, setup, during) => {
    const scene = await family();
    const seats = [scene.ann, rival === "bo" ? scene.bo : rival];
    if (setup.position) {
      const { tableId } = await ask(scene.home, "startCarrom", {
        setup: setupFor("family", setup),
        seats,
      });
      await (await openCarrom(scene.home, tableId)).play(0, POT);
    } else {
      await concededGame(scene, seats, 0, {
        setup: quick({ breaker: 0, ...setup }),
        during: during?.(scene.home),
      });
    }
    const other = device();
    await carry(scene, other);
    for (const { home } of [scene, other]) {
      expect(await verdicts(home)).toEqual([verdict]);
      expect((await recordOf(home, scene.ann)).games.results).toBe(Number(verdict === "rated"));
    }
  });

  test("not a quit, a concession before both have struck, doubles or two computers", async () => {
    const scene = await family();
    const { home, ann, bo } = scene;
    const quit = await startBoard(home, [ann, LEARNER], quick());
    await bothStrike(quit.table);
    await quit.table.play(0, { type: "abandon" });
    for (const seats of [
      [ann, bo],
      [ann, LEARNER, bo, LEARNER],
    ]) {
      scene.skip(1000);
      const { table } = await startBoard(home, seats, quick({ players: seats.length }));
      await table.play(0, { type: "concede" });
    }
    await concededGame(scene, [LEARNER, LEARNER], 0);
    expect(await verdicts(home)).toEqual(["no-name", "not-singles", "unplayed", "unplayed"]);
    expect(await recordOf(home, ann)).toMatchObject({
      games: { results: 0 },
      opponents: [
        { name: "Bo", lost: 1 },
        { level: "learner", lost: 1 },
      ],
    });
  });

  test("a finished game that is undone and finished again counts for nothing", async () => {
    const scene = await family();
    const { home, ann } = scene;
    const tableId = await concededGame(scene, [ann, LEARNER], 0);
    await ask(home, "rematch", { tableId });
    expect((await recordOf(home, ann)).games.results).toBe(1);
    await ask(home, "undoStroke", { tableId });
    await (await openCarrom(home, tableId)).play(0, { type: "concede" });
    expect(await recordOf(home, ann)).toMatchObject({
      games: { results: 0 },
      opponents: [{ lost: 1 }],
    });
  });

  test("games of 0.1 are judged by their entries, and are the same after a restore", async () => {
    const records = recordsInMemory();
    const scene = await family(createMemoryStore(records));
    const { home, ann, bo } = scene;
    for (const during of [undefined, undo(home), guideOff()]) {
      asReleased(
        records,
        await concededGame(scene, [ann, bo], 1, { setup: quick({ breaker: 0 }), during }),
      );
    }
    const other = device();
    await carry(scene, other);
    const dates = async () => (await ask(home, "householdGames")).map(({ updatedAt }) => updatedAt);
    const before = await dates();
    scene.skip(1000);
    const record = await recordOf(home, ann);
    expect(record.games).toMatchObject({ results: 1, provisional: true });
    expect(await verdicts(home)).toEqual(["guides", "undo", "rated"]);
    expect(await dates()).toEqual(before);
    expect(await recordOf(other.home, ann)).toEqual(record);
  });
});

describe("ratings", () => {
  test("two people move from their ratings before the game, and the computer's never moves", async () => {
    const scene = await family();
    const { home, ann, bo } = scene;
    await concededGame(scene, [ann, bo], 1);
    const [up, down] = [(await recordOf(home, ann)).games, (await recordOf(home, bo)).games];
    expect(up.rating).toBeGreaterThan(1000);
    expect(up.rating + down.rating).toBe(2000);
    await concededGame(scene, [computer("champion"), ann], 1);
    const { games, opponents } = await recordOf(home, ann);
    expect(up.rating - games.rating).toBeLessThan(2);
    expect(games.points.map(({ rating }) => rating)).toEqual([1000, up.rating, games.rating]);
    expect(opponents).toEqual([
      { name: "Bo", level: null, rating: null, won: 1, drawn: 0, lost: 0 },
      { name: null, level: "champion", rating: 2296, won: 0, drawn: 0, lost: 1 },
    ]);
  });

  test("of three players, two who share first place draw with each other and beat the third", async () => {
    const scene = await family();
    const { home, ann, bo } = scene;
    const { table } = await startBoard(
      home,
      [ann, bo, LEARNER],
      setupFor("freestyle", { players: 3 }),
    );
    unwrap(await table.play(1, { type: "concede" }));
    expect((await recordOf(home, ann)).opponents).toMatchObject([
      { name: "Bo", won: 1, drawn: 0 },
      { level: "learner", won: 0, drawn: 1 },
    ]);
  });

  test("an opponent's removal changes nobody's", async () => {
    const scene = await family();
    const { home, ann, bo } = scene;
    await concededGame(scene, [bo, computer("club")], 1);
    await concededGame(scene, [ann, bo], 1);
    const before = await recordOf(home, ann);
    await ask(home, "removePlayer", { playerId: bo.playerId });
    expect(await recordOf(home, ann)).toEqual(before);
  });

  test("with friends' games, they go from a server to a site and back exactly", async () => {
    const server = await family();
    const { home, guest, ann, bo } = server;
    const cy = await named(guest, "Cy");
    await concededGame({ ...server, home: guest }, [cy, computer("club")], 1);
    await (await againstFriend(server, cy)).theirs.play(1, { type: "concede" });
    await concededGame(server, [bo, ann], 1);
    const walkedOff = await againstFriend(server, cy);
    await ask(guest, "leaveTable", { tableId: walkedOff.tableId });
    await ask(home, "claimWin", { tableId: walkedOff.tableId });
    const away = await againstFriend(server, cy);
    await away.table.close();
    await server.pass(ABSENT_PLAYER_MS + 2000);
    await ask(guest, "claimWin", { tableId: away.tableId });

    const [anns, cys] = [await recordOf(home, ann), await recordOf(guest, cy)];
    expect([anns.games.results, cys.games.results]).toEqual([4, 4]);
    expect(anns.opponents[0]).toMatchObject({ name: "Cy", won: 2, lost: 1 });
    const [site, cysSite] = [device(), device()];
    await carry(server, site);
    await carry(server, site);
    await carry(server, cysSite, { household: "guest" });
    expect(await recordOf(site.home, ann)).toEqual(anns);
    expect(await recordOf(cysSite.home, cy)).toEqual(cys);

    site.skip(10 * ABSENT_PLAYER_MS);
    await concededGame(site, [ann, LEARNER], 1);
    await carry(site, server);
    expect(await recordOf(home, ann)).toEqual(await recordOf(site.home, ann));
    expect(await recordOf(guest, cy)).toEqual(cys);
  });

  test("a table and a household's own copy of it count once", async () => {
    const server = await family();
    const { home, ann } = server;
    await concededGame(server, [ann, LEARNER], 1);
    const before = await recordOf(home, ann);
    await carry(server, server, { into: "guest" });
    await server.host.mergeHouseholds("guest", HOME);
    expect(await ask(home, "householdGames")).toHaveLength(2);
    expect(await recordOf(home, ann)).toEqual(before);
  });
});

describe("strokes", () => {
  const INTO_POCKET = { type: "strike", strike: { x: 0, y: -252.6, vx: 700, vy: -195 } };
  const coin = (colour, x, y) => ({ colour, x, y });
  async function from(scene, seats, position) {
    const { tableId } = await ask(scene.home, "startCarrom", {
      setup: setupFor("family", { position }),
      seats,
    });
    return { tableId, table: await openCarrom(scene.home, tableId) };
  }

  test("a pot that covers the queen counts, and a game with an undo doesn't", async () => {
    const scene = await family();
    const position = { ...LAST_COIN, queen: { status: "awaiting-cover", side: 0 } };
    const { tableId, table } = await from(scene, [scene.ann, LEARNER], position);
    const strokes = async () => (await recordOf(scene.home, scene.ann)).strokes;
    unwrap(await table.play(0, POT));
    expect(await strokes()).toEqual({ strokes: 1, pots: 1, queens: 1, fouls: 0, slams: 0 });
    await ask(scene.home, "undoStroke", { tableId });
    await settled();
    unwrap(await table.play(0, INTO_POCKET));
    unwrap(await table.play(0, { type: "concede" }));
    expect(await strokes()).toEqual(NO_STROKES);
  });

  test("a hint leaves the game out for its own seat alone", async () => {
    const scene = await family();
    const { home, ann, bo } = scene;
    const { tableId, table } = await from(scene, [ann, bo], LAST_COIN);
    unwrap(await table.play(0, INTO_POCKET));
    await ask(home, "hint", { tableId, seat: 1 });
    unwrap(await table.play(1, miss(1)));
    unwrap(await table.play(0, { type: "concede" }));
    expect(await recordOf(home, ann)).toMatchObject({
      strokes: { strokes: 1, fouls: 1 },
      helpedGames: 0,
    });
    expect(await recordOf(home, bo)).toMatchObject({ strokes: NO_STROKES, helpedGames: 1 });
  });

  test("the other side's coin is no pot", async () => {
    const scene = await family();
    const pieces = [coin("black", 300, 300), coin("black", -200, 300), coin("white", -100, 200)];
    const { table } = await from(scene, [scene.ann, LEARNER], { ...LAST_COIN, pieces });
    unwrap(await table.play(0, POT));
    expect(table.view.state.board.pieces).toHaveLength(2);
    unwrap(await table.play(0, { type: "concede" }));
    expect((await recordOf(scene.home, scene.ann)).strokes).toMatchObject({ strokes: 1, pots: 0 });
  });

  test("a slam is its maker's", async () => {
    const { home, store, ann } = await family();
    const { tableId, table } = await startBoard(home, [ann, LEARNER], setupFor("family"));
    const entries = unwrap(await table.history());
    let { state } = table.view;
    for (const pocketing of [{ white: 7 }, { white: 1, queen: 1 }, { white: 1 }]) {
      entries.push({ ...pocketingEntry(state, pocketing), number: entries.length + 1 });
      state = carrom.apply(state, entries.at(-1)).state;
    }
    expect(countStrokes(await store.table(tableId), entries).bySitter).toMatchObject([
      { strokes: 3, pots: 10, queens: 1, fouls: 0, slams: 1 },
      { strokes: 0, slams: 0 },
    ]);
  });

  test("each sitter has their own", async () => {
    const scene = await family();
    const { home, ann, bo } = scene;
    const { tableId, table } = await from(scene, [ann, LEARNER], LAST_COIN);
    for (const seat of [0, 1, 0, 1]) unwrap(await table.play(seat, miss(seat)));
    await ask(home, "giveSeat", { tableId, seat: 0, to: OPEN });
    await ask(home, "takeSeat", { tableId, playerId: bo.playerId });
    await settled();
    unwrap(await table.play(0, POT));
    expect(await recordOf(home, ann)).toMatchObject({
      strokes: { strokes: 2, pots: 0 },
      opponents: [],
    });
    expect((await recordOf(home, bo)).strokes).toMatchObject({ strokes: 1, pots: 1 });
  });

  test(
    "a long history is rated at once, and counted a batch at a time",
    { tags: "slow" },
    async () => {
      const scene = await family();
      const { home, ann } = scene;
      const games = Math.ceil(ENTRIES_AT_ONCE / 6) + 10;
      for (let game = 0; game < games; game++) {
        await concededGame(scene, [ann, LEARNER], game % 2, { setup: setupFor("family") });
      }
      const first = await ask(home, "playerRecord", ann);
      expect(first).toMatchObject({
        games: { results: games, provisional: false },
        uncounted: games,
      });
      expect(first.games.points.length).toBeLessThan(202);
      expect(first.games.points.at(-1)).toMatchObject({
        result: games,
        rating: first.games.rating,
      });
      expect(await ask(home, "countGames", ann)).toEqual({ left: 10 });
      expect(await recordOf(home, ann)).toMatchObject({
        strokes: { strokes: 3 * games },
        uncounted: 0,
      });
    },
  );
});
