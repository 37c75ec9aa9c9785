import { expect, test } from "vitest";
import { rulesFor } from "../../../carrom/index.ts";
import { keepsBoards, newTally, tallySchema, withBoard, withRedo, withUndo } from "./tally.ts";

const slam = (winner) => ({ winner, coins: 9, queen: winner });
const tallyOf = (...winners) => winners.map(slam).reduce(withBoard, newTally());
const rules = (points, games = 1) => ({ ...rulesFor("tournament", { points }), games });

test("boards that were taken back return in order, until another is added", () => {
  const undone = withUndo(withUndo(tallyOf(0, 0, 1)));
  expect(undone.boards).toEqual([slam(0)]);
  expect(withRedo(withRedo(undone))).toEqual(tallyOf(0, 0, 1));
  expect(withBoard(undone, slam(1))).toEqual(tallyOf(0, 1));
});

test("rules may change unless a board would drop out, or move to another game", () => {
  expect(keepsBoards(tallyOf(0, 0), rules(25), rules(15))).toBe(true);
  expect(keepsBoards(tallyOf(0, 0, 1), rules(25), rules(15))).toBe(false);
  expect(keepsBoards(tallyOf(0, 0, 1), rules(25, 3), rules(15, 3))).toBe(false);
  expect(keepsBoards(tallyOf(0, 0, 0), rules(25), rules(25, 3))).toBe(true);
});

test("a sheet as it was first stored still opens, and a damaged one does not", () => {
  const stored = {
    opener: 1,
    boards: [{ winner: 0, coins: 0, queen: null, striker: true }],
    undone: [{ winner: 1, coins: 4, queen: 0 }],
    pending: { winner: 1, coins: 2 },
  };
  expect(tallySchema.parse(stored)).toEqual(stored);
  expect(tallySchema.safeParse({ ...stored, opener: 2 }).success).toBe(false);
});
