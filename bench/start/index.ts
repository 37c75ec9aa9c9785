// How long Parlour takes to be ready, beside the time that Node takes to do nothing.
import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { median, percentile } from "../lib/statistics.ts";

const ROOT = path.resolve(import.meta.dirname, "../../..");
const MAIN = path.join(ROOT, "dist", "main.js");
const RUNS = 11;
const GIVE_UP_MS = 60_000;
const IS_WINDOWS = process.platform === "win32";

interface Scene {
  readonly part: string;
  readonly name: string;
  readonly limitSeconds: number;
  /** Starts the program on a data folder, and gives the milliseconds until it was ready. */
  time(data: string): Promise<number>;
}

/** In a process group of its own, so that npm and what it starts can be stopped together. */
function start(args: readonly string[], data: string): ChildProcess {
  const env = { ...process.env, PARLOUR_DATA: data, PARLOUR_DATABASE: "" };
  const stdio = ["pipe", "pipe", "ignore"] as const;
  return spawn(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: [...stdio],
    detached: !IS_WINDOWS,
  });
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null) return;
  const closed = once(child, "close");
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  else process.kill(-child.pid, "SIGTERM");
  await closed;
}

function printed(child: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = "";
    const fail = (): void => reject(new Error(`Never printed ${pattern}, only:\n${output}`));
    setTimeout(fail, GIVE_UP_MS).unref();
    child.on("close", fail);
    child.stdout?.on("data", (chunk: Buffer) => {
      output += chunk.toString();
      const found = pattern.exec(output);
      if (found) resolve(found[0]);
    });
  });
}

async function timeUntil(
  args: readonly string[],
  data: string,
  ready: (child: ChildProcess) => Promise<unknown>,
): Promise<number> {
  const began = performance.now();
  const child = start(args, data);
  try {
    await ready(child);
    return performance.now() - began;
  } finally {
    await stop(child);
  }
}

const prompts = (child: ChildProcess): Promise<string> => printed(child, /> $/);

async function servesPage(child: ChildProcess): Promise<void> {
  const page = await fetch(await printed(child, /http:\/\/[\w.]+:\d+(?=\s)/));
  if (!page.ok) throw new Error(`The page answered ${page.status}.`);
  await page.text();
}

function npmStart(): string[] {
  const npm = process.env["npm_execpath"];
  if (!npm) throw new Error("Run this as `npm run bench -- start`.");
  return [npm, "start", "--", "--no-open", "--port", "0"];
}

const SCENES: readonly Scene[] = [
  {
    part: "craps",
    name: "first prompt, with no database yet",
    limitSeconds: 0.4,
    time: (data) => timeUntil([MAIN, "craps"], mkdtempSync(path.join(data, "new-")), prompts),
  },
  {
    part: "craps",
    name: "first prompt, back at a saved table",
    limitSeconds: 0.4,
    time: (data) => timeUntil([MAIN, "craps", "--player", "Ann", "--saved"], data, prompts),
  },
  {
    part: "serve",
    name: "a second npm start, to the page",
    limitSeconds: 2,
    time: (data) => timeUntil(npmStart(), data, servesPage),
  },
];

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(3)} s`;

async function measure(scene: Scene, data: string): Promise<Target> {
  const [times, bareTimes]: [number[], number[]] = [[], []];
  // Untimed: this is the first start, which makes the database and the player.
  await scene.time(data);
  for (let run = 0; run < RUNS; run++) {
    bareTimes.push(await timeUntil(["-e", "0"], data, (child) => once(child, "close")));
    times.push(await scene.time(data));
  }
  const [usual, bare] = [median(times), median(bareTimes)];
  console.log(
    `${scene.name}: median ${seconds(usual)}, slowest ${seconds(percentile(times, 1))} of ${RUNS}`,
  );
  return {
    name: scene.name,
    measured: `${seconds(usual)}, ${(usual / bare).toFixed(1)}× a bare \`node -e 0\` (${seconds(bare)})`,
    wanted: `under ${scene.limitSeconds} s`,
    met: usual < scene.limitSeconds * 1000,
  };
}

export const run: Benchmark = async ({ parts }) => {
  const data = mkdtempSync(path.join(tmpdir(), "parlour-start-"));
  const targets: Target[] = [];
  try {
    for (const scene of SCENES) {
      if (parts.length === 0 || parts.includes(scene.part))
        targets.push(await measure(scene, data));
    }
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
  return targets;
};
