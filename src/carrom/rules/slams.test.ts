import { expect, test } from "vitest";
import { gameAt, make, pocket, pocketEach, racked, rows } from "./games.fixture.ts";
import { resultOf, undoMove } from "./index.ts";

const ALL_WHITE = { white: 9, queen: 1 };
const ALL_BLACK = { black: 9, queen: 1 };
const family = racked("family");
const helped = (handicap) => racked("family", {}, { handicaps: [handicap, {}] });

// prettier-ignore
test.each([
  ["white's first turn", family, [{ white: 4 }, { queen: 1 }, { white: 5 }], "white"],
  ["a turn with a due in it", family, [{ white: 3 }, { white: 1, striker: true }, ALL_WHITE], "white"],
  ["a second try at the break", family, [{ touched: false }, ALL_WHITE], "white"],
  ["black's first turn", family, [{ black: 2 }, ALL_BLACK], "black"],
  ["black's, with the queen gone", family, [{ white: 2, queen: 1 }, {}, { black: 9 }], "black"],
  ["black's, after a foul", family, [{ backShot: true }, ALL_BLACK], "black"],
  ["black's in doubles", racked("family", {}, { players: 4 }), [{}, ALL_BLACK], "black"],
  ["the breaker's partner's first turn", racked("family", {}, { players: 4 }), [{}, {}, ALL_WHITE], undefined],
  ["white's second turn", family, [{}, {}, ALL_WHITE], undefined],
  ["black's second turn", family, [{}, {}, {}, ALL_BLACK], undefined],
  ["white's gift of every black", family, [{ black: 9 }], undefined],
  ["nine whites without the queen", family, [{ white: 9 }], undefined],
  ["a second try", helped({ secondTry: true }), [{}, ALL_WHITE], undefined],
  ["a set position", gameAt("family", { pieces: rows(9, 9) }), [ALL_WHITE], undefined],
  ["Freestyle", racked("freestyle"), [ALL_WHITE], undefined],
  ["practice", racked("family", {}, { practice: true }), [ALL_WHITE], undefined],
  ["Quick", racked("quick"), [ALL_WHITE], "sweep"],
  ["six coins", racked("family", { coins: 6 }), [{}, ALL_BLACK], "sweep"],
  ["fewer coins", helped({ fewerCoins: 1 }), [ALL_WHITE], "sweep"],
  ["no queen", racked("disc-pool"), [ALL_WHITE], "sweep"],
])("a board that ends with %s", (_, start, strokes, slam) => {
  const { state, events } = pocketEach(start, ...strokes);
  const { winner, slams } = resultOf(state);
  expect(events.find(({ type }) => type === "slam")?.slam).toBe(slam);
  expect(state.match.game.boards[0].slam).toBe(slam);
  expect(slams).toEqual(slam && [{ side: winner, slam }]);
});

test("an undo restores the chance of a slam, takes one back, and keeps an earlier board's", () => {
  const first = racked("tournament");
  const again = make(pocketEach(first, {}, {}).state, undoMove(first, 1)).state;
  const slammed = pocket(again, ALL_WHITE).state;
  expect(make(slammed, undoMove(first, 1)).state.match.game.boards).toEqual([]);
  const second = make(slammed, { type: "rack" }).state;
  const undone = make(pocket(second).state, undoMove(second, 7)).state;
  const { state } = make(pocketEach(undone, {}, ALL_BLACK).state, { type: "concede" });
  expect(resultOf(state).slams).toEqual([
    { side: 0, slam: "white" },
    { side: 0, slam: "black" },
  ]);
});
