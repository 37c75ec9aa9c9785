// Turns a table's row into what one household may see of it.
import type { GameName } from "../api/games.ts";
import type { ClockView, SeatView, TableSummary, TableView } from "../api/views.ts";
import type { ClockRow, SeatRow, TableRow } from "../storage/store.ts";
import { holds, isPresent, isShared, mayPlay, owns } from "./permissions.ts";
import { refereeOf } from "./referee.ts";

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
  const { id, game, setup, lastEntry, finished, updatedAt } = table;
  const result = refereeOf(game).resultOf(table);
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
