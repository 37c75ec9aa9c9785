// What the host, the screens and the computer ask of a game.
import type { Seat } from "../../core/index.ts";
import { strikerStretches, type Colour, type Pocket, type Point } from "../board.ts";
import type { CarromMove, CarromOutcome, EarlyEnd, PlayerMove, ReplayOffer } from "./moves.ts";
import { holderOf } from "./position.ts";
import { duePlace } from "./returning.ts";
import { coversFrom } from "./standing.ts";
import {
  type Side,
  type CarromSetup,
  type CarromState,
  edgeOf,
  type MatchResult,
  nextSeat,
  sideOf,
} from "./state.ts";

/** Who must act next: to rack, to strike or to place a due. */
export function seatToMove({ phase, board }: CarromState): Seat | null {
  return phase === "over" ? null : (board.toPlace[0]?.seat ?? board.seat);
}

/** Null until the whole match is over. */
export function resultOf({ match }: CarromState): MatchResult | null {
  return match.result;
}

/** How the match was stopped without being played out, if it was. */
export function earlyEndOf({ match: { result } }: CarromState): EarlyEnd | undefined {
  if (result?.conceded) return "conceded";
  return result?.abandoned ? "abandoned" : undefined;
}

/** Whether the time limit ended the match before its points or its boards could. */
export function endedOnTime(state: CarromState): boolean {
  const { game, result } = state.match;
  if (!state.timeUp || !result || earlyEndOf(state)) return false;
  const { gamePoints, gameBoards } = state.setup.rules;
  const isShort = Math.max(...game.scores) < gamePoints && game.boards.length < gameBoards;
  return isShort || game.boards.at(-1)?.onTime === true;
}

/** Whether a queen who waits from turn to turn is still waiting. At a board's end, nobody scores her. */
export function queenStillWaits({ setup, board }: CarromState): boolean {
  return setup.rules.forgiving === true && board.queen.status === "awaiting-cover";
}

export function awaitsToss({ setup, phase, match }: CarromState): boolean {
  return phase === "rack" && setup.breaker === "toss" && match.game.boards.length === 0;
}

/** Why the player on turn may have the board replayed, if they may. */
export function replayOffer({ setup, phase, board }: CarromState): ReplayOffer | null {
  if (phase !== "stroke" || setup.practice) return null;
  if (strikerStretches(edgeOf(setup, board.seat), board.pieces).length === 0) return "blocked"; // [142]
  return board.idleTurns >= setup.rules.stallTurns ? "stalled" : null;
}

/** The time allowed for the next move, or null when no clock runs. */
export function clockSeconds(state: CarromState): number | null {
  const canStrike = state.phase === "stroke" && replayOffer(state) !== "blocked";
  return canStrike ? state.setup.rules.clock : null;
}

/** The whole game's time limit, until the host has called time or the game is over. Practice has none. */
export function secondsAllowed({ setup, phase, timeUp }: CarromState): number | null {
  const { minutes } = setup.rules;
  if (minutes === undefined || setup.practice) return null;
  return timeUp || phase === "over" ? null : minutes * 60;
}

export interface AwaitedCover {
  readonly side: Side;
  /** Where the queen went in, if that matters. */
  readonly pocket?: Pocket;
  /** Where a coin would cover her. */
  readonly pockets: readonly Pocket[];
}

/** The cover that a side owes, which in Quick may not be on turn. A board that has ended awaits none. */
export function awaitedCover({ setup, phase, board: { queen } }: CarromState): AwaitedCover | null {
  if (queen.status !== "awaiting-cover" || phase === "over" || phase === "rack") return null;
  const { side, pocket } = queen;
  const all = [0, 1, 2, 3] as const;
  if (pocket === undefined) return { side, pockets: all };
  return { side, pocket, pockets: all.filter((it) => coversFrom(setup.rules, pocket, it)) };
}

/** Whether the clock runs on through this move, which would otherwise buy time. */
export function keepsClock(move: CarromMove): boolean {
  return move.type === "guide" || move.type === "turn-flower" || move.type === "time-up";
}

/** How long the pieces moved. */
export function secondsOf(outcome: CarromOutcome): number {
  return outcome.type === "stroke" ? outcome.duration : 0;
}

/** The same game from the flower, with the break passed on. */
export function rematchSetup(played: CarromSetup): CarromSetup {
  const { position: _position, ...setup } = played;
  const { breaker } = setup;
  return { ...setup, breaker: breaker === "toss" ? breaker : nextSeat(setup, breaker) };
}

/** The seat of a colour's side that strikes soonest. */
export function nextSeatOf(state: CarromState, colour: Colour): Seat {
  const { seat } = state.board;
  return holderOf(state, colour) === sideOf(state.setup, seat) ? seat : nextSeat(state.setup, seat);
}

/** A legal place for the due that waits to be placed. */
export function suggestedDuePlace(state: CarromState): Point | null {
  const [due] = state.board.toPlace;
  if (!due || state.phase !== "due") return null;
  return duePlace(state.board.pieces, edgeOf(state.setup, nextSeatOf(state, due.colour)));
}

/** The move to make when no stroke is called for; null when one is, or the match is over. */
export function routineMove(state: CarromState): PlayerMove | null {
  if (state.phase === "rack") return { type: "rack" };
  if (replayOffer(state)) return { type: "replay" };
  const place = suggestedDuePlace(state);
  return place && { type: "place", ...place };
}
