// Having a table open: its notices, and the signals that are shown but never saved.
import { z } from "zod";
import { ok } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { REACTIONS, type Signal } from "../api/connection.ts";
import { atSeat, atTable, defineCall } from "../define-call.ts";
import { MAX_WATCHED_TABLES } from "../limits.ts";
import { checkMayPlay } from "../tables/permissions.ts";

const millimetres = z.number().min(-400).max(400);

const signalSchema: z.ZodType<Signal> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("reaction"), reaction: z.enum(REACTIONS) }),
  z.strictObject({
    type: z.literal("aim"),
    x: millimetres,
    y: millimetres,
    angle: z.number().nullable(),
    power: z.number().min(0).max(1),
  }),
]);

export const presenceCalls = {
  /** Starts the table's notices and counts the household as present, until `unwatch`. */
  watch: defineCall({
    schema: atTable,
    repeatable: true,
    async handle({ watcher, watchers, upkeep }, { tableId }) {
      if (watcher.isClosed) return refuseWith("closed", "refused-closed");
      if (watcher.tables.size >= MAX_WATCHED_TABLES && !watcher.tables.has(tableId)) {
        return refuseWith("too-many-tables", "refused-many-open", { most: MAX_WATCHED_TABLES });
      }
      watchers.add(tableId, watcher);
      const attended = await upkeep.attend(tableId);
      if (!attended.ok) watchers.remove(tableId, watcher);
      return attended;
    },
  }),

  unwatch: defineCall({
    schema: atTable,
    repeatable: true,
    async handle({ watcher, watchers, upkeep }, { tableId }) {
      return watchers.remove(tableId, watcher) ? upkeep.attend(tableId) : ok(null);
    },
  }),

  signal: defineCall({
    schema: atSeat.extend({ signal: signalSchema }),
    repeatable: true,
    async handle(caller, { tableId, seat, signal }) {
      const seating = await caller.watchers.seatingOf(tableId, caller.store);
      const notTheirs = checkMayPlay(caller.household, seating, seat);
      if (notTheirs) return notTheirs;
      const notice = { type: "signal", tableId, seat, signal } as const;
      caller.watchers.tell(notice, caller.watcher);
      if (signal.type !== "aim" || caller.upkeep.hasPeers()) caller.publish(notice);
      return ok(null);
    },
  }),
};
