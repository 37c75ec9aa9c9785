import { readFileSync } from "node:fs";
import { carrom, strikerAt } from "../../src/carrom/index.ts";
import { replay, unwrap } from "../../src/core/index.ts";
import { readRecordFile } from "../../src/protocol/carrom-record.ts";
import { aimOn, boardOf, expectTask, holdByMouse, playStroke } from "./carrom-hands.ts";
import {
  atPocket,
  expectRuling,
  expectTurn,
  LEFT,
  MISS,
  openGame,
  panelOf,
  PERSON,
  press,
  QUEEN,
  resultOn,
  RIGHT,
  rulingsOn,
  savedState,
  sitter,
  SPARE_BLACK,
  SPARE_WHITE,
} from "./carrom-scenes.ts";
import { expect, expectAccessible, PHONE, PHONE_SIDEWAYS, test } from "./support/fixture.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ENDGAME = { pieces: [sitter("queen", 0, LEFT), sitter("white", 0, RIGHT), SPARE_BLACK] };
const MID_GAME = { pieces: [SPARE_WHITE, SPARE_BLACK, QUEEN] };

test("two players finish a board by mouse, across a reload and a restart", async ({
  page,
  server,
}) => {
  await openGame(page, server, { position: { ...ENDGAME, seat: 1 } });
  await expectTurn(page, "Black side's turn", "Player 2 to strike");
  await playStroke(page, MISS);
  await page.reload();
  await expectRuling(page, "Nothing went in: Player 2's turn ends.");

  await playStroke(page, atPocket(LEFT));
  await expect(page.getByRole("log")).toContainText("Player 1 must cover the queen next.");
  await server.restart();
  await expectTurn(page, "White side's turn", "Player 1 to cover the queen");
  await expectAccessible(page);
  await playStroke(page, atPocket(RIGHT));
  await expect(resultOn(page)).toContainText(
    "Player 1 wins4 points.The board scores 1 for the black left and 3 for the queen.",
  );
  await expectAccessible(page);

  await expect(page.getByRole("button", { name: "Quit" })).toBeHidden();

  const download = page.waitForEvent("download");
  await press(page, "Save record");
  const { record } = unwrap(readRecordFile(readFileSync(await (await download).path())));
  expect(replay(carrom, record)).toEqual(await savedState(page, server));

  await press(page, "Rematch");
  await expectTurn(page, "White side's turn", "Player 2 to break");
});

test("four players take a round by mouse, and the board can turn to face them", async ({
  page,
  server,
}) => {
  await openGame(page, server, { position: MID_GAME, seats: [PERSON, PERSON, PERSON, PERSON] });
  for (const seat of [0, 1, 2, 3]) {
    await expectTurn(
      page,
      `${seat % 2 ? "Black" : "White"} side's turn`,
      `Player ${seat + 1} to strike`,
    );
    expect((await aimOn(page)).edge).toBe(seat);
    await expect(boardOf(page).locator(".lit")).toHaveText(`Player ${seat + 1}`);
    if (seat === 2) {
      await press(page, "Settings");
      await page.getByLabel("Turn the board").check();
      await page.getByLabel("Aim guide for Player 3").uncheck();
      await expectRuling(page, "Player 3 turns the aim guide off.");
      await expectAccessible(page);
      await press(page, "Close");
    }
    await expect(boardOf(page)).toHaveAttribute("data-bottom", String(seat < 2 ? 0 : seat));
    await playStroke(page, MISS);
  }
  await expectTurn(page, "White side's turn", "Player 1 to strike");
});

