import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { routineMove, RULE_SETS, seatToMove, setupFor } from "../../carrom/index.ts";
import {
  asReleased,
  ask,
  codeOf,
  COMPUTER,
  HERE,
  join,
  LAST_COIN,
  miss,
  OPEN,
  openCarrom,
  POT,
  settled,
  startBoard,
  testHost,
} from "../host.fixture.ts";
import { createMemoryStore, recordsInMemory, undoReach, wasHelped } from "../index.ts";

const NONE = { hints: 0, undos: 0, handicap: false, guide: false };

describe("help", () => {
  test("hints and undos are counted for their seat, and stay in the history", async () => {
    const { home } = testHost();
    const { tableId, table } = await startBoard(home, [HERE, COMPUTER]);
    expect(wasHelped(table.view, 0)).toBe(false);
    for (let times = 0; times < 2; times++) {
      await ask(home, "hint", { tableId, seat: 0 });
      await ask(home, "hint", { tableId, seat: 0 });
      await table.play(0, miss(0));
    }
    await ask(home, "undoStroke", { tableId });
    await settled();
    const help = [{ ...NONE, hints: 2, undos: 1, guide: true }, NONE];
    expect(table.view.notes.help).toEqual(help);
    await table.play(0, { type: "concede" });
    const [game] = await ask(home, "householdGames");
    expect(game.notes).toMatchObject({ help, helpKnown: true });
    expect([wasHelped(game, 0), wasHelped(game, 1)]).toEqual([true, false]);
    const { view } = await ask(home, "view", await ask(home, "rematch", { tableId }));
    expect(view.notes.help).toEqual([NONE, NONE]);
  });

  test("a hint is refused where hints are off, out of turn, and for another's seat", async () => {
    const { home, guest } = testHost();
    const hint = async (line, { tableId }, seat) =>
      codeOf(await line.call("hint", { tableId, seat }));
    const strict = await startBoard(home, [HERE, HERE], setupFor("family", { hints: false }));
    const usual = await startBoard(home, [HERE, HERE]);
    expect(await hint(home, strict, 0)).toBe("no-hints");
    expect(await hint(home, usual, 1)).toBe("not-now");
    expect(await hint(guest, usual, 0)).toBe("not-your-seat");
    expect(await hint(home, await startBoard(home, [COMPUTER, HERE]), 0)).toBe("not-your-seat");
    for (const game of await ask(home, "tables")) expect(game.notes.help).toEqual([NONE, NONE]);
  });

  test("the guide counts only for a stroke played with it", async () => {
    const { home } = testHost();
    const { table } = await startBoard(home, [HERE, HERE]);
    await table.play(0, { type: "guide", on: false });
    for (const seat of [0, 0, 0, 1]) await table.play(seat, miss(seat));
    expect(table.view.notes.help.map(({ guide }) => guide)).toEqual([false, true]);
  });

  test("a game from 0.1 is never said to have had none, and its undos are found", async () => {
    const records = recordsInMemory();
    const { home } = testHost(createMemoryStore(records));
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    await table.play(0, miss(0));
    await ask(home, "undoStroke", { tableId });
    asReleased(records, tableId);
    const old = await openCarrom(home, tableId);
    expect(wasHelped(old.view, 0)).toBeNull();
    await old.play(0, miss(0));
    expect([wasHelped(old.view, 0), wasHelped(old.view, 1)]).toEqual([true, null]);
  });
});

describe("the undo on offer", () => {
  const MATCH = setupFor("tournament", { position: LAST_COIN });

  test("is none, this board's or an earlier board's, as play goes on and is taken back", async () => {
    const { home } = testHost();
    const { tableId } = await ask(home, "startCarrom", { setup: MATCH, seats: [HERE, COMPUTER] });
    const table = await openCarrom(home, tableId);
    const seen = [undoReach(table.view)];
    const moves = [
      [0, POT],
      [1, { type: "rack" }],
      [1, miss(1)],
      [0, { type: "concede" }],
    ];
    for (const [seat, move] of moves) {
      expect(codeOf(await table.play(seat, move))).toBe("ok");
      seen.push(undoReach(table.view));
    }
    expect(seen).toEqual([null, "this-board", "earlier-board", "earlier-board", "early-end"]);
    for (const reach of ["earlier-board", null]) {
      await ask(home, "undoStroke", { tableId });
      await settled();
      expect(undoReach(table.view)).toBe(reach);
    }
  });

  test("is none with friends", async () => {
    const { home, guest } = testHost();
    const { tableId, table } = await startBoard(home, [HERE, OPEN]);
    await join(guest, tableId, "Bo");
    await table.play(0, miss(0));
    await settled();
    expect(undoReach(table.view)).toBeNull();
  });

  test("is there exactly when an undo succeeds, in a game upgraded from 0.1 at any move", async () => {
    const steps = fc.array(fc.constantFrom("strike", "strike", "undo"), {
      maxLength: 30,
      size: "max",
    });
    const property = fc.asyncProperty(
      steps,
      fc.nat(30),
      fc.nat(1),
      async (steps, upgradedAt, breaker) => {
        const records = recordsInMemory();
        const { home } = testHost(createMemoryStore(records));
        const { tableId, table } = await startBoard(
          home,
          breaker ? [COMPUTER, HERE] : [HERE, COMPUTER],
        );
        for (const [at, step] of steps.entries()) {
          if (at === upgradedAt) {
            asReleased(records, tableId);
            await table.play(breaker, { type: "guide", on: true });
          }
          const seat = seatToMove(table.view.state);
          const offered = undoReach(table.view);
          if (step === "strike") await table.play(seat, miss(seat));
          else expect((await home.call("undoStroke", { tableId })).ok).toBe(offered !== null);
          await settled();
        }
      },
    );
    await fc.assert(property, { numRuns: 30 });
  });
});

describe("a doubled move", () => {
  test("racks one board, from one finger or two players, even after the break", async () => {
    const { home } = testHost();
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    const rack = { type: "rack" };
    expect(codeOf(await table.play(0, rack))).toBe("ok");
    await table.play(0, miss(0));
    const late = { tableId, seat: 0, move: rack, moveId: "late", after: 0 };
    expect(codeOf(await home.call("move", late))).toBe("ok");
    expect(codeOf(await table.play(0, rack))).toBe("not-now");
    expect(table.view.lastEntry).toBe(2);
  });

  test("places one due", async () => {
    const { home } = testHost();
    const pieces = [...LAST_COIN.pieces.slice(1), { colour: "white", x: 0, y: 200 }];
    const setup = setupFor("tournament", {
      rules: RULE_SETS.tournament,
      position: { ...LAST_COIN, pieces },
    });
    const { tableId } = await ask(home, "startCarrom", { setup, seats: [HERE, HERE] });
    const table = await openCarrom(home, tableId);
    await table.play(0, { type: "strike", strike: { x: 0, y: -252.6, vx: 700, vy: -195 } });
    const place = routineMove(table.view.state);
    expect(place.type).toBe("place");
    const answers = await Promise.all([table.play(1, place), table.play(1, place)]);
    expect([...answers.map(codeOf), table.view.lastEntry]).toEqual(["ok", "ok", 2]);
  });
});
