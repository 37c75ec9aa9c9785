import { expect, test } from "vitest";
import { distance, flower, simulate } from "../../../../carrom/index.ts";
import { strikeOf } from "../aim.ts";
import { figureOf } from "../scene.ts";
import { filmOf, stillsOf } from "./film.ts";
import { Projector } from "./projector.ts";
import { figuresDuring, shiftsBetween } from "./settling.ts";
import { loudnessOf, waveOf } from "./sounds.ts";

const PIECES = [
  { colour: "white", x: 173.875, y: 47.575 },
  { colour: "black", x: -100, y: 100 },
];
const strike = strikeOf(0, { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.47 });
const POT = { strike, rested: simulate(PIECES, strike) };

test("a potted coin sinks, and only then is sent to its tray", () => {
  const film = filmOf(PIECES, POT);
  const drop = film.cues.find(({ kind }) => kind === "pocket").time;
  const sunk = film.cues.find(({ sunk }) => sunk === "white").time;
  const whiteAt = (time) => film.sceneAt(time).figures.find(({ kind }) => kind === "white");
  expect(whiteAt(drop - 0.01).height).toBeUndefined();
  expect(whiteAt((drop + sunk) / 2).height).toBeLessThan(0);
  expect(whiteAt(sunk)).toBeUndefined();
  expect(film.end).toBeGreaterThanOrEqual(sunk);
});

test("a stroke that no longer simulates to its outcome glides there", () => {
  const coins = [POT.rested.coins[0], { x: -200, y: 100, pocketed: false }];
  const film = filmOf(PIECES, { strike, rested: { ...POT.rested, coins } });
  expect(film.sceneAt(0.45).figures[1]).toMatchObject({ kind: "black", x: -150, y: 100 });
  expect(film.sceneAt(film.end).figures).toMatchObject([
    { kind: "black", x: -200 },
    { kind: "striker" },
  ]);
  expect(film.cues.filter(({ sunk }) => sunk)).toHaveLength(1);
});

test("a wind-up ends with the striker placed and aimed for the stroke", () => {
  const film = filmOf(PIECES, { ...POT, windUp: { edge: 0, guide: false } });
  expect(film.start).toBeLessThan(-1);
  const [{ edge, aim }] = film.sceneAt(-0.01).sights;
  expect(strikeOf(edge, aim).vx).toBeCloseTo(strike.vx);
});

test("with reduced motion, no piece is ever shown on its way", () => {
  const film = filmOf(PIECES, POT);
  expect(stillsOf(film).sceneAt(0.1)).toEqual(film.sceneAt(film.end));
});

test.each([1, 30, 60, 144])("at %i frames a second, a stroke runs by the clock", (rate) => {
  const film = filmOf(PIECES, POT);
  const projector = new Projector(film);
  const cues = [];
  for (let frame = 0; frame <= 2 * rate; frame++)
    cues.push(...projector.advance((frame * 1000) / rate, 0.25));
  expect(projector.time).toBeCloseTo(0.5, 9);
  projector.skip();
  expect([...cues, ...projector.advance(2001, 1)]).toEqual(film.cues);
  expect(projector.isOver).toBe(true);
});

test("when the position changes, a returned coin drops in and no other coin moves", () => {
  const after = flower().map(figureOf);
  const halfway = figuresDuring(shiftsBetween(after.slice(0, -1).toReversed(), after), 0.5);
  expect(halfway.every((figure, index) => distance(figure, after[index]) === 0)).toBe(true);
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
