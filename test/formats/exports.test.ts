// Every name here is supported for good: add one on purpose, and never take one away.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const EXPORTS = {
  carrom: `BOARD PHYSICS carrom computerMove describe edgeOf play replay resultOf routineMove
    seatToMove seededRandom setupFor simulate strikeFrom strikerStretches
    CarromEvent CarromSetup CarromState Coin Level PlayerMove RuleSet Simulation Strike`,
  craps: `TABLES accountOf craps describe fractionText isMove oddsTable parseCommand play replay
    seededRandom CrapsEvent CrapsMove CrapsSetup CrapsState TableRules`,
  lab: "BUILT_INS analyse traceStrategy Answer LabRequest Trace",
};

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

test("the package has these entry points and no others", () => {
  const entries = Object.keys(EXPORTS).map((name) => `./${name}`);
  expect(Object.keys(JSON.parse(read("package.json")).exports)).toEqual([
    ...entries,
    "./package.json",
  ]);
});

test.each(Object.entries(EXPORTS))(
  "parlour/%s exports these values and types",
  async (name, pinned) => {
    const values = Object.keys(await import(`../../dist/library/${name}.js`));
    const lists = read(`dist/library/${name}.d.ts`).match(/^export [^;]*/gm) ?? [];
    const types = lists.flatMap((list) => list.match(/(?<=\b(type|interface) )\w+/g) ?? []);
    expect([...values, ...types].toSorted()).toEqual(pinned.split(/\s+/).toSorted());
  },
);
