import { once } from "node:events";
import { connect } from "node:net";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { setupFor } from "../../src/carrom/index.ts";
import { ENTRIES_PAGE, MAX_GUEST_PLAYERS, StorageError } from "../../src/host/index.ts";
import * as limits from "../../src/server/limits.ts";
import { anEntry } from "../../src/store/rows.fixture.ts";
import { BET, namesAt, sit } from "./browser.ts";
import { openRoom, openSharedRoom } from "./room.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const codesOf = (answers) => answers.map(({ error }) => error?.code ?? "ok");
const from = (address) => ({ "x-forwarded-for": address });

test("a move reaches the others at its table, and a resend changes nothing", async () => {
  const { browser } = await openSharedRoom();
  const [ann, bo, elsewhere] = await Promise.all(times(3, () => browser().visit()));
  const { place } = await sit(ann, "Ann");
  await sit(bo, "Bo", place.tableId);
  const move = { ...place, move: BET, moveId: "once", after: 2 };
  const change = await ann.ask("move", move);
  await expect.poll(() => bo.notices, { timeout: 30_000 }).toContainEqual(change);
  expect((await ann.ask("move", move)).revision).toBe(change.revision);
  await namesAt(elsewhere);
  expect(elsewhere.notices).toEqual([]);
});

test("no message, however odd, ends the server or is an error of its own", async () => {
  const { browser, clock, logged } = await openRoom();
  const line = await browser().dial();
  line.socket.emit("call", "players", {});
  line.socket.emit("call");
  line.socket.emit("error", "boom");
  line.socket.emit("notice", { type: "change" });
  const nested = JSON.parse("[".repeat(2000) + "]".repeat(2000));
  expect(codesOf([await line.call("move", nested), await line.call("constructor")])).toEqual([
    "bad-message",
    "bad-message",
  ]);
  const names = fc.oneof(fc.constantFrom("move", "view", "addPlayer", "signal"), fc.jsonValue());
  await fc.assert(
    fc.asyncProperty(names, fc.jsonValue(), async (name, argument) => {
      clock.now += 1000;
      expect((await line.call(name, argument)).error.code).toMatch(/bad-message|no-table/);
    }),
  );
  expect(await namesAt(line)).toEqual([]);
  expect(logged.filter((text) => JSON.parse(text).level === "error")).toEqual([]);
});

test("a browser that vanishes in mid-handshake harms nobody", async () => {
  const { browser, database } = await openSharedRoom();
  const guest = browser();
  await guest.get("/api/session");
  const phone = connect(guest.port, "127.0.0.1");
  const lookup = vi.spyOn(database.keys, "find").mockImplementationOnce(async (digest) => {
    await once(phone.resetAndDestroy(), "close");
    await guest.get("/");
    return database.keys.find(digest);
  });
  const lines = [
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1",
    "Host: localhost",
    "Connection: Upgrade",
    "Upgrade: websocket",
    `Cookie: ${guest.cookie}`,
  ];
  phone.write(`${lines.join("\r\n")}\r\n\r\n`);
  await expect.poll(() => lookup.mock.calls.length, { timeout: 30_000 }).toBe(2);
  expect(await namesAt(await guest.dial())).toEqual([]);
});

test("a failing database and a bug are told apart, and each is logged once", async () => {
  const { browser, database, logged } = await openRoom();
  const line = await browser().dial();
  vi.spyOn(database.store, "tables").mockRejectedValue(new TypeError("A bug"));
  await database.close();
  const answers = await Promise.all(
    ["players", "players", "tables"].map((name) => line.call(name)),
  );
  expect(codesOf(answers)).toEqual(["storage-unavailable", "storage-unavailable", "server-error"]);
  expect(JSON.stringify(answers)).not.toMatch(/parlour\.db|A bug/);
  const failures = logged.map((text) => JSON.parse(text)).filter(({ during }) => during === "call");
  expect(failures.map(({ level }) => String(level)).toSorted()).toEqual(["error", "warn"]);
});

test("in an overload calls queue, and those that waited too long are never begun", async () => {
  const { browser, database, clock } = await openRoom();
  const line = await browser().dial();
  let release;
  const slowness = new Promise((resolve) => (release = () => resolve([])));
  const reads = vi.spyOn(database.store, "players").mockReturnValue(slowness);
  const calls = times(limits.CONNECTION_MESSAGES.burst, () => line.call("players"));
  // One over the rate is answered at once, which shows that the others have all arrived.
  await line.call("players");
  clock.now += limits.LONGEST_WAIT_MS + 1;
  release();
  const codes = codesOf(await Promise.all(calls));
  expect(codes.lastIndexOf("ok")).toBe(limits.CALLS_AT_ONCE - 1);
  expect(reads).toHaveBeenCalledTimes(limits.CALLS_AT_ONCE);
  expect(await namesAt(line)).toEqual([]);
});

