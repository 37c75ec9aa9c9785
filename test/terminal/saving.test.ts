import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, it } from "vitest";
import { household, jsonLines } from "./playing.fixture.ts";

it.each([
  ["the end of input", (child) => child.stdin.end()],
  ["Ctrl-C", (child) => child.kill("SIGINT")],
  ["kill -9", (child) => child.kill("SIGKILL")],
])("resumes a round after %s", async (_, stop) => {
  const { start, run } = household();
  const game = start("craps --player Ann --dice 3-4,4-5");
  game.type("p 10", "", "dp 30", "");
  await game.waitFor(/The point is 9/);
  stop(game.child);
  expect((await game.ended).stderr).toBe("");
  const { text } = await run("craps --player Ann --saved --dice 6-1", [""]);
  expect(text).toMatch(/The point is 9\. You have \$30 on don't pass\..*You have \$140\./);
});

it("keeps every answered move when it is killed in full flow", async () => {
  const { start, script } = household();
  const commands = Array.from({ length: 2000 }, () => "top-up 1");
  const game = start("craps --json --player Ann --table casino");
  game.type(...commands);
  await game.waitFor(/"total":120/);
  game.child.kill("SIGKILL");
  const answered = jsonLines((await game.ended).stdout).at(-1).total;
  const [{ total }] = await script("--player Ann", ["look"]);
  expect(total).toBeGreaterThanOrEqual(answered);
  expect(total).toBeLessThanOrEqual(100 + commands.length);
});

it("never lets two programs on one player spend the same dollar", async () => {
  const { start, script, players } = household();
  const games = [1, 2].map(() => start("craps --json --player Ann --table casino"));
  for (const game of games) game.type("look");
  await Promise.all(games.map((game) => game.waitFor(/\n/)));
  for (const game of games) game.child.stdin.end("field 5\n".repeat(15));
  const ends = await Promise.all(games.map((game) => game.ended));
  const answers = ends.flatMap(({ stdout }) => jsonLines(stdout).slice(1));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(20);
  expect(answers.filter(({ error }) => error?.code === "not-enough")).toHaveLength(10);
  expect(await script("--player Ann", ["look"])).toMatchObject([{ rack: 0, total: 100 }]);
  expect(await players()).toEqual([{ name: "Ann", total: 100 }]);
});

function runSql(file, statements) {
  const database = new DatabaseSync(file, { timeout: 10_000 });
  database.exec(statements);
  database.close();
}

it("shows a restored table, goes on when its table has gone, and names a full disk", async () => {
  const { start, data } = household();
  const file = path.join(data, "parlour.db");
  const game = start("craps --player Ann --table casino");
  await game.waitFor(/rack \$100 > $/);
  runSql(file, "create table kept as select * from game_tables");
  game.type("field 5");
  await game.waitFor(/rack \$95 > $/);
  runSql(
    file,
    `begin; delete from entries where number > 1;
    update game_tables set (snapshot, last_entry, revision) =
      (select snapshot, last_entry, revision from kept); commit`,
  );
  await game.waitFor(/The table has changed[^]*rack \$100 > $/);

  runSql(
    file,
    `begin; update players set table_id = null;
    delete from entries; delete from members; delete from game_tables; commit`,
  );
  await game.waitFor(/This table is no longer saved/);
  game.type("");
  await game.waitFor(/You have \$100\. Pass or don't pass\?/);

  const refusal = "select raise(abort, 'database or disk is full')";
  runSql(file, `create trigger no_room before insert on entries begin ${refusal}; end`);
  game.type("pass 5");
  await game.waitFor(/That was not done\. Parlour can't write [^]*disk\s+is\s+full[^]*How much/);
  runSql(file, "drop trigger no_room");
  game.type("pass 7");
  await game.waitFor(/\$7 on the pass line/);
  expect(game.printed.stdout).not.toContain("$5 on the pass line");
  game.type("quit");
  expect((await game.ended).status).toBe(0);
});

const makeNewer = (file) => runSql(file, "update parlour_schema set version = version + 1");

it.each([
  ["damaged", (file) => writeFileSync(file, readFileSync(file).fill(7, 100))],
  ["no database", (file) => writeFileSync(file, "my shopping list")],
  ["newer version", makeNewer],
])("says %j of a database, and leaves it as it is", async (reason, spoil) => {
  const { run, script, data } = household();
  await script("--player Ann");
  const file = path.join(data, "parlour.db");
  spoil(file);
  const before = readFileSync(file);
  for (const args of ["craps", "craps --json --player Bo", "players"]) {
    const { status, stdout, stderr } = await run(args, ["pass 5"]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(new RegExp(`^The database .*${reason}.*\n$`));
  }
  expect(readFileSync(file).equals(before)).toBe(true);
});

it("names a database that can't be written, and uses the one that --database names", async () => {
  const { run, data, players } = household();
  writeFileSync(path.join(data, "file"), "");
  const blocked = await run(["craps", "--database", path.join(data, "file", "saved.db")]);
  expect(blocked).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Parlour can't write to .*\n$/),
  });

  const other = path.join(data, "other.db");
  await run(["craps", "--player", "Ann", "--database", other]);
  expect((await run(["players", "--database", other])).text).toContain("1 Ann $100");
  expect(await players()).toEqual([]);
});
