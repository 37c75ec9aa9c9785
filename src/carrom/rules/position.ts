import { ok, type Random, type Result, type Seat } from "../../core/index.ts";
import { type Phrase, phrase, refusalOf } from "../../words/index.ts";
import { BOARD, flower, isClear, isOnBoard, type Coin, type Colour } from "../board.ts";
import { valueOf } from "./judge-freestyle.ts";
import { coinsOf } from "./rule-sets.ts";
import {
  type Board,
  type CarromSetup,
  type CarromState,
  forSide,
  otherSide,
  perSide,
  type PerSide,
  type Queen,
  type Side,
  sideOf,
  sidesOf,
} from "./state.ts";
import type { Position } from "./stored.ts";
import { COINS_OF_A_COLOUR, COLOURS, otherColour, type CoinCounts } from "./stroke.ts";

export const BREAK_TRIES = 3; // [45]

export function tallyOf(pieces: readonly Pick<Coin, "colour">[]): CoinCounts {
  const count = (colour: Colour): number => pieces.filter((it) => it.colour === colour).length;
  return { white: count("white"), black: count("black") };
}

/** Only two sides have colours, and then seats alternate between them. */
const TWO_SIDES = { players: 2 } as const;

/** The side that breaks plays white [43]. */
export function colourOf({ breaker }: Pick<Board, "breaker">, side: Side): Colour {
  return side === sideOf(TWO_SIDES, breaker) ? "white" : "black";
}

function ownerOf(breaker: Seat, colour: Colour): Side {
  const white = sideOf(TWO_SIDES, breaker);
  return colour === "white" ? white : otherSide(white);
}

/** Whose tray a coin of this colour goes to, or comes back from. */
export function holderOf({ setup, board }: CarromState, colour: Colour): Side {
  return setup.rules.scoring === "any-colour"
    ? sideOf(setup, board.seat)
    : ownerOf(board.breaker, colour);
}

/** The coins that a board begins with. A handicap follows its side from one colour to the other. */
export function startingCoins(setup: CarromSetup, breaker: Seat): CoinCounts {
  const count = (colour: Colour): number => coinsOf(setup, ownerOf(breaker, colour));
  return { white: count("white"), black: count("black") };
}

export function flowerFor(setup: CarromSetup, breaker: Seat, random?: Random): Coin[] {
  const pieces = flower(0, random, startingCoins(setup, breaker));
  return pieces.filter(({ colour }) => setup.rules.queen || colour !== "queen");
}

/** The pieces that are left, laid out in the middle again. */
export function gathered({ pieces, queen }: Board, random?: Random): Coin[] {
  const layout = flower(0, random, tallyOf(pieces));
  return layout.filter(({ colour }) => queen.status === "on-board" || colour !== "queen");
}

/** Missing coins are with their owners or, where any colour counts, shared out evenly. */
function inferTrays(
  setup: CarromSetup,
  breaker: Seat,
  pieces: readonly Coin[],
): PerSide<CoinCounts> {
  const [all, onBoard] = [startingCoins(setup, breaker), tallyOf(pieces)];
  const [white, black] = [all.white - onBoard.white, all.black - onBoard.black];
  const sides = sidesOf(setup).length;
  return perSide(setup, (side) => {
    const place = (side - sideOf(setup, breaker) + sides) % sides;
    if (setup.rules.scoring === "own-colour") {
      return place === 0 ? { white, black: 0 } : { white: 0, black };
    }
    // Spare blacks go to the first in the order of play, and spare whites to the last.
    return {
      white: Math.floor((white + place) / sides),
      black: Math.floor((black + sides - 1 - place) / sides),
    };
  });
}

function inferQueen(setup: CarromSetup, seat: Seat, pieces: readonly Coin[]): Queen {
  if (!setup.rules.queen) return { status: "absent" };
  if (pieces.some(({ colour }) => colour === "queen")) return { status: "on-board" };
  return { status: "covered", side: sideOf(setup, seat) };
}

export function boardAt(setup: CarromSetup, position: Position): Board {
  const { pieces, breaker = setup.breaker === "toss" ? 0 : setup.breaker } = position;
  const { seat = breaker, trays = inferTrays(setup, breaker, pieces) } = position;
  const holdsCoins = (side: Side): boolean => COLOURS.some((it) => (trays[side]?.[it] ?? 0) > 0);
  return {
    pieces,
    breaker,
    seat,
    trays,
    queen: position.queen ?? inferQueen(setup, seat, pieces),
    hasRight: position.hasRight ?? perSide(setup, holdsCoins),
    owed: position.owed ?? perSide(setup, () => 0),
    toPlace: [],
    breakTries: position.breakTries ?? null,
    flowerTurns: false,
    idleTurns: 0,
  };
}

