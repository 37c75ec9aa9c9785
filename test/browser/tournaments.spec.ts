import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { tournamentSetupFor } from "../../src/tournament/index.ts";
import { visitUntilReady } from "./site-player.ts";
import { expect, expectAccessible, type Server, SMALL_PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";

test.use({ ...SMALL_PHONE, contextOptions: { reducedMotion: "reduce" } });

const FIVE = ["Asha", "Bala", "Chitra", "Dev", "Esha"];

const board = (page: Page, number: number) =>
  page.getByRole("group", { name: `Board ${number}`, exact: true });
const box = (page: Page, name: string) => page.getByRole("textbox", { name });
const undo = (page: Page) => page.getByRole("button", { name: /^Undo/ });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const order = (page: Page) => page.locator(".standings tbody bdi");

function control(page: Page, name: string | RegExp) {
  const named = { name, exact: true };
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))").last();
  return scope.getByRole("button", named).or(scope.getByRole("link", named));
}

/** By keyboard, which no guard against double taps slows down. */
async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await control(page, name).press("Enter");
}

/** Types from a player's box onwards, with Enter after each figure. */
async function typeScores(page: Page, name: string, ...figures: (number | string)[]) {
  await box(page, name).focus();
  await page.keyboard.type(figures.map((figure) => `${figure}\n`).join(""));
}

/** A double tap whose halves are stamped 0.1 s apart, however long `between` takes. */
async function tapTwice(page: Page, target: Locator, between: () => Promise<unknown>) {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = (await target.boundingBox())!;
  const input = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.1]) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await input.send("Input.dispatchMouseEvent", {
        type,
        x: x + 20,
        y: y + 12,
        button: "left",
        clickCount: 1,
        timestamp,
      });
    }
    await between();
  }
}

async function startOn(server: Server, names: string[], changes = {}) {
  const setup = tournamentSetupFor(
    names.map((name) => [name]),
    changes,
  );
  return `${server.url}/tournaments/t/${(await server.call("startTournament", { setup })).tableId}`;
}

