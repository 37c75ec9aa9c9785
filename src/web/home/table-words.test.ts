import { expect, test } from "vitest";
import { discardWords, playedBy } from "./table-words.ts";

const person = (name, mine = true) => ({ kind: "person", name, playerId: name, level: null, mine });
const result = { winner: 1, scores: [3, 9], conceded: false, abandoned: false };

test("a history shows who played part of a game, on their own side", () => {
  const game = {
    game: "carrom",
    seats: [person("Ann"), person("Cy")],
    formerSitters: [{ ...person("Bo"), seat: 1, until: 4 }],
    result,
  };
  expect(["Ann", "Bo", "Cy"].map((id) => playedBy(id, game))).toEqual([
    { result: "Lost 3–9", company: "Ann v Cy" },
    { result: "Left early · Won", company: "Ann v Bo" },
    { result: "Won 9–3 · Played part", company: "Ann v Cy" },
  ]);
  const claimed = { ...game, result: { ...result, conceded: true, claimed: true } };
  expect(playedBy("Ann", claimed).result).toBe("Lost: away too long");
});

test.each([
  ["carrom", [person("Ann"), { kind: "open" }], /ends with no result/],
  ["carrom", [person("Ann"), person("Bo", false)], /You give up your seat/],
  ["carrom", [{ kind: "computer" }, person("Bo", false)], /It leaves your list/],
  ["craps", [person("Ann")], /A bet that has to stay/],
])("discarding %s says what will happen (%#)", (game, seats, words) => {
  expect(discardWords({ game, seats })).toMatch(words);
});
