import { expect, test } from "vitest";
import { carrom, describe, RULE_SETS, rulesFor, setupFor, undoMove } from "../carrom/index.ts";
import { make, playAtRandom } from "../carrom/rules/games.fixture.ts";
import { replay, seededRandom, unwrap } from "../core/index.ts";
import { carromMoveSchema } from "./carrom.ts";
import { namesAt, readRecordFile, RECORD_FILE_LIMIT, writeRecordFile } from "./carrom-record.ts";

const names = ["Ann", "Zoë"];
const { record: whole } = playAtRandom(setupFor("family"), 1);
const record = { ...whole, entries: whole.entries.slice(0, 6) };
const text = writeRecordFile({ record, names });
const read = (contents) => readRecordFile(Buffer.from(contents));

function edited(edit) {
  const file = JSON.parse(text);
  edit(file);
  return JSON.stringify(file);
}

test("a whole best-of-three doubles match replays from its record", () => {
  const rules = { ...RULE_SETS.tournament, games: 3, clock: 15 };
  const match = playAtRandom(setupFor("tournament", { rules, players: 4, breaker: "toss" }), 3);
  const moves = match.record.entries.map(({ move }) => move.type);
  expect(moves).toEqual(expect.arrayContaining(["rack", "strike", "place", "timeout"]));
  expect(Math.max(...match.state.match.result.scores)).toBe(2);
  const file = writeRecordFile({ record: match.record, names: [...names, ...names] });
  expect(replay(carrom, unwrap(read(file)).record)).toEqual(match.state);
}, 60_000);

test("an undo is stored as a place in the record, whatever the order of its keys", () => {
  const earlier = replay(carrom, { ...record, entries: record.entries.slice(0, 2) });
  const board = Object.fromEntries(Object.entries(earlier.board).toReversed());
  const { entry } = make(replay(carrom, record), { type: "undo", state: { ...earlier, board } });
  const undone = { ...record, entries: [...record.entries, entry] };
  const file = writeRecordFile({ record: undone, names });
  expect(JSON.parse(file).entries.at(-1).move).toEqual({ type: "undo", to: 2 });
  const reread = unwrap(read(file)).record;
  expect(reread.entries.at(-1).move).toEqual(undoMove(earlier, 2));
  expect(replay(carrom, reread)).toEqual(earlier);
  expect(writeRecordFile({ record: reread, names })).toBe(file);
});

test.each([
  [1, setupFor("family")],
  [1, setupFor("tournament", { rules: rulesFor("tournament", { boards: 4 }), players: 4 })],
  [2, setupFor("quick")],
  [2, setupFor("freestyle", { players: 3 })],
  [2, setupFor("family", { rules: rulesFor("family", { noDirectHit: true }) })],
  [2, setupFor("family", { handicaps: [{ secondTry: true }, {}] })],
  [2, setupFor("family", { houseName: "Paati's rules" })],
])("a file is of version %d only if it has to be (%#)", (version, setup) => {
  const file = writeRecordFile({ record: { setup, entries: [] }, names: setup.guides.map(String) });
  expect(JSON.parse(file).version).toBe(version);
  expect(unwrap(read(file)).record.setup).toEqual(setup);
});

test("a claimed win is kept and told as one, and no player can send it", () => {
  const claim = { type: "concede", claimed: true };
  const { entry, events } = make(replay(carrom, record), claim, 1);
  expect(describe(events[0], (seat) => names[seat])).toBe("Zoë has left, and the win is claimed.");
  const claimed = { record: { ...record, entries: [...record.entries, entry] }, names };
  expect(unwrap(read(writeRecordFile(claimed)))).toEqual(claimed);
  expect(carromMoveSchema.safeParse(claim).success).toBe(false);
  const conceded = make(replay(carrom, record), { type: "concede" }, 1);
  expect(conceded.events).toStrictEqual([{ type: "conceded", seat: 1 }]);
});

