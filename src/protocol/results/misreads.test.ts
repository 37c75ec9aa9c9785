import { expect, test } from "vitest";
import { unwrap } from "../../core/index.ts";
import { english } from "../../words/index.ts";
import { readResults, setupFromResults } from "./index.ts";

const HEADER = "Round,Player 1,Player 2,Score 1,Score 2";
const ONE = `${HEADER}\n1,Asha,Bala,25,13`;
const withColumn = (heading: string, cell: string) =>
  `${HEADER},${heading}\n1,Asha,Bala,25,13,${cell}`;

function read(text: string) {
  const { names, matches, notes } = unwrap(readResults(text));
  const played = matches.map(
    ({ sides, score }) => `${sides.map((id) => names[id!] ?? "bye").join(" v ")} ${String(score)}`,
  );
  return { played, notes: notes.map(english) };
}

test.each([
  ["Round,Player 1,Player 2,Winner,Score\n1,Asha,Bala,Bala,25-13", "doesn't agree"],
  ["Round,White,Black,Result,Score\n1,Asha,Bala,0-1,25-13", "doesn't agree"],
  ["Round,Winner,Loser,Score\n1,Dev,Chitra,4-20", "doesn't agree"],
  [withColumn("Won by", "BALA"), "doesn't agree"],
  [withColumn("Result", "Draw"), "doesn't agree"],
  [withColumn("Loser", "Asha"), "doesn't agree"],
  [
    "Player 1,Player 2,Score,Game 2,Game 3\nAsha,Bala,25-13,10-25,4-25",
    '"Game 2" seems to hold more scores',
  ],
  ["Player 1,Player 2,Score,,\nAsha,Bala,25-13,10-25,4-25", "D seems to hold more scores"],
  [withColumn("Set 2 A,Set 2 B", "3,25"), "more scores"],
  [withColumn("Partner", "Dev"), "more players"],
  ["Player 1,,Player 2,,Score\nAsha,Bala,Chitra,Dev,25-3", "B seems to hold more players"],
  [`${withColumn("With", "Dev")}\n2,Dev,Esha,25,3,Asha`, "more players"],
  ["Team 1,,Team 2,,Score\nAsha,Bala,Chitra,,25-3", "Chitra has no partner"],
])("%j is refused", (text, reason) => {
  expect(() => read(text)).toThrow("Row 2: ");
  expect(() => read(text)).toThrow(reason);
});

test.each(["asha", "Asha won", "1-0", "W", "Player 1", "-"])("the winner %s agrees", (cell) => {
  expect(read(withColumn("Winner", cell))).toEqual({ played: ["Asha v Bala 25,13"], notes: [] });
});

test.each([
  "Player 1,Player 2,Opponent 1,Opponent 2,Score\nAsha,Bala,Chitra,Dev,25-3\nDev,Chitra,Bala,Asha,9-8",
  "Player 1,Partner,Player 2,Partner,Score\nAsha,Bala,Chitra,Dev,25-3\nDev,Chitra,Bala,Asha,9-8",
  "Team 1,,Team 2,,Score\nAsha,Bala,Chitra,Dev,25-3\nDev,Chitra,Bala,Asha,9-8",
  "Team 1,Team 2,Score\nAsha & Bala,Chitra & Dev,25-3\nDev and Chitra,Bala/Asha,9-8",
])("%j is two teams", (text) => {
  const played = ["Asha & Bala v Chitra & Dev 25,3", "Chitra & Dev v Asha & Bala 9,8"];
  expect(read(text)).toEqual({ played, notes: [] });
});

test.each(["No opponent", "Bye 1", "Walkover", "बाई", "பை", "বাই", "බයි", "بائی"])(
  "%s is a bye",
  (word) => {
    expect(read(`${HEADER}\n1,Asha,${word},25,0`)).toEqual({
      played: ["Asha v bye 25,0"],
      notes: [],
    });
  },
);

test("a ditto mark is the cell above", () => {
  const { played } = read(`${ONE}\n2,-do-,Chitra,25,4\n3,"""",Dev,25,3`);
  expect(played).toEqual(["Asha v Bala 25,13", "Asha v Chitra 25,4", "Asha v Dev 25,3"]);
});

