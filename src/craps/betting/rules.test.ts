import { describe, expect, test } from "vitest";
import { changeBets, chipStake, OPENING_PUCK, TABLES } from "../index.ts";
import { after } from "../table.fixture.ts";

describe("mistakes that other programs shipped", () => {
  test.each([
    ["roll 6; don't come $10; roll 4; lay odds $60; roll 6; roll 7", 40, {}],
    ["roll 6; come $10; roll 4; odds $30; roll 6; roll 7", -10, {}],
    ["don't pass $10; roll 12", 0, {}],
    ["roll 4; place 6 $12; roll 4; roll 7", 0, { "place 6": 12 }],
    ["small $1; roll 2; roll 3; roll 4; roll 5; roll 7; small $1; roll 6", -1, { small: 1 }],
    ["don't pass $10; roll 10; lay odds $1; roll 7", 10, {}],
    ["lay 4 $40; roll 7", 19, { "lay 4": 40 }],
  ])("%s", (script, net, bets) => {
    expect(after(script)).toMatchObject({ net, bets });
    expect(after(script).bets).toEqual(bets);
  });

  test("a player with the last $10 on pass can still roll", () => {
    expect(after("pass 10; roll 4; roll 5; roll 4", {}, 10).account().rack).toBe(20);
  });

  test.each([-5, 0, 2.5, NaN, Infinity])("a stake of %d is refused", (amount) => {
    for (const move of [
      { type: "bet", wagers: [{ kind: "field", amount }] },
      { type: "press", targets: [{ kind: "field" }], amount },
      { type: "down", targets: [{ kind: "field" }], amount },
      { type: "top-up", amount },
    ]) {
      expect(after("field 20").move(move).error.code).toBe("bad-amount");
    }
  });

  test.each([0, 9, 2.5])("a die of %d is refused", (face) => {
    expect(after("").move({ type: "roll", dice: [face, 3] }).error.message).toMatch(/1 to 6/);
  });
});

test.each([
  ["pass 10; roll 4", "odds 31", "Odds on the 4 are at most $30."],
  [
    "pass 10; roll 5; odds 40",
    "odds max",
    "Odds on the 5 are at most $40, and you have $40 there.",
  ],
  ["dp 10; roll 6", "odds 61", "Odds on the 6 are at most $60."],
  [
    "pass 10; roll 4",
    "come-odds 6 10",
    "These odds need a bet on come that is on the 6, and you have none.",
  ],
  [
    "pass 10; roll 4",
    "odds 6 10",
    "Odds need a line or come bet that is on the 6, and you have none.",
  ],
  ["pass 10; roll 4", "lay odds 10", "Odds need a don't bet that has a number, and you have none."],
  ["pass 10; roll 4", "pass-odds 6 10", "Pass odds go on the point, which is 4."],
  ["pass 10", "pass-odds 10", "You can add odds to the pass line only once there is a point."],
  ["pass 5; dp 5; roll 4", "odds 5", 'Say which odds: "pass-odds" or "dont-pass-odds".'],
  [
    "roll 4; come 5; roll 5; come 5; roll 6",
    "odds 5",
    'Say which odds: "come-odds 5" or "come-odds 6".',
  ],
  ["", "pass 4", "A bet on the pass line is at least $5."],
  ["", "pass 501", "A bet on the pass line is at most $500."],
  ["pass 10", "down pass by 7", "A bet on the pass line is at least $5."],
  ["pass 10", "down pass by 11", "You have only $10 on the pass line."],
  ["", "horn 6", "A bet on the horn is in 4 equal parts: make it $4 or $8."],
  ["", "horn 1", "A bet on the horn is at least $4."],
  ["", "come 5", "You can bet on come only once there is a point."],
  ["", "put 6 5", "You can bet on put 6 only once there is a point."],
  [
    "dp 5; roll 4",
    "dp 5",
    "You can bet on don't pass only before a come-out roll, and the point is 4.",
  ],
  [
    "roll 4; dc 5; roll 6",
    "press dont-come 6",
    `Don't come gets its number from the dice, and can't be raised there. Give just the stake, as in "dont-come 10".`,
  ],
  ["roll 7", "fire 1", "You can bet on the fire bet only before a new shooter's first roll."],
  ["roll 2", "tall 1", "You can bet on tall only at the start, or just after a 7."],
  ["", "place 7 5", "Place bets go on 4, 5, 6, 8, 9 or 10."],
  ["", "hard 5 5", "Hard bets go on 4, 6, 8 or 10."],
  [
    "pass 10; roll 4",
    "down pass",
    "Your $10 on the pass line has to stay until the dice decide it.",
  ],
  ["roll 4; come 10; roll 6", "down", "Your $10 on come 6 has to stay until the dice decide it."],
  ["roll 4; put 6 10", "down put", "Your $10 on put 6 has to stay until the dice decide it."],
  ["tall 1; roll 2", "down tall", "Your $1 on tall has to stay until the dice decide it."],
  ["hop 1-2 1", "down 12", "You have nothing on the 12."],
  ["", "press 6", "You have nothing on the 6."],
  ["", "inside 25", "Bets inside go in steps of $22: make it $22 or $44."],
  [
    "field 5",
    "off",
    "A bet on the field always works. Odds, place, buy, lay and hardways can be called on or off.",
  ],
  ["pass 500; field 495", "yo 6", "That takes $6, and you have only $5 to bet."],
  ["pass 500; field 500", "yo all", "That takes $1, and your rack is empty."],
  ["pass 5; roll 4", "undo", "You have changed no bet since the last roll."],
])("after %j, %j is refused with what would do", (script, line, message) => {
  const table = after(script);
  const before = table.state;
  expect(table.refusal(line).message).toBe(message);
  expect(table.state).toBe(before);
});

