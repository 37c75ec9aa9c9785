import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { rulesFor, setupFor } from "../../src/carrom/index.ts";
import { CATALOGUE } from "../../src/words/english.generated.ts";
import { PLAY_SELECTOR, playFromMenu } from "../support/carrom-menu.ts";
import { expectTask } from "./carrom-hands.ts";
import { press, savedState } from "./carrom-scenes.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support/fixture.ts";

const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const picture = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

/** Controls that are off the screen, too small to touch, under another, or whose words are cut. */
function misfits(page: Page) {
  return page.getByRole("main").evaluate((main) =>
    [...main.querySelectorAll<HTMLElement>("a, button, label")]
      .filter((control) => {
        const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
        if (width === 0) return false;
        const isOnTop = control.contains(
          document.elementFromPoint(left + width / 2, top + height / 2),
        );
        const words = control.querySelector("bdi");
        // A level that is not chosen may keep its name for screen readers alone.
        const isCut =
          words !== null && words.clientWidth > 1 && words.scrollWidth > words.clientWidth;
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !isInside || !isOnTop || isCut || Math.min(width, height) < 43.5;
      })
      .map((control) => control.textContent),
  );
}

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("labels twice as long are whole, and the menu stays on one screen", async ({ page }) => {
    const doubled = CATALOGUE.replace(/^((?:menu-|level-|more)\S* = )([\w ]+)$/gm, "$1$2$2");
    await page.route("**/words-en*", (route) => route.fulfill({ body: gzipSync(doubled) }));
    await page.goto("/carrom");
    for (const opponent of ["TogetherTogether", "ComputerComputer"]) {
      await picture(page, opponent).tap();
      for (const [width, height] of [
        [320, 480],
        [640, 300],
        [360, 560],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => misfits(page)).toEqual([]);
      }
    }
    await expect(picture(page, "MasterMaster")).not.toBeChecked();
  });

  test("two taps start Quick against Learner, and a double tap makes one game", async ({
    page,
    server,
  }) => {
    const sizes = [
      [320, 480],
      [640, 300],
      [1440, 900],
      [360, 560],
    ];
    const play = page.locator(PLAY_SELECTOR);
    await page.goto("/");
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expect(play).toBeInViewport({ ratio: 1 });
    }
    await play.tap();
    await expect(picture(page, "Quick")).toBeChecked();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Play", exact: true }).dblclick();
    await expectTask(page, "strike");
    expect(await server.call("tables")).toMatchObject([
      {
        setup: setupFor("quick", { guides: [true, false] }),
        seats: [{ kind: "person", name: null }, { level: "learner" }],
      },
    ]);

    const game = page.url();
    await follow(page, "Back");
    await expect(page.getByRole("main").locator(".primary")).toHaveText("Continue");
    await expect(play).toHaveText("New game");
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expect(play).toBeInViewport({ ratio: 1 });
      expect(await misfits(page), `${width}×${height}`).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
    await picture(page, "Family").check();
    await expect(page.getByRole("main").locator(".primary")).toHaveText("New game");
    await follow(page, "Continue");
    await expect(page).toHaveURL(game);
  });

  test("a head start is one picture, and nothing that is set is out of sight", async ({
    page,
    server,
  }) => {
    await page.goto("/carrom");
    await picture(page, "Together").check();
    await picture(page, "Player 2").check();
    const summary = page.getByRole("button", { name: /^Changes: 3/ });
    for (const [width, height] of [
      [320, 480],
      [640, 300],
      [360, 560],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(summary).toContainText("Head start: Player 2");
      expect(await misfits(page), `${width}×${height}`).toEqual([]);
    }
    await expectAccessible(page);
    await summary.tap();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
    await press(page, "Keep them");
    await follow(page, "More");
    await press(page, "Help");
    for (const name of ["Player 2", "Done"]) {
      await expect(page.getByRole("button", { name, exact: true })).toBeInViewport({ ratio: 1 });
    }
    await field(page, "Hints").uncheck();
    await page.setViewportSize({ width: 320, height: 480 });
    await press(page, "Done");
    await expect(page.getByRole("button", { name: /^Changes: 4/ })).toContainText(
      "See what is changed",
    );
    await playFromMenu(page);
    expect((await savedState(page, server)).setup.handicaps).toEqual([
      {},
      { fewerCoins: 2, longGuide: true, secondTry: true },
    ]);
  });

  test("a choice that can't work is refused with a way on, and departures can be undone", async ({
    page,
  }) => {
    await page.goto("/");
    await page.locator(PLAY_SELECTOR).tap();
    await follow(page, "More");
    await field(page, "Players").selectOption("Three");
    const refusal = page.getByRole("dialog", { name: "These don't go together" });
    await expect(refusal).toContainText("Three players can't share two colours.");
    await press(page, "Cancel");
    await expect(field(page, "Players").locator(":checked")).toHaveText("Two");
    await field(page, "Players").selectOption("Three");
    await expect(refusal.getByRole("listitem")).toHaveText(["Game: Freestyle"]);
    await expectAccessible(page);
    await press(page, "Change this too");
    await page.goBack();

    await expect(page.getByText("Players: Three")).toBeVisible();
    await picture(page, "Family").click();
    await press(page, "Cancel");
    await expect(picture(page, "Freestyle")).toBeChecked();
    await page.getByRole("button", { name: "Players: Three" }).tap();
    await press(page, "Reset");
    await expect(page.getByText("Any coin counts.")).toBeVisible();
    await page.reload();
    await follow(page, "Back");
    await expect(page).toHaveURL("/");
  });
});

