import type { Benchmark, Target } from "../lib/benchmark.ts";
import { capacity } from "./capacity.ts";
import { faults } from "./faults.ts";
import { history } from "./history.ts";
import { load } from "./load.ts";
import { withSqliteFile } from "./servers.ts";

const PARTS: Record<string, (seed: number) => Promise<Target[]>> = {
  load: (seed) => withSqliteFile((file) => load(file, seed)),
  capacity: (seed) => withSqliteFile((file) => capacity(file, seed)),
  faults,
  history: (seed) => withSqliteFile((file) => history(file, seed)),
};

export const run: Benchmark = async ({ seed, parts }) => {
  const targets = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (parts.length === 0 || parts.includes(name)) targets.push(...(await part(seed)));
  }
  return targets;
};
