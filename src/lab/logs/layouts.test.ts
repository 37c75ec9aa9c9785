import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unwrap } from "../../core/index.ts";
import { readRollLog, rollText } from "./index.ts";

const file = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const read = (text, form?) => unwrap(readRollLog(text, { form }));
const reading = (text, form?) => {
  const log = read(text, form);
  return log.rolls.map((roll) => rollText(roll, log.form)).join(" ");
};

const HANDS = "6 8 5 7 4 9 10 6 7 8 7";
const TWO_HANDS = "6 8 5 7 4 9 10 7";

it.each([
  ["column-per-numbered-shooter.csv", HANDS],
  ["column-per-shooter.csv", HANDS],
  ["row-per-shooter.csv", HANDS],
  ["numbered.txt", `${TWO_HANDS} 8 8 5 7`],
  ["day-headings.txt", TWO_HANDS],
  ["dashes-and-times.txt", TWO_HANDS],
  ["labelled-lines.txt", TWO_HANDS],
  ["date-on-top.txt", "3-3 4-4 2-3 3-4"],
  ["sums.txt", "3-4 2-2 5-6"],
  ["comma-pairs.txt", "3-4 2-2 5-6 4-4 3-3 2-5"],
])("%s is read as %s", (name, expected) => {
  expect(reading(file(name))).toBe(expected);
  expect(reading(`My rolls\r\n\r\n${file(name).replaceAll("\n", "\r\n")}`)).toBe(expected);
});

it.each([
  "ann;bob;cy\n6;4;8\n8;9;7\n5;10\n7;6\n;7",
  "Ann Lee\tBob\tCy\n6\t4\t8\n8\t9\t7\n5\t10\t\n7\t6\t\n\t7\t",
  "6,4,8\n8,9,7\n5,10,\n7,6,\n,7,",
  "Roll,Ann,Bob,Cy\n1,6,4,8\n2,8,9,7\n3,5,10,\n4,7,6,\n5,,7,",
  "Roll,1,2,3\n1,6,4,8\n2,8,9,7\n3,5,10,\n4,7,6,\n5,,7,",
  "Hand 1,Hand 2,Hand 3\n6,4,8\n8,9,7\n5,10,\n7,6,\n,7,",
  "| Ann | Bob | Cy |\n|---|---|---|\n|6|4|8|\n|8|9|7|\n|5|10||\n|7|6||\n||7||",
  "Shooter,1,2,3,4,5\n1,6,8,5,7,\n2,4,9,10,6,7\n3,8,7,,,",
  "Shooter,Roll 1,Roll 2,Roll 3,Roll 4,Roll 5,Length\nShooter 1,6,8,5,7,,4\nShooter 2,4,9,10,6,7,5\nShooter 3,8,7,,,,2",
  "Shooter,R1,R2\nann lee,6,8,5,7\nbob,4,9,10,6,7\ncy,8,7",
  "Shooter,Rolls\nAnn,6,8,5,7\nBob,4,9,10,6,7\nCy,8,7",
  "Shooter 1,6,8,5,7\nShooter 2,4,9,10,6,7\nShooter 3,8,7",
  "1,6,8,5,7\n2,4,9,10,6,7\n3,8,7",
  "6,8,5,7\n4,9,10,6,7\n8,7",
  "1) 6 8 5 7\n2) 4 9 10 6 7\n3) 8 7",
  "#1 6 8 5 7\n#2 4 9 10 6 7\n#3 8 7",
  "1 - 6 8 5 7\n2 - 4 9 10 6 7\n3 - 8 7",
  "1. 6 8 5 7\n2. 4 9 10\n6 7\n3. 8 7",
  "1. Ann: 6 8 5 7\n2. Bob: 4 9 10 6 7\n3. Cy: 8 7",
  "Friday\n1. 6 8 5 7\n2. 4 9 10 6 7\nSaturday 4 May\n1. 8 7",
  "Shooter 1\n6 8 5 7\nShooter 2\n4 9 10 6 7\n--- Day 2 ---\n8 7",
  "Shooter 1 6 8 5 7\nShooter 2 4 9 10 6 7\nShooter 3 8 7",
  "Ann 6 8 5 7\nBob - 4 9 10 6 7\nमीरा 8 7",
  "Ann: 6 8 5 7 Bob: 4 9 10 6 7 Shooter 3: 8 7",
  "9:10 6 8 5 7\n[21:40] 4 9 10 6 7\n10 pm - 8 7",
  "Shooter 1 (Ann) - 6 8 5 7\n9:40 PM Bob: 4 9 10 6 7\nMay 4: 8 7",
  "5/3\n6 8 5 7\n4 9 10 6 7\n5/4\n8 7",
  "Fri 12/25 6 8 5 7\n12/26 4 9 10 6 7\n8 7",
  "5/3/24\n6 8 5 7\nMay 4\n4 9 10 6 7\n5.5.2024\n8 7",
  "Casino: 6 8 5 7\nTable: 12\nSession: 4-9-10-6-7\nNotes: cold dice\nTime: 9:40\n8 7",
  "Ann 6 8 5 7 (4)\nBob 4 9 10 6 7 (5 rolls)\nCy 8 7 (cold!)",
  "3-9 Ann: 6 8 5 7\n3-10\nBob: 4 9 10 6 7\nSat 12\n8-9pm 8 7",
  "1. Ann 6 8 5 7\n2. Bob 4 9 10 6 7\n10:15 Cy 8 7",
  "1:6 8 5 7\n2:4 9 10 6 7\n3:8 7",
  "six eight five seven out\nFour 9 ten 6 7\n8\nSeven",
  "Total\n6\n8\n5\n7\nSaturday\n4\n9\n10\n6\n7\nnew shooter\n8\n7",
])("three hands are read from %j", (text) => {
  expect(reading(text)).toBe(HANDS);
});

