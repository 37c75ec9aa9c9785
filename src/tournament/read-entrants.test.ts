import { expect, test } from "vitest";
import { withLine, withStruckOut } from "./list-lines.ts";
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
  "1. Ann 2. Bo Li 3. Cy",
  "१) Ann  २)Bo Li\n३) Cy",
  "Ann, Bo Li and Cy",
  "Ann, Bo Li, and Cy",
  "Ann, Bo Li और Cy",
  '- Ann\n• "Bo Li"\n* Cy',
])("singles: %j", (text) => {
  expect(readEntrants(text, 1).value.teams).toEqual([["Ann"], ["Bo Li"], ["Cy"]]);
});

test.each([
  "Ann & Bo\nCy&Di",
  "1. Ann / Bo\n2. Cy + Di",
  "Ann\tBo\nCy, Di",
  "1. Ann & Bo 2. Cy and Di",
  "Ann and Bo, Cy और Di",
  "1\tAnn\tBo\n2\tCy\tDi",
])("doubles: %j", (text) => {
  expect(readEntrants(text, 2).value.teams).toEqual([
    ["Ann", "Bo"],
    ["Cy", "Di"],
  ]);
});

test("what only looks like numbering or a pair is kept", () => {
  const names = ["7 Stars", "A. Anand", "Ravi s/o Kumar", "Player 2", "12", "ශ්‍රී"];
  expect(readEntrants(names.join("\n"), 1).value.teams.flat()).toEqual(names);
  const numbered = ["Ann (flat 2) Rao", "Bo 7. Li", "Cy 4.", "Salt and Pepper", "Di?", "Me"];
  const list = numbered.map((name, at) => `${at + 1}) ${name}`).join("\n");
  expect(readEntrants(list, 1).value.teams.flat()).toEqual(numbered);
});

test.each([
  ["Ann\n\nBo\nANN", 1, "Line 4: ANN is already on the list."],
  ["Ann & Bo\nCy & bo", 2, "Line 2: bo is already on the list."],
  ["Tonight\n\n1. Ann\n2. ann", 1, "Number 2: ann is already on the list."],
  ["1. Ann\n2. Rao, Anil\n3. Cy", 1, "Number 2: Is this one player or more?"],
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

test.each([
  ["[31/12, 6:42 pm] Secretary Rao: Carrom tonight\n1. Ann\n2. Bo\n3. Cy", ["Carrom tonight"]],
  ["Carrom:\n1. Ann\n2. Bo\n3. Cy\n4.\n5\n6. ___\nAdd your name", ["Carrom", "Add your name"]],
  ["*Tonight, 7 pm*\n- Ann\n- Bo\n* Cy", ["Tonight, 7 pm"]],
  ["🎯 Tonight\n1 Ann\n2 Bo\n3Cy", ["Tonight"]],
  ["Tonight\n✅ Ann\n✔️ Bo\n✓ Cy", ["Tonight"]],
  ["Tonight\n1. Ann, 2. Bo, 3. Cy", ["Tonight"]],
  ["Tonight:\nAnn\nBo\nCy", ["Tonight"]],
  ["[6:42 pm, 31/12/2026] Rao: Tonight\nAnn\nBo\nCy", ["Tonight"]],
  ["*1. Ann*\n*2.* _Bo_ 👍🏽\n3-**Cy** ✅\n4. ~Di~", ["~Di~"]],
  ["1️⃣ Ann\n2️⃣ Bo\n3️⃣ Cy", []],
  ["[31/12, 6:42 pm] A: Ann\n31/12/26, 18:43 - +91 98: Bo\nC, [31.12.26 18:44]\nCy", []],
  ["[31/12, 6:42 pm] Rao: 1. Ann\n[31/12, 6:43 pm] Bo: 2. Bo\n3. Cy", []],
  ["Name\nAnn\nBo\nCy", ["Name"]],
  ["No.\tPlayer name\n1\tAnn\n2\tBo\n3\tCy", ["No.\tPlayer name"]],
])("a chat's or a sheet's own lines are left out, and named: %j", (text, lines) => {
  const { teams, leftOut } = readEntrants(text, 1).value;
  expect(teams.flat()).toEqual(["Ann", "Bo", "Cy"]);
  expect(leftOut.map((each) => each.text.replace(/:$/, ""))).toEqual(lines);
});

test.each(["1. Ann\n2. Bo\nCy", "- Ann\n- Bo\nCy", "Ann\nBo\n~Cy~"])(
  "a line left out can be taken in: %j",
  (text) => {
    const [{ line, asEntry }] = readEntrants(text, 1).value.leftOut;
    expect(readEntrants(withLine(text, line, asEntry), 1).value).toEqual({
      teams: [["Ann"], ["Bo"], ["Cy"]],
      leftOut: [],
      groups: [],
    });
  },
);

test("a chat's question and its answers are not names, and an answer offers its sender", () => {
  const said = ["Rao: Carrom tonight, who's in?", "Bo K: Me too!", "A: Ann", "Cy: +1"];
  const text = said.map((each) => `[31/12, 6:04 pm] ${each}`).join("\n");
  const { teams, leftOut } = readEntrants(text, 1).value;
  expect(teams).toEqual([["Ann"]]);
  expect(leftOut.map((each) => each.text)).toEqual(["Carrom tonight, who's in?", said[1], said[3]]);
  const taken = leftOut
    .slice(1)
    .reduce((all, each) => withLine(all, each.line, each.asEntry), text);
  expect(readEntrants(taken, 1).value.teams.flat()).toEqual(["Bo K", "Ann", "Cy"]);
});

test.each([
  "1. Ann\n2. Bo\nWaiting:\n1. Cy\n2. Di\nAway:\n1. Ed",
  "1. Ann\n2. Bo\n\n*Waiting*\n1. Cy\n2. Di\nAway\n1. Ed",
  "1 Ann\n2 Bo\nWaiting:\n3 Cy\n4 Di\nAway:\n5 Ed",
  "- Ann\n- Bo\nWaiting:\n- Cy\n- Di\nAway:\n- Ed",
  "Ann\nBo\nWaiting:\nCy, Di\nAway:\nEd",
])("names under a heading are entered as a group, which can be left out: %j", (text) => {
  const { teams, groups, leftOut } = readEntrants(text, 1).value;
  expect(teams.flat()).toEqual(["Ann", "Bo", "Cy", "Di", "Ed"]);
  expect(leftOut).toEqual([]);
  expect(groups.map((each) => [each.heading.replace(":", ""), ...each.teams.flat()])).toEqual([
    ["Waiting", "Cy", "Di"],
    ["Away", "Ed"],
  ]);
  const rest = readEntrants(withStruckOut(text, groups[0].lines), 1).value;
  expect(rest.teams.flat()).toEqual(["Ann", "Bo", "Ed"]);
  expect(rest.groups).toHaveLength(1);
});

test("the first heading makes a group only if another does", () => {
  const headings = (text) => readEntrants(text, 1).value.groups.map(({ heading }) => heading);
  expect(headings("Tonight\nMen:\n1. Al\n2. Bo\nWomen:\n1. Cy")).toEqual(["Men:", "Women:"]);
  expect(headings("Tonight:\n1. Al\n2. Bo\nDi\n3. Cy\nWaiting:")).toEqual([]);
});
