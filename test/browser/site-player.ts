// What a player does on the static site, where no test can ask a server to set a scene.
import type { Page } from "@playwright/test";
import { playFromMenu } from "../support/carrom-menu.ts";
import { boardOf, expectStroke, expectTask } from "./carrom-hands.ts";
import { expect } from "./support/fixture.ts";

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

export const offlineLine = (page: Page) => page.locator("[data-offline]");

/** Opens home, and waits there until the whole site is cached. */
export async function visitUntilReady(page: Page, url: string) {
  await page.goto(url);
  await expect(offlineLine(page)).toHaveText("Ready to play offline.", { timeout: 60_000 });
}

export async function startCarrom(page: Page, opponent: "Together" | "Computer") {
  await page.goto(page.url().replace(/#.*|$/, "#/carrom"));
  await playFromMenu(page, opponent);
  await expectTask(page, "strike");
}

export async function strike(page: Page) {
  await expectTask(page, "strike");
  await boardOf(page).focus();
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowUp");
  await expectStroke(page, () => page.keyboard.press("Enter"));
}

export async function concede(page: Page) {
  await press(page, "Quit");
  await press(page, /^Concede for Player 1/);
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
}
