// What the static site costs a slow phone on a slow network, up to the first stroke.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { BrowserContext } from "@playwright/test";
import { PLAY_SELECTOR } from "../../test/support/carrom-menu.ts";
import { FileServer } from "../../test/support/file-server.ts";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { launch, PHONE } from "../lib/browser.ts";
import { BITS_A_SECOND, ROUND_TRIP_MS, sendingMs, SlowLink, type Transfer } from "./slow-link.ts";

/** From build/bench/site, where this file runs. */
const SITE = fileURLToPath(new URL("../../../dist/site", import.meta.url));
const SLOWDOWN = 4;
const FIRST_STROKE_LIMIT = 250_000;
const SITE_LIMIT = 1_500_000;
const PATIENCE_MS = 120_000;

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0);

interface VisitCost {
  /** All that was asked for before the stroke, counted whole. */
  readonly transfers: readonly Transfer[];
  readonly homeMs: number;
  readonly strokeMs: number;
  readonly readyMs: number;
}

/** Home, two taps, and the striker in hand. It then waits at home until the site is cached. */
async function visit(context: BrowserContext, url: string, link: SlowLink): Promise<VisitCost> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  link.transfers = [];
  const began = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  await page.locator(PLAY_SELECTOR).waitFor();
  const homeMs = performance.now() - began;
  await page.locator(`a${PLAY_SELECTOR}`).tap();
  await page.locator(`button${PLAY_SELECTOR}`).tap();
  await page.waitForFunction(() => document.querySelector("[data-task=strike]"));
  const strokeMs = performance.now() - began;
  const transfers = [...link.transfers];
  await page.goto(`${url}#/`);
  await page.waitForFunction(() => document.querySelector("[data-offline=ready]"));
  const readyMs = performance.now() - began;
  await page.close();
  return { transfers, homeMs, strokeMs, readyMs };
}

async function emptyHttpCache(context: BrowserContext): Promise<void> {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();
}

function pathsOf({ transfers }: VisitCost): string {
  return transfers.map((each) => each.path).join(", ") || "nothing";
}

function printVisit(title: string, { transfers, homeMs, strokeMs }: VisitCost): number {
  const bytes = sum(transfers.map((each) => each.bytes));
  console.log(title);
  for (const each of transfers) console.log(`${kilobytes(each.bytes).padStart(10)}  ${each.path}`);
  console.log(`  home in ${seconds(homeMs)}, and a stroke can be played in ${seconds(strokeMs)}`);
  console.log(`  its ${kilobytes(bytes)} alone need ${seconds(sendingMs(bytes))}`);
  return bytes;
}

async function measureVisits(): Promise<Target[]> {
  const link = new SlowLink();
  const server = new FileServer("/parlour/", SITE);
  server.intercept = (pathname, answer) => link.carry(pathname, answer);
  await server.start();
  const browser = await launch();
  try {
    const context = await browser.newContext(PHONE);
    context.setDefaultTimeout(PATIENCE_MS);
    console.log(
      `${BITS_A_SECOND / 1000} kbit/s, ${ROUND_TRIP_MS} ms round trip, CPU slowed ${SLOWDOWN}×`,
    );
    const first = await visit(context, server.url, link);
    const bytes = printVisit("First visit", first);
    console.log(`  ready to play offline in ${seconds(first.readyMs)}`);
    const second = await visit(context, server.url, link);
    printVisit("Second visit", second);
    await emptyHttpCache(context);
    const later = await visit(context, server.url, link);
    printVisit("A later visit, with the HTTP cache emptied", later);
    return [
      {
        name: "fetched before a first stroke",
        measured: `${kilobytes(bytes)} in ${first.transfers.length} requests`,
        wanted: `at most ${kilobytes(FIRST_STROKE_LIMIT)}`,
        met: bytes <= FIRST_STROKE_LIMIT,
      },
      {
        name: "fetched before the stroke on a second visit",
        measured: pathsOf(second),
        wanted: "nothing",
        met: second.transfers.length === 0,
      },
      {
        name: "the same, with the HTTP cache emptied",
        measured: pathsOf(later),
        wanted: "only the browser's own check of sw.js, which no page can stop",
        met: ["nothing", `${server.subPath}sw.js`].includes(pathsOf(later)),
      },
    ];
  } finally {
    await browser.close();
    await server.stop();
  }
}

function weighSite(): Target[] {
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" })
    .map((file) => path.join(SITE, file))
    .filter((file) => statSync(file).isFile())
    .map((file) => readFileSync(file));
  const onDisk = sum(files.map(({ length }) => length));
  const gzipped = sum(files.map((file) => gzipSync(file).length));
  return Object.entries({ gzipped, "on disk": onDisk }).map(([form, bytes]) => ({
    name: `the whole site, ${form}`,
    measured: `${kilobytes(bytes)} in ${files.length} files`,
    wanted: `at most ${kilobytes(SITE_LIMIT)}`,
    met: bytes <= SITE_LIMIT,
  }));
}

export const run: Benchmark = async ({ parts }) => {
  const isWanted = (part: string): boolean => parts.length === 0 || parts.includes(part);
  return [
    ...(isWanted("visits") ? await measureVisits() : []),
    ...(isWanted("size") ? weighSite() : []),
  ];
};
