import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { carrom, rulesFor, strikerAt } from "../../src/carrom/index.ts";
import { play, replay, seededRandom, unwrap } from "../../src/core/index.ts";
import { readRecordFile } from "../../src/protocol/carrom-record.ts";
import { strikeOf } from "../../src/web/carrom/board/aim.ts";
import { playFromMenu } from "../support/carrom-menu.ts";
import { expectFitsEverywhere } from "./carrom-frame.ts";
import {
  aimOn,
  boardOf,
  expectStroke,
  expectTask,
  holdByMouse,
  lineUpByKeys,
  playStroke,
} from "./carrom-hands.ts";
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
import { expect, expectAccessible, SMALL_PHONE, test } from "./support/fixture.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ENDGAME = { pieces: [sitter("queen", 0, LEFT), sitter("white", 0, RIGHT), SPARE_BLACK] };
const MID_GAME = { pieces: [SPARE_WHITE, SPARE_BLACK, QUEEN] };

test("two players finish a board by mouse, across a reload and a restart", async ({
  page,
  server,
}) => {
  await openGame(page, server, { position: { ...ENDGAME, seat: 1 } });
  await expectTurn(page, "Player 2's turn");
  await playStroke(page, MISS);
  await page.reload();
  await expectRuling(page, "Nothing went in: Player 2's turn ends.");

  await playStroke(page, atPocket(LEFT));
  await expect(page.getByRole("log")).toContainText("Player 1 must cover the queen next.");
  await server.restart();
  await expect(page.getByRole("img", { name: "The queen awaits cover." })).toBeVisible();
  await expectAccessible(page);
  await playStroke(page, atPocket(RIGHT));
  await expect(resultOn(page)).toContainText(
    "Player 1 winsPoints: 4–0The board scores 1 for the black left and 3 for the queen.",
  );
  await expectAccessible(page);

  await expect(page.getByRole("button", { name: "Quit" })).toBeHidden();

  const download = page.waitForEvent("download");
  await press(page, "Save record");
  const { record } = unwrap(readRecordFile(readFileSync(await (await download).path())));
  expect(replay(carrom, record)).toEqual(await savedState(page, server));

  await press(page, "Rematch");
  await expectTurn(page, "Player 2's turn");
});

test("four players take a round by mouse, and the board can turn to face them", async ({
  page,
  server,
}) => {
  await openGame(page, server, { position: MID_GAME, seats: [PERSON, PERSON, PERSON, PERSON] });
  for (const seat of [0, 1, 2, 3]) {
    await expectTurn(page, `Player ${seat + 1}'s turn`);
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
  await expectTurn(page, "Player 1's turn");
});

test("a board is won and a rematch begun by keyboard alone", async ({ page, server }) => {
  await openGame(page, server, { position: ENDGAME });
  await playStroke(page, atPocket(LEFT), "keys");
  await playStroke(page, atPocket(RIGHT), "keys");
  await expect(resultOn(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectTurn(page, "Player 2's turn");
  await expectTask(page, "strike");
  await page.keyboard.press("ArrowUp");
  await expect(boardOf(page)).toBeFocused();
});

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
  await expectTurn(page, "Player 1's turn");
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
    await expectTurn(page, "Player 2's turn");
    await expectTask(page, "due");
    await expectAccessible(page);
    await press(page, "Put it here");
    await expectRuling(page, "Player 2 puts a white back on the board.");

    await playStroke(page, atPocket(LEFT));
    await expect(resultOn(page)).toContainText("Player 2 wins the board");
    await press(page, "Score sheet");
    await expect(page.getByRole("row").last().getByRole("cell")).toHaveText(["5", "2"]);
    await expectAccessible(page);
    await press(page, "Close");
    await page.getByRole("button", { name: "Next board" }).dblclick();
    await expectTurn(page, "Player 2's turn");
    await expect(panelOf(page)).toContainText("Board 2 of 8");
    await expect(boardOf(page)).toBeFocused();
    await expect(page.locator(".toast")).toHaveCount(0);

    await press(page, "Quit");
    await press(page, "Concede for Player 1");
    await expect(panelOf(page)).toContainText("Game overTournament · Board 2 of 8");
    await press(page, "Score sheet");
    await expect(page.getByRole("row").nth(2).getByRole("cell")).toHaveText([
      "Player 1 conceded.",
      "",
    ]);
  });

  test("a double click places one due of two", async ({ page, server }) => {
    const position = { pieces: [...MID_GAME.pieces, sitter("white", 0, LEFT)] };
    await openGame(page, server, { ruleSet: "tournament", position });
    await playStroke(page, { ...atPocket(LEFT), power: 0.8 });
    await expectTask(page, "due");
    const dues = async () => (await savedState(page, server)).board.toPlace.length;
    expect(await dues()).toBe(2);
    await page.getByRole("button", { name: "Put it here" }).dblclick({ delay: 100 });
    await press(page, "Help");
    expect(await dues()).toBe(1);
  });

  test("the clock stops behind a dialog, then counts down and takes the turn", async ({
    page,
    server,
  }) => {
    const scene = { ruleSet: "tournament", rules: { clock: 60 }, position: MID_GAME } as const;
    await openGame(page, server, scene);
    await expect(page.getByRole("timer", { name: "Seconds left" })).toHaveText(/^5\d$/);
    await press(page, "Score sheet");
    await expect(page.locator(":popover-open .stroke-clock.paused")).toBeVisible();
    await press(page, "Close");
    await expect(page.getByRole("timer", { name: "Seconds left" })).toBeVisible();
    server.skipTime(62_000);
    await expect(rulingsOn(page)).toContainText("Player 1 ran out of time: the turn passes.");
  });
});

