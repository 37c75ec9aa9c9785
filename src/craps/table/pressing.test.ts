import { expect, test } from "vitest";
import { helpText, TABLES } from "../index.ts";
import { after } from "../table.fixture.ts";

/** The 6 has just paid $14. */
const HIT = "pass 10; roll 4; place 6 8 12; roll 6";

test.each([
  [["press it", "press", "press it up", "full press", "double it", "Press 'em"], 24, 12],
  [["half press", "half-press it", "press it by half", "press 6 by half", "press it 50%"], 18, 12],
  [["power press", "power press it", "power press the six"], 30, 12],
  [["parlay", "parlay it", "let it ride", "parlay the 6", "let the six ride"], 24, 12],
  [
    [
      "press 8 by 1 unit",
      "press the 8 a unit",
      "press 8 one unit",
      "press 8 unit",
      "press 8 up 1 unit",
    ],
    12,
    18,
  ],
  [
    [
      "press it 2 units",
      "up two units",
      "press it by 12",
      "press it 12",
      "press it $12",
      "make it 24",
    ],
    24,
    12,
  ],
  [["press a unit", "go up a unit", "press it to 18", "unit press"], 18, 12],
  [["press all", "press everything", "press it all", "press my bets", "press the numbers"], 24, 24],
  [["half press 6 and 8", "press all by 1 unit", "press inside one unit each"], 18, 18],
  [["power press 8"], 12, 30],
  [["same bet", "same", "keep it"], 12, 12],
])("after a hit on the 6, %j", (lines, six, eight) => {
  for (const line of lines) {
    const { bets } = after(`${HIT}; ${line}`);
    expect(bets, line).toEqual({ pass: 10, "place 6": six, "place 8": eight });
  }
});

test.each([
  ["field 5; roll 12; parlay", { field: 20 }],
  ["field 5; roll 3; press field", { field: 10 }],
  ["yo 1; roll 11; parlay the yo", { eleven: 16 }],
  ["pass 10; roll 4; odds 10; roll 4; press it", { pass: 20 }],
  ["roll 4; come 5; roll 5; roll 5; press it", { come: 10 }],
  ["roll 4; hard 6 1; roll 3-3; parlay", { "hard 6": 10 }],
  ["place 6 5; press 6", { "place 6": 12 }],
  ["place 6 6; press 6 by 5", { "place 6": 11 }],
  ["place 6 6; press it", { "place 6": 12 }],
  ["ats 5; hop the 7s; down ats; press hop the 7s", { "hop 1-6": 2, "hop 2-5": 2, "hop 3-4": 2 }],
  ["field 5; roll 3; same bet", { field: 5 }],
  ["roll 4; field 5; place 6 6; roll 6; same bet", { "place 6": 6, field: 5 }],
  ["field 5; roll 5; place 6 6; roll 6; same bet", { "place 6": 6 }],
  ["field 5; roll 5; place 6 6; roll 6; repeat", { "place 6": 6, field: 5 }],
  [`${HIT}; press it; same bet; undo`, { pass: 10, "place 6": 12, "place 8": 12 }],
])("%s", (script, bets) => {
  expect(after(script).bets).toEqual(bets);
});

test.each([
  [HIT, "same bet", ["Same bet: $12 on place 6."]],
  [
    "pass 10; roll 4; place 6 12",
    "press all",
    ["You raised place 6 from $12 to $24.", "The press leaves out the pass line."],
  ],
])("after %s, %s is said back", (script, line, told) => {
  expect(after(`${script}; ${line}`).told).toEqual(told);
});

test.each([
  [`${HIT}; roll 5`, "press it", /No bet of yours won on the last roll. Say which/],
  [`${HIT}; fresh`, "press it", /Make a bet first/],
  [HIT, "parlay 8", /no win on place 8/],
  [`${HIT}; parlay`, "parlay", /\$24 on place 6 already/],
  [HIT, "press it to 6", /\$12 on place 6 already/],
  ["roll 4; place 5 300; roll 5", "press it", /at most \$500/],
  ["pass 10; roll 4", "press all", /only before a come-out/],
])("after %s, %s is refused", (script, line, reason) => {
  expect(after(script).refusal(line).message).toMatch(reason);
});

test("a unit, and a bundle with no stake, go by the table's minimums", () => {
  const table = after("place 6 18; press 6 a unit; three way craps", {
    minimum: 15,
    smallMinimum: 5,
  });
  expect(table.bets).toEqual({ "place 6": 36, two: 5, three: 5, twelve: 5 });
});

test("help knows the rules and the dealer's words", () => {
  const help = (topic, rules = TABLES.casino) => helpText(topic, rules).value.join(" ");
  expect(help("rules")).toMatch(/7 or 11 wins.*3-4-5× odds.*\$5 to \$500/);
  expect(help("rules", TABLES.crapless)).toMatch(/any other total becomes the point/);
  expect(help("hop the 7s")).toMatch(/hop 1-6, hop 2-5 and hop 3-4.*15:1/);
  expect(help("no 4")).toMatch(/^Lay/);
  expect(help("power press")).toMatch(/whole win/);
});
