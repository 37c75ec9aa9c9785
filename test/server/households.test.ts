import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { GUEST_TABLE_IDLE_MS } from "../../src/host/index.ts";
import { OWNER_LINK_MS, PHONE_LINK_MS } from "../../src/server/limits.ts";
import { BET, namesAt, sit } from "./browser.ts";
import { freePort } from "./postgres.ts";
import { openRoom, openSharedRoom, PUBLIC_URL } from "./room.ts";

test("unshared, every browser is the machine's household and needs no cookie", async () => {
  const { browser } = await openRoom();
  const { body, headers } = await browser().get("/api/session");
  expect(body).toEqual({ owner: true, sharing: false, inviteOrigin: null });
  expect(headers["set-cookie"]).toBeUndefined();
  await sit(await browser().dial(), "Ann");
  expect(await namesAt(await browser().dial())).toEqual(["Ann"]);
});

test("shared, a browser on loopback is a guest, known again by its cookie", async () => {
  const { browser } = await openSharedRoom();
  const [ann, bo] = [browser(), browser()];
  const { body, headers } = await ann.get("/api/session");
  expect(body).toEqual({ owner: false, sharing: true, inviteOrigin: PUBLIC_URL.origin });
  expect(headers["set-cookie"][0]).toMatch(/^parlour=[\w-]{22};.*HttpOnly; SameSite=Lax$/);
  expect(headers["cache-control"]).toBe("no-store");
  await sit(await ann.dial(), "Ann");
  expect(await namesAt(await bo.visit())).toEqual([]);
  expect(await namesAt(await ann.visit())).toEqual(["Ann"]);
  expect((await ann.post("/api/share")).body.code).toBe("not-owner");
});

test("over HTTPS the cookie is for HTTPS alone", async () => {
  const browser = (await openSharedRoom()).browser({ host: PUBLIC_URL.host });
  expect((await browser.get("/api/session")).headers["set-cookie"][0]).toContain("; Secure");
});

test("a socket needs a cookie that the server gave", async () => {
  const { browser, server } = await openSharedRoom();
  for (const secret of ["", "machine", "%", "%00", await server.newOwnerKey()]) {
    const pretender = browser({ cookie: `parlour=${secret}` });
    await expect(pretender.dial()).rejects.toThrow("websocket error");
    expect((await pretender.post("/api/household-key")).status).toBe(401);
    expect((await pretender.get("/api/session")).body.owner).toBe(false);
  }
});

test("nobody moves for another's seat, spends their money or sees their household", async () => {
  const { browser } = await openSharedRoom();
  const [ann, bo, watcher] = await Promise.all([1, 2, 3].map(() => browser().visit()));
  const { playerId, place } = await sit(ann, "Ann");
  await sit(bo, "Bo", place.tableId);
  for (const line of [bo, watcher]) {
    const move = await line.call("move", { ...place, move: BET, moveId: "m", after: 2 });
    expect(move.error.code).toBe("not-your-seat");
    for (const name of ["sitAtCraps", "removePlayer"]) {
      expect((await line.call(name, { playerId })).ok).toBe(false);
    }
    const seen = JSON.stringify(await line.ask("view", { tableId: place.tableId }));
    expect(seen.match(/[\w-]{22}/g).filter((id) => id !== place.tableId)).toHaveLength(
      line === bo ? 1 : 0,
    );
    expect(seen).not.toContain(playerId);
  }
  expect(await ann.ask("players")).toMatchObject([{ total: 100 }]);
});

test("the owner's link joins the machine's household, until it lapses", async () => {
  const { browser, server, clock } = await openSharedRoom();
  const key = await server.newOwnerKey();
  const owner = browser();
  expect((await owner.post("/api/join", { key })).body.owner).toBe(true);
  expect(owner.cookie).not.toContain(key);
  clock.now += OWNER_LINK_MS;
  expect((await browser().post("/api/join", { key })).body.code).toBe("bad-key");
  expect((await owner.get("/api/session")).body.owner).toBe(true);
});