export function freshBoard(setup: CarromSetup, breaker: Seat, pieces: readonly Coin[]): Board {
  const board = {
    ...boardAt(setup, { pieces, breaker, breakTries: BREAK_TRIES }),
    flowerTurns: true,
  };
  const hasSlams = setup.rules.scoring === "own-colour" && !setup.practice;
  return hasSlams ? { ...board, firstTurn: "white" } : board;
}

/** The position before a stroke, from which a practice board can start. */
export function positionOf({ board, match }: CarromState): Position {
  const { pieces, breaker, seat, trays, queen, hasRight, owed, breakTries } = board;
  const { scores } = match.game;
  return { pieces, breaker, seat, trays, queen, hasRight, owed, breakTries, scores };
}

/** Why these pieces could not lie like this on a real board, if they could not. */
export function layoutProblem(pieces: readonly Coin[]): Phrase | undefined {
  const { white, black } = tallyOf(pieces);
  if (Math.max(white, black) > COINS_OF_A_COLOUR) return phrase("setup-nine");
  if (pieces.length - white - black > 1) return phrase("setup-one-queen");
  if (!pieces.every((piece) => isOnBoard(piece, BOARD.coinRadius))) {
    return phrase("setup-off-board");
  }
  if (!pieces.every((piece, index) => isClear(piece, BOARD.coinRadius, pieces.slice(0, index)))) {
    return phrase("setup-overlap");
  }
  return undefined;
}

/** Whether every piece is in exactly one place: on the board, in a tray, or waiting to be placed. */
export function piecesAddUp(setup: CarromSetup, board: Board): boolean {
  const { pieces, trays, toPlace, queen, breaker } = board;
  const counts = [tallyOf([...pieces, ...toPlace]), ...trays];
  const all = startingCoins(setup, breaker);
  return (
    COLOURS.every((it) => counts.reduce((sum, count) => sum + count[it], 0) === all[it]) &&
    counts.every(({ white, black }) => white >= 0 && black >= 0) &&
    pieces.some(({ colour }) => colour === "queen") === (queen.status === "on-board")
  );
}

function isQueenPossible(setup: CarromSetup, { queen, seat }: Board): boolean {
  const { rules } = setup;
  if (rules.queen !== (queen.status !== "absent")) return false;
  if (!("side" in queen)) return true;
  const awaits = queen.status === "awaiting-cover";
  return (
    (awaits && !rules.forgiving
      ? queen.side === sideOf(setup, seat)
      : sidesOf(setup).includes(queen.side)) &&
    (queen.pocket !== undefined) === (awaits && rules.cover !== undefined)
  );
}

/** A side holds only its own colour, and owes only when it has no coin to pay with. */
function areTraysPossible(setup: CarromSetup, board: Board): boolean {
  return sidesOf(setup).every((side) => {
    const [tray, owed] = [forSide(board.trays, side), forSide(board.owed, side)];
    if (setup.rules.scoring === "any-colour") return owed === 0;
    const own = colourOf(board, side);
    const mayOwe = tray[own] === 0 && !setup.rules.forgiving;
    return tray[otherColour(own)] === 0 && (owed === 0 || mayOwe);
  });
}

/** A side's points in Freestyle. */
export function pointsHeld({ trays, queen }: Board, side: Side): number {
  return valueOf(forSide(trays, side), queen.status === "covered" && queen.side === side);
}

function isDecided(setup: CarromSetup, board: Board): boolean {
  const coins = tallyOf(board.pieces);
  if (setup.rules.scoring === "own-colour") return coins.white === 0 || coins.black === 0;
  const { status } = board.queen;
  if (coins.white + coins.black === 0 && status !== "on-board") return true;
  const points = sidesOf(setup).map((side) => pointsHeld(board, side));
  const [best = 0, next = 0] = points.toSorted((a, b) => b - a);
  return best > next + valueOf(coins, status === "on-board" || status === "awaiting-cover");
}

function positionProblem(setup: CarromSetup, position: Position, board: Board): Phrase | undefined {
  const { trays, hasRight, owed, scores } = position;
  if (Math.max(board.seat, board.breaker) >= setup.players) return phrase("setup-seat");
  if ([trays, hasRight, owed, scores].some((it) => it && it.length !== sidesOf(setup).length)) {
    return phrase("setup-sides");
  }
  if (!piecesAddUp(setup, board)) return phrase("setup-count");
  if (!isQueenPossible(setup, board)) return phrase("setup-queen");
  if (!areTraysPossible(setup, board)) return phrase("setup-trays");
  if (!setup.practice && isDecided(setup, board)) return phrase("setup-decided");
  return undefined;
}

export function checkPosition(setup: CarromSetup, position: Position): Result<Board> {
  const board = boardAt(setup, position);
  const problem = layoutProblem(board.pieces) ?? positionProblem(setup, position, board);
  return problem ? { ok: false, error: refusalOf("bad-position", problem) } : ok(board);
}
