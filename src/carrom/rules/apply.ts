import type { Seat } from "../../core/index.ts";
import type { Point } from "../board.ts";
import { applyStroke, applyTimeout } from "./apply-stroke.ts";
import { newMatch, readyForBoard, resultFor } from "./match.ts";
import type { CarromEntry, CarromEvent, CarromOutcome, CarromStep } from "./moves.ts";
import { boardAt, flowerFor, freshBoard } from "./position.ts";
import { awaitsToss, replayOffer } from "./queries.ts";
import {
  type CarromSetup,
  type CarromState,
  type MatchResult,
  otherSide,
  sideOf,
} from "./state.ts";
import type { Position } from "./stored.ts";
import { applyUndo } from "./undo.ts";

function stateAt(setup: CarromSetup, guides: readonly boolean[], position: Position): CarromState {
  const match = newMatch(position.scores);
  return { setup, guides, phase: "stroke", board: boardAt(setup, position), match };
}

export function start(setup: CarromSetup): CarromState {
  const { position, guides, rules } = setup;
  if (position) return stateAt(setup, guides, position);
  return { ...stateAt(setup, guides, { pieces: flowerFor(rules) }), phase: "rack" };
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

function stop(state: CarromState, seat: Seat, type: "conceded" | "abandoned"): CarromStep {
  const winner = type === "conceded" ? otherSide(sideOf(seat)) : null;
  const result: MatchResult = {
    ...resultFor(state.setup.rules, state.match, winner),
    [type]: true,
  };
  const match = { ...state.match, result };
  return { state: { ...state, phase: "over", match }, events: [{ type, seat }] };
}

function applyMove(state: CarromState, { seat, move, outcome }: CarromEntry): CarromStep {
  switch (move.type) {
    case "rack":
      return rack(state, outcome);
    case "turn-flower":
      return { state: withFlower(state, outcome), events: [] };
    case "replay":
      return { state: withFlower(state, outcome), events: [{ type: "replayed", seat }] };
    case "strike":
      return applyStroke(state, move.strike, expected(outcome, "stroke"));
    case "timeout":
      return applyTimeout(state, expected(outcome, "timeout").returned);
    case "place":
      return placeDue(state, move);
    case "guide": {
      const guides = state.guides.with(seat, move.on);
      return { state: { ...state, guides }, events: [{ type: "guide-set", seat, on: move.on }] };
    }
    case "arrange":
      return { state: stateAt(state.setup, state.guides, move.position), events: [] };
    case "undo":
      return { state: applyUndo(state, move.state), events: [{ type: "undone" }] };
    case "concede": {
      const step = stop(state, seat, "conceded");
      if (!("claimed" in move)) return step;
      return { ...step, events: [{ type: "conceded", seat, claimed: true }] };
    }
    case "abandon":
      return stop(state, seat, "abandoned");
  }
}

export function apply(before: CarromState, entry: CarromEntry): CarromStep {
  const { state, events } = applyMove(before, entry);
  const offer = replayOffer(state);
  if (!offer || offer === replayOffer(before)) return { state, events };
  const turns = state.board.idleTurns;
  return { state, events: [...events, { type: "replay-offered", offer, turns }] };
}
