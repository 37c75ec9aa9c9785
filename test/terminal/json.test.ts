import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { household, jsonLines } from "./playing.fixture.ts";

const standing = ({ ok, rack, total, point }) => [ok, rack, total, point];
const diceOf = (lines) =>
  lines.flatMap(({ events = [] }) => events.flatMap(({ dice }) => dice?.join("-") ?? []));

it("prints exactly one line for each command, good or bad", async () => {
  const steps = [
    ["pass 10", true, 490, 500, null],
    ["roll 3-3", true, 490, 500, 6],
    ["come 10", true, 480, 500, 6],
    ["roll 2-2", true, 480, 500, 6],
    ["come-odds 4 30", true, 450, 500, 6],
    ["come-odds 5 30", false, 450, 500, 6],
    ["place 6 12", true, 438, 500, 6],
    ["place 6 -12", false, 438, 500, 6],
    ["roll 0-9", false, 438, 500, 6],
    ["\x1b[2J __proto__", false, 438, 500, 6],
    ["x".repeat(100_000), false, 438, 500, 6],
    ["table classic", false, 438, 500, 6],
    ...["help", "help horn", "look", "coach", "history", "table"].map((line) => [
      line,
      true,
      438,
      500,
      6,
    ]),
    ["roll 1-3", true, 548, 570, 6],
    ["quit", true, 548, 570, 6],
  ];
  const input = [...steps.map(([line]) => line), "never read"];
  const { stdout, stderr, status } = await household().run(
    "craps --json --practice 500 --table casino",
    input,
  );
  const lines = jsonLines(stdout);
  expect(stdout.split("\n")).toHaveLength(steps.length + 1);
  expect(lines.map(standing)).toEqual(steps.map((step) => step.slice(1)));
  for (const line of lines) {
    expect(Array.isArray(line.events)).toBe(line.ok);
    expect(line.error).toEqual(
      line.ok ? undefined : { code: expect.any(String), message: expect.any(String) },
    );
  }
  expect(lines.at(-2).events).toContainEqual(
    expect.objectContaining({ type: "won", net: 60, text: expect.stringContaining("$60") }),
  );
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

it("asks nothing at classic: one roll a command, and a saved player continues", async () => {
  const { script } = household();
  const first = await script("--player Ann --dice 2-2,5-5", [
    "roll",
    "field 5",
    "pass 10",
    "roll",
    "roll",
    "roll 2-2",
  ]);
  expect(first.map(({ error }) => error?.code)).toEqual([
    "no-line-bet",
    "not-offered",
    undefined,
    undefined,
    undefined,
    "not-practice",
  ]);
  expect((await script("--player ann --dice 1-3", ["roll"])).map(standing)).toEqual([
    [true, 110, 110, null],
  ]);
  expect((await script("--player Ann --new", ["look"])).map(standing)).toEqual([
    [true, 100, 100, null],
  ]);
  expect((await script("", ["look"])).map(standing)).toEqual([[true, 100, 100, null]]);
});

it("answers each command before the next is written", async () => {
  const { type, waitFor } = household().start("craps --json --practice 50");
  type("pass 5");
  expect(JSON.parse((await waitFor(/.*\n/))[0]).rack).toBe(45);
});

it("reads commands as Windows saves them, and rolls nothing for a blank line", async () => {
  const { child, ended } = household().start("craps --json --practice 50");
  child.stdin.end(Buffer.from("\ufeffDon’t Pass $5\r\n\r\n  \r\nROLL 1–1", "utf16le"));
  expect(jsonLines((await ended).stdout).map(({ total }) => total)).toEqual([50, 55]);
});

it("rolls --dice and then --seed, the same each time, and saves nothing in practice", async () => {
  const { script, data } = household();
  const rolls = async (flags) =>
    diceOf(await script(`--table casino ${flags}`, Array(12).fill("roll")));
  const seeded = await rolls("--practice 5 --seed 7");
  expect(await rolls("--practice 5 --seed 8")).not.toEqual(seeded);
  expect(await rolls("--practice 5 --seed 7 --dice 3-4,6-6")).toEqual([
    "3-4",
    "6-6",
    ...seeded.slice(0, 10),
  ]);
  expect(await rolls("--practice 5 --dice 3-4")).toHaveLength(12);
  expect(readdirSync(data)).toEqual([]);
  expect(await rolls("--player Ann --seed 7")).toEqual(seeded);
});

it("takes the dealer's words, and says back what it did", async () => {
  const steps = [
    ["ats 5", "You bet $5 on small."],
    ["hop the 7s", "You bet $1 on hop 1-6."],
    ["three way craps", "You bet $1 on the two."],
    ["no 4 40", "You bet $40 on lay 4."],
    ["place 6 8 12", "You bet $12 on place 6."],
    ["roll 2-3", "Five. The point is 5."],
    ["roll 2-4", "Six, the easy way."],
    ["same bet", "Same bet: $12 on place 6."],
    ["half press", "You raised place 6 from $12 to $18."],
    ["parlay", "You raised place 6 from $18 to $24."],
    ["power press", "You raised place 6 from $24 to $30."],
    ["press it", "You raised place 6 from $30 to $60."],
    ["press 8 by 1 unit", "You raised place 8 from $12 to $18."],
    ["press all", "You raised place 6 from $60 to $120."],
    ["color up", "You took back $120 from place 6."],
  ];
  const lines = await household().script(
    "--practice 500 --table casino",
    steps.map(([line]) => line),
  );
  expect(lines.map(({ events }) => events?.[0].text)).toEqual(steps.map(([, said]) => said));
});
