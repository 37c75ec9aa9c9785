import { expect, test } from "vitest";
import { setupFor } from "../carrom/index.ts";
import { playAtRandom } from "../carrom/rules/games.fixture.ts";
import { CATALOGUE } from "../words/english.generated.ts";
import { createTranslator } from "../words/translator.ts";
import { readBackup, writeBackup } from "./backup-file.ts";
import { readRecordFile, writeRecordFile } from "./carrom-record.ts";
import { unplayable } from "./damage.ts";

const { setup, entries } = playAtRandom(setupFor("family"), 1).record;
const record = { setup, entries: entries.slice(0, 3) };

/** Every small letter of a message's own text is a "·", so what is left came from elsewhere. */
const dotted = createTranslator(
  "en",
  CATALOGUE.replace(/^\S+ =|\{[^{}\n]*(?:\}|->)|\[\w+\]|([a-z])/gm, (all, letter) =>
    letter ? "·" : all,
  ),
  "none",
);

function edited(text, edit) {
  const file = JSON.parse(text);
  edit(file);
  return Buffer.from(JSON.stringify(file));
}

const table = { id: "t", game: "carrom", ...record, hints: null, createdAt: 0, updatedAt: 0 };
const seating = { seats: [{ kind: "open" }, { kind: "open" }], formerSitters: [] };
const tables = [{ ...table, ...seating, moveIds: ["a", "b", "c"] }];
const backup = writeBackup({ madeAt: 0, players: [], tables, attempts: [] });
const recorded = writeRecordFile({ record, names: ["Ann", "Bo"] });

test.each([
  ["an undo from nowhere", (game) => (game.entries[2].move = { type: "undo", to: 9 }), []],
  ["a move out of turn", (game) => (game.entries[1].seat = 1 - game.entries[1].seat), []],
  ["rules that clash", (game) => (game.setup.guides = []), ["setup"]],
])("%s is told wholly from the catalogue, after a trip as JSON", (_, edit, technical) => {
  const refusals = [
    readRecordFile(edited(recorded, edit)).error,
    readBackup(edited(backup, (file) => edit(file.tables[0]))).error,
  ];
  for (const refusal of refusals) {
    const said = dotted.say(JSON.parse(JSON.stringify(refusal)));
    expect(said.replace("tables.0.", "").match(/[a-z]+/g) ?? []).toEqual(technical);
    expect(said).toHaveLength(refusal.message.length);
  }
});

test("a move's number is written as it always was", () => {
  expect(unplayable(1233, "Why.").error.message).toBe("Move 1234 can't be played. Why.");
});

test("a value out of range is told in zod's English", () => {
  const { error } = readRecordFile(edited(recorded, (game) => (game.setup.rules.gameBoards = 17)));
  expect(error.message).toContain("setup.rules.gameBoards: Too big: expected number to be <=16");
});
