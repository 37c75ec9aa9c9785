// Questions about who sits where, and what each household may see of it.
import { refuse, type Refused, type Seat } from "../../core/index.ts";
import type { GameName } from "../api/games.ts";
import type { ClockRow, Member, SeatRow, TableRow } from "../storage/store.ts";
import type { ClockView, SeatView, TableSummary, TableView } from "../api/views.ts";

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

export function membersOf({ owner, seats, game }: TableRow): Member[] {
  const sitters = seats.flatMap((seat) =>
    seat.kind === "person"
      ? seat.holders.map((household) => ({ household, playerId: seat.playerId }))
      : [],
  );
  // Whoever set up a board keeps it even with no seat; leaving a craps table is for good.
  const all = game === "carrom" ? [{ household: owner, playerId: null }, ...sitters] : sitters;
  return [...new Map(all.map((member) => [JSON.stringify(member), member])).values()];
}

export function clockView(clock: ClockRow | null, now: number): ClockView | null {
  if (!clock) return null;
  if ("remaining" in clock) return { remaining: clock.remaining, running: false };
  return { remaining: Math.max(0, clock.deadline - now), running: true };
}

function seatView(household: string, table: TableRow, seat: SeatRow): SeatView {
  const person = seat.kind === "person" ? seat : undefined;
  return {
    kind: seat.kind,
    name: person?.name ?? null,
    level: seat.kind === "computer" ? seat.level : null,
    playerId: person?.holders[0] === household ? person.playerId : null,
    mine: holds(household, seat),
    playable: mayPlay(household, table, seat),
    present: isPresent(table, seat),
  };
}

export function summaryOf<G extends GameName>(
  household: string,
  table: TableRow<G>,
): TableSummary<G> {
  const { id, game, setup, lastEntry, finished, result, updatedAt } = table;
  const seats = table.seats.map((seat) => seatView(household, table, seat));
  return { id, game, setup, seats, lastEntry, finished, result, updatedAt };
}

export function viewOf(household: string, table: TableRow, now: number): TableView {
  return {
    ...summaryOf(household, table),
    state: table.snapshot.state,
    revision: table.revision,
    owned: owns(household, table),
    shared: isShared(household, table),
    clock: clockView(table.clock, now),
    nextTable: table.nextTable,
  };
}
