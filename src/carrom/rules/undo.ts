// Converts between the live state and the frozen form that an undo stores.
//
// Each `copy` takes the stored form and returns the live one, naming every field. So a new live
// field, even an optional one, fails to compile here until old entries are given a value for it.
// The two forms are alike for now, so the same functions also write the stored one.
import type { Coin } from "../board.ts";
import type { UndoMove } from "./moves.ts";
import type {
  Board,
  BoardScore,
  CarromState,
  Due,
  GameSheet,
  Match,
  MatchResult,
  Queen,
} from "./state.ts";
import type {
  StoredBoard,
  StoredGameSheet,
  StoredMatch,
  StoredQueen,
  StoredSetup,
  StoredState,
  StoredTray,
} from "./stored.ts";
import type { CoinCounts } from "./stroke.ts";

function copyTray({ white, black }: StoredTray): Required<CoinCounts> {
  return { white, black };
}

function copyQueen(queen: StoredQueen): Required<Queen> {
  return "side" in queen ? { status: queen.status, side: queen.side } : { status: queen.status };
}

function copyBoard(board: StoredBoard): Required<Board> {
  return {
    pieces: board.pieces.map(({ colour, x, y }): Required<Coin> => ({ colour, x, y })),
    breaker: board.breaker,
    seat: board.seat,
    trays: [copyTray(board.trays[0]), copyTray(board.trays[1])],
    queen: copyQueen(board.queen),
    hasRight: board.hasRight,
    owed: board.owed,
    toPlace: board.toPlace.map(({ colour, seat }): Required<Due> => ({ colour, seat })),
    breakTries: board.breakTries,
    flowerTurns: board.flowerTurns,
    idleTurns: board.idleTurns,
  };
}

function copyGame(game: StoredGameSheet): Required<GameSheet> {
  const boards = game.boards.map(({ breaker, winner, points, queen }): Required<BoardScore> => ({
    breaker,
    winner,
    points,
    queen,
  }));
  return { boards, scores: game.scores, winner: game.winner };
}

function copyResult(result: NonNullable<StoredMatch["result"]>): Required<MatchResult> {
  const { winner, scores, conceded, abandoned } = result;
  return { winner, scores: [...scores], conceded, abandoned };
}

function copyMatch({ earlierGames, game, result }: StoredMatch): Required<Match> {
  return {
    earlierGames: earlierGames.map(copyGame),
    game: copyGame(game),
    result: result && copyResult(result),
  };
}

function storedSetup(setup: StoredSetup): StoredSetup {
  const { players, breaker, hints, guides, practice, position } = setup;
  const { scoring, queen, backShotsAllowed, duesByHand } = setup.rules;
  const { gamePoints, gameBoards, games, clock, stallTurns } = setup.rules;
  const play = { scoring, queen, backShotsAllowed, duesByHand };
  const rules = { ...play, gamePoints, gameBoards, games, clock, stallTurns };
  return { rules, players, breaker, hints, guides, practice, ...(position && { position }) };
}

/** The frozen form of a state. */
export function storedState({ setup, guides, phase, board, match }: CarromState): StoredState {
  return {
    setup: storedSetup(setup),
    guides,
    phase,
    board: copyBoard(board),
    match: copyMatch(match),
  };
}

/** The move that goes back to `stateBefore`, which the game was in after its first `to` entries. */
export function undoMove(stateBefore: CarromState, to: number): UndoMove {
  return { type: "undo", state: storedState(stateBefore), to };
}

/** The state after an undo. The setup never changes, and the guides stay as they are now. */
export function applyUndo(now: CarromState, stored: StoredState): Required<CarromState> {
  return {
    setup: now.setup,
    guides: now.guides,
    phase: stored.phase,
    board: copyBoard(stored.board),
    match: copyMatch(stored.match),
  };
}
