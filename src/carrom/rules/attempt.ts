import { ok, type Random, type Result, type Seat } from "../../core/index.ts";
import { turnCoins, type Coin, type Strike } from "../board.ts";
import { directHitOf, simulate } from "../physics/index.ts";
import { losesQueenOnTimeout } from "./apply-stroke.ts";
import { judge } from "./judge.ts";
import { refusalOf } from "./legality.ts";
import type { CarromMove, CarromOutcome, StrokeOutcome } from "./moves.ts";
import { flowerFor, gathered } from "./position.ts";
import { awaitsToss, nextSeatOf } from "./queries.ts";
import { duePlace, returnedQueen } from "./returning.ts";
import { type CarromState, edgeOf, sidesOf } from "./state.ts";
import { piecesLeft, recordedDrop, standingOf } from "./standing.ts";
import { coloursIn, type Ruling } from "./stroke.ts";

/** Places for what a ruling sends back: the queen, and the dues unless players place them. */
export function placesFor(state: CarromState, left: readonly Coin[], ruling: Ruling): Coin[] {
  const { setup } = state;
  const returned = ruling.queenReturns ? [returnedQueen(left)] : [];
  if (setup.rules.duesByHand) return returned;
  for (const colour of coloursIn(ruling.returned)) {
    const owner = edgeOf(setup, nextSeatOf(state, colour));
    returned.push({ colour, ...duePlace([...left, ...returned], owner) });
  }
  return returned;
}

function playStroke(state: CarromState, strike: Strike): StrokeOutcome {
  const { setup, board } = state;
  const { coins, striker, touched, duration } = simulate(board.pieces, strike);
  const directHit = setup.rules.noDirectHit ? directHitOf(board.pieces, strike) : undefined;
  const rested = { coins, striker, touched, ...(directHit !== undefined && { directHit }) };
  const standing = standingOf(state);
  const drop = recordedDrop(standing, edgeOf(setup, board.seat), board.pieces, strike, rested);
  const ruling = judge(standing, drop);
  const returned = placesFor(state, piecesLeft(rested), ruling);
  return { type: "stroke", ...rested, duration, returned };
}

function outcomeOf(state: CarromState, move: CarromMove, random: Random): CarromOutcome {
  const { setup, board } = state;
  const racked = (breaker: Seat, pieces = flowerFor(setup, breaker, random)): CarromOutcome => ({
    type: "flower",
    breaker,
    pieces,
  });
  switch (move.type) {
    case "rack":
      return racked(awaitsToss(state) ? random.below(sidesOf(setup).length) : board.seat);
    case "replay":
      return racked(board.breaker, setup.rules.forgiving ? gathered(board, random) : undefined);
    case "turn-flower":
      return racked(board.breaker, turnCoins(board.pieces, move.angle));
    case "strike":
      return playStroke(state, move.strike);
    case "timeout": {
      const queenReturns = losesQueenOnTimeout(state);
      return { type: "timeout", returned: queenReturns ? [returnedQueen(board.pieces)] : [] };
    }
    default:
      return { type: "none" };
  }
}

export function attempt(
  state: CarromState,
  seat: Seat,
  move: CarromMove,
  random: Random,
): Result<CarromOutcome> {
  return refusalOf(state, seat, move) ?? ok(outcomeOf(state, move, random));
}
