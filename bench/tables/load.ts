import type { Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { Crowd, TABLE_COUNT } from "./crowd.ts";
import { MOVE_INTERVAL_MS } from "./live-table.ts";
import { ServerProcess } from "./servers.ts";

const PLAY_MS = 40_000;
const MOVES_DUE = (TABLE_COUNT * PLAY_MS) / MOVE_INTERVAL_MS;

/** Every table on one process over SQLite. Every move counts, from the first. */
export async function load(file: string, seed: number): Promise<Target[]> {
  console.log(`${TABLE_COUNT} tables on one process with SQLite, for ${PLAY_MS / 1000} s`);
  const [server, crowd] = [new ServerProcess(file), new Crowd(seed)];
  try {
    await server.start();
    await crowd.sitDown([server.port]);
    const seated = await server.usage();
    await crowd.play(PLAY_MS);
    const { peakMegabytes, cpuSeconds } = await server.usage();
    const cpuMs = ((cpuSeconds - seated.cpuSeconds) * 1000) / crowd.moves;
    console.log(`${crowd.describe()}\nserver CPU: ${cpuMs.toFixed(2)} ms a move\n`);
    const latency = median(crowd.latencies);
    return [
      {
        name: `moves made at ${TABLE_COUNT} live tables`,
        measured: `${crowd.moves} of ${MOVES_DUE}`,
        wanted: "99% of one each per 2 s",
        met: crowd.moves >= 0.99 * MOVES_DUE,
      },
      {
        name: "server's peak resident memory",
        measured: `${peakMegabytes.toFixed(0)} MB`,
        wanted: "under 250 MB",
        met: peakMegabytes < 250,
      },
      {
        name: "median from mover to opponent",
        measured: `${latency.toFixed(1)} ms`,
        wanted: "under 10 ms",
        met: latency < 10,
      },
      ...(await crowd.audit(file, "SQLite")),
    ];
  } finally {
    await crowd.leave();
    await server.kill();
  }
}
