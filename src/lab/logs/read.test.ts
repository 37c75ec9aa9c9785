import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unwrap } from "../../core/index.ts";
import { LOG_FORMS, LOG_LIMITS, readRollLog } from "./index.ts";

const read = (text, form?) => unwrap(readRollLog(text, { form }));
const totals = (text, form?) => read(text, form).rolls.map(({ total }) => total);
const ways = (text) => read(text).rolls.map((roll) => roll.ways.map((way) => way.join("")).join());
const refusal = (text, options?) => {
  const result = readRollLog(text, options);
  if (result.ok) throw new Error(`Read as ${result.value.rolls.map(({ total }) => total).join()}`);
  return result.error;
};

describe("the same five rolls", () => {
  it.each([
    ["totals", "6 8 11 10 7"],
    ["totals", "6, 8, 11, 10, 7."],
    ["totals", "6;8;11;10;7"],
    ["totals", "6-8-11-10-7"],
    ["totals", "6 – 8 – 11 – 10 – 7"],
    ["totals", "\ufeff6\r\n8\r\n\r\n11\r\n10\r\n7\r\n"],
    ["totals", "6e H8 YO 10e 7 out"],
    ["totals", "easy 6, hard 8, yo, 10 easy, seven-out"],
    ["totals", "Ann: 6 8\nShooter 2: 11 10 7"],
    ["totals", "Shooter #1: 6 8 # a note\n#2: 11 10 7"],
    ["totals", "Ann,6,8,\nBo,11,10,7"],
    ["totals", "Friday night, 12 May 2024\n-----\nTable: 5\n\n6 8 11 10 7"],
    ["totals", "2024-05-12\n6 8 11 10 7"],
    ["totals", "Total\n6\n8\n11\n10\n7"],
    ["totals", "Roll,Total\n1,6\n2,8\n3,11\n4,10\n5,7"],
    ["totals", "#;Shooter;Roll\n1;Ann;6\n2;Ann;8\n3;Ann;11\n4;Bo;10\n5;Bo;7"],
    ["totals", "1,6\n2,8\n3,11\n4,10\n5,7"],
    ["totals", "1. 6\n2. 8\n3. 11\n4. 10\n5. 7"],
    ["totals", '"Lee, Ann",6.0\n"Lee, Ann",8.0\nBo,11.0\nBo,10.0\nBo,7.0'],
    ["totals", 'note,total\n"new\ndice",6\n,8\n,11\n,10\n,7'],
    ["totals", "```\n6 8 11 10 7\n```"],
    ["faces", "2-4 4-4 5-6 6-4 3-4"],
    ["faces", "2+4, 4 + 4, 5+6, 6+4, 3+4"],
    ["faces", "24 44 56 64 34"],
    ["faces", "24-44-56-64-34"],
    ["faces", "(2, 4) (4, 4) (5, 6) (6, 4) (3, 4)"],
    ["faces", "Ann: 2-4 8h yo 6-4 3-4 out"],
    ["faces", "2,4\n4,4\n5,6\n6,4\n3,4"],
    ["faces", "2 4\n4 4\n5 6\n6 4\n3 4"],
    ["faces", "My dice\nDie 1\tDie 2\n2\t4\n4\t4\n\t\n5\t6\n6\t4\n3\t4"],
    ["faces", "sep=;\nred;green\n2;4\n4;4\n5;6\n6;4\n3;4"],
    ["faces", "roll,d1,d2,total\n1,2,4,6\n2,4,4,8\n3,5,6,11\n4,6,4,10\n5,3,4,7"],
    ["faces", "1,2,4,6\n2,4,4,8\n3,5,6,11\n4,6,4,10\n5,3,4,7"],
    ["faces", "2,4,6\n4,4,8\n5,6,11\n6,4,10\n3,4,7"],
    ["faces", "d1,d2,note\n2,4,\n4,4,hard 8\n5,6,\nd1,d2,note\n6,4,\n3,4,out"],
    ["faces", "time,dice\n20:01,2-4\n20:02,4-4\n20:03,5-6\n20:04,6-4\n20:05,3-4"],
    ["faces", "| Die 1 | Die 2 |\n|---|---|\n|2|4|\n|4|4|\n|5|6|\n|6|4|\n|3|4|"],
    ["characters", "68ET7"],
    ["characters", "Bob\n68ET7"],
    ["characters", "Ann: 68Oe\nBo: t7"],
    ["characters", "6 8 E T 7"],
  ])("are read as %s from %j", (form, text) => {
    expect(totals(text)).toEqual([6, 8, 11, 10, 7]);
    expect(read(text).form).toBe(form);
  });
});

