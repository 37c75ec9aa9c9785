// What the host, the screens and the computer ask of a game.
import type { Seat } from "../../core/index.ts";
import { strikerStretches, type Colour, type Point } from "../board.ts";
import type { CarromMove, CarromOutcome, PlayerMove, ReplayOffer } from "./moves.ts";
import { holderOf } from "./position.ts";
import { duePlace } from "./returning.ts";
import {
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

/** Whether the clock runs on through this move, which would otherwise buy time. */
export function keepsClock(move: CarromMove): boolean {
  return move.type === "guide" || move.type === "turn-flower";
}

/** How long the pieces moved. */
export function secondsOf(outcome: CarromOutcome): number {
  return outcome.type === "stroke" ? outcome.duration : 0;
}

/** The same game from the flower, with the break passed on. */
export function rematchSetup(setup: CarromSetup): CarromSetup {
  const { rules, players, breaker, hints, guides, practice } = setup;
  const next = breaker === "toss" ? breaker : nextSeat(setup, breaker);
  return { rules, players, breaker: next, hints, guides, practice };
}

/** The seat of a colour's side that strikes soonest. */
export function nextSeatOf(state: CarromState, colour: Colour): Seat {
  const { seat } = state.board;
  return holderOf(state, colour) === sideOf(seat) ? seat : nextSeat(state.setup, seat);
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
