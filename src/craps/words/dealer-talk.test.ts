import { expect, test } from "vitest";
import { crapsMoveSchema } from "../../protocol/craps.ts";
import { parseCommand } from "../index.ts";
import { after } from "../table.fixture.ts";

test.each([
  ["hard 8 for a dollar", "hard 8 1"],
  ["hardways for a dollar", "hardways 1"],
  ["field for a dollar", "field 1"],
  ["a buck on the yo", "yo 1"],
  ["take me down on the 8", "down 8"],
  ["take it down on the six and eight", "down 6 8"],
  ["go to 42 on the six", "set 6 42"],
  ["take me down to $6 on the 8", "set 8 6"],
  ["make my 6 look like 30", "set 6 30"],
  ["make the six and eight $18 each", "set 6 8 18"],
  ["I'm back on", "on"],
  ["turn my bets back on", "on"],
  ["I'm off", "off"],
  ["odds on my come 20", "come odds 20"],
  ["lay odds on my don't come 30", "dont-come-odds 30"],
])("%j is %j", (said, plain) => {
  expect(parseCommand(said)).toEqual({ ok: true, value: parseCommand(plain).value });
});

test("come odds need their number only when there are several come bets", () => {
  const point = "pass 5; roll 4";
  expect(after(`${point}; come 5; roll 9; come odds 20`).bets["come-odds 9"]).toBe(20);
  expect(after(`${point}; come 5; roll 9; odds on my come $10`).bets["come-odds 9"]).toBe(10);
  expect(after(point).refusal("come odds 20").code).toBe("no-flat-bet");
  expect(after(`${point}; come 5; roll 9; come 5; roll 5`).refusal("come odds 20").message).toBe(
    'Say which odds: "come-odds 5" or "come-odds 9".',
  );
  // This may be the number, with the stake forgotten.
  expect(parseCommand("come odds 6").error.message).toContain('"come-odds $6"');
});

test("a bet moves in one step, and keeps its units and its call", () => {
  expect(after("place 5 10; move my 5 to the 10").bets).toEqual({ "place 10": 10 });
  expect(after("place 5 10; place 6 6; move the five to the six").bets).toEqual({ "place 6": 18 });
  expect(after("buy 4 20; move 4 to 10").bets).toEqual({ "buy 10": 20 });
  expect(after("place 5 10; move 5 to 9; undo").bets).toEqual({ "place 5": 10 });
  expect(after("place 5 10; off; move 5 to 9").position.bets[0].called).toBe("off");
  const refusal = (line) => after("pass 5; roll 4; place 5 10", {}, 15).refusal(line).code;
  expect(
    ["5 to 6", "5 to 7", "5 to 5", "9 to 6", "4 to 6", "5", "to 6"].map((words) =>
      refusal(`move ${words}`),
    ),
  ).toEqual([
    "not-enough",
    "bad-number",
    "no-change",
    "no-such-bet",
    "bad-command",
    "bad-command",
    "bad-command",
  ]);
  const { value } = parseCommand("move 5 to 10");
  expect(crapsMoveSchema.parse(value)).toEqual(value);
});

test.each([
  ["same bet and press the 8", 'Give one command at a time: "same bet", and then "press the 8".'],
  ["down 6 then field 5", 'Give one command at a time: "down 6", and then "field 5".'],
  ["same again 8", '"same again" stands alone, so leave out "8".'],
  ["two way hard 6", "half for the dealers"],
  ["press it all the way", '"full press" to double the bet, or "power press"'],
])("%j is told what to say", (line, advice) => {
  expect(parseCommand(line).error.message).toContain(advice);
});

test("a slip gets a suggestion, and an everyday word gets none", () => {
  for (const word of "way go make play please hold you then want hands nice last day".split(" ")) {
    expect(parseCommand(`${word} 6 5`).error?.message ?? "", word).not.toContain("Did you mean");
  }
  for (const [slip, word] of Object.entries({ apss: "pass", plcae: "place", insde: "inside" })) {
    expect(parseCommand(`${slip} 5`).error.message).toContain(`Did you mean "${word}"?`);
  }
});

test("setting some numbers tells of those that stay up", () => {
  expect(after("$64 across; regress to 22 inside").told.at(-1)).toBe(
    "Still up: $10 on place 4 and $10 on place 10.",
  );
  expect(after("buy 4 20; make my 4 look like 30").told.at(-1)).toBe("Still up: $20 on buy 4.");
  expect(after("inside 44; regress to 22 inside").told.join()).not.toContain("Still up");
});
