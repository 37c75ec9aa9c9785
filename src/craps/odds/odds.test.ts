import { expect, test } from "vitest";
import {
  betWords,
  fractionText,
  oddsOf,
  oddsTable,
  parseTargets,
  paysText,
  TABLES,
} from "../index.ts";
import known from "./fixtures/edges.json" with { type: "json" };

const { casino, crapless } = TABLES;
const upFront = { commission: "up-front" };
const field = (two, twelve) => ["field", { field: { two, twelve } }];

/** For each known edge, the bets that it is the edge of and the rules that it needs. */
const CASES = {
  "crapless pass/come": ["pass come", crapless],
  "big 6/8": ["big-6 big-8"],
  "place 6/8, $5 stake paid $5 (rounded down)": ["place 6 8", {}, 5],
  "field, 2 pays 2, 12 pays 2": field(2, 2),
  "field, 2 pays 2, 12 pays 3": field(2, 3),
  "field, 2 pays 3, 12 pays 2": field(3, 2),
  "field, 2 pays 3, 12 pays 3": field(3, 3),
  "hi-lo (two units)": ["hi-lo"],
  "hop easy": ["hop 1-2 3-4"],
  "hop hard": ["hop 1-1 4-4"],
  "fire 24/249/999": ["fire"],
  "fire 39/199/499": ["fire", { fire: [0, 39, 199, 499] }],
  "fire 10/200/2000": ["fire", { fire: [0, 10, 200, 2000] }],
  "fire 6/29/149/299": ["fire", { fire: [6, 29, 149, 299] }],
  "small/tall 30:1": ["small tall"],
  "small/tall 34:1": ["small tall", { small: 34, tall: 34 }],
  ...Object.fromEntries([150, 155, 174, 175].map((all) => [`all ${all}:1`, ["all", { all }]])),
};

function caseOf(id) {
  const words = id
    .replace(/, 5%.*(win|front)| \(.*?\)/g, "")
    .replace("/", " ")
    .replace(/^lay odds(.*)/, "dont-pass-odds$1 dont-come-odds$1")
    .replace(/^odds(.*)/, "pass-odds$1 come-odds$1");
  return (
    CASES[id] ?? [
      words,
      { ...(id.includes("crapless") && crapless), ...(id.includes("up front") && upFront) },
    ]
  );
}

// The rest are blends of two bets, another way of counting, or pays that no table here has.
const SINGLE_BETS = known.bets.filter(({ id }) => !/ \+ |excluded|single bet|for 1/.test(id));

test.each(SINGLE_BETS)("the edge of $id is the known one", ({ id, edge, pays }) => {
  const [words, changes, stake] = caseOf(id);
  const rules = { ...casino, ...changes };
  const spots = parseTargets(words).value;
  expect(new Set(spots.map((spot) => fractionText(oddsOf(rules, spot, stake).edge)))).toEqual(
    new Set([edge]),
  );
  if (/^\d+:\d+$/.test(pays) && !stake) expect(paysText(rules, spots[0])).toBe(pays);
});

test.each([
  [casino, "pass", "chance", known.passWin],
  [casino, "dont-pass", "chance", known.dontPassWin],
  [crapless, "pass", "chance", known.craplessPassWin],
  [casino, "pass", "rolls", known.meanRollsPerPassDecision],
  [casino, "fire", "rolls", known.meanHandLength],
  [casino, "small", "chance", known.small],
  [casino, "all", "chance", known.all],
  [casino, "pass", "edgePerRoll", { fraction: "7/1671" }],
])("known value %#", (rules, kind, figure, { fraction }) => {
  expect(fractionText(oddsOf(rules, { kind })[figure])).toBe(fraction);
});

test("the table lists each bet that is offered, and line odds by point", () => {
  expect(oddsTable(TABLES.classic).map(betWords)).toEqual(["pass", "dont-pass"]);
  const pays = Object.fromEntries(oddsTable(casino).map((row) => [betWords(row), row.pays]));
  expect(pays).toMatchObject({
    "pass-odds 9": "3:2",
    field: "1:1; 2:1 on 2; 3:1 on 12",
    horn: "27:4 on 2 or 12; 3:1 on 3 or 11",
    fire: "24:1, 249:1 or 999:1",
  });
});
