import { expect, test } from "vitest";
import { closest, listed, quoted, tidyText } from "./text.ts";

test("typographic text becomes plain", () => {
  expect(tidyText("\ufeff“don’t”\u00a03–4\r\n１０\r")).toBe(`"don't" 3-4\n10\n`);
});

test("quoted words lose their escape codes and their length", () => {
  expect(quoted("\u001b[2Jhi")).toBe('"\ufffd[2Jhi"');
  expect(quoted("x".repeat(500))).toBe(`"${"x".repeat(40)}…"`);
});

test("a list reads as a sentence", () => {
  expect([["a"], ["a", "b"], ["a", "b", "c"]].map((items) => listed(items, "or"))).toEqual([
    "a",
    "a or b",
    "a, b or c",
  ]);
});

test.each([
  ["plcae", "place"],
  ["FEILD", "field"],
  ["pas", "pass"],
  ["zebra", undefined],
])("the closest word to %s is %s", (typo, word) => {
  expect(closest(typo, ["pass", "place", "field"])).toBe(word);
});
