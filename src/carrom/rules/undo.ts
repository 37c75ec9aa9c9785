// Converts between the live state and the frozen form that an undo stores.
//
// Each `copy` takes the stored form and returns the live one, naming every field. So a new live
// field, even an optional one, fails to compile here until old entries are given a value for it.
// The two forms are alike for now, so the same functions also write the stored one.
import type { Coin } from "../board.ts";
import type { UndoMove } from "./moves.ts";
import type { Rules } from "./rule-sets.ts";
import type {
  Board,
  BoardScore,
  CarromSetup,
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

/** Makes the caller name every field, and leaves out those with no value, as JSON would. */
function whole<Live extends object>(fields: Live & Record<keyof Live, unknown>): Live {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Live;
}

function copyTray({ white, black }: StoredTray): Required<CoinCounts> {
  return { white, black };
}

function copyQueen(queen: StoredQueen): Queen {
  if (!("side" in queen)) return { status: queen.status };
  const { status, side, pocket } = queen;
  return whole<Extract<Queen, { side: unknown }>>({ status, side, pocket });
}

function copyBoard(board: StoredBoard): Board {
  const [first, second, ...others] = board.trays;
  return whole<Board>({
    pieces: board.pieces.map(({ colour, x, y }): Required<Coin> => ({ colour, x, y })),
    breaker: board.breaker,
    seat: board.seat,
    trays: [copyTray(first), copyTray(second), ...others.map(copyTray)],
    queen: copyQueen(board.queen),
    hasRight: board.hasRight,
    owed: board.owed,
    toPlace: board.toPlace.map(({ colour, seat }): Required<Due> => ({ colour, seat })),
    breakTries: board.breakTries,
    flowerTurns: board.flowerTurns,
    idleTurns: board.idleTurns,
    firstTurn: board.firstTurn,
    secondTryUsed: board.secondTryUsed,
  });
}

function copyGame(game: StoredGameSheet): Required<GameSheet> {
  const boards = game.boards.map(({ breaker, winner, points, queen, slam, onTime }) =>
    whole<BoardScore>({ breaker, winner, points, queen, slam, onTime }),
  );
  return { boards, scores: game.scores, winner: game.winner };
}

function copyResult(result: NonNullable<StoredMatch["result"]>): MatchResult {
  const { winner, scores, conceded, abandoned, concededBy, slams } = result;
  return whole<MatchResult>({
    winner,
    scores: [...scores],
    conceded,
    abandoned,
    concededBy,
    slams,
  });
}

function copyMatch({ earlierGames, game, result }: StoredMatch): Required<Match> {
  return {
    earlierGames: earlierGames.map(copyGame),
    game: copyGame(game),
    result: result && copyResult(result),
  };
}

function storedSetup(setup: StoredSetup): StoredSetup {
  const { players, breaker, hints, guides, practice, position, handicaps, houseName } = setup;
  const { scoring, queen, backShotsAllowed, duesByHand, forgiving, noDirectHit, cover } =
    setup.rules;
  const { gamePoints, gameBoards, games, clock, stallTurns, minutes } = setup.rules;
  const { coins, queenPoints, queenCountsBelow, basedOn } = setup.rules;
  const play = { scoring, queen, backShotsAllowed, duesByHand, forgiving, noDirectHit, cover };
  const length = { gamePoints, gameBoards, games, clock, stallTurns, minutes };
  const rules = whole<Rules>({ ...play, ...length, coins, queenPoints, queenCountsBelow, basedOn });
  const seats = { players, breaker, hints, guides, handicaps };
  return whole<CarromSetup>({ rules, ...seats, practice, position, houseName });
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

/** The state after an undo. The setup never changes, and the guides and the time stay as they are now. */
export function applyUndo(now: CarromState, stored: StoredState): CarromState {
  return whole<CarromState>({
    setup: now.setup,
    guides: now.guides,
    phase: stored.phase,
    board: copyBoard(stored.board),
    match: copyMatch(stored.match),
    timeUp: now.timeUp,
  });
}
