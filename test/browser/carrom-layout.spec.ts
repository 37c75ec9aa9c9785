// The game screen on small phones, with the most that it ever has to show.
import type { Page } from "@playwright/test";
import { rulesFor } from "../../src/carrom/index.ts";
import { expectFitsEverywhere, SMALL_SCREENS } from "./carrom-frame.ts";
import { expectTask, playStroke } from "./carrom-hands.ts";
import {
  atPocket,
  LEFT,
  openGame,
  press,
  QUEEN,
  resultOn,
  RIGHT,
  sitter,
  SPARE_BLACK,
  SPARE_WHITE,
} from "./carrom-scenes.ts";
import { expect, expectAccessible, type Server, SMALL_PHONE, test } from "./support/fixture.ts";

test.use({ ...SMALL_PHONE, contextOptions: { reducedMotion: "reduce" } });

const LONG_NAMES = ["Venkatanarasimharaju", "WWWWWWWWWWWWWWWWWWWW", "Muhammad Abdul-Qadir"];
const COMPUTER = { kind: "computer", level: "champion" };
const ALL_SCREENS = [...SMALL_SCREENS, { width: 844, height: 330 }];

async function longNamed(server: Server) {
  const seats = [];
  for (const name of LONG_NAMES) {
    seats.push({ kind: "person", playerId: (await server.call("addPlayer", { name })).id });
  }
  return seats;
}

/** Words that are too long for two lines are set smaller, and none is lost. */
async function expectLineHolds(page: Page, words: string) {
  await page.setViewportSize(SMALL_SCREENS[0]!);
  const line = page.locator(".frame-line");
  const hidden = await line.locator(".frame-words").evaluate(async (box, text) => {
    const shown = [...box.childNodes];
    box.replaceChildren(text);
    await new Promise(requestAnimationFrame);
    const excess = box.scrollHeight - box.closest(".frame-line")!.clientHeight;
    box.replaceChildren(...shown);
    return excess;
  }, words);
  expect(hidden).toBeLessThanOrEqual(1);
  await expect(line).not.toHaveAttribute("data-fit");
}

const openDetails = (page: Page) => page.getByRole("button", { name: "The game so far" }).tap();

test("doubles with two clocks fits from the first stroke to the sheet, and the board stays put", async ({
  page,
  server,
}) => {
  await openGame(page, server, {
    ruleSet: "tournament",
    rules: { ...rulesFor("tournament", { minutes: 30 }), clock: 600 },
    hints: true,
    seats: [...(await longNamed(server)), COMPUTER],
    handicaps: [{ secondTry: true }, {}, {}, {}],
    position: {
      pieces: [sitter("queen", 0, LEFT), sitter("white", 0, RIGHT), SPARE_BLACK],
      scores: [21, 18],
    },
  });
  await expectTask(page, "strike");
  const boards = await expectFitsEverywhere(page, ALL_SCREENS);
  await press(page, "Hint");
  await press(page, "Line it up");
  expect(await expectFitsEverywhere(page, ALL_SCREENS)).toEqual(boards);
  await page.reload();
  await playStroke(page, atPocket(LEFT), "touch");
  await expectAccessible(page);
  await playStroke(page, atPocket(RIGHT), "touch");
  await expect(resultOn(page)).toContainText(`${LONG_NAMES[0]} and ${LONG_NAMES[2]} win`);
  expect(await expectFitsEverywhere(page, ALL_SCREENS)).toEqual(boards);

  await openDetails(page);
  await expect(page.getByRole("dialog")).toContainText("1 for the black left and 3 for the queen");
  const heading = await page.getByRole("row").first().boundingBox();
  expect(heading?.height, "a line for each partner").toBeLessThan(60);
  await expectAccessible(page);
});

test("three players fit, and news of a seat keeps off the board", async ({ page, server }) => {
  const seats = await longNamed(server);
  const position = { pieces: [SPARE_WHITE, SPARE_BLACK, QUEEN] };
  const tableId = await openGame(page, server, { ruleSet: "freestyle", seats, position });
  await expectTask(page, "strike");
  await expect(page.getByRole("list", { name: "Score" }).getByRole("listitem")).toHaveCount(3);
  const boards = await expectFitsEverywhere(page);
  await expectLineHolds(page, "Wrong pocket. The queen comes back. ".repeat(3));
  await server.call("giveSeat", { tableId, seat: 2, to: COMPUTER });
  await server.kill();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  expect(await expectFitsEverywhere(page)).toEqual(boards);
});
