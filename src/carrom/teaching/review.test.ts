import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { english } from "../../words/in-english.ts";
import { phrase } from "../../words/index.ts";
import { EDGES, fromEdge, POCKETS, strikeFrom, toEdge } from "../board.ts";
import { at, black, BYSTANDERS, queen, white } from "../computer/games.fixture.ts";
import {
  DEGREE,
  drawError,
  shooterView,
  SKILLS,
  speedOf,
  strikeOfShot,
  withError,
} from "../computer/index.ts";
import { simulate } from "../physics/index.ts";
import { edgeOf, rulesFor, setupFor } from "../rules/index.ts";
import { auditReview } from "./audit.fixture.ts";
import { describeDiagnosis } from "./describe-diagnosis.ts";
import { describeMoment } from "./describe-moment.ts";
import { diagnose } from "./diagnose.ts";
import { lessonFor } from "./lesson-for.ts";
import { openPot } from "./open-pots.ts";
import { diagnosesOf, nameOfPlanted, PLANTED, plantedStroke } from "./planted.fixture.ts";
import { hitter, playedBoard, searcher } from "./players.fixture.ts";
import { aimsOf, reviewBoard } from "./review.ts";
import { routesOf } from "./route.ts";
import { estimateSteadiness } from "./steadiness.ts";
import { potsFairly } from "./suggestions.ts";

const slip = (strike, degrees, speed = 0) => withError(strike, { turn: degrees * DEGREE, speed });
function potOf(state, coin, corner, offset) {
  const view = shooterView(state);
  return strikeOfShot(view, openPot(view, view.coins[coin], POCKETS[corner], offset)!.shot);
}

/** The first white hangs over the far right pocket, and the second is a long way from the far left. */
const PIECES = [white(315, 315), white(-150, 100), ...BYSTANDERS];
const sitter = at({ pieces: PIECES });
const EASY = potOf(sitter, 0, 2, 100);
const HARD = potOf(sitter, 1, 3, 100);

/** Earlier strokes, by which the review knows the hand. */
function handOf(aim, count = 40, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => ({
    before: sitter,
    strike: withError(EASY, drawError({ aim, speed: 0.05 }, random)),
  }));
}
const momentOf = (before, strike, aim = 0.7) =>
  reviewBoard([{ before, strike }], handOf(aim)).moments[0];
const wordsFor = (before, strike, aim?) =>
  english(describeMoment(before, momentOf(before, strike, aim)));

test.each(PLANTED)(
  "nine in ten strokes with a planted %s are called that",
  { tags: "slow" },
  (error) => {
    expect(diagnosesOf(error, 40, 7).get(nameOfPlanted(error))).toBeGreaterThanOrEqual(36);
  },
);

test.each(PLANTED)("advice on a planted %s leads towards a pot", { tags: "slow" }, (error) => {
  const random = seededRandom(8);
  for (let each = 0; each < 12; each++) {
    const { state, strike, intent } = plantedStroke(error, random);
    const found = diagnose(state, strike, intent);
    if (!found.corrected || found.slide) continue;
    const said = english(describeDiagnosis(found));
    const edge = edgeOf(state.setup, state.board.seat);
    const [from, to] = [strike, found.corrected].map(({ vx, vy }) =>
      toEdge(edge, { x: vx, y: vy }),
    );
    const [speed, wanted] = [strike, found.corrected].map(speedOf);
    const [right, up] = ["x", "y"].map((axis) => to[axis] / wanted - from[axis] / speed);
    const truths = { left: right < 0, right: right > 0, higher: up > 0, lower: up < 0 };
    for (const [word, isTrue] of Object.entries(truths))
      expect(isTrue || !said.includes(word), said).toBe(true);
    expect(/too soft|harder/i.test(said), said).toBe(wanted > speed + 1);
    expect(/too hard|softly/.test(said), said).toBe(wanted < speed - 1);
    expect(diagnose(state, found.corrected, intent)).toBeUndefined();
  }
});

