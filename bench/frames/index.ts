// What the built carrom page costs a slow phone: the script that it loads, and each frame of a break.
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type LaunchOptions, type Page } from "@playwright/test";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { median, percentile } from "../lib/statistics.ts";
import { ServerProcess, withSqliteFile } from "../tables/servers.ts";
import { type Frame, timeFrames } from "./frame-timer.ts";

/** From build/bench/frames, where this file runs. */
const BROWSER_FINDER = new URL("../../../scripts/lib/browser.js", import.meta.url).href;
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
const SLOWDOWN = 4;
const BREAKS = 5;
const FRAME_LIMIT_MS = 8;
const SCRIPT_LIMIT_KB = 150;

async function startGame(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/carrom`);
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.locator("[data-task=strike]").waitFor();
}

/** Everything from the menu to a hint, so the computer's worker is counted too. */
async function weighScript(page: Page, url: string): Promise<Target> {
  const scripts = new Set<string>();
  page.context().on("request", (request) => {
    if (request.url().endsWith(".js")) scripts.add(request.url());
  });
  await startGame(page, url);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByRole("button", { name: "Line it up" }).waitFor();
  let kilobytes = 0;
  for (const script of scripts) {
    const size = gzipSync(await (await fetch(script)).arrayBuffer()).length / 1000;
    console.log(`${size.toFixed(1).padStart(6)} kB  ${new URL(script).pathname}`);
    kilobytes += size;
  }
  return {
    name: "script of the menu, the game and the computer",
    measured: `${kilobytes.toFixed(1)} kB gzipped, in ${scripts.size} files`,
    wanted: `under ${SCRIPT_LIMIT_KB} kB`,
    met: kilobytes < SCRIPT_LIMIT_KB,
  };
}

async function framesOfBreak(page: Page, url: string): Promise<Frame[]> {
  await startGame(page, url);
  for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowUp");
  const frames = await page.evaluateHandle(timeFrames);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.keyboard.press("Enter");
  const timed = await frames.evaluate(({ ofNextStroke }) => ofNextStroke);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return timed;
}

function spread(times: readonly number[]): string {
  const figures = [median(times), percentile(times, 0.95), percentile(times, 1)];
  const [usual, high, worst] = figures.map((time) => time.toFixed(1));
  return `median ${usual} ms, 95th percentile ${high} ms, worst ${worst} ms`;
}

/** "Our work" can be drawn in three places, so each is held to the limit. */
const READINGS: readonly (readonly [keyof Frame, string])[] = [
  ["script", "our script"],
  ["styled", "with the styling that it causes"],
  ["whole", "with the browser's painting too"],
];

async function timeBreaks(page: Page, url: string): Promise<Target[]> {
  const frames: Frame[] = [];
  for (let run = 0; run < BREAKS; run++) frames.push(...(await framesOfBreak(page, url)));
  console.log(`${frames.length} frames of ${BREAKS} full-power breaks, CPU slowed ${SLOWDOWN}×`);
  return READINGS.map(([reading, name]) => {
    const times = frames.map((frame) => frame[reading]);
    const high = percentile(times, 0.95);
    console.log(`  ${name}: ${spread(times)}`);
    return {
      name: `a frame of a break, ${name}`,
      measured: `${high.toFixed(1)} ms at the 95th percentile`,
      wanted: `under ${FRAME_LIMIT_MS} ms`,
      met: high < FRAME_LIMIT_MS,
    };
  });
}

async function launch(): Promise<Browser> {
  const finder: { launchOptions(): LaunchOptions } = await import(BROWSER_FINDER);
  return chromium.launch(finder.launchOptions());
}

export const run: Benchmark = ({ parts }) =>
  withSqliteFile(async (database) => {
    const browser = await launch();
    const server = new ServerProcess(database);
    const targets: Target[] = [];
    try {
      await server.start();
      for (const [part, measure] of Object.entries({ script: weighScript, break: timeBreaks })) {
        if (parts.length > 0 && !parts.includes(part)) continue;
        const page = await browser.newPage(PHONE);
        targets.push(...[await measure(page, `http://localhost:${server.port}`)].flat());
        await page.close();
      }
      return targets;
    } finally {
      await browser.close();
      await server.kill();
    }
  });
