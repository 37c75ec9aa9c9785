import { ok, refuse, unwrap, type Result, type Seat } from "../../core/index.ts";
import { MAX_SEATS, TABLES, type TableRules } from "../../craps/index.ts";
import type { Answer, Argument } from "../api/connection.ts";
import type { Caller, Context } from "../context.ts";
import type { Draft } from "../tables/locked-table.ts";
import { transact, type Edit } from "../tables/unit-of-work.ts";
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

function newTable(edit: Edit, household: string, rules: TableRules): Draft<"craps"> {
  const seats = Array.from({ length: MAX_SEATS }, (): SeatRow => ({ kind: "open" }));
  return edit.create("craps", household, { rules, practice: edit.context.practice }, seats);
}

/** A player sits at one table at a time, so this first leaves any other, if the bets allow. */
export async function seatAtCraps(
  edit: Edit,
  table: Draft<"craps">,
  seat: Seat,
  { id: playerId, tableId: formerTable }: PlayerRow,
): Promise<Result<Place>> {
  if (formerTable !== null) {
    const former = unwrap(await edit.openAs("craps", formerTable));
    const left = await former.record(seatOfPlayer(former.row, playerId), { type: "leave" });
    if (!left.ok) return left;
  }
  // Read afresh, since leaving may have refunded a commission.
  const { household, name, total } = (await edit.transaction.player(playerId))!;
  const sat = await table.record(seat, { type: "sit", rack: total });
  if (!sat.ok) return sat;
  const tableId = table.row.id;
  table.setSeat(seat, { kind: "person", holders: [household], playerId, name });
  await edit.transaction.updatePlayer(playerId, { tableId });
  return ok({ tableId, seat });
}

export function sitAtCraps(
  context: Context,
  { household }: Caller,
  { playerId, rules }: Argument<"sitAtCraps">,
): Promise<Answer<"sitAtCraps">> {
  return transact(context, async (edit) => {
    const player = await ownPlayer(edit.transaction, household, playerId);
    if (!player.ok) return player;
    const { tableId } = player.value;
    if (tableId !== null) {
      const { row } = unwrap(await edit.openAs("craps", tableId));
      if (!rules || canonical(rules) === canonical(row.setup.rules)) {
        return ok({ tableId, seat: seatOfPlayer(row, playerId) });
      }
    }
    return seatAtCraps(edit, newTable(edit, household, rules ?? TABLES.classic), 0, player.value);
  });
}

export function practiseCraps(
  context: Context,
  { household }: Caller,
  { rules, money }: Argument<"practiseCraps">,
): Promise<Answer<"practiseCraps">> {
  return transact(context, async (edit) => {
    if (!context.practice) return refuse("practice-only", "Saved money can't be practised with.");
    const player = await insertPlayer(edit, household, "You", money);
    return seatAtCraps(edit, newTable(edit, household, rules), 0, player);
  });
}
