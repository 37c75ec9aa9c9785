import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { openRoom, PAGE, SCRIPT } from "./room.ts";

test("every screen's address gives the page, which is never kept stale", async () => {
  const browser = (await openRoom()).browser();
  for (const path of ["/", "/?a=1", "/carrom", "/carrom/t/x", "/craps/", "/lab", "/players/p.1"]) {
    const { status, body, headers } = await browser.get(path);
    expect([path, status, body, headers["cache-control"]]).toEqual([path, 200, PAGE, "no-cache"]);
  }
  const { etag } = (await browser.get("/")).headers;
  expect((await browser.get("/", { "if-none-match": etag })).status).toBe(304);
});

test("assets are kept for good, and compressed for browsers that can read that", async () => {
  const browser = (await openRoom()).browser();
  const { headers, bytes } = await browser.get("/assets/app-1.js", { "accept-encoding": "br" });
  expect(headers).toMatchObject({
    "content-encoding": "br",
    "content-type": expect.stringContaining("javascript"),
    "cache-control": expect.stringContaining("immutable"),
    vary: "accept-encoding",
  });
  expect(String(brotliDecompressSync(bytes))).toBe(SCRIPT);
  expect((await browser.get("/assets/app-1.js")).body).toBe(SCRIPT);
});

test("nothing else is served", async () => {
  const browser = (await openRoom()).browser();
  const missing = ["/assets/gone.js", "/assets/", "/carromx", "/api/x", "/.vite/manifest.json"];
  const outside = ["/../parlour.db", "/assets/..%2f..%2fparlour.db", "/%2e%2e/parlour.db"];
  for (const path of [...missing, ...outside, "/%", "/%00", "/carrom/%zz"]) {
    const { status, body } = await browser.get(path);
    expect([path, Math.floor(status / 100)]).toEqual([path, 4]);
    expect(Object.keys(body)).toEqual(["code", "message"]);
  }
  const lost = await browser.get("/carom", { accept: "text/html" });
  expect([lost.status, lost.body]).toEqual([404, expect.stringContaining('<a href="/">')]);
});

test("the content policy is strict, and works over plain HTTP", async () => {
  const { headers } = await (await openRoom()).browser().get("/");
  const policy = headers["content-security-policy"];
  expect(policy.split(";")).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
  );
  expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*/);
  expect(headers["strict-transport-security"]).toBeUndefined();
});

test("/healthz follows the database", async () => {
  const { browser, database } = await openRoom();
  expect(await browser().get("/healthz")).toMatchObject({ status: 200, body: { ok: true } });
  await database.close();
  expect(await browser().get("/healthz")).toMatchObject({ status: 503 });
});
