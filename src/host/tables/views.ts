// Turns a table's row into what one household may see of it.
import type { Seat } from "../../core/index.ts";
import type { GameName } from "../api/games.ts";
import type { FormerSeatView, SeatView, TableSummary, TableView } from "../api/views.ts";
import type { SeatRow, TableRow } from "../storage/store.ts";
import { clockView } from "./clock-view.ts";
import {
  checkMayGive,
  hasLeft,
  holds,
  isPresent,
  isShared,
  mayPlay,
  nameAt,
  owns,
} from "./permissions.ts";
import { refereeOf } from "./referee.ts";

function sitterView(household: string, seat: SeatRow): Omit<FormerSeatView, "seat" | "until"> {
  const person = seat.kind === "person" ? seat : undefined;
  return {
    kind: seat.kind,
    name: person?.name ?? null,
    level: seat.kind === "computer" ? seat.level : null,
    playerId: person?.holders[0] === household ? person.playerId : null,
    mine: holds(household, seat),
  };
}

/** A result names whoever played in a seat, even if they left before the end. */
function lastNameIn({ formerSitters }: TableRow, at: Seat): string | null {
  const last = formerSitters.findLast(({ seat, until }) => seat === at && until > 0)?.sitter;
  return last?.kind === "person" ? last.name : null;
}

export function summaryOf<G extends GameName>(
  household: string,
  table: TableRow<G>,
): TableSummary<G> {
  const { id, game, setup, lastEntry, finished, updatedAt } = table;
  const result = refereeOf(game).resultOf(table);
  const seats = table.seats.map((seat, at): SeatView => ({
    ...sitterView(household, seat),
    name: result && seat.kind === "open" ? lastNameIn(table, at) : nameAt(table, at),
    playable: mayPlay(household, table, seat),
    present: isPresent(table, seat),
    hasLeft: hasLeft(table, at),
    mayGive: !checkMayGive(household, table, at) && !refereeOf(game).checkSeatsFree?.(table),
  }));
  const formerSitters = table.formerSitters.map(({ sitter, seat, until }) => ({
    seat,
    until,
    ...sitterView(household, sitter),
  }));
  const notes = refereeOf(game).notesOf(table);
  return { id, game, setup, seats, formerSitters, lastEntry, finished, result, notes, updatedAt };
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
    extras: refereeOf(table.game).extrasFor(household, table, now),
  };
}
