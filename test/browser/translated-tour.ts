// A walk through every translated screen and dialog, in legs that each start from an empty Parlour.
import { readFile } from "node:fs/promises";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { rulesFor, setupFor } from "../../src/carrom/index.ts";
import { ABSENT_PLAYER_MS } from "../../src/host/api/index.ts";
import { strikeOf } from "../../src/web/carrom/board/aim.ts";
import type { Key, Phrase } from "../../src/words/index.ts";
import { boardOf, expectTask, playStroke, pullBack } from "./carrom-hands.ts";
import {
  atPocket,
  LEFT,
  MISS,
  openGame,
  PERSON,
  QUEEN,
  RIGHT,
  sitter,
  SPARE_BLACK,
  SPARE_WHITE,
} from "./carrom-scenes.ts";
import { expect, type Server, SMALL_PHONE } from "./support/fixture.ts";
import { press, words } from "./translated-reader.ts";

const BACKUP = new URL("../formats/fixtures/backup-1/backup.json", import.meta.url);
const COMPUTER = { kind: "computer", level: "champion" };
const OPEN = { kind: "open" };
const MID_GAME = [SPARE_WHITE, SPARE_BLACK, QUEEN];

export const [MEENA, AYESHA, NIMAL] = ["மீனா", "عائشہ", "නිමල්"];
/** The tour's players, and the backup's players, house rules and tables of craps. */
export const NAMES = [MEENA, AYESHA, NIMAL, "Zoë", "Ann", "Paati's", "Casino", "Downtown"];

export interface Tourist {
  page: Page;
  server: Server;
  /** The static site's address. */
  siteUrl: string;
  /** Opens a link in another browser. */
  visit: (link: string, options: BrowserContextOptions) => Promise<Page>;
  /** Called at each screen. It leaves the page as it found it. */
  look: (screen: string) => Promise<void>;
}

export async function lookAt(
  { page, look }: Tourist,
  screen: string,
  key: Key,
  params?: Phrase["params"],
) {
  await page.getByText(words(key, params)).filter({ visible: true }).first().waitFor();
  await look(screen);
}

/** Presses a button, looks at the dialog that it opens, and closes that. */
export async function lookInto({ page, look }: Tourist, key: Key, params?: Phrase["params"]) {
  const dialogs = page.getByRole("dialog");
  const before = await dialogs.count();
  await press(page, key, params);
  await expect(dialogs).toHaveCount(before + 1);
  await look(key);
  await press(page, "close");
  await expect(dialogs).toHaveCount(before);
}

async function lookAtDetails({ page, look }: Tourist, screen: string) {
  await page.locator(".frame-line > [aria-haspopup]").click();
  await look(screen);
  await press(page, "close");
}

export async function named(server: Server, name: string) {
  return { kind: "person", playerId: (await server.call("addPlayer", { name })).id };
}

async function start(server: Server, seats: object[]): Promise<string> {
  const setup = setupFor("family", { position: { pieces: MID_GAME } });
  return (await server.call("startCarrom", { setup, seats })).tableId;
}

function move(server: Server, tableId: string, after: number, seat: number, made: object) {
  return server.call("move", { tableId, seat, move: made, after, moveId: `move-${after}-${seat}` });
}

export async function typeName(page: Page, name: string) {
  await page.getByRole("dialog").last().locator("form input").first().fill(name);
  await page.keyboard.press("Enter");
}

