import { expect, test } from "vitest";
import {
  DEGREE,
  goalStatus,
  type Puzzle,
  startFrom,
  type Strike,
  strikeFrom,
  strokeFrom,
  withError,
} from "../../../carrom/index.ts";
import { unwrap } from "../../../core/index.ts";
import { english } from "../../../words/index.ts";
import { describeFailure, targetsOf } from "./goal-words.ts";
import { PUZZLES } from "./puzzle-set.ts";

function failureOf(puzzle: Puzzle, change: (strike: Strike) => Strike) {
  const strokes = [unwrap(strokeFrom(startFrom(puzzle.pieces), change(puzzle.solution[0]!)))];
  const isMiss = goalStatus(puzzle.goal, strokes) === "failed";
  return isMiss ? [english(describeFailure(puzzle, strokes))] : [];
}

test("every puzzle marks something, and two at once marks two", () => {
  for (const puzzle of PUZZLES) {
    const { length } = targetsOf(puzzle, startFrom(puzzle.pieces));
    expect(length).toBeGreaterThanOrEqual(puzzle.goal.kind === "pot-two" ? 2 : 1);
  }
});

test("a plain miss is told something of use", { tags: "slow" }, () => {
  const some = PUZZLES.filter(
    ({ id }) => ["1022", "123", "792", "302"].includes(id) || id.endsWith("50"),
  );
  const said = some.flatMap((it) =>
    [300, 1200].flatMap((speed) => failureOf(it, ({ x }) => strikeFrom(0, x, { x: 0, y: speed }))),
  );
  expect(said.length).toBeGreaterThan(20);
  expect(said.filter((line) => !/aim|soft|Hint: |Slide|in the way/i.test(line))).toEqual([]);
});

test.each(["pot", "pot-two", "queen", "finish"])("a feeble %s is called too soft", (kind) => {
  const said = PUZZLES.filter(({ goal }) => goal.kind === kind)
    .slice(0, 10)
    .flatMap((it) => failureOf(it, (own) => ({ ...own, vx: own.vx / 5, vy: own.vy / 5 })));
  expect(said.length).toBeGreaterThanOrEqual(8);
  expect(said.filter((line) => /too soft/i.test(line)).length).toBeGreaterThanOrEqual(
    said.length - 2,
  );
});

/** The answer of a puzzle, turned anticlockwise by some degrees and with a share more speed. */
function slipAt(id: string, degrees: number, speed = 0) {
  const puzzle = PUZZLES.find((it) => it.id === id)!;
  return failureOf(puzzle, (own) => withError(own, { turn: degrees * DEGREE, speed })).join("");
}

test("advice leads to the whole goal, and not to one of its coins", () => {
  // From further right, or more softly, one white drops where two are wanted.
  expect(slipAt("90", -2)).toBe("Aim a little higher up.");
  expect(slipAt("991", 2)).not.toMatch(/too hard/);
});

test("a change of aim of 15° is not called a little", () => {
  expect(slipAt("41", -14)).toBe("Aim higher up.");
});

test("a large change that leads to a rebound says so, and a nudge doesn't", () => {
  const puzzle = PUZZLES.find(({ id }) => id === "242")!;
  const told = (degrees: number, speed: number) => {
    const velocity = {
      x: speed * Math.sin(degrees * DEGREE),
      y: speed * Math.cos(degrees * DEGREE),
    };
    return failureOf(puzzle, () => strikeFrom(0, 0, velocity)).join("");
  };
  expect(told(10, 830)).toBe("Too soft: hit harder, and more to the left. Hint: Rebound.");
  expect(told(10, 2750)).toBe("It missed the coin: aim more to the left. Hint: Rebound.");
  expect(told(-10, 2750)).toBe("It missed the coin: aim more to the left.");
});
