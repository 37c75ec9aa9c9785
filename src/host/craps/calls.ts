import { z } from "zod";
import { canonicalJson, ok, refuse, unwrap, type Result } from "../../core/index.ts";
import { MAX_AMOUNT, MAX_SEATS, TABLES, type TableRules } from "../../craps/index.ts";
import { tableRulesSchema } from "../../protocol/craps.ts";
import type { AtSeat } from "../api/connection.ts";
import { atTable, defineCall, id } from "../define-call.ts";
import { insertPlayer, ownPlayer } from "../players.ts";
import type { PlayerRow, SeatRow } from "../storage/store.ts";
import { checkMayPlay, seatOfPlayer } from "../tables/permissions.ts";
import { transact, withTableAs, type UnitOfWork } from "../tables/unit-of-work.ts";

async function sitAtNewTable(
  work: UnitOfWork,
  player: PlayerRow,
  rules: TableRules,
): Promise<Result<AtSeat>> {
  const { household } = player;
  const seats = Array.from({ length: MAX_SEATS }, (): SeatRow => ({ kind: "open" }));
  const table = work.create("craps", household, { rules, practice: work.context.practice }, seats);
  const sat = await table.referee.takeSeat(table, 0, { household, player });
  return sat.ok ? ok({ tableId: table.row.id, seat: 0 }) : sat;
}

export const crapsCalls = {
  /** Returns to the player's table, or opens one with `rules` (by default `classic`). */
  sitAtCraps: defineCall({
    schema: z.strictObject({ playerId: id, rules: z.optional(tableRulesSchema) }),
    repeatable: true,
    handle: (caller, { playerId, rules }) =>
      transact(caller, async (work) => {
        const player = await ownPlayer(work.transaction, caller.household, playerId);
        if (!player.ok) return player;
        const { tableId } = player.value;
        if (tableId !== null) {
          const { row } = unwrap(await work.openAs("craps", tableId));
          if (!rules || canonicalJson(rules) === canonicalJson(row.setup.rules)) {
            return ok({ tableId, seat: seatOfPlayer(row, playerId) });
          }
        }
        return sitAtNewTable(work, player.value, rules ?? TABLES.classic);
      }),
  }),

  /** The shooter no longer wants to roll, so the others' countdown stops. */
  cancelRoll: defineCall({
    schema: atTable,
    repeatable: true,
    handle: (caller, { tableId }) =>
      withTableAs("craps", caller, tableId, async (table) => {
        const { row, state } = table;
        const notTheirs = checkMayPlay(caller.household, row, state.shooter ?? -1);
        if (!notTheirs) table.set({ clock: null });
        return notTheirs ?? ok(null);
      }),
  }),

  /** On a practice host only: a new table that takes real dice, with any bankroll. */
  practiseCraps: defineCall({
    schema: z.strictObject({ rules: tableRulesSchema, money: z.int().min(1).max(MAX_AMOUNT) }),
    repeatable: false,
    handle: (caller, { rules, money }) =>
      transact(caller, async (work) => {
        if (!caller.practice)
          return refuse("practice-only", "Saved money can't be practised with.");
        return sitAtNewTable(work, await insertPlayer(work, caller.household, "You", money), rules);
      }),
  }),
};
