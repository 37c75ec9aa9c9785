import { expect, it } from "vitest";
import { household } from "./playing.fixture.ts";

it("lists, renames and removes players", async () => {
  const { run, script, players } = household();
  expect((await run("players")).text).toContain("no saved players yet");
  await script("--player Ann --dice 3-4,2-2", ["pass 40", "roll", "pass 10", "roll"]);
  await script("--player Bo");
  expect((await run("players")).stdout).toBe(
    "   Player  Money  Lifetime result\n1  Ann      $140             +$40\n2  Bo       $100               $0\n",
  );

  expect((await run(["players", "rename", "ann", "Ann Lee"])).stdout).toBe("Ann is now Ann Lee.\n");
  expect(await run("players rename 1 BO")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already a player"),
  });
  expect(await run("players remove Boo")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "Bo"?'),
  });
  expect((await run("players remove 2", ["yes"])).text).toMatch(
    /Remove Bo and their \$100 for good\?.* Removed Bo/,
  );
  expect(await players()).toEqual([{ name: "Ann Lee", total: 140 }]);
  expect((await run("players remove 1 --yes --json")).stdout).toBe("[]\n");
});

it("removes nobody without a yes", async () => {
  const { run, script, players } = household();
  await script("--player Ann");
  for (const answers of [[], [""], ["help", "perhaps", "no"], ["quit"]]) {
    expect((await run("players remove Ann", answers)).status).toBe(1);
  }
  expect((await run("players remove Ann --json", ["yes"])).stderr).toContain("--yes");
  expect(await players()).toHaveLength(1);
});
