// What happens when a game's time is up: the round is played out, and then the leader wins.
import { pointsForBoard } from "./board-points.ts";
import { endBoard, endOnTime, scoresWith } from "./match.ts";
import type { CarromStep } from "./moves.ts";
import { colourOf, pointsHeld } from "./position.ts";
import { coinsOf } from "./rule-sets.ts";
import {
  type BoardScore,
  type CarromState,
  forSide,
  leaderOf,
  perSide,
  type PerSide,
  type Side,
  sideOf,
} from "./state.ts";

/**
 * The side with fewer coins to go scores the difference, and the queen if it has covered her. With
 * as many to go, she decides.
 */
function pointsOnCoins({ setup, board, match }: CarromState, queen: Side | null): PerSide<number> {
  const toGo = (side: Side): number =>
    coinsOf(setup, side) -
    forSide(board.trays, side)[colourOf(board, side)] +
    forSide(board.owed, side);
  const winner = leaderOf([-toGo(0), -toGo(1)]) ?? queen;
  return perSide(setup, (side) => {
    if (side !== winner) return 0;
    const won = { coins: Math.abs(toGo(0) - toGo(1)), queen: queen === side };
    return pointsForBoard(setup.rules, forSide(match.game.scores, side), won);
  });
}

function scoreAsItStands(state: CarromState): BoardScore {
  const { setup, board } = state;
  const queen = board.queen.status === "covered" ? board.queen.side : null;
  const points =
    setup.rules.scoring === "any-colour"
      ? perSide(setup, (side) => pointsHeld(board, side))
      : pointsOnCoins(state, queen);
  return { breaker: board.breaker, winner: leaderOf(points), points, queen, onTime: true };
}

/** Follows a step that passed the turn. A round ends when the turn is back with the breaker's side. */
export function afterTurn(step: CarromStep): CarromStep {
  const { state, events } = step;
  const { setup, board, match, timeUp } = state;
  if (!timeUp || sideOf(setup, board.seat) !== sideOf(setup, board.breaker)) return step;
  const score = scoreAsItStands(state);
  const level = leaderOf(scoresWith(setup, match.game, score)) === null;
  const end = level ? { state, events: [] } : endBoard(state, score);
  return { state: end.state, events: [...events, { type: "time-called", level }, ...end.events] };
}

/** Between boards there is no round to play out, so a leader wins at once. */
export function applyTimeUp(before: CarromState): CarromStep {
  const state: CarromState = { ...before, timeUp: true };
  const leader = state.phase === "rack" ? leaderOf(state.match.game.scores) : null;
  const end = leader === null ? { state, events: [] } : endOnTime(state, leader);
  return {
    state: end.state,
    events: [{ type: "time-up", endsNow: leader !== null }, ...end.events],
  };
}
