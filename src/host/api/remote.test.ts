import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ok, refuse } from "../../core/index.ts";
import { CALL_PATIENCE_MS, UNREPEATABLE_CALLS } from "../index.ts";
import { offline, RemoteConnection } from "./remote.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const MOVE = { tableId: "t", seat: 0, move: { type: "roll" }, moveId: "m", after: 0 };
const BUSY = refuse("try-again", "Busy.");
const NEVER = new Promise(() => {});

/** A server whose session and answers the test sets, behind as much of a socket as is used. */
async function dial(firstSession = ok({})) {
  const server = { session: vi.fn(async () => firstSession), answer: vi.fn(async () => ok(null)) };
  const seen = { problem: null, socket: undefined };
  function newSocket() {
    const socket = new EventEmitter();
    const emitWithAck = (ms) => (_, name) =>
      new Promise((resolve, reject) => {
        void server.answer(name).then(resolve);
        socket.once("disconnect", reject);
        setTimeout(reject, ms);
      });
    socket.timeout = (ms) => ({ emitWithAck: emitWithAck(ms) });
    socket.disconnect = () =>
      socket.connected && ((socket.connected = false), socket.emit("disconnect"));
    setTimeout(() => {
      socket.connected = true;
      socket.emit("connect");
      socket.emit("hello", { unrepeatable: UNREPEATABLE_CALLS });
    });
    return (seen.socket = socket);
  }
  const connection = new RemoteConnection({
    openSession: server.session,
    newSocket,
    newId: () => "id",
    fraction: () => 0.5,
    setTimer(ms, then) {
      const timer = setTimeout(then, ms);
      return () => clearTimeout(timer);
    },
    onProblem: (problem) => (seen.problem = problem),
  });
  await pass(1);
  async function stop() {
    server.session.mockResolvedValue(offline());
    seen.socket.disconnect();
    await pass(1);
  }
  return { connection, server, seen, stop, start: () => server.session.mockResolvedValue(ok({})) };
}

test("busy is tried again, and the player is told within 3 s", async () => {
  const { connection, server, seen } = await dial();
  server.answer.mockResolvedValue(BUSY);
  const answer = connection.call("move", MOVE);
  await pass(2900);
  expect(seen.problem).toMatchObject({ code: "slow", hasMove: true });
  server.answer.mockResolvedValue(ok(1));
  await pass(3000);
  expect([await answer, seen.problem]).toEqual([ok(1), null]);
});

test.each([
  refuse("storage-full", "Full."),
  refuse("storage-damaged", "Damaged."),
  { ok: false, error: { ...BUSY.error, outage: true } },
])("$error is passed on at once, and never sent again", async (refused) => {
  const { connection, server } = await dial();
  server.answer.mockResolvedValueOnce(refused);
  expect(await connection.call("move", MOVE)).toEqual(refused);
  await pass(60_000);
  expect(server.answer).toHaveBeenCalledOnce();
});

test("a move waits out a short outage, and is dropped in a long one", async () => {
  const { connection, server, seen, stop, start } = await dial();
  for (const [ms, isSent] of [
    [5000, true],
    [CALL_PATIENCE_MS, false],
  ]) {
    server.answer.mockClear();
    await stop();
    const answer = connection.call("move", MOVE);
    expect(seen.problem).toMatchObject({ code: "offline", isRetrying: true, hasMove: true });
    await pass(ms);
    start();
    await pass(4000);
    expect([(await answer).ok, server.answer.mock.calls.length]).toEqual([isSent, +isSent]);
  }
});

test("a lost answer is asked for again only if the call is repeatable", async () => {
  const { connection, server } = await dial();
  // Busy at first, so that the next pause outlasts the reconnection.
  for (const each of [BUSY, BUSY, NEVER, NEVER])
    server.answer.mockReturnValueOnce(Promise.resolve(each));
  const answers = Promise.all([
    connection.call("move", MOVE),
    connection.call("addPlayer", { name: "A" }),
  ]);
  await pass(12_000);
  expect((await answers).map((answer) => answer.error?.message)).toEqual([
    undefined,
    expect.stringMatching(/may have been saved/),
  ]);
  expect(server.answer.mock.calls.flat()).toEqual([
    "move",
    "addPlayer",
    "move",
    "addPlayer",
    "move",
  ]);
});

test("taps on an unrepeatable call don't pile up in an outage", async () => {
  const { connection, stop } = await dial();
  await stop();
  expect((await connection.call("addPlayer", { name: "A" })).error.message).toMatch(/not done/);
});

test("a lasting refusal is shown, refuses calls, and is tried again only when asked", async () => {
  const blocked = refuse("no-cookies", "Allow cookies.");
  const { connection, server, seen, start } = await dial(blocked);
  await pass(60_000);
  expect(seen.problem).toMatchObject({ ...blocked.error, isRetrying: false });
  expect([await connection.call("players", {}), server.session.mock.calls.length]).toEqual([
    blocked,
    1,
  ]);
  const heard = vi.fn();
  connection.listen(heard);
  start();
  connection.redial();
  await pass(1);
  expect([seen.problem, heard.mock.calls]).toEqual([null, [[{ type: "reconnected" }]]]);
});
