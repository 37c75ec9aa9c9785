// Boards make a game, and games make a match.
import type { Seat } from "../../core/index.ts";
import type { CarromEvent, CarromStep } from "./moves.ts";
import { queenStillWaits } from "./queries.ts";
import type { Rules } from "./rule-sets.ts";
import {
  type BoardScore,
  type CarromSetup,
  type CarromState,
  forSide,
  leaderOf,
  perSide,
  type GameSheet,
  type Match,
  type MatchResult,
  nextSeat,
  type PerSide,
  seatsOf,
  type Side,
} from "./state.ts";

type MatchTerms = Pick<CarromSetup, "rules" | "players">;

export function newMatch(scores: PerSide<number>): Match {
  return { earlierGames: [], game: { boards: [], scores, winner: null }, result: null };
}

export function gamesWon({ earlierGames, game }: Match): PerSide<number> {
  const wonBy = (side: Side): number =>
    [...earlierGames, game].filter(({ winner }) => winner === side).length;
  return game.scores.length > 2 ? [wonBy(0), wonBy(1), wonBy(2)] : [wonBy(0), wonBy(1)];
}

/** A finished game stays on the sheet until the next one's first board is racked. */
export function readyForBoard(match: Match): Match {
  if (match.game.winner === null) return match;
  return {
    ...newMatch(match.game.scores.length > 2 ? [0, 0, 0] : [0, 0]),
    earlierGames: [...match.earlierGames, match.game],
  };
}

export function resultFor(rules: Rules, match: Match, winner: Side | null): MatchResult {
  const scores = rules.games > 1 ? gamesWon(match) : match.game.scores;
  const slams = [...match.earlierGames, match.game]
    .flatMap(({ boards }) => boards)
    .flatMap(({ winner: side, slam }) => (slam && side !== null ? [{ side, slam }] : []));
  const result: MatchResult = { winner, scores: [...scores], conceded: false, abandoned: false };
  return slams.length > 0 ? { ...result, slams } : result;
}

export function scoresWith(
  setup: MatchTerms,
  game: GameSheet,
  { points }: BoardScore,
): PerSide<number> {
  return perSide(setup, (side) => forSide(game.scores, side) + forSide(points, side));
}

/** A game goes to 25 points or to the leader after eight boards, and on while level [56]. */
function addBoard(
  setup: MatchTerms,
  game: GameSheet,
  score: BoardScore,
  timeUp: boolean,
): GameSheet {
  const { gamePoints, gameBoards } = setup.rules;
  const boards = [...game.boards, score];
  const scores = scoresWith(setup, game, score);
  const isLongEnough = timeUp || Math.max(...scores) >= gamePoints || boards.length >= gameBoards;
  return { boards, scores, winner: isLongEnough ? leaderOf(scores) : null };
}

/** The match with one more board, and who is to break the next. */
export function scoreBoard(
  setup: MatchTerms,
  before: Match,
  score: BoardScore,
  timeUp = false,
): { match: Match; breaker: Seat } {
  const { rules } = setup;
  const game = addBoard(setup, before.game, score, timeUp);
  const match = { ...before, game };
  const { winner } = game;
  const isOver =
    winner === null ? rules.gameBoards === 1 : forSide(gamesWon(match), winner) > rules.games / 2;
  // The break passes on after each board, and the other side opens the next game [49].
  const [opening = score] = game.boards;
  return {
    match: isOver ? { ...match, result: resultFor(rules, match, winner) } : match,
    breaker: nextSeat(setup, (winner === null ? score : opening).breaker),
  };
}

function winEvent(
  state: CarromState,
  type: "board-won" | "game-won" | "match-won",
  winner: Side | null,
  scores: PerSide<number>,
): CarromEvent {
  const { setup } = state;
  const winners = winner === null ? [] : seatsOf(setup, winner);
  const ranked: [number, number, ...number[]] = [...scores];
  ranked.sort((a, b) => b - a);
  const queen =
    type === "board-won" && queenStillWaits(state) && ({ queenUncovered: true } as const);
  return { type, winners, scores: ranked, ...queen, ...(setup.practice && { practice: true }) };
}

/** Ends a game between its boards. */
export function endOnTime(state: CarromState, winner: Side): CarromStep {
  const match = { ...state.match, game: { ...state.match.game, winner } };
  const result = resultFor(state.setup.rules, match, winner);
  return {
    state: { ...state, phase: "over", match: { ...match, result } },
    events: [winEvent(state, "game-won", winner, match.game.scores)],
  };
}

export function endBoard(state: CarromState, score: BoardScore): CarromStep {
  const { rules } = state.setup;
  const { match, breaker } = scoreBoard(state.setup, state.match, score, state.timeUp);
  const { game, result } = match;

  const events = [winEvent(state, "board-won", score.winner, score.points)];
  if (game.winner !== null && rules.gameBoards > 1) {
    events.push(winEvent(state, "game-won", game.winner, game.scores));
  }
  if (!result) {
    const board = { ...state.board, seat: breaker };
    return { state: { ...state, phase: "rack", board, match }, events };
  }
  if (rules.games > 1) events.push(winEvent(state, "match-won", game.winner, result.scores));
  return { state: { ...state, phase: "over", match }, events };
}
