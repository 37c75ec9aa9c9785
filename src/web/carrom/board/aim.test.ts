import fc from "fast-check";
import { expect, test } from "vitest";
import { EDGES, toEdge } from "../../../carrom/index.ts";
import { aimOf, describeAim, strikeOf } from "./aim.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const aims = fc.record({ offset: between(-182, 182), angle: between(-3, 3), power: between(0, 1) });

test("an aim gives the very same stroke from all four edges, and can be read back from it", () => {
  fc.assert(
    fc.property(aims, fc.constantFrom(...EDGES), (aim, edge) => {
      const [strike, south] = [strikeOf(edge, aim), strikeOf(0, aim)];
      const { x, y } = toEdge(edge, { x: strike.vx, y: strike.vy });
      expect(Math.hypot(x - south.vx, y - south.vy)).toBe(0);
      for (const part of ["offset", "angle", "power"]) {
        expect(aimOf(edge, strike)[part]).toBeCloseTo(aim[part], 9);
      }
    }),
  );
});

test("the commentary says what the lines meet", () => {
  const coins = [{ colour: "queen", x: 0, y: 0 }];
  expect(describeAim(2, { offset: 0, angle: 0, power: 0.5 }, coins, true)).toBe(
    "Striker in the middle, aimed straight ahead at the queen. Power 50%.",
  );
  expect(describeAim(0, { offset: -219.1, angle: -0.1, power: 0 }, coins, true)).toBe(
    "Striker on the left base circle, aimed 5.7° right at the frame. Power 0%.",
  );
});
