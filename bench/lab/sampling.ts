// The sampler beside the bare dice loop: interleaved in one process, in CPU time.
import { unwrap } from "../../src/core/index.ts";
import { BUILT_INS, type StrategyText } from "../../src/lab/index.ts";
import { analyse } from "../../src/library/lab.ts";
import type { Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { bareLoop } from "./bare-loop.ts";

const STRATEGIES = ["pass", "iron-cross", "three-point-molly"];
const ROUNDS = 5;
const SESSIONS = 4_000_000;
const BARE = { calls: 4000, rolls: 100_000 };
const TARGET = 0.25;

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

/** A whole request: reading the strategy, building its graph and every statistic. */
async function rollLab(strategy: StrategyText, seed: number): Promise<number> {
  const request = { strategies: [strategy], method: "simulate", sessions: SESSIONS, seed } as const;
  return unwrap(await analyse(request)).reduce((sum, { rollsPlayed }) => sum + rollsPlayed, 0);
}

export async function sampling(seed: number): Promise<Target[]> {
  const targets: Target[] = [];
  rollBare(seed);
  for (const strategy of BUILT_INS.filter(({ name }) => STRATEGIES.includes(name))) {
    const rounds: { bare: number; ours: number }[] = [];
    while (rounds.length < ROUNDS) {
      const bare = await rateOf(() => rollBare(seed));
      rounds.push({ bare, ours: await rateOf(() => rollLab(strategy, seed)) });
    }
    const share = median(rounds.map(({ bare, ours }) => ours / bare));
    console.log(
      `${strategy.name}: ${median(rounds.map(({ ours }) => ours)).toFixed(0)} million rolls/s, ` +
        `bare loop ${median(rounds.map(({ bare }) => bare)).toFixed(0)} (median of ${ROUNDS})`,
    );
    targets.push({
      name: `${strategy.name} sampled, as a share of the bare loop`,
      measured: share.toFixed(2),
      wanted: `${TARGET}, and the goal is 0.5`,
      met: share >= TARGET,
    });
  }
  return targets;
}
