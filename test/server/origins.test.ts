// Host and Origin, on HTTP and on the socket alike. The names here are only ever sent as headers.
import { expect, test } from "vitest";
import { openRoom, openSharedRoom, PUBLIC_URL } from "./room.ts";

async function verdictOn(room, headers) {
  const browser = room.browser();
  await browser.get("/api/session");
  const [page, session] = [
    await browser.get("/", headers),
    await browser.get("/api/session", headers),
  ];
  const connects = await browser.dial(headers).then(
    () => true,
    () => false,
  );
  expect([session.status, connects]).toEqual([page.status, page.status === 200]);
  return page.body.code ?? "welcome";
}

test.each([
  [{ host: "localhost:9", origin: "http://localhost:9" }, "welcome"],
  [{ host: "LOCALHOST" }, "welcome"],
  [{ host: "[::1]:9", origin: "http://[::1]:9" }, "welcome"],
  [{ host: "stranger.example", origin: "http://stranger.example" }, "wrong-host"],
  [{ host: "localhost.stranger.example" }, "wrong-host"],
  [{ host: "127.0.0.1.stranger.example" }, "wrong-host"],
  [{ host: "stranger.example@localhost" }, "wrong-host"],
  [{ host: "192.168.1.20" }, "wrong-host"],
  [{ "x-forwarded-for": "203.0.113.9" }, "wrong-host"],
  [{ origin: "http://stranger.example" }, "wrong-origin"],
  [{ host: "localhost:9", origin: "http://localhost:3000" }, "wrong-origin"],
  [{ origin: "null" }, "wrong-origin"],
])("unshared, %j is %s", async (headers, verdict) => {
  expect(await verdictOn(await openRoom(), headers)).toBe(verdict);
});

test.each([
  [{ host: "192.168.1.20:9", origin: "http://192.168.1.20:9" }, "welcome"],
  [{ host: "192.168.1.20:9", origin: "http://192.168.1.21:9" }, "wrong-origin"],
  [{ host: "stranger.example", origin: "http://stranger.example" }, "wrong-host"],
])("on the home network, %j is %s", async (headers, verdict) => {
  expect(await verdictOn(await openRoom({ share: true }), headers)).toBe(verdict);
});

test.each([
  [{ host: PUBLIC_URL.host, origin: PUBLIC_URL.origin }, "welcome"],
  [{ host: `${PUBLIC_URL.host}:443`, origin: PUBLIC_URL.origin }, "welcome"],
  [{ host: "localhost:9", origin: PUBLIC_URL.origin }, "welcome"],
  [{ host: PUBLIC_URL.host, origin: `http://${PUBLIC_URL.host}` }, "wrong-origin"],
  [{ host: PUBLIC_URL.host, origin: "https://other.example.org" }, "wrong-origin"],
  [{ host: "other.example.org" }, "wrong-host"],
])("behind a proxy, %j is %s", async (headers, verdict) => {
  expect(await verdictOn(await openSharedRoom(), headers)).toBe(verdict);
});

test("another site's page can't turn sharing on", async () => {
  const { browser, server } = await openRoom();
  const { status } = await browser().post("/api/share", {}, { origin: "http://stranger.example" });
  expect([status, server.origins.isShared]).toEqual([403, false]);
});
