import type { Page } from "@playwright/test";
import { setupFor } from "../../src/carrom/index.ts";
import { expectTask, playStroke } from "./carrom-hands.ts";
import { MISS, press, resultOn } from "./carrom-scenes.ts";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";
import { carryToSite, numbered, startEvening } from "./tournament-scenes.ts";

const FOUR = ["Ann", "Bo", "Cy", "Di"];
const TELEVISION = { viewport: { width: 1280, height: 720 } };
/** Touches the coins and pockets none, so the turn passes. */
const SOFT_BREAK = { ...MISS, power: 0.5 };
const FAMILY = { title: "Club night", game: setupFor("family", { guides: [false, false] }) };

const buttons = (page: Page, name: RegExp) => page.getByRole("button", { name });
const pairings = (page: Page) => page.getByRole("table", { name: "Pairings" });
const firstMatch = (page: Page) => pairings(page).getByRole("row").nth(1);

test("on the static site, a restored match is played here and a second tab follows", async ({
  page,
  context,
  server,
  site,
}) => {
  const { tableId, matches, path } = await startEvening(server, FOUR, FAMILY);
  const game = await server.call("playMatch", { tableId, match: matches[0], here: [0, 1] });
  await page.setViewportSize(DESKTOP.viewport);
  expect(await carryToSite(page, server, site.url)).toContain("New tournament: Club night");
  const television = await context.newPage();
  await television.goto(`${site.url}#${path}/tv`);
  await expect(television.getByRole("timer")).toHaveText("45:00");
  await expect(television.getByRole("img", { name: "QR code" })).toHaveCount(0);

  await page.bringToFront();
  await page.goto(site.url);
  await expect(page.getByRole("link", { name: /Ann v Bo/ })).toBeVisible();
  await expect(buttons(page, /Discard/)).toHaveCount(0);
  await page.getByRole("link", { name: /Ann v Bo/ }).click();
  await expect(page.getByRole("link", { name: "Tournament match, round 1" })).toBeVisible();
  await playStroke(page, MISS);
  await expect(buttons(page, /Undo|Hint/)).toHaveCount(0);
  await press(page, "Settings");
  await expect(page.getByLabel(/Aim guide/)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await press(page, "Quit");
  await expect(buttons(page, /no result/)).toHaveCount(0);
  await press(page, "Concede for Bo");
  await expect(firstMatch(television)).toHaveText(/1\s*Ann\s*250\s*Bo forfeit/);
  await expect(buttons(page, /Rematch|Undo/)).toHaveCount(0);
  await resultOn(page).getByRole("link", { name: "To the tournament" }).click();
  await expect(page).toHaveURL(`${site.url}#${path}`);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.goto(`${site.url}#/backup`).then(() => press(page, "Back up")),
  ]);
  await page.goto(`${server.url}/backup`);
  await page.getByLabel("Restore", { exact: true }).setInputFiles(await download.path());
  await expect(page.getByRole("dialog")).toContainText("Tournament brought up to date: Club night");
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await page.getByText("Restored.").waitFor();
  expect((await server.call("view", game)).view.finished).toBe(true);
});

test("each side plays by its own link, and a stranger only watches", async ({ server, visit }) => {
  const { tableId, matches, path } = await startEvening(server, FOUR, FAMILY);
  const keyFor = (side) => server.call("matchKey", { tableId, match: matches[0], side });
  const keys = [await keyFor(0), await keyFor(1)];
  await server.share();
  const origin = `http://127.0.0.1:${server.port}`;
  const game = `${origin}/carrom/t/${keys[0].tableId}`;
  const ann = await visit(`${game}#rejoin=${keys[0].key}`, SMALL_PHONE);
  const bo = await visit(`${game}#rejoin=${keys[1].key}`, DESKTOP);
  const stranger = await visit(game, DESKTOP);
  await playStroke(ann, SOFT_BREAK, "touch");
  await expectTask(bo, "strike");
  await expectTask(stranger, "watch");
  await expect(buttons(stranger, /Quit/)).toHaveCount(0);
  for (const page of [stranger, bo]) {
    await press(page, "Friends");
    await expect(page.getByRole("dialog")).toContainText("Ann");
    await expect(buttons(page, /Give|Take a seat|Seat someone/)).toHaveCount(0);
    await page.keyboard.press("Escape");
  }

  await stranger.goto(`${origin}${path}/tv`);
  await expect(stranger.getByRole("img", { name: "QR code" })).toBeVisible();
  await press(bo, "Quit");
  await press(bo, "Concede");
  await expect(firstMatch(stranger)).toContainText("Bo forfeit");
  await expectAccessible(stranger);
  await resultOn(ann).getByRole("link", { name: "To the tournament" }).tap();
  await expect(ann).toHaveURL(origin + path);
});

test("the television turns its own pages, and shows every row whole", async ({ page, server }) => {
  const names = numbered(40).with(3, "Venkatanarasimharajuvaripeta Subramaniam");
  const { path } = await startEvening(server, names);
  await page.setViewportSize(TELEVISION.viewport);
  await page.clock.install();
  await page.goto(`${server.url}${path}/tv`);
  await page.evaluate(() => document.fonts.ready);
  const panel = page.locator(".tv-panel").last();
  const range = panel.getByText(/ of 40$/);
  const seen = [];
  while (seen.length < names.length) {
    await expect(range).toHaveText(new RegExp(`^${seen.length + 1} to`));
    const shown = panel.getByRole("rowheader");
    await expect(shown.last()).toBeInViewport({ ratio: 1 });
    seen.push(...(await shown.locator("bdi").allTextContents()));
    await page.clock.fastForward(10_000);
  }
  expect(seen).toEqual(names);
  await expect(range).toHaveText(/^1 to/);
  await press(page, "Stop turning the pages");
  await page.clock.runFor(11_000);
  await expect(range).toHaveText(/^1 to/);
});

test("any round prints on A4, with nothing of the app", async ({ page, server }) => {
  const { matches, organise, path } = await startEvening(server, numbered(21));
  for (const match of matches.slice(0, 10))
    await organise({ type: "score", match, scores: [25, match] });
  await organise({ type: "pair-round", round: 2 });
  await organise({ type: "enter", names: ["Late"] });
  await page.goto(`${server.url}${path}/print`);
  await expect(pairings(page)).toContainText("Late");
  await page.getByLabel("Round").selectOption("Round 1");
  await expect(firstMatch(page)).toHaveText(/Player 1\s*251\s*Player 2/);
  await press(page, "Standings");
  await expect(page.getByRole("rowheader")).toHaveCount(21);
  await press(page, "Score cards");
  await page.reload();
  await expect(page.getByRole("article")).toHaveCount(10);
  await expectAccessible(page);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  // A4 is 595 by 842 points, and takes five of these cards.
  expect(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/g)).toHaveLength(2);
});
