// A club night's pages show their content, with no error, in Firefox and in WebKit.
import { expect } from "@playwright/test";
import { tournamentSetupFor } from "../../src/tournament/index.ts";
import { test } from "./tab.ts";

const saying = (words: RegExp) => ({ text: expect.stringMatching(words) });

test("a tournament, on a phone, a television and paper", async ({ tab, server }) => {
  const setup = tournamentSetupFor([["Asha"], ["Bala"], ["Cy"]], { title: "Friday" });
  const { tableId } = await server.call("startTournament", { setup });
  await tab.goto("/tournaments");
  await tab.click("link", "Friday");
  await tab.see("main", "", saying(/Asha.*Bala/));
  for (const view of ["tv", "print"]) {
    await tab.goto(`/tournaments/t/${tableId}/${view}`);
    await tab.see("main", "", saying(/Asha.*Bala/));
  }
});

test("a new tournament, and one from a spreadsheet", async ({ tab }) => {
  await tab.goto("/tournaments/new");
  await tab.see("heading", "New tournament");
  await tab.goto("/tournaments/import");
  await tab.see("heading", "From a spreadsheet");
});

test("the score sheet for a real board", async ({ tab }) => {
  await tab.goto("/carrom/scorer");
  await tab.see("main", "", saying(/Tap who won the board/));
});
