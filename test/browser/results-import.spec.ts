import type { Page } from "@playwright/test";
import { expect, expectAccessible, SMALL_PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";

test.use(SMALL_PHONE);

const RESULTS = `Round;Player 1;Player 2;Score
1;<b>Asha</b>;மீனா;25-13
1;Chitra;Dev;25-13
1;Esha;bye;
2;Chitra;Esha;
`;

const names = (page: Page) => page.locator(".standings tbody bdi");

test("a file is refused with its row, mended, shown, and carried on with no server", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/tournaments/import`);
  await page.getByLabel("Or paste the rows here").fill(`${RESULTS}2;Dev;DEV;25-3`);
  await expect(page.getByText("Row 6: Dev can't play against themselves.")).toBeVisible();

  const buffer = Buffer.from(`\ufeff${RESULTS}`, "utf16le");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "Friday.csv", mimeType: "", buffer });
  await expect(page.getByText("Row 5: Chitra against Esha has no score yet")).toBeVisible();
  await page.reload();
  await expect(names(page)).toHaveText(["Esha", "<b>Asha</b>", "Chitra", "மீனா", "Dev"]);
  await expect(page.locator(".standings-place")).toHaveText(["1", "2=", "2=", "4=", "4="]);
  await expect(page.getByRole("row", { name: "Esha" })).toContainText("Ahead on net score");
  await expectAccessible(page);

  await expect(page.getByText("Rounds from this file: 2. Rounds in all: 3.")).toBeVisible();
  await page.getByRole("button", { name: "Carry on as a tournament" }).tap();
  await expect(page).toHaveURL(/\/tournaments\/t\/./);
});

test("a file may be dropped on the page", async ({ page, server }) => {
  await page.goto(`${server.url}/tournaments/import`);
  await page.getByText("Choose a file").waitFor();
  async function drop(text: string) {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const held = new DataTransfer();
      held.items.add(new File([contents], "results"));
      return held;
    }, text);
    await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  }
  await expect(async () => {
    await drop(RESULTS);
    expect(await names(page).count()).toBe(5);
  }).toPass();
  await drop("PK\x03\x04");
  await expect(page.getByText("This is not a CSV file.")).toBeVisible();
  await expect(names(page)).toHaveCount(0);
});
