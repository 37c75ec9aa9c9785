import { RULE_SETS } from "../../src/carrom/index.ts";
import { expectTask } from "./carrom-hands.ts";
import { expectTurn, press, rulingsOn, savedState } from "./carrom-scenes.ts";
import { expect, expectAccessible, test } from "./support/fixture.ts";

test("two clicks from home reach the flower, which the breaker turns", async ({ page, server }) => {
  await page.goto("/");
  await page
    .getByRole("main")
    .getByRole("link", { name: /^Carrom/ })
    .click();
  await press(page, "Start the game");
  await expectTurn(page, "White side's turn", "Player 1 to break");

  const petal = async () => (await savedState(page, server)).board.pieces[2];
  expect((await petal()).x).toBeCloseTo(0, 0);
  await press(page, "Turn the flower clockwise");
  await expect.poll(async () => (await petal()).x).toBeGreaterThan(10);

  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Continue last game" }).click();
  await press(page, "Quit");
  await expectAccessible(page);
  await press(page, "Keep playing");
  await expectTask(page, "strike");
  await press(page, "Quit");
  await press(page, "Quit with no result");
  await expect(page).toHaveURL("/carrom");
  expect(await server.call("tables")).toEqual([]);
});

test("the menu's choices are remembered, and make the game", async ({ page, server }) => {
  await page.goto("/carrom");
  for (const name of [/^Tournament/, "Four, in teams", "Black"]) {
    await page.getByRole("radio", { name }).check();
  }
  await page.getByLabel("Best of three").check();
  await page.getByLabel("15-second clock").check();
  await page.getByLabel("Guide for seat 2").check();
  await page.getByLabel("Seat 3", { exact: true }).selectOption("Computer (Master)");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("New player…");
  await page.getByLabel("Name", { exact: true }).fill("<b>Ann</b>");
  await press(page, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.reload();
  await expect(page.getByLabel("Seat 2", { exact: true })).toHaveValue(/^player:/);
  await expectAccessible(page);
  await press(page, "Start the game");
  await expectTurn(page, "White side's turn", "<b>Ann</b> to break");
  await expect(page.getByRole("list", { name: "Score" })).toContainText("Computer (Master)");
  await expect(page.getByRole("button", { name: "Hint" })).toBeHidden();
  expect((await savedState(page, server)).setup).toMatchObject({
    rules: { ...RULE_SETS.tournament, games: 3, clock: 15 },
    players: 4,
    breaker: 1,
    guides: [false, true, false, false],
  });
});

test("the computer's level is chosen beside it, and there is no stroke to undo yet", async ({
  page,
}) => {
  await page.goto("/carrom");
  await expect(page.getByRole("radio", { name: "Club" })).toBeHidden();
  for (const name of ["The computer", "Club", "Four, in teams"]) {
    await page.getByRole("radio", { name }).check();
  }
  await press(page, "Start the game");
  await expect(page.getByRole("list", { name: "Score" })).toContainText(
    "Computer 2 (Club)Computer 4 (Club)",
  );
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("damaged choices give way to the usual ones, and a toss decides the break", async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("parlour.carrom.rule-set", '"constructor"');
    localStorage.setItem("parlour.carrom.guides", "[1]");
    localStorage.setItem("parlour.carrom.sitters", '["player:gone","?","",""]');
  });
  await page.goto("/carrom");
  await expect(page.getByRole("radio", { name: /^Family/ })).toBeChecked();
  await page.getByRole("radio", { name: "Toss" }).check();
  await page.getByRole("radio", { name: /^Disc pool/ }).check();
  await press(page, "Start the game");
  await expect(rulingsOn(page)).toHaveText(/^(Player \d) breaks\.\1 wins the toss\.$/);
});

test("a game that does not exist says so", async ({ page }) => {
  await page.goto("/carrom/t/nowhere");
  await expect(page.getByRole("heading")).toHaveText("This game can't be opened");
});
