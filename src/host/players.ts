import { ok, quoted, refuse, unwrap, type Result } from "../core/index.ts";
import { STARTING_MONEY } from "../craps/index.ts";
import type { CallResult, CallArgument } from "./api/connection.ts";
import type { Caller, Context } from "./context.ts";
import { transact, type UnitOfWork } from "./tables/unit-of-work.ts";
import { MAX_GUEST_PLAYERS, TABLES_PAGE } from "./limits.ts";
import { checkName, nameKey } from "./api/names.ts";
import { seatOfPlayer, summaryOf } from "./tables/permissions.ts";
import { MACHINE_HOUSEHOLD, type PlayerRow, type Reader } from "./storage/store.ts";
import { isGame, type Player } from "./api/views.ts";

function playerView({ id, name, total, granted, tableId }: PlayerRow): Player {
  return { id, name, total, granted, tableId };
}

/** Another household's player is refused in the same words as one who doesn't exist. */
export async function ownPlayer(
  reader: Reader,
  household: string,
  playerId: string,
): Promise<Result<PlayerRow>> {
  const player = await reader.player(playerId);
  if (player?.household === household) return ok(player);
  return refuse("no-player", "There is no such player here. They may have been removed.");
}

function freeName(typed: string, others: readonly PlayerRow[]): Result<string> {
  const name = checkName(typed);
  const twin = name.ok && others.find((other) => other.nameKey === nameKey(name.value));
  if (!twin) return name;
  return refuse("name-taken", `There is already a player called ${quoted(twin.name)}.`);
}

export async function insertPlayer(
  work: UnitOfWork,
  household: string,
  name: string,
  money: number,
): Promise<PlayerRow> {
  const player = {
    id: work.context.environment.newId(),
    household,
    name,
    nameKey: nameKey(name),
    total: money,
    granted: money,
    tableId: null,
    createdAt: work.now,
  };
  await work.transaction.insertPlayer(player);
  return player;
}

export async function players(context: Context, caller: Caller): Promise<CallResult<"players">> {
  return ok((await context.store.players(caller.household)).map(playerView));
}

export function addPlayer(
  context: Context,
  { household }: Caller,
  { name: typed }: CallArgument<"addPlayer">,
): Promise<CallResult<"addPlayer">> {
  return transact(context, async (work) => {
    const others = await work.transaction.players(household);
    if (household !== MACHINE_HOUSEHOLD && others.length >= MAX_GUEST_PLAYERS) {
      const message = `A guest keeps at most ${MAX_GUEST_PLAYERS} players. Remove one first.`;
      return refuse("too-many-players", message);
    }
    const name = freeName(typed, others);
    if (!name.ok) return name;
    return ok(playerView(await insertPlayer(work, household, name.value, STARTING_MONEY)));
  });
}

/** Finished games keep the name that they were played under. */
async function renameSeats(work: UnitOfWork, playerId: string, name: string): Promise<void> {
  const query = { member: { playerId }, finished: false, limit: Number.MAX_SAFE_INTEGER };
  for (const { id } of await work.transaction.tables(query)) {
    const table = unwrap(await work.open(id));
    const seats = table.row.seats.map((seat) =>
      seat.kind === "person" && seat.playerId === playerId ? { ...seat, name } : seat,
    );
    table.set({ seats });
  }
}

export function renamePlayer(
  context: Context,
  { household }: Caller,
  { playerId, name: typed }: CallArgument<"renamePlayer">,
): Promise<CallResult<"renamePlayer">> {
  return transact(context, async (work) => {
    const player = await ownPlayer(work.transaction, household, playerId);
    if (!player.ok) return player;
    const others = (await work.transaction.players(household)).filter(({ id }) => id !== playerId);
    const name = freeName(typed, others);
    if (!name.ok) return name;
    const renamed = { name: name.value, nameKey: nameKey(name.value) };
    await work.transaction.updatePlayer(playerId, renamed);
    await renameSeats(work, playerId, name.value);
    return ok(playerView({ ...player.value, ...renamed }));
  });
}

export function removePlayer(
  context: Context,
  { household }: Caller,
  { playerId }: CallArgument<"removePlayer">,
): Promise<CallResult<"removePlayer">> {
  return transact(context, async (work) => {
    const player = await ownPlayer(work.transaction, household, playerId);
    if (!player.ok) return player;
    if (player.value.tableId !== null) {
      const table = unwrap(await work.openAs("craps", player.value.tableId));
      unwrap(await table.record(seatOfPlayer(table.row, playerId), { type: "leave", force: true }));
    }
    await work.transaction.deletePlayer(playerId);
    return ok(null);
  });
}

export async function playerGames(
  { store }: Context,
  { household }: Caller,
  { playerId, offset }: CallArgument<"playerGames">,
): Promise<CallResult<"playerGames">> {
  const player = await ownPlayer(store, household, playerId);
  if (!player.ok) return player;
  const query = { member: { playerId }, finished: true, offset, limit: TABLES_PAGE };
  const games = (await store.tables(query)).map((table) => summaryOf(household, table));
  return ok(games.filter((game) => isGame(game, "carrom")));
}