test("a board is won and a rematch begun by keyboard alone", async ({ page, server }) => {
  await openGame(page, server, { position: ENDGAME });
  await playStroke(page, atPocket(LEFT), "keys");
  await playStroke(page, atPocket(RIGHT), "keys");
  await expect(resultOn(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectTurn(page, "White side's turn", "Player 2 to break");
  await page.keyboard.press("ArrowUp");
  await expect(boardOf(page)).toBeFocused();
});

const TOUCH_SCREENS = {
  "a phone held upright": PHONE,
  "a phone held sideways": PHONE_SIDEWAYS,
  "a tablet": { ...PHONE, viewport: { width: 820, height: 1180 } },
  "a phone under its browser's bars": { ...PHONE, viewport: { width: 390, height: 664 } },
};

for (const [name, screen] of Object.entries(TOUCH_SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test("a doubles board is won by touch, with nothing out of sight", async ({ page, server }) => {
      const computer = { kind: "computer", level: "champion" };
      const seats = [PERSON, computer, computer, computer];
      const rules = { clock: 600, games: 3 } as const;
      await openGame(page, server, {
        ruleSet: "tournament",
        rules,
        hints: true,
        seats,
        position: ENDGAME,
      });
      await playStroke(page, atPocket(LEFT), "touch");
      const buttons = await page.getByRole("button").all();
      for (const part of [boardOf(page), rulingsOn(page), ...buttons]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await expectAccessible(page);
      await playStroke(page, atPocket(RIGHT), "touch");
      await expect(resultOn(page)).toContainText("win the board");
      await expect(resultOn(page)).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test("the score changes only once the stroke has been shown", async ({ page, server }) => {
  const pieces = [...MID_GAME.pieces, sitter("white", 0, LEFT), sitter("black", 0, RIGHT)];
  await openGame(page, server, { ruleSet: "freestyle", position: { pieces } });
  await expectTask(page, "strike");
  const seen = await boardOf(page).evaluateHandle((board) => {
    const seen = new Set<string>();
    const look = () =>
      seen.add(`${board.dataset.task} ${document.querySelector("li strong")?.textContent}`);
    const changes = { subtree: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(document.body, changes);
    return seen;
  });
  await playStroke(page, atPocket(LEFT));
  expect(await seen.evaluate((set) => [...set])).toEqual([
    "strike 100",
    "playback 100",
    "strike 120",
  ]);
});

test("whoever loses by pocketing their last coin before the queen is told why", async ({
  page,
  server,
}) => {
  await openGame(page, server, { position: ENDGAME });
  await playStroke(page, atPocket(RIGHT));
  await expect(resultOn(page)).toContainText("Player 2 wins");
  await page.reload();
  await expect(resultOn(page)).toContainText("the last white before the queen loses the board");
});

test("in Family a back shot is warned of, and costs a coin", async ({ page, server }) => {
  await openGame(page, server, { position: MID_GAME });
  const mouse = await holdByMouse(page, { ...MISS, angle: 2.5 });
  await expect(page.getByText("A back shot is a foul: it costs")).toBeVisible();
  await mouse.lift();
  await expectRuling(page, "A back shot is a foul: a white comes back, and Player 1's turn ends.");
  await expect(page.getByRole("img", { name: "Pocketed: 7 white, 0 black" })).toBeVisible();
});

test("a board with no place for the striker is replayed, and then conceded", async ({
  page,
  server,
}) => {
  const wall = [-3, -2, -1, 0, 1, 2, 3].map((at) => ({ ...SPARE_WHITE, ...strikerAt(0, 70 * at) }));
  const tableId = await openGame(page, server, { position: { pieces: [...wall, SPARE_BLACK] } });
  await press(page, "Replay the board");
  await expectTurn(page, "White side's turn", "Player 1 to break");
  await press(page, "Quit");
  await press(page, "Concede for Player 1");
  await expect(resultOn(page)).toContainText("Player 2 winsPlayer 1 conceded.");

  await server.call("rematch", { tableId });
  await expect(page.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
});

test.describe("Tournament", () => {
  test("the opponent places a due, and colours swap for the next board", async ({
    page,
    server,
  }) => {
    const pieces = [SPARE_WHITE, sitter("black", 2, LEFT)];
    await openGame(page, server, { ruleSet: "tournament", position: { pieces, scores: [5, 0] } });
    await playStroke(page, atPocket(LEFT));
    await expectTurn(page, "A due comes back", "Player 2 to place it");
    await expectAccessible(page);
    await press(page, "Put it here");
    await expectRuling(page, "Player 2 puts a white back on the board.");

    await playStroke(page, atPocket(LEFT));
    await expect(resultOn(page)).toContainText("Player 2 wins the board");
    await press(page, "Score sheet");
    await expect(page.getByRole("row").last().getByRole("cell")).toHaveText(["5", "2"]);
    await expectAccessible(page);
    await press(page, "Close");
    await press(page, "Next board");
    await expectTurn(page, "White side's turn", "Player 2 to break");
    await expect(panelOf(page)).toContainText("Board 2 of 8");
  });

  test("the clock counts down, and takes the turn", async ({ page, server }) => {
    await openGame(page, server, {
      ruleSet: "tournament",
      rules: { clock: 3 },
      position: MID_GAME,
    });
    await expect(page.getByRole("timer")).toHaveText(/^[12]$/);
    await expect(rulingsOn(page)).toContainText("Player 1 ran out of time: the turn passes.");
  });
});

test("against the computer: a hint, its reply, an undo and a remembered fast pace", async ({
  page,
  server,
}) => {
  const pieces = [sitter("white", 0, LEFT), SPARE_WHITE, sitter("black", 2, LEFT)];
  const seats = [PERSON, { kind: "computer", level: "champion" }];
  await openGame(page, server, { ruleSet: "disc-pool", seats, position: { pieces } });
  await press(page, "Settings");
  await page.getByLabel("The computer plays fast").check();
  await page.reload();
  await press(page, "Settings");
  await expect(page.getByLabel("The computer plays fast")).toBeChecked();
  await press(page, "Close");

  await press(page, "Hint");
  await expect(panelOf(page)).toContainText(/Hint: .* Its chance .* \d+%/);
  await playStroke(page, MISS);
  await expect(rulingsOn(page).getByText("Computer (Champion)").first()).toBeVisible();
  await expect(boardOf(page)).toHaveAttribute("data-bottom", "0");
  await press(page, "Undo");
  await expectTurn(page, "White side's turn", "Player 1 (you) to strike");
  expect((await savedState(page, server)).board.pieces).toEqual(pieces);
});
