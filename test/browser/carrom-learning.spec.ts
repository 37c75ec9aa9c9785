import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { setupFor, type Coin } from "../../src/carrom/index.ts";
import { unwrap } from "../../src/core/index.ts";
import { strikeOf } from "../../src/web/carrom/board/aim.ts";
import { DEGREE } from "../../src/web/carrom/board/plane.ts";
import {
  decodeExercise,
  linkTo,
  practiceSetup,
} from "../../src/web/carrom/practice/position-code.ts";
import {
  aimOn,
  boardOf,
  expectStroke,
  expectTask,
  onScreen,
  playStroke,
  Pointer,
  stopTheClock,
} from "./carrom-hands.ts";
import { expectFitsEverywhere } from "./carrom-frame.ts";
import { expect, expectAccessible, PHONE, test, type Server } from "./support/fixture.ts";

test.use({ reducedMotion: "reduce" });

/** The first white hangs over the far right pocket. */
const PIECES: Coin[] = [
  { colour: "white", x: 315, y: 291.2 },
  { colour: "white", x: -200, y: 200 },
  { colour: "black", x: -100, y: 0 },
  { colour: "black", x: -300, y: -60 },
];
const POT = { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.46 };
const MISS = { offset: 100, angle: 0, power: 0.1 };
const SETUP = setupFor("family", { position: { pieces: PIECES } });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

async function sharedLink(page: Page) {
  await button(page, "Share this position").click();
  const link = await page.getByLabel("Link to this position").inputValue();
  await button(page, "Close").click();
  return link;
}

async function piecesOn(page: Page) {
  return unwrap(decodeExercise(new URL(await sharedLink(page)).hash.slice(1))).setup.position
    .pieces;
}

test("How to play is illustrated, and reached from the menu", async ({ page }) => {
  await page.goto("/carrom");
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByRole("listitem").getByRole("img")).toHaveCount(6);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Try the practice board" }).click();
  await page.getByRole("link", { name: "Back" }).click();
  await expect(heading(page)).toHaveText("How to play carrom");
});

test.describe("practice", () => {
  const LINK = linkTo({ setup: practiceSetup(SETUP, { pieces: PIECES }) });

  test("a stroke is judged, outlasts a reload, and can be tried again or undone", async ({
    page,
  }) => {
    await page.goto(LINK);
    await playStroke(page, POT);
    await expect(page.getByRole("region")).toContainText("A white went in");
    await expectAccessible(page);
    await page.reload();
    expect(await piecesOn(page)).toEqual(PIECES.slice(1));

    await button(page, "Same again").click();
    await button(page, "Nudge the aim left").press("Enter");
    await expect
      .poll(async () => ((await aimOn(page)).angle - POT.angle) / DEGREE)
      .toBeCloseTo(0.1);
    await expectStroke(page, () => button(page, "Strike").click());
    await expect(page.getByRole("region")).toContainText("A white went in");
    await button(page, "Undo").click();
    expect(await piecesOn(page)).toEqual(PIECES);
  });

  test("a hint gives its chance, and pots when it is lined up", async ({ page }) => {
    await page.goto(LINK);
    await button(page, "Hint").click();
    await expect(page.getByRole("region")).toContainText(/\d+%/);
    await button(page, "Line it up").click();
    await expectStroke(page, () => button(page, "Strike").click());
    await expect(page.getByRole("region")).toContainText(/whites? went in/);
  });

  test("a damaged link says so, and leaves the board as it was", async ({ page }) => {
    await page.goto(LINK);
    await expectTask(page, "strike");
    await page.goto(LINK.slice(0, 200));
    await expect(page.getByText("damaged or cut short")).toBeVisible();
    expect(await piecesOn(page)).toEqual(PIECES);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("pieces are arranged by finger and keys, and shared as a link", async ({
      page,
      browser,
    }) => {
      await page.goto("/carrom/practice");
      for (const name of ["Arrange", "Clear", "Add queen", "Add white", "Add black"])
        await button(page, name).tap();
      await expect(button(page, "Add queen")).toBeDisabled();
      await expectAccessible(page);
      await expectFitsEverywhere(page);
      await button(page, "Done").tap();
      await expectFitsEverywhere(page);
      const [queen, white, black] = await piecesOn(page);
      await button(page, "Arrange").tap();
      const finger = await Pointer.of(page, "touch");
      await finger.drag(await onScreen(page, white), await onScreen(page, { x: -350, y: 350 }));
      await finger.drag(await onScreen(page, queen), await onScreen(page, { x: 120, y: -90 }));
      for (const key of ["n", "ArrowUp"]) await boardOf(page).press(key);
      const near = (value: number) => expect.closeTo(value, 1);
      const arranged = [
        { colour: "queen", x: near(120), y: near(-90) },
        { ...black, y: near(black.y + 8) },
      ];

      await button(page, "Done").tap();
      const friend = await browser.newPage();
      await friend.goto(await sharedLink(page));
      expect(await piecesOn(friend)).toEqual(arranged);
      await friend.close();
    });
  });
});

