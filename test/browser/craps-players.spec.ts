import { runParlour } from "../support/command.ts";
import { CrapsTable } from "./craps-table.ts";
import { expect, expectAccessible, test } from "./support/fixture.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const terminal = (data: string, flags: string, commands: string) =>
  runParlour(data, ["craps", "--json", "--player", "Ann", ...flags.split(" ")], commands);

test("a first visitor rolls in two clicks, unnamed, and hears once that it is play money", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  await page.goto("/");
  await page.locator('main a[href="/craps"]').click();
  await expect(table.call).toContainText("play money");
  await expectAccessible(page);
  await table.use("Roll with $5 on pass");
  await expect(table.call.locator("strong")).toHaveText(/The point is \d+\.|a natural\.|craps\./);
  await page.reload();
  await expect(table.call).toContainText(/Coming out|The point is/);
});

test("a bet made in the terminal shows in an open browser, and the other way round", async ({
  page,
  server,
}) => {
  const table = new CrapsTable(page);
  await terminal(server.data, "--table casino --dice 3-4", "pass 20\nroll\n");
  await page.goto("/craps");
  await expectAccessible(page);
  await table.use("Play with $120");
  await expect(table.rack).toHaveText("$120");
  await terminal(server.data, "--saved", "place 8 12\n");
  await expect(table.chips("place 8")).toHaveText("12");
  await table.bet("field");
  await expect(table.rack).toHaveText("$103");
  const { stdout } = await terminal(server.data, "--dice 6-6", "roll\n");
  expect(JSON.parse(stdout)).toMatchObject({ total: 135 });
  await expect(table.call).toHaveText("Twelve, craps. You won $15 on the field.");
  await terminal(server.data, "--table crapless", "");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("$5 crapless table");
});

test("top-ups and a fresh $100 leave the lifetime result honest, at any minimum", async ({
  page,
  server,
}) => {
  const table = new CrapsTable(page);
  await terminal(server.data, "--table casino --dice 1-1,2-2", "pass 30\nroll\npass 10\nroll\n");
  const [ann] = await server.call("players");
  await page.goto(`/craps?player=${ann.id}`);
  await table.use("Play with $70");
  await table.use("Change table");
  await table.use(/^\$25 casino/);
  await expect(page.getByRole("alert")).toContainText("Your $10 on the pass line has to stay");

  await page.goto("/craps");
  await table.use("Fresh $100");
  await table.use("Take $100");
  await table.use("Change table");
  await table.use(/^\$25 casino/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("$25 casino table");
  await table.use("Ann $100");
  await table.use("Top up");
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.bet("place 6");
  await expect(table.chips("place 6")).toHaveText("30");
  await table.use("Ann $300");
  await expect(page.getByRole("dialog")).toContainText("Lifetime result-$40");
  await expectAccessible(page);
});

test("two players share a device, and the dice pass on a seven-out", async ({ page, server }) => {
  const table = new CrapsTable(page);
  await terminal(server.data, "--table casino", "pass 10\n");
  await page.goto("/craps");
  await table.use("Play with $100");
  await table.use("Ann $100");
  await page.getByLabel("A new player’s name").fill("<b>Bo</b>");
  await table.use("Sit down");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(table.button("Bet for Ann")).toBeVisible();
  await page.reload();
  await expect(table.call).toContainText("Choose a chip");
  await table.bet("dont-pass");
  await expect(table.call).toHaveText("<b>Bo</b> bet $5 on don't pass.");
  await table.use("Bet for Ann");
  await expect(table.button("Your chips: Pass line, $10")).toBeVisible();
  await expect(table.button("Roll Ann shoots")).toBeVisible();
  await terminal(server.data, "--dice 2-2,3-4", "roll\nroll\n");
  await expect(table.rack).toHaveText(["$90", "$105"]);
  await table.use("Roll <b>Bo</b> shoots");
  await expect(table.call).toContainText("Ann had no bet working");
});

test("two players on one device never bet each other's money", async ({ page, server }) => {
  const table = new CrapsTable(page);
  await terminal(server.data, "--table casino", "pass 20\n");
  const [{ tableId }] = await server.call("players");
  const bo = await server.call("addPlayer", { name: "Bo" });
  await server.call("takeSeat", { tableId, playerId: bo.id });
  await page.addInitScript(() => localStorage.setItem("parlour.craps.repeat-line", "true"));
  await page.goto("/craps");
  await table.use(page.getByRole("listitem", { name: "Bo" }).getByText("Play with $100"));
  await table.type("dp 5", "field 5");
  await expect(table.rack).toHaveText(["$80", "$90"]);
  await page.reload();
  await expect(table.call).toContainText("Bo has $5 on don't pass");
  await table.use("Undo");
  await expect(table.rack).toHaveText(["$80", "$95"]);
  await table.openStack("Don't pass");
  await page.getByLabel("Bo: Repeat my line bet").check();
  await page.keyboard.press("Escape");

  await terminal(server.data, "--dice 3-4", "roll\n");
  await expect(table.call).toContainText(
    "Bo lost $5 on don't pass. Ann won $20 on the pass line. Bo bet $5 on don't pass.",
  );
  await expect(table.rack).toHaveText(["$120", "$90"]);
  await table.use("Bet for Ann");
  await expect(table.call).toContainText("Now betting for Ann.");
  await table.use("Undo");
  await expect(table.call).toHaveText("Ann: You have changed no bet since the last roll.");
  await table.type("press it");
  await expect(table.rack).toHaveText(["$80", "$90"]);
  await page.keyboard.type("color up\n");
  await expect(page.getByRole("dialog", { name: "Leave the table?" })).toBeVisible();
});

test("a beginner is shown the lesson, bets the last few dollars, and is then offered money", async ({
  page,
  server,
}) => {
  const table = new CrapsTable(page);
  await terminal(server.data, "--dice 1-1", "pass 97\nroll\n");
  await page.goto("/craps");
  await table.use("Play with $3");
  await expect(table.button("Roll with $3 on pass")).toBeVisible();
  await terminal(server.data, "--dice 1-1", "pass all\nroll\n");
  await table.use("Money to play on");
  await expect(page.getByRole("dialog")).toContainText("Lifetime result-$100");
  await page.keyboard.press("Escape");
  await table.use("$100 chip");
  await table.use("Lesson");
  await expect(page.getByText("Step 1 of")).toBeVisible();
  await expect(table.button("$5 chip")).toHaveAttribute("aria-pressed", "true");
});
