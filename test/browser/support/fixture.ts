import { rmSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type BrowserContextOptions, type Page } from "@playwright/test";
import { io } from "socket.io-client";
import { scratchFolder, startParlour } from "../../support/command.ts";

export { expect };

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

const SEEDED_ENTROPY = new URL("../../support/seeded-entropy.js", import.meta.url).href;
const MOVABLE_CLOCK = new URL("movable-clock.js", import.meta.url).href;

/** The built product, serving a data folder of its own on loopback. */
export class Server {
  readonly data = scratchFolder();
  port = 0;
  flags: string[] = [];
  #running?: ReturnType<typeof startParlour>;

  get url() {
    return `http://localhost:${this.port}`;
  }

  get printed() {
    return this.#running?.printed;
  }

  async start(data = this.data) {
    const args = ["serve", "--no-open", "--port", String(this.port), ...this.flags];
    this.#running = startParlour(data, args, {
      NODE_OPTIONS: `--import=${SEEDED_ENTROPY} --import=${MOVABLE_CLOCK}`,
    });
    this.port = Number((await this.#running.waitFor(/http:\/\/localhost:(\d+)/))[1]);
  }

  async kill() {
    this.#running?.child.kill("SIGKILL");
    await this.#running?.ended;
  }

  skipTime(ms: number) {
    this.#running?.child.stdin.write(`${ms}\n`);
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** Restarts as a shared server that still listens on loopback alone. Gives the owner's link. */
  async share() {
    this.flags = ["--public-url", `http://127.0.0.1:${this.port}`];
    await this.restart();
    return (await this.#running?.waitFor(/\S+#join=\S+/))?.[0] ?? "";
  }

  /** Asks the host as the machine's household, to set a scene or to see what was saved. */
  async call(name: string, argument: object = {}) {
    const options = { transports: ["websocket"], extraHeaders: { origin: this.url } };
    const socket = io(this.url, { ...options, forceNew: true });
    try {
      const answer = await socket.timeout(30_000).emitWithAck("call", name, argument);
      if (!answer.ok) throw new Error(`${name}: ${answer.error.message}`);
      return answer.value;
    } finally {
      socket.close();
    }
  }
}

/** Collects what must never happen on a page: an exception, or a breach of its content policy. */
export function watchForFaults(page: Page, faults: string[]) {
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

/** Opens a link in a browser that shares nothing with the others. */
type Visit = (link: string, options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<{ server: Server; visit: Visit }>({
  visit: async ({ browser }, use) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async (link, options) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      const page = await context.newPage();
      pages.push(page);
      watchForFaults(page, faults);
      await page.goto(link);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.data, { recursive: true, force: true });
  },
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    watchForFaults(page, faults);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page) {
  // A page has loaded before its words have come.
  await page.locator("main").first().waitFor({ state: "attached" });
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes }) => ({ id, where: nodes.map(({ html }) => html) }));
  expect(found).toEqual([]);
}
