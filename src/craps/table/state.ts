import type { Seat, Step } from "../../core/index.ts";
import { type Bet, onTable, type BetPosition } from "../betting/bet.ts";
import type { BetChange, Wager } from "../betting/changes.ts";
import type { PressSize } from "../betting/presses.ts";
import type { BetResult } from "../betting/settle.ts";
import type { Stake, Target } from "../betting/targets.ts";
import type { BetKind, Spot } from "../catalogue/catalogue.ts";
import type { Dice } from "../dice.ts";
import type { Puck, TableRules } from "../table-rules.ts";

export const MAX_SEATS = 8;

export interface CrapsSetup {
  readonly rules: TableRules;
  /** The shooter may enter real dice, and anyone may top up. */
  readonly practice: boolean;
}

export interface CrapsPlayer {
  readonly seat: Seat;
  readonly rack: number;
  /** The money brought to this table or given at it, so total − granted is the result here. */
  readonly granted: number;
  readonly bets: readonly Bet[];
  readonly ready: boolean;
  /** The bets before each change since the last roll, oldest first. */
  readonly undo: readonly (readonly Bet[])[];
  /** The bets that last left their spots, for "repeat". */
  readonly previous: readonly Stake[];
  /** What the last roll did to the bets, if anything, for "press it" and "same bet". */
  readonly lastResults?: readonly BetResult[];
}

export interface CrapsState extends CrapsSetup, Puck {
  /** In order of seat. Look one up with `playerAt`. */
  readonly players: readonly CrapsPlayer[];
  readonly shooter: Seat | null;
  readonly lastRoll: Dice | null;
}

/**
 * At a table, a stake can also be "all": the whole rack, or as much as the limit allows. Odds can
 * be brought to a multiple of their flat bet.
 */
export type TableWager = Wager<number | "max" | "all" | { readonly times: number }>;

/** Raises bets: by a `size`, by an `amount` or `to` one. With none of those it is a full press. */
export interface PressMove {
  readonly type: "press";
  /** With none, every bet that can be raised, or with `winners` those that the last roll paid. */
  readonly targets: readonly Target[];
  readonly winners?: true;
  readonly size?: PressSize;
  readonly amount?: number;
  readonly to?: number;
}

/** Makes again the bets that last came down. With `same`, a winner that stayed up is enough. */
export interface RepeatMove {
  readonly type: "repeat";
  readonly same?: true;
}

/** Takes place or buy bets down, and puts them up again on another number. */
export interface MovingMove {
  readonly type: "down";
  readonly targets: readonly Target[];
  readonly moveTo: number;
  readonly amount?: never;
}

export type BettingMove =
  | PressMove
  | MovingMove
  | { readonly type: "bet" | "set"; readonly wagers: readonly TableWager[] }
  | Exclude<BetChange, { wagers: unknown }>;

/** The moves that a player can send. */
export type CrapsPlayerMove =
  | BettingMove
  | { readonly type: "undo" }
  | { readonly type: "fresh" }
  | RepeatMove
  | { readonly type: "top-up"; readonly amount: number }
  | { readonly type: "ready"; readonly ready: boolean }
  | { readonly type: "roll"; readonly dice?: Dice };

/** The moves that only the host makes. */
export type CrapsHostMove =
  | { readonly type: "sit"; readonly rack: number }
  | { readonly type: "pass-dice"; readonly to: Seat }
  | { readonly type: "leave"; readonly force?: true };

export type CrapsMove = CrapsPlayerMove | CrapsHostMove;

/** What stands on a spot after a move. It is stored, so it is frozen, and apart from `Bet`. */
export interface StoredBet {
  /** Kinds are never renamed or removed. */
  readonly kind: BetKind;
  readonly number?: number;
  /** 0 if the bet came down. */
  readonly amount: number;
  readonly called?: "on" | "off";
}

export interface CrapsOutcome {
  /** A roll's. */
  readonly dice?: Dice;
  /** The spots that a betting move or "repeat" changed. Version 0.1 didn't store them. */
  readonly bets?: readonly StoredBet[];
}

export interface Rolled {
  readonly type: "rolled";
  readonly dice: Dice;
  /** The point before the roll, and after it. */
  readonly point: number | null;
  readonly nextPoint: number | null;
}

export type CrapsEvent = { readonly seat: Seat } & (
  | Rolled
  | BetResult
  | { readonly type: "sat" | "left"; readonly total: number }
  /** The chips on a spot went from one amount to another. Either may be 0. */
  | { readonly type: "staked"; readonly spot: Spot; readonly from: number; readonly to: number }
  | { readonly type: "called"; readonly spot: Spot; readonly working: boolean }
  /** Advice that stops nothing, such as the proper stake for a bet that rounds down. */
  | { readonly type: "note"; readonly message: string }
  | { readonly type: "topped-up"; readonly amount: number }
  | { readonly type: "fresh"; readonly abandoned: number }
  | { readonly type: "ready"; readonly ready: boolean }
  | { readonly type: "new-shooter" | "broke" }
);

export type CrapsStep = Step<CrapsState, CrapsEvent>;

export interface Account {
  readonly rack: number;
  /** Rack and bets together. */
  readonly total: number;
  readonly granted: number;
  readonly ready: boolean;
}

/** Whoever is in a seat. */
export function playerAt(state: CrapsState, seat: Seat): CrapsPlayer | undefined {
  return state.players.find((player) => player.seat === seat);
}

/** A player's rack and bets together. */
export function worthOf({ rules }: CrapsState, { rack, bets }: CrapsPlayer): number {
  return rack + onTable(rules, bets);
}

/** The money of whoever is in a seat. */
export function accountOf(state: CrapsState, seat: Seat): Account | undefined {
  const player = playerAt(state, seat);
  if (!player) return undefined;
  const { rack, granted, ready } = player;
  return { rack, total: worthOf(state, player), granted, ready };
}

/** A seat's bets against the table's puck. An empty seat has none. */
export function positionOf(state: CrapsState, seat: Seat): BetPosition {
  const { rules, point, newShooter, afterSeven } = state;
  const bets = playerAt(state, seat)?.bets ?? [];
  return { rules, puck: { point, newShooter, afterSeven }, bets };
}

/** The table with one player brought up to date. */
export function withPlayer(state: CrapsState, player: CrapsPlayer): CrapsState {
  const players = state.players.map((other) => (other.seat === player.seat ? player : other));
  return { ...state, players };
}
