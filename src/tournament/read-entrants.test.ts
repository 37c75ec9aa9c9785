import { expect, test } from "vitest";
import { readEntrants } from "./read-entrants.ts";

test.each([
  "Ann\nBo Li\nCy",
  "  Ann \r\n\r\nBo   Li\r\nCy\n",
  "Ann, Bo Li,Cy,",
  "Ann; Bo Li، Cy",
  "Ann\tBo Li\tCy",
  "1. Ann\n2)Bo Li\n(3) Cy\n4.",
  "1 Ann\n2 Bo Li\n3 Cy",
  "1\tAnn\n2\tBo Li\n3\tCy",
  "१. Ann\n२. \u2060Bo Li\n#3 Cy",
  "1. Ann, 2. Bo Li, 3. Cy",
  '- Ann\n• "Bo Li"\n* Cy',
])("singles: %j", (text) => {
  expect(readEntrants(text, 1).value).toEqual([["Ann"], ["Bo Li"], ["Cy"]]);
});

test.each([
  "Ann & Bo\nCy&Di",
  "1. Ann / Bo\n2. Cy + Di",
  "Ann\tBo\nCy, Di",
  "Ann and Bo, Cy और Di",
  "1\tAnn\tBo\n2\tCy\tDi",
])("doubles: %j", (text) => {
  expect(readEntrants(text, 2).value).toEqual([
    ["Ann", "Bo"],
    ["Cy", "Di"],
  ]);
});

test("what only looks like numbering or a pair is kept", () => {
  const names = ["7 Stars", "A. Anand", "Ravi s/o Kumar", "Player 2", "12", "ශ්‍රී"];
  expect(readEntrants(names.join("\n"), 1).value.flat()).toEqual(names);
});

test.each([
  ["Ann\n\nBo\nANN", 1, "Line 4: ANN is already on the list."],
  ["Ann & Bo\nCy & bo", 2, "Line 2: bo is already on the list."],
  ["Ann & Bo\nCy", 2, "Line 2: “Cy” is not a team of two."],
  ["Ann & Bo\nCy & Di", 1, "Line 1: “Ann & Bo” looks like a team."],
  ["Rao, Anil\nDas, Mita", 1, "Line 1: Is this one player or more?"],
  ["Ann\nBo\tPune", 1, "Line 2: Is this one player or more?"],
  ["Ann\nBo, 1500", 1, "Line 2: “1500” is a number"],
  [`Ann\n${"x".repeat(41)}`, 1, "Line 2: A name has at most 40"],
  [Array.from({ length: 257 }, (_, at) => `P${at}`).join("\n"), 1, "from 3 to 256"],
])("fault %#", (text, size, message) => {
  expect(readEntrants(text, size).error.message).toContain(message);
});
