// Boards make a game, and games make a match.
import type { Seat } from "../../core/index.ts";
import type { CarromEvent, CarromStep } from "./moves.ts";
import type { Rules } from "./rule-sets.ts";
import {
  type BoardScore,
  type CarromState,
  type GameSheet,
  type Match,
  type MatchResult,
  nextSeat,
  otherSide,
  type PerSide,
  seatsOf,
  type Side,
} from "./state.ts";

export function newMatch(scores: PerSide<number> = [0, 0]): Match {
  return { earlierGames: [], game: { boards: [], scores, winner: null }, result: null };
}

export function gamesWon({ earlierGames, game }: Match): PerSide<number> {
  const wonBy = (side: Side): number =>
    [...earlierGames, game].filter(({ winner }) => winner === side).length;
  return [wonBy(0), wonBy(1)];
}

/** A finished game stays on the sheet until the next one's first board is racked. */
export function readyForBoard(match: Match): Match {
  if (match.game.winner === null) return match;
  return { ...newMatch(), earlierGames: [...match.earlierGames, match.game] };
}

export function resultFor(rules: Rules, match: Match, winner: Side | null): MatchResult {
  const [first, second] = rules.games > 1 ? gamesWon(match) : match.game.scores;
  return { winner, scores: [first, second], conceded: false, abandoned: false };
}

/** A game goes to 25 points or to the leader after eight boards, and on while level [56]. */
function addBoard(rules: Rules, game: GameSheet, score: BoardScore): GameSheet {
  const boards = [...game.boards, score];
  const scores = [game.scores[0] + score.points[0], game.scores[1] + score.points[1]] as const;
  const isLongEnough = Math.max(...scores) >= rules.gamePoints || boards.length >= rules.gameBoards;
  const leader = scores[0] > scores[1] ? 0 : 1;
  return { boards, scores, winner: isLongEnough && scores[0] !== scores[1] ? leader : null };
}

/** The break passes on after each board, and the other side opens the next game [49]. */
function nextBreaker({ setup, board }: CarromState, game: GameSheet): Seat {
  const opener = game.boards[0]?.breaker ?? board.breaker;
  return nextSeat(setup, game.winner === null ? board.breaker : opener);
}

function winEvent(
  { setup }: CarromState,
  type: "board-won" | "game-won" | "match-won",
  winner: Side | null,
  scores: PerSide<number>,
): CarromEvent {
  if (winner === null) return { type, winners: [], scores };
  return {
    type,
    winners: seatsOf(setup, winner),
    scores: [scores[winner], scores[otherSide(winner)]],
  };
}

export function endBoard(state: CarromState, score: BoardScore): CarromStep {
  const { rules } = state.setup;
  const game = addBoard(rules, state.match.game, score);
  const match = { ...state.match, game };
  const { winner } = game;
  const isOver =
    winner === null ? rules.gameBoards === 1 : gamesWon(match)[winner] > rules.games / 2;

  const events = [winEvent(state, "board-won", score.winner, score.points)];
  if (winner !== null && rules.gameBoards > 1) {
    events.push(winEvent(state, "game-won", winner, game.scores));
  }
  if (!isOver) {
    const board = { ...state.board, seat: nextBreaker(state, game) };
    return { state: { ...state, phase: "rack", board, match }, events };
  }
  const result = resultFor(rules, match, winner);
  if (rules.games > 1) events.push(winEvent(state, "match-won", winner, result.scores));
  return { state: { ...state, phase: "over", match: { ...match, result } }, events };
}
