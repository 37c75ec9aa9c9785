import { expect, test, vi } from "vitest";
import { refuse, replay } from "../../core/index.ts";
import { craps } from "../../craps/index.ts";
import {
  ask,
  bet,
  codeOf,
  testHost,
  join,
  openCraps,
  ROLL,
  settled,
  sitAtCasino,
} from "../host.fixture.ts";
import {
  createMemoryStore,
  ENTRIES_PAGE,
  MACHINE_HOUSEHOLD,
  PROCESS_TIMEOUT_MS,
} from "../index.ts";

test("a screen hears each entry once and in order, from any process", async () => {
  const { home, newProcess, pass } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  const terminal = await openCraps(newProcess().connect(MACHINE_HOUSEHOLD), tableId);
  const heard = [];
  table.subscribe(({ step }) => step && heard.push(step.entry.number));
  await terminal.play(0, bet("pass", 5));
  await terminal.play(0, ROLL);
  expect(heard).toEqual([]);
  await pass(1000);
  await Promise.all([table.play(0, bet("field", 5)), table.play(0, ROLL)]);
  await pass(1000);
  expect(heard).toEqual([2, 3, 4, 5]);
  expect(table.view.state).toEqual((await ask(home, "view", { tableId })).view.state);
});

test("history is whole across pages, and an old snapshot is rebuilt from it", async () => {
  const { home, store } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  for (let count = 0; count < ENTRIES_PAGE; count++) await table.play(0, ROLL);
  const { value: entries } = await table.history();
  expect(entries).toHaveLength(ENTRIES_PAGE + 1);
  expect(replay(craps, { setup: table.view.setup, entries })).toEqual(table.view.state);
  const row = await store.table(tableId);
  await store.transaction((tx) => tx.updateTable({ ...row, snapshot: { version: 0, state: {} } }));
  expect((await ask(home, "view", { tableId })).view.state).toEqual(table.view.state);
});

test("the players of a process that died show as away", async () => {
  const { home, newProcess, pass } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  const doomed = newProcess().connect("guest");
  await join(doomed, tableId, "Bo");
  await openCraps(doomed, tableId);
  await pass(1000);
  expect(table.view.seats[1].present).toBe(true);
  await pass(PROCESS_TIMEOUT_MS + 5000);
  expect(table.view.seats[1].present).toBe(false);
});

test("a signal reaches the others, and only a seat's holder sends one", async () => {
  const { home, guest } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  const watcher = await openCraps(guest, tableId);
  const heard = [];
  watcher.onSignal((...told) => heard.push(told));
  const signal = { type: "reaction", reaction: "hello" } as const;
  table.signal(0, signal);
  await settled();
  expect(heard).toEqual([[0, signal]]);
  expect(codeOf(await guest.call("signal", { tableId, seat: 0, signal }))).toBe("not-your-seat");
});

/** A table whose records can be put back as they were, under the running host. */
async function restorable() {
  let records = new Map();
  const save = (changed) => void (records = new Map([...records, ...changed]));
  const scene = testHost(createMemoryStore({ get: (key) => records.get(key), save }));
  const beforeTable = records;
  const { tableId, table } = await sitAtCasino(scene.home, "Ann");
  const backup = records;
  for (const _ of [1, 2, 3]) await table.play(0, bet("field", 10));
  const restore = (isEmpty = false) => void (records = isEmpty ? beforeTable : backup);
  return { ...scene, tableId, table, restore, rack: () => table.view.state.players[0].rack };
}

test("a screen goes back with a restored backup, and its bets then show", async () => {
  const { table, restore, pass, rack } = await restorable();
  const updates = [];
  table.subscribe((update) => updates.push(update));
  restore();
  await pass(1000);
  expect([rack(), updates[0].jumped]).toEqual([100, true]);
  expect(codeOf(await table.play(0, bet("pass", 5)))).toBe("ok");
  expect(rack()).toBe(95);
});

test("a bet from before a restore is refused, and shows the true table", async () => {
  const { table, restore, rack } = await restorable();
  restore();
  expect(codeOf(await table.play(0, bet("pass", 5)))).toBe("stale");
  expect(rack()).toBe(100);
});

test.each([3, 5])("%i entries of another history are never laid over ours", async (count) => {
  const { table, tableId, restore, newProcess, rack } = await restorable();
  restore();
  const other = await openCraps(newProcess().connect(MACHINE_HOUSEHOLD), tableId);
  for (let made = 0; made < count; made++) await other.play(0, bet("pass", 5));
  const steps = [];
  table.subscribe(({ step }) => step && steps.push(step));
  await table.refresh();
  expect([rack(), steps]).toEqual([100 - 5 * count, []]);
});

test("a screen is told when its table has gone, and when it is back", async () => {
  const { table, restore, pass } = await restorable();
  const problems = [];
  table.onProblem((problem) => problems.push(problem?.code));
  restore(true);
  await pass(1000);
  restore();
  await pass(1000);
  expect(problems).toEqual(["no-table", undefined]);
});

test("a screen whose catch-up failed is told again", async () => {
  const { home, store, newProcess, pass } = testHost();
  const { tableId, table } = await sitAtCasino(home, "Ann");
  const terminal = await openCraps(newProcess().connect(MACHINE_HOUSEHOLD), tableId);
  await terminal.play(0, bet("pass", 5));
  vi.spyOn(store, "table").mockRejectedValueOnce(new Error("Down"));
  await pass(1000);
  expect(table.view.lastEntry).toBe(1);
  await pass(1000);
  expect(table.view.lastEntry).toBe(2);
});

test("bets queued behind one that is given up are given up too", async () => {
  const { home } = testHost();
  const { table } = await sitAtCasino(home, "Ann");
  vi.spyOn(home, "call").mockResolvedValueOnce(refuse("unanswered", "It may be saved."));
  const queued = await Promise.all([1, 2, 3].map(() => table.play(0, bet("field", 5))));
  expect(queued.map(codeOf)).toEqual(["unanswered", "unanswered", "unanswered"]);
  expect(codeOf(await table.play(0, bet("field", 5)))).toBe("ok");
});