test.each([
  ["place 6 8 12", { "place 6": 12, "place 8": 12 }],
  ["inside 22", { "place 5": 5, "place 6": 6, "place 8": 6, "place 9": 5 }],
  ["outside 20", { "place 4": 5, "place 5": 5, "place 9": 5, "place 10": 5 }],
  [
    "across 32",
    { "place 4": 5, "place 5": 5, "place 6": 6, "place 8": 6, "place 9": 5, "place 10": 5 },
  ],
  ["roll 6; across 26", { "place 4": 5, "place 5": 5, "place 8": 6, "place 9": 5, "place 10": 5 }],
  ["inside 66; set inside 22", { "place 5": 5, "place 6": 6, "place 8": 6, "place 9": 5 }],
  ["pass 5; pass 1", { pass: 6 }],
  ["place 6 12; hard 6 1; press 6", { "place 6": 24, "hard 6": 1 }],
  ["place 6 12; press 6 by 6; down 6 $12", { "place 6": 6 }],
  ["buy 4 20; place 8 6; down 8; press 4", { "buy 4": 40 }],
  ["pass 10; roll 6; odds max; field 5; down", { pass: 10 }],
  ["dp 10; roll 4; odds max; down dp by 5", { "dont-pass": 5, "dont-pass-odds": 30 }],
  ["dp 10; roll 4; odds max; down dp", {}],
  ["dp 10; roll 4; odds max; down", {}],
  ["dp 10; roll 4; odds max; down dp; undo", { "dont-pass": 10, "dont-pass-odds": 60 }],
  ["roll 4; come 5; roll 6; put 6 5; odds max", { "come 6": 5, "put 6": 5, "come-odds 6": 50 }],
  ["pass 5; roll 4; come 5; roll 6; odds max", { pass: 5, "come 6": 5, "pass-odds": 15 }],
  ["roll 4; come 5; roll 6; odds 25; come 10; roll 6", { "come 6": 10 }],
  ["roll 4; dc 5; roll 6; dc 10; down dc", { "dont-come 6": 5 }],
  ["pass 500; roll 6; top-up 3000; odds max", { pass: 500, "pass-odds": 2500 }],
  ["pass 400; roll 6; odds max", { pass: 400, "pass-odds": 600 }],
  ["pass all", { pass: 500 }],
  ["pass 500; field 489; horn all", { pass: 500, field: 489, horn: 8 }],
  ["fire 1; down fire", {}],
  ["$1 on the 11; press 11", { eleven: 2 }],
  ["pass 5; place 6 6; roll 4; odds 5; roll 7; repeat", { pass: 5, "place 6": 6 }],
  ["roll 4; come 5; field 5; roll 9; roll 5; repeat", { come: 5, "come 9": 5, field: 5 }],
])("%s", (script, bets) => {
  expect(after(script).bets).toEqual(bets);
});

