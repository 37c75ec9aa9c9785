import type { Target } from "../lib/benchmark.ts";
import { median, percentile } from "../lib/statistics.ts";
import { Crowd } from "./crowd.ts";
import { MOVE_INTERVAL_MS } from "./live-table.ts";
import { ServerProcess } from "./servers.ts";

const PLAY_MS = 20_000;
const FIRST = 1000;
const STEP = 250;
/** The goal, and all that the server's limit of connections allows. */
const MOST = 5000;
const SLOWEST_MS = 100;

async function holds(server: ServerProcess, crowd: Crowd, tables: number): Promise<boolean> {
  await crowd.sitDown([server.port], tables);
  const [before, own] = [await server.usage(), process.cpuUsage()];
  const movesBefore = crowd.moves;
  crowd.forgetLatencies();
  await crowd.play(PLAY_MS);
  const { peakMegabytes, cpuSeconds } = await server.usage();
  const { user, system } = process.cpuUsage(own);
  const core = (seconds: number): string => `${((seconds * 100_000) / PLAY_MS).toFixed(0)}%`;
  const share = (crowd.moves - movesBefore) / ((tables * PLAY_MS) / MOVE_INTERVAL_MS);
  const slow = percentile(crowd.latencies, 0.95);
  console.log(
    `${tables} tables: median ${median(crowd.latencies).toFixed(1)} ms, 95th percentile ` +
      `${slow.toFixed(1)} ms, ${(share * 100).toFixed(1)}% of moves, ${peakMegabytes.toFixed(0)} MB; ` +
      `server ${core(cpuSeconds - before.cpuSeconds)} of a core, guests ${core((user + system) / 1e6)}`,
  );
  return slow < SLOWEST_MS && share >= 0.99;
}

/** Adds tables to one process over SQLite until it is too slow. The target is `load`'s thousand. */
export async function capacity(file: string, seed: number): Promise<Target[]> {
  const [server, crowd] = [new ServerProcess(file), new Crowd(seed)];
  let held = 0;
  try {
    await server.start();
    for (
      let tables = FIRST;
      tables <= MOST && (await holds(server, crowd, tables));
      tables += STEP
    ) {
      held = tables;
    }
  } finally {
    await crowd.leave();
    await server.kill();
  }
  console.log();
  return [
    {
      name: `most tables with a 95th percentile under ${SLOWEST_MS} ms`,
      measured: String(held),
      wanted: `${FIRST}; the goal of ${MOST} is ${held < MOST ? "not " : ""}reached`,
      met: held >= FIRST,
    },
  ];
}
