import type { Page } from "@playwright/test";
import { playFromMenu } from "../support/carrom-menu.ts";
import { setupFor, simulate, type Coin } from "../../src/carrom/index.ts";
import { strikeOf } from "../../src/web/carrom/board/aim.ts";
import { linkTo, practiceSetup } from "../../src/web/carrom/practice/position-code.ts";
import { boardOf, expectStroke, expectTask, stopTheClock } from "./carrom-hands.ts";
import { expect, test } from "./support/fixture.ts";

const PIECES: Coin[] = [{ colour: "white", x: 200, y: 100 }];

/** Counts the frames that the page asks for. */
async function countFrames(page: Page) {
  const count = await page.evaluateHandle(() => {
    const count = { frames: 0 };
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) => (count.frames++, request(draw));
    return count;
  });
  return () => count.evaluate(({ frames }) => frames);
}

/** On the practice board, since a stopped clock would stall a game's socket. Enter strikes. */
async function readyOnAStoppedClock(page: Page) {
  const strike = strikeOf(0, { offset: 0, angle: 0, power: 0.5 });
  await page.goto(linkTo({ setup: practiceSetup(setupFor("family"), { pieces: PIECES }), strike }));
  await expect(page.getByRole("button", { name: "Strike" })).toBeEnabled();
  await boardOf(page).click({ button: "right" });
  await stopTheClock(page);
  return simulate(PIECES, strike);
}

test.use({ deviceScaleFactor: 2 });

test("the board and its controls fit any window, sharp and big enough to touch", async ({
  page,
}) => {
  await page.goto("/carrom");
  await playFromMenu(page, "Together", "Family");
  await expectTask(page, "strike");
  for (const [width, height] of [
    [1440, 900],
    [390, 844],
    [844, 390],
    [320, 568],
    [667, 375],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const canvas = page.locator(".board canvas.board-sheet").last();
      const board = (await canvas.boundingBox())!;
      expect(board.width).toBeCloseTo(board.height);
      expect(board.width).toBeGreaterThan(0.62 * Math.min(width, height));
      expect(await canvas.getAttribute("width")).toBe(String(Math.round(2 * board.width)));
      for (const part of await page.locator(".board :is(.board-surface, button, input)").all()) {
        const box = (await part.boundingBox())!;
        expect(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
        ).toBeGreaterThanOrEqual(0);
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
    }, `${width} × ${height}`).toPass({ timeout: 10_000 });
  }
});

test("a stroke is heard and can be skipped, and then an idle board draws nothing", async ({
  page,
}) => {
  await readyOnAStoppedClock(page);
  const frames = await countFrames(page);
  const heard = await page.evaluateHandle(() => {
    const heard = { sounds: 0 };
    AudioBufferSourceNode.prototype.start = () => {
      heard.sounds++;
    };
    return heard;
  });
  await expectStroke(page, () => page.keyboard.press("Enter"));
  await page.clock.runFor(800);
  expect(await heard.evaluate(({ sounds }) => sounds)).toBeGreaterThan(1);
  await page.getByRole("button", { name: "Skip" }).click();
  await page.clock.runFor(50);
  await expectTask(page, "strike");
  await page.clock.runFor(1000);
  const drawn = await frames();
  await page.clock.runFor(5000);
  expect([drawn > 10, await frames()]).toEqual([true, drawn]);
});

for (const [screen, frameTime] of [
  ["30 Hz", 33],
  ["144 Hz", 7],
  ["hidden", 1e9],
] as const) {
  test(`a stroke takes its own time on a ${screen} screen`, async ({ page }) => {
    const { duration } = await readyOnAStoppedClock(page);
    await page.evaluate((frameTime) => {
      window.requestAnimationFrame = (draw) =>
        window.setTimeout(() => draw(performance.now()), frameTime);
      window.cancelAnimationFrame = (frame) => clearTimeout(frame);
    }, frameTime);
    await expectStroke(page, () => page.keyboard.press("Enter"));
    await page.clock.runFor(Math.round(duration * 1000));
    await expectTask(page, "playback");
    await page.clock.runFor(frameTime > 100 ? 1000 : 250);
    await expectTask(page, "strike");
  });
}
