// Choosing a language. What each should say is read from its catalogue.
import type { Locator, Page } from "@playwright/test";
import { readCatalogue, withoutComments } from "../../scripts/words/catalogues.js";
import { setupFor } from "../../src/carrom/index.ts";
import type { Key } from "../../src/words/index.ts";
import { createTranslator } from "../../src/words/translator.ts";
import type { FileServer } from "../support/file-server.ts";
import { PERSON } from "./carrom-scenes.ts";
import { CrapsTable } from "./craps-table.ts";
import { offlineLine, press } from "./site-player.ts";
import { expect, expectAccessible, PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";
import { layoutFaults } from "./translated-faults.ts";

test.use({ ...PHONE, viewport: { width: 320, height: 480 }, reducedMotion: "reduce" });

const said = (tag: string, key: Key) =>
  createTranslator(tag, withoutComments(readCatalogue(tag)), "none").say({ key });

const openPicker = (page: Page) => page.locator("[data-language-button]").click();
const pick = (page: Page, tag: string) => press(page, said(tag, "language-name"));

/** The tags of the catalogues that have been asked for. */
const asked = (site: FileServer) =>
  site.requests.flatMap((path) => /words-([a-z]+)-/.exec(path)?.[1] ?? []);

async function expectHomeIn(page: Page, tag: string) {
  await expect(page.locator("main h1")).toHaveText(said(tag, "home-welcome"));
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page.locator("html")).toHaveAttribute("dir", tag === "ur" ? "rtl" : "ltr");
}

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block", locale: "ta-LK" });

  test("a first visit follows the browser, and a choice is at once, in every tab, and kept", async ({
    page,
    context,
    site,
  }) => {
    await page.goto(site.url);
    await expectHomeIn(page, "ta");
    expect(asked(site)).toEqual(["ta"]);
    for (const play of await page.locator(".home-card .button").all()) {
      await expect(play).toBeInViewport({ ratio: 1 });
    }
    const other = await context.newPage();
    await other.goto(site.url);
    await expectHomeIn(other, "ta");

    // Hindi is picked first, and comes last.
    let sendHindi!: () => void;
    const hindi = new Promise<void>((resolve) => (sendHindi = resolve));
    site.intercept = (path, answer) =>
      path.includes("words-hi") ? hindi.then(() => answer) : answer;
    await openPicker(page);
    await pick(page, "hi");
    await pick(page, "ur");
    await expectHomeIn(page, "ur");
    const hasCome = page.waitForEvent("requestfinished", (sent) => sent.url().includes("words-hi"));
    sendHindi();
    await hasCome;
    await expect(page.getByRole("dialog")).toContainText(said("ur", "language-caution"));
    await expect(page.getByRole("dialog")).toContainText(said("en", "language-caution"));
    await expectAccessible(page);
    await expectHomeIn(page, "ur");
    await expectHomeIn(other, "ur");

    site.requests.length = 0;
    await page.reload();
    await expectHomeIn(page, "ur");
    expect(asked(site)).toEqual(["ur"]);
  });

  test("a catalogue that can't be had is said so, with a way on", async ({ page, site }) => {
    let broken = /words-/;
    site.intercept = (path, answer) =>
      broken.test(path) ? { ...answer, body: "<h1>Sign in to this network</h1>" } : answer;
    await page.goto(site.url);
    const reload = page.getByRole("button", { name: said("ta", "language-unfetched") });
    await expect(reload).toBeVisible();

    broken = /words-ta/;
    await reload.click();
    await expectHomeIn(page, "en");
    await expect(page.locator(".notice")).toContainText(said("ta", "language-name"));
    broken = /words-bn/;
    await press(page, "Try again");
    await expectHomeIn(page, "ta");

    await openPicker(page);
    await pick(page, "bn");
    await expect(page.locator(".notice")).toContainText(said("bn", "language-name"));
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await expectHomeIn(page, "ta");
    await page.reload();
    await expectHomeIn(page, "ta");
  });
});

