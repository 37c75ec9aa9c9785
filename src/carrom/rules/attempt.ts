import { ok, type Random, type Result, type Seat } from "../../core/index.ts";
import { turnCoins, type Coin, type Strike } from "../board.ts";
import { simulate } from "../physics/index.ts";
import { judge } from "./judge.ts";
import { refusalOf } from "./legality.ts";
import type { CarromMove, CarromOutcome, StrokeOutcome } from "./moves.ts";
import { flowerFor } from "./position.ts";
import { awaitsToss, nextSeatOf } from "./queries.ts";
import { duePlace, returnedQueen } from "./returning.ts";
import { type CarromState, edgeOf } from "./state.ts";
import { dropOf, isBackShot, piecesLeft, standingOf } from "./apply-stroke.ts";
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
  const { coins, striker, touched, duration } = simulate(state.board.pieces, strike);
  const rested = { coins, striker, touched };
  const backShot = isBackShot(edgeOf(state.setup, state.board.seat), strike);
  const ruling = judge(standingOf(state), dropOf(rested, backShot));
  const returned = placesFor(state, piecesLeft(rested), ruling);
  return { type: "stroke", ...rested, duration, returned };
}

function outcomeOf(state: CarromState, move: CarromMove, random: Random): CarromOutcome {
  const { setup, board } = state;
  const racked = (breaker: Seat, pieces = flowerFor(setup.rules, 0, random)): CarromOutcome => ({
    type: "flower",
    breaker,
    pieces,
  });
  switch (move.type) {
    case "rack":
      return racked(awaitsToss(state) ? random.below(2) : board.seat);
    case "replay":
      return racked(board.breaker);
    case "turn-flower":
      return racked(board.breaker, turnCoins(board.pieces, move.angle));
    case "strike":
      return playStroke(state, move.strike);
    case "timeout": {
      const queenReturns = board.queen.status === "awaiting-cover";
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
