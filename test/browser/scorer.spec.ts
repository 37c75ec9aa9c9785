import type { Page } from "@playwright/test";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support/fixture.ts";

test.use(SMALL_PHONE);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const scores = (page: Page) => page.locator(".scorer-score");

/** By keyboard, which no guard against double taps slows down. */
async function enterBoard(page: Page, winner: string, coins: number, queen = winner) {
  await button(page, winner).press("Enter");
  await radio(page, String(coins)).press("Space");
  await radio(page, queen).press("Space");
  await button(page, "Add points").press("Enter");
}

test("a game is kept through a reload, double taps and second thoughts", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/carrom/scorer`);
  await expect(button(page, "Player 1")).toContainText("Breaks");
  await button(page, "Player 2").tap();
  await radio(page, "4").tap();
  await expect(button(page, "Save")).toBeDisabled();
  await page.reload();
  await expect(radio(page, "4")).toBeChecked();
  await radio(page, "Player 2").tap();
  await expectAccessible(page);
  await button(page, "Add points: 7").dblclick();
  await expect(scores(page)).toHaveText(["0", "7"]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Player 2")).toContainText("Breaks");

  await enterBoard(page, "Player 2", 9);
  await button(page, "Undo").dblclick();
  await expect(scores(page)).toHaveText(["0", "7"]);
  await button(page, "Put the board back").press("Enter");
  await button(page, "New game").press("Enter");
  await button(page, "Cancel").press("Enter");
  await expect(scores(page)).toHaveText(["0", "19"]);

  await button(page, "Names and rules").press("Enter");
  await page.getByLabel("Player 2").fill("Paati");
  await page.goBack();
  await button(page, "Paati").press("Enter");
  await button(page, "Odd ending").press("Enter");
  await radio(page, "0").check();
  await radio(page, "Nobody").check();
  await page.getByLabel("striker went in").check();
  await button(page, "Add points: 4").press("Enter");
  await enterBoard(page, "Paati", 2);
  await expect(scores(page)).toHaveText(["0", "25"]);
  await expect(page.getByRole("heading", { name: "Paati wins" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "New game").press("Enter");
  await expect(scores(page)).toHaveText(["0", "0"]);
  await expect(button(page, "Paati")).toContainText("Breaks");
});

test("two tabs keep one sheet, and a tab that heard nothing wipes nothing", async ({
  page,
  server,
}) => {
  const other = await page.context().newPage();
  const asleep = await page.context().newPage();
  await asleep.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  for (const tab of [page, other, asleep]) {
    await tab.goto(`${server.url}/carrom/scorer`);
    await expect(scores(tab)).toHaveText(["0", "0"]);
  }
  await enterBoard(page, "Player 1", 3);
  await expect(scores(other)).toHaveText(["6", "0"]);
  await enterBoard(other, "Player 2", 2, "Player 1");
  await expect(scores(page)).toHaveText(["6", "2"]);
  await button(asleep, "Player 1").tap();
  await expect(asleep.getByText("Another tab changed the score")).toBeVisible();
  await expect(scores(asleep)).toHaveText(["6", "2"]);
});

test("where nothing can be stored, it says so and keeps the score", async ({ page, server }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(`${server.url}/carrom/scorer`);
  await enterBoard(page, "Player 1", 3);
  await expect(scores(page)).toHaveText(["6", "0"]);
  await expect(page.getByRole("alert")).toContainText("can't save here");
});
