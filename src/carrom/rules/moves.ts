import type { Entry, GameRecord, Seat, Step } from "../../core/index.ts";
import type { Colour } from "../board.ts";
import type { CarromSetup, CarromState, PerSide } from "./state.ts";
import type { Position, StoredCoin, StoredRest, StoredState, StoredStrike } from "./stored.ts";
import type { Drop, Ruling, Standing } from "./stroke.ts";

export type PlayerMove =
  /** Sets up the next board, after the toss if one is due. */
  | { readonly type: "rack" }
  /** Turns the flower further, in radians anticlockwise. */
  | { readonly type: "turn-flower"; readonly angle: number }
  | { readonly type: "strike"; readonly strike: StoredStrike }
  | { readonly type: "place"; readonly x: number; readonly y: number }
  /** Takes up the offer to start a stalled board again. */
  | { readonly type: "replay" }
  | { readonly type: "guide"; readonly on: boolean }
  | { readonly type: "arrange"; readonly position: Position }
  | { readonly type: "concede" }
  | { readonly type: "abandon" };

export interface UndoMove {
  readonly type: "undo";
  readonly state: StoredState;
  /** The number of entries after which the game was in that state. Version 0.1 didn't store it. */
  readonly to?: number;
}

/** A concession made for a side that has left, when the other side claims the win. */
interface ClaimedConcession {
  readonly type: "concede";
  readonly claimed: true;
}

/** Only the host makes a timeout, an undo or a claimed concession. */
export type CarromMove = PlayerMove | { readonly type: "timeout" } | UndoMove | ClaimedConcession;

export interface StrokeOutcome {
  readonly type: "stroke";
  /** Where each of the board's pieces came to rest, in their order. */
  readonly coins: readonly (StoredCoin & StoredRest)[];
  readonly striker: StoredRest;
  readonly touched: boolean;
  readonly duration: number;
  /** The queen and the dues that were put back automatically. */
  readonly returned: readonly StoredCoin[];
}

export type CarromOutcome =
  | StrokeOutcome
  | { readonly type: "flower"; readonly breaker: Seat; readonly pieces: readonly StoredCoin[] }
  | { readonly type: "timeout"; readonly returned: readonly StoredCoin[] }
  | { readonly type: "none" };

export type ReplayOffer = "blocked" | "stalled";

/** `winners` are the winning side's seats, and none in a draw. `scores` put theirs first. */
interface WinDetails {
  readonly winners: readonly Seat[];
  readonly scores: PerSide<number>;
}

export interface StrokeEvent {
  readonly type: "stroke";
  readonly seat: Seat;
  readonly standing: Standing;
  readonly drop: Drop;
  readonly ruling: Ruling;
}

export type CarromEvent =
  | StrokeEvent
  | { readonly type: "tossed" | "replayed" | "abandoned"; readonly seat: Seat }
  | { readonly type: "conceded"; readonly seat: Seat; readonly claimed?: true }
  | {
      readonly type: "racked";
      readonly seat: Seat;
      readonly board: number;
      readonly extra: boolean;
    }
  | { readonly type: "placed"; readonly seat: Seat; readonly colour: Colour }
  | { readonly type: "timed-out"; readonly seat: Seat; readonly queenReturns: boolean }
  | { readonly type: "guide-set"; readonly seat: Seat; readonly on: boolean }
  | { readonly type: "replay-offered"; readonly offer: ReplayOffer; readonly turns: number }
  | { readonly type: "undone" }
  | ({ readonly type: "board-won" | "game-won" | "match-won" } & WinDetails);

export type CarromEntry = Entry<CarromMove, CarromOutcome>;
export type CarromRecord = GameRecord<CarromSetup, CarromMove, CarromOutcome>;
export type CarromStep = Step<CarromState, CarromEvent>;
