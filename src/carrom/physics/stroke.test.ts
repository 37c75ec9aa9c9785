import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { BOARD, distance, flower, isOnBoard, strikerAt } from "../board.ts";
import { EVENT_CAP, PARTING_FLOOR, PHYSICS } from "./constants.ts";
import { breakScene, CONTACT_HEAVY, midGameScene, type Scene, white } from "./scenes.fixture.ts";
import { simulate, StrokeSimulator } from "./simulate.ts";

/** The most that one impact can add: a striker sent off at the floor's speed. */
const FLOOR_ENERGY = 0.5 * PHYSICS.strikerMass * PARTING_FLOOR ** 2;

function energyOf({ discs, time }: StrokeSimulator) {
  return discs.reduce(
    (sum, disc) => sum + (disc.speed ** 2 / 2 + disc.rimAt(time) ** 2 / 4) / disc.inverseMass,
    0,
  );
}

/** The worst of each fault, looked for after every event. */
function watch({ coins, strike }: Scene) {
  const stroke = new StrokeSimulator(coins, strike);
  const worst = { overlap: 0, escape: 0, gain: 0 };
  for (let energy = energyOf(stroke); stroke.step(); energy = energyOf(stroke)) {
    worst.gain = Math.max(worst.gain, energyOf(stroke) - energy);
    const up = stroke.discs.filter((disc) => !disc.pocketed);
    for (const disc of up) {
      const furthest = Math.max(Math.abs(disc.x), Math.abs(disc.y));
      worst.escape = Math.max(worst.escape, furthest + disc.radius - BOARD.half);
      for (const other of up) {
        if (other === disc) break;
        worst.overlap = Math.max(worst.overlap, disc.radius + other.radius - distance(disc, other));
      }
    }
  }
  return { ...worst, events: stroke.events, moving: stroke.discs.some(({ speed }) => speed > 0) };
}

test.each(Object.entries({ ...CONTACT_HEAVY, breakScene, midGameScene }))(
  "%s: no overlap, escape, gain of energy or event cap",
  (_name, make) => {
    const holds = fc.property(fc.noBias(fc.nat()), (seed) => {
      const { overlap, escape, gain, events, moving } = watch(make(seededRandom(seed)));
      expect(overlap).toBeLessThan(1e-7);
      expect(escape).toBeLessThan(1e-7);
      expect(gain).toBeLessThanOrEqual(FLOOR_ENERGY);
      expect(events).toBeLessThan(EVENT_CAP / 5);
      expect(moving).toBe(false);
    });
    fc.assert(holds, { numRuns: 300 });
  },
);

test("the cap ends a stroke that would take too long, such as one of absurd speed", () => {
  const chain = Array.from({ length: 19 }, (_, index) => white(0, 35 * index - 280));
  const { events, coins } = simulate(chain, { x: 0, y: -330, vx: 0, vy: 1e100 });
  expect(events).toBe(EVENT_CAP);
  expect(coins.every((coin) => isOnBoard(coin, BOARD.coinRadius))).toBe(true);
});

test("a dead-centre break pots different coins from rack to rack", () => {
  const random = seededRandom(1);
  const results = Array.from({ length: 40 }, () => {
    const { coins } = simulate(flower(0, random), { ...strikerAt(0, 0), vx: 0, vy: 5000 });
    return coins.flatMap(({ pocketed }, index) => (pocketed ? [index] : [])).join();
  });
  expect(new Set(results).size).toBeGreaterThan(10);
});
