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

/** Few sampled sessions keep these tests quick. They don't touch the exact figures. */
const QUICK = "sessions=2000";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const editor = (page: Page) => page.getByRole("textbox", { name: "Strategy" });
const verdict = (page: Page, name: string) => page.getByRole("article", { name });

for (const [size, device] of Object.entries({ DESKTOP, PHONE, PHONE_SIDEWAYS })) {
  test.describe(size, () => {
    test.use(device);

    test("compares two built-ins exactly, with charts, and fits the screen", async ({ page }) => {
      await page.goto(`/lab#${QUICK}`);
      await expect(verdict(page, "iron-cross")).toContainText(/Exact.*\$29\.45.*42\.83%.*8\.69%/);
      await expect(verdict(page, "pass-odds")).toContainText(/48\.37%.*2\.56%/);
      await expect(page.getByRole("row", { name: "Mean final money" })).toContainText(
        "$270.55$298.12",
      );
      await expect(page.locator("figure canvas")).toHaveCount(3);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        device.viewport.width,
      );
      await expectAccessible(page);
    });
  });
}

test("a mistake is shown at its place, and the mended strategy can be shared", async ({ page }) => {
  await page.goto(`/lab#strategy=pass&${QUICK}`);
  await editor(page).fill("pass 5\nwhen the point is on: feild 5");
  await button(page, "Work it out").click();
  await expect(page.getByRole("alert")).toContainText('line 2 of "My system"');
  await expectAccessible(page);
  await button(page, /^Line 2, column 23:.*Did you mean "field"/).click();
  await page.keyboard.type("field");
  await expect(page.getByRole("region", { name: "How it is read" })).toContainText(
    "When the point is on: bet $5 on the field.",
  );
  await expectAccessible(page);
  await page.getByLabel("Name").fill("<img src=x>");
  await page.getByLabel("Length").fill("20");
  await page.keyboard.press("Control+Enter");
  await expect(verdict(page, "<img src=x>")).toContainText("for 20 rolls");
  const answer = await verdict(page, "<img src=x>").textContent();

  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this question").inputValue();
  await expect(page).toHaveURL(link);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(editor(page)).toHaveValue("pass 5\nwhen the point is on: field 5");
  await expect(verdict(page, "<img src=x>")).toHaveText(answer ?? "");
});

test("built-ins are added and removed, and the lab opens where it was left", async ({ page }) => {
  await page.goto(`/lab#strategy=pass&length=10&${QUICK}`);
  await expect(button(page, "Remove")).toBeDisabled();
  await button(page, "Add a strategy").click();
  await expectAccessible(page);
  await button(page, /^martingale/).click();
  await expect(editor(page)).toHaveValue(/double stake/);
  await button(page, "Update").click();
  await expect(page.getByRole("article")).toHaveCount(2);
  await button(page, "Phrases").click();
  await expectAccessible(page);
  await button(page, /^win goal 100/).click();
  await expect(editor(page)).toHaveValue(/pass stake\nwin goal 100\n$/);
  await button(page, "pass").click();
  await button(page, "Remove").click();
  await page.goto("about:blank");
  await page.goto("/lab");
  await expect(page.getByRole("article")).toHaveText([/^my martingale/]);
});

