import { expect, it } from "vitest";
import { household } from "./playing.fixture.ts";

it("lists the saved players by number, and offers a new one", async () => {
  const { run, script, players } = household();
  for (const name of ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]) await script(`--player ${name}`);
  const chosen = await run("craps", ["0", "8", "", "6"]);
  expect(chosen.text).toContain(
    "1 Ann $100 2 Bo $100 3 Cy $100 4 Di $100 5 Ed $100 6 Flo $100 7 New player",
  );
  expect(chosen.text.match(/Type a number from 1 to 7, or a name\./g)).toHaveLength(3);
  expect(chosen.text).toContain("Welcome back, Flo.");
  expect((await run("craps", [" BO "])).text).toContain("Welcome back, Bo.");
  expect((await run("craps", ["7", "", "Zoë Ng"])).text).toContain("Welcome, Zoë Ng.");
  expect(await players()).toHaveLength(7);
});

it("gives a fresh $100 by choice or by --new, and asks before abandoning a bet", async () => {
  const { run, script, players } = household();
  await script("--player Ann --dice 3-4", ["pass 50", "roll"]);
  expect((await run("craps --player Ann --saved")).text).toContain("You have $150. Pass");
  expect((await run("craps --player Ann", ["3", "2"])).text).toMatch(
    /Type 1 to keep.*You have \$100\. Pass/,
  );

  await script("--player Ann --dice 3-4,2-2", ["pass 50", "roll", "pass 10", "roll"]);
  const kept = await run("craps --player Ann --new", [""]);
  expect(kept.text).toContain("Give up your $140 and $10 in bets for a fresh $100?");
  expect(await players()).toEqual([{ name: "Ann", total: 150 }]);
  expect((await run("craps --player Ann --new", ["yes"])).text).toContain("You have $100. Pass");
});

it("takes help and quit at every prompt", async () => {
  const { run, script } = household();
  await script("--player Ann --dice 2-2", ["pass 10", "roll"]);
  await script("--player Broke --dice 1-1", ["pass 100", "roll"]);
  const prompts = [
    ["craps", [], "Who's playing?", "saved player's number"],
    ["craps", ["new"], "What's your name?", "saved under your name"],
    ["craps", ["1"], "Which money?", "as you left it"],
    ["craps", ["1", "2"], "Give up your", "No keeps it all"],
    ["craps", ["2"], "Start with a fresh", "at least $1"],
    ["craps --practice 9", [], "Pass or don't pass?", "7 or 11 wins for pass"],
    ["craps --practice 9", ["p"], "How much", "7 or 11 wins for pass"],
    ["craps --practice 9", ["p 1"], "Press Enter to roll.", "7 or 11 wins for pass"],
    ["craps --practice 9", ["p 1", "roll 3-4"], "Play again?", "7 or 11 wins for pass"],
    ["craps --practice 9 --table casino", [], "Come-out, rack $9", "One-roll bets:"],
  ] as const;
  for (const [args, lines, prompt, help] of prompts) {
    const { text, status } = await run(args, [...lines, "Help", " QUIT ", "never read"]);
    const [before, between, after] = text.split(/> (?:Help|QUIT)/);
    expect(before.slice(-80)).toContain(prompt);
    expect(between).toContain(help);
    expect(between.slice(-80)).toContain(prompt);
    expect(after).toMatch(/^ (Goodbye\.|You leave with .*) $/);
    expect(status).toBe(0);
  }
});

it("keeps escape codes out of names, and off the screen", async () => {
  const { run, players } = household();
  const asked = await run("craps", [
    "\x1b[2JEve",
    "x".repeat(41),
    "<img src=x>",
    "\x1b]0;title\x07",
    "table \x1b[31m",
  ]);
  expect(asked.text).toMatch(
    /can't hold control codes.*at most 40 characters.*Welcome, <img src=x>\./,
  );
  const flagged = await run(["craps", "--player", "\x1b[31mEve"]);
  expect(flagged).toMatchObject({ status: 1, stderr: "A name can't hold control codes.\n" });
  const missing = await run(["players", "remove", "\x1b[2J"]);
  expect(asked.stdout + flagged.stdout + missing.stderr).not.toContain("\x1b");
  expect(await players()).toEqual([{ name: "<img src=x>", total: 100 }]);
});

it.each([
  ["--practice 0", "--practice: An amount has to be at least $1."],
  ["--seed 1.5", "--seed: A seed is a whole number"],
  ["--dice 3-7", "--dice: A die shows 1 to 6"],
  ["--table casnio", 'Did you mean "casino"?'],
  ["--table none.yaml", "there is no such file"],
  ["--new --saved", "cannot be used with"],
])("refuses %s on standard error", async (flags, reason) => {
  const { status, stdout, stderr } = await household().run(`craps ${flags}`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(reason);
});
