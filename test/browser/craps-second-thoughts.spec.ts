// The table off the happy path: small screens, double taps, reloads, and tables of one's own.
import { CrapsTable } from "./craps-table.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support/fixture.ts";

test.use({ ...SMALL_PHONE, contextOptions: { reducedMotion: "reduce" } });

test("the table, its buttons and a long call fit the smallest phones", async ({ page }) => {
  const table = new CrapsTable(page, "touch");
  await table.practise();
  for (const [width, height] of [
    [320, 480],
    [360, 560],
    [390, 664],
    [640, 300],
  ]) {
    await page.setViewportSize({ width, height });
    await table.type("place 4 15", "buy 4 20", "roll 2-2", "roll 2-2");
    await expect(table.call).toContainText("The point is made.");
    for (const part of await page.locator(".dock button, .craps-bar > .button, .cloth").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const [call, rail] = [table.call.locator("p"), page.locator(".craps-rail")];
    const { y, height: tall } = await call.boundingBox();
    expect(y + tall).toBeLessThanOrEqual((await rail.boundingBox()).y + 1);
    expect((await table.button("Roll").boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
});

test("a short player is pointed to a top-up, and a double tap on it bets nothing", async ({
  page,
}) => {
  const table = new CrapsTable(page, "touch");
  await table.practise({ table: "$15 casino table" });
  await table.type("field 495", "roll 2-3", "field 495", "roll 2-3");
  await table.bet("field");
  await expect(table.call).toContainText("For more, tap your money");
  await table.use("Add money");
  const { x, y } = await table.button("Top up").boundingBox();
  // The taps carry their own times, so that a slow machine can't part them.
  const input = await page.context().newCDPSession(page);
  const tap = async (timestamp) => {
    const at = { x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", { type, ...at });
  };
  const now = Date.now() / 1000;
  await tap(now);
  await expect(table.rack).toHaveText("$210");
  await expect(page.getByRole("dialog")).toBeHidden();
  await tap(now + 0.2);
  await tap(now + 2);
  await expect(table.call).toContainText(/You bet \$\d+ on/);
  await table.use("Undo");
  await expect(table.rack).toHaveText("$210");
});

test("a stack offers only what can be done, and “?” explains that very bet", async ({ page }) => {
  const table = new CrapsTable(page, "touch");
  const dialog = page.getByRole("dialog");
  await table.practise();
  await table.type("pass 5", "roll 2-3", "odds max", "come 5", "roll 4-5", "buy 4 25");
  await table.openStack("Pass line");
  await expect(dialog.locator(".stack-choices button")).toHaveText(["Same has to stay"]);
  await page.keyboard.press("Escape");
  await table.use("Ask what a bet pays");
  for (const [title, figures] of [
    ["Pass odds", "Pays3:2Chance40.0%House edge0.00%"],
    ["Buy 4", "Pays2:1Chance33.3%House edge1.33%"],
    ["Come 9", "Pays1:1Chance now40.0%House edge1.41%"],
  ]) {
    await table.openStack(title);
    await expect(page.getByRole("dialog", { name: title })).toContainText(figures);
    await page.keyboard.press("Escape");
  }
});

test("tables of one's own are kept by name, changed and deleted", async ({ page }) => {
  const table = new CrapsTable(page, "touch");
  const choose = async (name) => {
    await table.use("Menu");
    await table.use(/^Change table/);
    await table.use(name);
  };
  await table.practise();
  await choose(/^Your own table/);
  await page.getByLabel("Name").fill("Boat");
  await page.getByRole("combobox", { name: "Odds" }).selectOption("full double");
  await page.getByText("Centre bets and hardways").tap();
  await page.getByLabel("Any craps").last().fill("7.5");
  await expectAccessible(page);
  await table.use("Sit at this table");
  await expect(page.locator('[data-bet="any-craps"]')).toContainText("15:2");
  await choose(/^\$10 casino/);
  await expect(page).toHaveTitle(/\$10 casino/);
  await choose("Change Boat");
  await page.reload();
  await page.getByLabel("Minimum", { exact: true }).fill("3");
  await table.use("Save for later");
  await table.use("$3 Boat table $3 to $500, full double odds.");
  await expect(page.locator('[data-bet="any-craps"]')).toContainText("15:2");
  const address = page.url();
  await page.goto("/lab");
  await expect(page.getByRole("option", { name: "$3 Boat table" })).toBeAttached();
  await page.goto(address);
  await choose("Change Boat");
  await table.use("Delete");
  await table.use(
    page
      .getByRole("dialog", { name: "Delete this table?" })
      .getByRole("button", { name: "Delete" }),
  );
  await expect(table.button(/^Your own table/)).toBeVisible();
  await expect(table.button("Change Boat")).toBeHidden();
});

test("the lesson sets its own dice", async ({ page }) => {
  const table = new CrapsTable(page, "touch");
  await table.practise({ ownDice: true });
  await page.goto("/craps/lesson?done=1");
  await table.use("Roll");
  await expect(page.getByText("Step 3 of")).toBeVisible();
});
