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
  await expect(table.call).not.toContainText("Seven out");
  await expect(table.call).not.toContainText("Ann");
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

test.describe("two players on a phone", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

  /** Ann has made her moves in the terminal, and Sis has the chips in hand. */
  async function seatBoth(page, server, commands = "") {
    const table = new CrapsTable(page, "touch");
    await terminal(server.data, "--table casino --dice 2-2", commands);
    const [{ tableId }] = await server.call("players");
    const sis = await server.call("addPlayer", { name: "Sis" });
    await server.call("takeSeat", { tableId, playerId: sis.id });
    await page.goto(`/craps/t/${tableId}`);
    await table.use(page.getByRole("dialog", { name: "Who is betting?" }).getByText("Sis"));
    return { table, sis };
  }

  async function changeTable(table, name) {
    await table.use("Menu");
    await table.use(table.page.getByRole("dialog").getByRole("button", { name: /^Change table/ }));
    await table.use(name);
  }

  test("the chips and seats stay their owners', and never pass on unasked", async ({
    page,
    server,
  }) => {
    const { table, sis } = await seatBoth(page, server);
    await changeTable(table, /^\$10 casino/);
    await expect(page).toHaveTitle(/\$10 casino/);
    await expect(page.locator(".rack-name")).toHaveText(["Ann", "Sis"]);
    await table.use("Type");
    await expect(page.locator(".command-player")).toContainText("Sis");
    await page.keyboard.type("field 10\n");
    await expect(table.rack).toHaveText(["$100", "$90"]);
    await expect(page.getByLabel("Command", { exact: true })).not.toBeFocused();

    await server.call("removePlayer", { playerId: sis.id });
    await expect(page.getByRole("dialog")).toContainText("Sis is no longer at this table.");
    await page.reload();
    await expect(page.getByRole("dialog")).toContainText("Sis is no longer at this table.");
    await expectAccessible(page);
    await table.use("Close");
    await table.bet("field");
    await expect(table.call).toContainText("First choose who is betting");
    await table.use("Who is betting?");
    await table.use("Ann $100");
    await expect(table.call).toContainText("Now betting for Ann.");
  });

  test("they are asked before parting, and have a way back", async ({ page, server }) => {
    const { table } = await seatBoth(page, server, "pass 25\nroll\n");
    await changeTable(table, /^\$10 casino/);
    const question = page.getByRole("dialog", { name: "Go without Ann?" });
    await expect(question).toContainText("Ann’s $25 on the pass line has to stay.");
    await table.use("Stay together");
    await expect(table.rack).toHaveText(["$75", "$100"]);
    await table.use(/^\$15 casino/);
    await table.use("Go anyway");
    await expect(page).toHaveTitle(/\$15 casino/);
    await expect(page.locator(".toast")).toHaveCount(0);
    await page.reload();
    await table.use("Rejoin");
    await expect(page.getByRole("dialog")).toContainText("You left Ann at the $5 casino table.");
    await table.use("Go back there");
    await expect(page.locator(".rack-name")).toHaveText(["Ann", "Sis"]);
    await expect(page.locator(".bar-lead")).toContainText("Sis");
    await expect(table.button("Rejoin")).toBeHidden();
  });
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
  await table.use(/^Start again/);
  await expect(table.total).toHaveText("$100");
  await expect(page.getByRole("dialog")).toBeHidden();
  await table.use("$100 chip");
  await table.use("Lesson");
  await expect(page.getByText("Step 1 of")).toBeVisible();
  await expect(table.button("$5 chip")).toHaveAttribute("aria-pressed", "true");
});
