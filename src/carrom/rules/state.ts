// The sides, and the live state of a game.
import type { Seat } from "../../core/index.ts";
import type { Coin, Colour, Edge } from "../board.ts";
import type { Rules } from "./rule-sets.ts";
import type { Position } from "./stored.ts";
import type { CoinCounts } from "./stroke.ts";

/** One player, or two partners who face each other. */
export type Side = 0 | 1;
export type PerSide<Value> = readonly [Value, Value];

export const SIDES = [0, 1] as const;

interface SeatCount {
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

export function seatsOf({ players }: SeatCount, side: Side): Seat[] {
  return players === 2 ? [side] : [side, side + 2];
}

/** The turn passes to the right [49]. */
export function nextSeat({ players }: SeatCount, seat: Seat): Seat {
  return (seat + 1) % players;
}

/** Where a seat is round the board: two players face each other [27, 28]. */
export function edgeOf({ players }: SeatCount, seat: Seat): Edge {
  const edges: readonly Edge[] = players === 2 ? [0, 2] : [0, 1, 2, 3];
  return edges[seat] ?? 0;
}

/** Setups are stored, so a field added here or to `Rules` must be optional. */
export interface CarromSetup {
  readonly rules: Rules;
  readonly players: 2 | 4;
  /** Who breaks the first board, and so plays white [43]. */
  readonly breaker: Seat | "toss";
  readonly hints: boolean;
  /** Whether each seat starts with the aim guide. */
  readonly guides: readonly boolean[];
  /** Pieces may be arranged freely, and the striker stays with the player. */
  readonly practice: boolean;
  /** Where the first board starts, in place of the flower. */
  readonly position?: Position;
}

export type Queen =
  | { readonly status: "on-board" | "absent" }
  | { readonly status: "awaiting-cover" | "covered"; readonly side: Side };

/** A coin on its way back to the board, and who is to place it. */
export interface Due {
  readonly colour: Colour;
  readonly seat: Seat;
}

export interface Board {
  readonly pieces: readonly Coin[];
  /** This seat's side plays white. */
  readonly breaker: Seat;
  /** Who strikes next; between boards, who breaks next. */
  readonly seat: Seat;
  readonly trays: PerSide<CoinCounts>;
  readonly queen: Queen;
  readonly hasRight: PerSide<boolean>;
  /** Dues that wait for a coin to pay them with. */
  readonly owed: PerSide<number>;
  readonly toPlace: readonly Due[];
  /** The player's tries left to make the break; null once it is made. */
  readonly breakTries: number | null;
  /** The breaker may turn the flower until the first stroke. */
  readonly flowerTurns: boolean;
  /** Turns in a row in which no coin was pocketed. */
  readonly idleTurns: number;
}

/** One line of the score sheet. */
export interface BoardScore {
  readonly breaker: Seat;
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly points: PerSide<number>;
  readonly queen: Side | null;
}

export interface GameSheet {
  readonly boards: readonly BoardScore[];
  readonly scores: PerSide<number>;
  readonly winner: Side | null;
}

export interface MatchResult {
  readonly winner: Side | null;
  /** Games won in a best of three; otherwise points. */
  readonly scores: [number, number];
  readonly conceded: boolean;
  readonly abandoned: boolean;
}

export interface Match {
  readonly earlierGames: readonly GameSheet[];
  readonly game: GameSheet;
  readonly result: MatchResult | null;
}

/** What the table waits for. */
export type Phase = "rack" | "stroke" | "due" | "over";

export interface CarromState {
  readonly setup: CarromSetup;
  readonly guides: readonly boolean[];
  readonly phase: Phase;
  readonly board: Board;
  readonly match: Match;
}
