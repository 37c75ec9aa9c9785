// Puts a stroke to the judge, and carries out the ruling on the board.
import { type Coin, type Colour, pocketAt, type Strike } from "../board.ts";
import { judge } from "./judge.ts";
import { endBoard } from "./match.ts";
import type { CarromEvent, CarromStep, StrokeEvent, StrokeOutcome } from "./moves.ts";
import { BREAK_TRIES, holderOf, pointsHeld } from "./position.ts";
import { coinsOf } from "./rule-sets.ts";
import { piecesLeft, recordedDrop, standingOf } from "./standing.ts";
import {
  type Board,
  type BoardScore,
  type CarromState,
  type Due,
  edgeOf,
  forSide,
  leaderOf,
  nextSeat,
  otherSide,
  perSide,
  type PerSide,
  type Queen,
  type Side,
  sideOf,
  type Slam,
} from "./state.ts";
import {
  type BoardEnding,
  type CoinCounts,
  COINS_OF_A_COLOUR,
  coloursIn,
  isFoul,
  otherColour,
} from "./stroke.ts";
import { afterTurn } from "./time-limit.ts";

function queenAfter(
  { setup, board }: CarromState,
  outcome: StrokeOutcome,
  { ruling }: StrokeEvent,
): Queen {
  const side = sideOf(setup, board.seat);
  switch (ruling.queen) {
    case "on-board":
    case "absent":
      return { status: ruling.queen };
    case "ours":
      return { status: "covered", side };
    case "theirs":
      return board.queen;
    case "awaiting-cover": {
      const dropped = outcome.coins.find(({ colour }) => colour === "queen");
      if (!dropped) return board.queen;
      return {
        status: ruling.queen,
        side,
        ...(setup.rules.cover && { pocket: pocketAt(dropped) }),
      };
    }
  }
}

function traysAfter(state: CarromState, { drop, ruling }: StrokeEvent): PerSide<CoinCounts> {
  const held = (side: Side, colour: Colour): number =>
    forSide(state.board.trays, side)[colour] +
    (holderOf(state, colour) === side ? drop[colour] - ruling.returned[colour] : 0);
  return perSide(state.setup, (side) => ({
    white: held(side, "white"),
    black: held(side, "black"),
  }));
}

/** A side's coin, pocketed by either side without the striker, gives it the right [92, 95c]. */
function rightsAfter(
  { setup, board }: CarromState,
  { seat, standing, drop }: StrokeEvent,
): PerSide<boolean> {
  const { rules, colour } = standing;
  const weEarn = drop[colour] > 0 && !drop.striker && !isFoul(rules, drop);
  const theyEarn = drop[otherColour(colour)] > 0 && !drop.striker;
  return perSide(
    setup,
    (side) => forSide(board.hasRight, side) || (side === sideOf(setup, seat) ? weEarn : theyEarn),
  );
}

/** The player on the shooter's right places our dues; the shooter places theirs [78]. */
function duesToPlace(state: CarromState, { seat, ruling }: StrokeEvent): Due[] {
  if (!state.setup.rules.duesByHand) return [];
  return coloursIn(ruling.returned).map((colour) => ({
    colour,
    seat:
      holderOf(state, colour) === sideOf(state.setup, seat) ? nextSeat(state.setup, seat) : seat,
  }));
}

function passTurn({ setup }: CarromState, before: Board): Board {
  const { firstTurn, secondTryUsed: _used, ...board } = before;
  return {
    ...board,
    seat: setup.practice ? board.seat : nextSeat(setup, board.seat),
    breakTries: board.breakTries === null ? null : BREAK_TRIES,
    ...(firstTurn === "white" && { firstTurn: "black" }),
  };
}

