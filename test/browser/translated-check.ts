// Checks that a screen takes its words from the catalogue, and fits a small phone.
import path from "node:path";
import type { Page } from "@playwright/test";
import { DESKTOP, expect, PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";
import { layoutFaults, textsOnPage, unmirroredParts } from "./translated-faults.ts";
import { PSEUDO, readPseudoLanguage, switchLanguage } from "./translated-reader.ts";
import { NAMES, type Tourist } from "./translated-tour.ts";

/** A folder for a picture of each screen, for a translator to look at. */
const PICTURES = process.env.PARLOUR_PICTURES;

const SMALLEST = { width: 320, height: 480 };
const SMALL = { width: 360, height: 560 };
const DIFFER_WHEN_WIDE = new Set(["hint", "board won", "practice", "review"]);

/** Names, and the name of a backup's file. */
const NEVER_TRANSLATED = new RegExp(`parlour-backup\\S+|Parlour|${NAMES.join("|")}`, "gu");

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
export async function leftBehind(page: Page) {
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
      if (PICTURES) await page.screenshot({ path: path.join(PICTURES, `${where}.png`) });
      expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
      expect.soft(await page.evaluate(unmirroredParts), where).toEqual(inEnglish);
    }
  }
  await switchLanguage(page, PSEUDO);
  for (const line of await spokenLines(page)) spokenDuringChecks.add(line);
}

/** Puts a file's tests on a small phone in the pseudo-language, and adds one for each leg. */
export function testTour(legs: Record<string, (tourist: Tourist) => Promise<void>>) {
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

  for (const [name, walk] of Object.entries(legs)) {
    test(`${name}: every word is translated, and Tamil and Urdu fit`, async ({
      page,
      server,
      site,
      visit,
    }) => {
      await walk({ page, server, siteUrl: site.url, visit, look: (screen) => check(page, screen) });
    });
  }
}