describe("a moment", () => {
  test("names the power first when the striker stops short, and leads to its lesson", () => {
    const strokes = [{ before: sitter, strike: slip(EASY, 3, -0.8) }];
    const { moments, lesson } = reviewBoard(strokes, handOf(4.5));
    expect(english(describeMoment(sitter, moments[0]))).toMatch(
      /Too soft: hit harder, and more to the right/,
    );
    expect(lesson).toBe("power");
    expect(english(phrase("lesson-power-text"))).not.toMatch(/soft|gentl/i);
  });

  test("always tells of a pocketed striker", () => {
    const sunk = [EASY, HARD]
      .flatMap((pot) => Array.from({ length: 60 }, (_, step) => slip(pot, step / 5 - 6, 1.5)))
      .filter((strike) => simulate(PIECES, strike).striker.pocketed);
    const steady = handOf(0.7, 15);
    const moments = sunk.flatMap(
      (strike) => reviewBoard([{ before: sitter, strike }], steady).moments,
    );
    expect(moments.length).toBeGreaterThan(2);
    for (const moment of moments)
      expect(english(describeMoment(sitter, moment))).toMatch(/striker went in/);
  });

  test.each(EDGES)("names the coin and the pocket as the player at edge %s sees them", (seat) => {
    const pieces = PIECES.map((piece) => ({ ...piece, ...fromEdge(seat, piece) }));
    const state = at({ pieces, seat, breaker: seat }, "family", { players: 4 });
    const pot = potOf(state, 0, 2, 100);
    expect(wordsFor(state, pot)).toBe(
      "Well played: the white into the top right pocket. A fine cut.",
    );
    expect(wordsFor(state, slip(pot, 0, -0.5))).toBe(
      "You can make this one: the white into the top right pocket. Good aim, but too soft.",
    );
  });

  test("the same miss is a good try by a hand that seldom makes it, with nothing suggested", () => {
    expect(momentOf(sitter, slip(EASY, 1.6))).toMatchObject({ kind: "miss" });
    const moment = momentOf(sitter, slip(EASY, 1.6), 4.5);
    expect(moment).toMatchObject({ kind: "try", isSound: true, diagnosis: { mistake: "thin" } });
    expect(moment).not.toHaveProperty("better");
    expect(lessonFor(moment)).toBe("cut");
  });

  test("a hard pot missed beside an easy one is a poor choice, and made is the best stroke", () => {
    expect(momentOf(sitter, slip(HARD, 0.6))).toMatchObject({
      kind: "choice",
      better: { coin: 0 },
    });
    expect(momentOf(sitter, HARD)).toMatchObject({ kind: "best", pot: { coin: 1, pocket: 3 } });
  });

  test("a hard pot missed with nothing easier on is a sound try", () => {
    const state = at({ pieces: [white(0, 354), ...PIECES.slice(1)] });
    expect(momentOf(state, slip(HARD, 0.6))).toMatchObject({ kind: "try", isSound: true });
  });

  test("a pot that was easy from elsewhere on the line is a poor place", () => {
    const state = at({ pieces: [white(-230, -140), white(0, 354), ...BYSTANDERS] });
    const moment = momentOf(state, slip(potOf(state, 0, 3, -100), 1));
    expect([moment.kind, lessonFor(moment)]).toEqual(["place", "placing"]);
  });

  test("admits that it can't tell what a stroke at nothing was for", () => {
    expect(wordsFor(sitter, strikeFrom(0, 100, { x: 0, y: 300 }))).toMatch(
      /isn't clear.*Next time/,
    );
  });

  test("no pot that came by a longer way than was aimed for is praised or blamed", () => {
    const flukes = Array.from({ length: 600 }, (_, step) =>
      slip(EASY, 1.2 + step / 200, 1.4),
    ).filter(
      (strike) =>
        potsFairly(sitter, strike) &&
        routesOf(PIECES, strike).every(({ contacts }) => contacts.length > 2),
    );
    expect(flukes.length).toBeGreaterThan(10);
    const strokes = flukes.map((strike) => ({ before: sitter, strike }));
    expect(reviewBoard(strokes).moments).toEqual([]);
  });

  test.each(["family", "quick"] as const)(
    "in %s, the last coin before the queen is no best stroke",
    (rules) => {
      const state = at({ pieces: [white(315, 315), queen(0, 354), ...BYSTANDERS] }, rules);
      expect(momentOf(state, EASY)).toMatchObject({ kind: "rule", rule: "last-coin-too-soon" });
    },
  );

  test("a back shot is a foul only where the rules say so", () => {
    const pieces = [white(300, -320), white(0, 354), black(0, 0)];
    const free = at({ pieces }, "family", { rules: rulesFor("family", { backShots: true }) });
    const back = potOf(free, 0, 1, 180);
    expect(momentOf(free, back).kind).toBe("best");
    expect(momentOf(at({ pieces }), back)).toMatchObject({ kind: "rule", rule: "back-shot" });
  });

  test("a stroke that no longer plays as it was recorded is left alone", () => {
    const outcome = simulate(PIECES, slip(EASY, 5));
    expect(reviewBoard([{ before: sitter, strike: EASY, outcome }]).moments).toEqual([]);
  });
});