test("a whole evening is run offline, from the names to the winner", async ({ page, site }) => {
  await visitUntilReady(page, site.url);
  await site.stop();
  await page.goto(`${site.url}#/tournaments`);
  await press(page, "New tournament");
  await box(page, "Names").fill("1. Asha\n2. Bala\n3. Chitra\n4. asha");
  await press(page, "Start");
  await expect(page.getByText("Number 4: asha is already on the list.")).toBeVisible();
  await page.keyboard.type("<i>Dev");
  await page.locator("summary").tap();
  await page.getByLabel("Title").fill("Friday");
  await page.getByLabel("Number of rounds").fill("२");
  await page.getByLabel("The top two play a final").check();
  await page.getByLabel("Shuffle the names").uncheck();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText("4 players")).toBeVisible();
  await control(page, "Start").tap();

  await expect(heading(page, "Round 1 of 2")).toBeVisible();
  await typeScores(page, "Asha", "২৫", "১৩", 25);
  await expect(undo(page)).toContainText("Asha 25, Bala 13.");
  await page.reload();
  await expect(box(page, "Chitra")).toHaveValue("25");
  await box(page, "<i>Dev").fill("20");
  await expectAccessible(page);
  // The match's three dots take the tick's place.
  await tapTwice(page, control(page, "Save"), () => control(page, "Pair round 2").waitFor());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, "Pair round 2");

  await expect(heading(page, "Round 2 of 2")).toBeVisible();
  await press(page, "More for board 1", "By link");
  await expect(page.getByRole("dialog")).toContainText("npm start");
  await press(page, "Close", "More for board 1", "Score sheet");
  await page.getByRole("button", { name: "Chitra" }).press("Enter");
  await page.getByRole("radio", { name: "4", exact: true }).press("Space");
  await page.getByRole("radio", { name: "Chitra" }).press("Space");
  await press(page, /^Add points/, "Stop", "Stop");
  await expect(box(page, "Chitra")).toHaveValue("7");
  await press(page, "More for board 2", "Play on this device");
  await press(page, "Settings", "Quit", /^Concede for Bala/);
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  await page.goBack();
  await expect(board(page, 2)).toContainText("Bala Forfeit");

  await press(page, "Pair the final");
  await expect(heading(page, "Final")).toBeVisible();
  await typeScores(page, "Chitra", 9, 9);
  await expect(page.getByText("This match needs a winner.")).toBeVisible();
  await expect(box(page, "Chitra")).toBeFocused();
  await page.keyboard.type("9\n25\n");
  await expect(page.getByRole("region", { name: "Winner" })).toContainText("<i>Dev");
  await page.locator(".club-dock").getByRole("link", { name: "Standings" }).press("Enter");
  await expect(order(page)).toHaveText(["<i>Dev", "Chitra", "Asha", "Bala"]);
  await expect(page.locator(".club-dock").getByRole("link")).toHaveCount(0);
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await press(page, "More", "TV view");
  await expect(page.locator(".tv-winners")).toHaveText(/Winner\s*<i>Dev/);
  await expect(page.getByText("Placed by the final").first()).toBeVisible();
  await page.goBack();
  await page.setViewportSize(SMALL_PHONE.viewport);

  const saving = page.waitForEvent("download");
  await press(page, "More", "Matches as CSV");
  const file = await saving;
  expect(file.suggestedFilename()).toMatch(/^results-.+\.csv$/);
  expect(await readFile(await file.path(), "utf8")).toContain("1,Asha,Bala,25,13");
  await press(page, "Close", "Back");
  await expect(page.getByRole("region", { name: "Finished" })).toContainText("Won by <i>Dev");
  await expectAccessible(page);
  const sheets = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("scorer.match")));
  await press(page, "Delete Friday", "Cancel");
  expect(await sheets()).toHaveLength(1);
  await press(page, "Delete Friday", "Delete");
  await expect(page.getByRole("region", { name: "Finished" })).toBeHidden();
  expect(await sheets()).toEqual([]);
});

test("an untidy evening is put right, and each change can be undone", async ({ page, server }) => {
  await page.goto(await startOn(server, FIVE));
  await press(page, "More for board 1", "Swap players", /^Dev/);
  await expect(board(page, 1).locator("bdi")).toHaveText(["Dev", "Bala"]);
  await press(page, "Players", "Late entry");
  await page.keyboard.type("asha\n");
  await expect(page.getByRole("alert")).toContainText("already on the list");
  await box(page, "Name").fill("Farid");
  await page.keyboard.press("Enter");
  await expect(undo(page)).toContainText("Farid joined this round, against Esha.");
  await tapTwice(page, undo(page), () => expect(undo(page)).toContainText("changed places"));
  await press(page, /^Undo/, /^Dev/, "Withdraw, and forfeit this match");
  await expect(control(page, "Dev Withdrew")).toBeVisible();
  await press(page, /^Dev/, "Come back");
  await expect(undo(page)).toContainText("Dev came back.");
  await press(page, /^Esha/, "Rename");
  await box(page, "Name").fill("Isha");
  await page.keyboard.press("Enter");
  await expect(control(page, "Isha Bye")).toBeVisible();
  await expectAccessible(page);

  await press(page, "Matches", "More for board 2", "Clear the score");
  await expect(page.getByText("Scores to come: 2")).toBeVisible();
  await typeScores(page, "Asha", 52, 13);
  await expect(page.getByRole("dialog")).toContainText("unusual score");
  await press(page, "Cancel");
  await expect(box(page, "Asha")).toBeFocused();
  await page.keyboard.type("25\n13");
  // Leaving a match saves it, as Enter does.
  await box(page, "Chitra").tap();
  await expect(undo(page)).toContainText("Asha 25, Bala 13.");
  await press(page, "More for board 2", "Forfeit: Chitra", "Pair round 2");
  await expect(heading(page, "Round 2 of 3")).toBeVisible();
  const pairings = await page.locator(".club-matches bdi").allTextContents();

  await press(page, "Round 1");
  await page.reload();
  await typeScores(page, "Asha", 13, 25);
  await expect(page.getByRole("dialog")).toContainText(
    "already has a result. Asha 25, Bala 13. Change it to this? Asha 13, Bala 25.",
  );
  await press(page, "Go ahead");
  await expect(undo(page)).toContainText("Asha 13, Bala 25.");
  await page.goBack();
  await expect(page.locator(".club-matches bdi")).toHaveText(pairings);
  await press(page, "Players", "Late entry");
  await page.getByLabel("Wait for the next round").press("Space");
  await box(page, "Name").fill("Gita");
  await box(page, "Name").press("Enter");
  await expect(control(page, "Gita From the next round")).toBeVisible();
  await press(page, "Standings");
  await expect(page.getByRole("row", { name: /Bala/ })).toContainText("Net +12");
  await press(page, "More", "End the tournament", "End the tournament");
  await expect(undo(page)).toContainText("The tournament is ended.");
  await press(page, /^Undo/, "Matches");
  await expect(page.getByText("Scores to come: 2")).toBeVisible();
});

