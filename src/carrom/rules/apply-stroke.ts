// Puts a stroke to the judge, and carries out the ruling on the board.
import { type Coin, type Colour, type Edge, type Strike, toEdge } from "../board.ts";
import type { RestedCoin, Rest } from "../physics/index.ts";
import { BREAK_TRIES, colourOf, holderOf, pointsHeld, tallyOf } from "./position.ts";
import {
  type Board,
  type BoardScore,
  type CarromState,
  type Due,
  edgeOf,
  nextSeat,
  otherSide,
  perSide,
  type PerSide,
  type Queen,
  type Side,
  sideOf,
} from "./state.ts";
import {
  coloursIn,
  type Drop,
  type BoardEnding,
  isFoul,
  otherColour,
  type QueenStanding,
  type Standing,
  type CoinCounts,
} from "./stroke.ts";
import { judge } from "./judge.ts";
import { endBoard } from "./match.ts";
import type { CarromStep, StrokeEvent, StrokeOutcome } from "./moves.ts";

function queenStanding(queen: Queen, us: Side): QueenStanding {
  if (queen.status !== "covered") return queen.status;
  return queen.side === us ? "ours" : "theirs";
}

/** The game as the side that strikes next sees it. */
export function standingOf({ setup, board, match }: CarromState): Standing {
  const us = sideOf(board.seat);
  const them = otherSide(us);
  return {
    rules: setup.rules,
    colour: colourOf(board, us),
    onBoard: tallyOf(board.pieces),
    tray: board.trays[us],
    queen: queenStanding(board.queen, us),
    hasRight: board.hasRight[us],
    owed: board.owed[us],
    theyOwe: board.owed[them],
    score: match.game.scores[us],
    theirScore: match.game.scores[them],
    breakTries: board.breakTries,
  };
}

/** Whether a stroke is sent towards the shooter's own frame. One along the line is not. */
export function isBackShot(edge: Edge, { vx, vy }: Strike): boolean {
  return toEdge(edge, { x: vx, y: vy }).y < 0;
}

interface StrokeRest {
  readonly coins: readonly RestedCoin[];
  readonly striker: Rest;
  readonly touched: boolean;
}

/** What a simulated or recorded stroke pocketed. */
export function dropOf({ coins, striker, touched }: StrokeRest, backShot: boolean): Drop {
  const drop = { white: 0, black: 0, queen: false, striker: striker.pocketed, touched, backShot };
  for (const { colour, pocketed } of coins) {
    if (!pocketed) continue;
    if (colour === "queen") drop.queen = true;
    else drop[colour]++;
  }
  return drop;
}

/** The pieces that a stroke left on the board. */
export function piecesLeft({ coins }: Pick<StrokeRest, "coins">): Coin[] {
  return coins.filter(({ pocketed }) => !pocketed).map(({ colour, x, y }) => ({ colour, x, y }));
}

function queenFor(standing: QueenStanding, us: Side): Queen {
  if (standing === "on-board" || standing === "absent") return { status: standing };
  if (standing === "awaiting-cover") return { status: standing, side: us };
  return { status: "covered", side: standing === "ours" ? us : otherSide(us) };
}

function traysAfter(state: CarromState, { drop, ruling }: StrokeEvent): PerSide<CoinCounts> {
  const held = (side: Side, colour: Colour): number =>
    state.board.trays[side][colour] +
    (holderOf(state, colour) === side ? drop[colour] - ruling.returned[colour] : 0);
  const tray = (side: Side): CoinCounts => ({
    white: held(side, "white"),
    black: held(side, "black"),
  });
  return [tray(0), tray(1)];
}

