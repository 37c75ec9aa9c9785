// Friends arriving at a table, and seats changing hands.
import { z } from "zod";
import { ok, type Result, type Seat } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { atSeat, atTable, defineCall, id, seatNumber, vacantSeats } from "../define-call.ts";
import { MAX_REJOIN_KEYS, MAX_SEAT_HOLDERS } from "../limits.ts";
import { newcomerOf } from "../players.ts";
import type { PersonSeat, SeatRow, TableRow } from "../storage/store.ts";
import { checkMayGive, holds, isSeated, seatOfPlayer, withoutKeys } from "./permissions.ts";
import { withTable } from "./unit-of-work.ts";

/** Oldest first. */
function digestsOf({ earlierDigests = [], rejoinDigest }: PersonSeat): readonly string[] {
  return rejoinDigest ? [...earlierDigests, rejoinDigest] : earlierDigests;
}

/** The seat with one more key that opens it. The oldest makes room. */
export function withKey(seat: PersonSeat, rejoinDigest: string): PersonSeat {
  return { ...seat, rejoinDigest, earlierDigests: digestsOf(seat).slice(1 - MAX_REJOIN_KEYS) };
}

/** The household that sat down always stays, and the oldest of the others makes room. */
export function withHolder(seat: PersonSeat, household: string): PersonSeat {
  const recent = [...seat.holders.slice(1), household].slice(1 - MAX_SEAT_HOLDERS);
  return { ...seat, holders: [...seat.holders.slice(0, 1), ...recent] };
}

function openSeat(table: TableRow, wanted: Seat | undefined): Result<Seat> {
  if (table.finished) return refuseWith("finished", "refused-finished");
  const seat = wanted ?? table.seats.findIndex(({ kind }) => kind === "open");
  if (table.seats[seat]?.kind === "open") return ok(seat);
  return refuseWith(
    "seat-taken",
    wanted === undefined ? "refused-all-seats-taken" : "refused-seat-taken",
  );
}

export const seatCalls = {
  /** Sits in an open seat (the first, if none is named). Craps needs a player. */
  takeSeat: defineCall({
    schema: atTable.extend({ seat: seatNumber.optional(), playerId: id.nullable() }),
    repeatable: false,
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

  /** `checkMayGive` says who may. */
  giveSeat: defineCall({
    schema: atSeat.extend({ to: z.discriminatedUnion("kind", vacantSeats) }),
    repeatable: true,
    handle: (caller, { tableId, seat, to }) =>
      withTable(
        caller,
        tableId,
        async (table) =>
          table.referee.checkSeatsFree?.(table.row) ??
          checkMayGive(caller.household, table.row, seat) ??
          table.referee.giveSeat(table, seat, to, caller.household),
      ),
  }),

  /** Takes the table off the household's list. A craps seat stays while a bet of its own must. */
  leaveTable: defineCall({
    schema: atTable,
    repeatable: true,
    handle: (caller, { tableId }) =>
      withTable(caller, tableId, async (table) => {
        const { household } = caller;
        const isTheirs = isSeated(household, table.row) || household === table.row.owner;
        if (isTheirs && !table.row.finished) {
          const reserved = table.referee.checkSeatsFree?.(table.row);
          if (reserved) return reserved;
          await table.referee.leave(table, household);
        }
        // Saving works out whether the table is now finished.
        await table.save();
        return ok({ stays: !table.row.finished && isSeated(household, table.row) });
      }),
  }),

  /**
   * A secret that lets another browser into this household's seats at the table. Earlier ones go
   * on working, unless `renew` is set.
   */
  rejoinKey: defineCall({
    schema: atTable.extend({ renew: z.boolean().optional() }),
    repeatable: true,
    handle: (caller, { tableId, renew }) =>
      withTable(caller, tableId, async (table) => {
        const { household, environment } = caller;
        if (!isSeated(household, table.row))
          return refuseWith("not-your-seat", "refused-not-seated");
        const key = environment.newId();
        const rejoinDigest = environment.digest(key);
        const keyed = (seat: SeatRow): SeatRow => {
          if (seat.kind !== "person" || !holds(household, seat)) return seat;
          return withKey(renew ? withoutKeys(seat) : seat, rejoinDigest);
        };
        for (const each of await table.work.openOnward(table)) {
          each.set({ seats: each.row.seats.map(keyed) });
        }
        return ok({ key });
      }),
  }),

  /** Lets the household into a key's seats, at this table and at those that it led on to. */
  rejoin: defineCall({
    schema: atTable.extend({ key: id }),
    repeatable: true,
    handle: (caller, { tableId, key }) =>
      withTable(caller, tableId, async (first) => {
        const digest = caller.environment.digest(key);
        const admitted = new Set<string>();
        for (const table of await first.work.openOnward(first)) {
          const people = [...table.row.seats.entries()].flatMap(([at, seat]) =>
            seat.kind === "person" ? { at, seat } : [],
          );
          const opened = people.filter(({ seat }) => digestsOf(seat).includes(digest));
          // Its maker sits at this later table, and has stopped the link there.
          const isStopped =
            opened.length === 0 && people.some(({ seat }) => admitted.has(seat.holders[0]!));
          if (isStopped) return refuseWith("bad-key", "refused-rejoin");
          for (const { at, seat } of opened) {
            admitted.add(seat.holders[0]!);
            if (!holds(caller.household, seat))
              table.setSeat(at, withHolder(seat, caller.household));
          }
        }
        return admitted.size > 0 ? ok(null) : refuseWith("bad-key", "refused-rejoin");
      }),
  }),
};
