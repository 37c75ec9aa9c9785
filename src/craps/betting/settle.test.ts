import { describe, expect, test } from "vitest";
import { BET_KINDS, CATALOGUE, OPENING_PUCK, settleRoll, spotsOf, TABLES } from "../index.ts";

// What $1,320 wins on each number, copied from a dealer's pay card rather than from the engine.
const STAKE = 1320;
const card = (two, three, four, five, six) => ({
  2: two,
  12: two,
  3: three,
  11: three,
  4: four,
  10: four,
  5: five,
  9: five,
  6: six,
  8: six,
});
const TAKE = card(7920, 3960, 2640, 1980, 1584);
const LAY = card(null, null, 660, 880, 1100);
const PLACE = card(7260, 3630, 2376, 1848, 1540);
const BUY = card(7854, 3894, 2574, 1914, 1518);
const LAY_BET = card(null, null, 627, 836, 1045);
const TO_LOSE = card(null, null, 600, 825, 1056);

// An expectation is [change in money, what is left on the felt].
const STAYS = [0, {}];
const BACK = [0, null];
const LOSES = [-STAKE, null];
const wins = (amount) => [amount, null];
const winsAndStays = (amount) => [amount, {}];
const race = (total, winner, loser, win) =>
  total === winner ? win : total === loser ? LOSES : STAYS;
const once =
  (table) =>
  ({ total }) =>
    total in table ? wins(table[total]) : LOSES;
const restsOnComeOut = (rule) => (at) => (at.point === null ? STAYS : rule(at));

function rightWay({ total, crapless }, number, moved) {
  if (number) return race(total, number, 7, wins(STAKE));
  if (total === 7 || (total === 11 && !crapless)) return wins(STAKE);
  return [2, 3, 12].includes(total) && !crapless ? LOSES : moved;
}

function wrongWay({ total }, number, moved) {
  if (number) return race(total, 7, number, wins(STAKE));
  return { 2: wins(STAKE), 3: wins(STAKE), 12: BACK, 7: LOSES, 11: LOSES }[total] ?? moved;
}

const marking =
  (totals) =>
  ({ total }) =>
    total === 7 ? LOSES : [0, { marks: totals.includes(total) ? [total] : [] }];

const EXPECTED = {
  pass: (at) => rightWay(at, at.point, STAYS),
  "dont-pass": (at) => wrongWay(at, at.point, STAYS),
  come: (at) => rightWay(at, at.number, [0, { number: at.total }]),
  "dont-come": (at) => wrongWay(at, at.number, [0, { number: at.total }]),
  put: ({ total, number }) => race(total, number, 7, wins(STAKE)),
  "pass-odds": ({ total, point }) => race(total, point, 7, wins(TAKE[point])),
  "dont-pass-odds": ({ total, point }) => race(total, 7, point, wins(LAY[point])),
  "come-odds": ({ total, number, point }) => {
    if (point === null) return total === 7 || total === number ? BACK : STAYS;
    return race(total, number, 7, wins(TAKE[number]));
  },
  "dont-come-odds": ({ total, number }) => race(total, 7, number, wins(LAY[number])),
  place: restsOnComeOut(({ total, number }) => race(total, number, 7, winsAndStays(PLACE[number]))),
  buy: restsOnComeOut(({ total, number }) => race(total, number, 7, winsAndStays(BUY[number]))),
  lay: ({ total, number }) => race(total, 7, number, winsAndStays(LAY_BET[number])),
  "place-to-lose": ({ total, number }) => race(total, 7, number, winsAndStays(TO_LOSE[number])),
  "big-6": ({ total }) => race(total, 6, 7, winsAndStays(STAKE)),
  "big-8": ({ total }) => race(total, 8, 7, winsAndStays(STAKE)),
  hard: restsOnComeOut(({ total, number, a, b }) =>
    race(total, number, 7, a === b ? winsAndStays([4, 10].includes(number) ? 9240 : 11880) : LOSES),
  ),
  field: once({ 2: 2640, 3: 1320, 4: 1320, 9: 1320, 10: 1320, 11: 1320, 12: 3960 }),
  "any-seven": once({ 7: 5280 }),
  "any-craps": once({ 2: 9240, 3: 9240, 12: 9240 }),
  two: once({ 2: 39600 }),
  three: once({ 3: 19800 }),
  eleven: once({ 11: 19800 }),
  twelve: once({ 12: 39600 }),
  hop: ({ a, b, number }) =>
    [`${a}${b}`, `${b}${a}`].includes(`${number}`) ? wins(a === b ? 39600 : 19800) : LOSES,
  "hi-lo": once({ 2: 19140, 12: 19140 }),
  "c-and-e": once({ 2: 3960, 3: 3960, 12: 3960, 11: 9240 }),
  horn: once({ 2: 8910, 12: 8910, 3: 3960, 11: 3960 }),
  "horn-high": (at) =>
    once({
      2: 6864,
      12: 6864,
      3: 2904,
      11: 2904,
      [at.number]: [2, 12].includes(at.number) ? 15048 : 7128,
    })(at),
  world: once({ 2: 6864, 12: 6864, 3: 2904, 11: 2904, 7: 0 }),
  fire: ({ total, point }) =>
    point && total === 7 ? LOSES : [0, { marks: total === point ? [point] : [] }],
  small: marking([2, 3, 4, 5, 6]),
  tall: marking([8, 9, 10, 11, 12]),
  all: marking([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]),
};

