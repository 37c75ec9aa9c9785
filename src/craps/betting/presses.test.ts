import fc from "fast-check";
import { expect, test } from "vitest";
import {
  isProperStake,
  limitsOf,
  PRESS_NAMES,
  pressedStake,
  spotsOf,
  stakeInUnits,
  TABLES,
} from "../index.ts";

const position = {
  rules: TABLES.casino,
  puck: { point: 4, newShooter: false, afterSeven: false },
  bets: [],
};

test.each([
  ["place", 6, "full", [6, 12, 24, 48]],
  ["place", 6, "full", [5, 12]],
  ["place", 6, "full", [250, 498, 996]],
  ["place", 8, "half", [12, 18, 30, 48]],
  ["place", 5, "half", [5, 10, 15, 25]],
  ["place", 6, { units: 1 }, [6, 12, 18]],
  ["place", 9, { units: 2 }, [5, 15, 25]],
  ["hard", 8, { units: 1 }, [1, 2, 3]],
  ["place", 6, "power", [6, 18, 42, 96]],
  ["place", 4, "power", [5, 15, 45]],
  ["place", 6, "parlay", [6, 12, 24]],
  ["hard", 6, "parlay", [1, 10, 100]],
  ["buy", 4, "parlay", [20, 59]],
])("%s %i, pressed %j, goes %j", (kind, number, size, stakes) => {
  const pressed = stakes.map((amount) => pressedStake(position, { kind, number, amount }, size));
  expect(pressed.slice(0, -1)).toEqual(stakes.slice(1));
});

test("a press uses the win and the unit that it is given", () => {
  expect(pressedStake(position, { kind: "field", amount: 5 }, "parlay", { won: 15 })).toBe(20);
  const six = { kind: "place", number: 6, amount: 30 };
  expect(pressedStake(position, six, { units: 1 }, { unit: 25 })).toBe(60);
});

test("a unit on the 6 and 8 is $6 for each $5", () => {
  const onEight = (units, unit) => stakeInUnits({ kind: "place", number: 8 }, units, unit);
  expect([onEight(2, 5), onEight(1, 15), onEight(5, 6), onEight(1, 1)]).toEqual([12, 18, 30, 6]);
  expect(stakeInUnits({ kind: "place", number: 5 }, 2, 5)).toBe(10);
  expect(stakeInUnits({ kind: "buy", number: 6 }, 2, 5)).toBe(10);
});

test("a press that raises a bet leaves a proper stake", () => {
  const spots = spotsOf(TABLES.casino).filter((spot) => limitsOf(position, spot).most > 0);
  const size = fc.constantFrom(...PRESS_NAMES, { units: 1 }, { units: 3 });
  fc.assert(
    fc.property(
      fc.constantFrom(...spots),
      fc.integer({ min: 5, max: 500 }),
      size,
      (at, sum, by) => {
        const stake = pressedStake(position, { ...at, amount: sum }, by);
        expect(stake).toBeGreaterThanOrEqual(sum);
        expect(stake === sum || isProperStake(position, at, stake)).toBe(true);
      },
    ),
  );
});
