// The static site's service worker: going from one build to the next, and sharing an origin.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { toolPath } from "../../scripts/lib/run.js";
import { scratchFolder } from "../support/command.ts";
import { BUILT_SITE, type FileAnswer } from "../support/file-server.ts";
import { offlineLine, press, startCarrom, strike, visitUntilReady } from "./site-player.ts";
import { expect } from "./support/fixture.ts";
import { test } from "./support/site.ts";

/** Longer than a tab takes to find that it is at rest. */
const QUIET_MS = 3500;

// One worker runs them all, so that the second build is made once.
test.describe.configure({ mode: "default" });
test.use({ reducedMotion: "reduce" });

let nextSite: string;

test.beforeAll(() => {
  nextSite = scratchFolder();
  // With no minifying, every script has other bytes and another name.
  const flags = ["--config", "vite.site.config.ts", "--minify", "false", "--outDir", nextSite];
  execFileSync(process.execPath, [toolPath("vite"), "build", ...flags], { stdio: "pipe" });
});
test.afterAll(() => rmSync(nextSite, { recursive: true, force: true }));

function versionOf(folder: string) {
  const page = readFileSync(path.join(folder, "index.html"), "utf8");
  return /name="parlour-version" content="(\w+)"/.exec(page)![1]!;
}

const expectVersion = (page: Page, folder: string) =>
  expect(page.locator("meta[name=parlour-version]")).toHaveAttribute("content", versionOf(folder));

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

/** Has the page look for an update, as it does when the network returns. Gives how that ended. */
function lookForUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = (await navigator.serviceWorker.getRegistration())!;
    return new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        const worker = registration.installing!;
        worker.addEventListener("statechange", () => resolve(worker.state));
      });
      dispatchEvent(new Event("online"));
    });
  });
}

/** Keeps a tab's order to take over from the worker, and notes when a tab first gave one. */
function withholdTakeOver(page: Page) {
  return page.evaluate(() => {
    const send = Reflect.get(ServiceWorker.prototype, "postMessage");
    ServiceWorker.prototype.postMessage = function (...message) {
      // The page always passes a list of ports, and `takeOver` below never does.
      if (message[0] === "take-over" && message[1]) localStorage["toldAt"] ??= Date.now();
      else Reflect.apply(send, this, message);
    };
  });
}

const takeOverTime = (page: Page) => page.evaluate(() => Number(localStorage["toldAt"] ?? 0));

function takeOver(page: Page) {
  return page.evaluate(async () => {
    (await navigator.serviceWorker.getRegistration())!.waiting!.postMessage("take-over");
    await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  });
}

