import type { Entry, GameRecord, Seat, Step } from "../../core/index.ts";
import type { Colour } from "../board.ts";
import type { CarromSetup, CarromState, PerSide, Slam } from "./state.ts";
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
  /** Who claims it, where there are three sides. */
  readonly claimant?: Seat;
}

/** Only the host calls time, on a stroke or on the game, and makes an undo or a claimed concession. */
export type CarromMove =
  | PlayerMove
  | { readonly type: "timeout" }
  | { readonly type: "time-up" }
  | UndoMove
  | ClaimedConcession;

export interface StrokeOutcome {
  readonly type: "stroke";
  /** Where each of the board's pieces came to rest, in their order. */
  readonly coins: readonly (StoredCoin & StoredRest)[];
  readonly striker: StoredRest;
  readonly touched: boolean;
  /** Under the rule against direct hits, the index of the piece that the striker met before any frame. */
  readonly directHit?: number;
  readonly duration: number;
  /** The queen and the dues that were put back automatically. */
  readonly returned: readonly StoredCoin[];
}

export type CarromOutcome =
  | StrokeOutcome
  | { readonly type: "flower"; readonly breaker: Seat; readonly pieces: readonly StoredCoin[] }
  | { readonly type: "timeout"; readonly returned: readonly StoredCoin[] }
  | { readonly type: "none" };

export type EarlyEnd = "conceded" | "abandoned";

export type ReplayOffer = "blocked" | "stalled";

/** `winners` are the winning side's seats, and none in a draw. `scores` put theirs first. */
interface WinDetails {
  readonly winners: readonly Seat[];
  readonly scores: PerSide<number>;
  readonly practice?: true;
  /** The board ended while the queen waited for the other side's cover. */
  readonly queenUncovered?: true;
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
  | { readonly type: "tossed" | "abandoned"; readonly seat: Seat }
  /** With `gathers`, the pieces left go to the middle, and the board goes on. */
  | { readonly type: "replayed"; readonly seat: Seat; readonly gathers?: true }
  | { readonly type: "slam"; readonly seat: Seat; readonly slam: Slam; readonly coins: number }
  /** The time limit has passed. Unless it `endsNow`, the round is played out. */
  | { readonly type: "time-up"; readonly endsNow: boolean }
  /** A round has ended after the time limit. If the scores are `level`, another follows. */
  | { readonly type: "time-called"; readonly level: boolean }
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
  | {
      readonly type: "replay-offered";
      readonly offer: ReplayOffer;
      readonly turns: number;
      readonly gathers?: true;
    }
  /** `ending` is the early end that it takes back, if the game had one. */
  | { readonly type: "undone"; readonly ending?: EarlyEnd }
  | ({ readonly type: "board-won" | "game-won" | "match-won" } & WinDetails);

export type CarromEntry = Entry<CarromMove, CarromOutcome>;
export type CarromRecord = GameRecord<CarromSetup, CarromMove, CarromOutcome>;
export type CarromStep = Step<CarromState, CarromEvent>;
