import type { Page } from "@playwright/test";
import { CrapsTable } from "./craps-table.ts";
import {
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  PHONE_SIDEWAYS,
  test,
} from "./support/fixture.ts";

/** The controls that are too small, off the screen, or covered at their middle. */
function misfits(page: Page) {
  return page
    .locator("main :is(button, a):visible:not([inert] *, .command-line *)")
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
        const fits =
          Math.min(width, height) >= 44 &&
          x >= 0 &&
          y >= 0 &&
          right <= innerWidth &&
          bottom <= innerHeight;
        const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return fits && isOnTop
          ? []
          : `${control.ariaLabel ?? control.textContent} ${width}×${height}`;
      }),
    );
}

for (const device of [DESKTOP, PHONE, PHONE_SIDEWAYS]) {
  const { width, height } = device.viewport;
  test.describe(() => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce" } });
    test(`the table and its mats fit ${width}×${height}, with 44 px targets`, async ({ page }) => {
      const table = new CrapsTable(page);
      for (const name of ["$5 crapless table", "$5 casino table"]) {
        await table.practise({ table: name });
        await table.type(
          "pass 5",
          "roll 2-2",
          "come 5",
          "roll 3-3",
          "come-odds 6 5",
          "hard 8 1",
          "field 5",
        );
        await expect(table.chips("field")).toBeVisible();
        expect(await misfits(page)).toEqual([]);
        for (const door of await page.locator("[data-mat]").all()) {
          await door.click();
          expect(await misfits(page)).toEqual([]);
          await page.keyboard.press("Escape");
          await expect(door).toBeFocused();
        }
      }
      const scrolled = await page
        .locator("html")
        .evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
      expect(scrolled).toEqual([width, height]);
      await expectAccessible(page);
    });
  });
}

test("the arrow keys cross the felt", async ({ page }) => {
  const table = new CrapsTable(page, "keyboard");
  await table.practise();
  await table.button("Roll").press("Tab");
  await expect(table.button("Pass line")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await expect(table.chips("field")).toHaveText("5");
});

test("money changes only after the chips have moved, within 1.5 s, and a tap skips", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  await page.clock.install();
  await table.practise();
  await table.type("field 10", "any-seven 5");
  await expect(table.rack).toHaveText("$985");
  await page.clock.pauseAt(Date.now() + 600_000);
  await table.type("roll 4-5");
  await expect(page.locator(".dice-thrown")).toBeAttached();
  await expect(table.call.locator("p")).toBeHidden();
  await page.clock.runFor(750);
  await expect(page.locator(".felt-result")).toHaveText(["+$10", "-$5"]);
  await expect(page.locator(".fate-paid")).toHaveCount(1);
  await expect(page.locator('.fate-lost[data-chips="any-seven"]')).toBeAttached();
  await expect(table.rack).toHaveText("$985");
  await page.clock.runFor(750);
  await expect(table.rack).toHaveText("$1,005");

  await table.type("field 10", "roll 4-5");
  await expect(page.locator(".dice-thrown")).toBeAttached();
  await page.locator(".racks").click();
  await expect(table.rack).toHaveText("$1,015");
});
