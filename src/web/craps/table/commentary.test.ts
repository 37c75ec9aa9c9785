import { expect, test, vi } from "vitest";
import { TABLES } from "../../../craps/index.ts";
import { TestTable } from "../../../craps/table.fixture.ts";
import { lineFor } from "./commentary.ts";

vi.mock("./chips-in-hand.ts", () => ({}));

const NAMES = ["Ann", "Bartholomew Fitzgerald"];

function lineAfter(table, command, seats, nameOf = (seat) => NAMES[seat]) {
  const before = table.state;
  return lineFor(table.say(command).latest, before, seats, nameOf);
}

test("only the bets that a roll decided are counted", () => {
  const table = new TestTable().say("across 32; hardways 1; field 5; pass 5");
  expect(lineAfter(table, "roll 7", [0], () => "You").detail).toBe(
    "You won $5 and lost $5 on 2 bets.",
  );
  expect(lineAfter(table, "roll 7", [0], () => "You").detail).toBe("You had no bet decided.");
});

test("each player at the device is told of by name", () => {
  const table = new TestTable(TABLES.casino, [100, 100]).say("pass 20").say("dp 5; yo 1", 1);
  expect(lineAfter(table, "roll 7", [1, 0])).toEqual({
    headline: "Seven, a natural.",
    detail: "Bartholomew Fitzgerald lost $6 on 2 bets. Ann won $20 on the pass line.",
    brief: "Bartholom… -$6 · Ann +$20",
  });
  expect(lineAfter(table, "field 5", [1, 0]).detail).toBe("Ann bet $5 on the field.");
  expect(lineAfter(table, "field 5", [1])).toBeUndefined();
});

test("a player who sits out in company isn't told so at every roll", () => {
  const table = new TestTable(TABLES.casino, [100, 100]).say("pass 20");
  expect(lineAfter(table, "roll 7", [1, 0]).detail).toBe("Ann won $20 on the pass line.");
  expect(lineAfter(table.say("pass 5"), "roll 4", [1]).detail).toBe("");
});