test("offline, every language can be picked, and craps stays in English", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expect(offlineLine(page)).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
  await site.stop();
  await openPicker(page);
  for (const tag of ["hi", "ta", "bn", "si", "ur"]) {
    await pick(page, tag);
    await expectHomeIn(page, tag);
  }
  await page.reload();
  await expectHomeIn(page, "ur");

  await page.locator(".home-card small", { hasText: said("ur", "home-in-english") }).click();
  await expect(new CrapsTable(page).total).toHaveText("$100");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await page.goto("#/craps/t/nowhere");
  await expect(page.locator(".dead-end p")).toHaveText(/^[A-Z][ -~]+\.$/);
  await page.getByRole("link", { name: "Back to the parlour" }).click();
  await expectHomeIn(page, "ur");
});

test.describe("on the server", () => {
  test.use({ locale: "ur-PK" });

  async function doubleTap(page: Page, target: Locator) {
    const { x, y, width, height } = (await target.boundingBox())!;
    const [session, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    // Each touch is stamped, so that a busy machine can't part the two taps.
    for (const timestamp of [start, start + 0.2]) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  test("a double tap opens or closes the picker, and does no more", async ({ page, server }) => {
    await page.goto(server.url);
    await expectHomeIn(page, "ur");
    await doubleTap(page, page.locator("[data-language-button]"));
    await expect(page.locator("button[lang=ur]")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await doubleTap(page, page.getByRole("button", { name: said("ur", "done") }));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(new URL(page.url()).pathname).toBe("/");
  });

  test("a guest picks a language before sitting down", async ({ server, visit }) => {
    const seats = [PERSON, { kind: "open" }];
    const { tableId } = await server.call("startCarrom", { setup: setupFor("quick"), seats });
    const invitation = new URL(`/carrom/t/${tableId}`, await server.share()).href;
    const guest = await visit(invitation, { ...PHONE, locale: "en" });
    await guest.getByLabel("Your name").fill("மீனா");
    await openPicker(guest);
    await pick(guest, "ta");
    await press(guest, said("ta", "done"));
    await expect(guest.getByLabel(said("ta", "friends-your-name"))).toHaveValue("மீனா");
  });

  test("Sinhala, which Chromium's Intl may lack, borrows no words from the browser's language", async ({
    page,
    server,
  }) => {
    const seats = Array.from({ length: 4 }, () => PERSON);
    const setup = setupFor("family", { players: 4 });
    const { tableId } = await server.call("startCarrom", { setup, seats });
    const move = { type: "concede" };
    await server.call("move", { tableId, seat: 0, move, after: 0, moveId: "concession" });
    await page.clock.setFixedTime(Date.now() + 5 * 60_000);
    await page.goto(server.url);
    await openPicker(page);
    await pick(page, "si");
    await press(page, said("si", "done"));
    await expect(page.locator("main")).toContainText(" සහ ");
    await expect(page.locator("main")).not.toContainText(/\p{sc=Arabic}|minutes/u);
  });

  test("a long name in the other direction keeps its start on the menu", async ({
    page,
    server,
  }) => {
    const { id } = await server.call("addPlayer", { name: "வெங்கடசுப்பிரமணியன் கிருஷ்ணமூர்த்தி" });
    await page.goto(`${server.url}/carrom`);
    await page.getByRole("radio", { name: said("ur", "menu-together") }).click();
    await page.getByRole("link", { name: said("ur", "more") }).click();
    await page.locator(`select:has([value="${id}"])`).last().selectOption(id);
    await press(page, said("ur", "done"));
    const line = page.locator(".menu-question p");
    await expect(line).toContainText("வெங்கட");
    const overhang = await line.evaluate((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return element.getBoundingClientRect().left - range.getBoundingClientRect().left;
    });
    expect(overhang).toBeLessThan(1);
    const shorter = line.locator("bdi").first();
    expect(await shorter.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  });
});
