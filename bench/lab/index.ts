// The lab's speed, scaling and memory. All but the first two parts time the whole command.
import { spawnSync } from "node:child_process";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { pressing, sampling } from "./sampling.ts";
import { strategyFiles } from "./strategy-files.ts";

import path from "node:path";

const MAIN = path.resolve(import.meta.dirname, "../../../dist/main.js");
const USAGE = new URL("usage.js", import.meta.url).href;

export interface Run {
  readonly method: string;
  readonly sessions: number;
  /** Half the width of the cost's interval, as a share of the cost. It is 0 if that is exact. */
  readonly margin: number;
  /** From the start of the process to its end. */
  readonly seconds: number;
  /** These two are of the process with all its threads. The memory is its resident peak. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Runs `parlour lab` on one strategy, as a user would. */
function runCommand(strategy: string, options: Record<string, string | number>): Run {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const args = ["--import", USAGE, MAIN, "lab", strategy, "--json", ...flags];
  const started = performance.now();
  const ended = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1e8 });
  const seconds = (performance.now() - started) / 1000;
  if (ended.status !== 0) throw new Error(`parlour lab failed: ${ended.stderr}`);
  const { method, cost, intervals, path: onTheWay } = JSON.parse(ended.stdout).results[0];
  const usage: NodeJS.ResourceUsage = JSON.parse(ended.stderr.trimEnd().split("\n").at(-1) ?? "");
  return {
    method,
    sessions: onTheWay.sessions,
    margin: intervals ? (intervals.cost[1] - cost) / cost : 0,
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

const EXACT = ["pass", "dont-pass", "pass-odds", "iron-cross", "three-point-molly", "martingale"];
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

/** Each system at the default settings. The targets are for the worst of them. */
function systems(seed: number): Target[] {
  const runs = strategyFiles().map(({ name, file }) => {
    const { method, sessions, margin, cpuSeconds, megabytes } = runCommand(file, { seed });
    const answer =
      method === "exact" ? method : `cost ±${(100 * margin).toFixed(2)}% from ${sessions} sessions`;
    console.log(`${name}: ${cpuSeconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${answer}`);
    return { name, method, cpuSeconds, megabytes, percent: 100 * margin };
  });
  const worst = (
    what: string,
    key: "cpuSeconds" | "megabytes" | "percent",
    most: number,
    unit: string,
  ): Target => {
    const { name, [key]: value } = runs.reduce((one, other) =>
      other[key] > one[key] ? other : one,
    );
    return {
      name: `${what} of ${runs.length} systems`,
      measured: `${value.toPrecision(3)}${unit}, for ${name}`,
      wanted: `${most}${unit}`,
      met: value <= most,
    };
  };
  const grind = runs.find(({ name }) => name === "oscars-grind")?.method ?? "missing";
  return [
    worst("the most CPU time", "cpuSeconds", 3, " s"),
    worst("the most memory", "megabytes", 250, " MB"),
    worst("the widest margin on the cost", "percent", 2, "%"),
    { name: "oscars-grind", measured: grind, wanted: "exact", met: grind === "exact" },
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
  const all = { sampling, pressing, threads, exact, systems, memory };
  for (const [name, part] of Object.entries(all)) {
    if (parts.length === 0 || parts.includes(name)) targets.push(...(await part(seed)));
  }
  return targets;
};
