import type { Page } from "@playwright/test";
import { TABLES } from "../../src/craps/index.ts";
import { CrapsTable } from "./craps-table.ts";
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./support/fixture.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

async function join(page: Page, name: string) {
  const table = new CrapsTable(page);
  await page.getByLabel("Your name").fill(name);
  await table.use("Sit down");
  await expect(table.total).toHaveText("$100");
  return table;
}

test("three households play a hand, across a dropped connection and a restart", async ({
  page,
  server,
  visit,
}) => {
  test.slow();
  const { id: playerId } = await server.call("addPlayer", { name: "Ann" });
  const { tableId } = await server.call("sitAtCraps", { playerId, rules: TABLES.casino });

  const ann = new CrapsTable(await visit(await server.share(), { ...DESKTOP, isMobile: false }));
  await expect(ann.page.getByRole("main")).toContainText("Ann");
  const link = new URL(`/craps/t/${tableId}`, ann.page.url()).href;
  await ann.page.goto(link);
  await page.goto(link);
  const bo = await join(page, "Bo");
  const cy = new CrapsTable(await visit(link));
  await cy.use("Just watch");
  await cy.bet("field");
  await expect(cy.call).toContainText("You are watching.");
  await cy.page.reload();
  await join(cy.page, "Cy");
  const everyone = [ann, bo, cy];

  await ann.type("pass 10");
  await bo.bet("dont-pass");
  await cy.type("pass 15");
  await expect(bo.chips("pass", 0)).toHaveText("10");
  await expect(ann.rack).toHaveText(["$90", "$95", "$85"]);
  await expect(bo.chips("pass", 2)).toHaveText("15");
  await expectAccessible(bo.page);

  await bo.page.context().setOffline(true);
  await server.restart();
  await expect(bo.page.getByText("Reconnecting")).toBeVisible();
  await bo.page.context().setOffline(false);
  for (const table of everyone) await expect(table.page.getByText("Reconnecting")).toBeHidden();
  await expect(ann.page.locator(".rack-away")).toHaveCount(0);

  // The dice may have passed while Ann was away, so the shooter is whoever has Roll.
  const hasRoll = await Promise.all(everyone.map((table) => table.button("Roll").isVisible()));
  const shooter = everyone[hasRoll.indexOf(true)] ?? ann;
  const others = everyone.filter((table) => table !== shooter);
  const calls = ann.page.locator(".table-log-call");
  for (let rolls = 0; (await calls.allTextContents()).at(-1) !== "Seven out."; rolls++) {
    await shooter.use("Roll");
    await expect(shooter.button(/^Waiting/)).toBeVisible();
    await expect(calls).toHaveCount(rolls);
    await Promise.all(others.map((table) => table.use(/^Ready/)));
    await expect(calls).toHaveCount(rolls + 1);
  }

  await expect(shooter.button(/^Ready/)).toBeVisible();
  await expect(calls).toHaveCount(4);
  for (const table of everyone) await expect(table.rack).toHaveText(["$110", "$95", "$115"]);
});
