import { expect, test } from "vitest";
import { unwrap } from "../../src/core/index.ts";
import {
  ask,
  miss,
  HERE,
  openCarrom,
  sitAtCasino,
  startBoard,
  testHost,
} from "../../src/host/host.fixture.ts";
import { MACHINE_HOUSEHOLD, MAX_GUEST_BACKUP_BYTES } from "../../src/host/index.ts";
import { BACKUPS_A_MINUTE } from "../../src/server/limits.ts";
import { namesAt, sit } from "./browser.ts";
import { openForTest, usePostgres } from "./fixtures.ts";
import { openRoom, openSharedRoom } from "./room.ts";

const postgres = usePostgres();

test("a backup of one server is restored by a guest of another, and by nobody else", async () => {
  const owner = (await openRoom()).browser();
  await sit(await owner.dial(), "Ann");
  const file = (await owner.get("/api/backup")).body;

  const { browser } = await openSharedRoom();
  const [guest, stranger] = [browser(), browser()];
  expect((await guest.post("/api/restore", file)).body.code).toBe("no-session");
  const socket = await guest.visit();
  expect((await guest.post("/api/restore", file)).body).toMatchObject({ newGames: 1 });
  expect(await namesAt(socket)).toEqual([]);
  await guest.post("/api/restore?conflicts=keep", file);
  expect(await namesAt(socket)).toEqual(["Ann"]);
  await stranger.visit();
  expect((await stranger.get("/api/backup")).body).toMatchObject({ players: [], tables: [] });
});

test("a file that is too large, or comes too often, is refused unread", async () => {
  const guest = (await openSharedRoom()).browser();
  await guest.visit();
  const length = { "content-length": String(MAX_GUEST_BACKUP_BYTES + 1) };
  expect((await guest.post("/api/restore", {}, length)).body).toEqual({
    code: "too-large",
    message: "This file is too large to restore: the limit here is 4 MB.",
    key: "file-backup-large",
    params: { megabytes: 4 },
  });
  expect((await guest.post("/api/restore?conflicts=yes")).status).toBe(400);
  expect((await guest.post("/api/restore")).body.code).toBe("not-a-backup");
  for (let sent = 3; sent < BACKUPS_A_MINUTE; sent++) await guest.post("/api/restore");
  expect(await guest.post("/api/restore")).toMatchObject({
    status: 429,
    body: {
      key: "refused-many-requests",
      message: expect.stringMatching(
        /^Too many requests\. Try again in (1 minute|\d+ seconds?)\.$/,
      ),
    },
  });
});

test.skipIf(postgres.isAbsent)(
  "PostgreSQL takes a backup, and then a later one over it",
  async () => {
    const phone = testHost();
    const server = testHost((await openForTest(await postgres.newDatabase())).store);
    await sitAtCasino(phone.home, "Ann");
    const { tableId, table } = await startBoard(phone.home, [HERE, HERE]);
    for (const _ of [1, 2]) {
      unwrap(await table.play(0, miss(0)));
      const file = Buffer.from(unwrap(await phone.host.backUp(MACHINE_HOUSEHOLD)));
      unwrap(await server.host.restore(MACHINE_HOUSEHOLD, file, "keep"));
    }
    expect((await openCarrom(server.home, tableId)).view.state).toEqual(table.view.state);
    expect(await ask(server.home, "players")).toEqual(await ask(phone.home, "players"));
  },
);
