import type { Seat } from "../../core/index.ts";
import type { Edge } from "../board.ts";

/** One player, or two partners who face each other. */
export type Side = 0 | 1;
export type PerSide<Value> = readonly [Value, Value];

export const SIDES = [0, 1] as const;

interface Seating {
  /** Seats are numbered in the order of play. */
  readonly players: 2 | 4;
}

export function sideOf(seat: Seat): Side {
  return seat % 2 === 0 ? 0 : 1;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function perSide<Value>(side: Side, ours: Value, theirs: Value): PerSide<Value> {
  return side === 0 ? [ours, theirs] : [theirs, ours];
}

export function seatsOf({ players }: Seating, side: Side): Seat[] {
  return players === 2 ? [side] : [side, side + 2];
}

/** The turn passes to the right [49]. */
export function nextSeat({ players }: Seating, seat: Seat): Seat {
  return (seat + 1) % players;
}

/** Where a seat is round the board: two players face each other [27, 28]. */
export function edgeOf({ players }: Seating, seat: Seat): Edge {
  const edges: readonly Edge[] = players === 2 ? [0, 2] : [0, 1, 2, 3];
  return edges[seat] ?? 0;
}
