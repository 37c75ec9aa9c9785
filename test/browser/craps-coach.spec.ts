import { unwrap } from "../../src/core/index.ts";
import { traceStrategy } from "../../src/lab/index.ts";
import { CrapsTable } from "./craps-table.ts";
import { expect, expectAccessible, PHONE, test } from "./support/fixture.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the coach prices a bet before it is made, a roll before it lands, and luck afterwards", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  await table.practise();
  await table.button("Big 6").hover();
  const card = page.getByRole("region", { name: "This bet" });
  await expect(card).toContainText(/Pays1:1Chance45\.5%House edge9\.09%/);
  await expect(card).toContainText("Cheaper: $6 on place 6");

  await table.type("field 36");
  await expect(page.getByRole("row", { name: "12 1 +$108" })).toBeAttached();
  await expect(page.getByRole("row", { name: "7 6 -$36" })).toBeAttached();

  await table.type("roll 2-2", "roll 1-3", "roll 4-4", "roll 3-4", "roll 6-5");
  await page.keyboard.type("history\n");
  const results = page.getByRole("dialog");
  await expect(results).toContainText("Result+$36Cost of the bets-$1.00Luck+$37.00");
  await expect(
    results.getByRole("img", { name: "from $1,000 to $1,036" }).locator("canvas"),
  ).toBeVisible();
  await expect(results.getByRole("listitem")).toHaveText([
    /1 roll · 0 points made11/,
    /4 rolls · 1 point made\+\$364 4 8 7/,
  ]);
  await expectAccessible(page);
});

test.describe(() => {
  test.use(PHONE);

  test("on a phone the question chip asks first, and every sheet has an address", async ({
    page,
  }) => {
    const table = new CrapsTable(page, "touch");
    await table.practise();
    await table.use("Ask what a bet pays");
    await table.bet("any-seven");
    await expect(page.getByRole("dialog")).toContainText("16.67%");
    await expect(table.rack).toHaveText("$1,000");
    await expectAccessible(page);
    await table.use("Bet $5");
    await table.use("$5 chip");
    await table.openStack("Any seven");
    await expectAccessible(page);
    await table.use(/^Same/);
    await table.use(page.locator("[data-mat=hops]"));
    await expectAccessible(page);

    await table.use("Coach");
    await page.reload();
    await expect(page.getByRole("dialog").getByRole("row", { name: "7 6 +$20" })).toBeAttached();
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    const address = page.url();
    for (const sheet of ["coach", "menu", "money", "fresh", "tables", "own-table", "dice"]) {
      await page.goto(`${address}?show=${sheet}`);
      await expect(page.getByRole("dialog").getByRole("button").nth(1)).toBeVisible();
      await expectAccessible(page);
    }
  });

  test("the first lesson plays come-out, point and odds on the real table", async ({ page }) => {
    const table = new CrapsTable(page, "touch");
    const lesson = page.getByRole("region", { name: "Lesson" });
    await page.goto("/craps/lesson");
    await table.use("Roll");
    await expect(table.call).toHaveText("For the lesson, tap the area that is lit.");
    const steps = ["pass", "", "pass", "", "pass", "", "pass-odds", "", "", "pass", "", ""];
    for (const [done, bet] of steps.entries()) {
      await expect(lesson).toContainText(`Step ${done + 1} of 13`);
      if (bet === "pass-odds") await page.reload();
      await table.use(bet ? page.locator(`.area-lit[data-bet=${bet}]`) : "Roll");
    }
    await expect(table.call).toContainText("Seven out.");
    await expect(table.rack).toHaveText("$112");
    await expectAccessible(page);
  });
});

test("the drill marks payouts and shows the working", async ({ page }) => {
  await page.goto("/craps/drill?seed=1");
  const answer = page.getByLabel("The winnings");
  await answer.fill("lots");
  await answer.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"lots" is not an amount.');
  await answer.fill("99999");
  await answer.press("Enter");
  const verdict = page.locator("form").getByRole("status");
  await expect(verdict).toContainText(/No, \$\d+\. .*pays \d+:\d+/);
  await expectAccessible(page);
  const [right = ""] = /\$\d+/.exec(await verdict.innerText()) ?? [];
  await page.reload();
  await expect(answer).toHaveValue("99999");
  await expect(page.getByText("0 right out of 1")).toBeVisible();
  await page.goto(page.url().replace("&given=99999", ""));
  await answer.fill(right);
  await answer.press("Enter");
  await expect(verdict).toContainText("Right.");
  await answer.press("Enter");
  await expect(answer).toHaveValue("");
  await expect(page.getByText("1 right out of 1")).toBeVisible();
});

test("the chips on the felt become a strategy in the lab", async ({ page }) => {
  const table = new CrapsTable(page);
  await table.practise();
  await table.type("pass 10", "place 6 12");
  await table.use("Menu");
  await table.use(/^Test in the lab/);
  await expect(page).toHaveURL(/\/lab#/);
  await expect(page.locator("textarea").first()).toHaveValue(/pass \$?10[^]*place 6 \$?12/);
});

test("a strategy plays on the felt, rule by rule, to the end that the lab gives", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  const text = "field 10\nfor 2 rolls";
  const trace = unwrap(traceStrategy({ name: "", text }, { bankroll: 200, seed: 3 }));
  await page.goto(`/craps/watch#strategy=${encodeURIComponent(text)}&bankroll=200&seed=3`);
  await expect(page.locator(".watch-dock")).toContainText("Over after 2 rolls");
  await expect(table.rack).toHaveText(`$${trace.money}`);
  await expectAccessible(page);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByRole("link", { name: "Other dice" }).click();
  await table.use("Step");
  await expect(page.locator(".watch-dock")).toContainText("Line 1: field 10 bet $10 on the field");
  await expect(table.chips("field")).toHaveText("10");
  await page.clock.resume();

  await page.goto("/craps/watch#strategy=feild+10");
  await expect(page.getByRole("main")).toContainText(/line 1 .*Open it in the lab/);
  await expect(page.getByRole("heading")).toHaveText("That strategy can’t be played");
});
