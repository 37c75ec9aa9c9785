import type { Page } from "@playwright/test";
import type { Puzzle } from "../../src/carrom/index.ts";
import { expectFitsEverywhere } from "./carrom-frame.ts";
import { aimOn, expectStroke, expectTask, playStroke, pullBack } from "./carrom-hands.ts";
import { PUZZLES, SET_TEXT } from "./puzzle-set.ts";
import { expect, expectAccessible, PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";

test.use({
  ...PHONE,
  baseURL: ({ server }, use) => use(server.url),
  timezoneId: "Asia/Colombo",
  contextOptions: { reducedMotion: "reduce" },
});

/** Outside the dailies, so that its page is the same on every date. */
const easiest = (kind: string) =>
  PUZZLES.slice(1000)
    .filter(({ goal }) => goal.kind === kind)
    .reduce((best, it) => (it.grade < best.grade ? it : best));

const onward = (page: Page, name: string) =>
  page.locator(".onward").getByRole("button", { name, exact: true });
const inBar = (page: Page, name: string) =>
  page.getByRole("navigation").getByRole("button", { name, exact: true });
const line = (page: Page) => page.locator(".frame-line");
const numberIn = (text: string) => PUZZLES[Number(/(\d+)$/.exec(text)?.[1]) - 1]!;

/** A provisional rating is only in the panel. */
async function ratingIn(page: Page) {
  await page.locator(".frame-line > [aria-haspopup]").click();
  await expect(page.getByRole("dialog")).toContainText("Difficulty");
  const [rating] = await page.getByText(/^Your rating/).allTextContents();
  await page.keyboard.press("Escape");
  return rating;
}

const feeble = async (page: Page) => ({ offset: (await aimOn(page)).offset, angle: 0, power: 0.1 });

async function solve(page: Page, { solution }: Puzzle, by: "touch" | "keys" = "touch") {
  for (const strike of solution) await playStroke(page, strike, by);
  await expect(line(page)).toContainText("Solved!");
}

async function sharedText(page: Page) {
  await inBar(page, "Share").click();
  const text = await page.getByLabel("Text and link to share").inputValue();
  await page.getByRole("button", { name: "Close" }).click();
  return text.replace(/[\u2068\u2069]/g, "");
}

test("training keeps its puzzle, and a reload neither wipes a miss nor rates twice", async ({
  page,
}) => {
  await page.goto("/carrom/puzzles");
  await expect(page).toHaveURL(/puzzle=\d+$/);
  const puzzle = numberIn(page.url());
  await expect(page.locator("[data-mark=coin]")).toHaveCount(1);
  await expectAccessible(page);
  const finger = await pullBack(page, await feeble(page));
  await expectStroke(page, () => finger.lift());
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(puzzle.id);
  const afterMiss = (await ratingIn(page))!;
  expect(Number(/\d+/.exec(afterMiss)?.[0])).toBeLessThan(1000);
  await expect(line(page)).toContainText("Another try!");

  await solve(page, puzzle, "keys");
  await expect(page.locator(".frame-heading p")).toHaveText("Solved: 1");
  await expect(onward(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(new RegExp(`puzzle=${puzzle.id}$`));
  expect(await ratingIn(page)).toBe(afterMiss);

  await inBar(page, "Kind of puzzle").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Rebound" }).click();
  await expect(page).toHaveURL(/theme=rebound/);
  expect(numberIn(page.url()).themes).toContain("rebound");
});

test("missed puzzles come back in turn with new ones, even if one is skipped", async ({
  page,
  server,
}) => {
  for (const [at, solved] of [false, false, true, true, true].entries()) {
    const attempt = { kind: "puzzle", puzzle: `${1001 + at}`, grade: 1000, themes: [], solved };
    await server.call("recordAttempt", { id: `a${at}`, playerId: null, attempt });
  }
  await page.goto("/carrom/puzzles");
  for (const id of [1001, 1002]) {
    await expect(page).toHaveURL(new RegExp(`puzzle=${id}$`));
    await expect(line(page)).toContainText("Another try!");
    await inBar(page, "Next").click();
    await expect(line(page)).not.toContainText("Another try!");
    await inBar(page, "Next").click();
  }
});

test("a miss is explained, and the answer is shown and can be followed", async ({ page }) => {
  const puzzle = easiest("pot");
  await page.goto(`/carrom/puzzles/${puzzle.id}`);
  await inBar(page, "Answer").click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await ratingIn(page)).toBeUndefined();
  const strike = puzzle.solution[0]!;
  await playStroke(page, { ...strike, vx: strike.vx / 3, vy: strike.vy / 3 }, "touch");
  await expect(line(page)).toContainText("too soft");
  await expect(page.locator(".tracks .striker")).toHaveCount(1);
  await expect(page.locator("[data-mark=coin]")).toHaveCount(1);
  await expectFitsEverywhere(page);
  await expectStroke(page, () => onward(page, "Answer").click());
  await expectTask(page, "strike");
  await playStroke(page, strike, "touch");
  await expect(line(page)).toContainText("Done, with the answer.");
});

test("a reload doesn't forget that the answer was seen", async ({ page, server }) => {
  const puzzle = easiest("pot");
  await page.goto(`/carrom/puzzles/${puzzle.id}`);
  await playStroke(page, await feeble(page), "touch");
  await expectStroke(page, () => onward(page, "Answer").click());
  await page.reload();
  await playStroke(page, puzzle.solution[0]!, "touch");
  await expect(line(page)).toContainText("Done, with the answer.");
  await expect
    .poll(() => server.call("progress", { playerId: null }))
    .toMatchObject({ attempts: 3, puzzlesSolved: 0, puzzles: { [puzzle.id]: { solved: false } } });
});

test("a daily that was done with the answer says so, after a reload too", async ({ page }) => {
  await page.clock.install({ time: new Date("2027-01-01T12:00+05:30") });
  await page.goto("/carrom/puzzles/daily");
  const { solution } = numberIn(await sharedText(page));
  await playStroke(page, await feeble(page), "keys");
  await expectStroke(page, () => onward(page, "Answer").click());
  await expectTask(page, "strike");
  await page.reload();
  for (const strike of solution) await playStroke(page, strike, "touch");
  await expect(line(page)).toContainText("Done, with the answer.");
  await page.reload();
  expect(await sharedText(page)).toMatch(/with help from the answer\. Days in a row: 1\./);
  await onward(page, "Share").click();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.locator(".toast")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".toast")).toBeHidden({ timeout: 2000 });
});