async function expectLabWorks(page: Page) {
  await page.goto(page.url().replace(/#.*|$/, "#/lab!sessions=2000"));
  await expect(page.getByRole("article", { name: "iron-cross" })).toContainText("$29.45");
}

test("an update waits for a game in another tab, and then takes over both", async ({
  page: home,
  context,
  site,
}) => {
  await visitUntilReady(home, site.url);
  const game = await context.newPage();
  await game.goto(site.url);
  await startCarrom(game, "Together");
  await strike(game);
  let loads = 0;
  for (const tab of [home, game]) tab.on("load", () => loads++);

  site.folders.set(site.subPath, nextSite);
  expect(await lookForUpdate(home)).toBe("installed");
  await site.stop();
  await home.waitForTimeout(QUIET_MS);
  // The computer's worker is a file of the old version that this tab has not needed until now.
  await press(game, "Hint");
  await expect(game.getByRole("button", { name: "Line it up" })).toBeVisible();
  await strike(game);
  expect(loads).toBe(0);

  const third = await context.newPage();
  await third.goto(site.urlOf("/carrom/how-to-play"));
  await expectVersion(third, BUILT_SITE);
  await third.close();

  const address = game.url();
  await game.goto(site.urlOf("/"));
  for (const tab of [home, game]) await expectVersion(tab, nextSite);
  await game.goto(address.replace("/t/", "/review/"));
  await expect(game.getByRole("heading", { name: "Stroke 1 of 2" })).toBeVisible();
  await expectLabWorks(home);
  await home.reload();
  await expect.poll(() => cacheNames(home)).toEqual([`parlour ${site.url} ${versionOf(nextSite)}`]);
  expect(loads).toBe(3);
});

test("a tab that gets busy just as an update takes over keeps its own files", async ({
  page,
  site,
}) => {
  await visitUntilReady(page, site.url);
  await startCarrom(page, "Together");
  site.folders.set(site.subPath, nextSite);
  await lookForUpdate(page);
  await site.stop();
  await takeOver(page);
  await page.waitForTimeout(QUIET_MS);
  await expectLabWorks(page);
  await expectVersion(page, BUILT_SITE);
  await page.goto("#/");
  await expectVersion(page, nextSite);
});

test("an update leaves another tab two seconds after it comes home, and after a touch", async ({
  page: home,
  context,
  site,
}) => {
  await visitUntilReady(home, site.url);
  const other = await context.newPage();
  await other.goto(site.urlOf("/carrom"));
  await expect(other.getByRole("radio", { name: "Together" })).toBeVisible();
  site.folders.set(site.subPath, nextSite);
  await lookForUpdate(home);
  for (const tab of [home, other]) await withholdTakeOver(tab);

  const touchedAt = await other.evaluate(async () => {
    location.hash = "#/";
    await new Promise((resolve) => setTimeout(resolve, 1500));
    const now = Date.now();
    dispatchEvent(new Event("pointerdown"));
    return now;
  });
  await expect.poll(() => takeOverTime(home)).toBeGreaterThan(0);
  expect((await takeOverTime(home)) - touchedAt).toBeGreaterThan(1900);
});

test("a tab that is hidden at home holds up no update, though its timers stop", async ({
  page,
  context,
  site,
}) => {
  await visitUntilReady(page, site.url);
  const hidden = await context.newPage();
  await visitUntilReady(hidden, site.url);
  await hidden.evaluate(() => {
    Object.assign(window, { setTimeout: () => 0 });
    dispatchEvent(new Event("pointerdown"));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await withholdTakeOver(hidden);
  await withholdTakeOver(page);
  site.folders.set(site.subPath, nextSite);
  await lookForUpdate(page);
  await expect.poll(() => takeOverTime(page)).toBeGreaterThan(0);
});

test("no tab looks for updates while one is taking over", async ({ page, context, site }) => {
  await visitUntilReady(page, site.url);
  await withholdTakeOver(page);
  site.folders.set(site.subPath, nextSite);
  await lookForUpdate(page);
  await expect.poll(() => takeOverTime(page)).toBeGreaterThan(0);

  const other = await context.newPage();
  const looks: string[] = [];
  for (const tab of [page, other]) {
    tab.on("request", (request) => request.url().endsWith("/sw.js") && looks.push(request.url()));
  }
  await page.evaluate(() => dispatchEvent(new Event("online")));
  // A new tab looks by itself, after three idle seconds.
  await other.goto(site.urlOf("/carrom/how-to-play"));
  await other.waitForTimeout(2 * QUIET_MS);
  expect(looks).toEqual([]);
  await takeOver(page);
  await expectVersion(page, nextSite);
});

test("a half-fetched update leaves the old version working", async ({ page, site }) => {
  await visitUntilReady(page, site.url);
  site.folders.set(site.subPath, nextSite);
  const html = { "content-type": "text/html", "cache-control": "max-age=600" };
  const faults: Record<string, (answer: FileAnswer) => FileAnswer | null> = {
    dropped: () => null,
    missing: () => ({ status: 404, headers: html, body: "Not found" }),
    "cut short": (answer) => ({ ...answer, body: answer.body.slice(0, 1000) }),
    "a page in its place": () => ({ status: 200, headers: html, body: "<h1>Sign in</h1>" }),
  };
  for (const [name, fault] of Object.entries(faults)) {
    site.intercept = (file, answer) => (file.includes("/index-") ? fault(answer) : answer);
    expect(await lookForUpdate(page), name).toBe("redundant");
  }
  // The new worker comes whenever it is asked for, but by then its files have gone.
  const body = readFileSync(path.join(nextSite, "sw.js"));
  site.folders.set(site.subPath, BUILT_SITE);
  site.intercept = (file, answer) => (file.endsWith("/sw.js") ? { ...answer, body } : answer);
  expect(await lookForUpdate(page), "the server changes meanwhile").toBe("redundant");

  await site.stop();
  await page.reload();
  await expectVersion(page, BUILT_SITE);
  await expectLabWorks(page);

  delete site.intercept;
  site.folders.set(site.subPath, nextSite);
  await site.start();
  await visitUntilReady(page, site.url);
  await expectVersion(page, nextSite);
});

test("a first visit that is cut off says so, and finishes later", async ({ page, site }) => {
  site.intercept = (file, answer) => (file.includes("/worker-") ? null : answer);
  await page.goto(site.url);
  await expect(offlineLine(page)).toContainText("Not ready");
  delete site.intercept;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(offlineLine(page)).toHaveText("Ready to play offline.");

  // Another app on the origin deletes every cache that is not its own.
  for (const name of await cacheNames(page)) await page.evaluate((it) => caches.delete(it), name);
  await visitUntilReady(page, site.url);
  await site.stop();
  await page.reload();
  await expectLabWorks(page);
});

test("two sites on one origin, one inside the other, keep their own files", async ({
  page,
  site,
}) => {
  const inner = `${site.url}other/`;
  site.folders.set(`${site.subPath}other/`, BUILT_SITE);
  await visitUntilReady(page, site.url);
  await visitUntilReady(page, inner);
  site.folders.set(site.subPath, nextSite);
  await page.goto(site.url);
  await expectVersion(page, nextSite);
  await expect(offlineLine(page)).toHaveText("Ready to play offline.");
  await site.stop();
  await page.goto(inner);
  await expectVersion(page, BUILT_SITE);
  await expectLabWorks(page);
});
