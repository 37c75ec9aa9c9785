import { expect, test } from "vitest";
import {
  closest,
  graphemes,
  listed,
  plainDigits,
  printable,
  quoted,
  shortened,
  tidyText,
} from "./text.ts";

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

test.each([
  ["Sinhala, with a joiner", ["ශ්\u200dරී", "ම", "ත්"]],
  ["Sinhala, touching", ["බු", "ද\u200d්ධ"]],
  ["Devanagari", ["ल", "क्ष्मी"]],
  ["Bengali", ["ল", "ক্ষ্মী"]],
  ["Tamil", ["ஸ்ரீ", "ல", "க்ஷ்", "மி"]],
  ["emoji", ["👨‍👩‍👧‍👦", "🇱🇰", "e\u0301"]],
])("letters stay whole in %s", (_, letters) => {
  const text = letters.join("");
  expect(graphemes(text)).toEqual(letters);
  expect(shortened(text, letters.length)).toBe(text);
  expect(shortened(text, 1)).toBe(`${letters[0]}…`);
});

test("shortened text ends in no joiner, and holds no pile of marks", () => {
  expect(shortened("خوش\u200cحال", 3)).toBe("خوش…");
  expect(shortened(`ab${"\u0301".repeat(100_000)}`, 40)).toBe("a…");
});

test.each(["arab", "arabext", "deva", "beng", "tamldec", "sinh"])(
  "%s digits are read",
  (numberingSystem) => {
    const typed = (9_876_543_210).toLocaleString("en", { numberingSystem, useGrouping: false });
    expect(typed).not.toMatch(/\d/);
    expect(plainDigits(`क ${typed} ک௰`)).toBe("क 9876543210 ک௰");
  },
);

test("tidying reads digits, and keeps the joiners that letters need", () => {
  const joined = "ශ්\u200dරී خوش\u200cحال";
  expect(printable(tidyText(`${joined} $१०`))).toBe(`${joined} $10`);
});
