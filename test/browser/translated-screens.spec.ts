// Every translated screen takes its words from the catalogue, and fits a small phone.
import type { Page } from "@playwright/test";
import { aimOn, boardOf, expectTask, playStroke } from "./carrom-hands.ts";
import {
  atPocket,
  LEFT,
  openGame,
  QUEEN,
  savedState,
  sitter,
  SPARE_BLACK,
  SPARE_WHITE,
} from "./carrom-scenes.ts";
import { DESKTOP, expect, PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";
import { layoutFaults, textsOnPage, unmirroredParts } from "./translated-faults.ts";
import { press, PSEUDO, readPseudoLanguage, switchLanguage } from "./translated-reader.ts";
import { LEGS, NAMES } from "./translated-tour.ts";

const SMALLEST = { width: 320, height: 480 };
const SMALL = { width: 360, height: 560 };
const DIFFER_WHEN_WIDE = new Set(["hint", "board won", "practice", "review"]);

/** Names, and the name of a backup's file. */
const NEVER_TRANSLATED = new RegExp(`parlour-backup\\S+|Parlour|${NAMES.join("|")}`, "gu");

test.use({
  ...PHONE,
  viewport: SMALLEST,
  locale: PSEUDO,
  serviceWorkers: "block",
  contextOptions: { reducedMotion: "reduce" },
  baseURL: ({ server }, use) => use(server.url),
});

test.beforeEach(({ page }) => {
  spokenDuringChecks.clear();
  return readPseudoLanguage(page);
});

const spokenLines = (page: Page) => page.locator("[role=log] > p").allTextContents();

/** Lines that a screen reader was given while a check had the page in another language. */
const spokenDuringChecks = new Set<string>();

async function untranslated(page: Page) {
  const texts = (await page.evaluate(textsOnPage))
    .filter(({ text, isSpokenOnce }) => !(isSpokenOnce && spokenDuringChecks.has(text)))
    .map(({ text }) => text);
  return texts.filter((text) => /[a-z\d]/i.test(text.replace(NEVER_TRANSLATED, "")));
}

/** What is still in the pseudo-language. A screen reader has already said what is in the log. */
async function leftBehind(page: Page) {
  const texts = (await page.evaluate(textsOnPage)).filter(({ isSpokenOnce }) => !isSpokenOnce);
  return texts.map(({ text }) => text).filter((text) => /[\p{sc=Cyrillic}০-৯]/u.test(text));
}

async function check(page: Page, screen: string) {
  expect.soft(await untranslated(page), `${screen}: not from the catalogue`).toEqual([]);
  if (DIFFER_WHEN_WIDE.has(screen)) {
    await page.setViewportSize(DESKTOP.viewport);
    await expect(page.locator(".frame")).toHaveAttribute("data-layout", "wide");
    expect.soft(await untranslated(page), `${screen}, wide: not from the catalogue`).toEqual([]);
  }
  for (const viewport of [SMALL, SMALLEST]) {
    await page.setViewportSize(viewport);
    await switchLanguage(page, "en");
    expect.soft(await leftBehind(page), `${screen}: kept its old language`).toEqual([]);
    const inEnglish = await page.evaluate(unmirroredParts);
    for (const tag of ["ta", "ur"]) {
      await switchLanguage(page, tag);
      const where = `${screen}, in ${tag} at ${viewport.width} px`;
      expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
      expect.soft(await page.evaluate(unmirroredParts), where).toEqual(inEnglish);
    }
  }
  await switchLanguage(page, PSEUDO);
  for (const line of await spokenLines(page)) spokenDuringChecks.add(line);
}

for (const [name, walk] of Object.entries(LEGS)) {
  test(`${name}: every word is translated, and Tamil and Urdu fit`, async ({
    page,
    server,
    site,
    visit,
  }) => {
    await walk({ page, server, siteUrl: site.url, visit, look: (screen) => check(page, screen) });
  });
}

test("a game goes on when Urdu is picked, and its board, keys and aim don't mirror", async ({
  page,
  server,
}) => {
  const pieces = [sitter("white", 0, LEFT), sitter("white", 0, -LEFT), SPARE_WHITE, SPARE_BLACK];
  await openGame(page, server, { position: { pieces: [...pieces, QUEEN] } });
  await playStroke(page, atPocket(-LEFT), "touch");
  await expectTask(page, "strike");
  const before = await savedState(page, server);

  async function tryControls() {
    const aims = [];
    await boardOf(page).focus();
    for (const key of ["ArrowLeft", "KeyA", "ArrowRight", "KeyD"]) {
      await page.keyboard.press(key);
      aims.push(await aimOn(page));
    }
    return aims;
  }
  const leftToRight = await tryControls();

  await press(page, "game-settings");
  await page.locator("[data-language-button]").click();
  await page.locator("button[lang=ur]").click();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await leftBehind(page)).toEqual([]);
  expect(await savedState(page, server)).toEqual(before);
  expect(await tryControls()).toEqual(leftToRight);

  await playStroke(page, atPocket(LEFT), "touch");
  expect((await savedState(page, server)).board.pieces).toHaveLength(3);
});

test("a Tamil name is drawn in a Tamil typeface on an English page", async ({ server, visit }) => {
  const { id } = await server.call("addPlayer", { name: "வீரன்" });
  const page = await visit(`${server.url}/players/${id}`, { locale: "en" });
  await expect(page.locator("h1 bdi")).toBeVisible();
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const name = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1 bdi" });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", name);
  expect(fonts.map(({ familyName }) => familyName)).toEqual([
    expect.stringMatching(/Tamil|Nirmala/),
  ]);
});
