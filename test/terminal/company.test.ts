import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openHost } from "../../src/commands/database.ts";
import { unwrap } from "../../src/core/index.ts";
import { craps, TABLES } from "../../src/craps/index.ts";
import { MACHINE_HOUSEHOLD, openTable } from "../../src/host/index.ts";
import { household } from "./playing.fixture.ts";

/** Seats Ann and Bo at one table, as a server on the same database would. The first has the dice. */
async function seatBoth(data: string, order: string[], bosHousehold = "a-friend") {
  const saved = await openHost({ database: path.join(data, "parlour.db") });
  onTestFinished(() => saved.close());
  const lines = {
    Ann: saved.host.connect(MACHINE_HOUSEHOLD),
    Bo: saved.host.connect(bosHousehold),
  };
  let tableId;
  for (const name of order) {
    const { id: playerId } = unwrap(await lines[name].call("addPlayer", { name }));
    const sitting = tableId
      ? lines[name].call("takeSeat", { tableId, playerId })
      : lines[name].call("sitAtCraps", { playerId, rules: TABLES.casino });
    ({ tableId } = unwrap(await sitting));
  }
  const table = unwrap(await openTable(lines.Bo, "craps", craps, tableId));
  const bo = async (move) => {
    await table.refresh();
    return table.play(order.indexOf("Bo"), move);
  };
  return Object.assign(bo, { table, connection: lines.Bo });
}

it("shows another window's moves as they land, and follows the player to a new table", async () => {
  const { start, script } = household();
  const game = start("craps --player Ann");
  await game.waitFor(/Pass or don't pass\?/);
  await script("--player Ann --dice 2-2", ["pass 10", "roll"]);
  await game.waitFor(
    /You bet \$10[^]*The point is 4[^]*Press Enter to roll\. 4 wins; 7 loses\.\n> $/,
  );
  await script("--player Ann --dice 1-3", ["roll", "table casino"]);
  await game.waitFor(/You won \$10[^]*in another window/);
  game.type("");
  expect(await game.waitFor(/Come-out, rack \$(\d+) > $/)).toContain("110");
});

it("waits for a friend to be ready before rolling", async () => {
  const { start, data } = household();
  const bo = await seatBoth(data, ["Ann", "Bo"]);
  const game = start("craps --player Ann --saved");
  await game.waitFor(/> $/);
  await bo({ type: "bet", wagers: [{ kind: "field", amount: 5 }] });
  await game.waitFor(/Bo bet \$5 on the field[^]*your dice > $/);
  game.type("");
  await game.waitFor(/Waiting for Bo/);
  await bo({ type: "ready", ready: true });
  await game.waitFor(/Bo is ready/);
  game.type("");
  const [, bets] = await game.waitFor(/Bo (?:won|lost) \$\d+ on the field[^]*Bo: .*bets (\$\d+)/);
  expect(bets).toBe("$0");
});

it("says when the shooter is waiting, and takes Enter for ready", async () => {
  const { start, data } = household();
  const bo = await seatBoth(data, ["Bo", "Ann"]);
  const game = start("craps --player Ann --saved");
  await game.waitFor(/Bo: rack \$100, bets \$0, with the dice[^]*Enter when ready > $/);
  expect((await bo({ type: "roll" })).error.code).toBe("not-ready");
  await game.waitFor(/The shooter wants to roll/);
  await bo.connection.call("cancelRoll", { tableId: bo.table.view.id });
  await game.waitFor(/The countdown has stopped/);
  game.type("");
  await game.waitFor(/You are ready/);
  expect((await bo({ type: "roll" })).ok).toBe(true);
  await game.waitFor(/\d \+ \d = \d/);
});

it("rolls for a shooter of the same household", async () => {
  const { script, data } = household();
  await seatBoth(data, ["Ann", "Bo"], MACHINE_HOUSEHOLD);
  const lines = await script("--player Ann --dice 2-2,3-4,5-5", ["roll", "roll", "roll"]);
  expect(lines.map(({ events }) => events[0].seat)).toEqual([0, 0, 1]);
});

it("won't roll chosen dice among friends", async () => {
  const { script, data } = household();
  await seatBoth(data, ["Ann", "Bo"]);
  expect(await script("--player Ann --seed 1", ["roll"])).toMatchObject([
    { ok: false, error: { code: "shared-table" } },
  ]);
});

it("tells what happened meanwhile, who shot before, and that the creator has moved", async () => {
  const { start, script, data } = household();
  const bo = await seatBoth(data, ["Bo", "Ann"]);
  await script("--player Ann", ["field 5"]);
  unwrap(await bo({ type: "roll" }));
  expect(await script("--player Ann", ["look"])).toHaveLength(1);

  const game = start("craps --player Ann --saved");
  await game.waitFor(
    /While you were away, the dice rolled once\.\sYou (won|lost) \$\d+ on the\sfield/,
  );
  await game.waitFor(/> $/);
  const [{ playerId }] = bo.table.view.seats;
  unwrap(await bo.connection.call("sitAtCraps", { playerId, rules: TABLES.crapless }));
  await game.waitFor(/creator has moved to another table/);

  const cy = unwrap(await bo.connection.call("addPlayer", { name: "Cy" }));
  unwrap(await bo.connection.call("takeSeat", { tableId: bo.table.view.id, playerId: cy.id }));
  await game.waitFor(/Cy s/);
  game.type("history");
  expect((await game.waitFor(/Rolls by shooter:\n(.*): \d/))[1]).toBe("Bo");
});
