import type { Page } from "@playwright/test";
import { BOARD, setupFor, strikerAt, type Coin } from "../../src/carrom/index.ts";
import { seededRandom } from "../../src/core/index.ts";
import { aimOf } from "../../src/web/carrom/board/aim.ts";
import { DEGREE } from "../../src/web/carrom/board/plane.ts";
import {
  aimOn,
  boardOf,
  expectStroke,
  expectTask,
  holdByMouse,
  lineUpByKeys,
  onScreen,
  playStroke,
  Pointer,
  pullBack,
} from "./carrom-hands.ts";
import { openGame, PERSON, press } from "./carrom-scenes.ts";
import { expect, expectAccessible, SMALL_PHONE, test, type Server } from "./support/fixture.ts";

/** The first white lies on the line from the middle of the base line to the far right pocket. */
const PIECES: Coin[] = [
  { colour: "white", x: 173.875, y: 47.575 },
  { colour: "white", x: -300, y: 100 },
  { colour: "black", x: -100, y: -245 },
  { colour: "queen", x: -150, y: 20 },
];
const SOFT_POT = { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.45 };
const GENTLE = { offset: 60, angle: 0.2, power: 0.1 };
const BACK_SHOT = { offset: 0, angle: 2, power: 0.2 };

async function sit(
  page: Page,
  server: Server,
  setup = setupFor("family", { position: { pieces: PIECES } }),
) {
  const seats = setup.guides.map(() => ({ kind: "person", playerId: null }));
  const { tableId } = await server.call("startCarrom", { setup, seats });
  await page.goto(`/carrom/t/${tableId}`);
  await expectTask(page, "strike");
  const entries = () => server.call("entries", { tableId, after: 0 });
  const strokes = async () => (await entries()).filter(({ move }) => move.type === "strike");
  return { entries, strokes };
}

type Table = Awaited<ReturnType<typeof sit>>;

/** Plays a known stroke and finds it alone in the record, so nothing before it can have fired. */
async function expectNothingFired(page: Page, strokes: Table["strokes"], by: "mouse" | "touch") {
  expect((await aimOn(page)).power).toBe(0);
  await playStroke(page, GENTLE, by);
  const played = (await strokes()).map(({ move }) => aimOf(0, move.strike).power);
  expect(played).toEqual([expect.closeTo(GENTLE.power, 2)]);
}

const hand = (page: Page) => page.locator(".teaching-hand");

/** Does something that plays no stroke, and finds its sign shown and spoken. */
async function expectSign(page: Page, kind: string, words: string, action: () => Promise<unknown>) {
  // A sign soon goes, so the page itself looks out for it.
  const seen = await page.evaluateHandle((kind) => {
    const seen = { sign: false };
    const look = () => (seen.sign ||= document.querySelector(`[data-sign=${kind}]`) !== null);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  }, kind);
  await action();
  await expect.poll(() => seen.evaluate(({ sign }) => sign), `the sign "${kind}"`).toBe(true);
  await expect(page.getByRole("log")).toContainText(words);
}

const warning = (page: Page) => page.locator(".board-notice");

