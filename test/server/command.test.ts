// The built command, as a person runs it.
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_PORT } from "../../src/server/listen.ts";
import { runParlour } from "../support/command.ts";
import { BET, Browser, namesAt, sit } from "./browser.ts";
import { testFolder } from "./fixtures.ts";
import { serve } from "./serve.ts";

/** Holds a port, unless something else already does. */
async function occupy(port: number) {
  const squatter = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening").catch(() => {});
  return squatter.address()?.port;
}

test("with no command it serves the built page, past a busy port and a missing browser", async () => {
  await occupy(DEFAULT_PORT);
  const { port, printed } = await serve(testFolder(), [], { PATH: "", BROWSER: "none" });
  expect(port).toBeGreaterThan(DEFAULT_PORT);
  const browser = new Browser(port);
  const [, script] = /src="(\/assets\/.+?\.js)"/.exec((await browser.get("/carrom")).body);
  const { headers } = await browser.get(script, { "accept-encoding": "gzip" });
  expect(headers["content-encoding"]).toBe("gzip");
  expect(printed.stdout).not.toContain("#join=");
});

test("a port that was asked for and is busy is an error", async () => {
  const port = await occupy(0);
  expect(await runParlour(testFolder(), ["--no-open", "--port", String(port)])).toEqual({
    status: 1,
    stdout: "",
    stderr: `Port ${port} is in use by another program. Choose another with --port.\n`,
  });
});

test.each([
  ["crasp", 'There is no command called "crasp". Did you mean "craps"?'],
  ["crasp --player Ann", 'There is no command called "crasp"'],
  ["--shar", "--share"],
  ["serve 8080", "too many arguments"],
  ["--port 70000", "A port is a whole number"],
  ["--public-url https://example.org/games", "with no path"],
  ["--database mysql://db", "postgres://"],
  ["--proxy nearby", `"nearby" isn't a proxy's address`],
])("parlour %s is told what is wrong", async (words, sentence) => {
  const { status, stdout, stderr } = await runParlour(testFolder(), words.split(" "));
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(sentence);
});

test("an acknowledged move survives kill -9, and a damaged file is then left alone", async () => {
  const data = testFolder();
  const first = await serve(data);
  const line = await new Browser(first.port).visit();
  const { place } = await sit(line, "Ann");
  await line.ask("move", { ...place, move: BET, moveId: "m", after: 1 });
  await first.stop("SIGKILL");

  const second = await serve(data);
  const again = await new Browser(second.port).visit();
  expect(await again.ask("entries", { tableId: place.tableId, after: 1 })).toMatchObject([
    { move: BET },
  ]);
  await second.stop("SIGKILL");

  const file = path.join(data, "parlour.db");
  writeFileSync(file, "not a database ".repeat(999));
  expect(await runParlour(data, ["--no-open", "--port", "0"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is damaged"),
  });
  expect(readFileSync(file, "utf8")).toBe("not a database ".repeat(999));
});

test("several programs start on one new file, and each sees what another plays", async () => {
  const data = testFolder();
  const servers = await Promise.all([1, 2, 3].map(() => serve(data)));
  const [here, there] = await Promise.all(servers.map(({ port }) => new Browser(port).visit()));
  const { place } = await sit(here, "Ann");
  await there.ask("watch", { tableId: place.tableId });
  const { revision } = await here.ask("move", { ...place, move: BET, moveId: "m", after: 1 });
  await expect.poll(() => there.notices.at(-1)?.revision, { timeout: 30_000 }).toBe(revision);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C stops it cleanly, with a log in JSON",
  async () => {
    const { port, stop } = await serve(testFolder());
    await sit(await new Browser(port).visit(), "Ann");
    const { status, stderr } = await stop("SIGINT");
    const log = stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg);
    expect([status, log]).toEqual([0, ["Listening", "Stopping", "Stopped"]]);
  },
);

test("sharing prints an address, its QR code and the owner's link to the machine's players", async () => {
  const data = testFolder();
  await sit(await new Browser((await serve(data)).port).visit(), "Ann");
  const flags = ["--no-open", "--port", "0", "--share", "--public-url", "games.example.org"];
  const { port, waitFor, printed } = await serve(data, flags);
  const [, key] = await waitFor(/https:\/\/games\.example\.org\/#join=([\w-]+) /);
  expect(printed.stdout).toMatch(/can open https:\/\/games\.example\.org\n[^]*█ ▄▄▄▄▄ █/);
  const owner = new Browser(port);
  expect(await namesAt(await owner.visit())).toEqual([]);
  await owner.post("/api/join", { key });
  expect(await namesAt(await owner.visit())).toEqual(["Ann"]);
  expect(printed.stderr).not.toContain(key);
});

test("a backup of a running server opens by PARLOUR_DATABASE, and --database comes first", async () => {
  const [data, backups] = [testFolder(), testFolder()];
  await sit(await new Browser((await serve(data)).port).visit(), "Ann");
  const { stdout } = await runParlour(data, ["backup", backups]);
  const copy = path.join(backups, readdirSync(backups)[0]);
  expect(stdout).toBe(`Copied 1 player, 1 table and 1 move to ${copy}\n`);

  const env = { PARLOUR_DATABASE: copy };
  const restored = await serve(testFolder(), undefined, env);
  expect(await namesAt(await new Browser(restored.port).visit())).toEqual(["Ann"]);
  const other = await runParlour(data, ["backup", "--database", path.join(data, "no.db")], "", env);
  expect([other.status, other.stderr]).toEqual([1, expect.stringContaining("no database at")]);
});
