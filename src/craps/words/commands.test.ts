import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crapsMoveSchema } from "../../protocol/craps.ts";
import * as engine from "../index.ts";
import { after } from "../table.fixture.ts";
import { BET_NAMES } from "./phrases.ts";
import { exampleOf, VERBS } from "./vocabulary.ts";

const { complete, helpText, parseAmount, parseCommand, parseDiceList, TABLES } = engine;
const bet = (kind, amount, ...numbers) => ({
  type: "bet",
  wagers: numbers.length ? numbers.map((number) => ({ kind, number, amount })) : [{ kind, amount }],
});
const each = (amount, ...kinds) => ({
  type: "bet",
  wagers: kinds.map((kind) => ({ kind, amount })),
});
const on = (type, numbers, amount) => ({
  type,
  targets: numbers.map((number) => ({ number })),
  amount,
});

test.each([
  [
    [
      "pass 10",
      "  Pass   $10 ",
      "p 10.00",
      "10 on the pass line",
      "bet $ 10 on pass",
      "pass 10 dollars.",
      "ｐａｓｓ\u00a010",
    ],
    bet("pass", 10),
  ],
  [
    ["dp 1,000", "don't pass $1,000.00", "Don’t Pass 1000", "dont-pass 1000"],
    bet("dont-pass", 1000),
  ],
  [["pass all", "all on pass", "pass all in"], bet("pass", "all")],
  [["all 5", "$5 on all", "all $5"], bet("all", 5)],
  [["all small 5", "small 5"], bet("small", 5)],
  [["odds max", "max odds", "take full odds"], bet("odds", "max")],
  [["lay odds 60", "lay $60 odds"], bet("lay-odds", 60)],
  [
    ["odds 2x", "2x odds", "take double odds", "odds 2 times", "take 2× odds"],
    bet("odds", { times: 2 }),
  ],
  [["odds 4 30", "odds behind the 4 for 30"], bet("odds", 30, 4)],
  [["lay full odds"], bet("lay-odds", "max")],
  [["field 25", "put $25 on the field", "a quarter on the field"], bet("field", 25)],
  [["put 6 10", "put $10 on the six"], bet("put", 10, 6)],
  [
    ["hardways 1", "$1 each on the hardways", "all the hard ways for $1"],
    bet("hard", 1, 4, 6, 8, 10),
  ],
  [["come-odds 4 30", "come odds on the four $30"], bet("come-odds", 30, 4)],
  [
    [
      "place 6 8 12",
      "place 6,8 12",
      "place the six and eight for 12 each",
      "6 and 8 12",
      "place 6/8 for $12",
    ],
    bet("place", 12, 6, 8),
  ],
  [["$12 on the six", "12 on the 6", "place 6 6 12", "six 12"], bet("place", 12, 6)],
  [["place to lose 4 11", "place-to-lose 4 11"], bet("place-to-lose", 11, 4)],
  [["yo 1", "eleven 1", "$1 yo", "$1 on the 11"], bet("eleven", 1)],
  [["big 6 5", "big-6 5", "5 big six"], bet("big-6", 5)],
  [["hard 8 5", "5 hard eight"], bet("hard", 5, 8)],
  [["hop 3-4 1", "hop 4 3 1", "$1 hop 43"], bet("hop", 1, 34)],
  [["horn high yo 5", "horn-high 11 5"], bet("horn-high", 5, 11)],
  [["c&e 2", "C and E 2", "c-and-e 2"], bet("c-and-e", 2)],
  [["inside 22", "22 inside", "$22 inside", "place 22 inside"], bet("inside", 22)],
  [
    [
      "hop the 7s",
      "hop the 7's for $3",
      "hop sevens 3",
      "$3 hopping sevens",
      "hop 7 3",
      "three way red 3",
      "hop the 7s $1 each",
    ],
    bet("hop", 1, 16, 25, 34),
  ],
  [["hop the sixes 6", "hop the 6 for 6"], bet("hop", 2, 15, 24, 33)],
  [["hop the easy 8 for 2"], bet("hop", 1, 26, 35)],
  [["hop hard 8 5", "$5 hard eight on the hop"], bet("hop", 5, 44)],
  [["hop the hardways", "hop the hard ways for 4"], bet("hop", 1, 22, 33, 44, 55)],
  [["three way craps", "3-way craps $3", "$3 three-way craps"], each(1, "two", "three", "twelve")],
  [["hi-lo-yo 15", "high low yo 5 each"], each(5, "two", "eleven", "twelve")],
  [
    ["ats 5", "ATS $5 each", "all tall small 5", "small, tall and all for 5", "ats 15 total"],
    each(5, "small", "tall", "all"),
  ],
  [["big 6 and 8 for 5"], each(5, "big-6", "big-8")],
  [
    ["no 4 40", "$40 no four", "no four for $40", "lay $40 against the 4", "40 behind the 4"],
    bet("lay", 40, 4),
  ],
  [["no 4 and 10 for 40", "no 4 no 10 $40 each"], bet("lay", 40, 4, 10)],
  [["press 6", "press the six"], on("press", [6])],
  [["press 6 8"], on("press", [6, 8])],
  [["press 6 6", "press 6 by 6", "press 6 $6"], on("press", [6], 6)],
  [["press 6 12"], on("press", [6], 12)],
  [
    ["press 6 to 18", "set 6 18", "down 6 to 18", "regress place 6 to $18"],
    { ...bet("place", 18, 6), type: "set" },
  ],
  [["down 8", "take down the 8", "take the eight down"], on("down", [8])],
  [["down", "clear", "down all", "take it all down", "take me down"], on("down", [])],
  [["down hop 3-4"], { type: "down", targets: [{ kind: "hop", number: 34 }] }],
  [["down dp 5"], { type: "down", targets: [{ kind: "dont-pass" }], amount: 5 }],
  [["off", "all bets off", "bets off", "turn my bets off"], on("off", [])],
  [["on 6", "6 working"], on("on", [6])],
  [["", "  ", "roll", "r", "roll the dice"], { type: "roll" }],
  [["roll 3-4", "roll 3 4", "roll 3+4", "roll 34", "roll 3,4"], { type: "roll", dice: [3, 4] }],
  [["repeat", "same bet"], { type: "repeat" }],
  [["top up $200", "top-up 200"], { type: "top-up", amount: 200 }],
  [["wait", "not ready"], { type: "ready", ready: false }],
  [["help horn", "? Horn", "what is horn"], { type: "help", topic: "horn" }],
  [
    ["rules", "how to play", "rules of craps", "What are the rules?"],
    { type: "help", topic: "rules" },
  ],
  [["color up", "Colour me up", "color-up", "cash out"], { type: "color-up" }],
  [["QUIT", "q"], { type: "quit" }],
])("%j", (lines, command) => {
  for (const line of lines) expect(parseCommand(line), line).toEqual({ ok: true, value: command });
});

