import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COMMAND_WORDS } from "../../craps/index.ts";
import {
  BUILT_INS,
  EXAMPLES,
  KEYWORDS,
  readStrategy,
  STRATEGY_LIMITS,
  traceStrategy,
} from "../index.ts";

/** What a text means, without where its words stand. */
function meaning(text: string) {
  const read = readStrategy(text);
  if (!read.ok) throw new Error(JSON.stringify(read.mistakes));
  const { steps, length } = read.value;
  return JSON.stringify({ steps, length }, (key, value) => (key === "at" ? undefined : value));
}

function mistakesIn(text: string) {
  const read = readStrategy(text);
  return read.ok ? [] : read.mistakes;
}

describe("the same rule, however it is typed", () => {
  it.each([
    [
      "dont-pass 10",
      "Don’t Pass $10.",
      "\ufeff  DP 10  # a remark\r\n\r\n",
      "1. $10 on the don't pass",
      '"dont pass 10",,',
    ],
    ["place 6 8 12", "place 6 and 8 for $12 each", "- place 6, 8 12", "$12 on the six and eight"],
    ["place 6 2 units", "2 units on the 6", "place 6 2u"],
    [
      "when point is on: come 5",
      "If the point is on, come 5",
      "come 5 while there is a point",
      "with a point:\n\tcome 5",
      "unless come-out then come 5",
    ],
    [
      "pass 5\nwin goal 100",
      "pass 5; Win goal: $100",
      "pass 5, stop when profit ≥ 100",
      "pass 5 and quit if I’m up 100",
      "pass 5\nstop if profit is 100 or more",
    ],
    [
      "inside 66\nafter 2 hits: set inside 22\nfor 10 shooters",
      "version 1\nPlace $66 inside, after the second hit regress to $22 inside, play ten shooters",
    ],
    [
      "pass 10; pass-odds 2x",
      "$10 pass line with 2x odds",
      "My Way\nAlways put $10 on the pass line with double odds",
      "Name: 3 up\nStep 1: pass 10\nStep 2: take pass odds 2x",
    ],
    ["come 5; odds 4 10", "come 5; odds on the 4 for $10"],
    ["dp 10; lay odds max", "dp 10 and lay full odds"],
    [
      "come 10 unless there are at least 2 come bets; come-odds max",
      "two $10 come bets with full odds",
      "come 10 until I have 2 come bets; come odds max",
      "make 2 come bets of $10, come odds max",
    ],
    [
      "when point is on: place 6 8 18",
      "after the come-out: place 6 8 18",
      "Iron Cross\nOnce the point is established, place the 6/8 for $18",
    ],
    ["after 1 hit: press it", "on the first hit, full press", "press after 1 hit"].map(
      (rule) => `inside 22\n${rule}`,
    ),
    ["inside 44; after 1 hit: set inside 22", "inside 44; after one hit, go down to $22 inside"],
    [
      "inside 44; after 2 hits: down, sit out",
      "inside 44; after 2 hits pull everything down and wait for the next shooter",
    ],
    ["when rolls is at least 5: field 5", "wait for 5 rolls, then bet the field for 5 every roll"],
    ["pass 5; stop loss 100", "pass 5; loss limit $100", "pass 5; walk away if you lose $100"],
    ["pass 5; for 50 rolls", "pass 5\nstop after 50 rolls"],
    ["place 6 10", "place 10 on the 6", "place the 6 @ 10"],
    ["lay 4 40; lay 10 50", "lay the 4 for $40 and the 10 for $50", "no 4 40, lay 10 to win 25"],
    ["inside 22; after 1 hit: down", "inside 22; after one hit take it all down"],
    ["pass 5; odds max", "pass 5 then take full odds", "pass 5, max odds"],
  ])("%j", (plain, ...others) => {
    for (const other of others) expect(meaning(other), other).toBe(meaning(plain));
  });
});

