import { expect, test } from "vitest";
import { make, pocket, pocketEach, racked } from "./games.fixture.ts";
import { tallyOf, undoMove } from "./index.ts";

const helped = (handicap, house) => racked("family", house, { handicaps: [handicap, {}] });
const reasonOf = ({ events }) => events[0].ruling.reason;

test("fewer coins follow their side from white to black, and a board scores the coins left", () => {
  const first = helped({ fewerCoins: 4 }, { boards: 4 });
  expect(tallyOf(first.board.pieces)).toEqual({ white: 5, black: 9 });
  const second = make(pocket(first, { white: 5, queen: 1 }).state, { type: "rack" }).state;
  expect(tallyOf(second.board.pieces)).toEqual({ white: 9, black: 5 });
  expect(pocket(second, { white: 9, queen: 1 }).state.match.game.scores).toEqual([12, 8]);
});

test("the missing coins pay no due and give no right to the queen", () => {
  const state = helped({ fewerCoins: 4 });
  expect(pocket(state, { striker: true }).state.board.owed).toEqual([1, 0]);
  expect(reasonOf(pocket(state, { queen: 1 }))).toBe("queen-without-right");
});

test("a second try comes once a turn, to its own seat only", () => {
  let state = helped({ secondTry: true });
  const reasons = [{}, { white: 1 }, {}, {}, {}, {}].map((pocketing) => {
    const step = pocket(state, pocketing);
    state = step.state;
    return `${step.events[0].seat} ${reasonOf(step)}`;
  });
  expect(reasons.join()).toBe("0 second-try,0 pocketed,0 missed,1 missed,0 second-try,0 missed");
});

test.each([{ striker: true }, { black: 1 }, { backShot: true }, { queen: 1 }])(
  "there is no second try after %j",
  (pocketing) => {
    expect(pocket(helped({ secondTry: true }), pocketing).state.board.seat).toBe(1);
  },
);

test("the queen waits for a second try, and an undo remembers that it was used", () => {
  const { state } = pocketEach(helped({ secondTry: true }), { white: 1 }, { queen: 1 }, {});
  expect(reasonOf(pocket(state, { white: 1 }))).toBe("queen-covered");
  const undone = make(pocket(state).state, undoMove(state, 4)).state;
  expect(reasonOf(pocket(undone))).toBe("cover-missed");
});
