import { ok, refuse, type Result, type Seat } from "../../core/index.ts";
import { BOARD, flower, isClear, isOnBoard, type Coin, type Colour } from "../board.ts";
import { halfThePoints, valueOf } from "./judge.ts";
import type { Rules } from "./rule-sets.ts";
import {
  type Board,
  type CarromSetup,
  type CarromState,
  otherSide,
  perSide,
  type PerSide,
  type Queen,
  type Side,
  sideOf,
  SIDES,
} from "./state.ts";
import type { Position } from "./stored.ts";
import { COINS_OF_A_COLOUR, COLOURS, otherColour, type CoinCounts } from "./stroke.ts";

export const BREAK_TRIES = 3; // [45]

export function tallyOf(pieces: readonly Pick<Coin, "colour">[]): CoinCounts {
  const count = (colour: Colour): number => pieces.filter((it) => it.colour === colour).length;
  return { white: count("white"), black: count("black") };
}

/** The side that breaks plays white [43]. */
export function colourOf({ breaker }: Pick<Board, "breaker">, side: Side): Colour {
  return side === sideOf(breaker) ? "white" : "black";
}

function ownerOf({ breaker }: Pick<Board, "breaker">, colour: Colour): Side {
  return colour === "white" ? sideOf(breaker) : otherSide(sideOf(breaker));
}

/** Whose tray a coin of this colour goes to, or comes back from. */
export function holderOf({ setup, board }: CarromState, colour: Colour): Side {
  return setup.rules.scoring === "any-colour" ? sideOf(board.seat) : ownerOf(board, colour);
}

export function flowerFor(rules: Rules, ...racking: Parameters<typeof flower>): Coin[] {
  return flower(...racking).filter(({ colour }) => rules.queen || colour !== "queen");
}

/** Missing coins are with their owners or, where any colour counts, shared out evenly. */
function inferTrays(rules: Rules, breaker: Seat, pieces: readonly Coin[]): PerSide<CoinCounts> {
  const onBoard = tallyOf(pieces);
  const white = COINS_OF_A_COLOUR - onBoard.white;
  const black = COINS_OF_A_COLOUR - onBoard.black;
  const first =
    rules.scoring === "own-colour"
      ? { white, black: 0 }
      : { white: Math.floor(white / 2), black: Math.ceil(black / 2) };
  const second = { white: white - first.white, black: black - first.black };
  return perSide(sideOf(breaker), first, second);
}

function inferQueen(rules: Rules, seat: Seat, pieces: readonly Coin[]): Queen {
  if (!rules.queen) return { status: "absent" };
  if (pieces.some(({ colour }) => colour === "queen")) return { status: "on-board" };
  return { status: "covered", side: sideOf(seat) };
}

export function boardAt(setup: CarromSetup, position: Position): Board {
  const { pieces, breaker = setup.breaker === "toss" ? 0 : setup.breaker } = position;
  const { seat = breaker, trays = inferTrays(setup.rules, breaker, pieces) } = position;
  const holdsCoins = (side: Side): boolean => trays[side].white + trays[side].black > 0;
  return {
    pieces,
    breaker,
    seat,
    trays,
    queen: position.queen ?? inferQueen(setup.rules, seat, pieces),
    hasRight: position.hasRight ?? [holdsCoins(0), holdsCoins(1)],
    owed: position.owed ?? [0, 0],
    toPlace: [],
    breakTries: position.breakTries ?? null,
    flowerTurns: false,
    idleTurns: 0,
  };
}

export function freshBoard(setup: CarromSetup, breaker: Seat, pieces: readonly Coin[]): Board {
  return { ...boardAt(setup, { pieces, breaker, breakTries: BREAK_TRIES }), flowerTurns: true };
}

/** The position before a stroke, from which a practice board can start. */
export function positionOf({ board, match }: CarromState): Position {
  const { pieces, breaker, seat, trays, queen, hasRight, owed, breakTries } = board;
  const { scores } = match.game;
  return { pieces, breaker, seat, trays, queen, hasRight, owed, breakTries, scores };
}

/** Why these pieces could not lie like this on a real board, if they could not. */
export function layoutProblem(pieces: readonly Coin[]): string | undefined {
  const { white, black } = tallyOf(pieces);
  if (Math.max(white, black) > COINS_OF_A_COLOUR) return "There are only nine coins of a colour.";
  if (pieces.length - white - black > 1) return "There is only one queen.";
  if (!pieces.every((piece) => isOnBoard(piece, BOARD.coinRadius))) {
    return "A piece is off the board or over a pocket.";
  }
  if (!pieces.every((piece, index) => isClear(piece, BOARD.coinRadius, pieces.slice(0, index)))) {
    return "Two pieces overlap.";
  }
  return undefined;
}

/** Whether every piece is in exactly one place: on the board, in a tray, or waiting to be placed. */
export function piecesAddUp({ pieces, trays, toPlace, queen }: Board): boolean {
  const inPlay = tallyOf([...pieces, ...toPlace]);
  return (
    COLOURS.every((it) => inPlay[it] + trays[0][it] + trays[1][it] === COINS_OF_A_COLOUR) &&
    pieces.some(({ colour }) => colour === "queen") === (queen.status === "on-board")
  );
}

function isQueenPossible(rules: Rules, { queen, seat }: Board): boolean {
  return (
    rules.queen === (queen.status !== "absent") &&
    (queen.status !== "awaiting-cover" || queen.side === sideOf(seat))
  );
}

/** A side holds only its own colour, and owes only when it has no coin to pay with. */
function areTraysPossible(rules: Rules, board: Board): boolean {
  return SIDES.every((side) => {
    const [tray, owed, own] = [board.trays[side], board.owed[side], colourOf(board, side)];
    if (rules.scoring === "any-colour") return owed === 0;
    return tray[otherColour(own)] === 0 && (owed === 0 || tray[own] === 0);
  });
}

/** A side's points in Freestyle. */
export function pointsHeld({ trays, queen }: Board, side: Side): number {
  return valueOf(trays[side], queen.status === "covered" && queen.side === side);
}

function isDecided(rules: Rules, board: Board): boolean {
  const { white, black } = tallyOf(board.pieces);
  if (rules.scoring === "own-colour") return white === 0 || black === 0;
  if (white + black === 0 && board.queen.status !== "on-board") return true;
  return SIDES.some((side) => pointsHeld(board, side) > halfThePoints(rules));
}

function positionProblem(setup: CarromSetup, board: Board): string | undefined {
  const { rules, players, practice } = setup;
  if (Math.max(board.seat, board.breaker) >= players) return "There is no such seat.";
  if (!piecesAddUp(board)) return "The pieces on the board and off it don't add up.";
  if (!isQueenPossible(rules, board)) return "The queen can't be where the position has her.";
  if (!areTraysPossible(rules, board)) return "A side can't hold or owe those coins.";
  if (!practice && isDecided(rules, board)) return "That board is already decided.";
  return undefined;
}

export function checkPosition(setup: CarromSetup, position: Position): Result<Board> {
  const board = boardAt(setup, position);
  const problem = layoutProblem(board.pieces) ?? positionProblem(setup, board);
  return problem ? refuse("bad-position", problem) : ok(board);
}
