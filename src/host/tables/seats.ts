// Friends arriving at a table, and seats changing hands.
import { z } from "zod";
import { ok, refuse, type Result, type Seat } from "../../core/index.ts";
import { atSeat, atTable, defineCall, id, seatNumber, vacantSeats } from "../define-call.ts";
import { MAX_SEAT_HOLDERS } from "../limits.ts";
import { newcomerOf } from "../players.ts";
import type { SeatRow, TableRow } from "../storage/store.ts";
import { holds, isPresent, isSeated, owns, seatOfPlayer } from "./permissions.ts";
import { withTable } from "./unit-of-work.ts";

function openSeat(table: TableRow, wanted: Seat | undefined): Result<Seat> {
  if (table.finished) return refuse("finished", "This game is over.");
  const seat = wanted ?? table.seats.findIndex(({ kind }) => kind === "open");
  if (table.seats[seat]?.kind === "open") return ok(seat);
  const which = wanted === undefined ? "Every seat" : "That seat";
  return refuse("seat-taken", `${which} is taken, but you can watch.`);
}

export const seatCalls = {
  /** Sits in an open seat (the first, if none is named). Craps needs a player. */
  takeSeat: defineCall({
    schema: atTable.extend({ seat: seatNumber.optional(), playerId: id.nullable() }),
    repeatable: true,
    handle: (caller, { tableId, seat: wanted, playerId }) =>
      withTable(caller, tableId, async (table) => {
        const { household } = caller;
        const { row, work, referee } = table;
        const already = playerId === null ? -1 : seatOfPlayer(row, playerId);
        if (holds(household, row.seats[already])) return ok({ tableId, seat: already });
        const seat = openSeat(row, wanted);
        if (!seat.ok) return seat;
        const full = !isSeated(household, row) && (await work.checkRoomForTable(household));
        if (full) return full;
        const newcomer = await newcomerOf(work.transaction, household, playerId);
        const sat = newcomer.ok
          ? await referee.takeSeat(table, seat.value, newcomer.value)
          : newcomer;
        return sat.ok ? ok({ tableId, seat: seat.value }) : sat;
      }),
  }),

  /** Gives up one's own seat or, for the table's creator, one whose holder is absent. */
  giveSeat: defineCall({
    schema: atSeat.extend({ to: z.discriminatedUnion("kind", vacantSeats) }),
    repeatable: true,
    handle: (caller, { tableId, seat, to }) =>
      withTable(caller, tableId, async (table) => {
        const { row } = table;
        const sitter = row.seats[seat];
        const isOwn = holds(caller.household, sitter);
        if (!isOwn && !owns(caller.household, row)) {
          return refuse("not-owner", "Only the table's creator can do that.");
        }
        if (!sitter) return refuse("no-seat", "There is no such seat.");
        if (row.finished) return refuse("finished", "This game is over.");
        if (sitter.kind === "person" && !isOwn && isPresent(row, sitter)) {
          return refuse("seat-taken", `${sitter.name ?? "That player"} is still here.`);
        }
        return table.referee.giveSeat(table, seat, to);
      }),
  }),

  /** A secret that lets another browser into this household's seats at the table. */
  rejoinKey: defineCall({
    schema: atTable,
    repeatable: true,
    handle: (caller, { tableId }) =>
      withTable(caller, tableId, async (table) => {
        const { household, environment } = caller;
        if (!isSeated(household, table.row))
          return refuse("not-your-seat", "You have no seat here.");
        const key = environment.newId();
        const rejoinDigest = environment.digest(key);
        const keyed = (seat: SeatRow): SeatRow =>
          seat.kind === "person" && holds(household, seat) ? { ...seat, rejoinDigest } : seat;
        table.set({ seats: table.row.seats.map(keyed) });
        return ok({ key });
      }),
  }),

  rejoin: defineCall({
    schema: atTable.extend({ key: id }),
    repeatable: true,
    handle: (caller, { tableId, key }) =>
      withTable(caller, tableId, async (table) => {
        const { household, environment } = caller;
        const digest = environment.digest(key);
        let opened = false;
        for (const [at, seat] of table.row.seats.entries()) {
          if (seat.kind !== "person" || seat.rejoinDigest !== digest) continue;
          opened = true;
          if (seat.holders.includes(household)) continue;
          const recent = [...seat.holders.slice(1), household].slice(1 - MAX_SEAT_HOLDERS);
          table.setSeat(at, { ...seat, holders: [...seat.holders.slice(0, 1), ...recent] });
        }
        if (opened) return ok(null);
        const message = "This rejoin link no longer works. A newer one may have replaced it.";
        return refuse("bad-key", message);
      }),
  }),
};
