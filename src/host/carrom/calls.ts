import { z } from "zod";
import { rematchSetup, type CarromState } from "../../carrom/index.ts";
import { ok, refuse } from "../../core/index.ts";
import { carromSetupSchema } from "../../protocol/carrom.ts";
import { atTable, defineCall, id, vacantSeats } from "../define-call.ts";
import { newcomerOf } from "../players.ts";
import type { SeatRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { holds, isSeated, isShared, owns } from "../tables/permissions.ts";
import { replayTable, transact } from "../tables/unit-of-work.ts";

const personSeat = z.strictObject({ kind: z.literal("person"), playerId: id.nullable() });
const seatChoice = z.discriminatedUnion("kind", [personSeat, ...vacantSeats]);

/** The household's latest stroke that has not been undone already, and the state before it. */
async function lastOwnStroke(
  { work, row }: LockedTable<"carrom">,
  household: string,
): Promise<{ seat: number; state: CarromState } | undefined> {
  const strokes: { seat: number; state: CarromState }[] = [];
  await replayTable(work.transaction, row, (state, { seat, move }) => {
    if (move.type === "undo") strokes.pop();
    if (move.type === "strike" && holds(household, row.seats[seat])) strokes.push({ seat, state });
  });
  return strokes.at(-1);
}

export const carromCalls = {
  startCarrom: defineCall({
    schema: z.strictObject({ setup: carromSetupSchema, seats: z.array(seatChoice).max(4) }),
    repeatable: false,
    handle: (caller, { setup, seats }) =>
      transact(caller, async (work) => {
        const { household } = caller;
        if (seats.length !== setup.players) {
          return refuse("bad-seats", `This game needs ${setup.players} seats.`);
        }
        if (setup.practice && !caller.practice) {
          return refuse("practice-only", "A practice board isn't saved among the games.");
        }
        const full = await work.checkRoomForTable(household);
        if (full) return full;
        const vacant = seats.map((seat): SeatRow =>
          seat.kind === "person" ? { kind: "open" } : seat,
        );
        const table = work.create("carrom", household, setup, vacant);
        for (const [seat, choice] of seats.entries()) {
          if (choice.kind !== "person") continue;
          const newcomer = await newcomerOf(work.transaction, household, choice.playerId);
          const sat = newcomer.ok
            ? await table.referee.takeSeat(table, seat, newcomer.value)
            : newcomer;
          if (!sat.ok) return sat;
        }
        return ok({ tableId: table.row.id });
      }),
  }),

  /** The same seats at a new table. Everyone who asks gets the same one. */
  rematch: defineCall({
    schema: atTable,
    repeatable: true,
    handle: (caller, { tableId }) =>
      transact(caller, async (work) => {
        const { household } = caller;
        const table = await work.openAs("carrom", tableId);
        if (!table.ok) return table;
        const { row } = table.value;
        if (!isSeated(household, row) && !owns(household, row)) {
          return refuse("not-your-seat", "Only those who played can ask for a rematch.");
        }
        if (row.nextTable !== null) return ok({ tableId: row.nextTable });
        if (!row.finished) return refuse("unfinished", "Finish this game first.");
        const full = await work.checkRoomForTable(household);
        if (full) return full;
        const next = work.create("carrom", row.owner, rematchSetup(row.setup), row.seats);
        table.value.set({ nextTable: next.row.id });
        return ok({ tableId: next.row.id });
      }),
  }),

  /** Goes back to before the household's last stroke, where no other household plays. */
  undoStroke: defineCall({
    schema: atTable,
    repeatable: false,
    handle: (caller, { tableId }) =>
      transact(caller, async (work) => {
        const table = await work.openAs("carrom", tableId);
        if (!table.ok) return table;
        if (isShared(caller.household, table.value.row)) {
          return refuse("shared-table", "There is no undo in a game with friends.");
        }
        const stroke = await lastOwnStroke(table.value, caller.household);
        if (!stroke) return refuse("nothing-to-undo", "You have no stroke to take back.");
        return table.value.record(stroke.seat, { type: "undo", state: stroke.state });
      }),
  }),
};