/** A side's coin, pocketed by either side without the striker, gives it the right [92, 95c]. */
function rightsAfter({ hasRight }: Board, { seat, standing, drop }: StrokeEvent): PerSide<boolean> {
  const { rules, colour } = standing;
  const us = sideOf(seat);
  const weEarn = drop[colour] > 0 && !drop.striker && !isFoul(rules, drop);
  const theyEarn = drop[otherColour(colour)] > 0 && !drop.striker;
  return perSide(us, hasRight[us] || weEarn, hasRight[otherSide(us)] || theyEarn);
}

/** The player on the shooter's right places our dues; the shooter places theirs [78]. */
function duesToPlace(state: CarromState, { seat, ruling }: StrokeEvent): Due[] {
  if (!state.setup.rules.duesByHand) return [];
  return coloursIn(ruling.returned).map((colour) => ({
    colour,
    seat: holderOf(state, colour) === sideOf(seat) ? nextSeat(state.setup, seat) : seat,
  }));
}

function passTurn({ setup }: CarromState, board: Board): Board {
  return {
    ...board,
    seat: setup.practice ? board.seat : nextSeat(setup, board.seat),
    breakTries: board.breakTries === null ? null : BREAK_TRIES,
  };
}

function boardAfter(state: CarromState, outcome: StrokeOutcome, stroke: StrokeEvent): Board {
  const { board } = state;
  const { drop, ruling } = stroke;
  const us = sideOf(board.seat);
  const idleTurns = board.idleTurns + (ruling.turnGoesOn ? 0 : 1);
  return {
    ...board,
    pieces: [...piecesLeft(outcome), ...outcome.returned],
    trays: traysAfter(state, stroke),
    queen: queenFor(ruling.queen, us),
    hasRight: rightsAfter(board, stroke),
    owed: perSide(us, ruling.owed, ruling.theyOwe),
    toPlace: duesToPlace(state, stroke),
    breakTries: drop.touched || board.breakTries === null ? null : board.breakTries - 1,
    flowerTurns: false,
    idleTurns: drop.white + drop.black > 0 ? 0 : idleTurns,
  };
}

function scoreOf({ setup, board }: CarromState, ending: BoardEnding): BoardScore {
  const us = sideOf(board.seat);
  const side = ending.winner === "them" ? otherSide(us) : us;
  return {
    breaker: board.breaker,
    winner: ending.winner === null ? null : side,
    points:
      setup.rules.scoring === "any-colour"
        ? [pointsHeld(board, 0), pointsHeld(board, 1)]
        : perSide(side, ending.points, 0),
    queen: board.queen.status === "covered" ? board.queen.side : null,
  };
}

export function applyStroke(
  state: CarromState,
  strike: Strike,
  outcome: StrokeOutcome,
): CarromStep {
  const { seat } = state.board;
  const standing = standingOf(state);
  const drop = dropOf(outcome, isBackShot(edgeOf(state.setup, seat), strike));
  const ruling = judge(standing, drop);
  const stroke: StrokeEvent = { type: "stroke", seat, standing, drop, ruling };
  const after = boardAfter(state, outcome, stroke);
  if (ruling.ending) {
    const ended = { ...state, board: after };
    const step = endBoard(ended, scoreOf(ended, ruling.ending));
    return { state: step.state, events: [stroke, ...step.events] };
  }
  const board = ruling.turnGoesOn ? after : passTurn(state, after);
  const phase = board.toPlace.length > 0 ? "due" : "stroke";
  return { state: { ...state, phase, board }, events: [stroke] };
}

/** When the clock runs out, the turn is lost as if by a miss. */
export function applyTimeout(state: CarromState, returned: readonly Coin[]): CarromStep {
  const { pieces, queen, seat, idleTurns } = state.board;
  const queenReturns = queen.status === "awaiting-cover";
  const board = passTurn(state, {
    ...state.board,
    pieces: [...pieces, ...returned],
    queen: queenReturns ? { status: "on-board" } : queen,
    flowerTurns: false,
    idleTurns: idleTurns + 1,
  });
  return { state: { ...state, board }, events: [{ type: "timed-out", seat, queenReturns }] };
}
