import type { Page } from "@playwright/test";
import { TABLES } from "../../src/craps/index.ts";
import { runParlour } from "../support/command.ts";
import { CrapsTable } from "./craps-table.ts";
import { DESKTOP, expect, expectAccessible, PHONE, test, type Server } from "./support/fixture.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

async function join(page: Page, name: string) {
  const table = new CrapsTable(page);
  await page.getByLabel("Your name").fill(name);
  await table.use("Sit down");
  await expect(table.total).toHaveText("$100");
  return table;
}

/** Seats Ann at a table of a shared server, and opens it in her browser. */
async function openAsAnn(server: Server, visit: (link: string) => Promise<Page>, rules) {
  const { id: playerId } = await server.call("addPlayer", { name: "Ann" });
  const { tableId } = await server.call("sitAtCraps", { playerId, rules });
  const ann = new CrapsTable(await visit(await server.share()));
  await expect(ann.page.getByRole("main")).toContainText("Ann");
  const link = new URL(`/craps/t/${tableId}`, ann.page.url()).href;
  await ann.page.goto(link);
  return { ann, link };
}

const WIDE = { ...DESKTOP, isMobile: false };

test("three households play a hand, across a dropped connection and a restart", async ({
  page,
  server,
  visit,
}) => {
  test.slow();
  const { ann, link } = await openAsAnn(server, (to) => visit(to, WIDE), TABLES.casino);
  await page.goto(link);
  const bo = await join(page, "Bo");
  const cy = new CrapsTable(await visit(link));
  await cy.use("Just watch");
  await cy.bet("field");
  await expect(cy.call).toContainText("You are watching.");
  await cy.type("look");
  await expect(cy.page.locator(".dock")).toContainText("You are watching. There is a free seat.");
  await expectAccessible(cy.page);
  await cy.use("Take a seat");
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
  await shooter.button("Roll").click({ clickCount: 2, delay: 100 });
  // A tap sooner than this would be part of the double tap, which must not cancel the roll.
  await shooter.page.waitForTimeout(500);
  await expect(others[0].button(/dice in/)).toBeVisible();
  await shooter.use(/^Waiting/);
  // Left to itself, the countdown would run for three times as long.
  await expect(others[0].button(/dice in/)).toBeHidden({ timeout: 5000 });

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

test("friends are asked along when the creator moves, and the old link leads on", async ({
  page,
  server,
  visit,
}) => {
  const { ann, link } = await openAsAnn(server, (to) => visit(to, WIDE), TABLES.classic);
  const dialog = page.getByRole("dialog");
  await page.goto(link);
  const bo = await join(page, "Bo");
  await ann.use("Open every bet");
  await ann.use(/^\$5 casino/);
  await expect(dialog).toContainText("Ann has moved to the $5 casino table.");
  await expectAccessible(page);
  await bo.use("Stay here");

  const newcomer = await visit(link);
  await expect(newcomer).toHaveURL(ann.page.url());
  await expect(newcomer.getByRole("dialog")).toContainText("Ann");

  for (let rolls = 1; !(await bo.call.textContent())?.includes("The point is"); rolls++) {
    await bo.type("set pass 10");
    await bo.use("Roll");
    await expect(page.locator(".table-log-call")).toHaveCount(rolls);
  }
  await bo.use("Follow");
  await expect(dialog).toContainText("Your $10 on the pass line has to stay");
  await bo.use("Stay here");
  await bo.use(/^Bo \$/);
  await bo.use(/^Start again/);
  await bo.use("Take $100");
  await bo.use("Follow");
  await bo.use("Go too");
  await expect(page).toHaveURL(ann.page.url());
  await expect(ann.rack).toHaveText(["$100", "$100"]);

  for (const table of [ann, bo]) {
    await table.use("Menu");
    await table.use(/^Leave the table/);
    await table.use("Leave");
    await expect(table.page).toHaveURL(new URL("/", link).href);
  }
  await expect(newcomer.locator(".dock")).toContainText("Everyone has left this table.");
  await newcomer.goto(link);
  await expect(newcomer.getByRole("heading")).toHaveText("Everyone has left this table");
  await newcomer.getByRole("link", { name: "Play craps" }).click();
  await expect(new CrapsTable(newcomer).total).toHaveText("$100");
});

test("Leave says what stays, and a player who comes back hears what became of it", async ({
  page,
  server,
  visit,
}) => {
  const commands = "pass 10\nroll\nplace 6 12\n";
  const flags = ["--json", "--player", "Cy", "--table", "casino", "--dice", "2-2"];
  await runParlour(server.data, ["craps", ...flags], commands);
  const [{ tableId }] = await server.call("players");
  await page.goto(await server.share());
  await expect(page.getByRole("main")).toContainText("Cy");
  const link = new URL(`/craps/t/${tableId}`, page.url()).href;
  const [cy, dialog] = [new CrapsTable(page), page.getByRole("dialog")];
  await page.goto(link);
  await cy.use("Menu");
  await cy.use(/^Leave the table/);
  await expect(dialog).toContainText("Back to your rack$12");
  await expect(dialog).toContainText("Stays on the pass line$10");
  await expectAccessible(page);
  await cy.use("Leave");
  await expect(page.getByText("Your seat is kept")).toBeVisible();

  // Bo takes the dice once Cy has been away for a while.
  const bo = await join(await visit(link, WIDE), "Bo");
  const calls = bo.page.locator(".table-log-call");
  for (let rolls = 1; await bo.chips("pass", 0).isVisible(); rolls++) {
    await bo.use("Roll");
    await expect(calls).toHaveCount(rolls);
  }
  await page.goto(link);
  await expect(dialog).toContainText(/While you were away.*You missed.*Pass line(won|lost) \$10/);
  await cy.use("OK");
  await expect(cy.total).toHaveText(/^\$(90|110)$/);
});

test("a ninth visitor is told why they are watching", async ({ page, server }) => {
  let tableId;
  for (const name of "ABCDEFGH") {
    const { id: playerId } = await server.call("addPlayer", { name });
    ({ tableId } = await server.call(tableId ? "takeSeat" : "sitAtCraps", { playerId, tableId }));
  }
  await page.goto(new URL(`/craps/t/${tableId}`, await server.share()).href);
  await expect(page.locator(".dock")).toContainText("You are watching. All 8 seats are taken.");
});