test("a message over the limit ends its own connection alone", async () => {
  const { browser } = await openRoom();
  const [large, other] = [await browser().dial(), await browser().dial()];
  const name = "n".repeat(limits.MAX_MESSAGE_BYTES - 100);
  expect((await large.call("addPlayer", { name })).error.code).toBe("bad-message");
  large.socket.emit("call", "addPlayer", { name: name + "n".repeat(100) });
  await large.ended;
  expect(await namesAt(other)).toEqual([]);
});

test("past a burst a connection is told to wait, and one that won't is dropped", async () => {
  const { browser, clock } = await openRoom();
  const line = await browser().dial();
  const { burst, perSecond } = limits.CONNECTION_MESSAGES;
  const flurry = async (count) =>
    codesOf(await Promise.all(times(count, () => line.call("players"))));
  expect((await flurry(burst + 1)).indexOf("try-again")).toBe(burst);
  clock.now += 1000;
  expect((await flurry(perSecond + 1)).indexOf("try-again")).toBe(perSecond);
  times(limits.CONNECTION_FLOOD.burst, () => line.socket.emit("anything"));
  await line.ended;
});

test("a guest asks for progress only so often, on any connection, and the owner freely", async () => {
  const { browser, server, clock } = await openSharedRoom();
  const [guest, owner] = [browser(), browser()];
  await owner.post("/api/join", { key: await server.newOwnerKey() });
  const { burst, perSecond } = limits.GUEST_PROGRESS_CALLS;
  const refusedOf = async (line, count) =>
    codesOf(
      await Promise.all(times(count, () => line.call("progress", { playerId: null }))),
    ).filter((code) => code !== "ok");
  expect(await refusedOf(await guest.visit(), burst + 1)).toEqual(["try-again"]);
  const second = await guest.dial();
  const asked = ["recordAttempt", "playerRecord", "countGames", "players"];
  expect(codesOf(await Promise.all(asked.map((name) => second.call(name, {}))))).toEqual([
    ...times(3, () => "try-again"),
    "ok",
  ]);
  clock.now += 1000;
  expect(await refusedOf(second, perSecond + 1)).toEqual(["try-again"]);
  expect(await refusedOf(await owner.dial(), burst + 1)).toEqual([]);
});

test("more connections don't buy a client more messages", async () => {
  const { browser } = await openRoom();
  const lines = await Promise.all(times(10, () => browser().dial()));
  const calls = times(limits.CLIENT_MESSAGES.burst + 5, (n) => lines[n % 10].call("nothing"));
  expect(codesOf(await Promise.all(calls)).filter((code) => code === "try-again")).toHaveLength(5);
});

test("a client has only so many connections, even all at once, and others have theirs", async () => {
  const { browser } = await openSharedRoom();
  const crowd = browser(from("203.0.113.1"));
  await crowd.get("/api/session");
  const dialled = times(limits.MAX_CLIENT_CONNECTIONS + 5, () => crowd.dial().catch(() => null));
  const lines = (await Promise.all(dialled)).filter(Boolean);
  expect(lines).toHaveLength(limits.MAX_CLIENT_CONNECTIONS);
  await expect(crowd.dial(from("198.51.100.7, 203.0.113.1"))).rejects.toThrow("websocket error");
  await browser(from("203.0.113.2")).visit();
  lines[0].socket.close();
  await vi.waitFor(() => crowd.dial(), { timeout: 30_000, interval: 500 });
});

test("a client can't reconnect without end", async () => {
  const { browser, clock } = await openRoom();
  for (let n = 0; n < limits.CLIENT_HANDSHAKES.burst; n++) (await browser().dial()).socket.close();
  await expect(browser().dial()).rejects.toThrow("websocket error");
  clock.now += 1000;
  await browser().dial();
});

test("a connection that asks and never reads is dropped", async () => {
  const { browser, database } = await openRoom();
  const [deaf, other] = [await browser().dial(), await browser().dial()];
  const { tableId } = (await sit(deaf, "Ann")).place;
  await database.store.transaction(async (saving) => {
    const outcome = "x".repeat(2000);
    for (let n = 2; n <= ENTRIES_PAGE; n++)
      await saving.appendEntry(tableId, anEntry(n, { outcome }));
  });
  const { ws } = deaf.socket.io.engine.transport;
  ws.pause();
  times(100, () => deaf.socket.emit("call", "entries", { tableId, after: 0 }, () => {}));
  const isPresent = async () => (await other.ask("view", { tableId })).view.seats[0].present;
  // Sooner than a missed ping would end it.
  await expect.poll(isPresent, { timeout: 15_000, interval: 100 }).toBe(false);
  ws.terminate();
});