test.each([
  ["roll 4; place 6 12; off; roll 6; roll 7", {}, 0],
  ["roll 4; place 6 12; off; on; roll 6; roll 4; roll 7", {}, 14],
  ["roll 4; place 6 12; on; roll 4; roll 7", {}, -12],
  ["place 6 12; on; roll 6", {}, 14],
  ["lay 4 40; off; roll 7", {}, 0],
  ["pass 10; roll 4; odds 30; odds off; roll 4", {}, 10],
  ["roll 6; come 10; roll 4; odds 30; roll 6; on; roll 4", {}, 70],
  ["roll 4; come 10; roll 7", {}, 10],
  ["roll 4; place 6 5; roll 6", {}, 5],
  ["roll 6; buy 4 5; roll 4", {}, 9],
  ["roll 6; buy 4 39; roll 4", {}, 77],
  ["lay 4 1; roll 7", { minimum: 1 }, 0],
  ["roll 6; buy 4 20; roll 7", {}, -20],
  ["roll 6; buy 4 20; roll 7", { commission: "up-front" }, -21],
  ["roll 6; buy 4 20; roll 4; roll 4; down", { commission: "up-front" }, 78],
  ["hard 8 1; roll 4-4", {}, 0],
  ["hard 8 1; roll 4-4", { hardwaysOnComeOut: true }, 9],
  ["dp 10; roll 2", { bar: 2 }, 0],
  ["dp 10; roll 12", { bar: 2 }, 10],
  ["field 10; roll 12", { field: { two: 2, twelve: 2 } }, 20],
  ["dp 5; roll 6; odds max; roll 7", { odds: 2 }, 15],
  ["pass 5; roll 4; odds max; roll 4", { odds: 100 }, 1005],
  ["pass 10; roll 12; odds max; roll 12", TABLES.crapless, 70],
  ["pass 10; roll 11; odds max; roll 11", TABLES.crapless, 70],
  ["small 1; all 1; roll 2; roll 3; roll 4; roll 5; roll 6", {}, 30],
  ["tall 1; roll 8; roll 9; roll 10; roll 11; roll 12", { tall: 34 }, 34],
  [
    "all 1; roll 2; roll 3; roll 4; roll 5; roll 6; roll 8; roll 9; roll 10; roll 11; roll 12",
    {},
    150,
  ],
])("%s, with %j, comes to %d", (script, rules, net) => {
  expect(after(script, rules).net).toBe(net);
});

test.each([
  [[4, 5, 6], -1],
  [[4, 4, 5, 6], -1],
  [[4, 5, 6, 8], 24],
  [[4, 5, 6, 8, 9], 249],
  [[4, 5, 6, 8, 9, 10], 999],
])("the fire bet on points %j comes to %d, at the seven-out and not before", (points, net) => {
  const table = after(
    `fire 1; ${points.map((point) => `roll ${point}; roll ${point}; roll 7`).join("; ")}`,
  );
  expect(table.net).toBe(0);
  expect(table.say("roll 4; roll 7").net).toBe(net);
});

test("commission paid up front leaves the rack, and comes back with the bet", () => {
  const table = after("buy 4 100; lay 10 40", { commission: "up-front" });
  expect(table.account()).toMatchObject({ rack: 854, total: 1000 });
  expect(table.say("down").account().rack).toBe(1000);
  expect(after("buy 4 all", { commission: "up-front" }, 100).bets).toEqual({ "buy 4": 96 });
});

test.each(["dp 5", "dc 5", "lay 4 10", "place-to-lose 4 11", "big 6 5", "big 8 5", "fire 1"])(
  "crapless refuses %s",
  (line) => expect(after("", TABLES.crapless).refusal(line).code).toBe("not-offered"),
);

test("a table with no odds refuses them", () => {
  expect(after("pass 5; roll 4", { odds: 0 }).refusal("odds 5").code).toBe("not-offered");
});

test("a change is priced with no rack, and is all or nothing", () => {
  const position = { rules: TABLES.casino, puck: OPENING_PUCK, bets: [] };
  const made = changeBets(position, {
    type: "bet",
    wagers: [{ kind: "across", amount: 64 }],
  }).value;
  expect(made.cost).toBe(64);
  const down = { type: "down", targets: [{ kind: "inside" }] };
  expect(changeBets({ ...position, bets: made.bets }, down).value.cost).toBe(-44);
  const table = after("", {}, 20);
  expect(table.refusal("place 6 8 12").code).toBe("not-enough");
  expect(table.bets).toEqual({});
});

test.each([
  ["", { kind: "place", number: 6 }, 5, 6],
  ["place 6 6", { kind: "place", number: 6 }, 25, 30],
  ["", { kind: "pass" }, 1, 5],
  ["", { kind: "horn" }, 5, 8],
  ["pass 5; roll 5", { kind: "pass-odds" }, 5, 6],
  ["pass 5; roll 5", { kind: "pass-odds" }, 100, 20],
])("after %j, a chip on %j of $%d adds $%d", (script, spot, chip, added) => {
  expect(chipStake(after(script).position, spot, chip)).toBe(added);
});
