import { seatToMove, setupFor } from "../../carrom/index.ts";
import { unwrap } from "../../core/index.ts";
import { ask, miss, settled, startBoard, testHost } from "../host.fixture.ts";
import { MACHINE_HOUSEHOLD } from "../index.ts";

export const computer = (level) => ({ kind: "computer", level });
export const named = async (line, name) => ({
  kind: "person",
  playerId: (await ask(line, "addPlayer", { name })).id,
});

let devices = 0;
/** A host whose ids are its own, as any real one's are. */
export function device(store?) {
  const scene = testHost(store);
  const [prefix, newId] = [`dev${++devices}-`, scene.environment.newId];
  scene.environment.newId = () => prefix + newId();
  return scene;
}

export const fileOf = async ({ host }, household = MACHINE_HOUSEHOLD) =>
  new TextEncoder().encode(unwrap(await host.backUp(household)));
export const carry = async (
  from,
  to,
  { household = MACHINE_HOUSEHOLD, into = MACHINE_HOUSEHOLD } = {},
) => unwrap(await to.host.restore(into, await fileOf(from, household), "keep"));

/** Misses until both sides have struck. `tables` has the table as each seat's household has it. */
export async function bothStrike(...tables) {
  for (const struck = new Set(); struck.size < 2; await settled()) {
    const seat = seatToMove(tables[0].view.state);
    unwrap(await (tables[seat] ?? tables[0]).play(seat, miss(seat)));
    struck.add(seat);
  }
}

/** A game of one household's that `loser` concedes, after `during`. */
export async function concededGame(
  scene,
  seats,
  loser,
  { setup = setupFor("quick"), during } = {},
) {
  scene.skip(60_000);
  const game = await startBoard(scene.home, seats, setup);
  await bothStrike(game.table);
  await during?.(game);
  await settled();
  unwrap(await game.table.play(loser, { type: "concede" }));
  await game.table.close();
  return game.tableId;
}

/** As a player's page has it once it has filled in. */
export async function recordOf(line, { playerId }) {
  while ((await ask(line, "countGames", { playerId })).left > 0);
  return ask(line, "playerRecord", { playerId });
}

export const puzzle = (id, solved, more = {}) => ({
  kind: "puzzle",
  puzzle: id,
  grade: 1000,
  themes: ["cut"],
  solved,
  ...more,
});
export const lesson = (id, step) => ({ kind: "lesson", lesson: id, step });

export const record = (line, playerId, attempt, id = line.newId()) =>
  ask(line, "recordAttempt", { id, playerId, attempt });
export const progress = (line, playerId) => ask(line, "progress", { playerId });
