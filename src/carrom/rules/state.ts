// The sides, and the live state of a game.
import type { Seat } from "../../core/index.ts";
import type { Coin, Colour, Edge, Pocket } from "../board.ts";
import type { Rules } from "./rule-sets.ts";
import type { Position } from "./stored.ts";
import type { CoinCounts } from "./stroke.ts";

/** One player, or two partners who face each other. Only three players make a third side. */
export type Side = 0 | 1 | 2;
export type PerSide<Value> = readonly [Value, Value, ...Value[]];

interface SeatCount {
  /** Seats are numbered in the order of play. */
  readonly players: 2 | 3 | 4;
}

export function sidesOf({ players }: SeatCount): PerSide<Side> {
  return players === 3 ? [0, 1, 2] : [0, 1];
}

export function sideOf(count: SeatCount, seat: Seat): Side {
  return sidesOf(count)[count.players === 3 ? seat : seat % 2] ?? 0;
}

/** The opponents, where there are two sides. */
export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function forSide<Value>(values: PerSide<Value>, side: Side): Value {
  const value = values[side];
  if (value === undefined) throw new RangeError(`This game has no side ${side}.`);
  return value;
}

export function perSide<Value>(count: SeatCount, valueFor: (side: Side) => Value): PerSide<Value> {
  return count.players === 3 ? [valueFor(0), valueFor(1), valueFor(2)] : [valueFor(0), valueFor(1)];
}

/** The side with the highest score, or null if that is shared. */
export function leaderOf(scores: PerSide<number>): Side | null {
  const best = Math.max(...scores);
  const [leader, level] = ([0, 1, 2] as const).filter((side) => scores[side] === best);
  return level === undefined ? (leader ?? null) : null;
}

export function seatsOf({ players }: SeatCount, side: Side): Seat[] {
  return players === 4 ? [side, side + 2] : [side];
}

/** The turn passes to the right [49]. */
export function nextSeat({ players }: SeatCount, seat: Seat): Seat {
  return (seat + 1) % players;
}

const SEATING = { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3] } as const;

/** Where a seat is round the board: two players face each other [27, 28]. */
export function edgeOf({ players }: SeatCount, seat: Seat): Edge {
  return SEATING[players][seat] ?? 0;
}

/** Help for one seat, so that unequal players have an even game. */
export interface Handicap {
  /** Its side starts each board with this many coins fewer. They are out of the game. */
  readonly fewerCoins?: number;
  readonly longGuide?: boolean;
  /** Once a turn, a fair stroke that pockets nothing is followed by another. */
  readonly secondTry?: boolean;
}

/** Setups are stored, so a field added here or to `Rules` must be optional. */
export interface CarromSetup {
  readonly rules: Rules;
  readonly players: 2 | 3 | 4;
  /** Who breaks the first board, and so plays white [43]. */
  readonly breaker: Seat | "toss";
  readonly hints: boolean;
  /** Whether each seat starts with the aim guide. */
  readonly guides: readonly boolean[];
  /** Pieces may be arranged freely, and the striker stays with the player. */
  readonly practice: boolean;
  /** Where the first board starts, in place of the flower. */
  readonly position?: Position;
  /** One for each seat. */
  readonly handicaps?: readonly Handicap[];
  /** What the players call these rules. */
  readonly houseName?: string;
}

export type Queen =
  | { readonly status: "on-board" | "absent" }
  | {
      readonly status: "awaiting-cover" | "covered";
      readonly side: Side;
      /** Where she went in, while she awaits cover under a rule about pockets. */
      readonly pocket?: Pocket;
    };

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
  /** The colour that is having its first turn of a racked board, and so could make a slam. */
  readonly firstTurn?: Colour;
  /** The player on turn has had their second try. */
  readonly secondTryUsed?: true;
}

/** A board won in a side's first turn. With under nine coins or no queen, it is only a sweep. */
export type Slam = Colour | "sweep";

/** One line of the score sheet. */
export interface BoardScore {
  readonly breaker: Seat;
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly points: PerSide<number>;
  readonly queen: Side | null;
  readonly slam?: Slam;
  /** The board was scored as it stood, when time was up. */
  readonly onTime?: true;
}

export interface GameSheet {
  readonly boards: readonly BoardScore[];
  readonly scores: PerSide<number>;
  readonly winner: Side | null;
}

export interface MatchResult {
  readonly winner: Side | null;
  /** Games won in a best of three; otherwise points. */
  readonly scores: [number, number, ...number[]];
  readonly conceded: boolean;
  readonly abandoned: boolean;
  /** Who conceded, where there are three sides. */
  readonly concededBy?: Side;
  /** Every slam of the match, in order. It is left out if there was none. */
  readonly slams?: readonly { readonly side: Side; readonly slam: Slam }[];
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
  /** The time limit has passed, so the game ends with the first round that leaves a leader. */
  readonly timeUp?: true;
}
