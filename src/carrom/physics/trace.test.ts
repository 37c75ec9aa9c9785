import { describe, expect, test } from "vitest";
import { BOARD, distance, POCKETS, STRIKER_LIMIT, STRIKER_TO_COIN } from "../board.ts";
import { DECELERATION, RIM_DECELERATION } from "./constants.ts";
import { cutShot } from "./cut-shot.fixture.ts";
import { aimGuide } from "./guide.ts";
import { mixedScenes, strikeAt, white } from "./scenes.fixture.ts";
import { simulate } from "./simulate.ts";
import { trace } from "./trace.ts";

describe("a trace", () => {
  const all = mixedScenes(70);

  test("runs from the position given to exactly where simulate ends", () => {
    for (const { coins, strike } of all) {
      const [traced, simulated] = [trace(coins, strike), simulate(coins, strike)];
      expect(traced).toMatchObject(simulated);
      expect(traced.sampleAt(-1)).toMatchObject([...coins, strike].map(({ x, y }) => ({ x, y })));
      expect(traced.sampleAt(1e9)).toMatchObject(
        [...simulated.coins, simulated.striker].map(({ x, y, pocketed }) => ({ x, y, pocketed })),
      );
    }
  });

  test("shows no piece passing through another between events", () => {
    let overlap = 0;
    for (const { coins, strike } of all) {
      const traced = trace(coins, strike);
      for (let time = 0; time < traced.duration; time += 0.004 + time / 20) {
        const up = traced
          .sampleAt(time)
          .slice(0, -1)
          .filter(({ pocketed }) => !pocketed);
        for (const [index, coin] of up.entries()) {
          const nearest = Math.min(...up.slice(0, index).map((other) => distance(coin, other)));
          overlap = Math.max(overlap, 2 * BOARD.coinRadius - nearest);
        }
      }
    }
    expect(overlap).toBeLessThan(1e-7);
  });

  test("times each impact and says how hard it was", () => {
    const { impacts } = trace([white(0, 100 + STRIKER_TO_COIN)], { x: 0, y: 0, vx: 0, vy: 1000 });
    const arrival = Math.sqrt(1000 ** 2 - 200 * DECELERATION);
    expect(impacts.slice(0, 2)).toMatchObject([
      {
        kind: "disc",
        pieces: [1, 0],
        speed: expect.closeTo(arrival, 9),
        time: expect.closeTo((1000 - arrival) / DECELERATION, 12),
      },
      { kind: "frame", pieces: [0] },
    ]);
  });

  test("a piece is pocketed from the moment that it drops", () => {
    const { impacts, sampleAt } = trace([], strikeAt({ x: 0, y: 0 }, POCKETS[0]!, 2000));
    expect(sampleAt(impacts[0]!.time - 1e-6)[0]!.pocketed).toBe(false);
    expect(sampleAt(impacts[0]!.time)[0]!.pocketed).toBe(true);
  });

  test("a striker that rolls off the frame spins, and winds down by the closed form", () => {
    const { sampleAt } = trace([], { x: 0, y: STRIKER_LIMIT, vx: 150, vy: 600 });
    const rim = (2 / 3) * 150;
    expect(sampleAt(9)[0]!.angle).toBeCloseTo(rim ** 2 / (2 * RIM_DECELERATION * 20.65), 10);
  });
});

describe("the aim guide", () => {
  test("shows the ghost striker, and where it and the coin really stop", () => {
    const { coins, strike, coinRest, strikerRest } = cutShot(0.6, 540);
    const { first, rebound, struck } = aimGuide(coins, strike);
    expect(first).toMatchObject({ ending: "disc", to: { x: 0, y: expect.closeTo(-150, 9) } });
    expect(struck).toMatchObject({ index: 0, ghost: first.to, slide: { ending: "rest" } });
    expect(distance(struck!.slide.to, coinRest)).toBeLessThan(1e-9);
    expect(distance(rebound!.to, strikerRest)).toBeLessThan(1e-9);
  });

  test("follows a rebound to the coin behind", () => {
    const guide = aimGuide([white(200, 0), white(0, -100)], { x: 0, y: 0, vx: 0, vy: 2000 });
    expect(guide).toMatchObject({
      first: { ending: "frame" },
      rebound: { ending: "disc" },
      struck: { index: 1, ghost: { y: expect.closeTo(STRIKER_TO_COIN - 100, 9) } },
    });
  });

  test("a long guide adds slides that join up, and changes none of the others", () => {
    let longest = 0;
    for (const { coins, strike } of mixedScenes(40)) {
      const [usual, long] = [aimGuide(coins, strike), aimGuide(coins, strike, true)];
      expect(long).toMatchObject(usual);
      const paths = [
        [long.rebound, ...long.further!],
        [long.struck?.slide, ...(long.struck?.further ?? [])],
      ];
      for (const path of paths) {
        expect(path.slice(1).map((it) => it!.from)).toEqual(path.slice(0, -1).map((it) => it!.to));
      }
      longest = Math.max(longest, paths.flat().length);
    }
    expect(longest).toBe(6);
  });

  test("a stroke that meets nothing has one slide", () => {
    expect(Object.keys(aimGuide([], { x: 0, y: 0, vx: 0, vy: 100 }))).toEqual(["first"]);
  });
});
