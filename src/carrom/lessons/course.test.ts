import { describe, expect, test } from "vitest";
import { seededRandom, unwrap } from "../../core/index.ts";
import { english } from "../../words/index.ts";
import { BOARD } from "../board.ts";
import { DEGREE, drawError, easeOf, withError } from "../computer/index.ts";
import { checkPosition } from "../rules/index.ts";
import { lessonAdvice } from "./advice.ts";
import { COURSE } from "./course.ts";
import { LESSON_IDS } from "./ids.ts";
import { judgeLesson, SAFE_ZONE } from "./judge.ts";
import { nextLesson, openStep } from "./next.ts";
import { strokeFrom } from "./played-stroke.ts";
import { lessonStart, modelStrike } from "./position.ts";

const POSITIONS = LESSON_IDS.flatMap((id) =>
  COURSE[id].map((position, step) => ({ id, step, position })),
);

/** Plays strokes until the lesson has its answer. */
function played(position, strikes) {
  let [state, stroke, result] = [lessonStart(position)];
  for (const strike of strikes) {
    stroke = unwrap(strokeFrom(state, strike));
    result = judgeLesson(position.goal, stroke);
    if (result !== "cover-next") break;
    state = stroke.after;
  }
  return { stroke, result };
}

const resultOf = (position, ...strokes) => played(position, strokes.map(modelStrike)).result;

function successOf(position, hand) {
  const random = seededRandom(16);
  const tries = Array.from({ length: 200 }, () =>
    position.model.map((stroke) => withError(modelStrike(stroke), drawError(hand, random))),
  );
  return tries.filter((strikes) => played(position, strikes).result === "passed").length / 200;
}

describe.each(POSITIONS)("$id $step", ({ position }) => {
  test("is a legal position, which its model passes", () => {
    const { setup } = lessonStart(position);
    expect(checkPosition(setup, setup.position).ok).toBe(true);
    expect(resultOf(position, ...position.model)).toBe("passed");
  });

  test("is passed three times in four by a hand with 0.5° and 5% of error", () => {
    expect(successOf(position, { aim: 0.5, speed: 0.05 })).toBeGreaterThanOrEqual(0.75);
  });
});

test.each(POSITIONS.slice(0, 10))("$id $step suits a hand with 2.5° and 15%", ({ position }) => {
  expect(successOf(position, { aim: 2.5, speed: 0.15 })).toBeGreaterThanOrEqual(0.5);
});

test("no lesson's pot passes as the stroke of another", () => {
  const taught = ["straight", "cut", "rebound", "double", "glance", "cannon"];
  for (const id of taught) {
    for (const position of COURSE[id]) {
      const results = taught.map((way) =>
        resultOf({ ...position, goal: { ...position.goal, way } }, ...position.model),
      );
      expect(results, id).toEqual(taught.map((way) => (way === id ? "passed" : "other-way")));
    }
  }
});

test("no stroke from the middle of the line passes the lesson on placing", { tags: "slow" }, () => {
  for (const position of COURSE.placing) {
    for (let degrees = -90; degrees <= 90; degrees += 0.25) {
      for (const speed of [1200, 3500]) {
        expect(resultOf(position, [0, degrees, speed]), `${degrees}° at ${speed}`).not.toBe(
          "passed",
        );
      }
    }
  }
});

test("a back shot is a foul, but for the lesson that teaches it", () => {
  const [back] = COURSE["back-coin"];
  const rebound = { ...back, goal: { ...back.goal, way: "rebound" } };
  expect(resultOf(rebound, ...back.model)).toBe("foul");
  const offTheFrame = COURSE.rebound[2];
  const backwards = { ...offTheFrame, goal: { ...offTheFrame.goal, way: "backwards" } };
  expect(resultOf(backwards, ...offTheFrame.model)).toBe("other-way");
});

test("the queen must be covered by the very next stroke", () => {
  const [position] = COURSE.queen;
  const [queen, cover] = position.model;
  expect(resultOf(position, queen)).toBe("cover-next");
  expect(resultOf(position, queen, [0, 0, 300])).toBe("missed");
  expect(resultOf(position, cover)).toBe("missed");
});

test("a hidden black is far harder for its player than it was, anywhere in the strip", () => {
  const ease = (coin) => easeOf(coin, 2, [], false);
  const { halfWidth, from } = SAFE_ZONE;
  const strip = [0, halfWidth / 2, halfWidth].flatMap((x) =>
    [from + 1, 300, 350].map((y) => ease({ x, y })),
  );
  for (const position of COURSE.safety) {
    expect(ease(lessonStart(position).board.pieces[0])).toBeGreaterThan(1.5 * Math.max(...strip));
  }
});