test("a watcher follows a knockout and its clock, and a match is played by link", async ({
  page,
  server,
  visit,
}) => {
  const address = await startOn(server, FIVE.slice(0, 4), { format: "knockout" });
  await page.goto(await server.share());
  await heading(page, "Continue").waitFor();
  await page.goto(address);
  await press(page, "More", "Link to watch");
  const watcher = await visit(await box(page, "Link to watch").inputValue(), SMALL_PHONE);
  await press(page, "Close", "Start the clock");
  await expect(watcher.getByRole("timer")).toHaveText(/^44:/);
  await expect(watcher.getByRole("textbox")).toHaveCount(0);
  await expect(watcher.getByRole("button")).toHaveCount(1);

  await page.evaluate(() => {
    OscillatorNode.prototype.start = () => void (document.body.dataset["rang"] = "yes");
    OscillatorNode.prototype.stop = () => {};
  });
  server.skipTime(41 * 60_000);
  await typeScores(page, "Asha", 25, 13);
  await expect(board(watcher, 1)).toContainText("25");
  await expect(page.locator("body")).toHaveAttribute("data-rang", "yes");
  await page.reload();
  for (const each of [page, watcher]) {
    await expect(each.locator("[data-stage=warning]")).toHaveText(/^3:/);
  }
  await expect(watcher.getByRole("log")).toContainText("Minutes left: 4");

  await press(page, "More for board 2", "By link", "Close");
  await page.reload();
  await expect(box(page, "Chitra")).toBeVisible();
  await press(page, "More for board 2", "By link", "Make the links");
  await page.getByRole("radio", { name: "Chitra" }).check();
  const chitra = await visit(await box(page, "Link for Chitra").inputValue());
  await expect(control(watcher, "On screen")).toBeVisible();
  await expectAccessible(page);
  await press(chitra, "Settings", "Quit", /^Concede/);
  await press(watcher, "Bracket");
  await expect(watcher.locator(".bracket section").last().locator("bdi")).toHaveText([
    "Asha",
    "Bala",
  ]);
  await expectAccessible(watcher);

  await page.goto(`${server.url}/tournaments`);
  await press(page, "Delete Knockout", "Delete");
  await expect(watcher.getByText("It was deleted")).toBeVisible();
});