it.each([
  "3 + 4 = 7, 2 + 2 = 4, 6 + 5 = 11, 1 + 3 = 4",
  "3-4=7 2-2=4 6-5=11 1-3=4",
  "3,4=7\n2,2=4\n6,5=11\n1,3=4",
  "7=3+4 4=2+2 11=6+5 4=1+3",
  "7 (3,4) 4 (2,2) 11 (6,5) 4 (1,3)",
  "7 (3-4)\n4 (2-2)\n11 (6-5)\n4 (1-3)",
  "(3,4) 7 (2,2) 4 (6,5) 11 (1,3) 4",
  "3-4 (7), 2-2 (4), 6-5 (11), 1-3 (4)",
  "3-4 7\n2-2 4\n6-5 11\n1-3 4",
  "Total,Dice\n7,3+4\n4,2+2\n11,6+5\n4,1+3",
  "3,4; 2,2; 6,5; 1,3",
  "3,4, 2,2, 6,5, 1,3",
  "3,4 2,2 6,5\n1,3",
  "Ann: 3,4 2,2\nBob: 6,5 1,3",
  "3 4, 2 2, 6 5, 1 3",
  "3, 4; 2, 2; 6, 5; 1, 3",
  "3.4 2.2 6.5 1.3",
  "3 and 4, 2 & 2, 6 and 5, 1&3",
  "3 4 2 2 6 5 1 3",
  "Ann,Bob\n3-4,2-2\n,6-5\n,1-3",
  "Friday\n3,4\n2,2\nSaturday\n6,5\n1,3",
  "3/4\n2/2\n6/5\n1/3",
  "3/4 2/2\n6/5 1/3",
])("faces are read from %j", (text) => {
  expect(reading(text)).toBe("3-4 2-2 5-6 1-3");
});

it("a short first hand is no title", () => {
  expect(reading("Ann 7\nBob 6 8 7")).toBe("7 6 8 7");
});

