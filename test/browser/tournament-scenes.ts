// Tournaments for the browser tests of matches on screen, the television and print.
import type { Page } from "@playwright/test";
import { tournamentSetupFor } from "../../src/tournament/index.ts";
import type { Server } from "./support/fixture.ts";

export async function startEvening(server: Server, names: string[], changes = {}) {
  const setup = tournamentSetupFor(
    names.map((name) => name.split(" & ")),
    changes,
  );
  const { tableId } = await server.call("startTournament", { setup });
  const { view } = await server.call("view", { tableId });
  const matches = view.state.rounds[0].matches.map(({ id }) => id);
  const organise = (move: object) =>
    server.call("move", { tableId, seat: 0, move, moveId: crypto.randomUUID(), after: 0 });
  return { tableId, matches, organise, path: `/tournaments/t/${tableId}` };
}

export const numbered = (count: number) =>
  Array.from({ length: count }, (_, at) => `Player ${at + 1}`);

/** Gives the static site all that a server has, by way of a backup. Returns what it was told. */
export async function carryToSite(page: Page, server: Server, siteUrl: string) {
  const buffer = await (await page.request.get(`${server.url}/api/backup`)).body();
  await page.goto(`${siteUrl}#/backup`);
  const file = { name: "backup.json", mimeType: "application/json", buffer };
  await page.getByLabel("Restore", { exact: true }).setInputFiles(file);
  const report = await page.getByRole("dialog").textContent();
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await page.getByText("Restored.").waitFor();
  return report;
}
