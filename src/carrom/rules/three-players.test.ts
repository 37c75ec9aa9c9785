import { expect, test } from "vitest";
import { play, seededRandom, unwrap } from "../../core/index.ts";
import { make, pocket, pocketEach, racked } from "./games.fixture.ts";
import {
  carrom,
  checkPosition,
  edgeOf,
  positionOf,
  refusalOf,
  resultOf,
  setupFor,
} from "./index.ts";

const three = racked("freestyle", {}, { players: 3 });

test("each has an edge, a turn and a tray", () => {
  expect([0, 1, 2].map((seat) => edgeOf(three.setup, seat))).toEqual([0, 1, 3]);
  const { state } = pocketEach(
    three,
    { white: 1 },
    {},
    { black: 1 },
    {},
    { black: 2 },
    { striker: true },
  );
  expect(state.board).toMatchObject({ seat: 0, trays: [{ white: 1 }, { black: 1 }, { black: 1 }] });
  expect(unwrap(checkPosition(state.setup, positionOf(state))).trays).toEqual(state.board.trays);
  expect(checkPosition(state.setup, { pieces: state.board.pieces }).ok).toBe(true);
});

test("any of them can win the toss", () => {
  const start = carrom.start(setupFor("freestyle", { players: 3, breaker: "toss" }));
  const breakers = Array.from(
    { length: 20 },
    (_, seed) =>
      unwrap(play(carrom, start, 0, { type: "rack" }, seededRandom(seed))).state.board.seat,
  );
  expect(new Set(breakers)).toEqual(new Set([0, 1, 2]));
});

test("the game ends when the leader can't be caught, whoever's stroke that is", () => {
  // 140 and 60, with 120 to play for.
  const { state } = pocketEach(three, { white: 7 }, {}, { black: 6 }, {});
  const open = pocket(state, { white: 2 }).state;
  expect(resultOf(open)).toBeNull();
  expect(resultOf(pocket(open, { black: 1 }).state)).toMatchObject({
    winner: 0,
    scores: [140, 60, 50],
  });
});

test("a shared lead on an empty board is a draw", () => {
  const { state } = pocketEach(
    three,
    { white: 6 },
    {},
    { white: 3, black: 6 },
    {},
    { black: 3, queen: 1 },
  );
  expect(resultOf(state)).toMatchObject({ winner: null, scores: [120, 120, 80] });
});

test("when one concedes the better of the others wins, unless the other claimed it", () => {
  const { state } = pocketEach(three, { white: 2 }, {}, {}, { black: 1 });
  const result = { scores: [40, 0, 10], conceded: true, concededBy: 0 };
  expect(resultOf(make(state, { type: "concede" }, 0).state)).toMatchObject({
    ...result,
    winner: 2,
  });
  const claim = { type: "concede", claimed: true, claimant: 1 };
  expect(resultOf(make(state, claim, 0).state)).toMatchObject({ ...result, winner: 1 });
  expect(refusalOf(state, 1, claim).error.code).toBe("bad-claim");
});
