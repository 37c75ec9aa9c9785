import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, SMALL_PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";

const FROZEN = new URL("../formats/fixtures/backup-1/backup.json", import.meta.url);

test.use(SMALL_PHONE);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

function choose(page: Page, buffer: Buffer) {
  const file = { name: "backup.json", mimeType: "application/json", buffer };
  return page.getByLabel("Restore", { exact: true }).setInputFiles(file);
}

async function backUp(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Back up").click(),
  ]);
  return readFile(await download.path());
}

test("a family moves from the static site to a server, and back", async ({
  page,
  server,
  site,
}) => {
  const frozen = await readFile(FROZEN);
  await page.goto(site.url);
  await page.getByRole("link", { name: "Back up or restore" }).click();
  await choose(page, frozen.subarray(0, -50));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await choose(page, frozen);
  await expect(page.getByRole("dialog")).toContainText("New player: Zoë");
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).dblclick();
  await expect(page.getByText("Restored.")).toBeVisible();
  const fromSite = await backUp(page);

  await page.goto(`${server.url}/backup`);
  await choose(page, fromSite);
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await page.getByRole("link", { name: "Go and play" }).click();
  await expect(page.getByRole("link", { name: /^Zoë.*\$1,042/ })).toBeVisible();
  await page.getByRole("link", { name: "Back up or restore" }).click();
  const fromServer = await backUp(page);

  await page.goto(site.url);
  await page.getByRole("link", { name: "Back up or restore" }).click();
  await choose(page, fromServer);
  await expect(page.getByText("Everything in this backup is here already.")).toBeVisible();
});
