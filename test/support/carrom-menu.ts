// The way through carrom's menu, for every test and benchmark that takes it.
import type { Page } from "@playwright/test";

/** On home, and on the menu. */
export const PLAY_SELECTOR = '[data-play="carrom"]';
export const PLAY_LABEL = "Play";

/** Picks these pictures on the menu that is showing, such as "Together" and "Family", and plays. */
export async function playFromMenu(page: Page, ...pictures: string[]): Promise<void> {
  for (const name of pictures) await page.getByRole("radio", { name, exact: true }).check();
  await page.locator(`button${PLAY_SELECTOR}`).click();
  await page.waitForURL(/\/carrom\/t\//);
}
