// Players and their money coming to a craps table, and going.
import { ok, refuse, unwrap, type Refused, type Result, type Seat } from "../../core/index.ts";
import {
  accountOf,
  betName,
  dollars,
  isLocked,
  playerAt,
  type CrapsEvent,
} from "../../craps/index.ts";
import type { VacantSeat } from "../api/connection.ts";
import type { SeatRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { holds, isSeated, nameAt, seatOfPlayer } from "../tables/permissions.ts";
import type { Newcomer } from "../tables/referee.ts";

/** A player's row mirrors their money at the table, so that lists needn't open it. */
export async function mirrorMoney(
  table: LockedTable<"craps">,
  events: CrapsEvent[],
): Promise<void> {
  const { transaction } = table.work;
  for (const [at, seat] of table.row.seats.entries()) {
    if (seat.kind !== "person" || seat.playerId === null) continue;
    const left = events.find((event) => event.type === "left" && event.seat === at);
    if (left?.type === "left") {
      await transaction.updatePlayer(seat.playerId, { total: left.total, tableId: null });
      table.vacate(at, { kind: "open" });
      continue;
    }
    const before = accountOf(table.saved.snapshot.state, at);
    const now = accountOf(table.state, at);
    if (!now || !before) continue;
    if (now.total !== before.total)
      await transaction.updatePlayer(seat.playerId, { total: now.total });
    if (now.granted !== before.granted) {
      // The lifetime figure stays out of the table, where everyone there could read it.
      const { granted } = (await transaction.player(seat.playerId))!;
      const given = now.granted - before.granted;
      await transaction.updatePlayer(seat.playerId, { granted: granted + given });
    }
  }
}

/** The rules say "your bet has to stay". This names its owner, for anyone but them at the table. */
function checkBetsCanGo(
  { row, state }: LockedTable<"craps">,
  seat: Seat,
  where: string,
): Refused | undefined {
  const bet = playerAt(state, seat)?.bets.find((each) => isLocked(state, each));
  if (!bet) return undefined;
  const held = `${nameAt(row, seat)} has ${dollars(bet.amount)} on ${betName(bet)}${where}`;
  return refuse("locked", `${held}, which has to stay until the dice decide it.`);
}

/** A player sits at one table at a time, so this first leaves any other, if the bets allow. */
export async function takeSeat(
  table: LockedTable<"craps">,
  seat: Seat,
  { household, player }: Newcomer,
): Promise<Result<null>> {
  if (!player) return refuse("no-player", "Choose a player to bring their money.");
  const { id: playerId, name, tableId: formerId } = player;
  const { work } = table;
  const isCreator = table.row.owner === household;
  let sitter: SeatRow = { kind: "person", holders: [household], playerId, name };
  if (formerId !== null) {
    const former = unwrap(await work.openAs("craps", formerId));
    const at = seatOfPlayer(former.row, playerId);
    // The seat comes along whole, so that its rejoin links go on working.
    sitter = former.row.seats[at]!;
    const isJoining = table.saved.revision > 0;
    const { rules } = former.row.setup;
    const elsewhere = ` at another table (${dollars(rules.minimum)} ${rules.name})`;
    const left =
      (isJoining && checkBetsCanGo(former, at, elsewhere)) ||
      (await former.record(at, { type: "leave" }));
    if (!left.ok) return left;
    // An invitation leads on only to its creator's own tables, never to a friend's.
    if (isCreator && former.row.owner === household && !isSeated(household, former.row)) {
      former.set({ nextTable: table.row.id });
    }
  }
  // Read afresh, since leaving may have refunded a commission.
  const { total } = (await work.transaction.player(playerId))!;
  const sat = await table.record(seat, { type: "sit", rack: total });
  if (!sat.ok) return sat;
  table.setSeat(seat, sitter);
  if (isCreator) table.set({ nextTable: null });
  await work.transaction.updatePlayer(playerId, { tableId: table.row.id });
  return ok(null);
}

export async function giveSeat(
  table: LockedTable<"craps">,
  seat: Seat,
  to: VacantSeat,
  by: string,
): Promise<Result<null>> {
  if (to.kind === "computer") return refuse("bad-seats", "The computer doesn't play craps.");
  const refused = !holds(by, table.row.seats[seat]) && checkBetsCanGo(table, seat, "");
  return refused || table.record(seat, { type: "leave" });
}

/** A player with a bet that has to stay keeps the seat, and takes the other bets down. */
export async function leave(table: LockedTable<"craps">, household: string): Promise<void> {
  for (const [at, seat] of table.row.seats.entries()) {
    if (!holds(household, seat) || (await table.record(at, { type: "leave" })).ok) continue;
    // This is refused if there are no other bets, which is as good.
    await table.record(at, { type: "down", targets: [] });
  }
}

export async function removePlayer(table: LockedTable<"craps">, seat: Seat): Promise<void> {
  unwrap(await table.record(seat, { type: "leave", force: true }));
}

export async function expire(table: LockedTable<"craps">): Promise<void> {
  for (const [at, { kind }] of table.row.seats.entries()) {
    if (kind === "person") await removePlayer(table, at);
  }
}
