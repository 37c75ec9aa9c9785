// Every page shows its content, with no error. The same steps run in Firefox and in WebKit.
import { expect } from "../browser/support/fixture.ts";
import { PLAY_LABEL } from "../support/carrom-menu.ts";
import { test, type Tab } from "./tab.ts";

const PAINTED = { isPainted: true };
const saying = (words: RegExp) => ({ text: expect.stringMatching(words) });

const seeBoard = (tab: Tab, task: string) =>
  tab.see("application", "Carrom board", { task, ...PAINTED });

/** Points at the middle of the board, and holds the button to gather power. */
async function strike(tab: Tab) {
  await seeBoard(tab, "strike");
  await tab.click("application", "Carrom board", 700);
}

test("home, and a player's page", async ({ tab, server }) => {
  await server.call("addPlayer", { name: "Ann" });
  await tab.goto("/");
  await tab.see("link", "Carrom", PAINTED);
  await tab.see("link", "Craps", saying(/pass line/i));
  await tab.click("link", "Ann");
  await tab.see("heading", "Ann");
  await tab.see("region", "Craps", saying(/\$100/));
});

test("back up and restore", async ({ tab }) => {
  await tab.goto("/backup");
  await tab.see("main", "", saying(/Restore/));
});

test("an address with nothing at it", async ({ tab }) => {
  await tab.goto("/carrom/nowhere");
  await tab.see("heading", "No such room");
});

test("carrom's menu, a stroke in a game, and its review", async ({ tab, server }) => {
  await tab.goto("/carrom");
  await tab.click("radio", "Together");
  await tab.click("button", PLAY_LABEL);
  await strike(tab);
  const [{ id: tableId }] = await server.call("tables");
  await tab.see("list", "Rulings", saying(/went in/));

  await tab.goto(`/carrom/review/${tableId}`);
  await tab.see("heading", "Stroke 1 of 1");
  await seeBoard(tab, "watch");
});

test("carrom practice, with a hint", async ({ tab }) => {
  await tab.goto("/carrom/practice");
  await seeBoard(tab, "strike");
  await tab.click("button", "Hint");
  await tab.see("button", "Line it up");
});

test("opening a carrom record", async ({ tab }) => {
  await tab.goto("/carrom/review");
  await tab.see("heading", "Look back at a game");
});

test("how to play carrom", async ({ tab }) => {
  await tab.goto("/carrom/how-to-play");
  await tab.see("heading", "How to play");
  await tab.see("img", "", PAINTED);
});

test("the craps lobby, a roll at a table, and its results", async ({ tab, server }) => {
  await server.call("addPlayer", { name: "Ann" });
  await tab.goto("/craps");
  await tab.see("heading", "Who has the dice?");
  await tab.click("button", "Play with $100");
  await tab.click("button", "Roll with $5 on pass");
  await tab.see("main", "", saying(/The point is \d+\.|a natural\.|craps\./));

  await tab.goto(`${String(await tab.evaluate("location.pathname"))}?show=results`);
  await tab.see("dialog", "Your results", saying(/1 roll/));
  await tab.see("img", "Your money by roll", PAINTED);
});

test("craps practice", async ({ tab }) => {
  await tab.goto("/craps/practice");
  await tab.click("button", "Start practising");
  await tab.click("button", "Field");
  await tab.see("button", "Your chips: ");
});

test("the craps lesson", async ({ tab }) => {
  await tab.goto("/craps/lesson");
  await tab.see("region", "Lesson", saying(/Step 1 of/));
  await tab.see("button", "Pass line");
});

test("the payout drill", async ({ tab }) => {
  await tab.goto("/craps/drill?seed=1");
  await tab.see("textbox", "The winnings");
  await tab.see("main", "", saying(/\$\d+/));
});

test("watching a strategy", async ({ tab }) => {
  await tab.goto(`/craps/watch#strategy=${encodeURIComponent("field 10\nfor 2 rolls")}&seed=3`);
  await tab.see("main", "", saying(/Over after 2 rolls/));
});

test("the lab, with an answer", async ({ tab }) => {
  await tab.goto("/lab#sessions=2000");
  await tab.see("article", "iron-cross", saying(/Exact.*\$29\.45/));
  await tab.see("img", "", PAINTED);
});