test("a long run uses a worker for each core, shows progress, and can be cancelled", async ({
  page,
}) => {
  await page.goto("/lab#strategy=pass&method=simulate&sessions=500000000");
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect(page.getByRole("progressbar", { name: "Sampling pass" })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(cores);
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByText("More settings").click();
  await page.getByLabel("Sessions to sample").fill("3,000");
  await button(page, "Work it out").click();
  await expect(verdict(page, "pass")).toContainText(/Sampled.*±/);
});

test("a chart gives the figures under the pointer", async ({ page }) => {
  await page.goto(`/lab#strategy=pass&length=1&${QUICK}`);
  const chart = page.getByRole("figure").first();
  await chart.locator(".u-over").hover({ position: { x: 5, y: 50 } });
  await expect(chart).toContainText("$295 to $299pass 11.11%");
});

test("a bet that the table refuses is reported with its line", async ({ page }) => {
  await page.goto("/lab#strategy=pass+3");
  await expect(page.getByRole("alert")).toHaveText(/^[^^]*line 1[^^]*at least \$5[^^]*$/);
});

test("one session shows the line behind each bet", async ({ page }) => {
  await page.goto("/lab/session#strategy=pass-odds&length=12");
  const rolls = page.getByRole("list", { name: "Rolls" });
  await expect(rolls.getByRole("listitem")).toHaveCount(12);
  await expect(rolls).toContainText("bet $5 on the pass line Line 2: pass 1 unit");
  await expectAccessible(page);
  const first = await rolls.textContent();
  await button(page, "Other dice").click();
  await expect(rolls).not.toHaveText(first ?? "");
});

test("real dice are replayed, pasted or from a spreadsheet's file", async ({ page }) => {
  await page.goto("/lab/dice#strategy=pass");
  await page.getByRole("textbox", { name: "Rolls" }).fill("11 12");
  await button(page, "Replay").click();
  await expect(page.getByRole("alert")).toContainText("Written as");
  await page.getByLabel("Written as").selectOption("faces");
  await expect(page.getByText("pass ended with $290 after 2 rolls.")).toBeVisible();

  const buffer = Buffer.from(`\ufeffDie 1;Die 2\r\n${"3;4\r\n".repeat(40)}`, "utf16le");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "rolls.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("pass ended with $500 after 40 rolls.")).toBeVisible();
  await expect(page.getByText(/Sevens: 40/)).toBeVisible();
  await expectAccessible(page);
});

test("a new log is read back before it is answered, and its link holds the rolls", async ({
  page,
}) => {
  await page.goto("/lab/dice#strategy=pass");
  const box = page.getByRole("textbox", { name: "Rolls" });
  await box.fill("7 7 7");
  await button(page, "Replay").click();
  await expect(page.getByText("pass ended with $315 after 3 rolls.")).toBeVisible();

  await box.fill("Friday\n2 8");
  await expect(page.getByText('Line 1 was skipped: "Friday"')).toBeVisible();
  await expect(page.getByText(/pass ended/)).toHaveCount(0);
  await box.fill("Friday\n2 3 12");
  await button(page, "Work it out").click();
  await expect(page.getByText("pass ended with $285 after 3 rolls.")).toBeVisible();

  await button(page, "Share").click();
  const link = page.getByLabel("Link to this question");
  await expect(link).toHaveValue(/rolls=/);
  const shared = await link.inputValue();
  await page.keyboard.press("Escape");
  await box.fill("7 11");
  await page.goto(shared);
  await expect(page.getByText("pass ended with $285 after 3 rolls.")).toBeVisible();
  await box.fill("4 4 7");
  await page.goto("/lab/dice#strategy=martingale");
  await expect(box).toHaveValue("7 11");
});

test("editing a link's question keeps the one that was saved", async ({ page }) => {
  await page.goto(`/lab#strategy=martingale&${QUICK}`);
  await page.getByLabel("Bankroll").fill("777");
  await expect(page).toHaveURL(/777/);
  await page.goto(`/lab#strategy=pass&${QUICK}`);
  await expect(page.getByLabel("Bankroll")).toHaveValue("300");
  await page.getByLabel("Bankroll").fill("50");
  await page.getByText("Your other questions").click();
  await page.getByRole("link", { name: "martingale" }).click();
  await expect(page.getByLabel("Bankroll")).toHaveValue("777");
});

test("a cancelled run waits to be asked again", async ({ page }) => {
  await page.goto("/lab#strategy=pass&method=simulate&sessions=500000000");
  await button(page, "Cancel").click();
  await button(page, "One session").click();
  await button(page, "Results").click();
  await page.reload();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(button(page, "Cancel")).toHaveCount(0);
  await button(page, "Work it out").click();
  await button(page, "Cancel").click();
});

test("a strategy is watched for the session asked, and Back returns to the comparison", async ({
  page,
}) => {
  await page.goto(`/lab#strategy=martingale&strategy=pass&length=10&${QUICK}`);
  await verdict(page, "pass").getByRole("link", { name: "Watch it on the felt" }).click();
  await expect(page.getByRole("log", { name: "Commentary" })).toContainText("$5 on the pass line");
  await expect(page.getByText("Roll 1 of 10")).toBeVisible();
  await page.getByRole("link", { name: "Other dice" }).click();
  await page.getByRole("link", { name: /^Back/ }).click();
  await expect(verdict(page, "martingale")).toContainText("for 10 rolls");
  await expect(page).not.toHaveURL(/seed|dice/);
});

test("no page tries eval, which the content policy would report", async ({ page }) => {
  const blocked: string[] = [];
  await page.exposeFunction("onBlocked", (what: string) => blocked.push(what));
  await page.addInitScript(
    `addEventListener("securitypolicyviolation", (event) => onBlocked(event.blockedURI + " in " + location.pathname))`,
  );
  await page.goto("/carrom/practice");
  await expect(page.getByRole("application")).toBeVisible();
  await page.goto("about:blank");
  await page.goto("/carrom/practice#1.e30");
  await expect(page.getByText("damaged or cut short").first()).toBeVisible();
  await new CrapsTable(page).practise();
  await page.goto("/craps/watch#strategy=pass&table=minimum:5");
  await expect(page.getByRole("log", { name: "Commentary" })).toContainText("pass line");
  await page.goto(`/lab#strategy=pass&table=minimum:5&${QUICK}`);
  await expect(verdict(page, "pass")).toBeVisible();
  expect(blocked).toEqual([]);
});

test("charts are drawn where the browser's language is no valid locale", async ({ page }) => {
  await page.addInitScript(
    `Object.defineProperty(Navigator.prototype, "language", { get: () => "C" })`,
  );
  await page.goto(`/lab#strategy=pass&${QUICK}`);
  await expect(page.locator("figure canvas")).toHaveCount(2);
});
