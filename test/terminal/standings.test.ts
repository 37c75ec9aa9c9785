import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { household } from "./playing.fixture.ts";

const RESULTS = `Round,Player 1,Player 2,Score 1,Score 2
1,Asha,李明,25,13
1,Zoë,Dev,25,13
1,Esha,bye,,
2,Asha,Esha,,
`;

function standings(contents: string | Buffer, flags: string[] = [], name = "results.csv") {
  const { run, data } = household();
  writeFileSync(path.join(data, name), contents);
  return run(["standings", path.join(data, name), ...flags]);
}

it("prints only the table as JSON, from UTF-16 too, and names what it left out apart", async () => {
  const { stdout, stderr } = await standings(Buffer.from(`\ufeff${RESULTS}`, "utf16le"), [
    "--json",
  ]);
  expect(JSON.parse(stdout)).toEqual([
    { place: 1, name: "Esha", points: 2, buchholz: 0, net: 25, scored: 25 },
    { place: 2, name: "Asha", points: 2, buchholz: 0, net: 12, scored: 25 },
    { place: 2, name: "Zoë", points: 2, buchholz: 0, net: 12, scored: 25 },
    { place: 4, name: "李明", points: 0, buchholz: 2, net: -12, scored: 13 },
    { place: 4, name: "Dev", points: 0, buchholz: 2, net: -12, scored: 13 },
  ]);
  expect(stderr).toBe("Row 5: Asha against Esha has no score yet, and is left out.\n");
});

it("lines up its columns, and shows shared places and tie-breaks", async () => {
  expect((await standings(RESULTS)).stdout.split("\n").slice(0, 5)).toEqual([
    "Place  Name  Played  Points  Buchholz  Net  Scored  Ahead on",
    "   1   Esha       1       2         0  +25      25  net",
    "   2=  Asha       1       2         0  +12      25",
    "   2=  Zoë        1       2         0  +12      25",
    "   4=  李明       1       0         2  -12      13",
  ]);
});

it.each([
  ["results.csv", `${RESULTS}3,Dev,Asha,\x1b[2J,0`, /^Row 6: "\ufffd\[2J" is not a score/],
  ["results.xlsx", "PK\x03\x04\0\0", /save it as CSV UTF-8/],
  ["large.csv", "x".repeat(5_000_001), /over 5 MB/],
])("refuses a bad %s, and prints no table", async (name, contents, reason) => {
  const ended = await standings(contents, ["--json"], name);
  expect(ended).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(reason) });
});
