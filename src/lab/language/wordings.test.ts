// Many ways to say one thing, each with dice and the stakes that must be on the felt.
import { describe, expect, it } from "vitest";
import { readBack } from "../index.ts";
import { describeMistake } from "./describe-mistake.ts";
import { stakes } from "./stakes.fixture.ts";

describe("leaving out the point", () => {
  it.each([
    "unless that number is the point",
    "unless it is the point",
    "unless it's already the point",
    "unless that's the point",
    "unless the number happens to be the point",
    "except when that one is the point",
    "if it isn't the point",
    "if that number is not the point",
    "as long as it's not the point",
    "but only if it isn't the point",
    "but not if it is the point",
    "provided they aren't the point",
  ])("%j", (words) => {
    const text = `don't pass 30\nAfter the point, place the 6 and 8 for $12 each, ${words}.`;
    expect(stakes(text, "6", "place 6")).toBe("0 0");
    expect(stakes(text, "6", "place 8")).toBe("0 12");
  });

  it.each(["If it isn't the point", "Unless that number is the point"])(
    "%j, in front, leaves the other lines alone",
    (words) => {
      const text = `place 5 for 10\n${words}, place the 6 for $12`;
      expect(stakes(text, "5", "place 5")).toBe("10 10");
      expect(stakes(text, "6", "place 6")).toBe("12 0");
    },
  );
});

it("a long line's excerpt is of whole words, with the mark under its own", () => {
  const text = "alpha bravo charlie foxtrot november ".repeat(6).trim();
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const at = { line: 1, column: index + 1, length: word.length };
    const told = describeMistake("test", text, { ...at, message: "", suggestion: "" });
    const [, excerpt = "", mark = ""] = told.split("\n");
    expect(text.split(" ")).toEqual(expect.arrayContaining(excerpt.trim().split(" ")));
    expect(excerpt.slice(mark.indexOf("^"), mark.length)).toBe(word);
  }
});

it.each(["If it isn't the point, press it", "On a hit, unless that number is the point, press it"])(
  "%j is refused, with a line that can be read",
  (line) => {
    const [mistake] = readBack(`place 6 for 12\n${line}`).mistakes;
    const offer = /as in "(.+)"/.exec(mistake?.suggestion ?? "")?.[1];
    expect(stakes(`place 6 for 12\n${offer}`, "4 6", "place 6")).toBe("12 12 24");
  },
);

describe("pressing and collecting by turns", () => {
  const PLACED = "place 6 and 8 for 12";
  const DICE = "4 6 8 6 6 6";

  it.each([
    "When a number hits, full press it the first time and collect the second time.\nKeep alternating press and collect on each number.\nReset for each new shooter.",
    "When a number hits, press the first time, collect the second, and keep alternating",
    "Whenever it hits, press it the first time, then collect the next time, and so on",
    "Press the first time and collect the second, alternating, for each number",
    "On each number, press the first time and collect the second time. Repeat.",
    "The first time a number hits, press it. The second time, collect.\nKeep alternating on each number",
    "Press each number the first time it hits and collect the second time\nKeep alternating",
  ])("%j presses first", (lines) => {
    expect(stakes(`${PLACED}\n${lines}`, DICE, "place 6")).toBe("12 12 24 24 24 48 48");
    expect(stakes(`${PLACED}\n${lines}`, DICE, "place 8")).toBe("12 12 12 24 24 24 24");
    expect(readBack(`${PLACED}\n${lines}`).warnings).toEqual([]);
  });

  it.each([
    "When a number hits, collect the first time and full press it the second time.\nKeep alternating collect and press on each number.",
    "Collect the first time and press the second, alternating, for each number",
  ])("%j collects first", (lines) => {
    expect(stakes(`${PLACED}\n${lines}`, DICE, "place 6")).toBe("12 12 12 12 24 24 48");
  });

  it("keeps the size of the press", () => {
    const text = `${PLACED}\nWhen a number hits, press it by $6 the first time and collect the second, alternating`;
    expect(stakes(text, DICE, "place 6")).toBe("12 12 18 18 18 24 24");
  });

  it("warns when nothing says whose hits are counted", () => {
    const { warnings } = readBack(
      `${PLACED}\nPress the first time and collect the second, alternating`,
    );
    expect(warnings).toMatchObject([{ message: expect.stringContaining("together") }]);
  });

  it.each([
    "Press the first hit and collect the second\nKeep alternating on each number",
    "After 2 hits, take down the 8\nKeep alternating press and collect",
  ])("%j has no such round to go on with, and is refused", (lines) => {
    const [mistake] = readBack(`${PLACED}\n${lines}`).mistakes;
    const offer = /"(.+?)"/.exec(mistake?.suggestion ?? "")?.[1];
    expect(stakes(`${PLACED}\n${offer}`, DICE, "place 6")).toBe("12 12 24 24 24 48 48");
  });
});

