// One household moving in with another, as when a phone that has players opens a laptop's link.
import { graphemes, ok, type Refused, type Result, unwrap } from "../core/index.ts";
import { checkRoomForMore } from "./academy/attempt-limits.ts";
import { isNameTooLong, nameKey, storedKey } from "./api/names.ts";
import type { Context } from "./context.ts";
import { renameSeats } from "./players.ts";
import type {
  AttemptRow,
  PlayerRow,
  Reader,
  SeatRow,
  TableRow,
  Transaction,
} from "./storage/store.ts";
import { transact, type UnitOfWork } from "./tables/unit-of-work.ts";

/** What a household would leave behind. */
export interface Belongings {
  readonly players: readonly string[];
  /** Or lessons and puzzles, done under no name. */
  readonly hasGames: boolean;
}

export async function belongingsOf(reader: Reader, household: string): Promise<Belongings> {
  const has = async (finished: boolean): Promise<boolean> =>
    (await reader.tables({ member: { household }, finished, limit: 1 })).length > 0;
  const players = (await reader.players(household)).map(({ name }) => name);
  const hasAttempts = (await reader.attempts({ household, playerId: null })).length > 0;
  return { players, hasGames: hasAttempts || (await has(false)) || (await has(true)) };
}

/** Their money can't change until the transaction ends. */
export async function lockPlayers(
  transaction: Transaction,
  household: string,
): Promise<PlayerRow[]> {
  const locked: (PlayerRow | undefined)[] = [];
  for (const { id } of await transaction.players(household))
    locked.push(await transaction.player(id));
  return locked.filter((player) => player !== undefined);
}

/** Every table in a household's lists, and the games of its tournaments, which may be in nobody's. */
export async function tablesOf(reader: Reader, household: string): Promise<TableRow[]> {
  const query = { member: { household }, limit: Number.MAX_SAFE_INTEGER };
  const unfinished = await reader.tables({ ...query, finished: false });
  const listed = [...unfinished, ...(await reader.tables({ ...query, finished: true }))];
  const rows = new Map(listed.map((row) => [row.id, row]));
  for (const { facts } of listed.filter(
    (row): row is TableRow<"tournament"> => row.game === "tournament",
  )) {
    for (const { tableId } of facts.games) {
      const game = rows.get(tableId) ?? (await reader.table(tableId));
      if (game) rows.set(tableId, game);
    }
  }
  return [...rows.values()];
}

/** Every attempt of a household's: those under no name, then each player's. */
export async function attemptsOf(reader: Reader, household: string): Promise<AttemptRow[]> {
  const lists = [await reader.attempts({ household, playerId: null })];
  for (const { id } of await reader.players(household))
    lists.push(await reader.attempts({ household, playerId: id }));
  return lists.flat();
}

/** Those that a household lacks, and those that it has under no name but that now have a player. */
export function unseenAttempts(
  here: readonly AttemptRow[],
  coming: readonly AttemptRow[],
): AttemptRow[] {
  const owners = new Map(here.map(({ id, playerId }) => [id, playerId]));
  return coming.filter(({ id, playerId }) => !owners.has(id) || (playerId && !owners.get(id)));
}

/** Whole letters make way for the number. */
function numbered(name: string, number: number): string {
  const letters = graphemes(name);
  const joined = (): string => `${letters.join("").trimEnd()} ${number}`.trimStart();
  while (isNameTooLong(joined())) letters.pop();
  return joined();
}

/**
 * Names those who come to join these players: "Ann", or else "Ann 2", "Ann 3" and so on.
 * Look-alikes who come together, from an older Parlour, keep their names.
 */
export function namerAmong(players: readonly PlayerRow[]): (name: string) => string {
  const here = new Set(players.map(({ name }) => nameKey(name)));
  const given = new Set<string>();
  return (name) => {
    let candidate = name;
    for (let number = 2; here.has(nameKey(candidate)) || given.has(storedKey(candidate)); number++)
      candidate = numbered(name, number);
    given.add(storedKey(candidate));
    return candidate;
  };
}

async function movePlayers(work: UnitOfWork, from: string, to: string): Promise<void> {
  const { transaction } = work;
  const unusedName = namerAmong(await transaction.players(to));
  for (const player of await transaction.players(from)) {
    const name = unusedName(player.name);
    await transaction.updatePlayer(player.id, { household: to, name, nameKey: storedKey(name) });
    if (name !== player.name) await renameSeats(work, player.id, name);
  }
}

async function moveTables(work: UnitOfWork, from: string, to: string): Promise<void> {
  const moved = (household: string): string => (household === from ? to : household);
  const reseated = (seat: SeatRow): SeatRow =>
    seat.kind === "person" ? { ...seat, holders: [...new Set(seat.holders.map(moved))] } : seat;
  for (const { id } of await tablesOf(work.transaction, from)) {
    const table = unwrap(await work.open(id));
    const { owner, seats, formerSitters } = table.row;
    table.set({
      owner: moved(owner),
      seats: seats.map(reseated),
      formerSitters: formerSitters.map((each) => ({ ...each, sitter: reseated(each.sitter) })),
    });
  }
}

async function moveAttempts(
  { transaction }: UnitOfWork,
  from: string,
  to: string,
  newId: () => string,
): Promise<Refused | undefined> {
  const [attempts, here] = [await attemptsOf(transaction, from), await attemptsOf(transaction, to)];
  // A player and their restored copy stay two players, and each keeps the attempts that they share.
  const owned = new Set(here.flatMap(({ id, playerId }) => (playerId ? [id] : [])));
  const moved = attempts.map((row) => ({
    ...row,
    id: row.playerId && owned.has(row.id) ? newId() : row.id,
    household: to,
  }));
  const coming = unseenAttempts(here, moved);
  const full = checkRoomForMore(to, here, coming);
  if (full) return full;
  for (const playerId of new Set(attempts.map((row) => row.playerId)))
    await transaction.deleteAttempts({ household: from, playerId });
  await transaction.putAttempts(coming);
  return undefined;
}

/** Gives one household's players, attempts, seats and games to another: all of them, or none. */
export function mergeHouseholds(context: Context, from: string, to: string): Promise<Result<null>> {
  return transact(context, async (work) => {
    const refused = await moveAttempts(work, from, to, () => context.environment.newId());
    if (refused) return refused;
    await movePlayers(work, from, to);
    await moveTables(work, from, to);
    return ok(null);
  });
}
