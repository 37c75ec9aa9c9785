import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { runParlour, scratchFolder } from "./support/command.ts";

const folder = scratchFolder();
const lab = (...args: string[]) => runParlour(folder, ["lab", ...args]);
const json = async (...args: string[]) => JSON.parse((await lab(...args, "--json")).stdout);

function file(name: string, content: string | Buffer) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

it("answers exactly in JSON, at $300 and 120 rolls by default", async () => {
  const { results } = await json("iron-cross", "pass-odds", "--sessions", "100");
  expect(results).toMatchObject([
    {
      strategy: "iron-cross",
      method: "exact",
      bust: expect.closeTo(0.086860591, 8),
      ahead: expect.closeTo(0.428309777, 8),
      mean: expect.closeTo(270.550330832, 8),
      rollsPlayed: expect.any(Number),
      seconds: expect.any(Number),
    },
    { strategy: "pass-odds" },
  ]);
});

it("samples the same on one thread and on three", async () => {
  const on = async (threads: string) => {
    const args = ["pass", "--method", "simulate", "--sessions", "5,000", "--threads", threads];
    return { ...(await json(...args)).results[0], seconds: 0 };
  };
  const alone = await on("1");
  expect(alone).toMatchObject({ method: "simulate", rollsPlayed: 600_000 });
  expect(await on("3")).toEqual(alone);
});

it("fits its tables, histograms, list and trace in 80 columns", async () => {
  const many = ["pass", "dont-pass", "martingale", "paroli", "inside-press-regress"];
  const report = await lab(...many, "--shooters", "1", "--sessions", "500");
  expect(report.stdout).toMatch(/█[^]*At the end +exact[^]*On the way +sampled/);
  const trace = await lab("three-point-dolly", "--trace", "--rolls", "30");
  expect(trace.stdout).toMatch(/bet \$5 on don't pass +line 2: don't pass 1 unit/);
  const list = await lab("--list");
  const lines = [report, trace, list].flatMap(({ stdout }) => stdout.split("\n"));
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

it("reads a printed built-in as Windows saves it, and keeps its name out of formulas", async () => {
  const text = (await lab("martingale", "--print")).stdout.replaceAll("\n", "\r\n");
  const saved = file("=1+1.txt", Buffer.from(`\ufeff${text}`, "utf16le"));
  const { stdout } = await lab(saved, "--csv", "--sessions", "10");
  expect(stdout).toMatch(/^strategy,method,.*\n'=1\+1,exact,120,rolls,0\.09124093/);
});

it("replays the whole of a log, and judges its dice", async () => {
  const { results, log } = await json("pass", "--log", file("dice.txt", "3-4 ".repeat(150)));
  expect(results).toMatchObject([{ method: "replay", mean: 1050, ahead: 1, rollsPlayed: 150 }]);
  expect(log).toMatchObject({ rolls: 150, fairness: { verdict: "suspect" } });
});

it.each([
  [["iron-cros"], 'Did you mean "iron-cross"?'],
  [["feild 5"], "line 1, column 1"],
  [["pass", "--rolls", "1e9"], "from 1 to 100,000"],
  [["pass", "--bankroll", "lots"], "--bankroll takes a whole number"],
  [["iron-cross", "--table", "classic"], "takes only pass and don't pass"],
  [[file("huge.txt", "pass 5\n".repeat(20_000))], "over 80 kB"],
])("refuses %j with the cause", async (args, cause) => {
  expect(await lab(...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

it.skipIf(process.platform === "win32")("ends on Ctrl-C, with no answer", async () => {
  // The signal is sent as the first worker thread starts, so the work is surely under way.
  const interrupt = 'process.once("worker", () => process.kill(process.pid, "SIGINT"));';
  const NODE_OPTIONS = `--import=${pathToFileURL(file("interrupt.mjs", interrupt)).href}`;
  const args = ["lab", "pass", "--sessions", "1e8", "--threads", "1"];
  expect(await runParlour(folder, args, "", { NODE_OPTIONS })).toEqual({
    status: 130,
    stdout: "",
    stderr: "Cancelled.\n",
  });
});

it("a strategy is read back, and its warnings show in every mode", async () => {
  const run = (...flags: string[]) => lab("place 6 for 10", "--rolls", "3", ...flags);
  const [trace, data, csv] = await Promise.all([run("--trace"), run("--json"), run("--csv")]);
  expect(trace.stdout).toMatch(/1 +Bet \$10 on place 6\.[^]*Line 1: \$10 on place 6 is paid short/);
  expect(JSON.parse(data.stdout).results).toMatchObject([
    { reading: [{ line: 1, reading: "Bet $10 on place 6." }], warnings: [{ line: 1 }] },
  ]);
  expect(csv.stdout.trim().split("\n")).toHaveLength(2);
  expect(csv.stderr).toContain("paid short");
});