it.each([
  ["3+4=7\n2+2=5", /^Line 2: 2 and 2 don't add up to "5"/],
  ["7 (3,4) 9 (2,2)", /^Line 1: 2 and 2 don't add up to "9"/],
  ["3,4 2,7 6,5", /^Line 1: "2\+7" is not a roll/],
  ["6\n8\nsevn\n4", /^Line 3: "sevn"/],
  ["6 8 7\nShooter 6 8 5 7", /^Line 2: "shooter"/],
  ["6 8 7 Bob 4 9", /^Line 1: "bob"/],
  ["Ann,Bob\n6,4\n13,9\n7,7", /^Line 3: "13"/],
  ["5/3\n3/3 4/4 2/3", /^Line 1: "5\/3" may be a date or a roll/],
  ["Ann,Bob,Cy\n6,4,8\n8,9,5", /Head the columns "Shooter 1"/],
  ["6,4,8\n8,9,5\n7,7,7", /Head the columns "Shooter 1"/],
  ["Ann Bob Cy\n6 4 8\n8 9 7\n5 10\n7 6\n  7", /commas or tabs/],
  ["3 4 2 2 6 5 4 3", /may be faces. Use --log-form faces/],
  ["Shooter,Rolls,Points\nAnn,8,2\nBob,5,0", /seems to count each shooter's rolls/],
  ["3-4, 5-1, 2-2\nbreak 9-10\n6-6", /^Line 2: "break" .* pairs of faces.* "#" before a note/],
  ["Total,Count\n2,3\n7,lots", /^Line 3: "lots" is not a count/],
  ["Total,Count\nn/a,3\n7,4\n8,1", /^Line 2: "n\/a" is no total/],
  ["Shooter 1,Shooter 2,Shooter 3\n60,4,8\n70,7,7", /^Line 2: "60"/],
  ["Total,Count\n7,3\n8,4\n7,2", /^Line 4: 7 is counted twice/],
  ["Face,Count\n1,9\n2,12\n3,8\n4,9\n5,7\n6,11", /^Line 2: "1" is no total of two dice/],
  ["Total,Count\n7,999999999", /200,000 rolls at most/],
])("%j is refused with its cause", (text, message) => {
  expect(readRollLog(text).error?.message).toMatch(message);
});

it("takes pairs as totals when told to", () => {
  expect(reading("3,4 2,2 6,5", "totals")).toBe("3 4 2 2 6 5");
});

describe("a count of each total", () => {
  const counts = [3, 4, 8, 9, 12, 11, 12, 9, 6, 4, 2];
  const rows = (write) => counts.map((count, at) => write(at + 2, count)).join("\n");
  it.each([
    file("tally.csv"),
    rows((total, count) => `${total},${count}`),
    rows((total, count) => `${total}: ${count}`),
    rows((total, count) => `${total}s - ${count} times`),
    rows((total, count) => `${total} ${"|".repeat(count)}`),
    `Times rolled;Expected;Sum\n${rows((total, count) => `${count};7;${total}`)}\n80;;All`,
    `Total,${counts.map((_, at) => at + 2).join()}\nCount,${counts.join()}`,
  ])("is read from %j", (text) => {
    const { rolls, isInOrder, description } = read(text);
    expect(counts.map((_, at) => rolls.filter(({ total }) => total === at + 2).length)).toEqual(
      counts,
    );
    expect(isInOrder).toBe(false);
    expect(description).toContain("not replayed");
  });

  it("is not what a column of roll numbers makes a log", () => {
    expect(read("Count,Total\n1,6\n2,8\n3,7")).toMatchObject({
      isInOrder: true,
      rolls: { length: 3 },
    });
  });
});

it("names every line that gave no roll, wherever it stands", () => {
  const extra = fc.constantFrom(
    "Saturday",
    "# cold table",
    "Table: 5",
    "Shooter 4",
    "2024-05-12",
    "Notes: 6 was hot",
    "Went to dinner",
  );
  const hand = fc.constantFrom("6 8 5 7", "Ann: 4 9 10 7", "9:40pm 8 7");
  fc.assert(
    fc.property(fc.array(fc.oneof(extra, hand)), (some) => {
      const lines = [...some, "6 8 5 7"];
      const isHand = (text) => text.endsWith(" 7");
      const log = read(lines.join("\n"));
      const others = lines.flatMap((text, at) => (isHand(text) ? [] : { number: at + 1, text }));
      expect(log.skipped).toEqual(others);
      expect(log.rolls.filter(({ total }) => total === 7)).toHaveLength(
        lines.filter(isHand).length,
      );
      if (others[0])
        expect(log.description).toContain(`"${others[0].text}" (line ${others[0].number})`);
    }),
  );
});