describe("a total of numbers counts the line bet", () => {
  it.each([
    "until I have three numbers in total",
    "until I have 3 numbers total",
    "until I have a total of three numbers",
    "until there are three total numbers working",
    "until I have three numbers covered altogether",
    "until three numbers are up in all",
    "until I have three numbers, including the point",
    "until I have three numbers in total, counting the line bet",
  ])("%j", (words) => {
    const textOn = (side: string): string => `${side}pass 10\nMake $10 ${side}come bets ${words}.`;
    expect(stakes(textOn("don't "), "4 5 6", "dont-come")).toBe("0 10 10 0");
    expect(stakes(textOn(""), "4 5 6", "come")).toBe("0 10 10 0");
  });

  it("warns of a line bet on the other side, which isn't counted", () => {
    const { warnings } = readBack("pass 10\ndon't come 10 until I have three numbers in total");
    expect(warnings).toMatchObject([
      { line: 2, message: expect.stringContaining("isn't counted") },
    ]);
  });

  it.each(["three numbers, not counting the point", "three come bets, including the point"])(
    "%j is not guessed at",
    (words) => {
      expect(readBack(`pass 10\ncome 10 until I have ${words}`).mistakes).not.toEqual([]);
    },
  );
});

it("the 5-count is a plain title only above a wait for five rolls", () => {
  const warningsAbove = (rules: string) => readBack(`The Five Count\n${rules}`).warnings;
  expect(warningsAbove("Wait until the shooter has thrown 5 rolls\ncome 10")).toEqual([]);
  expect(warningsAbove("come 10")).toMatchObject([{ line: 1 }]);
  expect(warningsAbove("place 6 for 12\nafter 5 rolls: take down")).toMatchObject([{ line: 1 }]);
});

it.each([
  "Hedge it with a $4 any craps on the come out roll only",
  "Protect the pass line with $4 on any craps on the come-out",
  "Insure that bet with a $4 craps check on come out rolls",
  "On the come-out, cover it with any craps for $4",
])("%j is a bet for come-outs", (line) => {
  expect(stakes(`pass 25\n${line}`, "6 5 6", "any-craps")).toBe("4 0 0 4");
});

it.each([
  "Don't bet on a new shooter until he has thrown three rolls",
  "Don't bet until she's rolled 3 times",
  "Wait until he throws the dice three times",
  "No bets until the shooter has had three rolls",
  "Don't bet on a new shooter for the first three rolls",
])("%j waits for each shooter", (line) => {
  const text = `# Patience\n${line}\nThen place the 6 for $18`;
  expect(stakes(text, "4 5 5 7 4", "place 6")).toBe("0 0 0 18 0 0");
});

describe("doubling a bankroll that is given", () => {
  it.each([
    "Stop when I've doubled my $500 bankroll or lost it all",
    "Quit once you double your $500 buy-in or go broke",
    "If I double my bankroll of $500 or lose everything, walk away",
    "Stop when my $500 bankroll has doubled or is gone",
    "Stop when I lose it all or double my $500 bankroll",
    "Bankroll is $500\nStop when I've doubled my $500 bankroll or lost it all",
  ])("%j", (line) => {
    const text = `pass 250\n${line}`;
    expect(stakes(text, "7 7", "pass")).toBe("250 250 stop");
    expect(stakes(text, "2 2", "pass")).toBe("250 250 stop");
    expect(readBack(text, { bankroll: 500 }).warnings).toEqual([]);
    expect(readBack(text).warnings[0]?.message).toContain("The session's bankroll is $300");
  });
});

it.each([
  ["stop loss 301", 1],
  ["stop when up $100 or down $315", 1],
  ["stop when loss is over 300", 1],
  ["stop loss 300", 0],
  ["trailing stop 400", 0],
  ["stop unless down $400", 0],
])("%j has %i warnings of a loss beyond the bankroll", (line, count) => {
  const { warnings, mistakes } = readBack(`pass 10\n${line}`);
  expect(mistakes).toEqual([]);
  expect(warnings.filter(({ message }) => message.includes("never"))).toHaveLength(count);
});