export function chooseFile(page: Page, buffer: Buffer) {
  const file = { name: MEENA, mimeType: "application/json", buffer };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function home(tourist: Tourist) {
  const { page, server, look } = tourist;
  await page.goto("/");
  await lookAt(tourist, "empty home", "home-no-players");
  await page.locator("[data-language-button]").click();
  await look("picker");
  await press(page, "done");
  await lookInto(tourist, "home-my-phone");

  const seats = [await named(server, MEENA), await named(server, AYESHA)];
  await start(server, [seats[0]!, COMPUTER]);
  await move(server, await start(server, seats), 0, 1, { type: "concede" });
  await page.reload();
  await lookAt(tourist, "home", "home-finished");
  await lookInto(tourist, "home-discard");
  await press(page, "home-add-player");
  await typeName(page, MEENA);
  await page.getByRole("alert").waitFor();
  await look("a taken name");

  await page.goto(`/players/${seats[0]!.playerId}`);
  await lookAt(tourist, "player", "home-won-conceded");
  await lookInto(tourist, "players-rename");
  await lookInto(tourist, "players-remove");
}

async function backups(tourist: Tourist) {
  const { page, server } = tourist;
  const tableId = await start(server, [PERSON, PERSON]);
  await page.goto("/backup");
  await lookAt(tourist, "backup", "backup-keep");
  const backup = await readFile(BACKUP);
  await chooseFile(page, backup.subarray(0, -50));
  await lookAt(tourist, "damaged backup", "file-cut-short");
  await chooseFile(page, backup);
  await lookAt(tourist, "restore", "backup-ask");
  await press(page, "backup-restore");
  await lookAt(tourist, "restored", "backup-restored");
  await press(page, "backup-play");
  await lookAt(tourist, "full home", "home-finished");
  await press(page, "home-backup");

  // The same game goes two ways: one in a backup, and the other on a new Parlour.
  const backUp = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "backup-make")]);
    return readFile(await file.path());
  };
  const unplayed = await backUp();
  await move(server, tableId, 0, 0, { type: "concede" });
  const conceded = await backUp();
  await server.kill();
  await server.start(`${server.data}/new`);
  await page.reload();
  await chooseFile(page, unplayed);
  await page.getByRole("dialog").waitFor();
  await press(page, "backup-restore");
  await page.getByText(words("backup-restored")).waitFor();
  await move(server, tableId, 0, 1, { type: "concede" });
  await chooseFile(page, conceded);
  await lookAt(tourist, "two copies", "backup-conflict");
}

async function troubles(tourist: Tourist) {
  const { page, server, siteUrl, look } = tourist;
  await page.goto("/carrom/nowhere");
  await lookAt(tourist, "no room", "shell-no-room");
  await page.goto("/players/nobody");
  await lookAt(tourist, "no player", "players-missing");
  await page.goto("/carrom/t/nowhere");
  await lookAt(tourist, "no game", "game-cannot-open");
  await page.route("**/assets/page-*.js", (route) => route.abort());
  await page.goto("/backup");
  await lookAt(tourist, "unfetched page", "shell-unfetched");
  await page.unroute("**/assets/page-*.js");

  await openGame(page, server, {});
  await expectTask(page, "strike");
  await look("two players");
  await server.kill();
  await lookAt(tourist, "reconnecting", "shell-reconnecting");

  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto(siteUrl);
  await lookAt(tourist, "site that can't save", "home-unsaved");
  await lookInto(tourist, "home-my-phone");
  await page.locator("[data-play]").click();
  await page.getByRole("radio", { name: words("menu-by-link") }).click();
  await lookAt(tourist, "site without friends", "friends-play-here");
}