test("a phone's link brings its maker's own players, for a while", async () => {
  const { browser, clock } = await openSharedRoom();
  const [laptop, phone, late] = [browser(), browser(), browser()];
  await sit(await laptop.visit(), "Ann");
  const { key } = (await laptop.post("/api/household-key")).body;
  expect((await phone.post("/api/join", { key })).body.owner).toBe(false);
  expect(await namesAt(await phone.visit())).toEqual(["Ann"]);
  clock.now += PHONE_LINK_MS;
  expect((await late.post("/api/join", { key })).status).toBe(403);
});

test("a bad join is refused in a sentence, and costs the browser nothing", async () => {
  const guest = (await openSharedRoom()).browser();
  await sit(await guest.visit(), "Ann");
  const answers = [
    await guest.post("/api/join", { key: "wrong" }),
    await guest.post("/api/join", { key: ["a"] }),
    await guest.post("/api/join", null),
    await guest.post("/api/join", { key: "k".repeat(2000) }),
    await guest.send("POST", "/api/join", { "content-type": "application/json" }, "{"),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    "403 bad-key",
    "400 bad-request",
    "400 bad-request",
    "413 too-large",
    "400 bad-request",
  ]);
  expect(await namesAt(await guest.visit())).toEqual(["Ann"]);
});

test("sharing is turned on from the page, and the owner plays on without a break", async () => {
  const { browser, server } = await openRoom();
  const owner = browser();
  const line = await owner.visit();
  await sit(line, "Ann");
  const { body } = await owner.post("/api/share");
  expect(body).toMatchObject({ owner: true, sharing: true });
  expect(new URL(body.inviteOrigin).port).toBe(String(server.origins.port));
  expect(await namesAt(line)).toEqual(["Ann"]);
  expect(await namesAt(await owner.visit())).toEqual(["Ann"]);
  expect(await namesAt(await browser().visit())).toEqual([]);
  expect((await owner.post("/api/share")).body).toEqual(body);
});

test("secrets reach neither the database nor the log, and table ids don't reach the log", async () => {
  const { browser, server, logged, folder, close, database } = await openSharedRoom();
  const [owner, ownerKey] = [browser(), await server.newOwnerKey()];
  await owner.post("/api/join", { key: ownerKey });
  const line = await owner.visit();
  const { tableId } = (await sit(line, "Ann")).place;
  const rejoin = await line.ask("rejoinKey", { tableId });
  const phone = (await owner.post("/api/household-key")).body;
  await owner.get(`/craps/t/${tableId}`);
  await owner.get(`/lost/${tableId}`);
  server.report(new Error(`Trouble at ${tableId}`), "test");
  await close();
  await database.close();

  const secrets = [ownerKey, owner.cookie.split("=")[1], rejoin.key, phone.key];
  const files = readdirSync(folder).filter((name) => name.startsWith("parlour.db"));
  const stored = files.map((name) => readFileSync(path.join(folder, name), "latin1")).join();
  expect([tableId, ...secrets].filter((text) => stored.includes(text))).toEqual([tableId]);
  expect([tableId, ...secrets].filter((text) => logged.join().includes(text))).toEqual([]);
  expect(logged.map((text) => JSON.parse(text))).toContainEqual(
    expect.objectContaining({ level: "debug", route: "/craps/*", status: 200 }),
  );
});

test("a guest's idle table expires with its bet returned, and the owner's never does", async () => {
  const first = await openSharedRoom();
  const [owner, guest] = [first.browser(), first.browser()];
  await owner.post("/api/join", { key: await first.server.newOwnerKey() });
  first.clock.now -= GUEST_TABLE_IDLE_MS + 1;
  const players = [];
  for (const line of [await owner.visit(), await guest.visit()]) {
    const { place, playerId } = await sit(line, "Ann");
    await line.ask("move", { ...place, move: BET, moveId: "m", after: 1 });
    players.push(playerId);
  }
  await first.close();
  await first.database.close();

  const { close, database } = await openSharedRoom({}, first.folder);
  await close();
  expect(await Promise.all(players.map((id) => database.store.player(id)))).toMatchObject([
    { total: 100, tableId: expect.any(String) },
    { total: 100, tableId: null },
  ]);
});

test("a cookie outlives a start on an empty data folder", async () => {
  const [real, empty] = [await openSharedRoom(), await openSharedRoom()];
  const guest = real.browser();
  await sit(await guest.visit(), "Ann");
  for (const session of ["/api/session", "/api/session?confirm"]) {
    const astray = empty.browser();
    astray.cookie = guest.cookie;
    expect((await astray.get(session)).status).toBe(200);
    expect(await namesAt(await astray.dial())).toEqual([]);
    expect(astray.cookie).toBe(guest.cookie);
  }
  expect(await namesAt(await guest.visit())).toEqual(["Ann"]);
});

