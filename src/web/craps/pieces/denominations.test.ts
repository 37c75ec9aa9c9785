import fc from "fast-check";
import { expect, test } from "vitest";
import { chipLabel, chipsFor } from "./denominations.ts";

test("a stack adds up to its amount, with the largest chips at the bottom", () => {
  expect(chipsFor(632, 10).map(({ value }) => value)).toEqual([500, 100, 25, 5, 1, 1]);
  fc.assert(
    fc.property(fc.nat(20_000), (amount) => {
      expect(chipsFor(amount, Infinity).reduce((sum, { value }) => sum + value, 0)).toBe(amount);
    }),
  );
});

test("a fortune makes a short stack and a short label", () => {
  expect(chipsFor(1e9, 6)).toHaveLength(6);
  expect([9999, 10_999, 2_500_000, 1e9].map(chipLabel)).toEqual(["9999", "10K", "2M", "1B"]);
});
