import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import * as engine from "../index.ts";
import { after, TestTable } from "../table.fixture.ts";

const { bankrollCourse, betWords, describeQuote, outlook, quote, TABLES } = engine;
const spot = (words) => engine.parseTargets(words).value[0];

describe("before a bet", () => {
  test.each([
    ["big 6", 5, "place 6 6"],
    ["place 6", 5, "place 6 6"],
    ["place 4", 20, "buy 4 20"],
    ["put 8", 12, "place 8 12"],
    ["hard 8", 5, "place 8 6"],
    ["lay 6", 6, "place-to-lose 6 10"],
    ["place 4", 5, undefined],
    ["place 6", 12, undefined],
    ["yo", 1, undefined],
    ["pass", 5, undefined],
  ])("the cheaper bet to %s for $%d is %s", (words, stake, expected) => {
    const { cheaper } = quote(after("roll 9").position, spot(words), stake);
    expect(cheaper && `${betWords(cheaper.spot)} ${cheaper.stake}`).toBe(expected);
  });

  const card = (script, words, chip) =>
    engine.adviceText(engine.advise(after(script).position, spot(words), chip));

  test.each([
    ["pass 5; roll 5; odds max", "pass odds", 5, "40.0%", "0.00%"],
    ["roll 5; lay 4 40", "lay 4", 1, "66.7%", "1.67%"],
    ["roll 5; buy 4 25", "buy 4", 1, "33.3%", "1.33%"],
    ["roll 5; come 5; roll 4", "come 4", 5, "33.3%", "1.41%"],
    ["roll 5", "place 6", 5, "45.5%", "1.52%"],
  ])("after %s, %s with a $%d chip wins %s with an edge of %s", (script, words, chip, ...shown) => {
    const { chance, edge } = card(script, words, chip);
    expect([chance, edge]).toEqual(shown);
  });

  test("the card says how a bet stands, and what another chip would make of it", () => {
    expect(card("pass 10; roll 5", "pass", 5).sentences).toEqual([
      "As it stands now, your $10 is worth $8.00 on average.",
      "When you made it, it had a chance of 49.3% and cost 14¢: that is its edge.",
    ]);
    expect(card("buy 4 20", "buy 4", 5).sentences).toEqual([
      "On average your $20 here costs 33¢.",
      "That counts $1 commission.",
      "Raised to $25, the edge is 1.33%.",
    ]);
    expect(card("", "big 8", 5).cheaper).toMatch(/^\$6 on place 8 wins .* call it on\.$/);
  });

  test("the coach gives the pay, the chance and the cost", () => {
    const { position } = after("pass 5; roll 9");
    expect(describeQuote(quote(position, spot("big 8")))).toBe(
      "A bet on big 8 wins 45.5% of the time, and pays 1:1. The house edge is 9.09%: on average it costs 45¢ on each $5 bet. $6 on place 8 wins whenever this does, with an edge of 1.52%.",
    );
    expect(describeQuote(quote(position, spot("pass odds")))).toBe(
      "A bet on pass odds wins 40.0% of the time, and pays 3:2. The house has no edge on it.",
    );
  });
});

test("before a roll, each total's result is what the roll then does", () => {
  const script = "pass 10; roll 4; odds 30; place 8 12; hard 8 1; field 5; hop 1-5 1";
  const rows = outlook(after(script).position);
  expect(rows.map(({ label }) => label).join("|")).toBe(
    "2|3|4|5|1-5|2-4, 3-3|7|easy 8|hard 8|9|10|11|12",
  );
  expect(rows.reduce((ways, row) => ways + row.ways, 0)).toBe(36);
  for (const [label, dice] of [
    ["4", "2-2"],
    ["7", "3-4"],
    ["hard 8", "4-4"],
    ["easy 8", "3-5"],
    ["1-5", "5-1"],
  ]) {
    expect(rows.find((row) => row.label === label).net).toBe(after(`${script}; roll ${dice}`).net);
  }
});

