// Who sits where, and what each household may do at a table.
import { refuse, type Refused, type Seat } from "../../core/index.ts";
import type { SeatRow, TableRow } from "../storage/store.ts";

export function holds(household: string, seat: SeatRow | undefined): boolean {
  return seat?.kind === "person" && seat.holders.includes(household);
}

export function isSeated(household: string, table: TableRow): boolean {
  return table.seats.some((seat) => holds(household, seat));
}

/** The creator, in any browser that their rejoin link let in. */
export function owns(household: string, table: TableRow): boolean {
  if (table.owner === household) return true;
  return table.seats.some((seat) => holds(household, seat) && holds(table.owner, seat));
}

/** A computer thinks in the browser of anyone who plays at its table. */
export function mayPlay(household: string, table: TableRow, seat: SeatRow | undefined): boolean {
  if (seat?.kind !== "computer") return holds(household, seat);
  return table.owner === household || isSeated(household, table);
}

/** Refuses a move or a signal for a seat that the household may not play, or that isn't there. */
export function checkMayPlay(
  household: string,
  table: TableRow | undefined,
  seat: Seat,
): Refused | undefined {
  if (table && mayPlay(household, table, table.seats[seat])) return undefined;
  return refuse("not-your-seat", "That seat isn't yours to play.");
}

export function isPresent(table: TableRow, seat: SeatRow | undefined): boolean {
  return table.attendance.some(({ household }) => mayPlay(household, table, seat));
}

export function isShared(household: string, table: TableRow): boolean {
  return table.seats.some((seat) => seat.kind === "person" && !seat.holders.includes(household));
}

export function seatOfPlayer(table: TableRow, playerId: string): number {
  return table.seats.findIndex((seat) => seat.kind === "person" && seat.playerId === playerId);
}