test.each([
  ["pass", 'Give a stake, as in "pass 5".'],
  ["big 6", 'Give a stake, as in "big-6 5".'],
  ["place 6", 'Give the number and then the stake, as in "place 9 5".'],
  ["place 6 and 8", 'Give the number and then the stake, as in "place 9 5".'],
  ["buy the 4 and the 10", 'Give the number and then the stake, as in "buy 9 6".'],
  ["field 2x", "Only odds are bet as a multiple. Give dollars."],
  ["3-4-5x odds", 'Give a multiple from 1x to 100x, or "max".'],
  ["10", 'Say what to bet on, as in "pass 10".'],
  ["pass ten", '"ten" is not an amount. Use plain figures, such as 10.'],
  ["pass -5", "An amount can't be negative. The least is $1."],
  ["pas 10", '"pas" is not a bet or a command. Did you mean "pass"?'],
  ["feild", '"feild" is not a bet or a command. Did you mean "field"?'],
  ["pres 6", '"pres" is not a bet or a command. Did you mean "press"?'],
  ["constructor 5", '"constructor" is not a bet or a command. Type "help" for the words.'],
  ["pass 10 field 5", "Give one kind of bet at a time, with its stake last."],
  ["place 13 5", '"13" is not a total of two dice. Give one bet at a time, with the stake last.'],
  ["down to 12", 'Say which bet, as in "down 6" or "down inside".'],
  ["down by 5", 'Say which bet, as in "down 6" or "down inside".'],
  ["half press 6 by 6", 'Give a press one size, as in "half press 6" or "press 6 by 6".'],
  ["press 6 by 0 units", "Press by 1 to 1000 units."],
  ["hop the 7s 5", '"hop the 7s" is 3 equal bets: make it $3 or $6, or say "hop the 7s $5 each".'],
  ["ats 2 1 2", 'Give one bet and one stake, as in "ats $1 each".'],
  ["hop the 5 4", '"5" is not dice. Give both faces of each roll, as in 3-4.'],
  ["roll 0-3", "A die shows 1 to 6, never 0."],
  ["roll 12", "Give both faces, as in 5-6, rather than the total 12."],
  ["undo 3", '"undo" stands alone, so leave out "3".'],
  ["x".repeat(201), "A command is at most 200 characters."],
])("%j gets a sentence", (line, message) => {
  expect(parseCommand(line).error.message).toBe(message);
});

