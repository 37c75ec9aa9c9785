// The sampler beside the bare dice loop: interleaved in one process, in CPU time.
import { unwrap } from "../../src/core/index.ts";
import { BUILT_INS, type StrategyText } from "../../src/lab/index.ts";
import { analyse } from "../../src/library/lab.ts";
import type { Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { bareLoop } from "./bare-loop.ts";
import { strategyFiles } from "./strategy-files.ts";

const ROUNDS = 5;
const BARE = { calls: 4000, rolls: 100_000 };

interface Race {
  readonly names: readonly string[];
  readonly sessions: number;
  /** As shares of the bare loop. */
  readonly target: number;
  readonly goal: number;
}

const TABULATED: Race = {
  names: ["pass", "iron-cross", "three-point-molly"],
  sessions: 4_000_000,
  target: 0.25,
  goal: 0.5,
};
const PRESSING: Race = {
  names: ["across-full-press", "double-tap"],
  sessions: 400_000,
  target: 0.015,
  goal: 0.1,
};

/** Millions of rolls a second of CPU time, given work that says how many it rolled. */
async function rateOf(work: () => Promise<number> | number): Promise<number> {
  const start = process.cpuUsage();
  const rolls = await work();
  const { user, system } = process.cpuUsage(start);
  return rolls / (user + system);
}

/** In many calls, so that V8 compiles the loop as a whole function, which is its fastest. */
function rollBare(seed: number): number {
  let sum = 0;
  for (let call = 0; call < BARE.calls; call++) sum += bareLoop(seed + call, BARE.rolls);
  const rolls = BARE.calls * BARE.rolls;
  if (Math.abs(sum / rolls - 7) > 0.001) throw new Error("The bare loop's dice are not fair.");
  return rolls;
}

/** A whole request: reading the strategy, compiling it, any graph, and every statistic. */
async function rollLab(strategy: StrategyText, sessions: number, seed: number): Promise<number> {
  const request = { strategies: [strategy], method: "simulate", sessions, seed } as const;
  return unwrap(await analyse(request)).reduce((sum, { rollsPlayed }) => sum + rollsPlayed, 0);
}

async function race(
  from: readonly StrategyText[],
  { names, sessions, target, goal }: Race,
  seed: number,
): Promise<Target[]> {
  const targets: Target[] = [];
  rollBare(seed);
  for (const name of names) {
    const strategy = from.find((each) => each.name === name);
    if (!strategy) throw new Error(`There is no strategy called ${name}.`);
    const rounds: { bare: number; ours: number }[] = [];
    while (rounds.length < ROUNDS) {
      const bare = await rateOf(() => rollBare(seed));
      rounds.push({ bare, ours: await rateOf(() => rollLab(strategy, sessions, seed)) });
    }
    const share = median(rounds.map(({ bare, ours }) => ours / bare));
    console.log(
      `${strategy.name}: ${median(rounds.map(({ ours }) => ours)).toFixed(1)} million rolls/s, ` +
        `bare loop ${median(rounds.map(({ bare }) => bare)).toFixed(0)} (median of ${ROUNDS})`,
    );
    targets.push({
      name: `${strategy.name} sampled, as a share of the bare loop`,
      measured: share.toPrecision(3),
      wanted: `${target}, and the goal is ${goal}`,
      met: share >= target,
    });
  }
  return targets;
}

export function sampling(seed: number): Promise<Target[]> {
  return race(BUILT_INS, TABULATED, seed);
}

export function pressing(seed: number): Promise<Target[]> {
  return race(strategyFiles(), PRESSING, seed);
}
