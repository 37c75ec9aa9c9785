// Every translated screen takes its words from the catalogue, and fits a small phone.
import { aimOn, boardOf, expectTask, playStroke } from "./carrom-hands.ts";
import {
  atPocket,
  LEFT,
  openGame,
  QUEEN,
  savedState,
  sitter,
  SPARE_BLACK,
  SPARE_WHITE,
} from "./carrom-scenes.ts";
import { expect } from "./support/fixture.ts";
import { test } from "./support/site.ts";
import { leftBehind, testTour } from "./translated-check.ts";
import { press } from "./translated-reader.ts";
import { LEGS } from "./translated-tour.ts";

testTour(LEGS);

test("a game goes on when Urdu is picked, and its board, keys and aim don't mirror", async ({
  page,
  server,
}) => {
  const pieces = [sitter("white", 0, LEFT), sitter("white", 0, -LEFT), SPARE_WHITE, SPARE_BLACK];
  await openGame(page, server, { position: { pieces: [...pieces, QUEEN] } });
  await playStroke(page, atPocket(-LEFT), "touch");
  await expectTask(page, "strike");
  const before = await savedState(page, server);

  async function tryControls() {
    const aims = [];
    await boardOf(page).focus();
    for (const key of ["ArrowLeft", "KeyA", "ArrowRight", "KeyD"]) {
      await page.keyboard.press(key);
      aims.push(await aimOn(page));
    }
    return aims;
  }
  const leftToRight = await tryControls();

  await press(page, "game-settings");
  await page.locator("[data-language-button]").click();
  await page.locator("button[lang=ur]").click();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await leftBehind(page)).toEqual([]);
  expect(await savedState(page, server)).toEqual(before);
  expect(await tryControls()).toEqual(leftToRight);

  await playStroke(page, atPocket(LEFT), "touch");
  expect((await savedState(page, server)).board.pieces).toHaveLength(3);
});

test("a Tamil name is drawn in a Tamil typeface on an English page", async ({ server, visit }) => {
  const { id } = await server.call("addPlayer", { name: "வீரன்" });
  const page = await visit(`${server.url}/players/${id}`, { locale: "en" });
  await expect(page.locator("h1 bdi")).toBeVisible();
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const name = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1 bdi" });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", name);
  expect(fonts.map(({ familyName }) => familyName)).toEqual([
    expect.stringMatching(/Tamil|Nirmala/),
  ]);
});
