import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";
import { onTestFinished } from "vitest";
import { nodeEnvironment } from "../../src/commands/database.ts";
import { createHost } from "../../src/host/index.ts";
import { startServer } from "../../src/server/index.ts";
import { Browser } from "./browser.ts";
import { openForTest, testFolder } from "./fixtures.ts";

export const PAGE = "<!doctype html><title>Parlour</title>";
export const SCRIPT = "console.log('hello');".repeat(100);
/** Only ever a name in headers: every connection goes to loopback. */
export const PUBLIC_URL = new URL("https://games.example.org");

function writePages(pages: string) {
  mkdirSync(path.join(pages, "assets"), { recursive: true });
  mkdirSync(path.join(pages, ".vite"), { recursive: true });
  writeFileSync(path.join(pages, "index.html"), PAGE);
  writeFileSync(path.join(pages, ".vite", "manifest.json"), "{}");
  writeFileSync(path.join(pages, "assets", "app-1.js"), SCRIPT);
  writeFileSync(path.join(pages, "assets", "app-1.js.br"), brotliCompressSync(SCRIPT));
}

/** A server in this process, on a clock that stands still until the test moves it. */
export async function openRoom(options = {}, folder = testFolder()) {
  const clock = { now: Date.now() };
  const environment = { ...nodeEnvironment, now: () => clock.now };
  const database = await openForTest(path.join(folder, "parlour.db"));
  const host = createHost({ store: database.store, environment });
  const pages = path.join(folder, "web");
  writePages(pages);
  const logged: string[] = [];
  const log = { level: "debug", stream: { write: (line: string) => logged.push(line) } };
  const { keys } = database;
  const server = await startServer({ host, keys, environment, log, pages, port: 0, ...options });
  let closing: Promise<void>;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const browser = (headers?: Record<string, string>) => new Browser(server.origins.port, headers);
  return { server, database, folder, clock, logged, browser, close };
}

export function openSharedRoom(options = {}, folder?: string) {
  return openRoom({ publicUrl: PUBLIC_URL, ...options }, folder);
}
