// Friends arriving at a table, and seats changing hands.
import { ok, refuse, type Result, type Seat } from "../../core/index.ts";
import { carromSeat } from "../carrom/calls.ts";
import type { CallResult, CallArgument } from "../api/connection.ts";
import type { Caller, Context } from "../context.ts";
import { seatAtCraps } from "../craps/calls.ts";
import type { LockedTable } from "./locked-table.ts";
import { withTable } from "./unit-of-work.ts";
import { MAX_SEAT_HOLDERS } from "../limits.ts";
import { ownPlayer } from "../players.ts";
import { holds, isPresent, isSeated, owns, seatOfPlayer } from "./permissions.ts";
import type { SeatRow, TableRow } from "../storage/store.ts";

function isCraps(table: LockedTable): table is LockedTable<"craps"> {
  return table.row.game === "craps";
}

function openSeat(table: TableRow, wanted: Seat | undefined): Result<Seat> {
  if (table.finished) return refuse("finished", "This game is over.");
  const seat = wanted ?? table.seats.findIndex(({ kind }) => kind === "open");
  if (table.seats[seat]?.kind === "open") return ok(seat);
  const which = wanted === undefined ? "Every seat" : "That seat";
  return refuse("seat-taken", `${which} is taken, but you can watch.`);
}

export function takeSeat(
  context: Context,
  { household }: Caller,
  { tableId, seat: wanted, playerId }: CallArgument<"takeSeat">,
): Promise<CallResult<"takeSeat">> {
  return withTable(context, tableId, async (table, work) => {
    const already = playerId === null ? -1 : seatOfPlayer(table.row, playerId);
    if (holds(household, table.row.seats[already])) return ok({ tableId, seat: already });
    const seat = openSeat(table.row, wanted);
    if (!seat.ok) return seat;
    const full = !isSeated(household, table.row) && (await work.checkRoomForTable(household));
    if (full) return full;
    if (isCraps(table)) {
      if (playerId === null) return refuse("no-player", "Choose a player to bring their money.");
      const player = await ownPlayer(work.transaction, household, playerId);
      return player.ok ? seatAtCraps(work, table, seat.value, player.value) : player;
    }
    const sitter = await carromSeat(work, household, { kind: "person", playerId }, table.row.seats);
    if (!sitter.ok) return sitter;
    table.setSeat(seat.value, sitter.value);
    return ok({ tableId, seat: seat.value });
  });
}

export function giveSeat(
  context: Context,
  { household }: Caller,
  { tableId, seat, to }: CallArgument<"giveSeat">,
): Promise<CallResult<"giveSeat">> {
  return withTable(context, tableId, async (table) => {
    const { row } = table;
    const sitter = row.seats[seat];
    const isOwn = holds(household, sitter);
    if (!isOwn && !owns(household, row))
      return refuse("not-owner", "Only the table's creator can do that.");
    if (!sitter) return refuse("no-seat", "There is no such seat.");
    if (row.finished) return refuse("finished", "This game is over.");
    if (sitter.kind === "person" && !isOwn && isPresent(row, sitter)) {
      return refuse("seat-taken", `${sitter.name ?? "That player"} is still here.`);
    }
    if (!isCraps(table)) {
      table.setSeat(seat, to);
      return ok(null);
    }
    if (to.kind === "computer") return refuse("bad-seats", "The computer doesn't play craps.");
    const left = await table.record(seat, { type: "leave" });
    return left.ok ? ok(null) : left;
  });
}

export function rejoinKey(
  context: Context,
  { household }: Caller,
  { tableId }: CallArgument<"rejoinKey">,
): Promise<CallResult<"rejoinKey">> {
  return withTable(context, tableId, async (table) => {
    if (!isSeated(household, table.row)) return refuse("not-your-seat", "You have no seat here.");
    const key = context.environment.newId();
    const rejoinDigest = context.environment.digest(key);
    const keyed = (seat: SeatRow): SeatRow =>
      seat.kind === "person" && holds(household, seat) ? { ...seat, rejoinDigest } : seat;
    table.set({ seats: table.row.seats.map(keyed) });
    return ok({ key });
  });
}

export function rejoin(
  context: Context,
  { household }: Caller,
  { tableId, key }: CallArgument<"rejoin">,
): Promise<CallResult<"rejoin">> {
  return withTable(context, tableId, async (table) => {
    const digest = context.environment.digest(key);
    let opened = false;
    for (const [at, seat] of table.row.seats.entries()) {
      if (seat.kind !== "person" || seat.rejoinDigest !== digest) continue;
      opened = true;
      if (seat.holders.includes(household)) continue;
      const recent = [...seat.holders.slice(1), household].slice(1 - MAX_SEAT_HOLDERS);
      table.setSeat(at, { ...seat, holders: [...seat.holders.slice(0, 1), ...recent] });
    }
    if (opened) return ok(null);
    return refuse("bad-key", "This rejoin link no longer works. A newer one may have replaced it.");
  });
}
