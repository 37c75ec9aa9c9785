// The board's geometry, in millimetres. The origin is the centre, x runs to the right, and y runs
// away from the south edge.
import type { Random } from "../core/index.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A side's colour. */
export type Colour = "white" | "black";
export type CoinColour = Colour | "queen";

/** A coin or the queen, at rest. */
export interface Coin extends Point {
  readonly colour: CoinColour;
}

/** Where the striker starts, and its velocity in mm/s. */
export interface Strike extends Point {
  readonly vx: number;
  readonly vy: number;
}

export const BOARD = {
  /** From the centre to a frame. */
  half: 370,
  pocketRadius: 22.25,
  /** From the centre to a pocket's centre, along either axis. */
  pocketOffset: 347.75,
  coinRadius: 15.9,
  strikerRadius: 20.65,
  centreCircleRadius: 15.9,
  outerCircleRadius: 85,
  /** From the centre to an edge's thick base line, its thin one, and the striker's line between. */
  outerBaseLine: 268.5,
  innerBaseLine: 236.7,
  midline: 252.6,
  baseLineLength: 470,
  outerBaseLineWidth: 5,
  baseCircleOffset: 219.1,
  baseCircleRadius: 15.9,
  baseCircleRedRadius: 12.7,
  /** How far along its line the striker may stand and be clear of the base circles. */
  strikerReach: 182.5,
  arrowLength: 260,
  /** From an arrow's point to the pocket's edge. */
  arrowGap: 50,
  arrowArcRadius: 31.75,
} as const;

export const CENTRE: Point = { x: 0, y: 0 };
/** Between the centres of the striker and a coin that it touches. */
export const STRIKER_TO_COIN = BOARD.strikerRadius + BOARD.coinRadius;
/** How far the striker's centre can go along either axis. */
export const STRIKER_LIMIT = BOARD.half - BOARD.strikerRadius;

export const POCKETS: readonly Point[] = [
  { x: -BOARD.pocketOffset, y: -BOARD.pocketOffset },
  { x: BOARD.pocketOffset, y: -BOARD.pocketOffset },
  { x: BOARD.pocketOffset, y: BOARD.pocketOffset },
  { x: -BOARD.pocketOffset, y: BOARD.pocketOffset },
];

/** An index of `POCKETS`, which run anticlockwise from the south-west. */
export type Pocket = 0 | 1 | 2 | 3;

/** The pocket that a piece dropped into, from where it dropped. */
export function pocketAt({ x, y }: Point): Pocket {
  if (y < 0) return x < 0 ? 0 : 1;
  return x < 0 ? 3 : 2;
}

/** Pieces this close are touching. It also forgives the rounding in where a piece came to rest. */
export const TOUCHING = 1e-6;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Whether a piece of this radius is inside the frame and not over a pocket. */
export function isOnBoard(place: Point, radius: number): boolean {
  const limit = BOARD.half - radius + TOUCHING;
  return (
    Math.abs(place.x) <= limit &&
    Math.abs(place.y) <= limit &&
    POCKETS.every((pocket) => distance(place, pocket) >= BOARD.pocketRadius - TOUCHING)
  );
}

/** Whether a piece of this radius overlaps none of the coins. It may touch them. */
export function isClear(place: Point, radius: number, coins: readonly Point[]): boolean {
  return coins.every((coin) => distance(place, coin) >= radius + BOARD.coinRadius - TOUCHING);
}

/** Where a player sits: south, east, north and west, which is the order of play. */
export const EDGES = [0, 1, 2, 3] as const;
export type Edge = (typeof EDGES)[number];

/**
 * Turns a point or a velocity from a player's own view (x to their right, y away from them)
 * to the board's. It is exact, so every seat plays alike. `0 - n` never gives JSON's lost -0.
 */
export function fromEdge(edge: Edge, { x, y }: Point): Point {
  switch (edge) {
    case 0:
      return { x, y };
    case 1:
      return { x: 0 - y, y: x };
    case 2:
      return { x: 0 - x, y: 0 - y };
    case 3:
      return { x: y, y: 0 - x };
  }
}

const UNDOING_EDGE = [0, 3, 2, 1] as const;

/** The inverse of `fromEdge`: a point or a velocity on the board, as that player sees it. */
export function toEdge(edge: Edge, point: Point): Point {
  return fromEdge(UNDOING_EDGE[edge], point);
}

/** Whether a coin lies wholly behind the nearer to the centre of a player's two base lines. */
export function isBehindLine(edge: Edge, coin: Point): boolean {
  return toEdge(edge, coin).y < -BOARD.midline;
}

/** The striker's place on an edge's line, `offset` to the player's right of its middle. */
export function strikerAt(edge: Edge, offset: number): Point {
  return fromEdge(edge, { x: offset, y: -BOARD.midline });
}

/** A strike from an edge's line, with `velocity` as its player sees it. */
export function strikeFrom(edge: Edge, offset: number, velocity: Point): Strike {
  const { x: vx, y: vy } = fromEdge(edge, velocity);
  const { x, y } = strikerAt(edge, offset);
  return { x, y, vx, vy };
}

/** Law 130: the striker is clear of the base circles, or exactly on one. */
export function isStrikerOffset(offset: number): boolean {
  return Math.abs(offset) <= BOARD.strikerReach || Math.abs(offset) === BOARD.baseCircleOffset;
}

