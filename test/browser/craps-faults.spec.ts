import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import type { Page } from "@playwright/test";
import { runParlour, scratchFolder } from "../support/command.ts";
import { CrapsTable } from "./craps-table.ts";
import { expect, expectAccessible, test, type Server } from "./support/fixture.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Makes SQLite refuse new rows in one table, as it does on a full disk. */
function setDiskFull(server: Server, rows: "players" | "entries" | null) {
  const database = new DatabaseSync(path.join(server.data, "parlour.db"), { timeout: 10_000 });
  const refusal = "select raise(abort, 'database or disk is full')";
  database.exec("drop trigger if exists no_room");
  if (rows) database.exec(`create trigger no_room before insert on ${rows} begin ${refusal}; end`);
  database.close();
}

/** Gives a function that counts the page's calls of one name so far. */
function countCalls(page: Page, name: string) {
  let calls = 0;
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => (calls += Number(payload.includes(`"${name}"`)))),
  );
  return () => calls;
}

test("a full disk is told in the lobby and on the felt, and leaves no chip", async ({
  page,
  server,
}) => {
  const table = new CrapsTable(page);
  setDiskFull(server, "players");
  await page.goto("/craps");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("full");
  setDiskFull(server, "entries");
  await table.use("Try again");
  await expect(table.button("Play with $100")).toBeVisible();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("full");
  await expectAccessible(page);
  setDiskFull(server, null);
  await table.use("Play with $100");
  await expect(table.rack).toHaveText("$100");

  for (const [attempt, chips] of [
    [() => table.bet("pass"), 0],
    [() => table.use("Roll"), 1],
  ] as const) {
    setDiskFull(server, "entries");
    await attempt();
    await expect(table.call).toContainText("full");
    await expect(page.locator("[data-chips]")).toHaveCount(chips);
    setDiskFull(server, null);
    await table.type("set pass 5");
    await expect(table.rack).toHaveText("$95");
  }
});

test("Results fetches the history once, and the felt and Results follow a restored backup", async ({
  page,
  server,
}) => {
  const table = new CrapsTable(page);
  const historyCalls = countCalls(page, "entries");
  const backup = scratchFolder();
  const rolls = page.locator(".results-rolls span");
  await page.goto("/craps");
  await expect(table.rack).toHaveText("$100");
  await server.kill();
  cpSync(server.data, backup, { recursive: true });
  await server.start();
  await page.reload();
  await expect(table.rack).toHaveText("$100");
  const inTerminal = (dice: string, commands: string) =>
    runParlour(server.data, ["craps", "--json", "--player", "Player 1", "--dice", dice], commands);
  await inTerminal("2-2", "pass 10\nroll\n");
  await expect(table.call.locator("strong")).toBeVisible();
  expect(historyCalls()).toBe(0);

  await table.use("Your results");
  await expect(rolls).toHaveCount(1);
  await inTerminal("3-3", "roll\n");
  await expect(rolls).toHaveCount(2);
  expect(historyCalls()).toBe(1);

  await server.kill();
  rmSync(server.data, { recursive: true });
  cpSync(backup, server.data, { recursive: true });
  rmSync(backup, { recursive: true });
  await server.start();
  await expect(page.getByRole("dialog")).toContainText("The dice haven’t rolled");
  await expect(table.call).toContainText("The table has changed. Coming out.");
  await expect(table.rack).toHaveText("$100");
  await expect(page.locator(".table-log-call")).toHaveCount(0);
});

test("two tabs share a practice table, which plays on unsaved when storage is full", async ({
  page,
  context,
}) => {
  const [one, two] = [new CrapsTable(page), new CrapsTable(await context.newPage())];
  await one.practise();
  await two.page.goto(page.url());
  await expect(two.rack).toHaveText("$1,000");
  await one.bet("pass");
  await expect(two.rack).toHaveText("$995");
  await two.bet("field");
  await expect(one.rack).toHaveText("$990");
  await two.practise();
  await two.type(...Array.from({ length: 10 }, () => "top-up 1"));
  await expect(two.rack).toHaveText("$1,010");
  await two.page.close();

  await page.evaluate(() => {
    for (let size = 2 ** 23, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`filler${at}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await one.bet("come", "place 6");
  await expect(page.getByRole("dialog")).toContainText("storage is full");
  await expectAccessible(page);
  await one.use("Play on");
  await expect(one.rack).toHaveText("$984");
  await one.use("Not saved");
  await one.use("Delete my other practice tables");
  await expect(one.button("Not saved")).toBeHidden();
  await page.reload();
  await expect(one.rack).toHaveText("$984");
});
