import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const MAIN = path.resolve(import.meta.dirname, "../../dist/main.js");

export const scratchFolder = () => mkdtempSync(path.join(tmpdir(), "parlour-test-"));

/** Starts the built `parlour` on a data folder, whatever database the developer's shell names. */
export function startParlour(data: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const { PARLOUR_DATABASE: _, FORCE_COLOR: __, ...inherited } = process.env;
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { ...inherited, PARLOUR_DATA: data, ...env },
  });
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
  // The program may rightly end before it has read all of its input.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));

  /** Resolves with the match once standard output has one, and fails if the program ends first. */
  async function waitFor(pattern: RegExp) {
    for (let isRunning = true; ;) {
      const match = pattern.exec(printed.stdout);
      if (match) return match;
      if (!isRunning) throw new Error(`No ${pattern} in:\n${printed.stdout}${printed.stderr}`);
      isRunning = Array.isArray(await Promise.race([once(child.stdout, "data"), ended]));
    }
  }
  return { child, printed, ended, waitFor };
}

/** Runs `parlour` to its end, with lines typed on standard input. */
export function runParlour(data: string, args: string[], input = "", env?: NodeJS.ProcessEnv) {
  const { child, ended } = startParlour(data, args, env);
  child.stdin.end(input);
  return ended;
}
