// The lessons, the drills and the academy's front page. Their rules are tested in src/carrom/lessons.
import type { Page } from "@playwright/test";
import { COURSE, type LessonId, type ModelStroke, modelStrike } from "../../src/carrom/index.ts";
import { aimOf } from "../../src/web/carrom/board/aim.ts";
import { expectFitsEverywhere } from "./carrom-frame.ts";
import { aimOn, boardOf, expectTask, playStroke, pullBack } from "./carrom-hands.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support/fixture.ts";

test.use({ ...SMALL_PHONE, reducedMotion: "reduce" });

const lineOf = (page: Page) => page.locator(".frame-line");
const onward = (page: Page, name: string) =>
  page.locator(".onward").getByRole("button", { name, exact: true });
const touch = (page: Page, stroke: ModelStroke) => playStroke(page, modelStrike(stroke), "touch");
const modelOf = (id: LessonId, step: 0 | 1 | 2) => COURSE[id][step].model[0];
const NOWHERE: ModelStroke = [0, 0, 300];

test("the first lesson is shown, missed, passed and saved", async ({ page, server }) => {
  await server.call("addPlayer", { name: "Thatha" });
  await page.goto("/carrom/learn");
  await page.getByRole("link", { name: /Lesson 1/ }).tap();
  await expectTask(page, "playback");
  await expectTask(page, "strike");
  await expect(boardOf(page)).toHaveAccessibleDescription(/far right pocket is marked/);

  const [offset, degrees] = modelOf("straight", 0);
  await touch(page, [offset, degrees, 500]);
  await expect(lineOf(page)).toContainText("Good aim, but too soft.");
  await expectFitsEverywhere(page);
  await expectAccessible(page);
  await onward(page, "Try again").tap();
  await expect.poll(async () => (await aimOn(page)).power).toBeGreaterThan(0.2);
  expect((await aimOn(page)).angle).toBeCloseTo((degrees * Math.PI) / 180, 2);

  await touch(page, modelOf("straight", 0));
  await expect(lineOf(page)).toContainText("Well played!");
  await page.reload();
  await expect(page.getByRole("img", { name: "Position 2 of 3. Passed: 1 of 3." })).toBeVisible();
  await playStroke(page, modelStrike(modelOf("straight", 1)), "keys");
  await expect(onward(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-mark=place]")).toHaveCount(0);
  await touch(page, modelOf("straight", 2));
  await expect(lineOf(page)).toContainText("You have learnt this stroke!");

  // Whoever takes the phone starts from their own first position.
  await page.getByRole("button", { name: "Who is learning?" }).tap();
  await page.getByRole("button", { name: "Thatha" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Not mine" }).tap();
  await expect(page.getByRole("img", { name: "Position 1 of 3. Passed: 0 of 3." })).toBeVisible();
  await expect(page).toHaveURL(/straight$/);
  await page.getByRole("button", { name: /^Learning/ }).tap();
  await page.getByRole("button", { name: "No name" }).tap();

  await page.getByRole("link", { name: "Back" }).tap();
  await expect(page.getByRole("link", { name: /Lesson 2.*The cut/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /straight pot.*3 of 3/ })).toBeVisible();
  await expectAccessible(page);
});

test("help grows with the misses, up to both strokes of a queen and her cover", async ({
  page,
}) => {
  await page.goto("/carrom/lessons/queen?step=3");
  for (const tracks of [0, 0]) {
    await expectTask(page, "strike");
    await expect(page.locator("[data-model]")).toHaveCount(tracks);
    await touch(page, NOWHERE);
    await onward(page, "Try again").tap();
  }
  await expect(page.locator("[data-model]").first()).toBeAttached();
  await touch(page, NOWHERE);
  await onward(page, "Help me").tap();
  for (const then of ["Now cover her", "Well played!"]) {
    await page.getByRole("button", { name: "Line" }).tap();
    // Strike takes that button's place, and a tap so soon would be spared as a double tap.
    await page.getByRole("button", { name: "Strike", exact: true }).press("Enter");
    await expect(lineOf(page)).toContainText(then);
  }
  await onward(page, "Next lesson").tap();
  await expect(page).toHaveURL(/lessons\/break$/);
  await page.goto("/carrom/lessons/thumbing");
  await page.getByRole("link", { name: "All lessons" }).tap();
  await expect(page.getByRole("link", { name: /Lesson 10/ })).toBeVisible();
});

test("a drill's miss outlives a reload while it moves, and shows in another tab", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("/carrom/drills/clearance");
  await page.goto("/carrom/drills/clearance");
  await page.bringToFront();
  const finger = await pullBack(page, aimOf(0, modelStrike(NOWHERE)));
  await boardOf(page).evaluate((board) => {
    new MutationObserver(() => location.reload()).observe(board, {
      attributeFilter: ["data-task"],
    });
  });
  await Promise.all([page.waitForEvent("load"), finger.lift()]);
  for (const tab of [page, other]) await expect(tab.getByText("Misses: 1")).toBeVisible();
  await page.getByRole("button", { name: "Start again" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Start again" }).tap();
  await expect(page.getByText("Misses: 0")).toBeVisible();
});

test("a slam that ended just before a reload is kept as the best, once", async ({
  page,
  server,
}) => {
  await page.goto("/carrom/learn");
  await page.evaluate(
    (run) => {
      localStorage.setItem("parlour.carrom.drills", JSON.stringify({ "slam ": run }));
    },
    { seed: 1, turn: 0, strikes: [[0, 0, 4500] as const, NOWHERE].map(modelStrike) },
  );
  await page.getByRole("link", { name: "Slam challenge" }).tap();
  await expect(lineOf(page)).toContainText("The turn is over. In: 2. Your best yet!");
  await page.goBack();
  await expect(page.getByRole("link", { name: /Slam challenge.*Best: 2/ })).toBeVisible();

  // An academy page that is still fetching would make Ann the learner.
  await page.goto("/backup");
  const { id: playerId } = await server.call("addPlayer", { name: "Ann" });
  await server.call("adoptAttempts", { playerId });
  await page.evaluate(() => localStorage.setItem("parlour.learner", '""'));
  await page.goto("/carrom/drills/slam");
  await expect(lineOf(page)).toContainText("The turn is over. In: 2.");
  await expect(lineOf(page)).not.toContainText("Your best yet!");
  await onward(page, "Start again").tap();
  await expectTask(page, "strike");
  expect((await server.call("progress", { playerId: null })).attempts).toBe(0);
});
