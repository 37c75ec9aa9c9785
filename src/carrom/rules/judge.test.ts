// The laws that the worked rulings leave out, and the rule sets that are not the Laws'.
import { describe, expect, test } from "vitest";
import { gameAt, pocket, rows } from "./games.fixture.ts";
import { pointsHeld, seatToMove, tallyOf } from "./index.ts";

const AWAITING = { status: "awaiting-cover", side: 0 };
const OURS = { status: "covered", side: 0 };
const THEIRS = { status: "covered", side: 1 };

/** White strikes from seat 0. */
function after(ruleSet, [white, black, queen], pocketing, position = {}) {
  const pieces = rows(white, black, queen === true);
  const start = gameAt(ruleSet, { pieces, ...(queen?.status && { queen }), ...position });
  const { board, match } = pocket(start, pocketing).state;
  const score = match.game.boards[0];
  return {
    ...tallyOf(board.pieces),
    queen: board.queen.status,
    owed: board.owed,
    hasRight: board.hasRight,
    next: score ? null : board.seat,
    winner: score?.winner,
    points: score?.points,
    held: [pointsHeld(board, 0), pointsHeld(board, 1)],
  };
}

const rule = (ruleSet) => (_, pieces, pocketing, expected, position?) =>
  expect(after(ruleSet, pieces, pocketing, position)).toMatchObject(expected);

const back = (pocketing = {}) => ({ ...pocketing, backShot: true });

// prettier-ignore
test.each([
  ["78: their owed due is paid by the coin that we pocket", [6, 9, true], { black: 1 }, { black: 9, owed: [0, 0], next: 1 }, { owed: [0, 1] }],
  ["92: our coin gives us the right", [9, 9, true], { white: 1 }, { hasRight: [true, false] }, {}],
  ["92: so does our coin pocketed by them", [9, 9, true], { black: 1 }, { hasRight: [false, true] }, {}],
  ["95c: but not a coin that drops with the striker", [9, 9, true], { white: 1, black: 1, striker: true }, { hasRight: [false, false] }, {}],
  ["95c: the right survives a paid due", [8, 9, true], { striker: true }, { white: 9, hasRight: [true, false] }, {}],
  ["92: with the right, the queen alone awaits cover at nine", [9, 9, true], { queen: 1 }, { queen: "awaiting-cover", next: 0 }, { hasRight: [true, false] }],
  ["95b: owing, all nine and the queen win nothing", [9, 9, true], { white: 9, queen: 1 }, { white: 1, queen: "on-board", next: 1 }, { owed: [1, 0] }],
  ["55: no board is worth more than 12", [9, 1, true], { black: 1, striker: true }, { winner: 1, points: [0, 12] }, {}],
  ["54: the queen scores nothing at 22", [1, 4, OURS], { white: 1 }, { points: [4, 0] }, { scores: [22, 0] }],
])("law %s", rule("family"));

describe("the break", () => {
  const opening = () => gameAt("family", { pieces: rows(9, 9), breakTries: 3 });
  const miss = (state) => pocket(state, { touched: false }).state;

  test("law 45: after three tries the turn passes, with colours and layout unchanged", () => {
    const twice = miss(miss(opening()));
    expect(seatToMove(twice)).toBe(0);
    expect(miss(twice).board).toMatchObject({
      seat: 1,
      breaker: 0,
      breakTries: 3,
      pieces: rows(9, 9),
    });
  });

  test("law 44: once a piece is touched, touching nothing loses the turn at once", () => {
    const broken = pocket(miss(opening())).state;
    expect(miss(broken).board).toMatchObject({ seat: 0, breakTries: null });
  });
});