describe("steadiness", () => {
  test("is not claimed from two strokes, however true they were", () => {
    const { aim, isKnown } = estimateSteadiness(handOf(0, 2).map(aimsOf));
    expect([aim > 0.3, isKnown]).toEqual([true, false]);
  });

  test.each([0.5, 1.5, 4.5])("of %s° is found from whole boards", { tags: "slow" }, (aim) => {
    const strokes = [1, 2, 3].flatMap((seed) =>
      playedBoard(
        setupFor("family"),
        searcher("beginner", 30_000),
        { aim, speed: 0.1 },
        seed,
      ).flat(),
    );
    const found = estimateSteadiness(strokes.map(aimsOf));
    expect(found.isKnown).toBe(true);
    expect(Math.abs(Math.log(found.aim / aim))).toBeLessThan(Math.log(1.35));
  });
});

describe("whole boards", { tags: "slow" }, () => {
  const { accuracy } = SKILLS.club;
  const boardOf = (setup, seed = 5) => playedBoard(setup, searcher("club", 30_000), accuracy, seed);

  test("get at most five moments, whose claims hold, under any rules", () => {
    const audits = [
      setupFor("quick"),
      setupFor("tournament", { players: 4 }),
      setupFor("freestyle", { players: 3 }),
      setupFor("disc-pool"),
      setupFor("family", {
        rules: rulesFor("family", { noDirectHit: true, cover: "same-pocket" }),
      }),
    ].flatMap((setup) =>
      [5, 6]
        .flatMap((seed) => boardOf(setup, seed))
        .map((strokes) => auditReview(strokes, accuracy, 1)),
    );
    expect(Math.max(...audits.map(({ kinds }) => kinds.length))).toBeLessThanOrEqual(5);
    for (const claim of ["namings", "praises", "suggestions"] as const) {
      const checks = audits.flatMap((audit) => audit[claim]);
      expect(checks.length, claim).toBeGreaterThan(4);
      expect(checks.filter(Boolean).length / checks.length, claim).toBeGreaterThanOrEqual(0.9);
    }
  });

  test("of a child who only hits at coins are seldom praised, and still say something", () => {
    const hand = { aim: 3, speed: 0.2 };
    const audits = [1, 2, 3, 4, 5]
      .flatMap((seed) => playedBoard(setupFor("quick"), hitter, hand, seed))
      .map((strokes) => auditReview(strokes, hand, 1));
    expect(
      audits.flatMap(({ praises }) => praises).filter((isEarned) => !isEarned).length,
    ).toBeLessThan(2);
    expect(audits.filter(({ kinds }) => kinds.length === 0)).toEqual([]);
  });

  test("get the same review each time, with the best stroke first", () => {
    const [strokes] = boardOf(setupFor("family"));
    const review = reviewBoard(strokes);
    expect(review.moments.map(({ kind }) => kind).lastIndexOf("best")).toBe(0);
    expect(reviewBoard(structuredClone(strokes))).toEqual(review);
  });
});

test("a board with every kind of fault still gets only five moments", () => {
  const strikes = [
    EASY,
    slip(EASY, 1.6),
    slip(EASY, -1.6),
    slip(EASY, 0, -0.5),
    slip(HARD, 0.6),
    strikeFrom(0, 100, { x: 0, y: 300 }),
    strikeFrom(0, 100, { x: 0, y: -300 }),
  ];
  const lastCoin = at({ pieces: [white(315, 315), queen(0, 354), ...BYSTANDERS] });
  const strokes = [
    ...strikes.map((strike) => ({ before: sitter, strike })),
    { before: lastCoin, strike: EASY },
  ];
  expect(reviewBoard(strokes, handOf(0.7)).moments).toHaveLength(5);
});
