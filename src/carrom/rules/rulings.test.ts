import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameAt, pocket, rows } from "./games.fixture.ts";
import { otherColour, standingOf, tallyOf } from "./index.ts";

const file = process.env.CARROM_RULINGS || new URL("fixtures/rulings.json", import.meta.url);
const cases = JSON.parse(readFileSync(file, "utf8"));

const QUEENS = {
  "on-board": { status: "on-board" },
  "pending-cover": { status: "awaiting-cover", side: 0 },
  "covered-by-us": { status: "covered", side: 0 },
  "covered-by-them": { status: "covered", side: 1 },
};

/** Seat 0 strikes, in a tournament game whose dues go back by themselves. */
function stateBefore(before) {
  const isWhite = before.colour === "white";
  const counts = [before.ownOnBoard, before.opponentOnBoard];
  const position = {
    pieces: rows(...(isWhite ? counts : counts.toReversed()), before.queen === "on-board"),
    seat: 0,
    breaker: isWhite ? 0 : 1,
    queen: QUEENS[before.queen],
    hasRight: [before.ownEverPocketed, before.opponentOnBoard < 9],
    owed: [before.ownDuesOutstanding, before.opponentDuesOutstanding],
    scores: [before.ownScore, before.opponentScore],
    breakTries: before.breakMade ? null : 3 - before.breakMisses,
  };
  return gameAt("tournament", position, { rules: { duesByHand: false } });
}

/** Reads the answer from the game itself, so that the judge and `apply` are both on trial. */
function observe(before, stroke) {
  const start = stateBefore(before);
  const ours = standingOf(start).colour;
  const theirs = otherColour(ours);
  const { board, match } = pocket(start, {
    [ours]: stroke.own,
    [theirs]: stroke.opponent,
    queen: +stroke.queen,
    striker: stroke.striker,
    touched: stroke.touchedCoin,
  }).state;
  const [score] = match.game.boards;
  const onBoard = tallyOf(board.pieces);
  const queenWasOff = stroke.queen || before.queen !== "on-board";
  const queen = Object.keys(QUEENS).find(
    (name) => QUEENS[name].status === board.queen.status && QUEENS[name].side === board.queen.side,
  );
  return {
    ownCoinsReturned: onBoard[ours] - before.ownOnBoard + stroke.own,
    opponentCoinsReturned: onBoard[theirs] - before.opponentOnBoard + stroke.opponent,
    queenReturned: queenWasOff && board.pieces.some(({ colour }) => colour === "queen"),
    duesOutstanding: board.owed[0],
    turnContinues: !score && board.seat === 0,
    boardOver: score !== undefined,
    winner: score ? ["us", "them"][score.winner] : null,
    points: score ? score.points[score.winner] : 0,
    queen: score ? null : queen,
  };
}

test.each(cases)("$id, law $law: $note", ({ before, stroke, after }) => {
  expect(observe(before, stroke)).toEqual(after);
});
