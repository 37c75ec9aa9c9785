import { setupFor } from "../../src/carrom/index.ts";
import { PERSON, press } from "./carrom-scenes.ts";
import { DESKTOP, expect, expectAccessible, PHONE_SIDEWAYS, test } from "./support/fixture.ts";

const TINY_PHONE = { viewport: { width: 320, height: 480 } };

for (const [name, screen] of Object.entries({ DESKTOP, TINY_PHONE, PHONE_SIDEWAYS })) {
  test(`home fits a ${name} and asks nothing of other hosts`, async ({ page, server }) => {
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await server.call("addPlayer", { name: "W".repeat(40) });
    await page.setViewportSize(screen.viewport);
    await page.goto("/");
    await expect(page.getByRole("link", { name: "WWW" })).toBeVisible();
    await expect(page.locator(".home-board canvas").first()).toBeVisible();
    await expect(page.locator(".home-felt > *")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      screen.viewport.width,
    );
    const tops = await page
      .getByRole("banner")
      .locator("a, button")
      .evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().top)));
    expect(new Set(tops).size, "the masthead is one line").toBe(1);
    expect([...origins]).toEqual([server.url]);
  });
}

test("a player is added, has a history, and is renamed and removed", async ({ page, server }) => {
  await page.goto("/");
  await press(page, "Add a player");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toHaveText("A name needs at least one character.");
  await page.getByLabel("Name").fill("Ann");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();

  const [{ id: playerId }] = await server.call("players");
  const seats = [{ ...PERSON, playerId }, PERSON];
  const { tableId } = await server.call("startCarrom", { setup: setupFor("family"), seats });
  await server.call("move", { tableId, seat: 1, move: { type: "concede" }, moveId: "m", after: 0 });
  await page.getByRole("link", { name: "Ann $100" }).click();
  await expect(page.getByRole("link", { name: /^Won: they conceded/ })).toHaveAttribute(
    "href",
    `/carrom/review/${tableId}`,
  );
  await expectAccessible(page);

  await press(page, "Rename");
  await page.getByLabel("Name", { exact: true }).fill("Anna");
  await press(page, "Save");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Anna");
  await press(page, "Remove");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("None is needed to play")).toBeVisible();
});

test("a game finished without a name is found from home, with its help marked", async ({
  page,
  server,
}) => {
  const setup = setupFor("family", { houseName: "Ours" });
  const { tableId } = await server.call("startCarrom", { setup, seats: [PERSON, PERSON] });
  await server.call("move", { tableId, seat: 0, move: { type: "rack" }, moveId: "r", after: 0 });
  await server.call("hint", { tableId, seat: 0 });
  await server.call("move", { tableId, seat: 1, move: { type: "concede" }, moveId: "m", after: 1 });
  await page.goto("/");
  const game = page.getByRole("region", { name: "Finished games" }).getByRole("link");
  await expect(game).toHaveText(/^Player 1 won by concessionOurs · Two playersWith hints/);
  await expectAccessible(page);
  await game.click();
  await expect(page).toHaveURL(new RegExp(`/carrom/review/${tableId}`));
});

test("mute is remembered, and an address with nothing at it says so", async ({ page }) => {
  await page.goto("/");
  await press(page, "Turn sound off");
  await page.goto("/players/nobody");
  await expect(page.getByRole("heading")).toHaveText("No such player");
  await expect(page.getByRole("button", { name: "Turn sound on" })).toBeVisible();
  await expectAccessible(page);
});

test("Continue pages past 30, discards after asking, and follows changes", async ({
  page,
  server,
}) => {
  const start = () =>
    server.call("startCarrom", { setup: setupFor("family"), seats: [PERSON, PERSON] });
  await Promise.all(Array.from({ length: 31 }, start));
  await page.goto("/");
  const games = page.getByRole("region", { name: "Continue" }).getByRole("listitem");
  await press(page, "Show more");
  await expect(games).toHaveCount(30);
  await press(page, "Show more");
  await expect(games).toHaveCount(31);

  await games.last().getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("dialog")).toContainText("ends with no result");
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(games).toHaveCount(30);

  const { id: playerId } = await server.call("addPlayer", { name: "Ann" });
  await server.call("sitAtCraps", { playerId });
  await expect(games.first()).toContainText("Craps");
  await page.getByRole("link", { name: "Ann $100" }).click();
  await server.call("renamePlayer", { playerId, name: "Anna" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Anna");
});
