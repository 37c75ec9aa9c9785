import { ok, quoted, refuse, unwrap, type Result } from "../core/index.ts";
import { STARTING_MONEY } from "../craps/index.ts";
import type { Answer, Argument } from "./api/connection.ts";
import type { Caller, Context } from "./context.ts";
import { transact, type Edit } from "./tables/unit-of-work.ts";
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
  edit: Edit,
  household: string,
  name: string,
  money: number,
): Promise<PlayerRow> {
  const player = {
    id: edit.context.environment.newId(),
    household,
    name,
    nameKey: nameKey(name),
    total: money,
    granted: money,
    tableId: null,
    createdAt: edit.now,
  };
  await edit.transaction.insertPlayer(player);
  return player;
}

export async function players(context: Context, caller: Caller): Promise<Answer<"players">> {
  return ok((await context.store.players(caller.household)).map(playerView));
}

export function addPlayer(
  context: Context,
  { household }: Caller,
  { name: typed }: Argument<"addPlayer">,
): Promise<Answer<"addPlayer">> {
  return transact(context, async (edit) => {
    const others = await edit.transaction.players(household);
    if (household !== MACHINE_HOUSEHOLD && others.length >= MAX_GUEST_PLAYERS) {
      const message = `A guest keeps at most ${MAX_GUEST_PLAYERS} players. Remove one first.`;
      return refuse("too-many-players", message);
    }
    const name = freeName(typed, others);
    if (!name.ok) return name;
    return ok(playerView(await insertPlayer(edit, household, name.value, STARTING_MONEY)));
  });
}

/** Finished games keep the name that they were played under. */
async function renameSeats(edit: Edit, playerId: string, name: string): Promise<void> {
  const query = { member: { playerId }, finished: false, limit: Number.MAX_SAFE_INTEGER };
  for (const { id } of await edit.transaction.tables(query)) {
    const table = unwrap(await edit.open(id));
    const seats = table.row.seats.map((seat) =>
      seat.kind === "person" && seat.playerId === playerId ? { ...seat, name } : seat,
    );
    table.set({ seats });
  }
}

export function renamePlayer(
  context: Context,
  { household }: Caller,
  { playerId, name: typed }: Argument<"renamePlayer">,
): Promise<Answer<"renamePlayer">> {
  return transact(context, async (edit) => {
    const player = await ownPlayer(edit.transaction, household, playerId);
    if (!player.ok) return player;
    const others = (await edit.transaction.players(household)).filter(({ id }) => id !== playerId);
    const name = freeName(typed, others);
    if (!name.ok) return name;
    const renamed = { name: name.value, nameKey: nameKey(name.value) };
    await edit.transaction.updatePlayer(playerId, renamed);
    await renameSeats(edit, playerId, name.value);
    return ok(playerView({ ...player.value, ...renamed }));
  });
}

export function removePlayer(
  context: Context,
  { household }: Caller,
  { playerId }: Argument<"removePlayer">,
): Promise<Answer<"removePlayer">> {
  return transact(context, async (edit) => {
    const player = await ownPlayer(edit.transaction, household, playerId);
    if (!player.ok) return player;
    if (player.value.tableId !== null) {
      const table = unwrap(await edit.openAs("craps", player.value.tableId));
      unwrap(await table.record(seatOfPlayer(table.row, playerId), { type: "leave", force: true }));
    }
    await edit.transaction.deletePlayer(playerId);
    return ok(null);
  });
}

export async function playerGames(
  { store }: Context,
  { household }: Caller,
  { playerId, offset }: Argument<"playerGames">,
): Promise<Answer<"playerGames">> {
  const player = await ownPlayer(store, household, playerId);
  if (!player.ok) return player;
  const query = { member: { playerId }, finished: true, offset, limit: TABLES_PAGE };
  const games = (await store.tables(query)).map((table) => summaryOf(household, table));
  return ok(games.filter((game) => isGame(game, "carrom")));
}