test("a client makes only so many households, each with only so many players", async () => {
  const { browser } = await openSharedRoom();
  const first = browser(from("2001:db8::1"));
  const line = await first.visit();
  const added = [];
  for (let n = 0; n <= MAX_GUEST_PLAYERS; n++)
    added.push(await line.call("addPlayer", { name: `P${n}` }));
  expect(added.findIndex(({ ok }) => !ok)).toBe(MAX_GUEST_PLAYERS);

  const visit = (address) => browser(from(address)).get("/api/session");
  const visits = await Promise.all(
    times(limits.NEW_KEYS_AN_HOUR, (n) => visit(`2001:db8::2:${n}`)),
  );
  expect(visits.filter(({ status }) => status !== 200)).toMatchObject([
    { status: 429, body: { code: "too-many-visitors" } },
  ]);
  expect((await first.get("/api/session")).status).toBe(200);
  expect((await visit("2001:db8:0:1::1")).status).toBe(200);
});

test("requests past the limit are told to try again", async () => {
  const browser = (await openRoom()).browser();
  for (let n = 1; n < limits.API_REQUESTS_A_MINUTE; n++) await browser.get("/api/session");
  expect((await browser.get("/api/session")).status).toBe(200);
  expect(await browser.get("/api/session")).toMatchObject({
    status: 429,
    body: { code: "try-again" },
  });
  expect((await browser.get("/")).status).toBe(200);
});

test("closing finishes the call under way, refuses the next, and lets browsers reconnect", async () => {
  const { browser, database, close } = await openRoom();
  const line = await browser().dial();
  const gate = new EventTarget();
  vi.spyOn(database.store, "players").mockImplementation(async () => {
    gate.dispatchEvent(new Event("begun"));
    await once(gate, "finish");
    return [];
  });
  const [underWay] = [line.call("players"), await once(gate, "begun")];
  const closed = close();
  expect((await line.call("tables")).error.code).toBe("try-again");
  expect((await browser().get("/healthz")).status).toBe(503);
  gate.dispatchEvent(new Event("finish"));
  expect(await underWay).toEqual({ ok: true, value: [] });
  // Socket.IO's clients stay away after "io server disconnect", and come back after this.
  expect(await line.ended).toBe("transport close");
  await closed;
});

test("a guest who starts and quits games without end meets the quota, and the owner doesn't", async () => {
  const { browser, server, clock } = await openSharedRoom();
  const [guest, owner] = [browser(), browser()];
  await owner.post("/api/join", { key: await server.newOwnerKey() });
  const rate = limits.GUEST_STORAGE;
  const stated = { ...rate };
  onTestFinished(() => void Object.assign(rate, stated));
  Object.assign(rate, { burst: 20_000 });
  async function gamesStarted(line) {
    const seats = times(2, () => ({ kind: "person", playerId: null }));
    for (let count = 0; count < 20; count++) {
      const started = await line.call("startCarrom", { setup: setupFor("family"), seats });
      if (!started.ok) return started.error.code;
      await line.call("leaveTable", started.value);
    }
    return "all";
  }
  expect(await gamesStarted(await guest.visit())).toBe("over-quota");
  const again = await guest.visit();
  const { id: playerId } = await again.ask("addPlayer", { name: "Ann" });
  clock.now += 60_000;
  await again.ask("sitAtCraps", { playerId });
  expect(await gamesStarted(await owner.visit())).toBe("all");
});

test("a full disk is named at once, fails /healthz, and no refused bet lands later", async () => {
  const { browser, database, clock } = await openRoom();
  const line = await browser().dial();
  const { place } = await sit(line, "Ann");
  const full = new StorageError("/secret/parlour.db is full", "full");
  vi.spyOn(database.store, "transaction").mockRejectedValueOnce(full);
  const { error } = await line.call("move", { ...place, move: BET, moveId: "m", after: 1 });
  expect(error).toEqual({
    code: "storage-full",
    message: expect.stringMatching(/disk is full/),
    key: "storage-disk-full",
  });
  const health = async () => (await browser().get("/healthz")).status;
  expect(await health()).toBe(503);
  clock.now += limits.UNHEALTHY_MS;
  vi.spyOn(database.store, "transaction").mockRejectedValueOnce(full);
  expect(await health()).toBe(503);
  clock.now += limits.UNHEALTHY_MS;
  expect(await health()).toBe(200);
  expect((await line.ask("view", { tableId: place.tableId })).view.lastEntry).toBe(1);
});
