import { ok, refuse, unwrap, type Result, type Seat } from "../../core/index.ts";
import { MAX_SEATS, TABLES, type TableRules } from "../../craps/index.ts";
import type { CallResult, CallArgument } from "../api/connection.ts";
import type { Caller, Context } from "../context.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { transact, type UnitOfWork } from "../tables/unit-of-work.ts";
import { insertPlayer, ownPlayer } from "../players.ts";
import { seatOfPlayer } from "../tables/permissions.ts";
import type { PlayerRow, SeatRow } from "../storage/store.ts";

type Place = { tableId: string; seat: Seat };

/** JSON in which the order of keys doesn't matter. */
function canonical(rules: TableRules): string {
  return JSON.stringify(rules, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

function newTable(work: UnitOfWork, household: string, rules: TableRules): LockedTable<"craps"> {
  const seats = Array.from({ length: MAX_SEATS }, (): SeatRow => ({ kind: "open" }));
  return work.create("craps", household, { rules, practice: work.context.practice }, seats);
}

/** A player sits at one table at a time, so this first leaves any other, if the bets allow. */
export async function seatAtCraps(
  work: UnitOfWork,
  table: LockedTable<"craps">,
  seat: Seat,
  { id: playerId, tableId: formerTable }: PlayerRow,
): Promise<Result<Place>> {
  if (formerTable !== null) {
    const former = unwrap(await work.openAs("craps", formerTable));
    const left = await former.record(seatOfPlayer(former.row, playerId), { type: "leave" });
    if (!left.ok) return left;
  }
  // Read afresh, since leaving may have refunded a commission.
  const { household, name, total } = (await work.transaction.player(playerId))!;
  const sat = await table.record(seat, { type: "sit", rack: total });
  if (!sat.ok) return sat;
  const tableId = table.row.id;
  table.setSeat(seat, { kind: "person", holders: [household], playerId, name });
  await work.transaction.updatePlayer(playerId, { tableId });
  return ok({ tableId, seat });
}

export function sitAtCraps(
  context: Context,
  { household }: Caller,
  { playerId, rules }: CallArgument<"sitAtCraps">,
): Promise<CallResult<"sitAtCraps">> {
  return transact(context, async (work) => {
    const player = await ownPlayer(work.transaction, household, playerId);
    if (!player.ok) return player;
    const { tableId } = player.value;
    if (tableId !== null) {
      const { row } = unwrap(await work.openAs("craps", tableId));
      if (!rules || canonical(rules) === canonical(row.setup.rules)) {
        return ok({ tableId, seat: seatOfPlayer(row, playerId) });
      }
    }
    return seatAtCraps(work, newTable(work, household, rules ?? TABLES.classic), 0, player.value);
  });
}

export function practiseCraps(
  context: Context,
  { household }: Caller,
  { rules, money }: CallArgument<"practiseCraps">,
): Promise<CallResult<"practiseCraps">> {
  return transact(context, async (work) => {
    if (!context.practice) return refuse("practice-only", "Saved money can't be practised with.");
    const player = await insertPlayer(work, household, "You", money);
    return seatAtCraps(work, newTable(work, household, rules), 0, player);
  });
}