test("a name is found among 256, and a tie for the final is the organiser's to settle", async ({
  page,
  server,
}) => {
  const names = Array.from({ length: 255 }, (_, at) => `Player ${at + 1}`);
  await page.goto(await startOn(server, [...names, "Zoë"]));
  await page.getByRole("searchbox").fill("zoe");
  await expect(page.locator(".club-match bdi")).toHaveText(["Player 255", "Zoë"]);
  await typeScores(page, "Player 255", "25-3");
  await expect(page.getByText("Scores to come: 127")).toBeVisible();
  await page.getByRole("searchbox").fill("");
  await press(page, "To come");
  await expect(page.locator(".club-match")).toHaveCount(127);

  await page.goto(await startOn(server, FIVE.slice(0, 4), { rounds: 1, final: true }));
  await typeScores(page, "Asha", 25, 3, 9, 9);
  await press(page, "Pair the final");
  await expect(control(page, "Pair the final")).toBeDisabled();
  await page.getByRole("checkbox", { name: "Dev" }).check();
  await press(page, "Pair the final");
  await expect(page.locator(".club-match bdi")).toHaveText(["Asha", "Dev"]);
});

test("doubles under house rules survive a double tap on Start, and stop when no round is left", async ({
  page,
  server,
}) => {
  const ours = [{ name: "Paati's", ruleSet: "tournament", switches: { points: 15 } }];
  await page.addInitScript(
    (rules) => localStorage.setItem("parlour.carrom.house-rules", rules),
    JSON.stringify(ours),
  );
  await page.goto(`${server.url}/tournaments/new`);
  await box(page, "Names").fill("Asha & Al\nBala & Bo\nChitra & Cy\nDev & Di");
  await page.getByLabel("Doubles").check();
  await page.locator("summary").tap();
  await page.getByLabel("Number of rounds").fill("4");
  await page.getByLabel("Paati's").check();
  await tapTwice(page, control(page, "Start"), () => heading(page, "Round 1 of 4").waitFor());
  for (const round of [1, 2, 3]) {
    await expect(heading(page, `Round ${round} of 4`)).toBeVisible();
    await page.getByRole("textbox").first().focus();
    await page.keyboard.type("15\n3\n15\n8\n");
    await press(page, `Pair round ${round + 1}`);
  }
  await press(page, "No more rounds");
  await expect(page.getByRole("region", { name: "Winner" })).toContainText("&");
  const [only, ...others] = await server.call("tournaments", { finished: true });
  expect([...others, ...(await server.call("tournaments", { finished: false }))]).toEqual([]);
  const { view } = await server.call("view", { tableId: only.id });
  expect(view.setup.game).toMatchObject({
    players: 4,
    houseName: "Paati's",
    rules: { gamePoints: 15 },
  });
});