test("a reload or another puzzle between the queen and her cover goes on from there, on the site", async ({
  page,
  site,
}) => {
  const puzzle = easiest("queen");
  await page.goto(`${site.url}#/carrom/puzzles/${puzzle.id}`);
  await playStroke(page, puzzle.solution[0]!, "touch");
  const other = PUZZLES.find((it) => it.goal.kind === "finish" && it.solution.length > 1)!;
  await page.goto(`${site.url}#/carrom/puzzles/${other.id}`);
  await page.reload();
  await playStroke(page, other.solution[0]!, "touch");
  await page.goto(`${site.url}#/carrom/puzzles/${puzzle.id}`);
  await page.reload();
  await expect(line(page)).toContainText("Now cover her");
  await playStroke(page, await feeble(page), "touch");
  await onward(page, "Try again").click();
  await expect(line(page)).toContainText("Pocket the queen");
  expect(await ratingIn(page)).toContain("not yet settled");
});

test("the daily goes by the local date, over midnight, and a missed day ends the streak", async ({
  page,
}) => {
  await page.clock.install({ time: new Date("2027-01-01T23:50+05:30") });
  await page.goto("/carrom/puzzles/daily");
  const first = numberIn(await sharedText(page));
  await page.clock.fastForward("20:00");
  await solve(page, first);
  expect(await sharedText(page)).toMatch(/puzzle of .*\b1\b.* Days in a row: 1\. http/);
  await onward(page, "Today's").click();
  const second = numberIn(await sharedText(page));
  expect(second).not.toBe(first);

  // A friend's link to today's puzzle is today's puzzle.
  await page.goto(`/carrom/puzzles/${second.id}`);
  await solve(page, second);
  await page.goto("/carrom/puzzles/daily");
  await expect(line(page)).toContainText("Solved!");
  await expect(page.locator(".striker[data-model]")).toHaveCount(1);
  await expect(page.locator("[data-mark=coin]").first()).toBeAttached();
  await expect(page.getByRole("img", { name: /Days in a row: .?2/ })).toBeVisible();

  await page.clock.fastForward(2 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expectTask(page, "strike");
  await expect(page.getByRole("img", { name: /Days in a row/ })).toHaveCount(0);
  await page.goto("/carrom/learn");
  await expect(page.getByRole("img", { name: "Most days in a row: 2" })).toBeVisible();
});

test("a bad link offers a way on, and the carrom menu fetches no puzzles", async ({ page }) => {
  const fetched: Promise<string>[] = [];
  page.on("response", (it) => it.url().endsWith(".js") && fetched.push(it.text().catch(() => "")));
  const [firstLine = ""] = SET_TEXT.split(/\s/);
  const hasPuzzles = async () => (await Promise.all(fetched)).some((it) => it.includes(firstLine));
  await page.goto("/carrom", { waitUntil: "networkidle" });
  expect(await hasPuzzles()).toBe(false);
  for (const address of ["/99999", "?theme=nonsense"]) {
    await page.goto(`/carrom/puzzles${address}`);
    await page.getByRole("link", { name: "Other puzzles" }).click();
    await expectTask(page, "strike");
  }
  expect(await hasPuzzles()).toBe(true);
});
