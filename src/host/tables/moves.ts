// Making a move at any game's table, and reading what has been played.
import { z } from "zod";
import { ok, refuse } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { atSeat, atTable, count, defineCall, id } from "../define-call.ts";
import { ENTRIES_PAGE, MAX_MISSED_ENTRIES, TABLES_PAGE } from "../limits.ts";
import { checkMayPlay } from "./permissions.ts";
import { moveSchema } from "./referee.ts";
import { readTable, withTable } from "./unit-of-work.ts";
import { summaryOf, viewOf } from "./views.ts";

export const moveCalls = {
  /** `after` is the number of the last entry that the player saw. A `moveId` is played once. */
  move: defineCall({
    schema: atSeat.extend({ move: moveSchema, moveId: id, after: count }),
    repeatable: true,
    handle: (caller, { tableId, seat, move, moveId, after }) =>
      withTable(caller, tableId, async (table) => {
        const { household, dice } = caller;
        const { row, referee, work } = table;
        if (await work.transaction.hasMove(tableId, moveId)) return ok(await table.save());
        const notTheirs = (referee.checkMayMove ?? checkMayPlay)(household, row, seat);
        if (notTheirs) return notTheirs;
        if (referee.makers[move.type] !== "player") {
          return refuse("bad-move", `A player can't make that move at ${row.game}.`);
        }
        // Only a screen from before a backup was restored can be ahead of its table.
        if (after > row.lastEntry) {
          return refuseWith("stale", "refused-table-changed");
        }
        const asked = { household, seat, move, after, dice };
        if (await referee.isDoneAlready?.(table, asked)) return ok(await table.save());
        const refused = referee.checkMove(table, asked);
        const made = refused ?? (await table.record(seat, move, moveId, dice));
        if (!made.ok) return made;
        // A move can reopen a finished tournament, which then needs room like a new one.
        const full = row.finished && (await work.checkRoomForTable(household));
        // Saved here, not at the end of the transaction, since the answer is its new revision.
        const change = await table.save();
        return full && !table.row.finished ? full : ok(change);
      }),
  }),

  /** The table now and, if they are few, the entries since number `after`. */
  view: defineCall({
    schema: atTable.extend({ after: count.optional() }),
    repeatable: true,
    async handle({ store, environment, household }, { tableId, after }) {
      const table = await readTable(store, tableId);
      if (!table.ok) return table;
      const behind = table.value.lastEntry - (after ?? Infinity);
      const isNear = after !== undefined && behind > 0 && behind <= MAX_MISSED_ENTRIES;
      const missed = isNear ? await store.entries(tableId, after, behind) : [];
      return ok({ view: viewOf(household, table.value, environment.now()), missed });
    },
  }),

  /** A page of the entries since number `after`. */
  entries: defineCall({
    schema: atTable.extend({ after: count }),
    repeatable: true,
    handle: async ({ store }, { tableId, after }) =>
      ok(await store.entries(tableId, after, ENTRIES_PAGE)),
  }),

  /** The household's unfinished games, latest first, a page at a time. Tournaments have their own list. */
  tables: defineCall({
    schema: z.strictObject({ offset: count.optional() }),
    repeatable: true,
    async handle({ store, household }, { offset = 0 }) {
      const end = offset + TABLES_PAGE;
      for (let limit = end; ; limit *= 2) {
        const rows = await store.tables({ member: { household }, finished: false, limit });
        const games = rows.filter(({ game }) => game !== "tournament");
        if (games.length < end && rows.length === limit) continue;
        return ok(games.slice(offset, end).map((table) => summaryOf(household, table)));
      }
    },
  }),
};
