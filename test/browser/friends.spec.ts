import type { Page } from "@playwright/test";
import { setupFor } from "../../src/carrom/index.ts";
import { boardOf, expectTask, holdByMouse, playStroke } from "./carrom-hands.ts";
import { TABLES } from "../../src/craps/index.ts";
import { ABSENT_PLAYER_MS } from "../../src/host/api/index.ts";
import { CrapsTable } from "./craps-table.ts";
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
import {
  expect,
  expectAccessible,
  PHONE,
  SMALL_PHONE,
  test,
  type Server,
} from "./support/fixture.ts";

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
    const hasWon = page === east || page === west;
    await expect(resultOn(page)).toContainText(hasWon ? "You win!" : "Bo and Di");
  }
  await expect(owner.getByText(MARKUP).first()).toBeVisible();
  await expect(owner.locator("img[src=x]")).toHaveCount(0);

  await east.getByRole("link", { name: "Review" }).click();
  await expect(east.getByRole("heading")).toHaveText("Good try");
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
  const watcher = await visit(`${link}?guest`);
  await expect(watcher).toHaveURL(link);
  await expectTask(watcher, "watch");

  await holdByMouse(owner, { ...MISS, offset: 120 });
  await expect(watcher.locator("input[type=range]")).toHaveValue(/^(119|120)/);
  await owner.keyboard.press("Escape");

  await press(guest, "Friends");
  await press(guest, "Nice one!");
  await expect(owner.getByText("Bo: “Nice one!”")).toBeVisible();
  await press(watcher, "Friends");
  await expect(watcher.getByRole("dialog")).toContainText(/You are watching.*the owner's link/);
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
  await browser.goto("about:blank");
  await expect(seat).toContainText("away");
  await seat.getByRole("button", { name: "Give to…" }).click();
  await press(owner, "Computer (Club)");
  await expect(owner.getByText("Bo loses the seat.")).toBeVisible();
  await press(owner, "Give it away");
  await expect(owner.getByText("Computer (Club) has Bo's seat now.")).toBeVisible();
  await press(owner, "Close");
  await expect(owner.getByRole("list", { name: "Score" })).toContainText("Computer");
  const rulings = rulingsOn(owner).getByRole("listitem");
  await expect(rulings).toHaveCount(2);
  await playStroke(owner, MISS);
  await expect(rulings.nth(3)).toBeAttached();
  await browser.goBack();
  await expect(browser.getByText("Computer (Club) has your seat now.")).toBeVisible();
});

test("whoever waits for an absent player is told the wait, and can then claim the win", async ({
  page: owner,
  server,
  visit,
}) => {
  const guest = await visit(await invite(owner, server, 2), SMALL_PHONE);
  await sit(guest, "Bo");
  await playStroke(owner, MISS);
  await owner.goto("about:blank");
  await expect(guest.getByText("Player 1 is away. After 2 minutes")).toBeVisible();
  await press(guest, "Friends");
  await expect(guest.getByRole("button", { name: /Claim|Give to/ })).toHaveCount(1);
  await press(guest, "Close");

  server.skipTime(ABSENT_PLAYER_MS);
  await press(guest, "Choose");
  await expect(guest.getByRole("button", { name: /Claim|Give to/ })).toHaveCount(3);
  await expect(guest.getByRole("button", { name: "Choose" })).toBeHidden();
  await expectAccessible(guest);
  await press(guest, "Claim the win");
  await expect(guest.getByRole("dialog")).toContainText("This can't be undone.");
  await press(guest, "Claim the win");
  await expect(resultOn(guest)).toBeVisible();
  await owner.goBack();
  await expect(resultOn(owner)).toContainText("the win was claimed");
  await guest.goto(new URL("/", guest.url()).href);
  await guest.getByRole("link", { name: "Bo $100" }).click();
  await expect(guest.getByRole("link", { name: /^Won: they left/ })).toBeVisible();
});

test("rejoin links work when pasted, until they are stopped, and after a rematch", async ({
  page: owner,
  server,
  visit,
}) => {
  const link = await invite(owner, server, 2);
  const guest = await visit(link, SMALL_PHONE);
  await sit(guest, "Bo");
  const field = guest.getByLabel("Your rejoin link");
  async function showLink() {
    await press(guest, "Friends");
    await press(guest, "My rejoin link");
    return field.inputValue();
  }
  const first = await showLink();
  await press(guest, "Close");
  const second = await showLink();
  await playStroke(owner, MISS);
  const other = await visit(link);
  await expectTask(other, "watch");
  await other.goto(first);
  await expectTask(other, "strike");
  await expect(other).toHaveURL(link);

  await press(guest, "Stop earlier links");
  await press(guest, "Stop them");
  const toast = await guest.getByText("This link is new.").boundingBox();
  const title = await guest.getByRole("dialog").getByRole("heading").boundingBox();
  expect(toast.y, "a toast is under a dialog's title").toBeGreaterThan(title.y + title.height);
  await expect(field).not.toHaveValue(second);
  const renewed = await field.inputValue();
  const late = await visit(second);
  await expect(late.getByText("This rejoin link no longer works")).toBeVisible();
  await press(owner, "Quit");
  await press(owner, "Concede");
  await press(owner, "Rematch");
  await expect(owner).not.toHaveURL(new RegExp(new URL(link).pathname));
  await late.goto(renewed);
  await expect(late).toHaveURL(new RegExp(new URL(owner.url()).pathname));
  await expect(late.getByRole("button", { name: "Quit" })).toBeVisible();
});

