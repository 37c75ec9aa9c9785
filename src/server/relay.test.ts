import { createServer } from "node:http";
import { Server } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { usePostgres } from "../../test/server/fixtures.ts";
import { query } from "../../test/server/postgres.ts";
import { createPool } from "../store/postgres.ts";
import { startRelay } from "./relay.ts";

const postgres = usePostgres();
const withPostgres = test.skipIf(postgres.isAbsent);
const CUT_OFF_EVERYONE = `select pg_terminate_backend(pid, 10000) from pg_stat_activity
  where datname = current_database() and pid <> pg_backend_pid()`;

/** With two connections, a single leaked one leaves nothing to send with. */
async function aProcess(url) {
  const [io, heard] = [new Server(createServer()), []];
  const pool = createPool(url, 2);
  const relay = await startRelay(io, { pool, hear: (notice) => heard.push(notice), onError() {} });
  onTestFinished(async () => {
    await io.close();
    relay.close();
  });
  return { io, relay, heard };
}

function expectRelayed(from, to, notice) {
  const relayed = () => {
    from.relay.publish(notice);
    expect(to.heard).toContainEqual(notice);
  };
  return vi.waitFor(relayed, { timeout: 60_000, interval: 100 });
}

withPostgres("a notice too long for NOTIFY still arrives, and never at its sender", async () => {
  const url = await postgres.newDatabase();
  const [one, other] = await Promise.all([aProcess(url), aProcess(url)]);
  await expectRelayed(one, other, { type: "change", tableId: "t".repeat(9000), revision: 1 });
  expect(one.heard).toEqual([]);
});

withPostgres(
  "a lost connection doesn't cost the relay a place in its pool",
  { tags: "slow" },
  async () => {
    const url = await postgres.newDatabase();
    const [one, other] = await Promise.all([aProcess(url), aProcess(url)]);
    await expectRelayed(other, one, { type: "change", tableId: "t", revision: 1 });
    await query(url, CUT_OFF_EVERYONE);
    await expectRelayed(other, one, { type: "change", tableId: "t", revision: 2 });
    await expectRelayed(one, other, { type: "change", tableId: "t", revision: 3 });
  },
);

withPostgres("aims share a message, and keep their order with changes", async () => {
  const url = await postgres.newDatabase();
  const [one, other] = await Promise.all([aProcess(url), aProcess(url)]);
  await expectRelayed(one, other, { type: "change", tableId: "ready", revision: 1 });
  const messages = vi.spyOn(one.io, "serverSideEmit");
  const aim = (seat) => ({ type: "signal", tableId: "t", seat });
  const first = [aim(0), aim(1), { type: "change", tableId: "t", revision: 1 }];
  for (const notice of [...first, aim(2), aim(3)]) one.relay.publish(notice);
  await expect
    .poll(() => other.heard.filter(({ tableId }) => tableId === "t").length, { timeout: 30_000 })
    .toBe(5);
  expect(messages.mock.calls.map(([, notices]) => notices)).toEqual([first, [aim(2), aim(3)]]);
});
