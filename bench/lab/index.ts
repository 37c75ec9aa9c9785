// The lab's speed, scaling and memory. All but the first part time the whole command.
import { spawnSync } from "node:child_process";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { sampling } from "./sampling.ts";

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
function runCommand(strategy: string, options: Record<string, string | number>): Run {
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

const EXACT = ["pass", "dont-pass", "pass-odds", "iron-cross", "three-point-molly", "martingale"];
const SIX_PRESSES = [
  "when the point is on: across 32",
  ...[4, 5, 6, 8, 9, 10].map((number) => `when place ${number} wins: press ${number}`),
].join("\n");
const ROUNDS = 3;
/** The garbage collector's timing alone moves a peak by this much. */
const MEMORY_NOISE = 1.1;

function medianOf(measure: () => number): number {
  return median(Array.from({ length: ROUNDS }, measure));
}

function threads(seed: number): Target[] {
  const options = { method: "simulate", sessions: 10_000_000, seed };
  const seconds = (count: number): number =>
    runCommand("iron-cross", { ...options, threads: count }).seconds;
  const gain = medianOf(() => seconds(1) / seconds(2));
  const measured = `${gain.toFixed(2)}×`;
  return [{ name: "two threads beside one", measured, wanted: "1.7×", met: gain >= 1.7 }];
}

function exact(seed: number): Target[] {
  return EXACT.map((strategy) => {
    const runs = Array.from({ length: ROUNDS }, () => runCommand(strategy, { seed }));
    const seconds = median(runs.map((run) => run.seconds));
    return {
      name: `${strategy} at $300 and 120 rolls`,
      measured: `${runs[0]?.method} in ${seconds.toFixed(2)} s`,
      wanted: "exact in under 1.5 s",
      met: seconds < 1.5 && runs.every(({ method }) => method === "exact"),
    };
  });
}

function fallback(seed: number): Target[] {
  const { seconds, megabytes, sessions, sampler } = runCommand(SIX_PRESSES, { seed });
  return [
    {
      name: "pressing six numbers separately",
      measured: `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB, for ${sessions} sessions on the ${sampler}`,
      wanted: "10 s and 500 MB",
      met: seconds <= 10 && megabytes <= 500,
    },
  ];
}

function memory(seed: number): Target[] {
  const peak = (sessions: number): number =>
    runCommand("three-point-molly", { method: "simulate", sessions, seed, threads: 2 }).megabytes;
  const [few, many] = [peak(2_000_000), peak(20_000_000)];
  return [
    {
      name: "memory for ten times the sessions",
      measured: `${few.toFixed(0)} MB for 2 million, ${many.toFixed(0)} MB for 20 million`,
      wanted: "no more, to within 10%",
      met: many <= few * MEMORY_NOISE,
    },
  ];
}

export const run: Benchmark = async ({ seed, parts }) => {
  const targets: Target[] = [];
  for (const [name, part] of Object.entries({ sampling, threads, exact, fallback, memory })) {
    if (parts.length === 0 || parts.includes(name)) targets.push(...(await part(seed)));
  }
  return targets;
};
