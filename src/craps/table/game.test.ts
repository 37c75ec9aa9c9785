import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { play, replay, seededRandom } from "../../core/index.ts";
import * as engine from "../index.ts";
import { after, randomRules, randomTurns, TestTable } from "../table.fixture.ts";

const { accountOf, craps, TABLES } = engine;

describe("the classic table", () => {
  test("takes any stake from $1 to everything, on one line only", () => {
    const table = after("pass 1; pass all", TABLES.classic, 5000);
    expect(table.bets).toEqual({ pass: 5000 });
    expect(table.refusal("dp 1").code).toBe("one-bet");
    for (const line of ["field 5", "odds 5", "inside 22"]) {
      expect(table.refusal(line).message).toMatch(/only pass and don't pass/);
    }
  });

  test("needs a bet before a come-out, but anyone's will do", () => {
    const table = new TestTable(TABLES.classic, [0, 50]);
    expect(table.refusal("roll").code).toBe("no-line-bet");
    expect(table.say("dp 5", 1).say("roll 4").say("down", 1).say("roll 7").state.shooter).toBe(1);
  });

  test("tells a player who has lost everything", () => {
    const table = after("pass all; roll 2", TABLES.classic, 10);
    expect(table.told.at(-1)).toBe("You have no money left.");
    expect(table.refusal("roll").message).toMatch(/fresh \$100/);
  });

  test("has no top-ups, except in practice", () => {
    expect(new TestTable(TABLES.classic, [5], false).refusal("top-up 5").code).toBe("not-offered");
    expect(after("top-up 5", TABLES.classic, 5).account().rack).toBe(10);
  });
});

describe("the dice", () => {
  test("pass on a seven-out only, over the broke and round the table", () => {
    const table = new TestTable(TABLES.casino, [100, 0, 100]);
    expect(table.say("roll 7; roll 4; roll 4").state.shooter).toBe(0);
    expect(table.say("roll 4; roll 7").latest.at(-1)).toEqual({ type: "new-shooter", seat: 2 });
    expect(table.refusal("roll").code).toBe("not-shooter");
    expect(table.say("roll 4; roll 7", 2).state.shooter).toBe(0);
  });

  test("can be handed on in mid-hand, which goes on", () => {
    const table = new TestTable(TABLES.casino, [100, 100]).say("pass 5; roll 4");
    expect(table.move({ type: "pass-dice", to: 5 }).ok).toBe(false);
    table.move({ type: "pass-dice", to: 1 });
    expect(table.say("roll 4", 1).net).toBe(5);
  });

  test("are given only at a practice table", () => {
    expect(new TestTable(TABLES.casino, [100], false).refusal("roll 3-4").code).toBe(
      "not-practice",
    );
  });

  test("come from the loaded list, and then from the fallback", () => {
    const random = engine.loadedDice(engine.parseDiceList("3-4,6-6").value, seededRandom(5));
    const rolls = [1, 2, 3].map(() => engine.rollDice(random));
    expect(rolls).toEqual([[3, 4], [6, 6], engine.rollDice(seededRandom(5))]);
  });
});

describe("seats", () => {
  test("there are eight, one player to each", () => {
    const table = new TestTable(TABLES.casino, Array(8).fill(100));
    const sit = { type: "sit", rack: 1 };
    expect([3, 8].map((seat) => table.move(sit, seat).error.code)).toEqual([
      "seat-taken",
      "no-such-seat",
    ]);
    expect(after("").refusal("pass 5", 1).code).toBe("not-seated");
  });

  test("leaving returns free bets, names a locked one, and passes the dice", () => {
    const table = new TestTable(TABLES.casino, [100, 100]).say("pass 10; roll 4; place 6 6");
    expect(table.move({ type: "leave" }).error.message).toMatch(/\$10 on the pass line/);
    expect(table.move({ type: "leave", force: true }).value.events).toEqual([
      { type: "left", seat: 0, total: 100 },
      { type: "new-shooter", seat: 1 },
    ]);
    expect(table.state.point).toBe(4);
    table.say("place 8 6", 1).move({ type: "leave" }, 1);
    expect(table.state).toMatchObject({ point: null, shooter: null, players: [] });
  });

  test("each roll clears ready", () => {
    const table = after("ready");
    expect([table.account().ready, table.say("roll").account().ready]).toEqual([true, false]);
  });
});

test("a fresh $100 and top-ups keep the lifetime result honest", () => {
  const table = after("pass 30; roll 2; top-up 50; pass 10; roll 4; fresh", {}, 100);
  expect(table.account()).toMatchObject({ rack: 100, total: 100 });
  expect(table).toMatchObject({ net: -40, state: { point: null } });
});

test("one player's fresh start leaves the others' point alone", () => {
  const table = new TestTable(TABLES.casino, [100, 100]).say("pass 5; roll 4").say("fresh", 1);
  expect(table.state.point).toBe(4);
});

test("undo reverses only the player's own changes, and holds a bounded history", () => {
  const table = new TestTable(TABLES.casino, [100, 100]).say("pass 5").say("field 5", 1);
  expect([table.say("undo").account().rack, table.account(1).rack]).toEqual([100, 95]);
  for (let chip = 0; chip < 50; chip++) table.say("yo 1");
  expect(table.state.players[0].undo).toHaveLength(20);
  while (table.attempt("undo").ok);
  expect(table.bets).toEqual({});
});

describe("under random play", () => {
  /** Follows the chips from the events alone, as a player watching the dealer would. */
  function rackChange(event, table) {
    const outlay = (bet) => (bet.amount === 0 ? 0 : engine.onTable(table, [bet]));
    if (event.type === "staked") {
      return (
        outlay({ ...event.spot, amount: event.from }) - outlay({ ...event.spot, amount: event.to })
      );
    }
    if (event.type === "won") return event.net + (event.stays ? 0 : event.bet.amount);
    if (event.type === "pushed" || event.type === "returned") return event.bet.amount;
    return event.type === "topped-up" ? event.amount : 0;
  }

  test("money is conserved and never negative, and the record replays", () => {
    fc.assert(
      fc.property(randomRules, randomTurns, fc.nat(), (changes, moves, seed) => {
        const setup = { rules: { ...TABLES.casino, ...changes }, practice: false };
        const random = seededRandom(seed);
        const entries = [];
        let state = craps.start(setup);
        for (const [chosen, each] of moves) {
          const step = play(
            craps,
            state,
            each.type === "roll" ? (state.shooter ?? 0) : chosen,
            each,
            random,
          );
          if (!step.ok) {
            expect(step.error.message).toMatch(/^(?!.*(undefined|NaN|null))[A-Z].*\.$/);
            continue;
          }
          for (const { seat, bets } of step.value.state.players) {
            const [before, now] = [accountOf(state, seat), accountOf(step.value.state, seat)];
            const own = step.value.events.filter((event) => event.seat === seat);
            const add = (of) => own.reduce((sum, event) => sum + of(event), 0);
            expect(
              Number.isInteger(now.rack) && now.rack >= 0 && bets.every((bet) => bet.amount > 0),
            ).toBe(true);
            expect(new Set(bets.map(engine.betWords)).size).toBe(bets.length);
            if (!before) continue;
            const won = add((event) => (event.net ?? 0) - (event.abandoned ?? 0));
            expect(now.total - now.granted).toBe(before.total - before.granted + won);
            if (each.type !== "fresh")
              expect(now.rack).toBe(before.rack + add((event) => rackChange(event, setup.rules)));
          }
          expect(step.value.events.map((event) => engine.describe(event)).join()).not.toMatch(
            /undefined|NaN/,
          );
          state = step.value.state;
          entries.push(step.value.entry);
        }
        const saved = JSON.parse(JSON.stringify({ setup, entries }));
        expect(replay(craps, saved)).toEqual(JSON.parse(JSON.stringify(state)));
      }),
      { numRuns: 40 },
    );
  });
});
