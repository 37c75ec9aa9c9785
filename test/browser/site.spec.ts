// The static site at a sub-path: both games with no server, its addresses, and installing it.
import type { Page } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/browser.js";
import { expectTask } from "./carrom-hands.ts";
import { CrapsTable } from "./craps-table.ts";
import {
  concede,
  offlineLine,
  press,
  startCarrom,
  strike,
  visitUntilReady,
} from "./site-player.ts";
import { expect, expectAccessible } from "./support/fixture.ts";
import { test } from "./support/site.ts";

/** A name for loopback that is no secure context, like an address on a home network. */
const LAN_HOST = "parlour.test";
const launch = launchOptions();
test.use({
  reducedMotion: "reduce",
  launchOptions: {
    ...launch,
    args: [...(launch.args ?? []), `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  },
});

const heading = (page: Page, name: string) => page.getByRole("heading", { name }).first();

test("after one visit to home, both games and every screen work with the server stopped", async ({
  page,
  site,
}) => {
  await visitUntilReady(page, site.url);
  await expect(page.locator(".toast")).toHaveText("Ready to play offline.");
  await expectAccessible(page);
  expect(site.requests.filter((path) => !path.startsWith(site.subPath))).toEqual([]);
  await site.stop();
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));

  // The page that was open all along comes first, and then one that is opened offline.
  await startCarrom(page, "Computer");
  await press(page, "Hint");
  await expect(page.getByRole("button", { name: "Line it up" })).toBeVisible();
  await strike(page);
  await expect(page.getByRole("list", { name: "Rulings" })).toContainText("Computer");
  await page.goto(page.url().replace("/t/", "/review/"));
  await expect(heading(page, "Stroke 1 of")).toBeVisible();

  await page.goto(site.url);
  await expect(offlineLine(page)).toHaveText("Ready to play offline.");
  await press(page, "Add a player");
  await page.getByRole("textbox").fill("Ann");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: /^Ann/ }).click();
  await expect(heading(page, "Ann")).toBeVisible();
  await page.goto("#/craps");
  await press(page, /^Play with \$100/);
  await press(page, "Roll with $5 on pass");
  await expect(new CrapsTable(page).call).toContainText(/The point is \d+\.|a natural\.|craps\./);

  const strategy = encodeURIComponent("field 10\nfor 2 rolls");
  for (const [address, words] of Object.entries({
    "/carrom/practice": "Hint",
    "/carrom/review": "Look back at a game",
    "/carrom/how-to-play": "How to play",
    "/craps/practice": "Start practising",
    "/craps/lesson": "Step 1 of",
    "/craps/drill": "The winnings",
    [`/craps/watch#strategy=${strategy}&seed=3`]: "Over after 2 rolls",
    "/lab#sessions=2000": "$29.45",
    "/backup": "Restore",
  })) {
    await page.goto(site.urlOf(address));
    await expect(page.getByRole("main"), address).toContainText(words);
  }
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect(fonts).toContain("loaded");
  expect(failed.filter((url) => !url.endsWith("/sw.js"))).toEqual([]);
});

test("an address survives a reload, Back, a new tab and sharing", async ({ page, site, visit }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "Carrom", exact: true }).click();
  const practice = page.getByRole("link", { name: "Practice board" });
  await expect(practice).toHaveJSProperty("href", site.urlOf("/carrom/practice"));
  await practice.click();
  await page.reload();
  await expectTask(page, "strike");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page).toHaveURL(site.urlOf("/carrom"));
  await page.goBack();
  await expect(heading(page, "Pull up a chair.")).toBeVisible();

  await page.goto(site.urlOf("/craps/lesson"));
  await expect(page).toHaveURL(site.urlOf("/craps/lesson?done=0"));

  await page.goto(site.urlOf("/lab#strategy=pass&sessions=2000"));
  await press(page, /^Share/);
  const link = await page.getByLabel("Link to this question").inputValue();
  expect(link).toContain(site.urlOf("/lab#"));
  const friend = await visit(link);
  await expect(friend.getByRole("article", { name: "pass" })).toContainText("Exact");
});

test("the folder opens with or without its slash, or by index.html", async ({ page, site }) => {
  const bare = site.url.slice(0, -1);
  for (const url of [bare, `${site.url}index.html`, `${site.url}?from=chat`]) {
    await page.goto(`${url}#/carrom/how-to-play`);
    await page.getByRole("link", { name: "Play a game" }).click();
    await expect(heading(page, "Who plays?")).toBeVisible();
  }
  // Some servers send the page itself where others redirect.
  const html = await (await fetch(site.url)).text();
  site.intercept = (_, answer) =>
    answer.status === 301
      ? { status: 200, headers: { "content-type": "text/html" }, body: html }
      : answer;
  await page.goto(`${bare}?unredirected#/craps/drill`);
  await expect(page.getByRole("textbox", { name: "The winnings" })).toBeVisible();
});

