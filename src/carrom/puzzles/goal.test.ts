import { expect, test } from "vitest";
import { unwrap } from "../../core/index.ts";
import { type Coin, type Point, strikeFrom, strikerAt } from "../board.ts";
import { black, queen, white } from "../computer/games.fixture.ts";
import { type PlayedStroke, strokeFrom } from "../lessons/played-stroke.ts";
import { type Goal, goalMet, goalStatus, startFrom } from "./goal.ts";
import { themesOf } from "./tags.ts";

function at({ x, y }: Point, speed: number, offset = 0) {
  const from = strikerAt(0, offset);
  const scale = speed / Math.hypot(x - from.x, y - from.y);
  return strikeFrom(0, offset, { x: (x - from.x) * scale, y: (y - from.y) * scale });
}

/** So far along the line from the middle of the base line to a far pocket. */
const onLine = (side: number, share: number) => [side * 347.75 * share, -252.6 + 600.35 * share];
const sitter = (piece: typeof white, side: number, share = 0.9) => {
  const [x = 0, y = 0] = onLine(side, share);
  return piece(x, y);
};

const [LEFT, RIGHT] = [at(sitter(white, -1), 1000), at(sitter(white, 1), 1000)];
const FOLLOWS_IN = at(sitter(white, 1), 3000);
const MISS = at({ x: 0, y: 0 }, 300);
const [SPARE, BLACK] = [white(0, 300), black(-300, 0)];

function played(pieces: Coin[], strikes: ReturnType<typeof at>[]) {
  const strokes: PlayedStroke[] = [];
  for (const strike of strikes) {
    strokes.push(unwrap(strokeFrom(strokes.at(-1)?.after ?? startFrom(pieces), strike)));
  }
  return strokes;
}

const TWO_SITTERS = [sitter(white, 1), sitter(white, -1), BLACK];
const WITH_QUEEN = [sitter(white, 1), SPARE, BLACK, sitter(queen, -1)];
const LAST_WITH_QUEEN = [sitter(white, 1), BLACK, sitter(queen, -1)];
const POT: Goal = { kind: "pot", coin: 0 };
const finish = (strokes: number): Goal => ({ kind: "finish", strokes });

test.each<[string, Goal, Coin[], ReturnType<typeof at>[], string]>([
  ["no stroke yet", POT, TWO_SITTERS, [], "open"],
  ["the marked coin", POT, TWO_SITTERS, [RIGHT], "met"],
  ["another coin", POT, TWO_SITTERS, [LEFT], "failed"],
  ["the marked coin a stroke late", POT, TWO_SITTERS, [LEFT, RIGHT], "failed"],
  ["the named pocket", { ...POT, pocket: 2 }, TWO_SITTERS, [RIGHT], "met"],
  ["another pocket", { ...POT, pocket: 3 }, TWO_SITTERS, [RIGHT], "failed"],
  ["the coin and the striker", POT, TWO_SITTERS, [FOLLOWS_IN], "failed"],
  ["the last coin before the queen", POT, LAST_WITH_QUEEN, [RIGHT], "failed"],
  ["one of two", { kind: "pot-two" }, TWO_SITTERS, [RIGHT], "failed"],
  ["the queen alone", { kind: "queen" }, WITH_QUEEN, [LEFT], "open"],
  ["the queen and her cover", { kind: "queen" }, WITH_QUEEN, [LEFT, RIGHT], "met"],
  ["the queen with no cover", { kind: "queen" }, WITH_QUEEN, [LEFT, MISS], "failed"],
  ["a white before the queen", { kind: "queen" }, WITH_QUEEN, [RIGHT], "failed"],
  ["half a finish", finish(2), TWO_SITTERS, [RIGHT], "open"],
  ["a finish", finish(2), TWO_SITTERS, [RIGHT, LEFT], "met"],
  ["a finish with a stroke to spare", finish(3), TWO_SITTERS, [LEFT, RIGHT], "met"],
  ["a finish in too many", finish(1), TWO_SITTERS, [LEFT, RIGHT], "failed"],
  ["a finish after a miss", finish(3), TWO_SITTERS, [MISS, LEFT, RIGHT], "failed"],
  ["a finish with the queen", finish(2), LAST_WITH_QUEEN, [LEFT, RIGHT], "met"],
])("%s", (_, goal, pieces, strikes, status) => {
  expect(goalStatus(goal, played(pieces, strikes))).toBe(status);
  expect(goalMet(goal, played(pieces, strikes))).toBe(status === "met");
});

test("a pot by a back shot is a foul, and fails", () => {
  const coin = white(313, -338.2);
  const strokes = played([coin, SPARE, BLACK], [at(coin, 700)]);
  expect(strokes[0]?.outcome.coins[0]?.pocketed).toBe(true);
  expect(goalStatus(POT, strokes)).toBe("failed");
});

test.each<[string[], Coin[], ReturnType<typeof at>]>([
  [["straight"], TWO_SITTERS, RIGHT],
  [["straight", "long"], [sitter(white, 1, 0.2), BLACK], RIGHT],
  [["cut"], [white(330, 330), BLACK], at({ x: 304, y: 304 }, 1100, 182)],
  [["cannon"], [sitter(white, 1), sitter(black, 1, 0.7)], RIGHT],
  [[], TWO_SITTERS, MISS],
])("a stroke is tagged %j", (themes, pieces, strike) => {
  expect(themesOf({ pieces, goal: POT }, strike)).toEqual(themes);
});
