import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type Coin, setupFor } from "../../src/carrom/index.ts";
import { strikeOf } from "../../src/web/carrom/board/aim.ts";
import { expectFitsEverywhere } from "./carrom-frame.ts";
import { aimOn, boardOf, expectStroke, expectTask, playStroke } from "./carrom-hands.ts";
import { expect, expectAccessible, type Server, SMALL_PHONE, test } from "./support/fixture.ts";
import { testTour } from "./translated-check.ts";
import { press } from "./translated-reader.ts";
import { lookAt, lookInto } from "./translated-tour.ts";

/** Each side has a coin just in front of its line, on the way to its far right pocket. */
const PIECES: Coin[] = [
  { colour: "white", x: 34.75, y: -192.6 },
  { colour: "white", x: -340, y: 100 },
  { colour: "black", x: -34.75, y: 192.6 },
  { colour: "black", x: 340, y: -100 },
  { colour: "white", x: -340, y: 150 },
];
const POT = { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.4 };
const FEEBLE = { ...POT, power: 0.01 };

/** White is too soft, black pots and then hits nothing, and white pots. Then black concedes. */
async function playGame(server: Server, playerIds: (string | null)[] = [null, null]) {
  const setup = setupFor("family", { position: { pieces: PIECES } });
  const seats = playerIds.map((playerId) => ({ kind: "person", playerId }));
  const { tableId } = await server.call("startCarrom", { setup, seats });
  const strokes = [
    [0, FEEBLE],
    [1, POT],
    [1, { offset: -100, angle: 0, power: 0.01 }],
    [0, POT],
  ] as const;
  for (const [after, [seat, aim]] of strokes.entries()) {
    const move = { type: "strike", strike: strikeOf(seat === 0 ? 0 : 2, aim) };
    await server.call("move", { tableId, seat, move, moveId: `move-${after}`, after });
  }
  const concession = { seat: 1, move: { type: "concede" }, moveId: "end", after: strokes.length };
  await server.call("move", { tableId, ...concession });
  return `/carrom/review/${tableId}`;
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const line = (page: Page) => page.locator(".frame-line");

test.describe("on a phone", () => {
  test.use({ ...SMALL_PHONE, reducedMotion: "reduce" });

  test("a review opens on the best stroke, and goes through both players' moments", async ({
    page,
    server,
  }) => {
    await page.goto(await playGame(server));
    await expect(line(page)).toContainText("Well played: the white into the top right pocket.");
    await expect(page.locator("[data-mark]")).toHaveCount(2);
    await button(page, "Next moment").tap();
    await expect(page).toHaveURL(/\?moment=1$/);
    await page.reload();
    await expect(line(page)).toContainText("Good aim, but too soft.");
    await expect(page.getByRole("link", { name: "Lesson: Power" })).toHaveAttribute(
      "href",
      "/carrom/lessons/power",
    );
    await expectAccessible(page);
    await expectFitsEverywhere(page);
    for (const name of ["Watch again", "Show it"]) {
      await expectStroke(page, () => button(page, name).tap());
      await expectTask(page, "watch");
    }

    await button(page, "Summing up").tap();
    await page.reload();
    await expect(line(page)).toContainText("Practise next: Power.");
    await button(page, "Next moment").tap();
    await expect(line(page)).toContainText("Well played: the black into the top right pocket.");
    await expect(boardOf(page)).toHaveAttribute("data-bottom", "2");
    await button(page, "Stroke by stroke").tap();
    await expect(heading(page)).toHaveText("Stroke 2 of 4");
    await button(page, "Key moments").tap();
    await button(page, "Whose strokes?").tap();
    await button(page, "Player 1").tap();
    await expect(line(page)).toContainText("Well played: the white");
  });

  test("a moment is tried again from the stroke as it was, until it comes off", async ({
    page,
    server,
  }) => {
    const thatha = await server.call("addPlayer", { name: "Thatha" });
    const meena = await server.call("addPlayer", { name: "Meena" });
    await page.goto(`${await playGame(server, [thatha.id, meena.id])}?moment=1`);
    await page.evaluate((id) => localStorage.setItem("parlour.learner", `"${id}"`), meena.id);
    await button(page, "Try again").tap();
    await expect(page).toHaveURL(/\/try\/1$/);
    await page.reload();
    expect((await aimOn(page)).angle).toBeCloseTo(POT.angle, 3);
    await playStroke(page, { ...POT, angle: POT.angle + 0.1 }, "touch");
    await expect(line(page)).toContainText("Aim a little more to the right.");
    await expect.soft(page.locator(".tracks .striker")).toHaveCount(1);
    await expect(button(page, "Show it").last()).toBeVisible();
    await button(page, "Try again").tap();
    await expect(page.locator(".tracks .striker")).toHaveCount(0);
    await playStroke(page, POT, "keys");
    await expect(line(page)).toContainText("You did it!");
    await page.keyboard.press("Enter");
    await expect(heading(page)).toHaveText("Summing up");
    await page.getByRole("link", { name: "Lesson: Power" }).tap();
    await expect(page.getByRole("button", { name: /^Learning: .?Thatha/ })).toBeVisible();
  });

  test("a worker that fails to load is said, and can be tried again", async ({ page, server }) => {
    await page.route(/assets\/worker-(?!pool)/, (route) => route.abort());
    await page.goto(await playGame(server));
    await expect(line(page)).toContainText("could not start thinking");
    await page.unrouteAll();
    await button(page, "Try again").tap();
    await expect(heading(page)).toHaveText("Best stroke");
  });

  test("a record of release 0.1 gets its moments", async ({ page }) => {
    await page.goto("/carrom/review");
    const buffer = readFileSync("test/formats/fixtures/0.1/carrom.json");
    const file = { name: "game.json", mimeType: "application/json", buffer };
    await page.getByLabel("Choose a record").setInputFiles(file);
    await expect(page.getByRole("img", { name: /^Moment 1 of [1-5]$/ })).toBeVisible();
  });
});

test.describe("translated", () => {
  testTour({
    async moments(tourist) {
      const { page, server, look } = tourist;
      await page.goto(`${await playGame(server)}?moment=1`);
      await lookAt(tourist, "review", "moment-title-miss");
      await lookInto(tourist, "moment-whose");
      await page.locator(".frame-line > [aria-haspopup]").click();
      await look("moments");
      await press(page, "close");
      await press(page, "try-again");
      await expectTask(page, "strike");
      await look("a moment tried again");
      await page.goto(page.url().replace("/try/1", "?player=1&board=1&summary"));
      await lookAt(tourist, "summing-up", "moment-summary");
    },
  });
});
