import fc from "fast-check";
import { expect, test } from "vitest";
import { EDGES, toEdge } from "../../../carrom/index.ts";
import { aimOf, strikeOf } from "./aim.ts";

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
