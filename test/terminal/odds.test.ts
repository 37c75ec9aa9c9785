import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { household } from "./playing.fixture.ts";

const edgeOf = (stdout, bet, number?) =>
  JSON.parse(stdout).find((row) => row.bet === bet && row.number === number)?.edge;

it("gives exact fractions as JSON, for the casino table by default", async () => {
  const { stdout } = await household().run("odds --json");
  expect(JSON.parse(stdout)[0]).toEqual({
    bet: "pass",
    edge: "7/495",
    edgePerRoll: "7/1671",
    pays: "1:1",
    chance: "244/495",
    rolls: "557/165",
  });
  expect(edgeOf(stdout, "place", 6)).toBe("1/66");
  expect(edgeOf(stdout, "come-odds", 4)).toBe("0/1");
  expect(edgeOf(stdout, "small")).toBe("139241/760760");
});

it("solves them for the chosen table", async () => {
  const { run, data } = household();
  const file = path.join(data, "stingy.json");
  writeFileSync(file, '{ "field": { "twelve": 2 } }');
  expect(edgeOf((await run(["odds", "--json", "--table", file])).stdout, "field")).toBe("1/18");
  expect(edgeOf((await run("odds --json --table crapless")).stdout, "pass")).toBe("373/6930");
  writeFileSync(file, '{ "minimum": "lots" }');
  expect(await run(["odds", "--table", file])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/stingy\.json: .*"lots"/),
  });
});

it("prints each bet's pay, chance and edges", async () => {
  const { text } = await household().run("odds");
  expect(text).toContain("pass 1:1 49.29% 1.41% 0.42% 7/495");
  expect(text).toContain("place 6, 8 7:6 45.45% 1.52% 0.46% 1/66");
  expect(text).toContain("fire below 1.06% 20.76% 2.44% below pays 24:1, 249:1 or 999:1 edge 3155");
});
