import { z } from "zod";
import { ok, quoted, unwrap, type Result } from "../core/index.ts";
import { STARTING_MONEY } from "../craps/index.ts";
import { refuseWith } from "../words/index.ts";
import { checkName, findByName, MAX_TYPED_NAME, storedKey } from "./api/names.ts";
import type { Player } from "./api/views.ts";
import { defineCall, id } from "./define-call.ts";
import { MAX_GUEST_PLAYERS } from "./limits.ts";
import { MACHINE_HOUSEHOLD, type PlayerRow, type Reader } from "./storage/store.ts";
import { seatOfPlayer } from "./tables/permissions.ts";
import type { Newcomer } from "./tables/referee.ts";
import { transact, type UnitOfWork } from "./tables/unit-of-work.ts";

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
  return refuseWith("no-player", "refused-no-player");
}

export async function newcomerOf(
  reader: Reader,
  household: string,
  playerId: string | null,
): Promise<Result<Newcomer>> {
  const player = playerId === null ? ok(null) : await ownPlayer(reader, household, playerId);
  return player.ok ? ok({ household, player: player.value }) : player;
}

/** A player who has a name keeps it, even if an older Parlour let a look-alike in beside them. */
function freeName(typed: string, players: readonly PlayerRow[], own?: PlayerRow): Result<string> {
  const name = checkName(typed);
  if (!name.ok || storedKey(name.value) === own?.nameKey) return name;
  const twin = findByName(
    players.filter((player) => player.id !== own?.id),
    name.value,
  );
  return twin ? refuseWith("name-taken", "name-taken", { name: quoted(twin.name) }) : name;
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
    nameKey: storedKey(name),
    total: money,
    granted: money,
    tableId: null,
    createdAt: work.now,
  };
  await work.transaction.insertPlayer(player);
  return player;
}

/** Finished games keep the name that they were played under. */
export async function renameSeats(work: UnitOfWork, playerId: string, name: string): Promise<void> {
  const query = { member: { playerId }, finished: false, limit: Number.MAX_SAFE_INTEGER };
  for (const { id } of await work.transaction.tables(query)) {
    const table = unwrap(await work.open(id));
    const seats = table.row.seats.map((seat) =>
      seat.kind === "person" && seat.playerId === playerId ? { ...seat, name } : seat,
    );
    table.set({ seats });
  }
}

const typedName = z.string().max(MAX_TYPED_NAME);

export const playerCalls = {
  players: defineCall({
    schema: z.strictObject({}),
    repeatable: true,
    handle: async ({ store, household }) => ok((await store.players(household)).map(playerView)),
  }),

  /** The new player has $100. */
  addPlayer: defineCall({
    schema: z.strictObject({ name: typedName }),
    repeatable: false,
    handle: (caller, { name: typed }) =>
      transact(caller, async (work) => {
        const { household } = caller;
        const others = await work.transaction.players(household);
        if (household !== MACHINE_HOUSEHOLD && others.length >= MAX_GUEST_PLAYERS) {
          return refuseWith("too-many-players", "refused-many-players", {
            most: MAX_GUEST_PLAYERS,
          });
        }
        const name = freeName(typed, others);
        if (!name.ok) return name;
        return ok(playerView(await insertPlayer(work, household, name.value, STARTING_MONEY)));
      }),
  }),

  renamePlayer: defineCall({
    schema: z.strictObject({ playerId: id, name: typedName }),
    repeatable: true,
    handle: (caller, { playerId, name: typed }) =>
      transact(caller, async (work) => {
        const player = await ownPlayer(work.transaction, caller.household, playerId);
        if (!player.ok) return player;
        const all = await work.transaction.players(caller.household);
        const name = freeName(typed, all, player.value);
        if (!name.ok) return name;
        const renamed = { name: name.value, nameKey: storedKey(name.value) };
        await work.transaction.updatePlayer(playerId, renamed);
        await renameSeats(work, playerId, name.value);
        return ok(playerView({ ...player.value, ...renamed }));
      }),
  }),

  removePlayer: defineCall({
    schema: z.strictObject({ playerId: id }),
    repeatable: false,
    handle: (caller, { playerId }) =>
      transact(caller, async (work) => {
        const player = await ownPlayer(work.transaction, caller.household, playerId);
        if (!player.ok) return player;
        if (player.value.tableId !== null) {
          const table = unwrap(await work.open(player.value.tableId));
          await table.referee.removePlayer(table, seatOfPlayer(table.row, playerId));
        }
        await work.transaction.deleteAttempts({ household: caller.household, playerId });
        await work.transaction.deletePlayer(playerId);
        return ok(null);
      }),
  }),
};
