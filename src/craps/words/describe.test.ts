import { expect, test } from "vitest";
import { describe } from "../index.ts";
import { after } from "../table.fixture.ts";

test.each([
  ["pass 10", ["You bet $10 on the pass line."]],
  ["pass 10; roll 11", ["Yo eleven, a natural.", "You won $10 on the pass line."]],
  ["dp 10; roll 12", ["Twelve, craps.", "Your $10 on don't pass is a push, and comes back."]],
  ["roll 4-4", ["Eight, the hard way. The point is 8."]],
  ["roll 6; roll 6", ["Six, the easy way. The point is made."]],
  ["pass 10; roll 4; roll 7", ["Seven out.", "You lost $10 on the pass line."]],
  ["roll 4; come 5; roll 9", ["Nine.", "Your $5 on come moves to the 9."]],
  [
    "lay 4 40; roll 7",
    ["Seven, a natural.", "You won $19 on lay 4, after $1 commission. The bet stays up."],
  ],
  ["place 6 6; roll 7", ["Seven, a natural.", "Your $6 on place 6 was off, and stays up."]],
  ["place 6 6; press 6", ["You raised place 6 from $6 to $12."]],
  ["place 6 6; off", ["You called place 6 off."]],
  [
    "place 6 5",
    ["You bet $5 on place 6.", "A win on $5 on place 6 is rounded down; $6 is paid in full."],
  ],
  [
    "place 6 500",
    ["You bet $500 on place 6.", "A win on $500 on place 6 is rounded down; $498 is paid in full."],
  ],
  [
    "pass 5; roll 5; odds 5",
    ["You bet $5 on pass odds.", "A win on $5 on pass odds is rounded down; $6 is paid in full."],
  ],
  [
    "roll 4; come 5; field 5; roll 7; repeat",
    ["You bet $5 on the field.", "Come can't be bet just now, so it was left out."],
  ],
])("%s", (script, lines) => {
  expect(after(script).told).toEqual(lines);
});

test("players are named at a shared table", () => {
  const { events } = after("small 1; roll 2; ready");
  expect(events.map((event) => describe(event, () => "Ann"))).toEqual([
    "Ann sat down with $1,000.",
    "Ann bet $1 on small.",
    "Two, craps.",
    "Ann's $1 on small marks the 2.",
    "Ann is ready.",
  ]);
});