test.describe("with a mouse", () => {
  test.use({ reducedMotion: "reduce" });

  test("a click, Escape, the right button, leaving the window and losing it never strike", async ({
    page,
    server,
  }) => {
    const { strokes } = await sit(page, server);
    const hold = () => holdByMouse(page, { ...SOFT_POT, power: 0.9 });
    const click = await holdByMouse(page, { ...SOFT_POT, power: 0.05 });
    await expectSign(page, "hold", "Hold for longer", () => click.lift());
    for (const interrupt of [
      () => page.keyboard.press("Escape"),
      (mouse: Pointer) => mouse.addRightButton(),
      (mouse: Pointer) => mouse.moveTo({ x: 700, y: 950 }),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    ]) {
      const mouse = await hold();
      await interrupt(mouse);
      await mouse.lift();
    }
    await expectNothingFired(page, strokes, "mouse");
  });

  test("the wheel is fine aim, the meter fills and remembers, and a foul shows first", async ({
    page,
    server,
  }) => {
    await sit(page, server);
    const behind = await onScreen(page, { x: 100, y: -330 });
    await page.mouse.move(behind.x, behind.y);
    await expect(warning(page)).toContainText("A back shot is a foul");
    const { angle } = await aimOn(page);
    await page.mouse.wheel(0, -100);
    await expect.poll(async () => ((await aimOn(page)).angle - angle) / DEGREE).toBeCloseTo(0.1);
    await page.mouse.down();
    await expect(page.getByRole("meter", { name: "Power" })).toHaveJSProperty("value", 100);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await playStroke(page, SOFT_POT);
    await expect(page.getByTitle("Your last stroke")).toBeVisible();
  });

  test("the slider snaps to a base circle, and a striker on a coin can't be shot", async ({
    page,
    server,
  }) => {
    const { strokes } = await sit(page, server);
    const slider = page.getByRole("slider", { name: "Striker's place" });
    await slider.fill("205");
    expect((await aimOn(page)).offset).toBe(BOARD.baseCircleOffset);
    const mouse = await holdByMouse(page, { offset: -100, angle: 0, power: 0.8 });
    await expectSign(page, "blocked", "on a coin", () => mouse.lift());
    await expect(warning(page)).toContainText("on a coin");
    await expectNothingFired(page, strokes, "mouse");
  });

  test("the same gesture plays the same stroke from all four seats, turned or not", async ({
    page,
    server,
  }) => {
    const position = { pieces: PIECES.with(2, { colour: "black", x: 0, y: 0 }) };
    const { strokes } = await sit(page, server, setupFor("family", { players: 4, position }));
    for (const seat of [0, 1, 2, 3]) {
      if (seat === 2) {
        await page.getByRole("button", { name: "Settings" }).click();
        await page.getByLabel("Turn the board").check();
        await page.keyboard.press("Escape");
        await expect(boardOf(page)).toHaveAttribute("data-bottom", "2");
      }
      await playStroke(page, GENTLE);
    }
    for (const { seat, move } of await strokes()) {
      const { offset, angle, power } = GENTLE;
      const near = (value: number) => expect.closeTo(value, 2);
      expect(aimOf(seat, move.strike)).toEqual({
        offset: near(offset),
        angle: near(angle),
        power: near(power),
      });
    }
    expect((await strokes()).map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
  });

  test("a setting makes the mouse pull, and is remembered", async ({ page, server }) => {
    const { strokes } = await sit(page, server);
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByLabel("Pull back with the mouse").check();
    await page.reload();
    await expectStroke(page, async () => (await pullBack(page, SOFT_POT, "mouse")).lift());
    expect((await strokes())[0].outcome.coins[0].pocketed).toBe(true);
  });

  test("a due is put down by hand, at the legal place nearest to the pointer", async ({
    page,
    server,
  }) => {
    const { entries } = await sit(
      page,
      server,
      setupFor("tournament", { position: { pieces: PIECES } }),
    );
    await playStroke(page, { offset: 0, angle: -Math.atan2(347.75, -95.15), power: 0.5 });
    await expectTask(page, "due");
    await expectAccessible(page);
    const outside = await onScreen(page, { x: 100, y: 0 });
    await page.mouse.click(outside.x, outside.y);
    await expectTask(page, "strike");
    expect((await entries()).at(-1).move).toEqual({
      type: "place",
      x: expect.closeTo(66, -1),
      y: expect.closeTo(0),
    });
  });

  test("a hint that is lined up says so, outlasts the mouse, and loses its chance once nudged", async ({
    page,
    server,
  }) => {
    await sit(page, server);
    await press(page, "Hint");
    // The second click lands on Strike, which has just appeared there, and must not press it.
    await page.getByRole("button", { name: "Line it up" }).dblclick();
    await expect(warning(page)).toHaveText("The aim is held. Click the board to free it.");
    const held = await aimOn(page);
    await boardOf(page).hover();
    expect(await aimOn(page)).toEqual(held);
    await expect(page.getByRole("main")).toContainText("Chance:");
    await press(page, "Nudge the aim left");
    await expect(page.getByRole("main")).not.toContainText("Chance:");
    await boardOf(page).click();
    await expect(warning(page)).toBeEmpty();
    expect(await aimOn(page)).toMatchObject({ power: 0 });
  });
});

test.describe("with keys", () => {
  test.use({ reducedMotion: "reduce" });

  test("the flower turns, Enter needs some power, and the aim is spoken", async ({
    page,
    server,
  }) => {
    const { entries } = await sit(page, server, setupFor("family"));
    await expectSign(page, "power", "Set some power first.", () => page.keyboard.press("Enter"));
    for (const key of ["q", "q", "ArrowLeft", "Shift+ArrowLeft", "d"])
      await page.keyboard.press(key);
    await expect(page.getByRole("log")).toContainText(
      "10 mm right of the middle. Aimed 2.1° left. It points at a",
    );
    await playStroke(page, GENTLE, "keys");
    expect((await entries()).map(({ move }) => move)).toMatchObject([
      { type: "rack" },
      { type: "turn-flower", angle: expect.closeTo(20 * DEGREE) },
      { type: "strike", strike: strikerAt(0, GENTLE.offset) },
    ]);
  });

  test("the keys work after a button, and Enter after Undo takes back nothing more", async ({
    page,
  }) => {
    await page.goto("/carrom/practice");
    for (const offset of [0, 10]) await playStroke(page, { offset, angle: 0, power: 0.8 }, "keys");
    const undo = page.getByRole("button", { name: "Undo" });
    await undo.press("Enter");
    await expect(boardOf(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(undo).toBeEnabled();
    await undo.focus();
    await page.keyboard.press("ArrowUp");
    expect(await aimOn(page)).toMatchObject({ power: 0.05 });
  });

  test("an aim outlasts watching the last stroke again", async ({ page, server }) => {
    await sit(page, server);
    await playStroke(page, SOFT_POT, "keys");
    await lineUpByKeys(page, GENTLE);
    const aim = await aimOn(page);
    await expectStroke(page, () => press(page, "Watch again"));
    expect(await aimOn(page)).toEqual(aim);
  });
});

test.describe("with a finger", () => {
  test.use({ ...SMALL_PHONE, reducedMotion: "reduce" });

  test("a tap, a second finger, a lost touch and going back only show a sign", async ({
    page,
    server,
  }) => {
    const { strokes } = await sit(page, server);
    const centre = await onScreen(page, { x: 0, y: 0 });
    await expectSign(page, "pull", "Pull back further", () =>
      page.touchscreen.tap(centre.x, centre.y),
    );
    for (const [kind, words, interrupt] of [
      ["one-finger", "Use one finger.", (finger: Pointer) => finger.addFinger({ x: 300, y: 500 })],
      ["cancelled", "Stroke cancelled.", (finger: Pointer) => finger.moveTo(centre, 3)],
    ] as const) {
      const finger = await pullBack(page, { ...SOFT_POT, power: 0.9 });
      await expectSign(page, kind, words, async () => {
        await interrupt(finger);
        finger.pause(300);
        await finger.lift();
      });
    }
    await (await pullBack(page, SOFT_POT)).lose();
    await expectNothingFired(page, strokes, "touch");
  });

  test("a pull's length sets its power, and a side seat winds up the rest at the screen's edge", async ({
    page,
    server,
  }) => {
    const position = { pieces: PIECES.with(2, { colour: "black", x: 0, y: 200 }) };
    const { strokes } = await sit(page, server, setupFor("family", { players: 4, position }));
    const finger = await Pointer.of(page, "touch");
    const centre = await onScreen(page, { x: 0, y: 0 });
    await expectStroke(page, () => finger.drag(centre, { ...centre, y: centre.y + 39 }));
    await expectTask(page, "strike");
    const striker = await onScreen(page, strikerAt(1, 0));
    const pull = await Pointer.of(page, "touch");
    await pull.press(striker);
    await pull.moveTo({ ...striker, x: striker.x + 39 }, 3);
    await expect.poll(async () => (await aimOn(page)).power).toBeCloseTo(0.25);
    await pull.moveTo({ ...striker, x: 350 }, 3);
    await expect(page.locator(".pull-band")).toHaveAttribute("data-at-edge", "true");
    await expect.poll(async () => (await aimOn(page)).power).toBe(1);
    await expectStroke(page, () => pull.lift());
    const powers = async () =>
      (await strokes()).map(({ seat, move }) => aimOf(seat, move.strike).power);
    await expect.poll(powers).toEqual([expect.closeTo(0.25), expect.closeTo(1)]);
  });

  for (const [width, height] of [
    [320, 480],
    [360, 560],
    [390, 664],
    [640, 300],
  ]) {
    test(`at ${width}×${height} every seat sees the whole hand, and strikes by a pull to the screen's edge`, async ({
      page,
      server,
    }) => {
      await page.setViewportSize({ width, height });
      // Nothing is in any seat's way, so each stroke passes the turn.
      const pieces = PIECES.slice(1).map((coin, index) => ({
        ...coin,
        x: 90 + 40 * index,
        y: 120,
      }));
      const { strokes } = await sit(
        page,
        server,
        setupFor("family", { players: 4, position: { pieces } }),
      );
      const edges = [{ y: height - 1 }, { x: width - 1 }, { y: 0 }, { x: 0 }];
      for (const edge of [0, 1, 2, 3] as const) {
        await expect.poll(async () => (await aimOn(page)).edge).toBe(edge);
        await page.getByRole("button", { name: "Help" }).tap();
        await page.getByRole("button", { name: "Show me" }).tap();
        await expect(page.locator(".hand-finger .cuff")).toBeInViewport({ ratio: 0.98 });
        const striker = await onScreen(page, strikerAt(edge, 0));
        const finger = await Pointer.of(page, "touch");
        await finger.press(striker);
        await finger.moveTo({ ...striker, ...edges[edge] }, 4);
        await expect.poll(async () => (await aimOn(page)).power).toBe(1);
        finger.pause(300);
        await expectStroke(page, () => finger.lift());
      }
      const powers = async () =>
        (await strokes()).map(({ seat, move }) => aimOf(seat, move.strike).power);
      await expect.poll(powers).toEqual(Array(4).fill(expect.closeTo(1)));
    });
  }

  test("a first flick forwards brings the hand and costs nothing, and a slide shows arrows", async ({
    page,
    server,
  }) => {
    const { strokes } = await sit(page, server, setupFor("quick"));
    const striker = await onScreen(page, strikerAt(0, 0));
    const finger = await Pointer.of(page, "touch");
    // Its clock runs ahead of the page's, so that no delay makes the flick a held pull.
    finger.pause(60_000);
    await expectSign(page, "flick", "Pull back", () =>
      finger.drag(striker, { ...striker, y: striker.y - 90 }),
    );
    await expect(hand(page)).toBeVisible();
    await finger.press(striker);
    await finger.moveTo({ x: striker.x + 50, y: striker.y + 15 }, 3);
    await expect(page.locator(".slide-arrows")).toBeVisible();
    await finger.lift();
    await expectNothingFired(page, strokes, "touch");
  });

  test("no words lie on the board, and a lined-up hint keeps Strike beside the slider", async ({
    page,
    server,
  }) => {
    await sit(page, server);
    await press(page, "Hint");
    await page.getByRole("button", { name: "Line it up" }).tap();
    await expect(warning(page)).toBeEmpty();
    await page.getByRole("button", { name: "Place the striker" }).press("Enter");
    await expect(page.getByText("Strike", { exact: true })).toBeInViewport({ ratio: 1 });
    await page.getByRole("slider", { name: "Striker's place" }).fill("-100");
    await expect(warning(page)).toContainText("on a coin");
    const [words, board] = [await warning(page).boundingBox(), await boardOf(page).boundingBox()];
    expect(words.y + words.height).toBeLessThanOrEqual(board.y + 1);
  });

  test("a hand teaches the stroke until it has been played, and can be called back", async ({
    page,
    server,
  }) => {
    await sit(page, server);
    await expect(hand(page)).toHaveText("12");
    await expectAccessible(page);
    const finger = await pullBack(page, GENTLE);
    await expect(hand(page)).toBeHidden();
    await finger.lose();
    await expect(hand(page)).toBeVisible();
    await playStroke(page, SOFT_POT, "touch");
    await page.clock.install();
    await page.reload();
    await expectTask(page, "strike");
    await page.clock.runFor(4000);
    await expect(hand(page)).toBeHidden();
    await press(page, "Help");
    await press(page, "Show me");
    await expect(hand(page)).toBeVisible();
  });

  test("a touch while the computer thinks is answered", async ({ page, server }) => {
    // It never gets the question, so it thinks for ever.
    await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
    await openGame(page, server, { seats: [{ kind: "computer", level: "beginner" }, PERSON] });
    await expectTask(page, "watch");
    await expectSign(page, "hurry", "Faster.", () => boardOf(page).tap());
  });

  test("a soft long pot goes in through ±1 px of jitter and the wobble of lifting", async ({
    page,
    server,
  }) => {
    const { strokes } = await sit(page, server);
    const finger = await pullBack(page, SOFT_POT);
    const { x, y } = finger.at;
    const random = seededRandom(2);
    for (let step = 0; step < 20; step++) {
      await finger.moveTo({ x: x + random.below(3) - 1, y: y + random.below(3) - 1 });
    }
    await finger.moveTo({ x: x + 8, y: y + 5 }, 2);
    await expectStroke(page, () => finger.lift());
    const [{ move, outcome }] = await strokes();
    expect(Math.abs(aimOf(0, move.strike).angle - SOFT_POT.angle) / DEGREE).toBeLessThan(0.15);
    expect(outcome.coins[0].pocketed).toBe(true);
  });

  test("a foul asks first", async ({ page, server }) => {
    const { strokes } = await sit(page, server);
    const shootBack = async () => {
      const finger = await pullBack(page, BACK_SHOT);
      finger.pause(1500);
      await finger.lift();
    };
    await shootBack();
    await expect(page.getByRole("dialog")).toContainText("A back shot is a foul");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Cancel" }).tap();
    await shootBack();
    expect(await strokes()).toEqual([]);
    await expectStroke(page, () => page.getByRole("button", { name: "Strike anyway" }).tap());
  });

  test("careful mode aims by a tap and nudges, and takes power from its strip", async ({
    page,
    server,
  }) => {
    const { strokes } = await sit(page, server);
    await page.getByRole("button", { name: "Settings" }).tap();
    await page.getByLabel("Careful mode").check();
    await page.getByRole("button", { name: "Close" }).tap();
    const finger = await Pointer.of(page, "touch");
    await finger.press(await onScreen(page, PIECES[0]));
    await finger.lift();
    await page.getByRole("button", { name: "Nudge the aim left" }).press("Enter");
    const strike = page.getByRole("button", { name: "Strike", exact: true });
    await expectSign(page, "power", "Set some power first.", () => strike.tap({ force: true }));
    await page.getByRole("slider", { name: "Power" }).fill("45");
    await expectAccessible(page);
    await expectStroke(page, () => strike.tap());
    const { angle, power } = aimOf(0, (await strokes())[0].move.strike);
    expect([(angle - SOFT_POT.angle) / DEGREE, power]).toEqual([
      expect.closeTo(0.1, 1),
      expect.closeTo(0.45),
    ]);
  });
});

test("a right-to-left page mirrors neither the board nor its controls", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.addInitScript(() => localStorage.setItem("parlour.carrom.careful", "true"));
  await sit(page, server);
  await page.locator(".strike").waitFor();
  const picture = () =>
    page
      .locator(".board-surface, .control-rows .square:visible .icon")
      .evaluateAll((parts) =>
        parts.map((part) => [part.getBoundingClientRect().x, getComputedStyle(part).scale]),
      );
  const inEnglish = await picture();
  await page.evaluate(() => {
    Object.assign(document.documentElement, { lang: "ur", dir: "rtl" });
  });
  expect(await picture()).toEqual(inEnglish);
});
