import { expect, test } from "vitest";
import { aimGuide, BOARD, distance, simulate } from "../../../carrom/index.ts";
import { strikeOf } from "./aim.ts";
import { pottingPaths } from "./guide.ts";
import { pocketNear } from "./plane.ts";

const COINS = [
  { colour: "white", x: 250, y: 260 },
  { colour: "black", x: 290, y: 300 },
  { colour: "queen", x: -120, y: 200 },
];

test("the guide shows a pot exactly when the stroke pots, however the coin gets there", () => {
  let roundabout = 0;
  for (let angle = -0.6; angle < 0.4; angle += 0.001) {
    const strike = strikeOf(0, { offset: 0, angle, power: 0.8 });
    const potted = simulate(COINS, strike).coins;
    const paths = pottingPaths(COINS, strike);
    expect(paths.map(([first]) => first.from)).toEqual(COINS.filter((_, i) => potted[i].pocketed));
    for (const { to, ending } of paths.map((slides) => slides.at(-1))) {
      expect(ending).toBe("pocket");
      expect(distance(to, pocketNear(to))).toBeLessThan(BOARD.pocketRadius + 1);
    }
    if (paths.length > 0 && aimGuide(COINS, strike).struck?.slide.ending !== "pocket") roundabout++;
  }
  expect(roundabout).toBeGreaterThan(5);
});

test("the other side's coin is no pot", () => {
  const coins = [{ colour: "black", x: 34.75, y: -192.6 }];
  const strike = strikeOf(0, { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.4 });
  const counts = ["black", "white", undefined].map(
    (own) => pottingPaths(coins, strike, own).length,
  );
  expect(counts).toEqual([1, 0, 1]);
});
