import { expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { strikeFrom } from "../board.ts";
import { computerMove, SKILLS } from "../computer/index.ts";
import { simulate } from "../physics/index.ts";
import { beatsBest, drillStanding } from "./drills.ts";

const RUN = { seed: 1, turn: 0, strikes: [] };
const NOWHERE = strikeFrom(0, 0, { x: 0, y: 200 });
const NUDGE = strikeFrom(0, 0, { x: 0, y: 600 });
const INTO_A_POCKET = strikeFrom(0, 182.5, { x: 330.5, y: 1200.7 });
const after = (drill, ...strikes) => drillStanding(drill, { ...RUN, strikes });

/** A computer plays a drill to its end. */
function playedOut(drill, seed) {
  const random = seededRandom(seed);
  const run = { seed, turn: 0, strikes: [] };
  const strokes = [];
  for (let now = drillStanding(drill, run); !now.isOver; now = drillStanding(drill, run)) {
    const { strike } = computerMove(now.state, SKILLS.club, 20_000, random);
    strokes.push(simulate(now.state.board.pieces, strike));
    run.strikes.push(strike);
  }
  return { ...drillStanding(drill, run), strokes };
}

test("a slam ends with the turn, though a break that touches nothing is tried again", () => {
  expect(after("slam", NOWHERE)).toMatchObject({ isOver: false, score: 0 });
  expect(after("slam", NUDGE)).toMatchObject({ isOver: true, score: 0 });
  expect(after("slam", NUDGE).state.board.seat).toBe(0);
  expect(after("slam", NUDGE, NUDGE)).toBeUndefined();
});

test("a slam counts the whites that are down and a covered queen", { tags: "slow" }, () => {
  const ends = [1, 2, 3, 4, 5, 6].map((seed) => playedOut("slam", seed));
  for (const { state, score } of ends) {
    const left = state.board.pieces.filter(({ colour }) => colour !== "black");
    expect(score).toBe(10 - left.length);
  }
  expect(Math.max(...ends.map(({ score }) => score))).toBeGreaterThan(2);
});

test("a clearance counts an empty stroke and a pocketed striker as misses, and goes on", () => {
  expect(after("clearance", NOWHERE, INTO_A_POCKET)).toMatchObject({ isOver: false, score: 2 });
  expect(after("clearance", { ...NOWHERE, y: 0 })).toBeUndefined();
});

test("a clearance goes on to the last piece", { tags: "slow" }, () => {
  const { state, score, strokes } = playedOut("clearance", 1);
  const pots = strokes.filter((it) => !it.striker.pocketed && it.coins.some((c) => c.pocketed));
  expect(state.board.pieces).toEqual([]);
  expect(score).toBe(strokes.length - pots.length);
});

test("a best is more in a slam, and fewer in a clearance", () => {
  expect([0, 3, 4].map((score) => beatsBest("slam", score, 3))).toEqual([false, false, true]);
  expect([0, 3, 4].map((score) => beatsBest("clearance", score, 3))).toEqual([true, false, false]);
  expect([beatsBest("slam", 0, null), beatsBest("clearance", 90, null)]).toEqual([false, true]);
});