test.each([
  ["0", /at least \$1/],
  ["-5", /negative/],
  ["$-5", /negative/],
  ["2.50", /whole dollars/],
  ["1.000", /whole dollars/],
  ["1e3", /plain figures/],
  ["0x10", /plain figures/],
  ["1,00", /plain figures/],
  ["ten", /plain figures/],
  ["", /Type an amount/],
  ["9".repeat(400), /at most/],
])("the amount %j is refused", (text, reason) => {
  expect(parseAmount(text).error.message).toMatch(reason);
});

test("odds are brought to a multiple of their flat bet, within the limit", () => {
  const odds = (words) => after(`pass 10; roll 4; ${words}`).state.players[0].bets[1].amount;
  expect([odds("odds 2x"), odds("odds 1x; odds 3x"), odds("odds max; single odds")]).toEqual([
    20, 30, 10,
  ]);
  const refusal = (before, words) => after(before).move(parseCommand(words).value).error;
  expect(refusal("pass 10; roll 4", "odds 4x").message).toMatch(/at most \$30/);
  expect(refusal("roll 4", "pass-odds 2x").code).toBe("no-flat-bet");
});

test("a list of dice is read in any common form, and totals are not taken for faces", () => {
  for (const text of ["3-4,6-6", "3-4, 6-6", "3+4 6+6", "34;66", "3 – 4, 6–6"]) {
    expect(parseDiceList(text).value).toEqual([
      [3, 4],
      [6, 6],
    ]);
  }
  for (const text of ["", "7", "3-4-5", "3-9", "3,4,5"]) expect(parseDiceList(text).ok).toBe(false);
});

test("every name of every bet, and every example, is understood", () => {
  for (const [name, kind] of BET_NAMES) {
    expect(parseCommand(exampleOf(kind).replace(kind, name)).value?.wagers[0].kind, name).toBe(
      kind,
    );
  }
  for (const { example } of Object.values(VERBS)) expect(parseCommand(example).ok).toBe(true);
});

test("Tab completes the words that the table takes", () => {
  expect(complete("pl", TABLES.casino)).toEqual(["place", "place-to-lose"]);
  expect(complete("pl", TABLES.classic)).toEqual([]);
  expect(complete("help hor", TABLES.casino)).toEqual(["help horn", "help horn-high"]);
  expect(complete("don't p", TABLES.classic)).toEqual(["dont-pass"]);
  expect(complete("hard 1", TABLES.casino)).toEqual(["hard 10"]);
  expect(complete("odds m", TABLES.casino)).toEqual(["odds max"]);
});

describe("help", () => {
  test("gives a bet's pay, chance and edge at this table", () => {
    expect(helpText("horn", TABLES.casino).value[1]).toBe(
      "It pays 27:4 on 2 or 12; 3:1 on 3 or 11. It wins 16.7% of the time, and the house edge is 12.50%.",
    );
    expect(helpText("lay", TABLES.crapless).value[1]).toMatch(/doesn't take it/);
    expect(helpText("hron", TABLES.casino).error.message).toMatch(/"horn"/);
  });

  test.each(Object.keys(TABLES))("covers every word at %s", (name) => {
    for (const word of ["", ...engine.COMMAND_WORDS]) {
      expect(helpText(word, TABLES[name]).value.join(" ")).toMatch(/^(?!.*(undefined|NaN)).{20}/);
    }
  });
});

test(
  "no line crashes the parser or the table, and every move that it gives can be sent",
  { tags: "slow" },
  () => {
    const word = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...engine.COMMAND_WORDS) },
      { weight: 3, arbitrary: fc.nat(13).map(String) },
      {
        weight: 2,
        arbitrary: fc.constantFrom(
          "$",
          "$5",
          "to",
          "by",
          "the",
          "max",
          "2x",
          "unit",
          "half",
          "ats",
          "3-4",
          "1,000",
          "__proto__",
          "\u001b[2J",
        ),
      },
      fc.string({ unit: "binary", maxLength: 5 }),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 5 }), (words) => {
        const line = words.join(" ");
        const command = parseCommand(line);
        complete(line, TABLES.casino);
        if (!command.ok) expect(command.error.message).toMatch(/^[^\p{Cc}]+[.?]$/u);
        else if (engine.isMove(command.value)) {
          expect(crapsMoveSchema.parse(command.value)).toEqual(command.value);
          const step = after("pass 5; roll 4; place 6 6").move(command.value);
          expect(step.error?.message ?? "").not.toMatch(/undefined|NaN/);
        }
      }),
      { numRuns: 2000 },
    );
  },
);