test("before its script comes the page has its name, and says if the script fails", async ({
  page,
  site,
}) => {
  site.intercept = (path, answer) => (path.endsWith(".js") ? null : answer);
  await page.goto(site.url);
  await expect(heading(page, "Parlour")).toBeVisible();
  await expect(page.getByText("Parlour could not be fetched.")).toBeVisible();
});

test("over plain HTTP it plays, and says what is missing", async ({ page, site }) => {
  await page.goto(site.url.replace("localhost", LAN_HOST));
  await expect(offlineLine(page)).toContainText("open it at an https address");
  await startCarrom(page, "Together");
  await strike(page);
  await expect(page.getByRole("list", { name: "Rulings" })).toContainText("Player 1");
});

test("each way to friends says that it needs a server", async ({ page, site }) => {
  async function expectNeedsServer() {
    await expect(page.getByRole("dialog").last()).toContainText(
      /needs a Parlour server.*npm start/,
    );
    await expect(page.getByRole("button", { name: /rejoin|Share on/ })).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
  await page.goto(site.url);
  await press(page, "Play on my phone");
  await expectNeedsServer();
  await page.goto("#/carrom");
  await page.getByRole("radio", { name: "By link" }).click();
  await expectAccessible(page);
  await expectNeedsServer();
  await expect(page.getByRole("radio", { name: "By link" })).not.toBeChecked();
  await page.getByRole("link", { name: "More" }).click();
  await page.getByLabel("Seat 2").selectOption("A friend, by link");
  await expectNeedsServer();
  await startCarrom(page, "Together");
  await press(page, "Friends");
  await expectNeedsServer();
  await page.goto("#/craps");
  await press(page, "Friends");
  await expectNeedsServer();
  expect(site.requests.join()).not.toMatch(/socket\.io|\/api\//);
});

test.describe("installing", () => {
  const offer = (page: Page) => page.locator(".notice", { hasText: /this device\?|To install/ });

  test("the browser accepts the manifest, and can draw each icon", async ({ page, site }) => {
    await page.goto(site.url);
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: site.url, startUrl: site.url, display: "kStandalone" });
    const widths = await page.evaluate(async () => {
      const { icons } = await (await fetch("manifest.webmanifest")).json();
      const apple = document.querySelector<HTMLLinkElement>("[rel=apple-touch-icon]")!;
      const drawn = [...icons, { src: apple.href, purpose: "apple" }].map(async (icon) => {
        const { width } = await createImageBitmap(await (await fetch(icon.src)).blob());
        return `${icon.purpose} ${width}`;
      });
      return Promise.all(drawn);
    });
    expect(widths).toEqual(["any 192", "any 512", "maskable 512", "apple 180"]);
  });

  test("it is offered after the first finished game, and not again", async ({ page, site }) => {
    const allowInstall = () =>
      page.evaluate(() => {
        const prompt = async () => void (document.body.dataset.prompted = "yes");
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
      });
    await page.clock.install();
    await page.goto(site.url);
    await startCarrom(page, "Together");
    await allowInstall();
    await page.clock.runFor(5000);
    await expect(offer(page)).toBeHidden();
    await concede(page);
    await offer(page).getByRole("button", { name: "Install" }).click();
    await expect(page.locator("body")).toHaveAttribute("data-prompted", "yes");

    await allowInstall();
    await startCarrom(page, "Together");
    await concede(page);
    await page.clock.runFor(5000);
    await expect(offer(page)).toBeHidden();
    await page.goto("#/");
    await expect(page.getByRole("button", { name: "Install" })).toBeVisible();
  });

  test("an iPhone, which has no prompt, is told the steps", async ({ page, site }) => {
    await page.addInitScript(() => {
      Object.defineProperties(navigator, {
        vendor: { value: "Apple Computer, Inc." },
        maxTouchPoints: { value: 5 },
      });
    });
    await page.goto(site.url);
    await startCarrom(page, "Together");
    await concede(page);
    await expect(offer(page)).toContainText("tap Share, then Add to Home Screen");
  });
});

test("the screen stays awake during either game, and only then", async ({ page, site }) => {
  await page.addInitScript(() => {
    let held = 0;
    const show = (change: number) => void (document.body.dataset.awake = String((held += change)));
    navigator.wakeLock.request = async () => {
      show(1);
      return { released: false, release: async () => show(-1) } as WakeLockSentinel;
    };
  });
  const expectLocks = (count: number) =>
    expect(page.locator("body")).toHaveAttribute("data-awake", String(count));
  await page.goto(site.url);
  await startCarrom(page, "Together");
  await expectLocks(1);
  await concede(page);
  await expectLocks(0);
  await page.goto("#/craps");
  await expectLocks(1);
  await page.goto("#/");
  await expectLocks(0);
});