it("keeps every pair of faces that fits, and invents none", () => {
  expect(ways("8 8h 8e 4e 3 yo 12")).toEqual(["26,35,44", "44", "26,35", "13", "12", "56", "66"]);
  expect(ways("4-3 6-2")).toEqual(["34", "26"]);
});

it("says how it read the log", () => {
  expect(read("Saturday\n787OT4B").description).toBe(
    "Read 6 rolls as one character a roll. That is: 7 8 7 10 4 12. " +
      'Skipped 1 line of title or heading: "Saturday" (line 1). ' +
      "Left out 1 throw off the table. No faces for 5 rolls: totals can't settle hardways or hops.",
  );
  expect(read("n,d1,d2\n1,3,4").description).toBe(
    "Read 1 roll as pairs of faces, from columns 2 and 3. That is: 3-4. " +
      'Skipped 1 line of title or heading: "n,d1,d2" (line 1).',
  );
  expect(read("Ann: 2 3\n9:40pm Bo - 12").description).toContain(
    '2 labels: "Ann" and "9:40pm Bo".',
  );
});

describe("words with two readings", () => {
  it.each([
    ["11 12", "totals", [11, 12], "faces", [2, 3]],
    ["4-5", "totals", [4, 5], "faces", [9]],
    ["4,5", "totals", [4, 5], "faces", [9]],
    ["45", "faces", [9], "characters", [4, 5]],
    ["8E 6E", "totals", [8, 6], "characters", [8, 11, 6, 11]],
  ])("%j names the options that settle it", (text, one, asOne, other, asOther) => {
    const { code, message } = refusal(text);
    expect(code).toBe("ambiguous-log");
    expect(message).toContain(`--log-form ${one}`);
    expect(message).toContain(`--log-form ${other}`);
    expect(totals(text, one)).toEqual(asOne);
    expect(totals(text, other)).toEqual(asOther);
  });

  it.each([
    ["11 12 7", [11, 12, 7]],
    ["11 12 34", [2, 3, 7]],
    ["4-5 2-2", [9, 4]],
    ["Ann: 4, 7\nBo: 4, 2", [4, 7, 4, 2]],
    ["Ann,7\nBo,7\nCy,7\nDi,7\nEd,6,7", [7, 7, 7, 7, 6, 7]],
    ["1,4\n1,5", [5, 6]],
    ["4-5 6-8-7", [4, 5, 6, 8, 7]],
    ["6 8e 7", [6, 8, 7]],
    ["68E7", [6, 8, 11, 7]],
    ["n,total\n1,11\n2,12", [11, 12]],
  ])("%j settles it for itself", (text, expected) => {
    expect(totals(text)).toEqual(expected);
  });

  it("doubts a pair among totals, in the caller's words", () => {
    const { message } = refusal("8 9\n3-4 6", { nameChoice: (form) => `“${form}”` });
    expect(message).toMatch(/^Line 2: "3-4" .* “totals” for two totals, or a plus \(3\+4\)/);
  });

  it("doubts a first column that could be a count or a die", () => {
    expect(refusal("1,4\n2,5\n3,3").code).toBe("ambiguous-log");
    expect(totals("1,4\n2,5\n3,3", "totals")).toEqual([4, 5, 3]);
    expect(totals("1,4\n2,5\n3,3", "faces")).toEqual([5, 7, 6]);
  });
});

