// Ratings, a player's page, and who is learning.
import { readFileSync } from "node:fs";
import { seatToMove, setupFor } from "../../src/carrom/index.ts";
import { miss } from "../../src/host/host.fixture.ts";
import { PERSON, press, resultOn } from "./carrom-scenes.ts";
import { expect, expectAccessible, type Server, SMALL_PHONE } from "./support/fixture.ts";
import { test } from "./support/site.ts";
import { testTour } from "./translated-check.ts";
import { lookAt, lookInto, MEENA, named } from "./translated-tour.ts";

const LEARNER = { kind: "computer", level: "learner" };
const BACKUP = new URL("../formats/fixtures/backup-2/backup.json", import.meta.url);
const STEP = { kind: "lesson", lesson: "straight", step: 0 };

/** Both sides strike, and then Learner gives up. */
async function winAgainstLearner(server: Server, person: object) {
  const seats = [person, LEARNER];
  const { tableId } = await server.call("startCarrom", {
    setup: setupFor("quick", { breaker: 0 }),
    seats,
  });
  let after = 0;
  const play = (seat: number, move: object) =>
    server.call("move", { tableId, seat, move, moveId: `m${after}`, after: after++ });
  await play(0, { type: "rack" });
  for (let seat = 0; seat === 0;) {
    seat = seatToMove((await server.call("view", { tableId })).view.state)!;
    await play(seat, miss(seat));
  }
  await play(1, { type: "concede" });
  return tableId;
}

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a family with no name is shown the way to a rating, and keeps its lessons", async ({
    page,
    server,
  }) => {
    await server.call("recordAttempt", { id: "a", playerId: null, attempt: STEP });
    await page.goto(`${server.url}/carrom/t/${await winAgainstLearner(server, PERSON)}`);
    await expect(resultOn(page)).toContainText("Unrated: no name");
    await page.getByRole("link", { name: "Get a rating" }).tap();
    await press(page, "Add a player");
    await page.getByLabel("Name").fill("Ann");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Games – No rating yet" })).toBeVisible();
    await press(page, "Progress with no name");
    await press(page, "Yes, mine");
    await expect(page.getByRole("button", { name: "Progress with no name" })).toBeHidden();
    const [{ id: playerId }] = await server.call("players");
    expect((await server.call("progress", { playerId })).lessons).toEqual({ straight: [0] });

    await page.getByRole("link", { name: "Play", exact: true }).tap();
    await expect(page.locator(".menu-who")).toContainText("Ann");
    await page.goto(
      `${server.url}/carrom/t/${await winAgainstLearner(server, { ...PERSON, playerId })}`,
    );
    await page.getByRole("link", { name: "Your rating, not yet settled: 1119" }).tap();
    await expect(page.getByRole("button", { name: "Games 1119 Provisional" })).toBeVisible();
    await expect(page.getByRole("row", { name: /Learner/ }).getByRole("cell")).toHaveText([
      "1",
      "0",
    ]);
    await expect(page.getByText("Strokes: 3")).toBeVisible();
    await expectAccessible(page);
  });

  test("each name is offered the nameless progress once, and the learner is remembered and seated", async ({
    page,
    server,
  }) => {
    await server.call("recordAttempt", { id: "a", playerId: null, attempt: STEP });
    await page.goto(`${server.url}/carrom/learn`);
    async function add(name: string) {
      await press(page, "Add a player");
      await page.getByLabel("Name").fill(name);
      await page.keyboard.press("Enter");
    }
    await press(page, "Who is learning?");
    await add("Bo");
    await press(page, "Not mine");
    await press(page, "Learning: Bo");
    await press(page, "No name");
    await press(page, "Who is learning?");
    await press(page, "Bo");
    await press(page, "Learning: Bo");
    await add("Ann");
    await press(page, "Yes, mine");
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.reload();
    await press(page, "Learning: Ann");
    await expectAccessible(page);
    const playerId = (await server.call("players")).find(({ name }) => name === "Ann")!.id;
    expect((await server.call("progress", { playerId })).attempts).toBe(1);
    for (const path of ["/puzzles", "/drills/slam", ""]) {
      await page.goto(`${server.url}/carrom${path}`);
      await expect(
        page.getByText("Ann", { exact: true }).filter({ visible: true }),
      ).not.toHaveCount(0);
    }
  });

  test("a device with no learner asks once, where several have progress", async ({
    page,
    server,
  }) => {
    for (const name of ["Ann", "Bo"]) {
      const { playerId } = await named(server, name);
      await server.call("recordAttempt", { id: name, playerId, attempt: STEP });
    }
    await page.goto(`${server.url}/carrom/learn`);
    await expect(page.getByRole("dialog")).toContainText("Who is learning?");
    await press(page, "Close");
    await page.reload();
    await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "false");
    await press(page, "Who is learning?");
    await press(page, "Bo");
    await expect(page.getByRole("button", { name: "Learning: Bo" })).toBeVisible();
  });

  test("the site has the ratings of a backup that it restores", async ({ page, site }) => {
    await page.goto(site.url);
    await page.getByRole("link", { name: "Back up or restore" }).tap();
    const file = {
      name: "backup.json",
      mimeType: "application/json",
      buffer: readFileSync(BACKUP),
    };
    await page.getByLabel("Restore", { exact: true }).setInputFiles(file);
    await expect(page.getByRole("dialog")).toContainText("New tries at lessons and puzzles: 4");
    await page.getByRole("dialog").getByRole("button", { name: "Restore" }).tap();
    await page.getByRole("link", { name: "Go and play" }).tap();
    await page.getByRole("link", { name: "Ann $100" }).tap();
    await expect(page.getByRole("img", { name: "From 1000 to 1119. Results: 1." })).toBeVisible();
    await expect(page.getByText("Strokes: 3")).toBeVisible();
    await page.getByRole("button", { name: /^Puzzles/ }).tap();
    await expect(page.getByRole("img", { name: /Results: 2\.$/ })).toBeVisible();
  });
});

test.describe("translated", () => {
  testTour({
    async ratings(tourist) {
      const { page, server } = tourist;
      const meena = await named(server, MEENA);
      await server.call("recordAttempt", { id: "a", playerId: null, attempt: STEP });
      await winAgainstLearner(server, meena);
      await page.goto("/players");
      await lookAt(tourist, "get a rating", "rating-get-why");
      await page.goto(`/players/${meena.playerId}`);
      await lookAt(tourist, "a rated player", "player-pots");
      await lookInto(tourist, "player-carry");
      await page.goto("/carrom/learn");
      await lookInto(tourist, "learner-who");
    },
  });
});
