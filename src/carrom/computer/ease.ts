// How easily a coin could be potted, estimated cheaply enough for every position searched.
import {
  BOARD,
  distance,
  type Edge,
  fromEdge,
  POCKETS,
  type Point,
  STRIKER_LIMIT,
  STRIKER_TO_COIN,
  toEdge,
} from "../board.ts";
import type { Rules } from "../rules/index.ts";
import { along, isBlocked, towards } from "./maths.ts";

/** The aim may be this far out, in radians, on a pot of middling ease. */
const MIDDLING_WINDOW = 0.006;
/** However near the pocket a coin is, it must be sent within about this angle of it. */
const WIDEST_ANGLE = 0.45;
/** What is left of a pot's ease when a piece is in its way. */
const WHEN_BLOCKED = 0.3;
/** What is left of it when the frame leaves the striker no room behind the coin. */
const WHEN_ON_THE_FRAME = 0.4;

/** Whether a coin behind the shooter's line may be played at directly. */
export function mayPlayBack({ backShotsAllowed, noDirectHit }: Rules): boolean {
  return backShotsAllowed && !noDirectHit;
}

/** How far out the aim may be, in radians, on the best pot into one pocket from edge 0. */
function aimWindow(coin: Point, pocket: Point, playsBack: boolean): number {
  const length = distance(coin, pocket);
  const headingX = (pocket.x - coin.x) / length;
  const headingY = (pocket.y - coin.y) / length;
  const ghostX = coin.x - headingX * STRIKER_TO_COIN;
  const ghostY = coin.y - headingY * STRIKER_TO_COIN;
  const fits = Math.abs(ghostX) < STRIKER_LIMIT && Math.abs(ghostY) < STRIKER_LIMIT;
  const slack =
    STRIKER_TO_COIN *
    Math.min(WIDEST_ANGLE, BOARD.pocketRadius / length) *
    (fits ? 1 : WHEN_ON_THE_FRAME);

  // A coin bound for a near pocket is reached off the far frame, unless it is behind the line.
  const ahead = ghostY + BOARD.midline;
  const isStraight = headingY > 0 ? ahead > 0 : ahead < 0 && playsBack;
  if (!isStraight && headingY > 0) return 0;
  const rise = isStraight ? ahead : ghostY - 2 * STRIKER_LIMIT - BOARD.midline;
  const inLine = ghostX - (headingX / headingY) * rise;
  const run = ghostX - Math.max(-BOARD.baseCircleOffset, Math.min(BOARD.baseCircleOffset, inLine));
  // The cosine of the cut, over the striker's range.
  const fullness =
    (run * headingX + rise * headingY) /
    (run * run + rise * rise + STRIKER_TO_COIN * STRIKER_TO_COIN);
  return headingY === 0 ? 0 : slack * fullness;
}

/** From 0, hopeless, to 1, a sitter, for a player at this edge. `pockets` are as they see them. */
export function easeOf(
  coin: Point,
  edge: Edge,
  pieces: readonly Point[],
  playsBack: boolean,
  pockets: readonly Point[] = POCKETS,
): number {
  const seen = toEdge(edge, coin);
  let widest = 0;
  let best: Point | undefined;
  for (const pocket of pockets) {
    const window = aimWindow(seen, pocket, playsBack);
    if (window > widest) {
      widest = window;
      best = pocket;
    }
  }
  if (!best) return 0;
  const pocket = fromEdge(edge, best);
  const behind = along(coin, towards(coin, pocket), -2 * STRIKER_TO_COIN);
  if (isBlocked(behind, pocket, 2 * BOARD.coinRadius, pieces, coin)) widest *= WHEN_BLOCKED;
  return widest / (widest + MIDDLING_WINDOW);
}
