import type { Page } from "@playwright/test";
import { setupFor } from "../../src/carrom/index.ts";
import { boardOf, expectTask, holdByMouse, playStroke } from "./carrom-hands.ts";
import {
  atPocket,
  LEFT,
  MISS,
  PERSON,
  press,
  resultOn,
  RIGHT,
  rulingsOn,
  sitter,
} from "./carrom-scenes.ts";
import { expect, expectAccessible, PHONE, test, type Server } from "./support/fixture.ts";

const OPEN = { kind: "open" };
const MARKUP = "<img src=x>";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** The owner opens a board on a shared server, and reads its invitation off the screen. */
async function invite(page: Page, server: Server, players: 2 | 4) {
  const pieces = [
    { colour: "white", x: 0, y: 0 },
    sitter("queen", 3, LEFT),
    sitter("black", 3, RIGHT),
  ];
  const { tableId } = await server.call("startCarrom", {
    setup: setupFor("family", { players, position: { pieces } }),
    seats: [PERSON, OPEN, OPEN, OPEN].slice(0, players),
  });
  await page.goto(await server.share());
  await page.getByRole("link", { name: "Carrom · Family" }).click();
  await expect(page).toHaveURL(`${server.url}/carrom/t/${tableId}`);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  return page.getByLabel("Invitation link").inputValue();
}

async function sit(page: Page, name: string, seat?: number) {
  await page.getByLabel("Your name").fill(name);
  if (seat) await page.getByLabel(`Seat ${seat}`).check();
  await press(page, "Sit down");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("four households play doubles across a dropped connection and a restart", async ({
  page: owner,
  server,
  visit,
}) => {
  test.slow();
  const link = await invite(owner, server, 4);
  await expectAccessible(owner);
  const [east, north, west] = [await visit(link, PHONE), await visit(link), await visit(link)];
  await expect(east.getByLabel("Your name")).toBeVisible();
  await expectAccessible(east);
  await sit(west, "Di", 4);
  await sit(east, "Bo", 2);
  await sit(north, MARKUP);
  await expect(owner.getByRole("dialog")).toBeHidden();

  await east.context().setOffline(true);
  await expect(east.getByText("Reconnecting…")).toBeVisible();
  await playStroke(owner, MISS);
  await east.context().setOffline(false);
  await expect(east).toHaveTitle(/^Your turn/);
  await expect(owner).not.toHaveTitle(/Your turn/);
  await playStroke(east, MISS, "touch");

  await expectTask(north, "strike");
  await server.kill();
  await expect(north.getByText("Reconnecting…")).toBeVisible();
  const hand = await holdByMouse(north, MISS);
  await hand.lift();
  await server.start();

  await expectTask(west, "strike");
  await expect(west).toHaveTitle(/^Your turn/);
  const titles = await west.evaluateHandle(() => {
    const titles = new Set([document.title]);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => titles.add(document.title)).observe(document.head, changes);
    return titles;
  });
  await playStroke(west, atPocket(LEFT));
  await expect(rulingsOn(west)).toContainText(/cover/i);
  expect(await titles.evaluate(({ size }) => size), "playing on calls nobody back").toBe(1);
  await playStroke(west, atPocket(RIGHT));
  for (const page of [owner, east, north, west]) {
    await expect(resultOn(page)).toContainText("Bo and Di");
  }
  await expect(owner.getByText(MARKUP).first()).toBeVisible();
  await expect(owner.locator("img[src=x]")).toHaveCount(0);

  await east.getByRole("link", { name: "Review" }).click();
  await expect(east.getByRole("heading")).toHaveText(/^Stroke 1/);
  await expect(boardOf(east)).toHaveAttribute("data-bottom", "1");

  await press(west, "Rematch");
  await owner.getByRole("link", { name: "Go to the rematch" }).click();
  await expect(owner).not.toHaveURL(new RegExp(new URL(link).pathname));
  await expect(west).toHaveURL(new RegExp(new URL(owner.url()).pathname));
});

test("friends see each other's aim and reactions, and a latecomer only watches", async ({
  page: owner,
  server,
  visit,
}) => {
  const link = await invite(owner, server, 2);
  const guest = await visit(link);
  await sit(guest, "Bo");
  const watcher = await visit(link);
  await expectTask(watcher, "watch");

  await holdByMouse(owner, { ...MISS, offset: 120 });
  await expect(watcher.locator("input[type=range]")).toHaveValue(/^(119|120)/);
  await owner.keyboard.press("Escape");

  await press(guest, "Friends");
  await press(guest, "Nice one!");
  await expect(owner.getByText("Bo: “Nice one!”")).toBeVisible();
  await press(watcher, "Friends");
  await expect(watcher.getByText("whoever opens this link watches")).toBeVisible();
  await expect(watcher.getByRole("button", { name: /Nice one|Give to|rejoin/ })).toHaveCount(0);
});

test("a rejoin link carries a seat, and an abandoned one goes to the computer", async ({
  page: owner,
  server,
  visit,
}) => {
  const chatApp = await visit(await invite(owner, server, 2));
  await sit(chatApp, "Bo");
  await press(chatApp, "Friends");
  await press(chatApp, "My rejoin link");
  const browser = await visit(await chatApp.getByLabel("Your rejoin link").inputValue());
  await chatApp.close();
  await playStroke(owner, MISS);
  await playStroke(browser, MISS);
  expect(browser.url()).not.toContain("#");

  await press(owner, "Friends");
  const seat = owner.getByRole("dialog").getByRole("listitem").filter({ hasText: "Bo" });
  await expect(seat).toContainText("connected");
  await browser.close();
  await expect(seat).toContainText("away");
  await seat.getByRole("button", { name: "Give to…" }).click();
  await press(owner, "Computer (Club)");
  await press(owner, "Close");
  await expect(owner.getByRole("list", { name: "Score" })).toContainText("Computer");
  const rulings = rulingsOn(owner).getByRole("listitem");
  await expect(rulings).toHaveCount(2);
  await playStroke(owner, MISS);
  await expect(rulings.nth(3)).toBeAttached();
});

test("the page turns sharing on, and its phone link brings the players along", async ({
  page,
  server,
  visit,
}) => {
  await server.call("addPlayer", { name: "Ann" });
  await page.goto("/");
  await press(page, "Play on my phone");
  await press(page, "Share on my network");
  const { hash } = new URL(await page.getByLabel("Link for your phone").inputValue());
  await expectAccessible(page);

  const stranger = await visit(server.url);
  await expect(stranger.getByText("None is needed to play")).toBeVisible();
  const phone = await visit(`${server.url}/${hash}`, PHONE);
  await expect(phone.getByRole("link", { name: "Ann $100" })).toBeVisible();
  expect(phone.url()).toBe(`${server.url}/`);
  await page.reload();
  await expect(page.getByRole("link", { name: "Ann $100" })).toBeVisible();
});