describe("a mistake has its line, its column and a suggestion", () => {
  it.each([
    ["pass 5\nwhen pont is on: come 5", 2, 6, '"point"'],
    ["with a point: feild 5", 1, 15, '"field"'],
    ["stake starts at 5\npass stak", 2, 6, '"stake"'],
    ["pass 5\nGrandpa's system", 2, 1, '"#"'],
    ["Feild minimum\npass 5", 1, 1, '"field"'],
    ["Pas stake\nstake starts at 5", 1, 1, '"pass"'],
    ["pass 10-20-40", 1, 1, "on losses"],
    ["pass 5 and take odds", 1, 12, "odds max"],
    ["pass 5; for some hours", 1, 13, "for 100 rolls"],
    ["constructor 5", 1, 1, '"#"'],
    ["Pass\nodds max", 1, 1, "pass 10"],
    ["pass 1.000", 1, 6, "1,000"],
    ["pass 5 / 0", 1, 10, "Divide by a figure"],
    ["pass 5\nwhen 2 hits: off", 2, 6, "after 2 hits"],
    ["when point is on: pass 5", 1, 19, "waits for its moment"],
    ["pass 5\nwhen point is on:", 2, 18, "Add the action"],
    ["otherwise: pass 5", 1, 1, '"when"'],
    ["when roll is 13: pass 5", 1, 14, "2 to 12"],
    ["field starts at 5\npass 5", 1, 1, "word of your own"],
    ["pass 5\nfor 0 rolls", 2, 5, "from 1 to"],
    ["version 2\npass 5", 1, 1, "Update"],
    ["# nothing", 1, 1, "pass 10"],
  ])("%j", (text, line, column, advice) => {
    expect(mistakesIn(text)).toMatchObject([
      { line, column, suggestion: expect.stringContaining(advice) },
    ]);
  });
});

it.each([
  ["characters", "#".repeat(STRATEGY_LIMITS.characters + 1)],
  ["lines", "pass 5\n".repeat(STRATEGY_LIMITS.lines + 1)],
  ["A line may have", "pass 5;".repeat(60)],
  ["too much", `#\n${"pass 5 if up and ".repeat(22)}`],
  ["nested", `pass ${"(".repeat(50)}5${")".repeat(50)}`],
  ["nested", `${"if ahead: ".repeat(20)}pass 5`],
  ["ways at most", `inside 22\n${"after 1 hit: take it down\n".repeat(20)}`],
  ["counters", Array.from({ length: 17 }, (_, at) => `n${at} starts at 0`).join("\n")],
])("a text past the limit on %s is refused", (limit, text) => {
  expect(mistakesIn(text)[0]?.message).toContain(limit);
});

it("the examples make a strategy, and a built-in's summary is its description", () => {
  const text = EXAMPLES.map(({ line }) => line).join("\n");
  expect(traceStrategy({ name: "examples", text }).ok).toBe(true);
  for (const { text, summary } of BUILT_INS) {
    expect(readStrategy(text)).toMatchObject({ value: { description: summary } });
  }
});

it(
  "any text is played or refused, and never crashes or prints a control code",
  { tags: "slow" },
  () => {
    const signs = [
      "\n",
      "\n  ",
      ":",
      ",",
      ";",
      "(",
      ")",
      "-",
      "/",
      "=",
      "<",
      "$",
      "0",
      "2",
      "6",
      "12",
      "2.4",
      "3-4",
      "with 2x odds",
      "2 come bets",
      "step 1:",
      "every roll",
      "\x1b",
      "__proto__",
    ];
    const word = fc.oneof(
      fc.constantFrom(...KEYWORDS, ...COMMAND_WORDS),
      fc.constantFrom(...signs),
    );
    const base = fc.constantFrom(
      ...BUILT_INS.map(({ text }) => text),
      ...EXAMPLES.map(({ line }) => `pass 5\n${line}`),
    );
    const edited = fc
      .tuple(base, fc.nat(60), fc.nat(2), fc.array(word, { maxLength: 3 }))
      .map(([text, at, cut, words]) =>
        text
          .replace(/^#.*/, "")
          .split(" ")
          .toSpliced(at % text.split(" ").length, cut, ...words)
          .join(" "),
      );
    const anything = fc.oneof(
      edited,
      edited,
      fc.array(word).map((words) => words.join(" ")),
      fc.string({ unit: "binary" }),
    );
    const property = fc.property(anything, (text) => {
      const trace = traceStrategy({ name: "fuzz", text }, { rolls: 8 });
      if (trace.ok) expect(Number.isInteger(trace.value.money)).toBe(true);
      else expect(trace.error.message).toMatch(/^fuzz, line \d+, column \d+: (\P{Cc}|\n)+$/u);
    });
    fc.assert(property, { numRuns: 1500 });
  },
);