/** The nearest offset that law 130 allows, coins aside. */
export function snapOffset(offset: number): number {
  if (Math.abs(offset) <= BOARD.strikerReach) return offset;
  const nearerCircle = Math.abs(offset) > (BOARD.strikerReach + BOARD.baseCircleOffset) / 2;
  return Math.sign(offset) * (nearerCircle ? BOARD.baseCircleOffset : BOARD.strikerReach);
}

/** Whether the striker may be struck from here: on the edge's line, and on no coin. */
export function isStrikerPlace(edge: Edge, place: Point, coins: readonly Point[]): boolean {
  const { x, y } = toEdge(edge, place);
  return y === -BOARD.midline && isStrikerOffset(x) && isClear(place, BOARD.strikerRadius, coins);
}

/** A run of offsets, both ends included. A base circle is a stretch of no length. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

const STRIKER_LINE: readonly Stretch[] = [
  { from: -BOARD.baseCircleOffset, to: -BOARD.baseCircleOffset },
  { from: -BOARD.strikerReach, to: BOARD.strikerReach },
  { from: BOARD.baseCircleOffset, to: BOARD.baseCircleOffset },
];

/** Every legal offset of the striker, from left to right. With none, law 142 replays the board. */
export function strikerStretches(edge: Edge, coins: readonly Point[]): readonly Stretch[] {
  return coins.reduce((stretches, coin) => {
    const { x, y } = toEdge(edge, coin);
    const offLine = y + BOARD.midline;
    if (Math.abs(offLine) >= STRIKER_TO_COIN) return stretches;
    const shadow = Math.sqrt(STRIKER_TO_COIN * STRIKER_TO_COIN - offLine * offLine);
    return stretches
      .flatMap(({ from, to }) => [
        { from, to: Math.min(to, x - shadow) },
        { from: Math.max(from, x + shadow), to },
      ])
      .filter(({ from, to }) => from <= to);
  }, STRIKER_LINE);
}

/** The offset in the stretches that is nearest to the wanted one. */
export function nearestOffset(stretches: readonly Stretch[], wanted: number): number | undefined {
  let nearest: number | undefined;
  for (const { from, to } of stretches) {
    const offset = Math.min(to, Math.max(from, wanted));
    if (nearest === undefined || Math.abs(offset - wanted) < Math.abs(nearest - wanted)) {
      nearest = offset;
    }
  }
  return nearest;
}

// A dead-centre break on a perfect, touching flower pots the same coins every time.
const RACK_GAP = 0.1;
const RACK_JITTER = 0.05;

/** A coin's place in a layout: coin widths from the centre, and sixths of a turn from north. */
type Petal = readonly [colour: CoinColour, pitches: number, sixths: number];

const alternate = (index: number): Colour => (index % 2 === 0 ? "white" : "black");

/** One ring for up to five coins a side, a six-pointed star for six, and law 41's flower for more. */
function petalsFor(coins: number): Petal[] {
  if (coins < 6) {
    const pitches = Math.max(1, 0.5 / Math.sin(Math.PI / (2 * coins)));
    return Array.from({ length: 2 * coins }, (_, at) => [alternate(at), pitches, (3 * at) / coins]);
  }
  return [0, 1, 2, 3, 4, 5].flatMap((sixths): Petal[] => {
    const inner: Petal = [alternate(sixths), 1, sixths];
    if (coins === 6) return [inner, [alternate(sixths + 1), Math.sqrt(3), sixths + 0.5]];
    return [inner, ["white", 2, sixths], ["black", Math.sqrt(3), sixths + 0.5]];
  });
}

/** The petals of a colour that has only `count` coins: the innermost, and then opposite pairs. */
function keptPetals(petals: readonly Petal[], colour: Colour, count: number): Petal[] {
  return petals
    .filter((petal) => petal[0] === colour)
    .toSorted((a, b) => a[1] - b[1] || (a[2] % 3) - (b[2] % 3))
    .slice(0, count);
}

/**
 * The opening layout, turned anticlockwise by `turn` radians: law 41's flower, or a smaller one for
 * fewer coins. With `random`, it is racked as by hand.
 */
export function flower(
  turn = 0,
  random?: Random,
  { white, black } = { white: 9, black: 9 },
): Coin[] {
  const pitch = 2 * BOARD.coinRadius + RACK_GAP;
  const racked = ([colour, pitches, sixths]: Petal): Coin => {
    const bearing = turn + Math.PI / 2 + (sixths * Math.PI) / 3;
    const slip = random ? RACK_JITTER * random.fraction() : 0;
    const slipBearing = random ? 2 * Math.PI * random.fraction() : 0;
    // Adding 0 turns -0, which JSON loses, into 0.
    return {
      colour,
      x: pitches * pitch * Math.cos(bearing) + slip * Math.cos(slipBearing) + 0,
      y: pitches * pitch * Math.sin(bearing) + slip * Math.sin(slipBearing) + 0,
    };
  };
  const petals = petalsFor(Math.max(white, black));
  const kept = [...keptPetals(petals, "white", white), ...keptPetals(petals, "black", black)];
  return [racked(["queen", 0, 0]), ...petals.filter((it) => kept.includes(it)).map(racked)];
}

/** Coins turned anticlockwise about the centre. */
export function turnCoins(coins: readonly Coin[], turn: number): Coin[] {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return coins.map(({ colour, x, y }) => ({
    colour,
    x: x * cos - y * sin + 0,
    y: x * sin + y * cos + 0,
  }));
}
