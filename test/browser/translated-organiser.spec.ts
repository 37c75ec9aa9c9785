import type { Page } from "@playwright/test";
import type { Key, Phrase } from "../../src/words/index.ts";
import { testTour } from "./translated-check.ts";
import { words } from "./translated-reader.ts";
import { AYESHA, lookAt, MEENA, NIMAL, type Tourist } from "./translated-tour.ts";

/** By keyboard, which no guard against double taps slows down. */
async function press(page: Page, key: Key, params?: Phrase["params"]) {
  const named = { name: words(key, params), exact: true };
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))").last();
  await scope.getByRole("button", named).or(scope.getByRole("link", named)).first().press("Enter");
}

async function clubNight(tourist: Tourist) {
  const { page, server } = tourist;
  await page.goto(`${server.url}/tournaments/new`);
  await page.locator("textarea").fill(`${NIMAL}:\n${[MEENA, AYESHA, NIMAL].join("\n")}`);
  await page.locator("summary").click();
  await page.getByLabel(words("club-draw")).uncheck();
  await page.getByRole("radio", { name: words("club-knockout") }).check();
  await lookAt(tourist, "new tournament", "club-listed-line");
  await press(page, "club-start");
  await lookAt(tourist, "a round", "club-clock-start");
  await page.locator(".club-clock").press("Enter");
  await lookAt(tourist, "the round's clock", "menu-reset");
  await press(page, "close");
  await press(page, "club-match-more", { board: 1 });
  await lookAt(tourist, "a match", "club-both-absent");
  await press(page, "club-swap");
  await lookAt(tourist, "a swap", "club-swap-with", { name: AYESHA });
  await press(page, "close");
  await press(page, "club-clock-start");
  await page.locator("[data-running=true]").waitFor();
  server.skipTime(46 * 60_000);
  await page.reload();
  await lookAt(tourist, "time up", "headline-time-up");
  await press(page, "club-match-more", { board: 1 });
  await press(page, "club-absent", { name: NIMAL });
  await lookAt(tourist, "a finished round", "club-pair-final");
  await press(page, "home-players");
  await lookAt(tourist, "entrants", "club-late-entry");
  await press(page, "more");
  await lookAt(tourist, "a tournament's menu", "club-end");
  await press(page, "club-end");
  await lookAt(tourist, "a question for the organiser", "club-end-text");
  await press(page, "club-end");
  await page.getByRole("dialog").first().waitFor({ state: "detached" });
  await press(page, "club-bracket");
  await lookAt(tourist, "a bracket", "club-joint-winners");
  await press(page, "back");
  await lookAt(tourist, "tournaments", "club-finished");
}

testTour({ clubNight });
