import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

/** From build/bench/tables, where this file runs. */
const MAIN = path.resolve(import.meta.dirname, "../../../dist/main.js");
const PROBE = new URL("probe.js", import.meta.url).href;

export interface Usage {
  readonly peakMegabytes: number;
  readonly cpuSeconds: number;
}

/** The built `parlour serve` on loopback, as it runs behind a proxy. */
export class ServerProcess {
  port = 0;
  readonly #database: string;
  #child: ChildProcess | undefined;

  constructor(database: string) {
    this.#database = database;
  }

  async start(): Promise<void> {
    const flags = ["--no-open", "--port", String(this.port), "--database", this.#database];
    const args = [...flags, "--public-url", "http://localhost", "--log", "error"];
    this.#child = fork(MAIN, args, {
      execArgv: ["--import", PROBE],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    for await (const line of createInterface(this.#child.stdout!)) {
      this.port = Number(/http:\/\/localhost:(\d+)/.exec(line)?.[1] ?? 0);
      if (this.port > 0) return;
    }
    throw new Error("The server didn't start.");
  }

  async usage(): Promise<Usage> {
    this.#child!.send("usage");
    const [used] = (await once(this.#child!, "message")) as [NodeJS.ResourceUsage];
    const cpuSeconds = (used.userCPUTime + used.systemCPUTime) / 1e6;
    return { peakMegabytes: (used.maxRSS * 1024) / 1e6, cpuSeconds };
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }
}

export async function withSqliteFile<Value>(use: (file: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(path.join(tmpdir(), "parlour-bench-"));
  try {
    return await use(path.join(folder, "parlour.db"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
