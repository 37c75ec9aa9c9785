import { describe, expect, test } from "vitest";
import {
  BOARD,
  distance,
  EDGES,
  fromEdge,
  POCKETS,
  type Point,
  STRIKER_LIMIT,
  strikerAt,
} from "../board.ts";
import { DECELERATION, PHYSICS } from "./constants.ts";
import { cutShot } from "./cut-shot.fixture.ts";
import { COIN_LIMIT, mixedScenes, type Scene, strikeAt, white } from "./scenes.fixture.ts";
import { simulate } from "./simulate.ts";
import { trace } from "./trace.ts";

describe("closed forms", () => {
  test("a lone striker stops after s²/2a, in s/a seconds", () => {
    const { striker, duration, touched } = simulate([], { x: 0, y: -200, vx: 300, vy: 400 });
    const length = 500 ** 2 / (2 * 0.07 * 9810);
    expect(distance(striker, { x: 0.6 * length, y: -200 + 0.8 * length })).toBeLessThan(1e-10);
    expect(duration).toBeCloseTo(500 / (0.07 * 9810), 12);
    expect(touched).toBe(false);
  });

  test("a square rebound keeps 0.8 of the speed", () => {
    const { striker } = simulate([], { x: 10, y: 0, vx: 0, vy: 1000 });
    const unspent = 1000 ** 2 / (2 * DECELERATION) - STRIKER_LIMIT;
    expect(striker.x).toBe(10);
    expect(striker.y).toBeCloseTo(STRIKER_LIMIT - 0.64 * unspent, 10);
  });

  test.each([
    { name: "rolls, and loses a third of its speed along it", vx: 200, vy: 500, lost: 1 / 3 },
    { name: "skids, and loses what friction allows", vx: 500, vy: 200, lost: 0.15 * 1.8 * 0.4 },
  ])("on the frame a striker $name", ({ vx, vy, lost }) => {
    const { striker } = simulate([], { x: 0, y: STRIKER_LIMIT, vx, vy });
    const out = { x: vx * (1 - lost), y: -0.8 * vy };
    const seconds = Math.hypot(out.x, out.y) / DECELERATION;
    const rest = { x: (out.x * seconds) / 2, y: STRIKER_LIMIT + (out.y * seconds) / 2 };
    expect(distance(striker, rest)).toBeLessThan(1e-10);
  });

  test.each([0, 0.1, -0.4, 0.7, -1.1, 1.5])("a cut of %d radians, with its throw", (cut) => {
    const { coins, strike, coinRest, strikerRest } = cutShot(cut, 540);
    const result = simulate(coins, strike);
    expect(distance(result.coins[0]!, coinRest)).toBeLessThan(1e-9);
    expect(distance(result.striker, strikerRest)).toBeLessThan(1e-9);
    expect(result.touched).toBe(true);
  });

  test("a stroke of no speed moves nothing", () => {
    expect(simulate([white(5, 5)], { x: 0, y: -250, vx: 0, vy: 0 })).toMatchObject({
      coins: [{ x: 5, y: 5, pocketed: false }],
      striker: { x: 0, y: -250, pocketed: false },
      duration: 0,
    });
  });
});

test("at full force the striker makes at least 3.5 runs of the board", () => {
  const { impacts, striker } = trace([], { x: 0, y: -STRIKER_LIMIT, vx: 0, vy: PHYSICS.maxSpeed });
  const lastPart = distance(impacts.at(-1)!, striker) / (2 * STRIKER_LIMIT);
  expect(impacts.length + lastPart).toBeGreaterThanOrEqual(3.5);
});

describe("every seat plays alike, to the last bit", () => {
  const all = mixedScenes(140);
  const restsOf = ({ coins, strike }: Scene, move: (point: Point) => Point) => {
    const { x: vx, y: vy } = move({ x: strike.vx, y: strike.vy });
    const moved = coins.map((coin) => ({ ...coin, ...move(coin) }));
    const result = simulate(moved, { ...move(strike), vx, vy });
    return [...result.coins, result.striker];
  };

  test.each(EDGES.flatMap((edge) => [1, -1].map((hand) => ({ edge, hand }))))(
    "from edge $edge, with x times $hand",
    ({ edge, hand }) => {
      const move = ({ x, y }: Point) => fromEdge(edge, { x: hand * x, y });
      for (const scene of all) {
        const expected = restsOf(scene, (point) => point).map((p) => ({ ...p, ...move(p) }));
        expect(JSON.stringify(restsOf(scene, move))).toBe(JSON.stringify(expected));
      }
    },
  );

  test("of two contacts at once the faster goes first, whichever coin is listed first", () => {
    const reach = BOARD.strikerRadius + BOARD.coinRadius;
    const [full, thin] = [white(-0.28 * reach, 0.96 * reach), white(0.8 * reach, 0.6 * reach)];
    const strike = { x: 0, y: 0, vx: 0, vy: 400 };
    expect(trace([thin, full], strike).impacts[0]!.pieces).toContain(1);
    expect(simulate([thin, full], strike).coins).toEqual(
      simulate([full, thin], strike).coins.toReversed(),
    );
  });
});

describe("the frame and the pockets", () => {
  test.each([0.01, 0.5, 5, 50])("a piece that meets the frame at %d mm/s comes away", (speed) => {
    const { striker } = simulate([], { x: 0, y: STRIKER_LIMIT, vx: 0, vy: speed });
    const away = Math.max(0.8 * speed, 1) ** 2 / (2 * DECELERATION);
    expect(STRIKER_LIMIT - striker.y).toBeCloseTo(away, 10);
  });

  test.each(POCKETS)("a piece shot exactly into the corner at $x, $y drops", (pocket) => {
    const [vx, vy] = [3500 * Math.sign(pocket.x), 3500 * Math.sign(pocket.y)];
    const { striker, coins } = simulate([white(pocket.x / 2, pocket.y / 2)], {
      x: 0,
      y: 0,
      vx,
      vy,
    });
    for (const piece of [striker, ...coins]) {
      expect(piece.pocketed).toBe(true);
      expect(distance(piece, pocket)).toBeCloseTo(BOARD.pocketRadius, 9);
    }
  });

  test("a coin on the frame, struck squarely at full force, stays on the board", () => {
    const { coins } = simulate([white(0, COIN_LIMIT)], { ...strikerAt(0, 0), vx: 0, vy: 5000 });
    expect(coins[0]).toMatchObject({ x: 0, pocketed: false });
    expect(Math.abs(coins[0]!.y)).toBeLessThanOrEqual(COIN_LIMIT);
  });

  test("a piece slides along the frame without catching, and drops at its end", () => {
    const { impacts } = trace([], { x: 0, y: STRIKER_LIMIT, vx: 900, vy: 0 });
    expect(impacts.map(({ kind }) => kind)).toEqual(["pocket"]);
  });

  test("a piece drops only when its centre is over the hole: pockets never pull", () => {
    const [from, pocket] = [{ x: 0, y: 0 }, POCKETS[2]!];
    const toEdge = distance(from, pocket) - BOARD.pocketRadius;
    const sliding = (length: number) =>
      simulate([], strikeAt(from, pocket, Math.sqrt(2 * DECELERATION * length))).striker;
    expect(sliding(toEdge - 0.001).pocketed).toBe(false);
    expect(sliding(toEdge + 0.001).pocketed).toBe(true);
  });
});
