// The carrom screens with a host that is slow or refuses, with seats that change hands, and in
// two tabs. The order of events is tested without a browser, in src/web/carrom/game.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { setupFor } from "../../src/carrom/index.ts";
import { refuse } from "../../src/core/index.ts";
import { encodeExercise, practiceSetup } from "../../src/web/carrom/practice/position-code.ts";
import { expectStroke, expectTask, holdByMouse, playStroke } from "./carrom-hands.ts";
import {
  atPocket,
  expectRuling,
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

const PIECES = [sitter("white", 0, LEFT), SPARE_WHITE, SPARE_BLACK, QUEEN];
const COMPUTER = { kind: "computer", level: "beginner" };
const DISK_FULL = refuse("storage-full", "The disk is full.");

/** Stands between the page and its socket. It lists the calls, and can hold back the moves. */
async function interceptCalls(page: Page) {
  const held: { pass(): void; refuse(): void }[] = [];
  const socket = {
    calls: [] as string[],
    holdsMoves: false,
    async nextMove() {
      await expect.poll(() => held.length, "a move is sent").toBe(1);
      return held.pop()!;
    },
  };
  await page.routeWebSocket(/socket\.io/, (client) => {
    const server = client.connectToServer();
    client.onMessage((message) => {
      const [, id, name] = /^42(\d+)\["call","(\w+)"/.exec(String(message)) ?? [];
      if (name) socket.calls.push(name);
      if (name !== "move" || !socket.holdsMoves) return server.send(message);
      held.push({
        pass: () => server.send(message),
        refuse: () => client.send(`43${id}${JSON.stringify([DISK_FULL])}`),
      });
    });
  });
  return socket;
}

test("a stroke moves before the host answers, and a refused move can be made again", async ({
  page,
  server,
}) => {
  const socket = await interceptCalls(page);
  await openGame(page, server, { position: { pieces: PIECES }, seats: [PERSON, COMPUTER] });
  const release = (aim: typeof MISS) =>
    expectStroke(page, async () => (await holdByMouse(page, aim)).lift());
  const problem = panelOf(page).getByRole("alert");
  socket.holdsMoves = true;

  await release(atPocket(LEFT));
  await expect(page.getByRole("button", { name: "Skip" })).toBeDisabled();
  await expectTask(page, "playback");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await expect(rulingsOn(page)).toBeEmpty();
  (await socket.nextMove()).refuse();
  await expect(problem).toHaveText("Your stroke was not played. The disk is full.");

  await release(atPocket(LEFT));
  await expect(problem).toBeEmpty();
  (await socket.nextMove()).pass();
  await expectRuling(page, /A white went in/);

  await release(MISS);
  (await socket.nextMove()).pass();
  (await socket.nextMove()).refuse();
  await expect(problem).toContainText("The computer could not move. The disk is full.");
  await expectAccessible(page);
  socket.holdsMoves = false;
  await press(page, "Try again");
  await expect(rulingsOn(page)).toContainText("Computer");
  await expect(problem).toBeEmpty();
});

test("past strokes keep their player, a watcher is told so, and a rematch is asked for", async ({
  page,
  server,
}) => {
  const socket = await interceptCalls(page);
  const { id: playerId } = await server.call("addPlayer", { name: "Ann" });
  const seats = [{ kind: "person", playerId }, PERSON];
  const tableId = await openGame(page, server, { position: { pieces: PIECES }, seats });
  await playStroke(page, MISS);
  await server.call("giveSeat", { tableId, seat: 0, to: COMPUTER });
  await page.reload();
  await expectRuling(page, "Nothing went in: Ann's turn ends.");
  expect(socket.calls).not.toContain("entries");

  await expect(panelOf(page)).not.toContainText("You are watching");
  await press(page, "Quit");
  await press(page, "Concede");
  await expect(resultOn(page)).toContainText("Computer (Beginner) wins");
  const { tableId: next } = await server.call("rematch", { tableId });
  await page.getByRole("link", { name: "Go to the rematch" }).click();
  await expect(page).toHaveURL(`/carrom/t/${next}`);
  expect(socket.calls).toContain("rematch");
  await expect.poll(async () => (await savedState(page, server)).phase).toBe("stroke");
  await server.call("giveSeat", { tableId: next, seat: 1, to: { kind: "open" } });
  await expect(panelOf(page)).toContainText("You are watching");

  await page.goto(`/carrom/review/${tableId}`);
  await expect(page.locator(".frame-heading").getByText("Ann")).toBeVisible();
  const download = page.waitForEvent("download");
  await press(page, "Save record");
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toMatchObject({
    names: ["Computer (Beginner)", "Player 2"],
    formerNames: [{ seat: 0, until: 1, name: "Ann" }],
  });
});

test("a friend is waited for by name, between boards and at the rematch", async ({
  page,
  server,
  visit,
}) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  const pieces = [sitter("queen", 0, LEFT), sitter("white", 0, RIGHT), SPARE_BLACK];
  const setup = setupFor("tournament", { position: { pieces } });
  const { tableId } = await server.call("startCarrom", {
    setup,
    seats: [PERSON, { kind: "open" }],
  });
  await page.goto(await server.share());
  await page.getByRole("link", { name: "Carrom · Tournament" }).click();
  const friend = await visit(await page.getByLabel("Invitation link").inputValue());
  await friend.getByLabel("Your name").fill("Bo");
  await press(friend, "Sit down");
  await expect(page.getByRole("dialog")).toBeHidden();
  await playStroke(page, atPocket(LEFT));
  await playStroke(page, atPocket(RIGHT));
  await expect(resultOn(page)).toContainText("Waiting for Bo…");

  await press(friend, "Quit");
  await press(friend, "Concede");
  await press(page, "Rematch");
  await expect(page).not.toHaveURL(new RegExp(tableId));
  await expect(panelOf(page)).toContainText("Waiting for Bo to join.");
  await expect(panelOf(page)).not.toContainText("away");
  await friend.getByRole("link", { name: "Go to the rematch" }).click();
  await expect(panelOf(page)).not.toContainText("Waiting for Bo");
});

test("each practice tab keeps its own positions, and shares them at the shared address", async ({
  page,
  context,
  server,
}) => {
  const linkOn = async (tab: Page) => {
    await press(tab, "Share this position");
    const link = await tab.getByLabel("Link to this position").inputValue();
    await press(tab, "Close");
    return link;
  };
  const newTab = async () => {
    const tab = await context.newPage();
    await tab.goto("/carrom/practice");
    return tab;
  };
  const released = encodeExercise({
    setup: practiceSetup(setupFor("family"), { pieces: [QUEEN] }),
  });
  await page.goto(await server.share());
  await expect(page).not.toHaveURL(/#join/);
  await page.evaluate(
    (code) => localStorage.setItem("parlour.carrom.practice", JSON.stringify([code])),
    released,
  );

  const [first, second] = [await newTab(), await newTab()];
  for (const name of ["Arrange", "Scatter"]) await press(second, name);
  const scattered = await linkOn(second);
  await first.reload();
  const own = `http://127.0.0.1:${server.port}/carrom/practice#`;
  await expect.poll(async () => (await linkOn(first)).slice(0, own.length)).toBe(own);
  const unpacked = (code: string) => JSON.parse(atob(code.split(".").at(-1)!));
  expect(unpacked(await linkOn(first))).toEqual(unpacked(released));

  for (const name of ["Arrange", "Clear"]) await press(first, name);
  await second.reload();
  await expect.poll(() => linkOn(second)).toBe(scattered);
  const third = await newTab();
  await expect.poll(() => linkOn(third)).toBe(await linkOn(first));
});
