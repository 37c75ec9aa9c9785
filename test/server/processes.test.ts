// Two processes over one PostgreSQL database.
import { expect, test, vi } from "vitest";
import { BET, Browser, namesAt, sit, type Line } from "./browser.ts";
import { testFolder, usePostgres } from "./fixtures.ts";
import { QUIETLY, serve } from "./serve.ts";

const postgres = usePostgres();
const withPostgres = test.skipIf(postgres.isAbsent);
const PATIENTLY = { timeout: 60_000, interval: 100 };

async function twoAtOneTable() {
  const url = await postgres.newDatabase();
  const flags = [...QUIETLY, "--database", url, "--public-url", "http://games.example.org"];
  const servers = await Promise.all([1, 2].map(() => serve(testFolder(), flags)));
  const browsers = servers.map(({ port }) => new Browser(port));
  const [ann, bo] = await Promise.all(browsers.map((browser) => browser.visit()));
  const { place } = await sit(ann, "Ann");
  await sit(bo, "Bo", place.tableId);
  return { servers, browsers, ann, bo, place };
}

/** A signal is never saved, so only the relay can carry it. */
async function expectRelayed(from: Line, place: object, to: Line) {
  const signal = { type: "reaction", reaction: "hello" };
  to.notices.length = 0;
  await vi.waitFor(async () => {
    await from.ask("signal", { ...place, signal });
    expect(to.notices).toContainEqual({ type: "signal", ...place, signal });
  }, PATIENTLY);
}

withPostgres("moves and signals cross, and either process serves any browser", async () => {
  const { servers, browsers, ann, bo, place } = await twoAtOneTable();
  await expectRelayed(ann, place, bo);
  const change = await ann.ask("move", { ...place, move: BET, moveId: "m", after: 2 });
  await vi.waitFor(() => expect(bo.notices.at(-1).revision).toBe(change.revision), PATIENTLY);

  await servers[0].stop("SIGKILL");
  const moved = await new Browser(servers[1].port, { cookie: browsers[0].cookie }).dial();
  expect(await namesAt(moved)).toEqual(["Ann"]);
  await moved.ask("move", { ...place, move: BET, moveId: "m", after: 2 });
  expect(await moved.ask("entries", { tableId: place.tableId, after: 2 })).toHaveLength(1);
});

withPostgres("both outlive a crash of the database, and go on relaying", async () => {
  const { servers, browsers, ann, bo, place } = await twoAtOneTable();
  await expectRelayed(ann, place, bo);
  await postgres.crash();
  expect((await ann.call("players")).error).toMatchObject({ code: "try-again", outage: true });
  expect((await browsers[0].get("/healthz")).status).toBe(503);
  await postgres.start();
  await expectRelayed(ann, place, bo);
  await expectRelayed(bo, { ...place, seat: 1 }, ann);
  if (process.platform !== "win32") expect((await servers[0].stop("SIGTERM")).status).toBe(0);
});