test.each([
  [withColumn("Category", "Men"), 1, 'Row 2: Column "Category" is not read. It has "Men" here.'],
  [withColumn("Net score", "12"), 1, 'Row 2: Column "Net score" is not read.'],
  [withColumn("Slot", "7:30"), 1, 'Row 2: Column "Slot" is not read.'],
  [withColumn("Winner", "Zoya"), 1, 'Row 2: Column "Winner" is not read.'],
  [withColumn("Remarks", "cancelled"), 1, 'Row 2: Column "Remarks" is not read.'],
  [`${ONE},left early`, 1, "Row 2: Column F is not read."],
  [`${ONE}\n,Total,Round 1,29,33`, 1, 'Row 3: "Total" is not a match'],
  [`1,Esha,Dev,25,3\n${ONE}`, 1, 'Row 1: "Esha" is not a match'],
  [`${ONE}\n2,Asha,Bala,250,3`, 2, "Row 3: The score 250 is very high"],
  [`${ONE}\n2,Asha,Walkover,0,25`, 2, "Row 3: The bye of Asha counts as 25–0"],
  [`${ONE}\nFinal,Asha,Bala,25,3`, 2, "Row 3: This final counts like any other round."],
  [
    "Name,Opponent,For,Against\nA,B,25,13\nB,A,13,25\nC,D,4,20\nD,C,20,4",
    2,
    "Row 3: Each match is listed from both sides",
  ],
  [
    "Name,Opponent,For,Against\nA,B,25,13\nB,A,13,25\nC,D,4,20",
    3,
    "Row 3: This is the same as row 2.",
  ],
  [
    "Player 1,Flat,Player 2,Flat,Score\nAsha,101,Bala,204,25-3\nAsha,302,Bala,204,4-20",
    2,
    'Row 3: Asha has "302" here and "101" above',
  ],
])("%j has a note", (text, count, note) => {
  expect(read(text).played).toHaveLength(count);
  expect(read(text).notes).toEqual([expect.stringContaining(note)]);
});

test.each([
  "1,Ravi,Asha,25,3\n1,Rani,Dev,25,3",
  "1,Player 1,Dev,25,3\n2,Player 2,Dev,25,3",
  "1,Team A,Dev,25,3\n2,Team B,Dev,25,3",
  ",Ravi,Asha,25,3\n,Rani,Dev,25,3",
])("the names in %j are no slip", (rows) => {
  expect(read(`${HEADER}\n${rows}`).notes).toEqual([]);
});

test.each([
  ["Diwali Cup,,,,\n", "Diwali Cup"],
  ["Club night, Friday\n\n", "Club night, Friday"],
  ["Round 1\n", "results"],
  ["", "results"],
])("after %j, the tournament is called %s", (above, title) => {
  const file = unwrap(readResults(`${above}${ONE}\n1,Dev,bye,,`));
  expect(unwrap(setupFromResults(file, "results")).title).toBe(title);
});

test.each(["Nil", "Buy"])("%s is a player, and not a bye", (name) => {
  expect(read(`${HEADER}\n1,Asha,${name},25,0`).played).toEqual([`Asha v ${name} 25,0`]);
});

test("a second final for the places is refused", () => {
  const final = (match: string) => `\nFinal (places only),${match},25,3`;
  expect(() => read(ONE + final("Asha,Bala") + final("Chitra,Dev"))).toThrow(
    "Row 4: There is already a final, in row 3.",
  );
});

test("a match with no round among numbered ones is named", () => {
  expect(read(`${ONE}\n1,Chitra,Dev,25,3\n,Asha,Dev,25,4\n2,Bala,Chitra,25,5`).notes).toEqual([
    "Row 4: This has no round, but counts. Check that nobody plays twice in one round.",
  ]);
});

test.each([
  ["Remarks", "Bala won"],
  ["Notes", "Asha retired - Bala wins"],
  ["Notes", "Asha won the toss but Bala won"],
  ["Notes", "बाला जीती"],
  ["Status", "Postponed"],
])("under %s, %j is named", (column, cell) => {
  expect(read(withColumn(column, cell)).notes).toEqual([
    `Row 2: Column "${column}" is not read. It has "${cell}" here.`,
  ]);
});