// prettier-ignore
test.each([
  ["costs a coin and the turn", [6, 7, true], back(), { white: 7, next: 1 }, {}],
  ["returns its own coins, and leaves theirs down", [6, 7, true], back({ white: 2, black: 1 }), { white: 7, black: 6, next: 1 }, {}],
  ["costs two with the striker", [6, 7, true], back({ white: 1, striker: true }), { white: 8, next: 1 }, {}],
  ["returns the queen that it pockets", [6, 7, true], back({ white: 1, queen: 1 }), { white: 7, queen: "on-board" }, {}],
  ["returns a queen awaiting cover", [6, 7, AWAITING], back({ white: 1 }), { white: 7, queen: "on-board", next: 1 }, {}],
  ["is owed when there is no coin, and earns no right", [9, 9, true], back({ white: 1 }), { white: 9, owed: [1, 0], hasRight: [false, false] }, {}],
  ["is a foul even before the break", [9, 9, true], back({ touched: false, striker: true }), { owed: [1, 0], next: 1 }, { breakTries: 3 }],
  ["never wins a board", [1, 4, OURS], back({ white: 1 }), { white: 2, next: 1 }, {}],
  ["doesn't lose by our last before the queen", [1, 4, true], back({ white: 1 }), { white: 2, next: 1 }, {}],
  ["can lose a board", [1, 1, THEIRS], back({ white: 1, black: 1 }), { winner: 1, points: [0, 4] }, {}],
])("in Family, a back shot %s", rule("family"));

test.each(["tournament", "freestyle", "disc-pool"])("in %s, a back shot is legal", (ruleSet) => {
  const pieces = [8, 8, ruleSet !== "disc-pool"];
  expect(after(ruleSet, pieces, back({ white: 1 }))).toMatchObject({ white: 7, next: 0 });
});

const trays = (white, black, theirWhite = 0, theirBlack = 0) => ({
  trays: [
    { white, black },
    { white: theirWhite, black: theirBlack },
  ],
});

// prettier-ignore
test.each([
  ["black is 10 and white 20, and either keeps the turn", [9, 9, true], { white: 1, black: 2 }, { held: [40, 0], next: 0 }, {}],
  ["the queen needs no right", [9, 9, true], { queen: 1 }, { queen: "awaiting-cover", held: [0, 0], next: 0 }, {}],
  ["any coin covers her", [9, 9, AWAITING], { black: 1 }, { queen: "covered", held: [60, 0] }, {}],
  ["a missed cover returns her", [9, 9, AWAITING], {}, { queen: "on-board", next: 1 }, {}],
  ["the last piece needs no cover", [0, 0, true], { queen: 1 }, { winner: 0, points: [180, 140] }, trays(4, 5, 5, 4)],
  ["the striker returns the stroke's pieces and a black", [7, 8, true], { white: 1, queen: 1, striker: true }, { white: 7, black: 9, queen: "on-board", held: [40, 0], next: 1 }, trays(2, 1)],
  ["or a white, if that is the cheapest", [7, 8, AWAITING], { striker: true }, { white: 8, black: 8, queen: "on-board" }, trays(2, 0, 0, 1)],
  ["or nothing", [9, 9, true], { striker: true }, { white: 9, owed: [0, 0], next: 1 }, {}],
  ["half is not enough", [2, 9, true], { white: 1 }, { held: [160, 0], next: 0 }, trays(7, 0)],
  ["past half wins", [1, 9, true], { black: 1 }, { winner: 0, points: [170, 0] }, trays(8, 0)],
  ["level on an empty board is a draw", [0, 1, THEIRS], { black: 1 }, { winner: null, points: [160, 160] }, trays(5, 5, 4, 3)],
])("in Freestyle, %s", rule("freestyle"));

// prettier-ignore
test.each([
  ["our last wins", [1, 4], { white: 1 }, { winner: 0, points: [4, 0] }, {}],
  ["our last with the striker comes back", [1, 4], { white: 1, striker: true }, { white: 2, next: 0 }, {}],
  ["their last loses", [3, 1], { black: 1 }, { winner: 1, points: [0, 3] }, {}],
  ["both last coins win", [1, 1], { white: 1, black: 1 }, { winner: 0 }, {}],
  ["unless the striker drops", [1, 1], { white: 1, black: 1, striker: true }, { winner: 1 }, {}],
])("in Disc pool, %s", rule("disc-pool"));
