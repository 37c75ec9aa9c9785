import { expect, test } from "vitest";
import { distance, flower, turnCoins } from "../board.ts";
import { gameAt, make, pocket, pocketEach, racked, rows } from "./games.fixture.ts";
import { awaitedCover, replayOffer, routineMove, tallyOf } from "./index.ts";
import { layoutProblem } from "./position.ts";

const quickAt = (white, black, queen) =>
  gameAt("quick", { pieces: rows(white, black, !queen), queen });

test.each([2, 3, 4, 5, 6])(
  "the layout of %d coins a side is the same for both colours",
  (coins) => {
    const pieces = flower(0, undefined, { white: coins, black: coins });
    expect(layoutProblem(pieces)).toBeUndefined();
    expect(tallyOf(pieces)).toEqual({ white: coins, black: coins });
    const swapped = { white: "black", black: "white", queen: "queen" };
    for (const turned of turnCoins(pieces, Math.PI / (coins === 6 ? 3 : coins))) {
      expect(pieces.find((it) => distance(it, turned) < 1e-6).colour).toBe(swapped[turned.colour]);
    }
  },
);

test("no stroke in any position loses the board, owes a coin or empties a colour unwon", () => {
  const queens = [
    undefined,
    ...["awaiting-cover", "covered"].flatMap((status) => [0, 1].map((side) => ({ status, side }))),
  ];
  const winners = new Set();
  for (const queen of queens) {
    for (const [ours, theirs] of [
      [1, 1],
      [1, 2],
      [2, 1],
      [4, 1],
      [4, 4],
    ]) {
      for (let bits = 0; bits < 32; bits++) {
        const [white, black, queenIn, striker, backShot] = [1, 2, 4, 8, 16].map(
          (bit) => !!(bits & bit),
        );
        const pocketing = { white: +white * ours, black: +black * theirs, queen: +queenIn };
        const { state } = pocket(quickAt(ours, theirs, queen), { ...pocketing, striker, backShot });
        winners.add(state.match.result?.winner);
        expect(state.board.owed).toEqual([0, 0]);
        const fewest = Math.min(...Object.values(tallyOf(state.board.pieces)));
        expect(fewest > 0).toBe(state.phase === "stroke");
      }
    }
  }
  expect(winners).toEqual(new Set([undefined, 0]));
});

test("the last coin before the queen comes back alone, and ends the turn", () => {
  const { board } = pocket(quickAt(2, 3), { white: 2 }).state;
  expect([tallyOf(board.pieces), board.seat]).toEqual([{ white: 1, black: 3 }, 1]);
});

test("their last coin comes back, and our own still keeps the turn", () => {
  const { board } = pocket(quickAt(3, 1), { white: 1, black: 1 }).state;
  expect([tallyOf(board.pieces), board.seat]).toEqual([{ white: 2, black: 1 }, 0]);
});

test("a back shot is fair", () => {
  expect(pocket(quickAt(3, 3), { white: 1, backShot: true }).events[0].ruling.reason).toBe(
    "pocketed",
  );
});

test("the queen waits through a miss, a striker and the clock for her side's next coin", () => {
  const timed = gameAt("quick", { pieces: rows(2, 3) }, { rules: { clock: 15 } });
  const missed = pocketEach(timed, { queen: 1 }, {}, { black: 1 }, {}, { striker: true }, {}).state;
  const waiting = pocket(make(missed, { type: "timeout" }).state).state;
  expect(awaitedCover(waiting)).toMatchObject({ side: 0 });
  expect(pocket(waiting, { white: 1 }).state.board.queen).toEqual({ status: "covered", side: 0 });
});

test("the other side can finish while she waits, and nobody scores her", () => {
  const { state } = pocketEach(quickAt(2, 1), { queen: 1 }, {}, { black: 1 });
  expect(state.match.game.boards).toEqual([{ breaker: 0, winner: 1, points: [0, 2], queen: null }]);
  expect(awaitedCover(state)).toBeNull();
});

test("a stalled board gathers what is left, and takes nothing away", () => {
  const misses = Array.from({ length: 16 }, () => ({}));
  const { state } = pocketEach(racked("quick"), { white: 2, queen: 1 }, ...misses);
  expect(replayOffer(state)).toBe("stalled");
  const { board } = make(state, routineMove(state)).state;
  expect(board).toEqual({ ...state.board, pieces: board.pieces, idleTurns: 0 });
  expect(
    board.pieces
      .map(({ colour }) => colour[0])
      .toSorted()
      .join(""),
  ).toBe("bbbbww");
});