test.each(["Asha won", "Done", "-"])("the remark %j needs no note", (cell) => {
  expect(read(withColumn("Remarks", cell)).notes).toEqual([]);
});

test.each([
  ["குறிப்பு", "தேவ்", "தேவுக்கு வெற்றி"],
  ["", "Dev Rao", "given to DEV"],
  ["Winner", "Dev", "Dev, on appeal"],
])("under %j, each remark that names %s has a note", (heading, name, cell) => {
  const text = `${withColumn(heading, "late")}\n1,Esha,Gita,25,3,late\n1,Chitra,${name},25,10,"${cell}"`;
  expect(read(text).notes).toEqual([
    expect.stringContaining("Row 2: "),
    expect.stringMatching(`Row 4: .*${cell}`),
  ]);
});

test.each(["Rest", "Resting", "NA", "N.A.", "NIL", "X", "xxx", "BY", "Free", "Dummy 1"])(
  "%s may be a bye, unless it wins a match",
  (name) => {
    expect(read(`${ONE}\n1,Chitra,${name},25,0`).notes).toEqual([
      `Row 3: ${name} counts as a player. If this is a bye, write “bye”.`,
    ]);
    expect(read(`${ONE}\n1,Chitra,${name},25,0\n2,${name},Asha,25,3`).notes).toEqual([]);
  },
);

test("so may any name that plays again and again, and never scores", () => {
  const once = `${ONE}\n1,Chitra,आराम,25,0`;
  expect(read(once).notes).toEqual([]);
  expect(read(`${once}\n2,आराम,Asha,0,25`).notes).toEqual([
    "Row 3: आराम counts as a player. If this is a bye, write “bye”.",
  ]);
});

test.each(["Chitra (bye)", "Chitra - BYE", "Bye: Chitra"])("%s alone is a bye", (cell) => {
  const played = ["Asha v Bala 25,13", "Chitra v bye 25,0"];
  expect(read(`${ONE}\n1,${cell},,,`)).toEqual({ played, notes: [] });
});

test("a column of byes is refused, with the way to write them", () => {
  expect(() => read(`${withColumn("Bye", "Chitra")}\n2,Asha,Chitra,25,3,Bala`)).toThrow(
    "Give each bye a row of its own",
  );
});

const inRounds = (name: string, other: string, round: number) =>
  read(`${HEADER}\n1,${name},Gita,25,3\n${round},${other},Hari,25,3`).notes;

test.each([
  ["Asha Kulkarni", "Asha"],
  ["Mrs. Chitra", "Chitra"],
  ["Bala", "Bala K"],
  ["A. Kulkarni", "Asha Kulkarni"],
  ["Venkat", "Venkataraman"],
  ["Om", "Om Prakash"],
  ["गीता शर्मा", "गीता"],
])("%s may be %s, unless they play in one round", (name, other) => {
  expect(inRounds(name, other, 2)).toEqual([
    `Row 3: ${other} looks like ${name}, but counts as another player.`,
  ]);
  expect(inRounds(name, other, 1)).toEqual([]);
});

test.each([
  ["Asha A", "Asha Rao"],
  ["Asha Rao", "Bala Rao"],
  ["Player 1", "Player 12"],
  ["A", "Asha"],
])("%s is not short for %s", (name, other) => {
  expect(inRounds(name, other, 2)).toEqual([]);
});

test.each([
  "Place,Name,Points,Buchholz\n1,Asha,4,12",
  "Round,Board,Name,Score\n1,1,Asha,25\n1,1,Bala,13",
  "Match,Score\nAsha vs Bala,25-13",
  "1,1,Asha,25,Bala,13",
  "Asha beat Dev 25-20",
  "Round,Player 1,Player 2,Coins left 1,Coins left 2\n1,Asha,Bala,0,5",
])("%j is told what a results file needs", (text) => {
  expect(() => read(text)).toThrow("one row for each match, with each name and each score in a");
});