describe("afterwards", () => {
  test("the course parts luck from cost, and a top-up is neither", () => {
    const table = after("pass 495; roll 4; odds 10; top-up 50; roll 4; field 36; roll 7");
    const course = bankrollCourse(TABLES.casino, table.events, 0);
    expect(course.points.map(({ total }) => total)).toEqual([1000, 1000, 1050, 1565, 1529]);
    expect(course.points.map(({ expected }) => Math.round(expected * 1e6) / 1e6)).toEqual([
      1000, 1000, 1050, 1043, 1042,
    ]);
    expect(course).toMatchObject({
      wagered: 541,
      net: 479,
      cost: expect.closeTo(8),
      luck: expect.closeTo(487),
    });
  });

  test("a seat's course starts when its present holder sat down", () => {
    const table = after("field 5; roll 2");
    table.move({ type: "leave" });
    table.move({ type: "sit", rack: 70 });
    expect(bankrollCourse(TABLES.casino, table.events, 0).points).toEqual([
      { roll: 0, total: 70, expected: 70 },
    ]);
  });

  test("bets given up for a fresh $100 count in the result, as in the lifetime figure", () => {
    const table = after("pass 20; field 9; roll 5; fresh", {}, 100);
    const course = bankrollCourse(TABLES.casino, table.events, 0);
    expect(table.net).toBe(-29);
    expect(course).toMatchObject({ net: -29, abandoned: 20, luck: expect.closeTo(-8.75) });
  });

  test("the course shows the $0 of going broke", () => {
    const { events } = after("field 100; roll 5; fresh", {}, 100);
    expect(bankrollCourse(TABLES.casino, events, 0).points).toMatchObject([
      { roll: 0, total: 100 },
      { roll: 1, total: 0 },
      { roll: 1, total: 100 },
    ]);
  });

  test("a hand ends when its shooter leaves, or starts afresh alone", () => {
    const table = after("roll 4; fresh; roll 5; roll 6");
    table.move({ type: "leave" });
    table.move({ type: "sit", rack: 70 });
    const hands = engine.handsOf(table.say("roll 8").events);
    expect(hands.map(({ rolls }) => rolls.length)).toEqual([1, 2, 1]);
    const company = new TestTable(TABLES.casino, [100, 100]).say("roll 4; fresh; roll 5");
    expect(engine.handsOf(company.events)).toHaveLength(1);
  });

  test("rolls are grouped by shooter", () => {
    const table = new TestTable(TABLES.casino, [100, 100]);
    table.say("pass 5; roll 7; roll 4; roll 4; roll 5; roll 7; field 5").say("roll 6", 1);
    expect(engine.handsOf(table.events, 0)).toMatchObject([
      { shooter: 0, rolls: { length: 5 }, pointsMade: 1, sevenedOut: true, net: 5 },
      { shooter: 1, rolls: { length: 1 }, pointsMade: 0, sevenedOut: false, net: -5 },
    ]);
  });

  test("taken in an entry at a time, the course and hands grow in place", () => {
    const table = new TestTable(TABLES.casino, [100, 100]);
    const course = new engine.CourseTracker(TABLES.casino, 0).add(table.events);
    const hands = new engine.HandTracker(0).add(table.events);
    const [points, list] = [course.course.points, hands.hands];
    for (const line of ["pass 5", "roll 4", "odds 10", "top-up 9", "roll 4", "pass 5", "roll 7"]) {
      const { latest, events } = table.say(line);
      expect(course.add(latest).course).toEqual(bankrollCourse(TABLES.casino, events, 0));
      expect(hands.add(latest).hands).toEqual(engine.handsOf(events, 0));
    }
    expect(points.map(({ total }) => total)).toEqual([100, 100, 109, 134, 139]);
    expect(list).toMatchObject([{ rolls: { length: 3 }, pointsMade: 1, net: 30 }]);
  });

  test("a record gives back its events", () => {
    const entries = [
      { seat: 0, move: { type: "sit", rack: 1000 }, outcome: {} },
      { seat: 0, move: { type: "roll" }, outcome: { dice: [3, 4] } },
    ];
    const setup = { rules: TABLES.casino, practice: false };
    expect(engine.eventsOf({ setup, entries })).toEqual(after("roll 3-4").events);
  });
});

test("a drill starts with odds and place bets, and comes to the rest", () => {
  const random = seededRandom(3);
  const kindsAfter = (right) =>
    new Set(
      Array.from(
        { length: 100 },
        () => engine.drillQuestion(TABLES.casino, random, right).bet.kind,
      ),
    );
  expect(kindsAfter(0)).toEqual(new Set(["pass-odds", "place"]));
  expect([...kindsAfter(8)]).toEqual(expect.arrayContaining(["buy", "horn"]));
});
