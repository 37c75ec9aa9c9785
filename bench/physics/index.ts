// Our physics beside planck: the same seeded scenes, interleaved in one process, in CPU time.
import { distance } from "../../src/carrom/board.ts";
import { cutShot } from "../../src/carrom/physics/cut-shot.fixture.ts";
import { simulate } from "../../src/carrom/physics/index.ts";
import {
  breakScene,
  midGameScene,
  type Scene,
  scenes,
} from "../../src/carrom/physics/scenes.fixture.ts";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { type Engine, planckEngine } from "./planck.ts";

const WORKLOADS = [
  { name: "break", make: breakScene, count: 100, target: 25, goal: 50 },
  { name: "mid-game", make: midGameScene, count: 500, target: 80, goal: 200 },
];
const ROUNDS = 7;
/** The scenes are repeated until a round is long enough for the CPU clock to measure well. */
const LEAST_MICROSECONDS = 300_000;

function microsecondsPerStroke(engine: Engine, all: readonly Scene[]): number {
  const start = process.cpuUsage();
  for (let strokes = all.length; ; strokes += all.length) {
    for (const { coins, strike } of all) engine(coins, strike);
    const { user, system } = process.cpuUsage(start);
    if (user + system >= LEAST_MICROSECONDS) return (user + system) / strokes;
  }
}

/** Pieces pocketed per stroke: a check that both engines play the same game. */
function dropsPerStroke(engine: Engine, all: readonly Scene[]): string {
  const results = all.map(({ coins, strike }) => engine(coins, strike));
  const drops = results.flatMap(({ coins, striker }) => [...coins, striker]);
  return (drops.filter(({ pocketed }) => pocketed).length / all.length).toFixed(2);
}

function race(planck: Engine, workload: (typeof WORKLOADS)[number], seed: number): Target {
  const { name, make, count, target, goal } = workload;
  const all = scenes(make, count, seed);
  const round = (): { ours: number; theirs: number } => ({
    ours: microsecondsPerStroke(simulate, all),
    theirs: microsecondsPerStroke(planck, all),
  });
  round(); // Warms both up.
  const rounds = Array.from({ length: ROUNDS }, round);
  const ratios = rounds.map(({ ours, theirs }) => theirs / ours);
  const ratio = median(ratios);
  console.log(
    `${name}, ${count} scenes, median of ${ROUNDS} rounds\n` +
      `  Parlour ${median(rounds.map(({ ours }) => ours)).toFixed(1)} µs a stroke, ` +
      `${dropsPerStroke(simulate, all)} pieces pocketed\n` +
      `  planck  ${median(rounds.map(({ theirs }) => theirs)).toFixed(1)} µs a stroke, ` +
      `${dropsPerStroke(planck, all)} pieces pocketed\n` +
      `  ratios from ${Math.min(...ratios).toFixed(0)}× to ${Math.max(...ratios).toFixed(0)}×`,
  );
  return {
    name: `${name} speed beside planck`,
    measured: `${ratio.toFixed(0)}×`,
    wanted: `${target}×, and the goal is ${goal}×`,
    met: ratio >= target,
  };
}

/** How far from the closed form a piece rests, over cuts from full to thin. */
function restingErrors(engine: Engine): number[] {
  return Array.from({ length: 100 }, (_, index) => {
    const { coins, strike, coinRest, strikerRest } = cutShot(
      index * 0.013,
      450 + (index % 10) * 10,
    );
    const rested = engine(coins, strike);
    return Math.max(distance(rested.coins[0]!, coinRest), distance(rested.striker, strikerRest));
  });
}

function accuracy(planck: Engine): Target {
  const [ours, theirs] = [restingErrors(simulate), restingErrors(planck)];
  const summary = (errors: number[]): string =>
    `median ${median(errors).toPrecision(2)} mm, worst ${Math.max(...errors).toPrecision(2)} mm`;
  console.log(
    `resting error, 100 cut shots\n  Parlour ${summary(ours)}\n  planck  ${summary(theirs)}`,
  );
  return {
    name: "resting error",
    measured: summary(ours),
    wanted: "under 1e-9 mm",
    met: Math.max(...ours) < 1e-9,
  };
}

export const run: Benchmark = async ({ seed, parts }) => {
  const wants = (part: string): boolean => parts.length === 0 || parts.includes(part);
  const planck = planckEngine();
  const targets = WORKLOADS.filter(({ name }) => wants(name)).map((workload) =>
    race(planck, workload, seed),
  );
  return wants("error") ? [...targets, accuracy(planck)] : targets;
};