test.describe("review", () => {
  /** White misses a coin that hangs over a pocket, black misses, and then white pots it. */
  async function playGame(server: Server, setup = SETUP, { isConceded = false } = {}) {
    const seats = [0, 1].map(() => ({ kind: "person", playerId: null }));
    const { tableId } = await server.call("startCarrom", { setup, seats });
    for (const [after, strike] of [
      strikeOf(0, MISS),
      strikeOf(2, MISS),
      strikeOf(0, POT),
    ].entries()) {
      const move = { type: "strike", strike };
      await server.call("move", { tableId, seat: after % 2, move, moveId: `move-${after}`, after });
    }
    const concession = { tableId, seat: 1, move: { type: "concede" }, moveId: "end", after: 3 };
    if (isConceded) await server.call("move", concession);
    return `/carrom/review/${tableId}#1`;
  }

  test("marks the moments among the strokes, and lets you try from any of them", async ({
    page,
    server,
  }) => {
    await page.goto(await playGame(server, SETUP, { isConceded: true }));
    const strokes = page.getByRole("list", { name: "Strokes" }).getByRole("button");
    await expect(strokes.last().getByRole("img", { name: "Best stroke" })).toBeVisible();
    await expectAccessible(page);
    await expect(heading(page)).toHaveText("Stroke 1 of 3");
    await expectFitsEverywhere(page);
    await strokes.nth(1).click();
    await button(page, "Try from here").click();
    await expect(heading(page)).toHaveText("Practice");
    expect(await piecesOn(page)).toEqual(PIECES);
    await page.getByRole("link", { name: "Back" }).click();
    await expect(heading(page)).toHaveText("Stroke 2 of 3");
  });

  test("steps and plays through the game, in slow motion too, and keeps its place", async ({
    page,
    server,
  }) => {
    await page.goto(await playGame(server));
    await expectTask(page, "watch");
    await stopTheClock(page);
    await button(page, "Slow motion").click();
    await button(page, "Next stroke").click();
    await page.clock.runFor(1000);
    await expect(heading(page)).toHaveText("Stroke 1 of 3");
    await page.clock.resume();
    await expect(page).toHaveURL(/#2$/);
    await page.reload();
    await expect(heading(page)).toHaveText("Stroke 2 of 3");
    await button(page, "Play the game").click();
    await expect(heading(page)).toHaveText("The game so far");
    await expect(button(page, "Key moments")).toHaveCount(0);
    await button(page, "Previous stroke").click();
    await expect(heading(page)).toHaveText("Stroke 3 of 3");
  });

  test("gives no advice on an unfinished game that has no hints", async ({ page, server }) => {
    await page.goto(await playGame(server, { ...SETUP, hints: false }));
    await expect(page.getByText("This game has no hints")).toBeVisible();
    await expect(button(page, "Try from here")).toHaveCount(0);
  });

  test("a saved record opens again, and a bad file is told why not", async ({ page, server }) => {
    await page.goto(await playGame(server));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save record").click(),
    ]);
    const saved = await readFile(await download.path(), "utf8");
    await page.goto("/carrom/review");
    const open = (text: string) =>
      page.getByLabel("Choose a record").setInputFiles({
        name: "game.json",
        mimeType: "application/json",
        buffer: Buffer.from(text),
      });
    for (const [text, reason] of [
      [saved.slice(0, -200), "damaged"],
      [saved.replace('"version":1', '"version":99'), "newer Parlour"],
      [" ".repeat(17 * 1024 * 1024), "too large"],
      ["{}", "not a Parlour carrom record"],
    ]) {
      await open(text);
      await expect(page.getByRole("alert")).toContainText(reason);
    }
    await expectAccessible(page);
    await open(saved);
    await expect(heading(page)).toHaveText("Stroke 1 of 3");
    await page.reload();
    await expect(heading(page)).toHaveText("Stroke 1 of 3");
  });
});
