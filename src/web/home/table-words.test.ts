import { expect, test } from "vitest";
import { setupFor } from "../../carrom/index.ts";
import { discardWords, playedBy, playedHere, tableCompany, tableTitle } from "./table-words.ts";

const person = (name, mine = true) => ({ kind: "person", name, playerId: name, level: null, mine });
const computer = { kind: "computer", name: null, playerId: null, level: "champion", mine: false };
const result = { winner: 1, scores: [3, 9], conceded: false, abandoned: false };

function finished(seats, changes = {}, help = []) {
  return {
    game: "carrom",
    setup: setupFor("freestyle", { players: seats.length }),
    seats,
    formerSitters: [],
    result: { ...result, ...changes },
    notes: { help: seats.map((_, seat) => ({ hints: 0, undos: 0, guide: true, ...help[seat] })) },
  };
}

test("a history shows who played part of a game, on their own side", () => {
  const game = {
    ...finished([person("Ann"), person("Cy")]),
    formerSitters: [{ ...person("Bo"), seat: 1, until: 4 }],
  };
  expect(["Ann", "Bo", "Cy"].map((id) => playedBy(id, game))).toMatchObject([
    { result: "Lost 3–9", company: "Ann v Cy" },
    { result: "Left early · Won", company: "Ann v Bo" },
    { result: "Won 9–3 · Played part", company: "Ann v Cy" },
  ]);
  const claimed = { ...game, result: { ...result, conceded: true, claimed: true } };
  expect(playedBy("Ann", claimed).result).toBe("Lost: away too long");
});

test.each([
  [[{}, {}], []],
  [[{}, { hints: 7 }], ["With hints"]],
  [
    [{}, { undos: 1, handicap: true }],
    ["With undo", "With a handicap"],
  ],
  [[{ hints: 7, undos: 1, handicap: true }, {}], []],
])("a win is marked with the winner's help: %j", (help, marks) => {
  const game = finished([computer, person("Ann")], {}, help);
  expect(playedBy("Ann", game).marks).toEqual(marks);
  expect(playedHere(game)).toMatchObject({ result: "Won 9–3", marks });
});

test("a slam in a lost game is marked with its help too", () => {
  const slams = [{ side: 0, slam: "sweep" }];
  const game = finished([person("Ann"), computer], { slams }, [{ hints: 4 }]);
  expect(playedBy("Ann", game).marks).toEqual(["Clean sweep", "With hints"]);
});

test("a partner's help and slam are the side's, and not the other side's", () => {
  const seats = ["Ann", "Bo", "Cy", "Di"].map((name) => person(name));
  const game = finished(seats, { slams: [{ side: 1, slam: "black" }] }, [{}, {}, {}, { hints: 1 }]);
  expect(playedBy("Bo", game).marks).toEqual(["Black slam", "With hints"]);
  expect(playedBy("Ann", game).marks).toEqual([]);
  expect(playedHere(game)).toEqual({
    result: "Bo and Di won 9–3",
    company: "Ann and Cy v Bo and Di",
    marks: ["Black slam", "With hints"],
  });
});

test.each([
  [{ winner: 2, scores: [10, 20, 90] }, ["Lost 10–20–90", "Lost 20–10–90", "Won 90–10–20"]],
  [{ winner: null, scores: [50, 20, 50] }, ["Drew 50–20–50", "Lost 20–50–50", "Drew 50–50–20"]],
  [
    { winner: 0, scores: [20, 90, 10], conceded: true, concededBy: 1 },
    ["Won: they conceded", "Lost: conceded", "Lost 10–20–90"],
  ],
])("each of three players has their own result (%#)", (ending, results) => {
  const names = ["Ann", "Bo", "Cy"];
  const game = finished(
    names.map((name) => person(name)),
    ending,
  );
  expect(names.map((name) => playedBy(name, game).result)).toEqual(results);
  expect(tableCompany(game)).toBe("Ann v Bo v Cy");
});

test("a game goes by the name of its house rules", () => {
  const setup = setupFor("family", { houseName: "Paati's" });
  expect(tableTitle({ game: "carrom", setup })).toBe("Carrom · Paati's");
});

test.each([
  ["carrom", [person("Ann"), { kind: "open" }], /ends with no result/],
  ["carrom", [person("Ann"), person("Bo", false)], /You give up your seat/],
  ["carrom", [{ kind: "computer" }, person("Bo", false)], /It leaves your list/],
  ["craps", [person("Ann")], /A bet that has to stay/],
])("discarding %s says what will happen (%#)", (game, seats, words) => {
  expect(discardWords({ game, seats })).toMatch(words);
});
