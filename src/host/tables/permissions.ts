// Who sits where, and what each household may do at a table.
import { refuse, type Refused, type Seat } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { nameKey, unnamed } from "../api/names.ts";
import { ABSENT_PLAYER_MS } from "../limits.ts";
import type { Member, PersonSeat, SeatRow, TableRow } from "../storage/store.ts";

export type Seating = Pick<TableRow, "owner" | "seats">;

export function holds(household: string, seat: SeatRow | undefined): boolean {
  return seat?.kind === "person" && seat.holders.includes(household);
}

export function isSeated(household: string, table: Seating): boolean {
  return table.seats.some((seat) => holds(household, seat));
}

/** The creator, in any browser that their rejoin link let in. */
export function owns(household: string, table: TableRow): boolean {
  if (table.owner === household) return true;
  return table.seats.some((seat) => holds(household, seat) && holds(table.owner, seat));
}

/** A computer thinks in the browser of anyone who plays at its table. */
export function mayPlay(household: string, table: Seating, seat: SeatRow | undefined): boolean {
  if (seat?.kind !== "computer") return holds(household, seat);
  return table.owner === household || isSeated(household, table);
}

/** Refuses a move or a signal for a seat that the household may not play, or that isn't there. */
export function checkMayPlay(
  household: string,
  table: Seating | undefined,
  seat: Seat,
): Refused | undefined {
  if (table && mayPlay(household, table, table.seats[seat])) return undefined;
  return refuseWith("not-your-seat", "refused-not-your-seat");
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

export function membersIn(seat: SeatRow): Member[] {
  if (seat.kind !== "person") return [];
  return seat.holders.map((household) => ({ household, playerId: seat.playerId }));
}

/** The same seat, which no rejoin link opens. */
export function withoutKeys({ kind, holders, playerId, name }: PersonSeat): PersonSeat {
  return { kind, holders, playerId, name };
}

/** Two households may each have an Ann, so the later one is "Ann (2)". */
export function nameAt({ seats }: TableRow, at: Seat): string | null {
  const seat = seats[at];
  if (seat?.kind !== "person" || seat.name === null) return null;
  const key = nameKey(seat.name);
  const twins = seats.filter((other, place) => {
    if (other.kind !== "person") return false;
    return other.name === null
      ? nameKey(unnamed(place)) === key
      : place < at && nameKey(other.name) === key;
  });
  return twins.length === 0 ? seat.name : `${seat.name} (${twins.length + 1})`;
}

/** Those present have waited `ABSENT_PLAYER_MS` for the person in this seat. */
export function hasLeft({ absences }: TableRow, seat: Seat): boolean {
  const wait = absences[seat];
  return !!wait && "remaining" in wait && wait.remaining === 0;
}

function ownerHasLeft(table: TableRow): boolean {
  if (table.attendance.some(({ household }) => household === table.owner)) return false;
  return table.seats.every((seat, at) => !holds(table.owner, seat) || hasLeft(table, at));
}

/**
 * Anyone may give up their own seat, and the creator any whose holder isn't there. The other
 * players may give away the seat of someone who has left, and fill seats once the creator has.
 */
export function checkMayGive(household: string, table: TableRow, at: Seat): Refused | undefined {
  const seat = table.seats[at];
  const isOwn = holds(household, seat);
  const isAbandoned = seat?.kind === "person" ? hasLeft(table, at) : ownerHasLeft(table);
  if (!isOwn && !owns(household, table) && !(isAbandoned && isSeated(household, table))) {
    return refuseWith("not-owner", "refused-not-creator", { minutes: ABSENT_PLAYER_MS / 60_000 });
  }
  if (!seat) return refuse("no-seat", "There is no such seat.");
  if (table.finished) return refuseWith("finished", "refused-finished");
  if (seat.kind !== "person" || isOwn || !isPresent(table, seat)) return undefined;
  const name = nameAt(table, at);
  if (name === null) return refuseWith("seat-taken", "refused-player-here");
  return refuseWith("seat-taken", "refused-still-here", { name });
}