test("a page that keeps no cookie is told so, and makes no household", async () => {
  const { browser, database } = await openSharedRoom();
  const adds = vi.spyOn(database.keys, "add");
  const guest = browser();
  for (const _ of [1, 2, 3]) {
    guest.cookie = "";
    expect((await guest.get("/api/session?confirm")).body.code).toBe("no-cookies");
  }
  expect(adds).not.toHaveBeenCalled();
  expect((await guest.get("/api/session?confirm")).status).toBe(200);
});

test("an empty household is forgotten, and its cookie brings the same one back", async () => {
  const { browser, database, clock } = await openSharedRoom();
  const [idle, active] = [browser(), browser()];
  const idleTab = await idle.visit();
  await sit(await active.visit(), "Ann");
  await database.keys.forgetLapsed(clock.now, clock.now + 1);
  await expect(idle.dial()).rejects.toThrow("websocket error");
  await active.dial();
  await idleTab.ask("addPlayer", { name: "Bo" });
  expect(await namesAt(await idle.visit())).toEqual(["Bo"]);
});

test("a phone with players of its own is asked, and can bring them and its other browsers", async () => {
  const { browser } = await openSharedRoom();
  const [laptop, phone, tablet] = [browser(), browser(), browser()];
  await sit(await laptop.visit(), "Ann");
  const tab = await phone.visit();
  await sit(tab, "Bo");
  await tablet.post("/api/join", { ...(await phone.post("/api/household-key")).body, own: "ask" });
  const { key } = (await laptop.post("/api/household-key")).body;
  expect(await phone.post("/api/join", { key, own: "ask" })).toMatchObject({
    status: 409,
    body: { code: "has-own", players: ["Bo"], hasGames: true, canBring: true },
  });
  expect(await namesAt(await phone.visit())).toEqual(["Bo"]);
  await phone.post("/api/join", { key, own: "bring" });
  await tab.ended;
  for (const each of [laptop, phone, tablet]) {
    const line = await each.visit();
    expect([await namesAt(line), (await line.ask("tables")).length]).toEqual([["Ann", "Bo"], 2]);
  }
});

test("the machine's players never move to a guest's household", async () => {
  const { browser, server, database } = await openSharedRoom();
  const [owner, guest] = [browser(), browser()];
  await owner.post("/api/join", { key: await server.newOwnerKey() });
  await sit(await owner.visit(), "Ann");
  await guest.visit();
  const { key } = (await guest.post("/api/household-key")).body;
  expect((await owner.post("/api/join", { key, own: "ask" })).body.canBring).toBe(false);
  await owner.post("/api/join", { key, own: "bring" });
  expect(await database.store.players("machine")).toHaveLength(1);
});

test("an invitation opened on this machine leads the owner home, and a guest back", async () => {
  const port = await freePort();
  const invited = `http://127.0.0.1:${port}`;
  const { browser, server } = await openSharedRoom({ port, publicUrl: new URL(invited) });
  const page = { accept: "text/html" };
  const whereTo = async (who, path, more = {}) =>
    (await who.get(path, { ...page, ...more })).headers.location;
  const detour = "/own-invitation/carrom/t/abc";
  expect(await whereTo(browser(), "/carrom/t/abc")).toBe(`http://localhost:${port}${detour}`);
  const [owner, guest] = [1, 2].map(() => browser({ host: `localhost:${port}` }));
  await owner.post("/api/join", { key: await server.newOwnerKey() });
  expect(await whereTo(owner, detour)).toBe("/carrom/t/abc");
  expect(await whereTo(guest, detour)).toBe(`${invited}/carrom/t/abc?guest`);
  expect(await whereTo(guest, "/own-invitation//example.org")).toBeUndefined();
  expect(await whereTo(browser(), "/carrom/t/abc?guest")).toBeUndefined();
  expect(
    await whereTo(browser(), "/carrom/t/abc", { "x-forwarded-for": "203.0.113.1" }),
  ).toBeUndefined();
});
