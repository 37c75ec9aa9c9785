import { describe, expect, it } from "vitest";
import { unwrap } from "../core/index.ts";
import { type Bet, TABLES } from "../craps/index.ts";
import { strategyFromBets, traceStrategy } from "./index.ts";
import { answerFor, actionsTaken, replay, strategy } from "./lab.fixture.ts";

describe("a strategy", () => {
  it("from a video regresses after two hits, and starts again with the next shooter", () => {
    const text =
      "for ten shooters\nwith a point on: $66 inside\nafter two hits: regress to $22 inside";
    const inside = "bet $15 on place 5; bet $18 on place 6; bet $18 on place 8; bet $15 on place 9";
    const cuts = expect.stringMatching(
      /^cut place 5 from \$15 to \$5; cut place 6 from \$18 to \$6/,
    );
    expect(actionsTaken(text, "4 6 9 8 7 4 2")).toEqual(["", inside, "", cuts, "", "", inside]);
    expect(unwrap(replay(text, "4 6 9 8 7")).money).toBe(300 + 21 + 21 + 7 - 22);
  });

  it.each([
    ["place 6 300; after a hit: press it", "4 6 6", "raise place 6 from $300 to $498"],
    ["place 6 12; when place 6 wins: press 6 by 6", "4 6 2", "raise place 6 from $12 to $18"],
    ["place 6 12; when rolls is at least 2: call bets off", "4 2 2", "call place 6 off"],
    ["place 6 12; after 1 hit: take down, sit out", "4 6 2 2", ""],
    ["place 6 12; after 1 hit: take down, sit out", "4 6 7 2", "bet $12 on place 6"],
    ["pass 10; odds 4x", "4 2", "bet $30 on pass odds"],
    ["don't pass 10; lay odds max", "4 2", "bet $60 on don't pass odds"],
    ["come 5; come-odds 10", "4 9 2", "bet $5 on come; bet $10 on come odds 9"],
    [
      "field 10; risk at most 25 per shooter",
      "5 6 8",
      "it would pass the cap to bet $10 on the field",
    ],
    ["field 200", "5 6", "can't afford to bet $200 on the field"],
    ["when roll is 2, 3 or 12: field 5", "3 4", "bet $5 on the field"],
    ["when point is 6 or 8: field 5; otherwise: yo 1", "5 4", "bet $1 on the eleven"],
    [
      "after 2 losses in a row: yo 1\nfield 5",
      "5 6 4",
      "bet $1 on the eleven; bet $5 on the field",
    ],
    [
      "when I am down 5 and not (point is 5 or ahead): yo 1\nfield 5",
      "6 4",
      "bet $1 on the eleven; bet $5 on the field",
    ],
    ["n starts at 7\nfield (n + 3) / 2 * 1 unit", "5", "bet $25 on the field"],
    ["field 5; stop loss 10", "5 6 8", "stop"],
    ["field 5; stop after 1 shooter", "4 7 8", "stop"],
  ])("%j, after %s but the last, does %j", (text, dice, result) => {
    expect(actionsTaken(text, dice).at(-1)).toBe(result);
  });

  it("plays out its live bets with no new ones", () => {
    const trace = unwrap(replay("pass 10; place 6 12; play out", "4 6 6 4 9", { rolls: 1 }));
    expect(trace).toMatchObject({ rolls: 4, money: 300 + 14 + 10 });
  });
});

describe("a trace", () => {
  it("gives the rule behind each bet", () => {
    const [act] = unwrap(traceStrategy(strategy("pass-odds"))).turns[0]!.acts;
    expect(act).toMatchObject({ line: 2, rule: "pass 1 unit", text: "bet $5 on the pass line" });
  });

  it("is the seed's first session", async () => {
    const trace = unwrap(traceStrategy(strategy("iron-cross"), { seed: 3 }));
    const { mean } = await answerFor("iron-cross", { seed: 3, method: "simulate", sessions: 1 });
    expect(mean.value).toBe(trace.money);
  });
});

describe("a log of totals", () => {
  it("has no faces invented for it", () => {
    expect(unwrap(replay("hard 8 5", "4 6 8e 12")).turns.map(({ dice }) => dice)).toEqual([
      null,
      null,
      null,
      [6, 6],
    ]);
  });

  it("can't settle a hardway", () => {
    expect(replay("hard 8 5", "4 6 8")).toMatchObject({ error: { code: "needs-faces" } });
    expect(unwrap(replay("hard 8 5", "4 6 8h")).money).toBe(345);
  });
});

it("the chips on the felt make a strategy that puts them back", () => {
  const bets: Bet[] = [
    { kind: "pass", amount: 10 },
    { kind: "come", number: 9, amount: 5 },
    { kind: "pass-odds", amount: 25 },
    { kind: "come-odds", number: 9, amount: 20 },
    { kind: "place", number: 8, amount: 12, called: "off" },
    { kind: "hop", number: 34, amount: 1 },
  ];
  const puck = { point: 6, newShooter: false, afterSeven: false };
  const text = strategyFromBets({ rules: TABLES.casino, puck, bets });
  expect(actionsTaken(text, "3-3 4-5 1-1")).toEqual([
    "bet $10 on the pass line; bet $12 on place 8; bet $1 on hop 3-4; call place 8 off",
    "bet $5 on come; bet $25 on pass odds; bet $1 on hop 3-4",
    "bet $20 on come odds 9; bet $1 on hop 3-4",
  ]);
});

it.each(["pass 100", "pass 100; win goal 500"])(
  "%s with $100 is bust after the roll that loses it",
  (text) => {
    const trace = unwrap(replay(text, "2 7 7 6 8", { bankroll: 100 }));
    expect(trace).toMatchObject({ bust: true, rolls: 1, turns: { length: 1 } });
  },
);

it("a last few dollars on the felt keep a session going", () => {
  expect(unwrap(replay("hard 8 1", "2 3 3", { bankroll: 1, unit: 5 })).rolls).toBe(3);
});
