// The built command, on storage that has gone wrong.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { aPlayer } from "../../src/store/rows.fixture.ts";
import { runParlour } from "../support/command.ts";
import { Browser, namesAt, sit } from "./browser.ts";
import { openForTest, scratchFile, testFolder, usePostgres } from "./fixtures.ts";
import { account, freePort, query } from "./postgres.ts";
import { QUIETLY, serve } from "./serve.ts";

const PGBOUNCER = "/usr/sbin/pgbouncer";
const postgres = usePostgres();

test.each([
  ["emptied", (file) => writeFileSync(file, "")],
  ["cut within its first page", (file) => writeFileSync(file, readFileSync(file).subarray(0, 50))],
  ["missing", (file) => rmSync(file)],
  ["ruined", (file) => writeFileSync(file, readFileSync(file).fill(7, 4096))],
])(
  "a database that is %s beside its log gets a message, and neither is touched",
  async (_, spoil) => {
    const [live, file] = [scratchFile(), scratchFile()];
    await (await openForTest(live)).close();
    const { store } = await openForTest(live);
    await store.transaction((saving) => saving.insertPlayer(aPlayer()));
    for (const end of ["", "-wal"]) copyFileSync(live + end, file + end);
    spoil(file);
    const both = () =>
      [file, `${file}-wal`].map((each) => existsSync(each) && readFileSync(each, "hex"));
    const before = both();
    for (const args of [["players"], ["backup", scratchFile()]]) {
      const { status, stderr } = await runParlour(path.dirname(file), args);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/is damaged/)]);
      expect(both()).toEqual(before);
    }
  },
);

test.skipIf(postgres.isAbsent || !(process.env.CI || existsSync(PGBOUNCER)))(
  "Parlour runs through PgBouncer in session mode",
  async () => {
    const direct = new URL(await postgres.newDatabase());
    const [folder, port] = [testFolder(), await freePort()];
    const settings = path.join(folder, "pgbouncer.ini");
    writeFileSync(
      settings,
      `[databases]\n* = host=127.0.0.1 port=${direct.port} user=parlour\n[pgbouncer]\n` +
        `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\n` +
        "auth_type = any\npool_mode = session\n",
    );
    const asUser = account() ? ["--user", "postgres"] : [];
    const bouncer = spawn(PGBOUNCER, [...asUser, settings], { stdio: "ignore" });
    onTestFinished(async () => {
      if (bouncer.kill("SIGKILL")) await once(bouncer, "exit");
    });
    const pooled = `postgres://parlour@127.0.0.1:${port}${direct.pathname}`;
    await vi.waitFor(() => query(pooled, "select 1"), { timeout: 30_000 });
    const server = await serve(folder, [...QUIETLY, "--database", pooled]);
    const line = await new Browser(server.port).visit();
    await sit(line, "Ann");
    expect(await namesAt(line)).toEqual(["Ann"]);
  },
);
