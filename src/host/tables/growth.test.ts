// What a call reads and sends must not depend on how long the game has run.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { seatToMove, setupFor } from "../../carrom/index.ts";
import { refuse } from "../../core/index.ts";
import {
  ask,
  bet,
  codeOf,
  HERE,
  miss,
  OPEN,
  openCarrom,
  ROLL,
  settled,
  sitAtCasino,
  startBoard,
  testHost,
} from "../host.fixture.ts";
import {
  createHost,
  createMemoryStore,
  EMPTY_TABLE_MS,
  RECENT_ENTRIES,
  recordsInMemory,
} from "../index.ts";

function strike(table) {
  const seat = seatToMove(table.view.state);
  return table.play(seat, miss(seat));
}

/** The records read and the bytes written and sent by one action, after `rounds` of play. */
async function costOf(rounds, setUp) {
  const records = recordsInMemory();
  const { home } = testHost(createMemoryStore(records));
  const { round, action } = await setUp(home);
  for (let count = 0; count < rounds; count++) await round();
  const [reads, saves, calls] = [
    vi.spyOn(records, "get"),
    vi.spyOn(records, "save"),
    vi.spyOn(home, "call"),
  ];
  await action();
  await settled();
  const written = saves.mock.calls.map(([changed]) => [...changed]);
  const sent = calls.mock.settledResults.map(({ value }) => value);
  return [reads.mock.calls.length, JSON.stringify(written).length, JSON.stringify(sent).length];
}

const ACTIONS = {
  async "a roll"(home) {
    const { table } = await sitAtCasino(home, "Ann");
    return { round: () => table.play(0, ROLL), action: () => table.play(0, ROLL) };
  },
  async "a join"(home) {
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    async function action() {
      const { view } = await openCarrom(home, tableId);
      const recent = await ask(home, "recentEvents", { tableId, upTo: view.lastEntry });
      expect(recent).toHaveLength(RECENT_ENTRIES);
    }
    return { round: () => strike(table), action };
  },
  async "an undo"(home) {
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    return { round: () => strike(table), action: () => ask(home, "undoStroke", { tableId }) };
  },
  async "an undo past many others"(home) {
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    await strike(table);
    async function undo() {
      await ask(home, "undoStroke", { tableId });
      await table.refresh();
    }
    return { round: () => strike(table).then(undo), action: undo };
  },
};

test.each(Object.entries(ACTIONS))("%s costs no more in a long game", async (_, setUp) => {
  const [young, old] = [await costOf(18, setUp), await costOf(418, setUp)];
  for (const [at, cost] of old.entries()) expect(cost).toBeLessThanOrEqual(young[at] * 1.1);
});

test("any run of strokes and undos comes back through the same states, with or without `to`", async () => {
  const steps = fc.array(fc.constantFrom("strike", "strike", "undo", "guide"), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.asyncProperty(steps, fc.nat(40), async (steps, upgradedAt) => {
    const records = recordsInMemory();
    const { home } = testHost(createMemoryStore(records));
    const { tableId, table } = await startBoard(home, [HERE, HERE]);
    const boards = [];
    for (const [at, step] of steps.entries()) {
      if (step === "guide") await table.play(0, { type: "guide", on: at % 2 === 0 });
      if (step === "strike") boards.push([table.view.state.board, await strike(table)][0]);
      if (step === "undo") {
        const code = codeOf(await home.call("undoStroke", { tableId }));
        await table.refresh();
        expect(code).toBe(boards.length > 0 ? "ok" : "nothing-to-undo");
        if (code === "ok") expect(table.view.state.board).toEqual(boards.pop());
      }
      if (at >= upgradedAt) continue;
      // As version 0.1 stored it: no snapshot, and no `to`.
      const place = `${tableId}/${table.view.lastEntry}`;
      const entry = records.get(`entry/${place}`);
      const released = { ...entry, move: { ...entry.move, to: undefined } };
      records.save(
        new Map([
          [`entry/${place}`, released],
          [`snapshot/${place}`, undefined],
        ]),
      );
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

test("aims read the table once, go to no other process, and stop with the seat", async () => {
  const { store, environment } = testHost();
  const publish = vi.fn();
  const home = createHost({ store, environment, publish }).connect("home");
  const { tableId } = await startBoard(home, [HERE, HERE]);
  const signal = { type: "aim", x: 0, y: 0, angle: 0, power: 0 };
  const aim = async () => codeOf(await home.call("signal", { tableId, seat: 0, signal }));
  await settled();
  const reads = vi.spyOn(store, "table");
  publish.mockClear();
  for (let count = 0; count < 20; count++) expect(await aim()).toBe("ok");
  expect([reads.mock.calls.length, publish.mock.calls.length]).toEqual([1, 0]);
  await ask(home, "giveSeat", { tableId, seat: 0, to: OPEN });
  expect(await aim()).toBe("not-your-seat");
});

test("games with nothing played are cleared away, and played ones never", async () => {
  const { host, guest, store, skip } = testHost();
  const [empty, played] = [
    await startBoard(guest, [HERE, HERE]),
    await startBoard(guest, [HERE, HERE]),
  ];
  const waiting = await startBoard(guest, [HERE, OPEN]);
  await strike(played.table);
  const [unrolled, rolled] = [await sitAtCasino(guest, "Ann"), await sitAtCasino(guest, "Bo")];
  await rolled.table.play(0, ROLL);
  for (const { tableId } of [empty, played, unrolled, rolled])
    await ask(guest, "leaveTable", { tableId });
  const kept = () =>
    Promise.all(
      [empty, unrolled, played, rolled, waiting].map(
        async ({ tableId }) => !!(await store.table(tableId)),
      ),
    );
  await host.tidyTables();
  expect(await kept()).toEqual([true, true, true, true, true]);
  skip(EMPTY_TABLE_MS + 1);
  await host.tidyTables();
  expect(await kept()).toEqual([false, false, true, true, true]);
});

test("a quota is charged for tables and entries, and what it refuses is not saved", async () => {
  const quota = vi.fn();
  const guest = testHost().host.connect("guest", { quota });
  const { table } = await sitAtCasino(guest, "Ann");
  expect(quota.mock.calls).toEqual([[expect.toSatisfy((bytes) => bytes > 1000)]]);
  quota.mockReturnValue(refuse("over-quota", "No room."));
  expect(codeOf(await table.play(0, bet("pass", 5)))).toBe("over-quota");
  const started = await guest.call("startCarrom", {
    setup: setupFor("family"),
    seats: [HERE, HERE],
  });
  expect(codeOf(started)).toBe("over-quota");
  expect(await ask(guest, "tables")).toMatchObject([{ lastEntry: 1 }]);
});
