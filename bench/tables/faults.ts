import { setTimeout as sleep } from "node:timers/promises";
import { findPostgres, startCluster, type Cluster } from "../../test/server/postgres.ts";
import type { Target } from "../lib/benchmark.ts";
import { median } from "../lib/statistics.ts";
import { Crowd, TABLE_COUNT } from "./crowd.ts";
import { ServerProcess } from "./servers.ts";

const PLAY_MS = 60_000;

/** Gives the time at which the last fault was over. */
async function misbehave(crowd: Crowd, victim: ServerProcess, cluster: Cluster): Promise<number> {
  const say = (what: string): void => console.log(`after ${crowd.moves} moves: ${what}`);
  await sleep(10_000);
  const calm = median(crowd.latencies).toFixed(1);
  say(`kill -9 of one process (until now a median of ${calm} ms from mover to opponent)`);
  await victim.kill();
  await sleep(5000);
  await victim.start();
  say("it is back");
  await sleep(10_000);
  say("PostgreSQL stops with no warning");
  await cluster.crash();
  await sleep(1000);
  await cluster.start();
  say("it is back");
  return performance.now();
}

async function playThroughFaults(cluster: Cluster, seed: number): Promise<Target[]> {
  const database = await cluster.newDatabase();
  const [victim, survivor] = [new ServerProcess(database), new ServerProcess(database)];
  const crowd = new Crowd(seed);
  try {
    await Promise.all([victim.start(), survivor.start()]);
    await crowd.sitDown([victim.port, survivor.port]);
    const [calmAt] = await Promise.all([misbehave(crowd, victim, cluster), crowd.play(PLAY_MS)]);
    console.log(`${crowd.describe()}\n`);
    const resumed = crowd.tables.filter(({ lastMovedAt }) => lastMovedAt > calmAt).length;
    return [
      {
        name: "tables that played on after the faults",
        measured: String(resumed),
        wanted: String(TABLE_COUNT),
        met: resumed === TABLE_COUNT,
      },
      ...(await crowd.audit(database, "PostgreSQL")),
    ];
  } finally {
    await crowd.leave();
    await Promise.all([victim.kill(), survivor.kill()]);
  }
}

/** The same tables on two processes, while one is killed and then the database crashes. */
export async function faults(seed: number): Promise<Target[]> {
  const binaries = findPostgres();
  if (!binaries) {
    return [{ name: "faults", measured: "not run", wanted: "PostgreSQL installed", met: false }];
  }
  console.log(`${TABLE_COUNT} tables on two processes with PostgreSQL, for ${PLAY_MS / 1000} s`);
  const cluster = await startCluster(binaries);
  return playThroughFaults(cluster, seed).finally(() => cluster.remove());
}
