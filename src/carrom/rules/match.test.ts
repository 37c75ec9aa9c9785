import { expect, test } from "vitest";
import { seededRandom, play, unwrap } from "../../core/index.ts";
import { gameAt, make, pocket, rows } from "./games.fixture.ts";
import {
  carrom,
  colourOf,
  edgeOf,
  rematchSetup,
  resultOf,
  RULE_SETS,
  seatToMove,
  setupFor,
  sideOf,
} from "./index.ts";

function tournament(players, rules = {}) {
  return carrom.start(
    setupFor("tournament", { players, rules: { ...RULE_SETS.tournament, ...rules } }),
  );
}

/** Racks a board, which a side then wins by `margin` coins and the queen. */
function winBoard(before, side, margin) {
  let { state } = make(before, { type: "rack" });
  if (sideOf(state.setup, state.board.seat) !== side) state = pocket(state).state;
  const [own, theirs] = [side, 1 - side].map((it) => colourOf(state.board, it));
  return pocket(state, { [own]: 9, [theirs]: 9 - margin, queen: 1 }).state;
}

const winBoards = (state, boards) =>
  boards.reduce((now, [side, margin]) => winBoard(now, side, margin), state);

test("laws 27, 28, 49: the turn passes to the right, and two players face each other", () => {
  for (const [players, edges] of [
    [2, [0, 2, 0, 2, 0]],
    [4, [0, 1, 2, 3, 0]],
  ] as const) {
    let state = gameAt("family", { pieces: rows(9, 9) }, { players });
    for (const edge of edges) {
      expect(edgeOf(state.setup, seatToMove(state))).toBe(edge);
      state = pocket(state).state;
    }
  }
});

test("law 43: either side can win the toss, and then breaks as white", () => {
  const start = carrom.start(setupFor("family", { breaker: "toss" }));
  const tosses = [1, 2, 3, 4, 5, 6].map((seed) => {
    const { state, events } = unwrap(play(carrom, start, 0, { type: "rack" }, seededRandom(seed)));
    expect(events[0]).toEqual({ type: "tossed", seat: seatToMove(state) });
    expect(colourOf(state.board, sideOf(state.setup, state.board.seat))).toBe("white");
    return state.board.seat;
  });
  expect(new Set(tosses)).toEqual(new Set([0, 1]));
});

test("law 49: the break passes on each board, whoever won", () => {
  const { match } = winBoards(tournament(4), [
    [0, 1],
    [0, 1],
    [1, 1],
    [1, 1],
    [0, 1],
  ]);
  expect(match.game.boards.map(({ breaker }) => breaker)).toEqual([0, 1, 2, 3, 0]);
});

test("laws 54, 56: a game ends at 25, and the queen stops counting after 21", () => {
  const at24 = winBoards(tournament(2), [
    [1, 9],
    [1, 9],
  ]);
  expect(resultOf(at24)).toBeNull();
  expect(resultOf(winBoard(at24, 1, 1))).toMatchObject({ winner: 1, scores: [0, 25] });
});

const alternating = (count) => Array.from({ length: count }, (_, board) => [board % 2, 1]);

test("law 56: the leader after eight boards wins", () => {
  const afterSeven = winBoards(tournament(2), alternating(7));
  expect(resultOf(afterSeven)).toBeNull();
  expect(resultOf(winBoard(afterSeven, 1, 2))).toMatchObject({ winner: 1, scores: [16, 17] });
});

test("law 56: level after eight boards, an extra one decides", () => {
  const level = winBoards(tournament(2), alternating(8));
  expect(make(level, { type: "rack" }).events).toMatchObject([{ board: 9, extra: true }]);
  expect(resultOf(winBoard(level, 0, 1))).toMatchObject({ winner: 0, scores: [20, 16] });
});

test("laws 49, 57: in a best of three, the other side opens each game", () => {
  const game = (side) => [
    [side, 9],
    [side, 1],
    [side, 1],
    [side, 9],
  ];
  const oneAll = winBoards(tournament(4, { games: 3 }), [...game(0), ...game(1)]);
  expect(resultOf(oneAll)).toBeNull();
  const { match } = winBoards(oneAll, game(1));
  expect([...match.earlierGames, match.game].map(({ boards }) => boards[0].breaker)).toEqual([
    0, 1, 2,
  ]);
  expect(match.result).toMatchObject({ winner: 1, scores: [1, 2] });
  expect(
    winBoards(tournament(2, { games: 3 }), [...game(0), ...game(0)]).match.result,
  ).toMatchObject({ winner: 0, scores: [2, 0] });
});

test("a drawn Freestyle board ends the match", () => {
  const trays = [
    { white: 5, black: 5 },
    { white: 4, black: 3 },
  ];
  const start = gameAt("freestyle", {
    pieces: rows(0, 1, false),
    trays,
    queen: { status: "covered", side: 1 },
  });
  expect(resultOf(pocket(start, { black: 1 }).state)).toMatchObject({
    winner: null,
    scores: [160, 160],
    abandoned: false,
  });
});

test("any player can concede at any time, and abandoning leaves no winner", () => {
  const state = winBoard(tournament(4), 1, 2);
  const conceded = make(state, { type: "concede" }, 3).state;
  expect(resultOf(conceded)).toEqual({
    winner: 0,
    scores: [0, 5],
    slams: [{ side: 1, slam: "black" }],
    conceded: true,
    abandoned: false,
  });
  expect(seatToMove(conceded)).toBeNull();
  expect(resultOf(make(state, { type: "abandon" }).state)).toMatchObject({
    winner: null,
    abandoned: true,
  });
});

test("a rematch starts from the flower, with the break passed on", () => {
  const setup = setupFor("family", { position: { pieces: rows(1, 1) } });
  expect(rematchSetup(setup)).toEqual(setupFor("family", { breaker: 1 }));
  expect(rematchSetup({ ...setup, breaker: "toss" }).breaker).toBe("toss");
});