function boardAfter(state: CarromState, outcome: StrokeOutcome, stroke: StrokeEvent): Board {
  const { setup, board } = state;
  const { drop, ruling } = stroke;
  const us = sideOf(setup, board.seat);
  const idleTurns = board.idleTurns + (ruling.turnGoesOn ? 0 : 1);
  return {
    ...board,
    pieces: [...piecesLeft(outcome), ...outcome.returned],
    trays: traysAfter(state, stroke),
    queen: queenAfter(state, outcome, stroke),
    hasRight: rightsAfter(state, stroke),
    owed: perSide(setup, (side) => (side === us ? ruling.owed : ruling.theyOwe)),
    toPlace: duesToPlace(state, stroke),
    breakTries: drop.touched || board.breakTries === null ? null : board.breakTries - 1,
    flowerTurns: false,
    idleTurns: drop.white + drop.black > 0 ? 0 : idleTurns,
    ...(ruling.reason === "second-try" && { secondTryUsed: true }),
  };
}

/** The slam that the shooter has made by winning the board, if any. A second try spoils it. */
function slamOf({ setup, board }: CarromState): Slam | undefined {
  if (!board.firstTurn || board.secondTryUsed) return undefined;
  const { queen, forgiving } = setup.rules;
  const hasNine = coinsOf(setup, sideOf(setup, board.seat)) === COINS_OF_A_COLOUR;
  return hasNine && queen && !forgiving ? board.firstTurn : "sweep";
}

function scoreOf(state: CarromState, ending: BoardEnding): BoardScore {
  const { setup, board } = state;
  const { breaker } = board;
  const queen = board.queen.status === "covered" ? board.queen.side : null;
  if (setup.rules.scoring === "any-colour") {
    const points = perSide(setup, (side) => pointsHeld(board, side));
    return { breaker, winner: ending.winner && leaderOf(points), points, queen };
  }
  const us = sideOf(setup, board.seat);
  const winner = ending.winner === "them" ? otherSide(us) : us;
  const points = perSide(setup, (side) => (side === winner ? ending.points : 0));
  const slam = winner === us ? slamOf(state) : undefined;
  return { breaker, winner, points, queen, ...(slam && { slam }) };
}

function finishBoard(state: CarromState, stroke: StrokeEvent, ending: BoardEnding): CarromStep {
  const score = scoreOf(state, ending);
  const { seat } = stroke;
  const coins = coinsOf(state.setup, sideOf(state.setup, seat));
  const slams: CarromEvent[] = score.slam ? [{ type: "slam", seat, slam: score.slam, coins }] : [];
  const step = endBoard(state, score);
  return { state: step.state, events: [stroke, ...slams, ...step.events] };
}

export function applyStroke(
  state: CarromState,
  strike: Strike,
  outcome: StrokeOutcome,
): CarromStep {
  const { seat, pieces } = state.board;
  const standing = standingOf(state);
  const drop = recordedDrop(standing, edgeOf(state.setup, seat), pieces, strike, outcome);
  const ruling = judge(standing, drop);
  const stroke: StrokeEvent = { type: "stroke", seat, standing, drop, ruling };
  const after = boardAfter(state, outcome, stroke);
  if (ruling.ending) return finishBoard({ ...state, board: after }, stroke, ruling.ending);
  const board = ruling.turnGoesOn ? after : passTurn(state, after);
  const phase = board.toPlace.length > 0 ? "due" : "stroke";
  const step: CarromStep = { state: { ...state, phase, board }, events: [stroke] };
  return ruling.turnGoesOn ? step : afterTurn(step);
}

export function losesQueenOnTimeout({ setup, board }: CarromState): boolean {
  return board.queen.status === "awaiting-cover" && !setup.rules.forgiving;
}

/** When the clock runs out, the turn is lost as if by a miss. */
export function applyTimeout(state: CarromState, returned: readonly Coin[]): CarromStep {
  const { pieces, queen, seat, idleTurns } = state.board;
  const queenReturns = losesQueenOnTimeout(state);
  const board = passTurn(state, {
    ...state.board,
    pieces: [...pieces, ...returned],
    queen: queenReturns ? { status: "on-board" } : queen,
    flowerTurns: false,
    idleTurns: idleTurns + 1,
  });
  return afterTurn({
    state: { ...state, board },
    events: [{ type: "timed-out", seat, queenReturns }],
  });
}
