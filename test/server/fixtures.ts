import { rmSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { openDatabase, parseLocation } from "../../src/store/index.ts";
import { scratchFolder } from "../support/command.ts";
import { findPostgres, startCluster, type Cluster } from "./postgres.ts";

/** A folder that goes when the test ends. */
export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchFile = (name = "parlour.db") => path.join(testFolder(), name);

/** One cluster for a file of tests. Where there is none, `isAbsent` lets them skip, but not in CI. */
export function usePostgres() {
  const binaries = findPostgres();
  let cluster: Cluster;
  if (binaries) {
    beforeAll(async () => void (cluster = await startCluster(binaries)));
    afterAll(() => cluster.remove());
  } else if (process.env.CI) {
    throw new Error("CI requires PostgreSQL, and its initdb was not found.");
  } else {
    process.stderr.write("PostgreSQL is not on this machine, so its tests are SKIPPED.\n");
  }
  return {
    isAbsent: !binaries,
    newDatabase: () => cluster.newDatabase(),
    crash: () => cluster.crash(),
    start: () => cluster.start(),
  };
}

export async function openForTest(address: string) {
  const database = await openDatabase(parseLocation(address));
  onTestFinished(() => database.close());
  return database;
}
