import { spawnSync } from "node:child_process";
import path from "node:path";

const MAIN = path.resolve(import.meta.dirname, "../../../dist/main.js");
const PEAK_MEMORY = new URL("peak-memory.js", import.meta.url).href;

export interface Run {
  readonly method: string;
  readonly sampler: string;
  readonly sessions: number;
  readonly rollsPlayed: number;
  /** From the start of the process to its end. */
  readonly seconds: number;
  /** The peak resident memory of the process, with all its threads. */
  readonly megabytes: number;
}

/** Runs `parlour lab` on one strategy, as a user would. */
export function runCommand(strategy: string, options: Record<string, string | number>): Run {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const args = ["--import", PEAK_MEMORY, MAIN, "lab", strategy, "--json", ...flags];
  const started = performance.now();
  const ended = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1e8 });
  const seconds = (performance.now() - started) / 1000;
  if (ended.status !== 0) throw new Error(`parlour lab failed: ${ended.stderr}`);
  const { method, sampler, rollsPlayed, path: onTheWay } = JSON.parse(ended.stdout).results[0];
  const megabytes = (Number(ended.stderr) * 1024) / 1e6;
  return { method, sampler, sessions: onTheWay.sessions, rollsPlayed, seconds, megabytes };
}