test("house rules are a tap away, and a time limit ends the game", async ({ page, server }) => {
  const rules = rulesFor("family", { minutes: 10 });
  const pieces = [...MID_GAME.pieces, { ...SPARE_BLACK, y: 160 }];
  await openGame(page, server, { rules, houseName: "Nani's rules", position: { pieces } });
  await expect(page.getByRole("timer", { name: "Time left" })).toHaveText(/^(10:00|9:\d\d)$/);
  await press(page, "Help");
  await expect(page.getByRole("dialog")).toContainText(/Nani's rules.*10 minutes/);
  await page.getByRole("link", { name: "How to play" }).click();
  await page.getByRole("link", { name: "Back" }).first().click();
  await playStroke(page, MISS);
  server.skipTime(601_000);
  await expect(panelOf(page)).toContainText("Last round");
  await playStroke(page, MISS);
  await expect(resultOn(page)).toContainText(/Player 1 wins.*Time was up, so the leader wins/);
});

test("the last stroke is watched again after a reload, and the aim stays lined up", async ({
  page,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(page, server, { position: MID_GAME });
  await expect(page.getByRole("button", { name: "Watch again" })).toBeDisabled();
  await playStroke(page, MISS);
  await page.reload();
  await lineUpByKeys(page, { offset: 30, angle: 0.2, power: 0.3 });
  const [aim, state] = [await aimOn(page), await savedState(page, server)];
  await expectStroke(page, () => press(page, "Watch again"));
  await press(page, "Slowly");
  await press(page, "Stop");
  expect([await aimOn(page), await savedState(page, server)]).toEqual([aim, state]);
});

test("a board cleared in one turn gets the greater celebration, and a mark on the sheet", async ({
  page,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize(SMALL_PHONE.viewport);
  const tableId = await openGame(page, server, { ruleSet: "quick" });
  await expectTask(page, "strike");
  const random = seededRandom(1);
  let state = await savedState(page, server);
  // Strokes are tried at random, and those that pocket something for good are played.
  for (let after = 1, tries = 0; state.phase !== "over" && tries < 20_000; tries++) {
    const offset = 300 * random.fraction() - 150;
    const aim = { offset, angle: 6.28 * random.fraction(), power: random.fraction() };
    const move = { type: "strike", strike: strikeOf(0, aim) } as const;
    const played = play(carrom, state, 0, move, random);
    if (!played.ok) continue;
    const { board } = played.value.state;
    const isFewer = board.pieces.length < state.board.pieces.length && board.trays[1].black === 0;
    if (board.seat !== 0 || !isFewer) continue;
    await server.call("move", { tableId, seat: 0, move, moveId: `move-${after}`, after: after++ });
    state = await savedState(page, server);
  }
  await expect(page.locator(".trophy")).toHaveAttribute("data-triumph", "slam");
  await expect(page.locator(".confetti")).toBeAttached();
  await expect(resultOn(page)).toContainText("Clean sweep");
  await page.getByRole("button", { name: "The game so far" }).click();
  await expect(page.getByRole("table")).toContainText("Clean sweep");
});

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);
  const lineOn = (page: Page) => page.getByRole("button", { name: "The game so far" });
  const LEARNER = { kind: "computer", level: "learner" };

  test("two together can undo, face their plates, turn the board and go Back from a dialog", async ({
    page,
    server,
  }) => {
    await page.goto("/carrom");
    await playFromMenu(page, "Together");
    await expectTask(page, "strike");
    await press(page, "Settings");
    const address = page.url();
    // The navigation is called off, so there is nothing for Playwright to wait for.
    await page.goBack({ timeout: 1000 }).catch(() => null);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page).toHaveURL(address);

    await openGame(page, server, { position: MID_GAME });
    const upright = page.locator(".name-plates .far");
    await playStroke(page, MISS, "touch");
    await expect(upright).toHaveCount(0);
    await press(page, "Turn");
    await expect(boardOf(page)).toHaveAttribute("data-bottom", "2");
    await expect(upright).toHaveText("Player 1");
    await press(page, "Turn to me");
    await expect(boardOf(page)).toHaveAttribute("data-bottom", "0");
    await press(page, "Undo");
    await expectTurn(page, "Player 1's turn");
  });

  test("a hint leaves no old news, and a concession keeps its marks and is taken back alone", async ({
    page,
    server,
  }) => {
    const handicaps = [{ longGuide: true }, {}];
    const blacks = [-2, -1, 0, 1, 2, 3, 4].map((at) => ({ ...SPARE_BLACK, y: 35 * at }));
    const position = { pieces: [SPARE_WHITE, { ...SPARE_WHITE, y: 200 }, QUEEN, ...blacks] };
    await openGame(page, server, { seats: [PERSON, LEARNER], handicaps, position });
    await expectTask(page, "strike");
    await expect(
      page.locator(".side[aria-current=true]").getByRole("img", { name: "Has a handicap" }),
    ).toBeVisible();
    await playStroke(page, MISS);
    await expectTask(page, "strike");
    await expect(lineOn(page)).toContainText("Learner");
    await press(page, "Hint");
    await expect(lineOn(page)).toContainText("Chance:");
    await press(page, "Line it up");
    await press(page, "Nudge the aim left");
    await expect(lineOn(page)).toHaveText("The game so far");

    const before = await savedState(page, server);
    await press(page, "Settings");
    await press(page, "Quit");
    await press(page, "Concede");
    await expect(page.getByRole("list", { name: "Help had" })).toHaveText(
      /You.*Hints: 1.*Handicap/,
    );
    await press(page, "Undo");
    await expect(page.getByRole("dialog")).toContainText("Take back the concession?");
    await press(page, "Play on");
    await expect(lineOn(page)).toContainText("The concession is taken back.");
    expect(await savedState(page, server)).toEqual(before);
  });

  test("the card tells of a queen left waiting and of each side's help, and fits", async ({
    page,
    server,
  }) => {
    const queen = { status: "awaiting-cover", side: 1 } as const;
    const position = { pieces: [sitter("white", 0, LEFT), SPARE_BLACK], queen };
    const handicaps = [{ longGuide: true }, { secondTry: true }];
    await openGame(page, server, { ruleSet: "quick", handicaps, position });
    await playStroke(page, atPocket(LEFT));
    await expect(resultOn(page)).toContainText("The queen was not covered, so nobody scores her.");
    await expect(page.getByRole("list", { name: "Help had" })).toHaveText([
      "Handicap",
      "Player 2 Handicap",
    ]);
    await expectFitsEverywhere(page);
  });

  test("three sides beside a clock are each named in full", async ({ page, server }) => {
    await openGame(page, server, {
      ruleSet: "freestyle",
      rules: { minutes: 5 },
      seats: [PERSON, LEARNER, LEARNER],
    });
    const names = page.locator(".side-sitter > :is(bdi, span):not(.visually-hidden)");
    await expect(names).toHaveText(["Your turn", "Learner 2", "Learner 3"]);
    expect(
      await names.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length),
    ).toBe(0);
    await press(page, "Help");
    expect(await page.locator(".clocks:popover-open").boundingBox()).toMatchObject({
      x: 0,
      y: 0,
      width: 360,
      height: 44,
    });
  });
});

