import { testTour } from "./translated-check.ts";
import { press, words } from "./translated-reader.ts";
import { AYESHA, lookAt, MEENA, NIMAL, type Tourist } from "./translated-tour.ts";

async function scoreSheet(tourist: Tourist) {
  const { page, server, look } = tourist;
  await page.goto(`${server.url}/carrom/scorer`);
  await lookAt(tourist, "empty score sheet", "scorer-prompt");
  await page.locator(".scorer-side").first().press("Enter");
  await page.getByRole("button", { name: words("scorer-odd") }).press("Enter");
  await page.getByRole("radio").nth(8).check();
  await page.getByRole("radio").nth(10).check();
  await look("a board's entry");
  await page.getByRole("button", { name: words("scorer-add", { points: 12 }) }).press("Enter");
  await lookAt(tourist, "score sheet", "game-undo");
  await press(page, "scorer-terms");
  await lookAt(tourist, "score sheet's rules", "scorer-games");
}

async function resultsFile(tourist: Tourist) {
  const { page, server } = tourist;
  const rows = [`1,${MEENA},${AYESHA},25-3`, `1,${NIMAL},bye,`, `2,${MEENA},${NIMAL},`];
  await page.goto(`${server.url}/tournaments/import`);
  await page.getByRole("textbox").fill(["Round,Name,Name,Score", ...rows].join("\n"));
  await lookAt(tourist, "standings", "standings-on-net");
}

testTour({ scoreSheet, resultsFile });