test("a seat that changed hands keeps each name for its own entries", () => {
  const formerNames = [
    { seat: 1, until: 2, name: "Bo" },
    { seat: 1, until: 4, name: "Cy" },
  ];
  const file = unwrap(read(writeRecordFile({ record, names, formerNames })));
  expect([2, 3, 4, 5].map((entry) => namesAt(file, entry).join())).toEqual([
    "Ann,Bo",
    "Ann,Cy",
    "Ann,Cy",
    "Ann,Zoë",
  ]);
  expect(writeRecordFile({ record, names, formerNames: [] })).toBe(text);
});

test.each([
  ["as saved", text],
  ["with a BOM and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["indented", JSON.stringify(JSON.parse(text), null, 2)],
])("a record opens %s", (_, contents) => {
  expect(unwrap(read(contents))).toEqual({ record, names });
});

test("a record saved again as Windows-1252 opens, and only its names' accents are lost", () => {
  expect(unwrap(read(Buffer.from(text, "latin1")))).toEqual({ record, names: ["Ann", "Zo\ufffd"] });
});

// prettier-ignore
test.each([
  ["empty", "", "not a Parlour carrom record"],
  ["of something else", '{"format":"chess"}', "not a Parlour carrom record"],
  ["nested deeply", "[".repeat(100_000) + "]".repeat(100_000), "not a Parlour carrom record"],
  ["cut short", text.slice(0, -50), "cut short"],
  ["oversized", Buffer.alloc(RECORD_FILE_LIMIT + 1), "the limit is 16 MB"],
  ["newer", edited((file) => Object.assign(file, { version: 3, setup: "new" })), "newer Parlour"],
  ["with too many moves", edited((file) => (file.entries = Array(20_001).fill(0))), "at most 20000"],
  ["with a rule missing", edited((file) => delete file.setup.rules.queen), "setup.rules.queen"],
  ["with a name missing", edited((file) => file.names.pop()), "one name for each seat"],
  ["with a former name but no seat", edited((file) => (file.formerNames = [{ until: 1, name: "Bo" }])), "formerNames.0.seat"],
  ["with a move out of turn", edited((file) => (file.entries[1].seat = 1)), "Move 2 can't be played. It is not your turn."],
  ["with the wrong outcome", edited((file) => (file.entries[1].outcome = { type: "none" })), "does not belong"],
  ["with a coin lost", edited((file) => file.entries[1].outcome.coins.pop()), "does not belong"],
  ["with a coin gained", edited((file) => file.entries[1].outcome.returned.push({ colour: "white", x: 0, y: 0 })), "add up"],
  ["with coins in a heap", edited((file) => file.entries[0].outcome.pieces.forEach((it) => (it.x = 0))), "overlap"],
  ["with an undo into the future", edited((file) => (file.entries[1].move = { type: "undo", to: 5 })), "has not been made"],
])("a file that is %s is refused with its cause", (_, contents, cause) => {
  expect(read(contents)).toMatchObject({ ok: false, error: { message: expect.stringContaining(cause) } });
});

test("a record with any value changed is refused in a sentence, or replays", () => {
  const random = seededRandom(5);
  const pick = (items) => items[random.below(items.length)];
  const junk = [
    null,
    undefined,
    -1,
    0,
    1,
    3,
    1e308,
    true,
    "",
    "queen",
    "undo",
    "__proto__",
    [],
    {},
  ];
  function damage(value) {
    const key = pick(Object.keys(value));
    if (value[key] instanceof Object && random.below(8) > 0) damage(value[key]);
    else value[key] = pick(junk);
  }
  const tellings = Array.from({ length: 600 }, () => {
    const result = read(edited(damage));
    return result.ok ? replay(carrom, result.value.record).phase : result.error.message;
  });
  expect(tellings.filter((it) => !/^(stroke|This .{10,300}\.)$/.test(it))).toEqual([]);
  expect(tellings).toContain("stroke");
});
