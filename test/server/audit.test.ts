// The benchmark's audit must be able to fail: each kind of harm is done here on purpose.
import { expect, test } from "vitest";
import { audit } from "../../bench/tables/audit.ts";
import { CRAPS_PLAYERS } from "../../bench/tables/players.ts";
import { nodeEnvironment } from "../../src/commands/database.ts";
import { seededRandom, unwrap } from "../../src/core/index.ts";
import { createHost, createMemoryStore } from "../../src/host/index.ts";

const CLEAN = { lostMoves: 0, repeatedMoves: 0, clientsBehind: 0, strayDollars: 0 };

async function playedTable() {
  const [store, random] = [createMemoryStore(), seededRandom(1)];
  const line = createHost({ store, environment: { ...nodeEnvironment, random } }).connect("home");
  const ask = async (name, argument) => unwrap(await line.call(name, argument));
  const { id: playerId } = await ask("addPlayer", { name: "Ann" });
  const { tableId } = await CRAPS_PLAYERS.start(line, playerId);
  const look = async () => (await ask("view", { tableId })).view;
  async function move(moveId) {
    const { state, lastEntry: after } = await look();
    await ask("move", { tableId, moveId, after, ...CRAPS_PLAYERS.choose(state, random) });
  }
  const acknowledged = Array.from({ length: 20 }, (_, n) => `move${n}`);
  for (const moveId of acknowledged) await move(moveId);
  const seen = { games: [[await look()]], sent: new Set(acknowledged), acknowledged };
  return { store, seen, playerId, tableId, look, move };
}

test.each([
  ["nothing", async () => {}, {}],
  ["a lost move", async ({ seen }) => seen.acknowledged.push("lost"), { lostMoves: 1 }],
  [
    "a move that nobody sent",
    async ({ seen, move, look }) => {
      await move("again");
      seen.games = [[await look()]];
    },
    { repeatedMoves: 1 },
  ],
  [
    "a snapshot that its entries don't give",
    async ({ store, seen, tableId, look }) => {
      const table = await store.table(tableId);
      const snapshot = { ...table.snapshot, state: { ...table.snapshot.state, shooter: 5 } };
      await store.transaction((saving) => saving.updateTable({ ...table, snapshot }));
      seen.games = [[await look()]];
    },
    { repeatedMoves: 1 },
  ],
  [
    "a client that missed a move",
    async ({ seen, move }) => {
      seen.sent.add("unheard");
      await move("unheard");
    },
    { clientsBehind: 1 },
  ],
  [
    "three dollars from nowhere",
    async ({ store, playerId }) => {
      const { total } = await store.player(playerId);
      await store.transaction((saving) => saving.updatePlayer(playerId, { total: total + 3 }));
    },
    { strayDollars: 3 },
  ],
])("the audit finds %s", async (_, harm, findings) => {
  const table = await playedTable();
  await harm(table);
  expect(await audit(table.store, [table.seen])).toEqual({ ...CLEAN, ...findings });
});
