import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../core/index.ts";
import {
  BOARD,
  distance,
  EDGES,
  flower,
  fromEdge,
  isClear,
  isOnBoard,
  isStrikerPlace,
  nearestOffset,
  snapOffset,
  strikerAt,
  strikerStretches,
  toEdge,
  turnCoins,
} from "./board.ts";

const millimetres = (limit: number) =>
  fc.integer({ min: -limit * 7, max: limit * 7 }).map((sevenths) => sevenths / 7);
const point = fc.record({ x: millimetres(354), y: millimetres(354) });
const edge = fc.constantFrom(...EDGES);

describe("the flower", () => {
  test("has the queen, a ring of both colours, then six blacks and six whites", () => {
    const rings = flower().map(
      (coin) => `${(distance(coin, { x: 0, y: 0 }) / 31.9).toFixed(2)} ${coin.colour}`,
    );
    const counts = [...new Set(rings)].map((ring) => [
      ring,
      rings.filter((r) => r === ring).length,
    ]);
    expect(Object.fromEntries(counts)).toEqual({
      "0.00 queen": 1,
      "1.00 white": 3,
      "1.00 black": 3,
      "1.73 black": 6,
      "2.00 white": 6,
    });
  });

  test("racked by hand, is within 0.05 mm of the turned pattern and never overlaps", () => {
    const holds = fc.property(fc.nat(), millimetres(7), (seed, turn) => {
      const perfect = turnCoins(flower(), turn);
      flower(turn, seededRandom(seed)).forEach((coin, index, coins) => {
        expect(distance(coin, perfect[index]!)).toBeLessThan(0.05);
        expect(isClear(coin, BOARD.coinRadius, coins.slice(0, index))).toBe(true);
      });
    });
    fc.assert(holds);
  });

  test("comes back from JSON unchanged", () => {
    const coins = [...flower(2), ...turnCoins(flower(), 2)];
    expect(JSON.parse(JSON.stringify(coins))).toEqual(coins);
  });
});

test("the edges run south, east, north, west, and turning to one and back is exact", () => {
  expect(EDGES.map((each) => strikerAt(each, 10))).toEqual([
    { x: 10, y: -252.6 },
    { x: 252.6, y: 10 },
    { x: -10, y: 252.6 },
    { x: -252.6, y: -10 },
  ]);
  const returns = fc.property(edge, point, (each, place) => {
    expect(toEdge(each, fromEdge(each, place))).toEqual(place);
  });
  fc.assert(returns);
});

test("a piece may touch the frame, but not cross it or stand over a pocket", () => {
  expect(isOnBoard({ x: 354.1, y: 0 }, BOARD.coinRadius)).toBe(true);
  expect(isOnBoard({ x: 0, y: -354.2 }, BOARD.coinRadius)).toBe(false);
  expect(isOnBoard({ x: 340, y: -340 }, BOARD.coinRadius)).toBe(false);
  expect(isOnBoard({ x: Number.NaN, y: 0 }, BOARD.coinRadius)).toBe(false);
});

describe("the striker's places", () => {
  test.each([
    [100, 100],
    [-190, -182.5],
    [205, 219.1],
    [-400, -219.1],
  ])("an offset of %d snaps to %d", (offset, snapped) => {
    expect(snapOffset(offset)).toBe(snapped);
    expect(isStrikerPlace(1, strikerAt(1, offset), [])).toBe(offset === snapped);
  });

  test("the nearest offset is legal, and is the wanted one if that is legal", () => {
    const nearLine = fc.record({ x: millimetres(260), y: millimetres(45).map((y) => y - 252.6) });
    const holds = fc.property(edge, fc.array(nearLine), millimetres(230), (e, near, wanted) => {
      const coins = near.map((coin) => fromEdge(e, coin));
      const offset = nearestOffset(strikerStretches(e, coins), wanted);
      expect(offset === wanted).toBe(isStrikerPlace(e, strikerAt(e, wanted), coins));
      if (offset !== undefined) expect(isStrikerPlace(e, strikerAt(e, offset), coins)).toBe(true);
    });
    fc.assert(holds, { numRuns: 300 });
  });

  test("seven coins along the line leave no place", () => {
    const coins = [-210, -140, -70, 0, 70, 140, 210].map((offset) => strikerAt(2, offset));
    expect(strikerStretches(2, coins)).toEqual([]);
    expect(strikerStretches(0, coins)).toHaveLength(3);
  });
});