test("More is remembered, and makes the game", async ({ page, server }) => {
  await page.goto("/carrom");
  await picture(page, "Tournament").check();
  await picture(page, "Club").check();
  await follow(page, "More");
  await field(page, "Players").selectOption("Four, in teams");
  await field(page, "Seat 3").selectOption("Computer (Master)");
  await field(page, "Seat 2").selectOption("New player…");
  await field(page, "Name").fill("<b>Ann</b>");
  await press(page, "Save");
  await field(page, "Who breaks").selectOption("<b>Ann</b>");
  await press(page, "Help");
  await press(page, "<b>Ann</b>");
  const ann = page.getByRole("group", { name: "<b>Ann</b>" });
  await ann.getByLabel("Aim guide").selectOption("Longer");
  await ann.getByLabel("Team's coins").selectOption("6 of 9");
  await ann.getByLabel("Second try").check();
  await expectAccessible(page);
  await press(page, "Rules");
  await field(page, "Best of three").check();

  await page.reload();
  await press(page, "Done");
  await playFromMenu(page);
  expect((await savedState(page, server)).setup).toEqual(
    setupFor("tournament", {
      rules: { ...rulesFor("tournament"), games: 3 },
      players: 4,
      breaker: 1,
      guides: [false, true, false, false],
      handicaps: [{}, { fewerCoins: 3, longGuide: true, secondTry: true }, {}, { fewerCoins: 3 }],
    }),
  );
  expect((await server.call("tables"))[0].seats).toMatchObject([
    { kind: "person" },
    { name: "<b>Ann</b>" },
    { level: "master" },
    { level: "club" },
  ]);
});

test("house rules are saved, replaced, renamed, chosen again and deleted", async ({
  page,
  server,
}) => {
  await page.goto("/carrom");
  await picture(page, "Family").check();
  await follow(page, "Our rules");
  await field(page, "Boards").selectOption("4");
  await press(page, "Save these rules");
  await field(page, "Name of the rules").fill("Ours");
  await page.keyboard.press("Enter");
  await field(page, "No direct hit").check();
  await expect(field(page, "Game").locator(":checked")).toHaveText("Ours");
  await expect(page.getByText("Changed, and not saved yet.")).toBeVisible();
  await press(page, "Save changes");
  await press(page, "Save");
  await press(page, "Rename Ours");
  await field(page, "Name of the rules").fill("பாட்டி <i>");
  await press(page, "Save");
  await expectAccessible(page);
  await press(page, "Done");

  await picture(page, "Family").check();
  await expect(page.getByText("One board, as it is played at home.")).toBeVisible();
  await page.reload();
  await playFromMenu(page, "பாட்டி <i>");
  const { rules, houseName } = (await savedState(page, server)).setup;
  expect(rules).toEqual(rulesFor("family", { boards: 4, noDirectHit: true }));
  expect(houseName).toBe("பாட்டி <i>");

  await page.goto("/carrom?more=rules");
  await press(page, "Delete பாட்டி <i>");
  await press(page, "Delete");
  await press(page, "Done");
  await expect(page.getByRole("link", { name: "Our rules" })).toBeVisible();
  await expect(page.getByText("Boards: 4 · No direct hit: On")).toBeVisible();
});

test("a guest reads the rules of a game for three before sitting, and keeps them", async ({
  server,
  visit,
}) => {
  const owner = await visit(await server.share());
  await owner.evaluate(
    (menu) => localStorage.setItem("parlour.carrom.menu", JSON.stringify(menu)),
    {
      house: { name: "Sunday", ruleSet: "freestyle", switches: { coins: 6 }, threePlayers: true },
      usesHouse: true,
      players: 3,
      handicaps: { open: [{}, {}, { secondTry: true }] },
    },
  );
  await owner.goto(new URL("/carrom", owner.url()).href);
  await playFromMenu(owner, "By link");
  await expect(owner.getByRole("region", { name: "The rules" })).toContainText("Sunday");

  const guest = await visit(owner.url(), SMALL_PHONE);
  const terms = guest.getByRole("region", { name: "The rules" });
  await expect(terms.getByRole("heading")).toHaveText("Sunday Freestyle");
  await expect(terms.getByRole("listitem")).toHaveText([
    /^Seat 3 gets a second try/,
    /^Three play/,
    /6 coins/,
    "Hints are allowed.",
  ]);
  await expect(field(guest, "Your name")).toBeInViewport({ ratio: 1 });
  await expect(guest.getByRole("button", { name: "Sit down" })).toBeInViewport({ ratio: 1 });
  await press(guest, "Save to my menu");
  await press(guest, "Save");
  await expect(terms).toContainText("Saved on your menu");
  await expectAccessible(guest);
  await field(guest, "Your name").fill("Cy");
  await guest.getByRole("radio", { name: "Seat 3" }).check();
  await expect(terms).toContainText("You get a second try");
  await press(guest, "Sit down");
  await expect(owner.getByText("Cy gets a second try")).toBeVisible();

  await guest.goto(new URL("/carrom", guest.url()).href);
  await picture(guest, "Sunday").check();
  await follow(guest, "More");
  await expect(field(guest, "Seat 3")).toBeVisible();
});

test("a game that does not exist says so", async ({ page }) => {
  await page.goto("/carrom/t/nowhere");
  await expect(page.getByRole("heading")).toHaveText("This game can't be opened");
});
