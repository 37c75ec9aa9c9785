import { expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { make, pocket, racked } from "./games.fixture.ts";
import { colourOf, otherSide, realMatch, routineMove, rulesFor, sideOf } from "./index.ts";

const LAWS = rulesFor("tournament");
const won = (winner, coins, queen = winner, striker = false) => ({ winner, coins, queen, striker });
const scoresAfter = (boards, rules = LAWS) => realMatch(rules, 0, boards).match.game.scores;
const AT_22 = [won(0, 9), won(0, 7)];

test.each([
  ["coins and the queen", [won(0, 4)], 7],
  ["the loser's queen", [won(0, 4, 1)], 4],
  ["the queen at 21", [won(0, 9), won(0, 6), won(0, 1)], 25],
  ["no queen from 22", [...AT_22, won(0, 1)], 23],
  ["a last coin before the queen", [won(0, 0, null)], 3],
  ["the same from 22", [...AT_22, won(0, 0, null)], 23],
  ["both last coins, and the loser's queen", [won(0, 0, 1)], 1],
  ["both last coins and the striker", [won(0, 0, 1, true)], 2],
  ["their last coin, with the queen up", [won(0, 5, null)], 8],
  ["never more than 12", [won(0, 9, null, true)], 12],
])("a real board scores %s", (_, boards, score) => {
  expect(scoresAfter(boards)).toEqual([score, 0]);
});

test("in a game to 29 the queen is 5 until 24, and in one to 15 she stops at 12", () => {
  const to = (points) => rulesFor("tournament", { points });
  expect(scoresAfter([won(0, 9), won(0, 5), won(0, 1)], to(29))).toEqual([25, 0]);
  expect(scoresAfter([won(0, 9), won(0, 1)], to(15))).toEqual([13, 0]);
});

test("eight level boards need a ninth, and nothing counts after it", () => {
  const level = [0, 1, 0, 1, 0, 1, 0, 1].map((side) => won(side, 1));
  expect(realMatch(LAWS, 0, level).match.result).toBeNull();
  const { result } = realMatch(LAWS, 0, [...level, won(1, 1), won(0, 9)]).match;
  expect(result).toMatchObject({ winner: 1, scores: [16, 20] });
});

/** A stroke that pockets pieces at random, and often a side's last. */
function wildStroke({ board }, random) {
  const some = (colour) => {
    const left = board.pieces.filter((piece) => piece.colour === colour).length;
    return random.below(3) === 0 ? left : random.below(left + 1) * random.below(2);
  };
  const striker = random.below(5) === 0;
  return { white: some("white"), black: some("black"), queen: some("queen"), striker };
}

/** What a player who looked at the ended board would tap. */
function seenAfter({ setup, board, match }, { seat, drop }) {
  const { winner, queen } = match.game.boards.at(-1);
  const loser = otherSide(winner);
  const coins = board.pieces.filter(({ colour }) => colour === colourOf(board, loser)).length;
  return { winner, coins, queen, striker: drop.striker && sideOf(setup, seat) === loser };
}

const withoutSlams = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key.startsWith("slam") ? undefined : value)));

test(
  "played boards and tapped boards agree, through every kind of ending",
  { tags: "slow" },
  () => {
    const random = seededRandom(17);
    const endings = new Set();
    for (let count = 0; count < 90; count++) {
      const house = { points: [15, 25, 29][count % 3], boards: [4, 8][random.below(2)] };
      const ruleSet = count % 10 === 0 ? "disc-pool" : "tournament";
      const rules = { ...rulesFor(ruleSet, house), games: [1, 3][random.below(2)] };
      const opener = random.below(2);
      let state = racked(ruleSet, {}, { rules: { ...rules, duesByHand: false }, breaker: opener });
      const tapped = [];
      while (state.phase !== "over") {
        if (state.phase !== "stroke") state = make(state, routineMove(state)).state;
        const step = pocket(state, wildStroke(state, random));
        const [stroke] = step.events;
        state = step.state;
        if (!stroke.ruling.ending) continue;
        endings.add(stroke.ruling.reason + (stroke.drop.striker ? " and striker" : ""));
        tapped.push(seenAfter(state, stroke));
        const real = realMatch(rules, opener, tapped);
        expect(real.match).toEqual(withoutSlams(state.match));
        if (state.phase === "rack") expect(real.breaker).toBe(state.board.seat);
      }
    }
    expect(endings.size).toBe(7);
  },
);
