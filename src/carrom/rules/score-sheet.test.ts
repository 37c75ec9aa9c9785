import { expect, test } from "vitest";
import { gameAt, make, pocket, pocketEach, racked, rows } from "./games.fixture.ts";
import { awaitedCover, boardNumber, endedOnTime, RULE_SETS, scoreSheet } from "./index.ts";

const win = (state) => pocket(state, { white: 9, queen: 1 }).state;
const rack = (state) => make(state, { type: "rack" }).state;
const stop = (state, type = "concede") => make(state, { type }, 0).state;

test("a concession in board 3 is on the sheet, as board 3", () => {
  const afterTwo = win(rack(win(racked("tournament"))));
  const third = rack(afterTwo);
  expect([afterTwo, third, stop(third)].map(boardNumber)).toEqual([2, 3, 3]);
  expect(scoreSheet(stop(third))).toMatchObject([
    {
      winner: 1,
      scores: [12, 12],
      lines: [{ board: 1 }, { board: 2 }, { board: 3, stopped: "conceded" }],
    },
  ]);
  expect(scoreSheet(stop(third, "abandon"))[0].lines[2]).toEqual({
    board: 3,
    stopped: "abandoned",
  });
});

test("a concession between games leaves the finished game as it was", () => {
  const rules = { ...RULE_SETS.tournament, games: 3, gamePoints: 12 };
  expect(scoreSheet(stop(win(racked("tournament", {}, { rules }))))).toMatchObject([
    { winner: 0, lines: [{ board: 1 }] },
    { winner: 1, lines: [{ board: 1, stopped: "conceded" }] },
  ]);
});

test("no cover is awaited once a board is over, however it ended", () => {
  const { state } = pocketEach(racked("tournament"), { white: 1 }, { queen: 1 });
  expect(awaitedCover(state)).toEqual({ side: 0, pockets: [0, 1, 2, 3] });
  const endings = [stop(state), stop(state, "abandon"), pocket(state, { black: 9 }).state];
  expect(endings.map(awaitedCover)).toEqual([null, null, null]);
});

test.each([
  ["a board played out after time", [0, 0], [{ white: 1, queen: 1 }], true],
  ["a board scored as it stood", [0, 0], [{}, {}], true],
  ["a board that reached the game's points anyway", [21, 0], [{ white: 1, queen: 1 }], false],
])("%s: whether time ended the game", (_, scores, strokes, onTime) => {
  const timed = gameAt("tournament", { pieces: rows(1, 4), scores }, { rules: { minutes: 5 } });
  const { state } = pocketEach(make(timed, { type: "time-up" }).state, ...strokes);
  expect([state.phase, endedOnTime(state)]).toEqual(["over", onTime]);
});
