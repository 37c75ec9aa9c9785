// What the built carrom page costs a slow phone: the script that it loads, and each frame of a break.
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { io } from "socket.io-client";
import { setupFor } from "../../src/carrom/index.ts";
import { type Result, unwrap } from "../../src/core/index.ts";
import { SOCKET_OPTIONS } from "../../src/host/api/index.ts";
import { playFromMenu } from "../../test/support/carrom-menu.ts";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { launch, PHONE } from "../lib/browser.ts";
import { median, percentile } from "../lib/statistics.ts";
import { ServerProcess, withSqliteFile } from "../tables/servers.ts";
import {
  costOfStroke,
  MARKS,
  type StrokeCost,
  TRACE_CATEGORIES,
  type TraceEvent,
} from "./trace.ts";

const SLOWDOWN = 4;
const BREAKS = 5;
const FRAME_LIMIT_MS = 8;
const SCRIPT_LIMIT_KB = 150;
/** A frame with less work than this had only the browser's own housekeeping in it. */
const IDLE_MS = 0.5;

async function startFromMenu(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/carrom`);
  await playFromMenu(page);
  await page.locator("[data-task=strike]").waitFor();
}

/** All nineteen pieces, whichever game the menu offers first. */
async function startFullGame(page: Page, url: string): Promise<void> {
  await page.request.get(`${url}/api/session`);
  const cookies = await page.context().cookies();
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
  const socket = io(url, { ...SOCKET_OPTIONS, extraHeaders: { cookie } }).connect();
  try {
    const person = { kind: "person", playerId: null };
    const game = { setup: setupFor("family"), seats: [person, person] };
    const answer: Result<{ tableId: string }> = await socket
      .timeout(30_000)
      .emitWithAck("call", "startCarrom", game);
    await page.goto(`${url}/carrom/t/${unwrap(answer).tableId}`);
  } finally {
    socket.close();
  }
  await page.locator("[data-task=strike]").waitFor();
}

/** Everything from the menu to a hint, so the computer's worker is counted too. */
async function weighScript(page: Page, url: string): Promise<Target> {
  const scripts = new Set<string>();
  page.context().on("request", (request) => {
    if (request.url().endsWith(".js")) scripts.add(request.url());
  });
  await startFromMenu(page, url);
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

/** Runs in the page, so it may use nothing from outside itself. */
function markNextStroke(marks: typeof MARKS): { ended: Promise<void> } {
  const board = document.querySelector<HTMLElement>("[data-task]");
  if (!board) throw new Error("There is no board on the page.");
  const ended = new Promise<void>((resolve) => {
    new MutationObserver(() => {
      if (board.dataset["task"] === "playback") return console.timeStamp(marks.began);
      // The next frame draws the ruling, and belongs to the stroke too.
      requestAnimationFrame(() => {
        console.timeStamp(marks.ended);
        setTimeout(resolve);
      });
    }).observe(board, { attributeFilter: ["data-task"] });
  });
  return { ended };
}

async function costOfBreak(browser: Browser, page: Page, url: string): Promise<StrokeCost> {
  await startFullGame(page, url);
  for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowUp");
  const stroke = await page.evaluateHandle(markNextStroke, MARKS);
  const session = await page.context().newCDPSession(page);
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.keyboard.press("Enter");
  await stroke.evaluate(({ ended }) => ended);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const trace: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  return costOfStroke(trace.traceEvents);
}

function spread(times: readonly number[]): string {
  const figures = [median(times), percentile(times, 0.95), percentile(times, 1)];
  const [usual, high, worst] = figures.map((time) => time.toFixed(1));
  return `median ${usual} ms, 95th percentile ${high} ms, worst ${worst} ms`;
}

async function timeBreaks(page: Page, url: string, browser: Browser): Promise<Target> {
  const breaks: StrokeCost[] = [];
  for (let run = 0; run < BREAKS; run++) breaks.push(await costOfBreak(browser, page, url));
  const frames = breaks.flatMap((each) => each.frames);
  const work = frames.map((frame) => frame.work);
  const busy = work.filter((time) => time >= IDLE_MS);
  const over = work.filter((time) => time >= FRAME_LIMIT_MS);
  const swallowed = breaks.reduce((sum, each) => sum + each.swallowed, 0);
  const typical = (figure: (cost: StrokeCost) => number): string =>
    `median ${median(breaks.map(figure)).toFixed(0)} ms`;
  console.log(
    [
      `${frames.length} frames at 60 Hz, of ${BREAKS} full-power breaks, CPU slowed ${SLOWDOWN}×`,
      `  script and styling: ${spread(work)}`,
      `  painting (no target): ${spread(frames.map((frame) => frame.painting))}`,
      `  both together: ${spread(frames.map((frame) => frame.work + frame.painting))}`,
      `  script and styling, in only the ${busy.length} frames that had any: ${spread(busy)}`,
      `  frames of ${FRAME_LIMIT_MS} ms or more: ${over.length}, and ${swallowed} more that they swallowed`,
      `  start-up, from the key until the keyframes are built: ${typical((each) => each.startUp)}`,
      `  script and styling in a whole break: ${typical((each) => each.work)}`,
    ].join("\n"),
  );
  const high = percentile(work, 0.95);
  return {
    name: "script and styling in a frame of a break",
    measured: `${high.toFixed(1)} ms at the 95th percentile`,
    wanted: `under ${FRAME_LIMIT_MS} ms`,
    met: high < FRAME_LIMIT_MS,
  };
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
        targets.push(await measure(page, `http://localhost:${server.port}`, browser));
        await page.close();
      }
      return targets;
    } finally {
      await browser.close();
      await server.kill();
    }
  });
