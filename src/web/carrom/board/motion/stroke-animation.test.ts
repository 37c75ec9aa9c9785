import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { distance, flower, simulate } from "../../../../carrom/index.ts";
import { strikeOf } from "../aim.ts";
import { drawnPieceOf, piecesDuring, shiftsBetween } from "../drawing.ts";
import { gapBetween, pieceDuring, stagesOf } from "./keyframes.ts";
import { loudnessOf, waveOf } from "./sounds.ts";
import { animateStroke, AnimationClock, stillsOf } from "./stroke-animation.ts";

vi.mock("../../../shell/audio.ts", () => ({}));

const PIECES = [
  { colour: "white", x: 173.875, y: 47.575 },
  { colour: "black", x: -100, y: 100 },
];
const strike = strikeOf(0, { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.47 });
const POT = { strike, rested: simulate(PIECES, strike) };

test("a potted coin sinks, and only then is sent to its tray", () => {
  const animation = animateStroke(PIECES, POT);
  const drop = animation.cues.find(({ kind }) => kind === "pocket").time;
  const sunk = animation.cues.find(({ sunk }) => sunk === "white").time;
  const whiteAt = (time) =>
    animation.drawingAt(time).drawnPieces.find(({ kind }) => kind === "white");
  expect(whiteAt(drop - 0.01).height).toBeUndefined();
  expect(whiteAt((drop + sunk) / 2).height).toBeLessThan(0);
  expect(whiteAt(sunk)).toBeUndefined();
  expect(animation.end).toBeGreaterThanOrEqual(sunk);
});

test("a stroke that no longer simulates to its outcome glides there", () => {
  const coins = [POT.rested.coins[0], { x: -200, y: 100, pocketed: false }];
  const animation = animateStroke(PIECES, { strike, rested: { ...POT.rested, coins } });
  expect(animation.drawingAt(0.45).drawnPieces[1]).toMatchObject({
    kind: "black",
    x: -150,
    y: 100,
  });
  expect(animation.drawingAt(animation.end).drawnPieces).toMatchObject([
    { kind: "black", x: -200 },
    { kind: "striker" },
  ]);
  expect(animation.cues.filter(({ sunk }) => sunk)).toHaveLength(1);
});

test("a wind-up ends with the striker placed and aimed for the stroke", () => {
  const animation = animateStroke(PIECES, { ...POT, windUp: { edge: 0, guide: false } });
  expect(animation.start).toBeLessThan(-1);
  const [{ edge, aim }] = animation.drawingAt(-0.01).aimLines;
  expect(strikeOf(edge, aim).vx).toBeCloseTo(strike.vx);
});

test("keyframes keep every piece within half a millimetre of the physics, spin and sinking too", () => {
  const aims = fc.record({
    offset: fc.integer({ min: -180, max: 180 }),
    angle: fc.integer({ min: -70, max: 70 }).map((hundredths) => hundredths / 100),
    power: fc.constantFrom(0.2, 0.6, 1),
  });
  const check = (pieces, strike) => {
    const animation = animateStroke(pieces, { strike, rested: simulate(pieces, strike) });
    let worst = 0;
    for (const journey of animation.journeys) {
      const stages = stagesOf(journey);
      expect([stages[0].time, stages.at(-1).time]).toEqual([0, animation.end]);
      for (let time = 0; time < animation.end; time += 0.013) {
        const index = stages.findLastIndex((stage) => stage.time <= time);
        const [stage, next] = stages.slice(index);
        const shown = pieceDuring(
          stage,
          next.piece,
          (time - stage.time) / (next.time - stage.time),
        );
        worst = Math.max(worst, gapBetween(shown, journey.pieceAt(time)));
      }
    }
    expect(worst).toBeLessThan(0.5);
  };
  check(PIECES, strike);
  fc.assert(
    fc.property(aims, (aim) => check(flower(), strikeOf(0, aim))),
    { numRuns: 8, seed: 1 },
  );
});

test("with reduced motion, no piece is ever shown on its way", () => {
  const animation = animateStroke(PIECES, POT);
  expect(stillsOf(animation).drawingAt(0.1)).toEqual(animation.drawingAt(animation.end));
});

test.each([1, 30, 60, 144])("at %i frames a second, a stroke runs by the clock", (rate) => {
  const animation = animateStroke(PIECES, POT);
  const clock = new AnimationClock(animation);
  const cues = [];
  for (let frame = 0; frame <= 2 * rate; frame++)
    cues.push(...clock.advance((frame * 1000) / rate, 0.25));
  expect(clock.time).toBeCloseTo(0.5, 9);
  clock.skip();
  expect([...cues, ...clock.advance(2001, 1)]).toEqual(animation.cues);
  expect(clock.isOver).toBe(true);
});

test("when the position changes, a returned coin drops in and no other coin moves", () => {
  const after = flower().map(drawnPieceOf);
  const halfway = piecesDuring(shiftsBetween(after.slice(0, -1).toReversed(), after), 0.5);
  expect(halfway.every((drawnPiece, index) => distance(drawnPiece, after[index]) === 0)).toBe(true);
  expect(halfway.filter(({ height }) => height > 0)).toEqual([halfway.at(-1)]);
});

test.each(["flick", "disc", "frame", "pocket"])(
  "a %s sound dies away, and grows with the impact",
  (kind) => {
    const peak = (samples) => Math.max(...samples.map(Math.abs));
    expect(peak(waveOf(kind))).toBeGreaterThan(0.3);
    expect(peak(waveOf(kind).slice(-50))).toBeLessThan(0.01);
    expect(loudnessOf({ kind, speed: 3000 })).toBeGreaterThan(loudnessOf({ kind, speed: 300 }));
  },
);
