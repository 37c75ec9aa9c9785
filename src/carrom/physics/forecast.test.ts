import fc from "fast-check";
import { expect, test } from "vitest";
import { firstRoot } from "./forecast.ts";

test("finds the first of four known roots that is still to come, if within the limit", () => {
  const tenths = fc.uniqueArray(fc.integer({ min: -30, max: 30 }), { minLength: 4, maxLength: 4 });
  const holds = fc.property(tenths, fc.integer({ min: 0, max: 30 }), (wholes, end) => {
    const [p = 0, q = 0, r = 0, s = 0] = wholes.map((whole) => whole / 10 + 0.03);
    fc.pre(p * q * r * s > 0);
    const found = firstRoot(
      p * q * r * s,
      -(p * q * r + p * q * s + p * r * s + q * r * s),
      p * q + p * r + p * s + q * r + q * s + r * s,
      -(p + q + r + s),
      1,
      end / 10,
    );
    const first = Math.min(...[p, q, r, s].filter((root) => root > 0 && root <= end / 10));
    expect(found).toBeCloseTo(first, 6);
  });
  fc.assert(holds, { numRuns: 1000 });
});

test("discs that slide the same way have a quadratic, which may have no root", () => {
  expect(firstRoot(3, -4, 1, 0, 0, 9)).toBeCloseTo(1, 9);
  expect(firstRoot(5, -4, 1, 0, 0, 9)).toBe(Infinity);
});

test("discs that touch and part meet again only when one catches up", () => {
  // t·(t - 1)·(t - 2)·(t + 3)
  expect(firstRoot(0, 6, -7, 0, 1, 9)).toBeCloseTo(1, 9);
});
