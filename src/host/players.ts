import { z } from "zod";
import { ok, quoted, refuse, unwrap, type Result } from "../core/index.ts";
import { STARTING_MONEY } from "../craps/index.ts";
import { checkName, nameKey } from "./api/names.ts";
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
  return refuse("no-player", "There is no such player here. They may have been removed.");
}

export async function newcomerOf(
  reader: Reader,
  household: string,
  playerId: string | null,
): Promise<Result<Newcomer>> {
  const player = playerId === null ? ok(null) : await ownPlayer(reader, household, playerId);
  return player.ok ? ok({ household, player: player.value }) : player;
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

const typedName = z.string().max(1000);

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
          const message = `A guest keeps at most ${MAX_GUEST_PLAYERS} players. Remove one first.`;
          return refuse("too-many-players", message);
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
        const name = freeName(
          typed,
          all.filter((other) => other.id !== playerId),
        );
        if (!name.ok) return name;
        const renamed = { name: name.value, nameKey: nameKey(name.value) };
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
        await work.transaction.deletePlayer(playerId);
        return ok(null);
      }),
  }),
};
