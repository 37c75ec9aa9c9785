import fc from "fast-check";
import { expect, test } from "vitest";
import { BOARD, CENTRE, distance, flower, isClear } from "../board.ts";
import { duePlace, isDuePlace, queenPlace } from "./returning.ts";

const near = fc.integer({ min: -90, max: 90 });
const crowds = fc.array(fc.record({ x: near, y: near }), { maxLength: 18, size: "max" });
const GRID = Array.from({ length: 61 * 61 }, (_, at) => ({
  x: 4 * (at % 61) - 120,
  y: 4 * Math.floor(at / 61) - 120,
}));
const hasDaylight = (place, pieces) => isClear(place, BOARD.coinRadius + 0.21, pieces);

test.each([
  [{ x: 0, y: 69.1 }, true],
  [{ x: 0, y: 69.2 }, false],
  [{ x: -31.8, y: 0 }, true],
  [{ x: -31.7, y: 0 }, false],
  [{ x: 50, y: 31 }, false],
])("laws 84-89: beside a coin at (50, 0), %j is a due's place: %s", (place, isLegal) => {
  expect(isDuePlace([{ x: 50, y: 0 }], place)).toBe(isLegal);
});

test("with the outer circle full, a due goes in the nearest free place", () => {
  const place = duePlace(flower(), 0);
  expect(distance(place, CENTRE)).toBeGreaterThan(69.1);
  expect(isDuePlace(flower(), place)).toBe(true);
  expect(isDuePlace(flower(), { x: 0, y: 110 })).toBe(false);
});

test("a suggested place is legal, and leaves the circle only when no nearer place is free", () => {
  const property = fc.property(crowds, fc.constantFrom(0, 1, 2, 3), (pieces, edge) => {
    const place = duePlace(pieces, edge);
    expect(isDuePlace(pieces, place)).toBe(true);
    const radius = distance(place, CENTRE);
    const isBetter = (it) =>
      distance(it, CENTRE) > 32.1 && distance(it, CENTRE) < radius && hasDaylight(it, pieces);
    expect(radius > 69.11 ? GRID.filter(isBetter) : []).toEqual([]);
  });
  fc.assert(property);
});

test("laws 93, 94: the queen returns to the centre, or to the nearest free place", () => {
  expect(queenPlace([{ x: 40, y: 0 }])).toEqual(CENTRE);
  expect(distance(queenPlace([CENTRE]), CENTRE)).toBeCloseTo(32);
  const property = fc.property(crowds, (pieces) => {
    const place = queenPlace(pieces);
    expect(isClear(place, BOARD.coinRadius, pieces)).toBe(true);
    const isNearer = (it) => distance(it, CENTRE) < distance(place, CENTRE);
    expect(GRID.filter((it) => isNearer(it) && hasDaylight(it, pieces))).toEqual([]);
  });
  fc.assert(property);
});
