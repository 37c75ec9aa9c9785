import type { Page } from "@playwright/test";
import { type Coin, distance, setupFor, simulate, trace } from "../../src/carrom/index.ts";
import { strikeOf } from "../../src/web/carrom/board/aim.ts";
import { linkTo, practiceSetup } from "../../src/web/carrom/practice/position-code.ts";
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
import {
  atPocket,
  openGame,
  PERSON,
  press,
  QUEEN,
  RIGHT,
  SPARE_BLACK,
  SPARE_WHITE,
} from "./carrom-scenes.ts";
import { expect, SMALL_PHONE, test } from "./support/fixture.ts";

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
async function readyOnAStoppedClock(page: Page, pieces = PIECES, power = 0.5) {
  const strike = strikeOf(0, { offset: 0, angle: 0, power });
  await page.goto(linkTo({ setup: practiceSetup(setupFor("family"), { pieces }), strike }));
  await expect(page.getByRole("button", { name: "Strike", exact: true })).toBeEnabled();
  await boardOf(page).click({ button: "right" });
  await stopTheClock(page);
  return { strike, ...simulate(pieces, strike) };
}

/** Every control is big enough to touch, holds its words, lies in the box and overlaps no other. */
async function expectControlsFit(page: Page, count: number) {
  const controls = page.locator(".board-controls");
  await expect(controls.locator(":is(button, input):visible")).toHaveCount(count);
  const faults = await controls.evaluate((box: HTMLElement) =>
    [
      [300, 48],
      [300, 96],
      [560, 48],
    ].flatMap(([width, height]) => {
      Object.assign(box.style, { width: `${width}px`, height: `${height}px`, minWidth: "0" });
      const outer = box.getBoundingClientRect();
      const parts = [...box.querySelectorAll("button, .striker-slider, .power")].filter((part) =>
        part.checkVisibility(),
      );
      const found = parts.filter((part, index) => {
        const own = part.getBoundingClientRect();
        const overlaps = parts.slice(0, index).some((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          return left < own.right && own.left < right && top < own.bottom && own.top < bottom;
        });
        const margins = [
          own.left - outer.left,
          outer.right - own.right,
          own.top - outer.top,
          outer.bottom - own.bottom,
        ];
        const spills = part.scrollWidth > own.width + 1 || part.scrollHeight > own.height + 1;
        return (
          overlaps || spills || Math.min(...margins) < 0 || Math.min(own.width, own.height) < 44
        );
      });
      box.removeAttribute("style");
      return found.map((part) => `${width} × ${height}: ${part.outerHTML}`);
    }),
  );
  expect(faults).toEqual([]);
}

test.use({ deviceScaleFactor: 2 });

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("every task's controls fit the least room that they are given", async ({ page, server }) => {
    await openGame(page, server, {});
    await expectControlsFit(page, 3);
    await press(page, "Hint");
    await expectControlsFit(page, 4);
    await press(page, "Line it up");
    await expectControlsFit(page, 5);
    await press(page, "Place the striker");
    await expectControlsFit(page, 5);

    const position = { pieces: [SPARE_WHITE, SPARE_BLACK, QUEEN] };
    await openGame(page, server, { ruleSet: "tournament", position });
    await playStroke(page, atPocket(RIGHT), "touch");
    await expectTask(page, "due");
    await expectControlsFit(page, 2);

    await readyOnAStoppedClock(page);
    await expectStroke(page, () => page.keyboard.press("Enter"));
    await expectControlsFit(page, 2);
    await page.clock.runFor(5000);
    await press(page, "Arrange");
    await expectControlsFit(page, 3);
  });

  test("the board is square and sharp, and the longest name is whole on its plate", async ({
    page,
    server,
  }) => {
    const { id: playerId } = await server.call("addPlayer", { name: "W".repeat(40) });
    await openGame(page, server, { seats: [{ ...PERSON, playerId }, PERSON, PERSON, PERSON] });
    await expectTask(page, "strike");
    for (const [width, height] of [
      [320, 427],
      [640, 300],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const board = (await boardOf(page).boundingBox())!;
        expect(board.width).toBeCloseTo(board.height);
        const pixels = await boardOf(page).locator("canvas").last().getAttribute("width");
        expect(Number(pixels)).toBe(Math.round(2 * board.width));
        const plates = await page.locator(".name-plates span").all();
        expect(plates).toHaveLength(4);
        for (const plate of plates) {
          const { x, y, width, height } = (await plate.boundingBox())!;
          const margins = [
            x - board.x,
            y - board.y,
            board.x + board.width - x - width,
            board.y + board.height - y - height,
          ];
          expect(Math.min(...margins)).toBeGreaterThan(-0.5);
          expect(await plate.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
        }
      }, `${width} × ${height}`).toPass({ timeout: 10_000 });
    }
  });

  test("a tap hurries a stroke, and a finger that stays down starts no pull", async ({ page }) => {
    const { duration } = await readyOnAStoppedClock(page, PIECES, 1);
    await expectStroke(page, () => page.keyboard.press("Enter"));
    const finger = await Pointer.of(page, "touch");
    await finger.press(await onScreen(page, { x: 0, y: 0 }));
    await expect(page.locator("[data-sign=hurry]")).toBeVisible();
    await page.clock.runFor(Math.round(200 * duration));
    await expectTask(page, "playback");
    await page.clock.runFor(Math.round(50 * duration) + 150);
    await expectTask(page, "strike");
    await finger.moveTo(await onScreen(page, { x: 0, y: -200 }), 5);
    await expect(page.locator("[data-sign=again]")).toBeVisible();
    expect(await aimOn(page)).toMatchObject({ power: 0 });
  });
});

test("the compositor puts every piece where the physics has it, and the page draws no frames", async ({
  page,
}) => {
  const pieces: Coin[] = [SPARE_WHITE, SPARE_BLACK, { ...QUEEN, x: 12 }];
  const { strike, duration } = await readyOnAStoppedClock(page, pieces, 1);
  await expectStroke(page, () => page.keyboard.press("Enter"));
  await page.clock.runFor(50);
  const frames = await countFrames(page);
  const { sampleAt } = trace(pieces, strike);
  for (const seconds of [0.07, 0.31, 0.9, duration]) {
    const shown = await boardOf(page).evaluate((board, seconds) => {
      for (const animation of board.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = 1000 * seconds;
      }
      const sprites = [...board.querySelectorAll("img")];
      return sprites
        .filter((sprite) => getComputedStyle(sprite).opacity === "1")
        .map((sprite) => sprite.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    }, seconds);
    for (const pose of sampleAt(seconds).filter(({ pocketed }) => !pocketed)) {
      const place = await onScreen(page, pose);
      // The piece, and its shadow.
      expect(shown.filter((sprite) => distance(sprite, place) < 0.6).length).toBeGreaterThan(1);
    }
  }
  await page.clock.runFor(500);
  expect(await frames()).toBeLessThan(5);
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
  await page.getByRole("button", { name: "Skip" }).press("Enter");
  await page.clock.runFor(50);
  await expectTask(page, "strike");
  await page.clock.runFor(1000);
  const drawn = await frames();
  await page.clock.runFor(5000);
  expect([drawn > 0, await frames()]).toEqual([true, drawn]);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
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
