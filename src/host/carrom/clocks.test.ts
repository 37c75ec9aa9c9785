import { describe, expect, test } from "vitest";
import { RULE_SETS, rulesFor, setupFor } from "../../carrom/index.ts";
import {
  ask,
  codeOf,
  COMPUTER,
  friendsAtBoard,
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
import { MACHINE_HOUSEHOLD } from "../index.ts";

const TIMED = setupFor("tournament", { rules: { ...RULE_SETS.tournament, clock: 15 } });
const ONE_MINUTE = setupFor("family", { rules: rulesFor("family", { minutes: 1 }) });
const BOTH = { ...TIMED, rules: { ...TIMED.rules, minutes: 1 } };

const made = async (table, type) =>
  (await table.history()).value.filter(({ move }) => move.type === type).length;
const timeouts = (table) => made(table, "timeout");
const timeLeft = async (line, tableId) =>
  (await ask(line, "view", { tableId })).view.extras.timeLeft;

describe("the stroke clock", () => {
  test("allows for moving pieces, then loses the turn", async () => {
    const { ann, pass } = await friendsAtBoard(TIMED);
    await pass(10_000);
    await ann.play(0, miss(0));
    expect(ann.view.clock.remaining).toBeGreaterThan(16_000);
    await pass(16_000);
    expect(await timeouts(ann)).toBe(0);
    await pass(1000);
    expect(await timeouts(ann)).toBe(1);
  });

  test("pauses while the seat on turn is away", async () => {
    const { ann, bo, home, tableId, pass } = await friendsAtBoard(TIMED);
    await pass(6000);
    await ann.close();
    await pass(60_000);
    expect(bo.view.clock).toEqual({ remaining: 10_000, running: false });
    await openCarrom(home, tableId);
    await pass(9000);
    expect(await timeouts(bo)).toBe(0);
    await pass(1000);
    expect(await timeouts(bo)).toBe(1);
  });

  test("waits until the friend has sat down", async () => {
    const { home, guest, pass } = testHost();
    const { tableId, table: ann } = await startBoard(home, [HERE, OPEN], TIMED);
    await pass(60_000);
    expect(await timeouts(ann)).toBe(0);
    await join(guest, tableId, "Bo");
    await pass(17_000);
    expect(await timeouts(ann)).toBe(1);
  });

  test("a server's crash doesn't cost the turn", async () => {
    const { tableId, pass, skip, newProcess } = await friendsAtBoard(TIMED);
    await pass(12_000);
    skip(6000);
    const restarted = newProcess();
    const bo = await openCarrom(restarted.connect("guest"), tableId);
    await pass(2000, [restarted]);
    await openCarrom(restarted.connect(MACHINE_HOUSEHOLD), tableId);
    await pass(14_000, [restarted]);
    expect(await timeouts(bo)).toBe(0);
  });
});

describe("the time limit", () => {
  test("is called once, and doesn't void a stroke on its way", async () => {
    const { home, tableId, ann, bo, pass } = await friendsAtBoard(ONE_MINUTE);
    await pass(20_000);
    await ann.play(0, miss(0));
    await settled();
    expect(bo.view.extras.timeLeft).toEqual({ remaining: 40_000, running: true });
    const stroke = { tableId, seat: 0, move: miss(0), moveId: "m", after: ann.view.lastEntry };
    await pass(39_000);
    expect(await made(bo, "time-up")).toBe(0);
    await pass(30_000);
    expect(await made(bo, "time-up")).toBe(1);
    expect(bo.view.extras.timeLeft).toEqual({ remaining: 0, running: false });
    expect(codeOf(await home.call("move", stroke))).toBe("ok");
  });

  test("can't be called by a player", async () => {
    const { ann } = await friendsAtBoard(ONE_MINUTE);
    expect(codeOf(await ann.play(0, { type: "time-up" }))).toBe("bad-move");
  });

  test("waits for an open seat and for the player on turn, and survives a reload", async () => {
    const { home, guest, pass, skip } = testHost();
    const { tableId, table: ann } = await startBoard(home, [HERE, OPEN], ONE_MINUTE);
    await pass(90_000);
    await join(guest, tableId, "Bo");
    await pass(10_000);
    await ann.close();
    skip(3_600_000);
    expect(await timeLeft(home, tableId)).toEqual({ remaining: 50_000, running: false });
    await openCarrom(home, tableId);
    await pass(5000);
    expect(await timeLeft(home, tableId)).toEqual({ remaining: 45_000, running: true });
  });

  test("gives nothing back for an undo, even of a win, and starts afresh in a rematch", async () => {
    const { home, pass } = testHost();
    const setup = { ...ONE_MINUTE, position: LAST_COIN };
    const { tableId } = await ask(home, "startCarrom", { setup, seats: [HERE, COMPUTER] });
    const table = await openCarrom(home, tableId);
    await pass(25_000);
    await table.play(0, POT);
    await pass(90_000);
    await ask(home, "undoStroke", { tableId });
    expect(await timeLeft(home, tableId)).toEqual({ remaining: 35_000, running: true });
    await pass(35_000);
    await table.play(0, POT);
    await ask(home, "undoStroke", { tableId });
    await pass(5000);
    expect([table.view.state.timeUp, await made(table, "time-up")]).toEqual([true, 1]);
    await table.play(0, POT);
    const next = await ask(home, "rematch", { tableId });
    expect(await timeLeft(home, next.tableId)).toEqual({ remaining: 60_000, running: false });
  });

  describe.each([5000, 3_600_000])("isn't charged for %d ms with the server down", (downMs) => {
    test.each(["the player on turn", "the other player", "a resent move"])(
      "when %s comes back first",
      async (first) => {
        const { tableId, ann, pass, skip, newProcess } = await friendsAtBoard(ONE_MINUTE);
        await pass(20_000);
        await ann.play(0, miss(0));
        await pass(3000);
        skip(downMs);
        const restarted = newProcess();
        const [home, guest] = [MACHINE_HOUSEHOLD, "guest"].map((one) => restarted.connect(one));
        const resent = { tableId, seat: 0, move: miss(0), moveId: "m", after: ann.view.lastEntry };
        if (first === "a resent move") await ask(home, "move", resent);
        if (first === "the other player") await openCarrom(guest, tableId);
        await pass(2000, [restarted]);
        await openCarrom(home, tableId);
        expect(await timeLeft(home, tableId)).toEqual({ remaining: 40_000, running: true });
      },
    );
  });

  test("isn't called when the machine wakes from sleep", async () => {
    const { home, tableId, pass, skip } = await friendsAtBoard(ONE_MINUTE);
    skip(3_600_000);
    await pass(1000);
    expect(await timeLeft(home, tableId)).toEqual({ remaining: 60_000, running: true });
  });

  test("runs beside the stroke clock, and neither resets the other", async () => {
    const { ann, pass } = await friendsAtBoard(BOTH);
    await pass(60_000);
    expect([await timeouts(ann), await made(ann, "time-up")]).toEqual([3, 1]);
    await pass(4000);
    expect(await timeouts(ann)).toBe(4);
  });
});

describe("both clocks", () => {
  test("stand still between boards", async () => {
    const { home, pass } = testHost();
    const setup = { ...BOTH, position: LAST_COIN };
    const { tableId } = await ask(home, "startCarrom", { setup, seats: [HERE, HERE] });
    const table = await openCarrom(home, tableId);
    await table.play(0, POT);
    await pass(90_000);
    await table.play(1, { type: "rack" });
    expect([table.view.clock.remaining, table.view.extras.timeLeft.remaining]).toEqual([
      16_000, 60_000,
    ]);
  });

  test("stop behind the score sheet, through a computer's move, until it is put away", async () => {
    const { home, pass } = testHost();
    const { tableId, table } = await startBoard(home, [COMPUTER, HERE], BOTH);
    await pass(6000);
    await ask(home, "pauseClocks", { tableId, paused: true });
    await table.play(0, miss(0));
    await pass(90_000);
    expect(table.view.extras.timeLeft).toEqual({ remaining: 54_000, running: false });
    expect(await timeouts(table)).toBe(0);
    await ask(home, "pauseClocks", { tableId, paused: false });
    await pass(19_000);
    expect(await timeouts(table)).toBe(1);
  });

  test.each(["a move", "a reload"])(
    "start again after %s, if the sheet was never put away",
    async (what) => {
      const { home } = testHost();
      const { tableId, table } = await startBoard(home, [HERE, HERE], BOTH);
      await ask(home, "pauseClocks", { tableId, paused: true });
      await (what === "a move" ? table.play(0, miss(0)) : table.close());
      const { view } = await openCarrom(home, tableId);
      expect([view.clock.running, view.extras.timeLeft.running]).toEqual([true, true]);
    },
  );

  test("can't be stopped against a friend, or by a watcher", async () => {
    const { home, host, tableId } = await friendsAtBoard(BOTH);
    const pause = async (line) => codeOf(await line.call("pauseClocks", { tableId, paused: true }));
    expect([await pause(home), await pause(host.connect("watcher"))]).toEqual([
      "shared-table",
      "not-your-seat",
    ]);
  });
});