it.each([
  ["6 8\n9 13 7", /^Line 2: "13" is not a roll in a log of totals/],
  ["6 8 34 9 7", /^Line 1: "34" is not a roll.* use --log-form characters/],
  ["6 8 sevn 9 7", /^Line 1: "sevn"/],
  ["6 -8 7.5 4", /^Line 1: "7.5"/],
  ["6 8 7h", /^Line 1: "7h"/],
  ["3-4 5-2\n1-1 0-3", /^Line 2: "0-3" is not a roll in a log of pairs of faces/],
  ["787T4\n65X7\n99", /^Line 2: "65x7"/],
  ["78X7T4\n657", /^Line 1: "78x7t4"/],
  ["d1,d2\n3,4\n3,9", /^Line 3: "9" is no face of a die/],
  ["NaN,4\n4,4\n5,6\n6,4\n3,4\n1,1", /^Line 1: "NaN" is no face/],
  ["n,total\n#REF!,n/a\n2,7\n3,8", /^Line 2: "n\/a" is not a roll/],
  ['note,total\n"new\ndice",6\n,13', /^Line 4: "13"/],
  ["d1,d2\n3,4\n3", /^Line 3: a die is missing/],
  ["3,4\n2,2\n1,1\n6,5\n3,9\n5,5", /^Line 5: "9" is no face of a die/],
  ["3,4\n2,2\n6,5\n3\n5,5\n4,2", /^Line 4: a die is missing/],
  ["d1,d2,sum\n3,4,8", /^Line 2: 3 and 4 don't add up to "8"/],
  ["3,4,7\n2,2,4\n6,5,11\n3,3,8\n5,5,10", /^Line 4: 3 and 3 don't add up to "8"/],
  ["n,total\n1,7\n2,\n3,8", /^Line 3: the roll is missing/],
  ["5-6\n6-6\n04-Mar", /spreadsheet/],
  ["6 8 7 \x1b[2J 5", /^Line 1: "\ufffd/],
  ["", /no rolls/],
  ["Just a title\n", /no rolls/],
])("names the mistake in %j", (text, message) => {
  expect(refusal(text).message).toMatch(message);
});

it("reads a log at its limit, and refuses one past it", { tags: "slow" }, () => {
  expect(read("7".repeat(LOG_LIMITS.rolls)).rolls).toHaveLength(LOG_LIMITS.rolls);
  expect(read(`Ann’s ₹ night\n${"7".repeat(LOG_LIMITS.rolls)}`).rolls).toHaveLength(
    LOG_LIMITS.rolls,
  );
  expect(refusal("7".repeat(LOG_LIMITS.rolls + 1)).message).toContain("200,000 rolls");
  expect(refusal(" ".repeat(LOG_LIMITS.characters + 1)).message).toContain("4,000,000 characters");
});

it(
  "reads any dice back from any form, and doubts only a log with two meanings",
  { tags: "slow" },
  () => {
    const die = fc.integer({ min: 1, max: 6 });
    const writers = [
      (dice) => dice.map(([a, b]) => a + b).join(" "),
      (dice) => dice.map(([a, b]) => a + b).join("\n"),
      (dice) => dice.map(([a, b]) => a + b).join("-"),
      (dice) => dice.map(([a, b]) => "23456789TEB"[a + b - 2]).join(""),
      (dice) => dice.map((pair) => pair.join("-")).join(", "),
      (dice) => dice.map((pair) => pair.join("")).join(" "),
      (dice) => dice.map((pair) => pair.join(",")).join("\n"),
      (dice) => dice.map(([a, b]) => [a, b, a + b].join("\t")).join("\n"),
      (dice) => dice.map(([a, b], at) => [at + 1, a + b].join(";")).join("\n"),
      (dice) => dice.map(([a, b], at) => [at + 1, a, b].join(";")).join("\n"),
    ];
    const logs = fc.array(fc.tuple(die, die), { minLength: 3, maxLength: 30 });
    fc.assert(
      fc.property(logs, fc.constantFrom(...writers), (dice, write) => {
        const [text, expected] = [write(dice), dice.map(([a, b]) => a + b).join()];
        const meaning = (form?) =>
          readRollLog(text, { form })
            .value?.rolls.map(({ total }) => total)
            .join();
        if (readRollLog(text).error?.code !== "ambiguous-log") {
          expect(meaning()).toBe(expected);
          return;
        }
        const meanings = new Set(LOG_FORMS.map(meaning).filter(Boolean));
        expect(meanings).toContain(expected);
        expect(meanings.size).toBeGreaterThan(1);
        // A dozen rolls with a 7 and an 8 among them always settle the form.
        expect(dice.length < 12 || !/7.*8|8.*7/.test(expected)).toBe(true);
      }),
      { numRuns: 1500 },
    );
  },
);

it("gives real rolls or a printable sentence for any text", () => {
  const scraps = [
    ..."0123456789 \n\t,;-+:\"'#|.(TEBOh\x1b".split(""),
    "yo",
    "out",
    "d1",
    "d2",
    "total",
    "Ann",
  ];
  const text = fc.array(
    fc.oneof(fc.constantFrom(...scraps), fc.string({ unit: "binary", maxLength: 2 })),
    { maxLength: 40 },
  );
  fc.assert(
    fc.property(text, fc.constantFrom(undefined, ...LOG_FORMS), (pieces, form) => {
      const result = readRollLog(pieces.join(""), { form });
      if (!result.ok) expect(result.error.message).toMatch(/^\P{Cc}+\.$/u);
      for (const { total, ways } of result.value?.rolls ?? []) {
        expect(new Set(ways.map(([low, high]) => low + high))).toEqual(new Set([total]));
      }
    }),
    { numRuns: 1500 },
  );
});

it("quoted cells keep their commas, and a stray quote spoils no other row", () => {
  const log = 'shooter,die 1,die 2\n"Lee, Ann", "3" ,4\n"Bo,5,6\n"Cy ""Lucky"", Jr",2,2\n"" ,1,1';
  expect(unwrap(readRollLog(log)).rolls.map(({ total }) => total)).toEqual([7, 11, 4, 2]);
});
