import { expect, test } from "vitest";
import { mixedScenes } from "../carrom/physics/scenes.fixture.ts";
import { carrom, computerMove, PHYSICS, seededRandom, setupFor, simulate } from "./carrom.ts";

const coin = (x: unknown, y: unknown) => ({ colour: "white", x, y });
const strike = { x: 0, y: -250, vx: 0, vy: 1000 };

test("simulate returns the pieces in the order given, and changes nothing that it was given", () => {
  const coins = Object.freeze([
    Object.freeze({ colour: "black", x: 100, y: 0 } as const),
    Object.freeze({ colour: "queen", x: 300, y: 300 } as const),
  ]);
  expect(simulate(coins, Object.freeze({ x: 200, y: 200, vx: 350, vy: 350 }))).toMatchObject({
    coins: [
      { colour: "black", x: 100, y: 0, pocketed: false },
      { colour: "queen", pocketed: true },
    ],
    striker: { pocketed: false },
  });
  expect(PHYSICS).toMatchObject({
    friction: 0.07,
    gravity: 9810,
    discRestitution: 0.9,
    frameRestitution: 0.8,
  });
});

test("whatever one stroke leaves on the board is accepted for the next", () => {
  for (const scene of mixedScenes(210)) {
    const { coins, striker } = simulate(scene.coins, scene.strike);
    const left = coins.filter(({ pocketed }) => !pocketed);
    if (!striker.pocketed)
      expect(simulate(left, { ...striker, vx: 9, vy: 9 }).events).toBeLessThan(99);
  }
});

test("touching coins written with two decimals are accepted, and part when struck", () => {
  const [first, second] = simulate([coin(0, 0), coin(22.48, 22.49)] as never, strike).coins;
  expect(Math.hypot(first!.x - second!.x, first!.y - second!.y)).toBeGreaterThan(31.8);
});

test.each([
  [undefined, strike, "The coins must be an array of { colour, x, y }."],
  [
    [coin(0, 0), coin(Number.NaN, 9)],
    strike,
    "coins[1] needs an x and a y that are finite numbers.",
  ],
  [[coin("1", 9)], strike, "coins[0] needs an x and a y that are finite numbers."],
  [[null], strike, "coins[0] needs an x and a y that are finite numbers."],
  [[coin(0, 0), coin(99, 0), coin(30, 0)], strike, "coins[2] overlaps coins[0]."],
  [[coin(360, 0)], strike, "coins[0] is beyond the frame or over a pocket."],
  [[coin(345, 345)], strike, "coins[0] is beyond the frame or over a pocket."],
  [[{ ...coin(0, 0), pocketed: true }], strike, "coins[0] is pocketed: leave it out."],
  [Array.from({ length: 201 }), strike, "There can be at most 200 coins."],
  [[coin(0, -220)], strike, "The striker overlaps coins[0]."],
  [[], undefined, "The striker needs an x and a y that are finite numbers."],
  [[], { ...strike, x: -350 }, "The striker is beyond the frame or over a pocket."],
  [[], { ...strike, vx: Infinity }, "The strike needs a vx and a vy that are finite numbers."],
  [[], { ...strike, vy: 1e6 }, "The speed must be at most 50000 mm/s."],
])("simulate refuses case %#, and names the cause", (coins, badStrike, message) => {
  expect(() => simulate(coins as never, badStrike as never)).toThrow(new RangeError(message));
});

test("computerMove refuses an unknown level, and an effort that would never end", () => {
  const state = carrom.start(setupFor("family"));
  expect(() => computerMove(state, "constructor" as never, seededRandom(1))).toThrow(
    "The level must be learner, beginner, club, master or champion.",
  );
  expect(() => computerMove(state, "club", seededRandom(1), Infinity)).toThrow("The effort must");
});

test("setupFor refuses an unknown rule set, and changes that can't be played", () => {
  const pieces = [coin(0, 0), { ...coin(10, 0), colour: "black" }] as never;
  expect(() => setupFor("Family" as never)).toThrow(
    "The rule set must be quick, family, tournament, freestyle or disc-pool.",
  );
  expect(() => setupFor("family", { players: 5 as never })).toThrow(/^players: /);
  expect(() => setupFor("family", { position: { pieces } })).toThrow("Two pieces overlap.");
  expect(setupFor("disc-pool", { players: 4 }).guides).toHaveLength(4);
});