async function menu(tourist: Tourist) {
  const { page, server, look } = tourist;
  const pick = (key: Key) => page.getByRole("radio", { name: words(key) }).click();
  const select = (key: Key) => page.getByRole("combobox", { name: words(key), exact: true });
  await page.goto("/carrom/how-to-play");
  await lookAt(tourist, "how to play", "how-controls");
  await press(page, "how-play");
  await lookAt(tourist, "menu", "menu-who");
  await start(server, [PERSON, PERSON]);
  await page.reload();
  await pick("menu-by-link");
  await pick("rules-tournament");
  await lookAt(tourist, "menu by link", "menu-continue");
  await pick("menu-together");
  await pick("rules-family");
  await page.locator("[name=helped]").last().click();
  await lookAt(tourist, "head start", "menu-head-start");
  await page.locator(".menu-changed").click();
  await lookAt(tourist, "changes", "menu-changes-lead");
  await press(page, "menu-reset");

  await press(page, "more");
  await select("menu-players").selectOption({ label: words("menu-three") });
  await lookAt(tourist, "conflict", "menu-conflict");
  await press(page, "cancel");
  await select("menu-players").selectOption({ label: words("menu-four") });
  await look("more seats");
  await press(page, "menu-tab-help");
  await look("more help");
  await press(page, "menu-tab-rules");
  await page.getByRole("switch", { name: words("rule-back-label") }).click();
  await look("more rules");
  await press(page, "menu-save-rules");
  await lookAt(tourist, "name the rules", "menu-name");
  await typeName(page, NIMAL);
  await lookAt(tourist, "saved rules", "menu-saved");
  await lookInto(tourist, "menu-rename", { name: NIMAL });
  await lookInto(tourist, "menu-delete", { name: NIMAL });
  await press(page, "done");
  await page.locator(".menu-changed").click();
  await press(page, "menu-reset");
  await lookAt(tourist, "menu with own rules", "menu-see-them");
}

async function game(tourist: Tourist) {
  const { page, server, look } = tourist;
  await openGame(page, server, { seats: [PERSON, COMPUTER] });
  await expectTask(page, "strike");
  await look("break");
  await lookInto(tourist, "game-help");
  await press(page, "game-settings");
  await look("settings");
  await press(page, "game-quit");
  await lookAt(tourist, "quit", "game-quit-ask");
  await press(page, "game-concede");
  await lookAt(tourist, "conceded", "ending-you-conceded");
  await lookInto(tourist, "game-undo");

  const pieces = [sitter("queen", 0, LEFT), sitter("white", 0, RIGHT), SPARE_BLACK];
  await openGame(page, server, { seats: [PERSON, COMPUTER], position: { pieces } });
  await expectTask(page, "strike");
  await press(page, "game-hint");
  await lookAt(tourist, "hint", "board-line-up");
  await press(page, "board-line-up");
  await look("lined up");
  await page.reload();
  await playStroke(page, atPocket(LEFT), "touch");
  await lookAt(tourist, "queen in", "headline-cover");
  await playStroke(page, atPocket(RIGHT), "touch");
  await lookAt(tourist, "won", "ending-rematch");

  await openGame(page, server, { position: { pieces: MID_GAME } });
  await playStroke(page, atPocket(LEFT), "touch");
  await lookAt(tourist, "striker in", "game-turn-board");
  await (await pullBack(page, { ...MISS, angle: 2 })).lift();
  await lookAt(tourist, "foul", "board-foul-title");
  await press(page, "cancel");
  await press(page, "game-settings");
  await page.getByLabel(words("board-careful")).check();
  await look("settings for two");
  await press(page, "close");
  await look("careful mode");
  await boardOf(page).focus();
  for (let step = 0; step < 50; step++) await page.keyboard.press("ArrowLeft");
  await lookAt(tourist, "back shot", "hint-back-shot");
}

async function tournament(tourist: Tourist) {
  const { page, server, look } = tourist;
  const seats = [await named(server, MEENA), await named(server, AYESHA), PERSON, PERSON];
  await openGame(page, server, {
    ruleSet: "tournament",
    rules: { ...rulesFor("tournament", { minutes: 30 }), clock: 600 },
    seats,
    handicaps: [{}, { secondTry: true }, {}, {}],
    position: { pieces: [SPARE_WHITE, sitter("black", 1, LEFT)], scores: [12, 8] },
  });
  await expectTask(page, "strike");
  await look("doubles with clocks");
  await playStroke(page, atPocket(LEFT), "touch");
  await expectTask(page, "due");
  await look("due");
  await press(page, "board-put");
  await playStroke(page, atPocket(LEFT), "touch");
  await lookAt(tourist, "board won", "ending-next-board");
  await lookAtDetails(tourist, "score sheet");

  await openGame(page, server, {
    ruleSet: "freestyle",
    seats: [PERSON, seats[1]!, COMPUTER],
    position: { pieces: MID_GAME },
  });
  await expectTask(page, "strike");
  await look("three players");
}