const FACES = [1, 2, 3, 4, 5, 6];
const ALL_36 = FACES.flatMap((a) => FACES.map((b) => [a, b]));

test("every kind of bet has an expectation", () => {
  expect(Object.keys(EXPECTED)).toEqual(BET_KINDS);
});

describe.each([
  ["classic", [4, 5, 6, 8, 9, 10], 2],
  ["casino", [4, 5, 6, 8, 9, 10], 94],
  ["crapless", [2, 3, 4, 5, 6, 8, 9, 10, 11, 12], 86],
])("every bet × point × 36 rolls at %s", (name, points, spotCount) => {
  const rules = TABLES[name];
  const spots = spotsOf(rules);

  test("has all its spots", () => expect(spots).toHaveLength(spotCount));

  test.each([...new Set(spots.map(({ kind }) => kind))])("%s", (kind) => {
    const travelled = CATALOGUE[kind].travels ? points.map((number) => ({ kind, number })) : [];
    const found = [];
    const wanted = [];
    for (const spot of [...spots.filter((each) => each.kind === kind), ...travelled]) {
      for (const point of kind.endsWith("pass-odds") ? points : [null, ...points]) {
        for (const [a, b] of ALL_36) {
          const bet = { ...spot, amount: STAKE };
          const at = {
            a,
            b,
            total: a + b,
            point,
            number: spot.number,
            crapless: name === "crapless",
          };
          const [net, left] = EXPECTED[kind](at);
          const settled = settleRoll({ rules, puck: { ...OPENING_PUCK, point }, bets: [bet] }, [
            a,
            b,
          ]);
          wanted.push(
            JSON.stringify([at, net, left ? [{ ...bet, ...left }] : [], left ? net : net + STAKE]),
          );
          found.push(JSON.stringify([at, settled.net, settled.bets, settled.toRack]));
        }
      }
    }
    expect(found).toEqual(wanted);
  });

  test("the puck", () => {
    for (const point of [null, ...points]) {
      for (const [a, b] of ALL_36) {
        const total = a + b;
        const ends = total === 7 || total === point;
        expect(
          settleRoll({ rules, puck: { ...OPENING_PUCK, point }, bets: [] }, [a, b]).puck,
        ).toEqual({
          point: point ? (ends ? null : point) : points.includes(total) ? total : null,
          newShooter: total === 7 && point !== null,
          afterSeven: total === 7,
        });
      }
    }
  });
});