test("a player with a point on finishes it and comes back, and a deserted table says so", async ({
  page,
  server,
}) => {
  async function seat(name: string) {
    const { id: playerId } = await server.call("addPlayer", { name });
    return (await server.call("sitAtCraps", { playerId, rules: TABLES.casino })).tableId;
  }
  const [own, friends] = [await seat("Ann"), await seat("Bo")];
  const table = new CrapsTable(page);
  async function betAndRoll(total: string) {
    await table.type("pass 5");
    await table.use("Roll");
    await expect(table.total).toHaveText(total);
  }
  await page.goto(`/craps/t/${own}`);
  await betAndRoll("$105");
  await betAndRoll("$105");

  await page.goto(`/craps/t/${friends}`);
  await press(page, "Friends");
  await press(page, "Seat someone on this device");
  await press(page, "Sit down");
  await expect(page.getByRole("alert")).toContainText("at another table");
  await page.getByRole("link", { name: "Finish there, then come back" }).click();
  await expect(page).toHaveURL(new RegExp(own));
  await table.use("Roll");
  await expect(page.getByRole("button", { name: "Go back" })).toBeHidden();
  await table.use("Roll");
  await press(page, "Go back");
  await expect(page.getByLabel("Your name")).toHaveValue("Ann");
  await sit(page, "Ann");

  await press(page, "Friends");
  await server.call("leaveTable", { tableId: friends });
  await expect(page.getByRole("dialog")).toBeHidden();
  await press(page, "Friends");
  await expect(page.getByRole("dialog")).toContainText("Everyone has left this table.");
  await expect(page.getByRole("link", { name: "Play at your own table" })).toBeVisible();
});

test("after a restart with sharing on, the owner is pointed to their link", async ({
  page,
  server,
}) => {
  const { tableId } = await server.call("startCarrom", {
    setup: setupFor("family"),
    seats: [PERSON, PERSON],
  });
  await page.goto(`/carrom/t/${tableId}`);
  await expectTask(page, "strike");
  const ownersLink = await server.share();
  await expect(page.getByText("Do you run Parlour?")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Do you run Parlour?")).toBeVisible();
  await page.goto("/");
  await expect(page.getByText("Do you run Parlour?")).toBeVisible();
  await page.goto(ownersLink);
  await expect(page.getByRole("link", { name: "Carrom · Family" })).toBeVisible();
  await expect(page.getByText("Do you run Parlour?")).toBeHidden();

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/api/session*", (route) => held.then(() => route.continue()));
  await page.goto("/lab");
  await press(page, "Share");
  await expect(page.getByLabel("Link to this question")).not.toHaveValue(/localhost/);
  release();
  await expect(page.getByLabel("Link to this question")).toHaveValue(/^http:\/\/127.*\/lab#/);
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

  await expect(page.getByRole("dialog")).toContainText("It lasts 15 minutes.");
  await page.getByLabel("Link for your phone").hover();
  await page.mouse.down();
  await page.mouse.move(5, 450);
  await page.mouse.up();
  await press(page, "Copy");
  await expect(page.getByRole("dialog").getByText("Link copied.")).toBeInViewport();

  const link = `${server.url}/${hash}`;
  const phone = await visit(link, PHONE);
  await expect(phone.getByRole("link", { name: "Ann $100" })).toBeVisible();
  expect(phone.url()).toBe(`${server.url}/`);
  await page.reload();
  await expect(page.getByRole("link", { name: "Ann $100" })).toBeVisible();

  const used = await visit(server.url, SMALL_PHONE);
  await expect(used.getByText("None is needed to play")).toBeVisible();
  await press(used, "Add a player");
  await used.getByLabel("Name").fill("Bo");
  await press(used, "Save");
  await expect(used.getByRole("link", { name: "Bo $100" })).toBeVisible();
  await used.goto(link);
  await expect(used.getByRole("dialog")).toContainText("already has Bo");
  await press(used, "Cancel");
  await expect(used.getByRole("link", { name: "$100" })).toHaveText([/^Bo/]);

  await used.route("**/api/join", (route) => route.abort(), { times: 1 });
  await used.goto(link);
  await press(used, "Try again");
  await expect(used.getByRole("dialog")).toContainText("already has Bo");
  await used.reload();
  await press(used, "Bring them");
  for (const each of [used, page]) {
    await expect(each.getByRole("link", { name: "$100" })).toHaveText([/^Ann/, /^Bo/]);
  }
  await expect(used).toHaveURL(`${server.url}/`);
});
