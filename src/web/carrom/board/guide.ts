// The coins' part of the aim guide: where they go, and whether the stroke pots.
import { type Coin, type Slide, simulate, type Strike, trace } from "../../../carrom/index.ts";

/**
 * The slides of each coin that a stroke pots, from its place to the pocket. A coin may get there
 * off the frame or by a second knock, which the guide's first slide alone would show as a miss.
 * For a player of one `colour`, the other's coins are no pots.
 */
export function pottingPaths(
  coins: readonly Coin[],
  strike: Strike,
  colour?: Coin["colour"],
): Slide[][] {
  // Most aims pot nothing, and this is much cheaper than a trace.
  if (!simulate(coins, strike).coins.some(({ pocketed }) => pocketed)) return [];
  const { impacts, poseAt } = trace(coins, strike);
  return coins.flatMap((coin, index) => {
    if (colour && coin.colour !== colour && coin.colour !== "queen") return [];
    const own = impacts.filter(({ pieces }) => pieces.includes(index));
    if (own.at(-1)?.kind !== "pocket") return [];
    const places = own.map(({ time }) => poseAt(index, time) ?? coin);
    const slides = own.map(({ kind }, turn) => ({
      from: places[turn - 1] ?? coin,
      to: places[turn] ?? coin,
      ending: kind,
    }));
    return [slides];
  });
}