test.describe("against the computer", () => {
  const seats = [PERSON, { kind: "computer", level: "club" }];
  const undoOn = (page: Page) => page.getByRole("button", { name: "Undo" });

  test("its reply, an undo that hands back the keys, and a remembered fast pace", async ({
    page,
    server,
  }) => {
    const blacks = [-2, -1, 0, 1, 2, 3, 4].map((at) => ({ ...SPARE_BLACK, y: 35 * at }));
    const pieces = [sitter("white", 0, LEFT), SPARE_WHITE, ...blacks];
    await openGame(page, server, { ruleSet: "disc-pool", seats, position: { pieces } });
    await press(page, "Settings");
    await page.getByLabel("The computer plays fast").check();
    await page.reload();
    await page.getByRole("button", { name: "Settings" }).dblclick();
    await expect(page.getByLabel("The computer plays fast")).toBeChecked();
    await press(page, "Close");
    await expect(boardOf(page)).toBeFocused();

    await expect(undoOn(page)).toBeDisabled();
    await expect(panelOf(page)).toContainText("Point to aim");
    await playStroke(page, atPocket(LEFT));
    await expect(panelOf(page)).not.toContainText("Point to aim");
    const { board } = await savedState(page, server);
    await playStroke(page, MISS);
    await expect(rulingsOn(page)).toContainText("Nothing went in: your turn ends.");
    await expect(rulingsOn(page)).toContainText("Computer");
    await expect(boardOf(page)).toHaveAttribute("data-bottom", "0");
    await undoOn(page).dblclick();
    await expectRuling(page, "The stroke is taken back.");
    await expectTurn(page, "Your turn");
    await page.keyboard.press("ArrowUp");
    expect((await aimOn(page)).power).toBeGreaterThan(0);
    expect((await savedState(page, server)).board).toEqual(board);
    await undoOn(page).click();
    await expect(undoOn(page)).toBeDisabled();
  });

  test("a hint follows the turned flower, and its chance goes when the aim moves", async ({
    page,
    server,
  }) => {
    const tableId = await openGame(page, server, { ruleSet: "quick", seats });
    await expectTask(page, "strike");
    await page.evaluate(() => {
      for (const name of ["Turn the flower clockwise", "Hint"]) {
        document.querySelector<HTMLElement>(`[aria-label="${name}"]`)!.click();
      }
    });
    await expect(panelOf(page)).toContainText(/Chance: .*\d+%/);
    const { view } = await server.call("view", { tableId });
    expect([view.lastEntry, view.notes.help[0].hints]).toEqual([2, 1]);
    await press(page, "Line it up");
    await expect(panelOf(page)).toContainText("Chance:");
    await press(page, "Nudge the aim left");
    await expect(panelOf(page)).not.toContainText("Chance:");
  });

  test("a win is celebrated, and Undo asks before it reopens the board", async ({
    page,
    server,
  }) => {
    await openGame(page, server, { seats, position: ENDGAME });
    await playStroke(page, atPocket(LEFT));
    await playStroke(page, atPocket(RIGHT));
    await expect(resultOn(page).getByRole("heading")).toHaveText("You win!");
    await expect(page.locator(".trophy")).toHaveAttribute("data-triumph", "win");
    await press(page, "Undo");
    await press(page, "Cancel");
    await expect(resultOn(page)).toBeFocused();
    await press(page, "Undo");
    await press(page, "Reopen it");
    await playStroke(page, atPocket(RIGHT));
    await expect(page.getByRole("list", { name: "Help had" })).toHaveText("Undos: 1");
  });

  test("after losses in a row, one tap moves down a level for good", async ({ page, server }) => {
    for (let loss = 0; loss < 2; loss++) {
      await openGame(page, server, { seats, position: ENDGAME });
      await playStroke(page, atPocket(RIGHT));
      await expect(resultOn(page)).toContainText("Computer (Club) wins");
    }
    await expect(page.locator(".trophy")).toHaveCount(0);
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("navigation", { name: "Review" })).toBeVisible();
    await page.getByRole("link", { name: "Back" }).click();
    await expect(resultOn(page)).toContainText("the last white before the queen loses the board");
    await expectFitsEverywhere(page);
    await press(page, "Move down to Beginner");
    await expect(page.getByRole("list", { name: "Score" })).toContainText("Computer (Beginner)");
    await page.goto("/carrom");
    await press(page, "New game");
    await expect(page.getByRole("list", { name: "Score" })).toContainText("Computer (Beginner)");
  });
});
