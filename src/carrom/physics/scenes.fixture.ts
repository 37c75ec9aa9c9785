// Seeded strokes for tests and benchmarks.
import { type Random, seededRandom } from "../../core/index.ts";
import {
  BOARD,
  type Coin,
  flower,
  isClear,
  isOnBoard,
  type Point,
  type Strike,
  strikerAt,
} from "../board.ts";
import { between } from "../computer/maths.ts";

export interface Scene {
  readonly coins: readonly Coin[];
  readonly strike: Strike;
}

export type SceneMaker = (random: Random) => Scene;

const DIAMETER = 2 * BOARD.coinRadius;
export const COIN_LIMIT = BOARD.half - BOARD.coinRadius;

const step = ({ x, y }: Point, bearing: number, length: number): Point => ({
  x: x + length * Math.cos(bearing),
  y: y + length * Math.sin(bearing),
});

export const white = (x: number, y: number): Coin => ({ colour: "white", x, y });

export function strikeAlong(from: Point, bearing: number, speed: number): Strike {
  return { x: from.x, y: from.y, vx: speed * Math.cos(bearing), vy: speed * Math.sin(bearing) };
}

export function strikeAt(from: Point, target: Point, speed: number): Strike {
  return strikeAlong(from, Math.atan2(target.y - from.y, target.x - from.x), speed);
}

const onTheLine = (random: Random): Point =>
  strikerAt(0, between(random, -BOARD.strikerReach, BOARD.strikerReach));

const anywhere = (random: Random, limit = COIN_LIMIT): Point => ({
  x: between(random, -limit, limit),
  y: between(random, -limit, limit),
});

/** Up to `count` coins, at those of the proposed places that are free. */
function scatter(count: number, striker: Point, propose: (coins: Coin[]) => Point): Coin[] {
  const coins: Coin[] = [];
  for (let tries = 0; coins.length < count && tries < 500; tries++) {
    const place = propose(coins);
    const isFree = isOnBoard(place, BOARD.coinRadius) && isClear(place, BOARD.coinRadius, coins);
    if (isFree && isClear(striker, BOARD.strikerRadius, [place]))
      coins.push(white(place.x, place.y));
  }
  return coins;
}

/** The flower, struck at 3 to 5 m/s within 50 mm of the centre. */
export const breakScene: SceneMaker = (random) => ({
  coins: flower(between(random, 0, 2 * Math.PI), random),
  strike: strikeAt(
    onTheLine(random),
    { x: between(random, -50, 50), y: 0 },
    between(random, 3000, 5000),
  ),
});

/** Ten scattered coins, and any forward stroke at 0.3 to 5 m/s. */
export const midGameScene: SceneMaker = (random) => {
  const from = onTheLine(random);
  return {
    coins: scatter(10, from, () => anywhere(random)),
    strike: strikeAlong(from, between(random, 0, Math.PI), between(random, 300, 5000)),
  };
};

/** Lays coins out by a rule, and strikes at one of them. */
function struckLayout(
  count: number,
  rule: (random: Random) => (coins: Coin[]) => Point,
): SceneMaker {
  return (random) => {
    const from = onTheLine(random);
    const coins = scatter(count, from, rule(random));
    const target = coins[random.below(2) * random.below(coins.length)] ?? { x: 0, y: 0 };
    return { coins, strike: strikeAt(from, target, between(random, 200, 5000)) };
  };
}

const touchingFlower: SceneMaker = (random) => {
  const shrink = DIAMETER / (DIAMETER + 0.1);
  const coins = flower((random.below(12) * Math.PI) / 6).map((coin) => ({
    ...coin,
    x: coin.x * shrink,
    y: coin.y * shrink,
  }));
  const from = random.below(2) ? onTheLine(random) : strikerAt(0, 0);
  return { coins, strike: strikeAt(from, { x: 0, y: 0 }, between(random, 500, 5000)) };
};

const onTheFrame = struckLayout(19, (random) => () => {
  const along = DIAMETER * (random.below(19) - 9);
  const across = random.below(2) ? COIN_LIMIT : -COIN_LIMIT;
  return random.below(4) ? { x: along, y: COIN_LIMIT } : { x: across, y: along };
});

const clump = struckLayout(19, (random) => (coins) => {
  const neighbour = coins.length > 0 ? coins[random.below(coins.length)] : undefined;
  return neighbour ? step(neighbour, (random.below(12) * Math.PI) / 6, DIAMETER) : anywhere(random);
});

/** Up to 17 touching coins, in line with the stroke or nearly so. */
const chain: SceneMaker = (random) => {
  const from = onTheLine(random);
  const bearing = Math.PI / 2 + random.below(2) * between(random, -0.3, 0.3);
  const start = step(from, bearing, between(random, 37, 90));
  const coins = scatter(2 + random.below(16), from, ({ length }) =>
    step(start, bearing, length * DIAMETER),
  );
  const error = random.below(2) * between(random, -0.01, 0.01);
  return { coins, strike: strikeAlong(from, bearing + error, between(random, 200, 5000)) };
};

/** A lane of coins that the striker misses or clips by a hair. */
const grazes: SceneMaker = (random) => {
  const from = onTheLine(random);
  const coins = scatter(12, from, () => {
    const hair = (random.below(3) - 1) * 10 ** -between(random, 1, 13);
    const aside = BOARD.strikerRadius + BOARD.coinRadius + hair;
    return { x: from.x + (random.below(2) ? aside : -aside), y: between(random, -200, COIN_LIMIT) };
  });
  return { coins, strike: { ...from, vx: 0, vy: between(random, 200, 5000) } };
};

export const CONTACT_HEAVY = { touchingFlower, onTheFrame, clump, chain, grazes };

export function scenes(make: SceneMaker, count: number, seed = 1): Scene[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => make(random));
}

/** As many of every kind as make up the count. */
export function mixedScenes(count: number): Scene[] {
  const makers = [breakScene, midGameScene, ...Object.values(CONTACT_HEAVY)];
  const each = Math.ceil(count / makers.length);
  return makers.flatMap((make) => scenes(make, each)).slice(0, count);
}
