// The static site's own store: crashes, two tabs, and a browser that is full or says no.
import type { BrowserContext, Page } from "@playwright/test";
import { audit } from "../../bench/tables/audit.ts";
import { seededRandom } from "../../src/core/index.ts";
import { playFromMenu } from "../support/carrom-menu.ts";
import { dumpDatabase } from "../support/indexed-db.ts";
import { boardOf, expectTask, playStroke } from "./carrom-hands.ts";
import { CrapsTable } from "./craps-table.ts";
import { expect } from "./support/fixture.ts";
import { test } from "./support/site.ts";

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

const MISS = { offset: 150, angle: 0, power: 0.1 };
const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const rowsIn = async (page: Page, store: string) =>
  (await page.evaluate(dumpDatabase, "parlour")).stores[store].values;

async function sitAtCraps(page: Page) {
  await page.goto("#/craps");
  await expect(new CrapsTable(page).total).toHaveText("$100");
}

async function startCarrom(page: Page, ...pictures: string[]) {
  await page.goto("#/carrom");
  await playFromMenu(page, ...pictures);
  await expectTask(page, "strike");
}

/** Runs in the page. Once `stopAfter` is set, it freezes that many steps after a move is sent. */
function watchWrites() {
  const seen = { sent: [] as string[], acknowledged: [] as string[] };
  const step = () =>
    seen.sent.length > 0 && --globalThis.stopAfter === 0 && alert(JSON.stringify(seen));
  const after = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...given) {
      const result = original.apply(this, given);
      note(given[0]);
      if (this.name !== "processes") step();
      return result;
    };
  };
  after(IDBObjectStore.prototype, "add", ({ moveId }) => moveId && seen.sent.push(moveId));
  after(IDBObjectStore.prototype, "put", () => {});
  // The other tabs are told of a move just when this one's screen is.
  after(
    BroadcastChannel.prototype,
    "postMessage",
    ({ step: told }) => told && seen.acknowledged.push(told.entry.moveId),
  );
}

/** Kills a tab at each of some moments while it plays, and audits what a new one finds. */
async function killAndAudit(
  context: BrowserContext,
  first: Page,
  moments: number[],
  play: (page: Page) => Promise<unknown>,
) {
  const address = first.url();
  const sent = new Set<string>((await rowsIn(first, "entries")).map(({ moveId }) => moveId));
  const acknowledged = [...sent];
  await first.close();
  await context.addInitScript(watchWrites);
  for (const [round, moment] of moments.entries()) {
    const page = await context.newPage();
    await page.goto(address);
    await page.locator("[data-task=strike], .rack-money").first().waitFor();
    const debugging = await context.newCDPSession(page);
    const frozen = page.waitForEvent("dialog");
    await page.evaluate(`stopAfter = ${moment}`);
    play(page).catch(() => {});
    const seen = JSON.parse((await frozen).message());
    for (const id of seen.sent) sent.add(id);
    acknowledged.push(...seen.acknowledged);
    if (round % 2 === 0) {
      debugging.send("Page.crash").catch(() => {});
      await page.waitForEvent("crash");
    }
    await page.close();
  }
  const page = await context.newPage();
  await page.goto(address);
  const { stores } = await page.evaluate(dumpDatabase, "parlour");
  const [table] = stores.tables.values;
  const reader = {
    table: async () => table,
    entries: async () => stores.entries.values,
    player: async (id) => stores.players.values.find((player) => player.id === id),
  };
  const games = [[{ ...table, state: table.snapshot.state }]];
  const hostMoves = stores.entries.values
    .filter(({ move }) => move.type === "sit")
    .map(({ moveId }) => moveId);
  const found = await audit(reader, [
    { games, sent, acknowledged: acknowledged.filter((id) => !hostMoves.includes(id)) },
  ]);
  expect(found).toMatchObject({ lostMoves: 0, repeatedMoves: 0, strayDollars: 0 });
  // Some moves were cut off and some were saved, or the moments showed nothing.
  expect(sent.size).toBeGreaterThan(table.lastEntry);
  expect(table.lastEntry).toBeGreaterThan(1);
  return { page, stores };
}

test("a tab that crashes or closes in mid-roll loses and doubles nothing", async ({
  context,
  page: first,
}) => {
  await sitAtCraps(first);
  const random = seededRandom(1);
  const moments = [4, 1, ...Array.from({ length: 2 }, () => 1 + random.below(12))];
  const { page, stores } = await killAndAudit(context, first, moments, async (tab) => {
    for (;;) await new CrapsTable(tab).type("pass 1", "roll");
  });
  await expect(new CrapsTable(page).total).toHaveText(`$${stores.players.values[0].total}`);
});

test("nor does one in mid-stroke", async ({ context, page: first }) => {
  await startCarrom(first, "Together");
  const { page } = await killAndAudit(context, first, [4, 3, 1], async (tab) => {
    for (;;)
      await boardOf(tab)
        .press("ArrowUp")
        .then(() => boardOf(tab).press("Enter"));
  });
  await playStroke(page, MISS);
});

test("two tabs keep step at both games, and the computer moves once", async ({ context, page }) => {
  await sitAtCraps(page);
  const other = await context.newPage();
  await other.goto(page.url());
  const tables = [new CrapsTable(page), new CrapsTable(other)];
  await expect(tables[1].total).toHaveText("$100");
  await tables[0].type("pass 5");
  await tables[1].type("pass 10");
  for (const table of tables) await expect(table.rack).toHaveText("$85");

  await startCarrom(page);
  await other.goto(page.url());
  await expectTask(other, "strike");
  // Three tries at the break, and then it is the computer's.
  const strokes = async (seat) =>
    (await rowsIn(page, "entries")).filter(
      (entry) => entry.move.type === "strike" && entry.seat === seat,
    );
  for (const tab of [page, other, page]) await playStroke(tab, MISS);
  await expect.poll(async () => (await strokes(1)).length).toBeGreaterThan(0);
  for (const tab of [page, other]) await expectTask(tab, "strike");
  expect(await strokes(0)).toHaveLength(3);
  for (const tab of [page, other])
    await expect(tab.getByRole("button", { name: "Try again" })).toHaveCount(0);
});

test("a full device refuses the move, says so, and can be played on and backed up", async ({
  page,
  site,
}) => {
  await page.addInitScript(`navigator.storage.persist = async () => (window.askedToKeep = true)`);
  await sitAtCraps(page);
  const table = new CrapsTable(page);
  await table.type("pass 5");
  await expect(table.rack).toHaveText("$95");
  expect(await page.evaluate("askedToKeep")).toBe(true);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await table.type("pass 10");
  await expect(page.getByText("This device is full").first()).toBeVisible();
  await expect(table.rack).toHaveText("$95");
  await button(page, "Play without saving").click();
  await expect(page.getByText("closing this page loses it")).toBeVisible();
  await table.type("pass 20");
  await expect(table.rack).toHaveText("$75");
  expect(await rowsIn(page, "entries")).toHaveLength(2);

  await page.goto(site.urlOf("/backup"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Back up").click(),
  ]);
  const file = JSON.parse((await (await download.createReadStream()).toArray()).join(""));
  expect(file.tables[0].entries).toHaveLength(3);
});

test("where all storage is blocked, the player is told, and can play", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await page.goto("./");
  await expect(page.getByRole("note")).toContainText("can't save here");
  await startCarrom(page, "Together");
  await playStroke(page, MISS);
});

test("a window that looks private is told what that means", async ({ page }) => {
  await page.addInitScript(
    `navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"))`,
  );
  await page.goto("./");
  await expect(page.getByRole("note")).toContainText("private window");
});
