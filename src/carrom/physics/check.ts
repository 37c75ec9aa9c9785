// The physics trusts its input, for speed. Programs outside the game come through this check.
import { BOARD, type Coin, isOnBoard, type Point, type Strike } from "../board.ts";
import { PHYSICS } from "./constants.ts";

const MOST_COINS = 200;
/** Far beyond any finger, for experiments, but not so far that a stroke meets the event cap. */
const FASTEST = 10 * PHYSICS.maxSpeed;
/** Forgives touching pieces whose places were written with few decimals, in mm. */
const ROUNDING = 0.01;

const isPoint = (point: Point | undefined): boolean =>
  Number.isFinite(point?.x) && Number.isFinite(point?.y);

function placeProblem(
  piece: Point,
  radius: number,
  coins: readonly Coin[],
  before: number,
): string | undefined {
  if (!isPoint(piece)) return "needs an x and a y that are finite numbers";
  if (!isOnBoard(piece, radius - ROUNDING)) return "is beyond the frame or over a pocket";
  const reach = radius + BOARD.coinRadius - ROUNDING;
  for (let index = 0; index < before; index++) {
    const dx = coins[index]!.x - piece.x;
    const dy = coins[index]!.y - piece.y;
    if (dx * dx + dy * dy < reach * reach) return `overlaps coins[${index}]`;
  }
  return undefined;
}

/** Why a stroke can't be simulated, if it can't. */
export function strokeProblem(coins: readonly Coin[], strike: Strike): string | undefined {
  const given: unknown = coins;
  if (!Array.isArray(given)) return "The coins must be an array of { colour, x, y }.";
  if (coins.length > MOST_COINS) return `There can be at most ${MOST_COINS} coins.`;
  for (const [index, coin] of coins.entries()) {
    const problem = placeProblem(coin, BOARD.coinRadius, coins, index);
    if (problem) return `coins[${index}] ${problem}.`;
    if ("pocketed" in coin && coin.pocketed) return `coins[${index}] is pocketed: leave it out.`;
  }
  const problem = placeProblem(strike, BOARD.strikerRadius, coins, coins.length);
  if (problem) return `The striker ${problem}.`;
  const { vx, vy } = strike;
  if (!isPoint({ x: vx, y: vy })) return "The strike needs a vx and a vy that are finite numbers.";
  if (vx * vx + vy * vy > FASTEST * FASTEST) return `The speed must be at most ${FASTEST} mm/s.`;
  return undefined;
}