async function learning(tourist: Tourist) {
  const { page, server, look } = tourist;
  await page.goto("/carrom/practice");
  await lookAt(tourist, "practice", "practice-arrange");
  await lookInto(tourist, "practice-share");
  await lookInto(tourist, "game-settings");
  await press(page, "practice-arrange");
  await expectTask(page, "arrange");
  await look("arranging");
  await lookAtDetails(tourist, "about practice");

  const pieces = [sitter("white", 0, LEFT), ...MID_GAME];
  const setup = setupFor("family", { position: { pieces } });
  const { tableId } = await server.call("startCarrom", { setup, seats: [PERSON, PERSON] });
  await move(server, tableId, 0, 0, { type: "strike", strike: strikeOf(0, MISS) });
  await move(server, tableId, 1, 1, { type: "concede" });
  await page.goto(`/carrom/review/${tableId}#1`);
  await lookAt(tourist, "review", "review-stroke-of", { number: 1, count: 1 });
  await lookAtDetails(tourist, "strokes");
  await page.getByRole("slider", { name: words("review-slider") }).press("End");
  await lookAt(tourist, "end of review", "review-end");
  await page.goto("/carrom/review");
  await chooseFile(page, Buffer.from("[]"));
  await lookAt(tourist, "open a record", "file-not-record");
}

async function friends(tourist: Tourist) {
  const { page, server, visit, look } = tourist;
  const rules = rulesFor("family", { backShots: true });
  const setup = setupFor("family", { players: 4, rules, position: { pieces: MID_GAME } });
  const seats = [await named(server, MEENA), OPEN, await named(server, NIMAL), OPEN];
  const { tableId } = await server.call("startCarrom", { setup, seats });
  await move(server, tableId, 0, 0, { type: "strike", strike: strikeOf(0, MISS) });
  const ownersLink = await server.share();
  const invitation = new URL(`/carrom/t/${tableId}`, ownersLink).href;
  const owner = await visit(ownersLink, { ...SMALL_PHONE, locale: "en" });
  await owner.getByText(MEENA).first().waitFor();
  await owner.goto(invitation);

  await page.goto(invitation);
  await lookAt(tourist, "join", "friends-join-title");
  await typeName(page, AYESHA);
  await expect(page.getByRole("dialog")).toBeHidden();
  await look("seated");
  await press(page, "friends-title");
  await lookAt(tourist, "friends", "friends-invite");
  await press(page, "friends-rejoin");
  await lookAt(tourist, "rejoin link", "friends-rejoin-about");
  await lookInto(tourist, "friends-stop-links");
  await press(page, "close");
  await press(page, "friends-title");
  await press(page, "reaction-good-game");
  await look("reaction");

  await owner.close();
  await lookAt(tourist, "away", "seat-wait", { minutes: ABSENT_PLAYER_MS / 60_000 });
  server.skipTime(ABSENT_PLAYER_MS);
  await page.reload();
  await lookAt(tourist, "long away", "seat-choose");
  await press(page, "seat-choose");
  await press(page, "seat-give-to");
  await lookAt(tourist, "give a seat", "seat-new-guest");
  await lookInto(tourist, "seat-new-guest");
  await press(page, "friends-claim");
  await lookAt(tourist, "claim", "friends-claim-about");
  await press(page, "friends-claim");
  await lookAt(tourist, "claimed", "game-save-record");

  await page.goto(ownersLink);
  await lookAt(tourist, "bring players", "shell-bring-title");
}

export const LEGS = { home, backups, troubles, menu, game, tournament, learning, friends };
