// The academy's pages show their content, with no error, in Firefox and in WebKit.
import { test } from "./tab.ts";

const READY = { task: "strike", isPainted: true };

test("the academy's front page, and a lesson", async ({ tab }) => {
  await tab.goto("/carrom/learn");
  await tab.see("heading", "Learn carrom");
  await tab.goto("/carrom/lessons/cut?step=1");
  await tab.see("application", "Carrom board", READY);
});

test("the daily puzzle, and a miss in training", async ({ tab }) => {
  await tab.goto("/carrom/puzzles/daily");
  await tab.see("application", "Carrom board", READY);
  await tab.goto("/carrom/puzzles?theme=double");
  await tab.see("application", "Carrom board", READY);
  await tab.click("application", "Carrom board", 300);
  await tab.see("button", "Try again");
});

test("a drill", async ({ tab }) => {
  await tab.goto("/carrom/drills/slam");
  await tab.see("application", "Carrom board", READY);
});
