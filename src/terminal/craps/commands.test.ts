import fc from "fast-check";
import { expect, it } from "vitest";
import { TABLES } from "../../craps/index.ts";
import { hintFor, readPartialBet } from "./classic-table.ts";
import { completions, readCommand } from "./commands.ts";
import { plainWords } from "./screen.ts";

it.each([
  ["fie", [["field "], "fie"]],
  ["tab", [["table "], "tab"]],
  ["table c", [["classic", "casino", "crapless"], "c"]],
  ["hard ", [["4", "6", "8", "10", "max"], ""]],
  ["xyz", [[], "xyz"]],
])("completes %j", (line, offers) => {
  expect(completions(line, TABLES.casino)).toEqual(offers);
});

it("keeps the case and spaces of a table file's name", () => {
  expect(readCommand(" TABLE “My Table.yaml” ", TABLES.casino).value).toEqual({
    type: "table",
    name: "My Table.yaml",
  });
});

it("never throws, prints a control code or overdraws, whatever is typed", () => {
  const scraps = [
    "p",
    "dp",
    "don’t",
    "pass",
    "table",
    "coach",
    "on",
    "all",
    " ",
    "$",
    "-",
    "1",
    "0",
    ",",
    ".",
    "\x1b",
    '"',
  ];
  const piece = fc.oneof(fc.constantFrom(...scraps), fc.string({ unit: "binary", maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const line = pieces.join("");
      const { stake } = readPartialBet(plainWords(line), 50);
      const said = [
        readCommand(line, TABLES.casino).error?.message,
        stake?.error?.message,
        hintFor("stake", plainWords(line)),
      ];
      expect(said.join("")).toMatch(/^\P{Cc}+$/u);
      if (typeof stake?.value === "number") expect(stake.value).toBeLessThanOrEqual(50);
    }),
    { numRuns: 1000 },
  );
});
