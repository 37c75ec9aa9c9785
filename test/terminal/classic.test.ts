import { expect, it } from "vitest";
import { household } from "./playing.fixture.ts";

it("plays, quits in mid-round and resumes", async () => {
  const { run, players } = household();
  const first = await run("craps --dice 3-4,2-4", [
    "Ann",
    "pass",
    "10",
    "",
    "y",
    "p",
    "20",
    "",
    "quit",
  ]);
  expect(first.text).toContain("You won $10 on the pass line. You have $110. Play again?");
  expect(first.text).toContain("It is saved, and $20 of it waits on the table.");
  expect(first.status).toBe(0);

  const second = await run("craps --dice 4-4,3-3", ["1", "", "", "", "no", "never read"]);
  expect(second.text).toContain("1 Your saved $110, with $20 of it on the table 2 A fresh $100");
  expect(second.text).toContain("The point is 6. You have $20 on the pass line.");
  expect(second.text).toContain("You leave with $130 (+$20 this visit).");
  expect(await players()).toEqual([{ name: "Ann", total: 130 }]);
});

it("shows both dice with pips, the total, the point and what happened", async () => {
  const { stdout } = await household().run("craps --practice 100 --dice 1-3,2-6,5-2", [
    "dp 10",
    "",
    "",
    "",
  ]);
  expect(stdout).toContain(
    [
      "  ╭───────╮ ╭───────╮",
      "  │ ●     │ │ ●   ● │   2 + 6 = 8",
      "  │       │ │ ●   ● │   Eight, the easy way.",
      "  │     ● │ │ ●   ● │   The point is still 4.",
      "  ╰───────╯ ╰───────╯",
    ].join("\n"),
  );
  expect(stdout.match(/●/g)).toHaveLength(4 + 8 + 7);
  expect(stdout).toMatch(/Seven out\.\n.*The point was 4\.\n.*\nYou won \$10 on don't pass\./);
});

it("settles every kind of round, on both sides", async () => {
  const rounds = [
    [["3-4"], +1, -1],
    [["5-6"], +1, -1],
    [["1-1"], -1, +1],
    [["1-2"], -1, +1],
    [["6-6"], -1, 0],
    [["4-5", "5-6", "1-1", "3-6"], +1, -1],
    [["4-6", "6-6", "1-6"], -1, +1],
  ] as const;
  for (const [side, column] of [
    ["pass", 1],
    ["don't pass", 2],
  ] as const) {
    const lines = rounds.flatMap(([dice]) => [
      side,
      "1",
      ...dice.map((faces) => `roll ${faces}`),
      "yes",
    ]);
    const { text } = await household().run("craps --practice 100", lines);
    const totals = [...text.matchAll(/You have \$(\d+)\. Play again/g)].map(([, total]) =>
      Number(total),
    );
    const changes = totals.map((total, at) => total - (totals[at - 1] ?? 100));
    expect(changes).toEqual(rounds.map((round) => round[column]));
  }
});

it("understands a bet however it is typed", async () => {
  const bets = [
    [["Pass", "$10"], "$10 on the pass line"],
    [["p", "10.00"], "$10 on the pass line"],
    [["dp", "1,000"], "$1,000 on don't pass"],
    [["  don't   pass ", "  7  "], "$7 on don't pass"],
    [["DON’T PASS", "all"], "$2,000 on don't pass"],
    [["dont", "2000"], "$2,000 on don't pass"],
    [["25", "pass"], "$25 on the pass line"],
    [["all", "p"], "$2,000 on the pass line"],
    [["pass", "dp", "1"], "$1 on don't pass"],
    [["dont-pass 15"], "$15 on don't pass"],
    [["$5 on the pass line"], "$5 on the pass line"],
  ] as const;
  const { text } = await household().run(
    "craps --practice 2000",
    bets.flatMap(([lines]) => [...lines, "undo"]),
  );
  const made = [...text.matchAll(/You bet (.*?)\./g)].map(([, bet]) => bet);
  expect(made).toEqual(bets.map(([, bet]) => bet));
});

it("answers each bad input with a sentence and another try", async () => {
  const stakes = [
    ["0", "at least $1"],
    ["-5", "negative"],
    ["2.50", "whole dollars"],
    ["1e3", "not an amount"],
    ["ten", "not an amount"],
    ["", "Type an amount"],
    ["101", "only $100"],
    ["10 20", "not an amount"],
    ["9".repeat(400), "at most"],
    ["constructor", "not an amount"],
  ];
  const lines = [
    "",
    "sideways",
    "psas",
    "p",
    ...stakes.map(([stake]) => stake),
    "5",
    "eh",
    "roll 0-9",
    "roll 3-4",
    "maybe",
  ];
  const { stdout } = await household().run("craps --practice 100", lines);
  const replies = stdout
    .split(/^> .*\n/m)
    .slice(1)
    .map((reply) => reply.replace(/\s+/g, " "));
  expect(replies[0]).toMatch(/^Type "pass" or "don't pass".* Pass or don't pass\?/);
  expect(replies[1]).toBe(replies[0]);
  expect(replies[2]).toContain('Did you mean "pass"?');
  for (const [at, [, reason]] of stakes.entries()) {
    expect(replies[4 + at]).toContain(reason);
    expect(replies[4 + at]).toContain("How much on the pass line?");
  }
  expect(replies.slice(-6, -1)).toEqual([
    expect.stringContaining("You bet $5"),
    expect.stringContaining('Press Enter to roll, or type "help".'),
    expect.stringContaining("1 to 6"),
    expect.stringContaining("You won $5"),
    expect.stringContaining("Please answer yes or no."),
  ]);
});

it("takes a question about a bet for no bet", async () => {
  const { text } = await household().run("craps --practice 100", ["help pass", "dp 5"]);
  expect(text).toMatch(/help pass Pass line: .*1\.41%.* Pass or don't pass\? .* > dp 5/);
  expect(text).toContain("Press Enter to roll. 2 or 3 wins; 7 or 11 loses.");
});

it("ends the game under $1, and offers $100 next time", async () => {
  const { run, players } = household();
  const lost = await run("craps --player Ann --dice 1-1", ["p", "all", "", "p"]);
  expect(lost.text).toMatch(/You have no money left\. That is the end of the game\. .*\$100\. $/);
  await run("craps --player Ann --saved", ["no"]);
  expect(await players()).toEqual([{ name: "Ann", total: 0 }]);
  const back = await run("craps", ["1", ""]);
  expect(back.text).toMatch(/Start with a fresh \$100\?.*You have \$100\. Pass or don't pass\?/);
});

it("goes back from the amount, gives the rules, and asks before coloring up over a bet", async () => {
  const lines = ["p", "back", "rules", "dp", "10", "undo", "p 5", "", "color up", "yes"];
  const { text } = await household().run("craps --practice 100 --dice 2-2", lines);
  expect(text).toMatch(/> back You have \$100. Pass or don't pass\?/);
  expect(text).toContain("The come-out: A round begins");
  expect(text).toContain("You bet $10 on don't pass.");
  expect(text).toMatch(/Your \$5 on the pass line can't come down .* You leave with \$100/);
});