test.each([
  ["straight", 0, { turn: 8 }, "Aim a little more to the right."],
  ["straight", 0, { speed: -0.5 }, "Good aim, but too soft."],
  ["cut", 0, { turn: 5 }, "Too thin: aim a little more to the right."],
  ["cut", 0, { turn: -6 }, "Too thick: aim a little more to the left."],
  ["power", 0, { speed: 1 }, /^Good pot! Hit more softly/],
  ["rebound", 1, { speed: -0.7 }, "Good aim, but too soft."],
  ["double", 0, { speed: -0.7 }, "Good aim, but too soft."],
  ["cannon", 0, { speed: -0.5 }, "Good aim, but too soft."],
  ["queen", 0, { speed: -0.5 }, "Good aim, but too soft."],
  ["break", 0, { speed: -0.8 }, /^Whites out of the circle: [0-5] of 6\. Hit harder\.$/],
  ["safety", 0, { speed: -0.15 }, "The black didn't stop in the strip. Hit harder."],
  ["safety", 0, { speed: 0.3 }, "The black didn't stop in the strip. Hit more softly."],
  ["back-coin", 0, { turn: 8 }, "It missed the coin: aim lower down."],
  ["straight", 0, { turn: 60 }, "It missed the coin: aim more to the right."],
])("%s %i, played with the error %o, is told: %s", (id, step, { turn = 0, speed = 0 }, told) => {
  const position = COURSE[id][step];
  const strike = withError(modelStrike(position.model[0]), { turn: turn * DEGREE, speed });
  const { stroke } = played(position, [strike]);
  expect(english(lessonAdvice(position, stroke).words)).toMatch(told);
});

test.each(POSITIONS)("from the ring of $id $step, advice agrees with the model", ({ position }) => {
  const model = modelStrike(position.model[0]);
  for (const turn of [-25, -8, -4, -1.5, 0, 1.5, 4, 8, 25]) {
    for (const speed of [-0.7, -0.3, 0, 0.4, 1.5]) {
      const [offset, degrees, usual] = position.model[0];
      const strike = modelStrike([offset, degrees + turn, Math.min(4999, usual * (1 + speed))]);
      const { stroke, result } = played(position, [strike]);
      if (result === "passed" || result === "cover-next") continue;
      const said = english(lessonAdvice(position, stroke).words);
      const about = `${turn}°, ${speed}: ${said}`;
      const nudged = modelStrike([
        offset,
        degrees + turn - Math.sign(turn),
        Math.hypot(strike.vx, strike.vy),
      ]);
      const truths = [
        [/ring|place|Slide/, strike.x !== model.x],
        [/left/, turn !== 0 && nudged.vx < strike.vx],
        [/right/, turn !== 0 && nudged.vx > strike.vx],
        [/higher/, turn !== 0 && nudged.vy > strike.vy],
        [/lower/, turn !== 0 && nudged.vy < strike.vy],
        [/too soft|harder/i, speed < 0],
        [/too hard|softly/, speed > 0],
      ];
      for (const [words, isTrue] of truths) expect(isTrue || !words.test(said), about).toBe(true);
      expect(/striker (went )?in\b/i.test(said), about).toBe(stroke.outcome.striker.pocketed);
    }
  }
});

test("a pot by another way gets a friendly word, and the lesson's way again", () => {
  const position = COURSE.glance[0];
  const { stroke, result } = played(position, [modelStrike([219.1, -9, 1200])]);
  expect(result).toBe("other-way");
  expect(english(lessonAdvice(position, stroke).words)).toBe(
    "Good pot! The striker must brush the other coin first.",
  );
});

test("the coins that a pocketed striker brings back are counted", () => {
  const position = COURSE.straight[0];
  const sunk = (y: number) => {
    const degrees = Math.atan2(BOARD.pocketOffset, y - modelStrike([0, 0, 1]).y) / DEGREE;
    const { stroke } = played(position, [modelStrike([0, -degrees, 2000])]);
    return english(lessonAdvice(position, stroke).words);
  };
  expect(sunk(BOARD.pocketOffset)).toMatch(/^Striker in\. A coin comes back\./);
  expect(sunk(-BOARD.pocketOffset)).toMatch(/^Striker in\. 2 coins come back\. A back shot/);
});

test("any failed stroke gets advice", { tags: "slow" }, () => {
  const random = seededRandom(5);
  for (const { position } of POSITIONS) {
    for (let tries = 0; tries < 6; tries++) {
      const error = () => drawError({ aim: 4 ** (tries % 4), speed: 0.3 }, random);
      const strikes = position.model.map((stroke) => withError(modelStrike(stroke), error()));
      const { stroke, result } = played(position, strikes);
      if (result !== "passed") expect(english(lessonAdvice(position, stroke).words)).toMatch(/\.$/);
    }
  }
});

test("the next lesson follows the furthest one begun, and then comes back for those skipped", () => {
  const all = Object.fromEntries(LESSON_IDS.map((id) => [id, [0, 1, 2]]));
  expect(nextLesson({})).toBe("straight");
  expect(nextLesson({ straight: [0], power: [0, 1, 2] })).toBe("rebound");
  expect(nextLesson({ ...all, cut: [0, 2] })).toBe("cut");
  expect(openStep({ cut: [0, 2] }, "cut")).toBe(1);
  expect(nextLesson(all)).toBeUndefined();
});
