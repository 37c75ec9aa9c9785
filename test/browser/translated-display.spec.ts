import { startEvening } from "./tournament-scenes.ts";
import { testTour } from "./translated-check.ts";
import { press } from "./translated-reader.ts";
import { AYESHA, lookAt, MEENA, NIMAL, type Tourist } from "./translated-tour.ts";

async function hall(tourist: Tourist) {
  const { page, server } = tourist;
  const { tableId, matches, path } = await startEvening(server, [MEENA, AYESHA, NIMAL]);
  const game = await server.call("playMatch", { tableId, match: matches[0], here: [0, 1] });
  const move = { seat: 1, move: { type: "concede" }, moveId: "m", after: 0 };
  await server.call("move", { ...game, ...move });
  await page.goto(`/carrom/t/${game.tableId}`);
  await lookAt(tourist, "a match's result", "match-to-tournament");
  await page.goto(`${path}/tv`);
  await lookAt(tourist, "television", "club-bye");
  await page.goto(`${path}/print`);
  await press(page, "print-cards");
  await lookAt(tourist, "score cards", "print-extra");
}

testTour({ hall });
