// Each failure reaches the player with its cause and a way on, on the smallest phone.
import { rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { scratchFolder } from "../support/command.ts";
import { expectTask, holdByMouse } from "./carrom-hands.ts";
import { MISS, openGame, press } from "./carrom-scenes.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support/fixture.ts";

test.use({ viewport: SMALL_PHONE.viewport, contextOptions: { reducedMotion: "reduce" } });

const DISK_FULL = { code: "storage-full", message: "The disk is full." };

const noticeOn = (page: Page) => page.locator(".notice");

/** Stands between page and server. A call named in `faults` is refused, or held until released. */
async function interceptCalls(page: Page) {
  const held: (() => void)[] = [];
  const line = {
    faults: {} as Record<string, typeof DISK_FULL | "hold">,
    forget() {
      held.length = 0;
      line.faults = {};
    },
    release() {
      line.faults = {};
      for (const send of held.splice(0)) send();
    },
  };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const [, id, name = ""] = /^42(\d+)\["call","(\w+)"/.exec(String(message)) ?? [];
      const error = line.faults[name];
      if (error === "hold") held.push(() => server.send(message));
      else if (error) socket.send(`43${id}${JSON.stringify([{ ok: false, error }])}`);
      else server.send(message);
    });
  });
  return line;
}

test("a session that is refused says why, and keeps a link's key", async ({ page, server }) => {
  await server.call("addPlayer", { name: "Ann" });
  const link = await server.share();
  let refusal = { code: "no-cookies", message: "Allow cookies." };
  await page.route("**/api/session*", (route) => route.fulfill({ status: 401, json: refusal }));
  await page.goto(link);
  await expect(noticeOn(page)).toHaveText(["Allow cookies.Try again"]);
  await expect(page.getByText("This list could not be loaded.")).toHaveCount(2);
  await expect(page).toHaveURL(link);
  await expectAccessible(page);

  refusal = { code: "too-many-visitors", message: "Too many visitors." };
  await press(page, "Add a player");
  await press(page, "Try again");
  await expect(page.getByRole("dialog")).toContainText("Too many visitors.");
  await page.unrouteAll();
  await press(page, "Try again");
  await press(page, "Close");
  await expect(page.getByRole("link", { name: "Ann $100" })).toBeVisible();
  await expect(noticeOn(page)).toHaveCount(0);
});

test("a table that can't be opened or followed says why, and opens once it can", async ({
  page,
  server,
}) => {
  const line = await interceptCalls(page);
  line.faults = { view: "hold" };
  await openGame(page, server, {});
  await expect(page.getByText("One moment…")).toBeVisible();
  line.faults = { watch: DISK_FULL };
  await page.reload();
  await expect(noticeOn(page)).toContainText(DISK_FULL.message);
  line.forget();
  await press(page, "Try again");

  await expectTask(page, "strike");
  line.faults = { move: "hold" };
  await (await holdByMouse(page, MISS)).lift();
  await expect(noticeOn(page)).toHaveText(/slow\. Still trying… Your move is waiting\./);
  line.release();
  await expect(noticeOn(page)).toHaveCount(0);

  line.faults = { watch: DISK_FULL };
  await server.restart();
  await expect(noticeOn(page)).toContainText(DISK_FULL.message);
  line.release();
  await press(page, "Try again");
  await expect(noticeOn(page)).toHaveCount(0);

  const empty = scratchFolder();
  await server.kill();
  await server.start(empty);
  await expect(page.getByText("There is no such table.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await server.restart();
  await expectTask(page, "strike");
  rmSync(empty, { recursive: true });
});

test("a part that was asked for offline comes when the network does", async ({
  page,
  server,
  context,
}) => {
  await openGame(page, server, {});
  await expectTask(page, "strike");
  await context.setOffline(true);
  await press(page, "Friends");
  await expect(page.getByRole("dialog", { name: "Friends" })).toContainText("Reconnecting…");
  await context.setOffline(false);

  await page.goto("/");
  await expect(page.getByText("None is needed to play")).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("link", { name: "The lab" }).click();
  await expect(page.getByText("could not be fetched")).toBeVisible();
  await press(page, "Try again");
  await expect(page.getByText("could not be fetched")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole("button", { name: "Share" })).toBeVisible();

  await page.route("**/assets/*.js", () => {});
  await page.getByRole("link", { name: "Craps" }).click();
  await expect(page.getByText("Still fetching…")).toBeVisible();
});

test("an exception is reported as what it is", async ({ browser, server }) => {
  // A page of its own, since the fixture's fails the test on any exception.
  const page = await browser.newPage();
  await page.goto(server.url);
  await expect(page.locator(".home-felt > *")).toBeVisible();
  await expect(page.locator(".home-board canvas").first()).toBeVisible();
  await page.evaluate(() => void setTimeout(() => JSON.parse("{")));
  await expect(noticeOn(page)).toContainText(/has a bug.*JSON.*Reload/);
  await page.addInitScript(() => addEventListener("keyup", () => void Promise.reject("unheard")));
  await page.reload();
  await expect(page.locator(".home-felt > *")).toBeVisible();
  await page.keyboard.press("x");
  await expect(noticeOn(page)).toContainText("unheard");
  await press(page, "Dismiss");

  const parts = {
    Lab: 'throw new Error("on import")',
    Carrom:
      'export const t = { default() { throw new Error("on render") } }; export default t.default',
  };
  for (const [name, body] of Object.entries(parts)) {
    await page.route("**/assets/page-*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
    await page.getByRole("link", { name, exact: true }).click();
    await expect(noticeOn(page)).toContainText(/has a bug/);
    await expect(page.getByText("This page can't open yet.")).toBeVisible();
    await page.getByRole("link", { name: "Parlour" }).click();
  }
  await page.close();
});
