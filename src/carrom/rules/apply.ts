import type { Seat } from "../../core/index.ts";
import type { Point } from "../board.ts";
import { applyStroke, applyTimeout } from "./apply-stroke.ts";
import { newMatch, readyForBoard, resultFor } from "./match.ts";
import type { CarromEntry, CarromEvent, CarromOutcome, CarromStep } from "./moves.ts";
import { boardAt, flowerFor, freshBoard, pointsHeld } from "./position.ts";
import { awaitsToss, earlyEndOf, replayOffer } from "./queries.ts";
import {
  type CarromSetup,
  type CarromState,
  leaderOf,
  type MatchResult,
  otherSide,
  perSide,
  type Side,
  sideOf,
} from "./state.ts";
import type { Position } from "./stored.ts";
import { applyTimeUp } from "./time-limit.ts";
import { applyUndo } from "./undo.ts";

function stateAt(setup: CarromSetup, guides: readonly boolean[], position: Position): CarromState {
  const match = newMatch(position.scores ?? perSide(setup, () => 0));
  return { setup, guides, phase: "stroke", board: boardAt(setup, position), match };
}

export function start(setup: CarromSetup): CarromState {
  const { position, guides, breaker } = setup;
  if (position) return stateAt(setup, guides, position);
  const pieces = flowerFor(setup, breaker === "toss" ? 0 : breaker);
  return { ...stateAt(setup, guides, { pieces }), phase: "rack" };
}

function expected<Type extends CarromOutcome["type"]>(
  outcome: CarromOutcome,
  type: Type,
): Extract<CarromOutcome, { type: Type }> {
  const isExpected = (it: CarromOutcome): it is Extract<CarromOutcome, { type: Type }> =>
    it.type === type;
  if (!isExpected(outcome)) throw new Error(`The outcome is "${outcome.type}", not "${type}".`);
  return outcome;
}

function withFlower(state: CarromState, outcome: CarromOutcome): CarromState {
  const { breaker, pieces } = expected(outcome, "flower");
  const board = freshBoard(state.setup, breaker, pieces);
  return { ...state, phase: "stroke", board, match: readyForBoard(state.match) };
}

function rack(before: CarromState, outcome: CarromOutcome): CarromStep {
  const state = withFlower(before, outcome);
  const seat = state.board.breaker;
  const board = state.match.game.boards.length + 1;
  const racked: CarromEvent = {
    type: "racked",
    seat,
    board,
    extra: board > state.setup.rules.gameBoards,
  };
  return { state, events: awaitsToss(before) ? [{ type: "tossed", seat }, racked] : [racked] };
}

function placeDue(state: CarromState, { x, y }: Point): CarromStep {
  const [due, ...toPlace] = state.board.toPlace;
  if (!due) throw new Error("No due waits to be placed.");
  const board = {
    ...state.board,
    pieces: [...state.board.pieces, { colour: due.colour, x, y }],
    toPlace,
  };
  const phase = toPlace.length > 0 ? "due" : "stroke";
  return { state: { ...state, phase, board }, events: [{ type: "placed", ...due }] };
}

/** Forgiving rules take nothing away: the pieces left go to the middle, and play goes on. */
function replayBoard(state: CarromState, seat: Seat, outcome: CarromOutcome): CarromStep {
  if (!state.setup.rules.forgiving) {
    return { state: withFlower(state, outcome), events: [{ type: "replayed", seat }] };
  }
  const board = { ...state.board, pieces: expected(outcome, "flower").pieces, idleTurns: 0 };
  return { state: { ...state, board }, events: [{ type: "replayed", seat, gathers: true }] };
}

/** When one of three concedes, the better of the others wins, unless one of them claimed the win. */
function concededResult(
  { setup, board, match }: CarromState,
  side: Side,
  claimant?: Seat,
): MatchResult {
  if (setup.players !== 3)
    return { ...resultFor(setup.rules, match, otherSide(side)), conceded: true };
  const points = perSide(setup, (it) => pointsHeld(board, it));
  const winner =
    claimant === undefined
      ? leaderOf(perSide(setup, (it) => (it === side ? -1 : pointsHeld(board, it))))
      : sideOf(setup, claimant);
  return { winner, scores: [...points], conceded: true, abandoned: false, concededBy: side };
}

function stop(state: CarromState, result: MatchResult, event: CarromEvent): CarromStep {
  return { state: { ...state, phase: "over", match: { ...state.match, result } }, events: [event] };
}

function applyMove(state: CarromState, { seat, move, outcome }: CarromEntry): CarromStep {
  switch (move.type) {
    case "rack":
      return rack(state, outcome);
    case "turn-flower":
      return { state: withFlower(state, outcome), events: [] };
    case "replay":
      return replayBoard(state, seat, outcome);
    case "strike":
      return applyStroke(state, move.strike, expected(outcome, "stroke"));
    case "timeout":
      return applyTimeout(state, expected(outcome, "timeout").returned);
    case "time-up":
      return applyTimeUp(state);
    case "place":
      return placeDue(state, move);
    case "guide": {
      const guides = state.guides.with(seat, move.on);
      return { state: { ...state, guides }, events: [{ type: "guide-set", seat, on: move.on }] };
    }
    case "arrange":
      return { state: stateAt(state.setup, state.guides, move.position), events: [] };
    case "undo": {
      const ending = earlyEndOf(state);
      const undone: CarromEvent = { type: "undone", ...(ending && { ending }) };
      return { state: applyUndo(state, move.state), events: [undone] };
    }
    case "concede": {
      const claim = "claimed" in move ? move : undefined;
      const result = concededResult(state, sideOf(state.setup, seat), claim?.claimant);
      return stop(state, result, { type: "conceded", seat, ...(claim && { claimed: true }) });
    }
    case "abandon": {
      const result = { ...resultFor(state.setup.rules, state.match, null), abandoned: true };
      return stop(state, result, { type: "abandoned", seat });
    }
  }
}

export function apply(before: CarromState, entry: CarromEntry): CarromStep {
  const { state, events } = applyMove(before, entry);
  const offer = replayOffer(state);
  if (!offer || offer === replayOffer(before)) return { state, events };
  const turns = state.board.idleTurns;
  const gathers = state.setup.rules.forgiving && ({ gathers: true } as const);
  return { state, events: [...events, { type: "replay-offered", offer, turns, ...gathers }] };
}
