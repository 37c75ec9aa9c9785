import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { AS_TERMINAL, household } from "./playing.fixture.ts";

const CASINO = "craps --practice 500 --table casino";

it("takes commands as players say them", async () => {
  const commands = [
    ["pass 10", "You bet $10 on the pass line."],
    ["", "The point is 4."],
    ["odds 35", "Odds on the 4 are at most $30."],
    ["odds max", "You bet $30 on pass odds."],
    ["place 6 8 12", "You bet $12 on place 6. You bet $12 on place 8."],
    ["$12 on the six", "from $12 to $24."],
    ["press 6", "from $24 to $48."],
    ["down 8", "You took back $12 from place 8."],
    ["undo", "You bet $12 on place 8."],
    ["off", "You called place 6 off."],
    ["on", "You called place 6 on."],
    ["inside 22", "You bet $5 on place 9."],
    ["across 32", "You bet $5 on place 10."],
    ["yo 1", "You bet $1 on"],
    ["roll 5-6", "You won $15"],
    ["repeat", "You bet $1 on"],
    ["place 5 1", "rounded down"],
    ["help horn", "4 equal bets"],
    ["feild 5", 'Did you mean "field"?'],
    ["tabel", 'Did you mean "table"?'],
    ["top-up 200", "You topped up with $200."],
  ];
  const { text } = await household().run(
    `${CASINO} --dice 2-2`,
    commands.map(([line]) => line),
  );
  const replies = text.split(/rack \$\d+ > /).slice(1, -1);
  expect(replies).toEqual(commands.map(([, reply]) => expect.stringContaining(reply)));
});

it("draws the table in 80 columns", async () => {
  const lines = ["pass 10", "place 6 12", "small 1", "roll 2-2", "come 5", "off 6", "roll 4-5"];
  const { stdout } = await household().run(CASINO, lines);
  expect(stdout).toContain(
    [
      "╭──────────────────────────────────────────────────────────────────────────────╮",
      "│                    ON 4       5         6         8         9         10     │",
      "│ Come                ·         ·         ·         ·         $5        ·      │",
      "│ Place               ·         ·       ($12)       ·         ·         ·      │",
      "│ Pass line $10   Small $1 (has 4)                                             │",
      "╰──────────────────────── (in brackets: off)  Rack $472, bets $28, total $500 ─╯",
    ].join("\n"),
  );
});

it("speaks in sentences alone with --plain", async () => {
  const lines = ["pass 10", "place 6 12", "roll 2-2", "coach", "look", "history"];
  const { stdout } = await household().run(`${CASINO} --plain`, lines, { FORCE_COLOR: "1" });
  expect(stdout).toContain("Rolled 2 and 2, total 4. Four, the hard way. The point is 4.\n");
  expect(stdout).toContain(
    "You have $10 on the pass line and $12 on place 6. Rack $478, bets $22, total $500.\n",
  );
  expect(stdout).toContain("7 loses $22, 6 in 36.\n");
  expect(stdout).toMatch(/^[\n -~¢×]*$/);
});

it("has a coach who says once what a bet costs, and parts luck from cost", async () => {
  const lines = [
    "big 6 10",
    "roll 3-3",
    "down",
    "big 6 10",
    "coach",
    "history",
    "coach off",
    "field 5",
  ];
  const { text } = await household().run(CASINO, lines);
  expect(text.match(/Coach:/g)).toHaveLength(1);
  expect(text).toMatch(/Coach: .*big 6 .*9\.09%.* place 6 .*1\.52%/);
  expect(text).toMatch(/6 wins \$10 5 in 36 .* 7 loses \$10 6 in 36 .* The other 25 in 36/);
  expect(text).toContain("You: 6 (+$10)");
  expect(text).toContain("they would cost 91¢; the rest is $10.91 of good luck.");
});

it("changes table with the same money, unless a bet is locked, and returns there", async () => {
  const { run, data } = household();
  const file = path.join(data, "Main Street.yaml");
  writeFileSync(file, "\ufeffminimum: 10\r\nodds: 20x\r\n", "utf16le");
  const lines = [
    "p 5",
    "",
    "table casino",
    "place 6 12",
    `table "${file}"`,
    "pass 10",
    "",
    "crapless",
  ];
  const first = await run("craps --player Ann --dice 3-4,2-2", lines);
  expect(first.text).toMatch(
    /The Main Street table: \$10 to \$500, 20× odds\..*Rack \$105, bets \$0/,
  );
  expect(first.text).toContain("Your $10 on the pass line has to stay");

  const refused = await run("craps --player Ann --saved --table casino");
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("$10 on the pass line"),
  });
  expect((await run("craps --player Ann --saved")).text).toMatch(
    /Main Street table.*Point 4, rack \$95 >/,
  );
  expect((await run("craps --player Ann --new --table casino", ["y"])).text).toMatch(
    /casino table.*Come-out, rack \$100 >/,
  );
});

it("offers a top-up to a player with nothing left, and counts it in their result", async () => {
  const { run } = household();
  const lines = ["field all", "", "top-up 300"];
  const { text } = await run("craps --player Ann --table casino --dice 3-4", lines);
  expect(text).toMatch(/To play on, type "top-up 100".*You leave with \$300 \(-\$100 this visit\)/);
  expect((await run("players")).text).toContain("1 Ann $300 -$100");
});

it("completes with Tab, and leaves on Ctrl-C, at a keyboard", async () => {
  const { child, waitFor, ended } = household().start(CASINO, AS_TERMINAL);
  await waitFor(/> /);
  for (const [keys, shown] of [
    ["fie", /fie/],
    ["\t", /field /],
    ["5\r", /You bet \$5 on the field/],
  ] as const) {
    child.stdin.write(keys);
    await waitFor(shown);
  }
  child.stdin.write("\x03");
  expect(await ended).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("You leave with $500."),
  });
});

it("uses colour in a terminal, but not with NO_COLOR or in a pipe", async () => {
  const { run } = household();
  const isColoured = async (env) => {
    const { stdout } = await run(CASINO, ["field 5", "roll 1-1"], env);
    expect(stdout).toContain("You won $10");
    return stdout
      .split("\x1b")
      .slice(1)
      .some((code) => /^\[[\d;]*m/.test(code));
  };
  expect(await isColoured(AS_TERMINAL)).toBe(true);
  expect(await isColoured({ ...AS_TERMINAL, NO_COLOR: "1" })).toBe(false);
  expect((await run(CASINO, ["field 5", "roll 1-1"])).stdout).not.toContain("\x1b");
});

it("points a player with less than the minimum to a top-up, once", async () => {
  const { text } = await household().run("craps --practice 3 --table casino", ["look", "look"]);
  expect(
    text.match(/\$3 is under this table's \$5 minimum. To play on, type "top-up/g),
  ).toHaveLength(1);
});