test("a knockout from a chat's list, with a wrong name and wrong scores", async ({
  page,
  server,
}) => {
  const long = "Venkatasubramanian";
  await page.goto(`${server.url}/tournaments/new`);
  await box(page, "Names").fill(
    `[31/12, 6:42 pm] Rao: Carrom tonight\n1. Asha\n*2. Bala*\n3. ${long}\n4. Dev\n5. Oops\nEsha\nWaiting list:\n1. Zoya`,
  );
  const waiting = page.getByRole("group", { name: "Waiting list" });
  await expect(waiting.getByRole("listitem")).toHaveText(["Zoya"]);
  await waiting.getByRole("button", { name: "Leave out" }).press("Enter");
  await expect(page.getByRole("listitem")).toHaveText(["Asha", "Bala", long, "Dev", "Oops"]);
  await expect(control(page, "Start")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("group", { name: "Left out" })).toContainText("Carrom tonight");
  await expectAccessible(page);
  await press(page, "Add Esha");
  await expect(page.getByText("6 players")).toBeVisible();
  await page.getByLabel("Knockout").check();
  await page.locator("summary").tap();
  await page.getByLabel("Shuffle the names").uncheck();
  await press(page, "Start", "Players", /^Oops/, "Remove");
  await expect(page.locator(".club-entrants li")).toHaveCount(5);
  await press(page, /^Bala/, "Remove");
  await expect(undo(page)).toContainText("Bala is removed.");
  await press(page, "Bracket");
  await press(page, /^Undo/, "Matches");

  await typeScores(page, long, 9, 9);
  await expect(page.getByText("This match needs a winner.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Not saved")).toBeVisible();
  await typeScores(page, long, 9, 9);
  await expect(box(page, long)).toBeFocused();
  await typeScores(page, long, 25, 10);
  await expect(control(page, "Pair the semi-finals")).toBeVisible();
  expect(await page.locator(".toast").count()).toBe(0);
  await press(page, "Pair the semi-finals", "More for board 1", "Forfeit: Dev");
  await expect(undo(page)).toContainText("Dev: lost by forfeit.");
  await expect(control(page, "Start the clock")).toBeVisible();
  await typeScores(page, "Bala", 25, 10);
  await expect(control(page, "Pair the final")).toBeVisible();
  const address = page.url();
  await press(page, "Round 1");
  await typeScores(page, long, 10, 25);
  await expect(page.getByText("take back the later rounds")).toBeVisible();
  await expect(box(page, long)).toHaveValue("25");

  await page.goto(`${server.url}/tournaments/new`);
  await expect(page.locator(".club-dock")).not.toContainText("In order");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${address}/tv`);
  await expect(page.getByText(long)).toHaveCount(2);
  await page.evaluate(() => document.fonts.ready);
  const lines = page
    .getByText(long)
    .evaluateAll((all) => all.map((name) => name.getClientRects().length));
  expect(await lines).toEqual([1, 1]);
});

test("an odd score stays unsaved until confirmed, and a double tap saves a sheet", async ({
  page,
  server,
}) => {
  const long = (name: string) => `${name} Venkatanarasimha Rajuvaripeta`;
  await page.goto(await startOn(server, ["Asha", "Bala", long("Chitra"), "Dev", long("Esha")]));
  await typeScores(page, "Asha", 52, 13);
  await press(page, "Cancel");
  await expect(board(page, 1)).toContainText("Not saved");
  await expect(box(page, "Asha")).toBeFocused();
  await expect(box(page, "Asha")).toHaveValue("52");
  await page.keyboard.type("25\n\n");
  await expect(undo(page)).toContainText("Asha 25, Bala 13.");

  await press(page, "More for board 2", "Score sheet");
  for (let boards = 0; boards < 3; boards++) {
    await page.getByRole("button", { name: "Dev" }).press("Enter");
    await page.getByRole("radio", { name: "9", exact: true }).press("Space");
    await page.getByRole("radio", { name: "Dev" }).press("Space");
    await press(page, /^Add points/);
  }
  // Undo takes the place of the sheet's Save.
  await tapTwice(page, control(page, "Save"), () => board(page, 2).waitFor());
  await expect(box(page, "Dev")).toHaveValue("33");
  await press(page, "Pair round 2");
  await expect(heading(page, "Round 2 of 3")).toBeVisible();
  await press(page, "Players", /^Esha/, "Remove");
  const step = undo(page).getByText("now plays");
  expect(await step.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(4);
});

test("a side's link can be stopped, and the other's goes on", async ({ page, server, visit }) => {
  const address = await startOn(server, FIVE);
  await page.goto(await server.share());
  await heading(page, "Continue").waitFor();
  await page.goto(address);
  await press(page, "More for board 1", "By link", "Make the links");
  async function linkFor(name: string) {
    await page.getByRole("radio", { name }).check();
    return box(page, `Link for ${name}`).inputValue();
  }
  const [bala, asha] = [await linkFor("Bala"), await linkFor("Asha")];
  await press(page, "Stop earlier links", "Stop them");
  await expect(box(page, "Link for Asha")).not.toHaveValue(asha);
  await linkFor("Bala");
  const guest = await visit(asha);
  await expect(guest.getByText("This rejoin link no longer works")).toBeVisible();
  const other = await visit(bala);
  await press(other, "Settings");
  await expect(control(other, "Quit")).toBeVisible();
});
