import { expect, test } from "vitest";
import { fractionText, helpText, oddsOf, parseTargets, paysText, TABLES } from "../index.ts";
import { after } from "../table.fixture.ts";

test.each([
  [3, "pass 10; roll 6", 30],
  [4, "pass 10; roll 4", 40],
  [50, "pass 10; roll 9", 500],
  ["full-double", "pass 10; roll 9", 20],
  ["full-double", "pass 10; roll 8", 25],
  ["full-double", "pass 5; roll 6", 12],
  ["full-double", "dp 10; roll 6", 30],
])("at odds of %s, after %s, the most is $%i", (odds, script, most) => {
  expect(after(`${script}; odds max`, { odds }).position.bets[1].amount).toBe(most);
});

test.each([
  ["down", [1, 1, 1, 2]],
  ["nearest", [1, 1, 2, 2]],
  ["up", [1, 2, 2, 2]],
])("commission rounded %s on buys of $5, $25, $30 and $40", (commissionRounding, charged) => {
  const paid = (stake) =>
    2 * stake - after(`roll 5; buy 4 ${stake}; roll 4`, { commissionRounding }).net;
  expect([5, 25, 30, 40].map(paid)).toEqual(charged);
});

test.each([
  [{ layCommission: "up-front" }, -20, -41],
  [{ commission: "up-front", layCommission: "on-win" }, -21, -40],
  [{ commission: "up-front" }, -21, -41],
])("at %j a $20 buy loses %i and a $40 lay %i", (rules, buy, lay) => {
  expect(after("roll 5; buy 4 20; roll 7", rules).net).toBe(buy);
  expect(after("lay 4 40; roll 4", rules).net).toBe(lay);
});

const pays = { two: 33, twelve: 33, three: 16, eleven: 16, "any-craps": 7.5, "hard-6": 9.5 };
const GENEROUS = { ...TABLES.casino, pays: { ...pays, "any-seven": 4.5, "easy-hop": 16 } };

test.each([
  ["twelve", "33:1", "1/18"],
  ["any craps", "15:2", "1/18"],
  ["any seven", "9:2", "1/12"],
  ["hard 6", "19:2", "1/22"],
  ["hard 8", "9:1", "1/11"],
  ["hop 1-2", "16:1", "1/18"],
  ["hop 2-2", "30:1", "5/36"],
  ["horn", "15:2 on 2 or 12; 13:4 on 3 or 11", "1/18"],
])("at a table with its own pays, %s pays %s with an edge of %s", (words, paid, edge) => {
  const [spot] = parseTargets(words).value;
  expect([paysText(GENEROUS, spot), fractionText(oddsOf(GENEROUS, spot).edge)]).toEqual([
    paid,
    edge,
  ]);
});

test("a half is paid in full on an even stake, and rounded down with a note on an odd one", () => {
  expect(after("any craps 2; roll 3", { pays }).net).toBe(15);
  expect(after("any craps 1; roll 3", { pays }).net).toBe(7);
  expect(after("any craps 1", { pays }).told[1]).toMatch(/\$2 is paid in full/);
});

test("help follows the table", () => {
  const rules = { ...GENEROUS, odds: "full-double", layCommission: "up-front" };
  const help = (topic) => helpText(topic, { ...rules, commissionRounding: "up" }).value.join(" ");
  expect(help("lay")).toMatch(/rounds the commission up, and takes it up front/);
  expect(help("buy")).toMatch(/only from a win/);
  expect(help("odds")).toMatch(/full double odds: 2×, and 2½×/);
  expect(help("yo")).toMatch(/pays 16:1/);
});
