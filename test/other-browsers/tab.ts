// One way to work a page, whichever browser shows it.
import { setTimeout } from "node:timers/promises";
import { expect, test as base } from "../browser/support/fixture.ts";
import type { Driver, Point } from "./driver.ts";
import { launchFirefox } from "./firefox.ts";
import { watchSite } from "./watched-site.ts";
import { launchWebKit } from "./webkit.ts";

const BROWSERS = { firefox: launchFirefox, webkit: launchWebKit };

/** The elements that have each role without saying so. */
const TAGS = {
  application: [],
  article: ["article"],
  button: ["button"],
  dialog: ["dialog"],
  heading: ["h1", "h2", "h3"],
  img: ["img"],
  link: ["a[href]"],
  list: ["ul", "ol"],
  main: ["main"],
  radio: ["input[type=radio]"],
  region: ["section"],
  textbox: ["input", "textarea"],
};

type Role = keyof typeof TAGS;

/** Runs in the page. Describes each element of a selector that takes up room. */
function survey(selector: string) {
  return [...document.querySelectorAll<HTMLElement>(selector)]
    .filter((element) => element.getBoundingClientRect().width > 0)
    .map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const words = (node?: Element) => node?.textContent?.replace(/\s+/g, " ").trim();
      const label = document.getElementById(element.getAttribute("aria-labelledby") ?? "");
      const isPainted = (canvas: HTMLCanvasElement) =>
        canvas.width > 0 &&
        canvas.toDataURL() !== (canvas.cloneNode() as HTMLCanvasElement).toDataURL();
      return {
        name: element.getAttribute("aria-label") ?? words(label ?? element.labels?.[0] ?? element),
        text: words(element),
        task: element.dataset.task,
        isPainted: [...element.querySelectorAll("canvas")].some(isPainted),
        centre: { x: left + width / 2, y: top + height / 2 },
      };
    });
}

export class Tab {
  readonly #driver: Driver;
  readonly #origin: string;

  constructor(driver: Driver, origin: string) {
    this.#driver = driver;
    this.#origin = origin;
  }

  async goto(path: string) {
    await this.#driver.goto(this.#origin + path);
    expect(await this.evaluate("globalThis.isReportingErrors"), "the page is watched").toBe(true);
  }

  evaluate(expression: string) {
    return this.#driver.evaluate(expression);
  }

  /** Waits for something with this role, whose name has these words, and gives its middle. */
  async see(role: Role, name: string, more: object = {}): Promise<Point> {
    const selector = JSON.stringify([`[role="${role}"]`, ...TAGS[role]].join());
    const wanted = expect.objectContaining({ name: expect.stringContaining(name), ...more });
    let found;
    await expect
      .poll(async () => (found = await this.evaluate(`(${survey.toString()})(${selector})`)))
      .toContainEqual(wanted);
    return found.find((one) => wanted.asymmetricMatch(one)).centre;
  }

  async click(role: Role, name: string, hold = 0) {
    let at = await this.see(role, name);
    // Typefaces and the host's answers move things about as they arrive.
    await expect(async () => {
      const before = at;
      await setTimeout(250);
      at = await this.see(role, name);
      expect(await this.evaluate("document.fonts.status")).toBe("loaded");
      expect(at).toEqual(before);
    }).toPass({ intervals: [0], timeout: 30_000 });
    await this.#driver.click(at, hold);
  }
}

export const test = base.extend<{ tab: Tab }, { driver: Driver }>({
  driver: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use, { project }) => {
      const driver = await BROWSERS[project.name]();
      await use(driver);
      await driver.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  tab: async ({ driver, server }, use) => {
    const site = await watchSite(server.port);
    await use(new Tab(driver, site.origin));
    const errors = [...site.errors];
    await driver.goto("about:blank");
    site.close();
    expect(errors, "errors on the page").toEqual([]);
  },
});
