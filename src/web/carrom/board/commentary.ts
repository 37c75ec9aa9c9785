import { aimGuide, BOARD, type Coin, type Edge, type Point } from "../../../carrom/index.ts";
import { strikeOf } from "./aim.ts";
import { DEGREE } from "./plane.ts";
import type { Aim } from "./types.ts";

export function describeOffset(offset: number): string {
  const hand = offset < 0 ? "left" : "right";
  if (Math.abs(offset) === BOARD.baseCircleOffset) return `on the ${hand} base circle`;
  const millimetres = Math.round(Math.abs(offset));
  return millimetres === 0 ? "in the middle" : `${millimetres} mm ${hand} of the middle`;
}

export function describeAngle(angle: number): string {
  const degrees = Math.abs(angle / DEGREE).toFixed(1);
  return degrees === "0.0" ? "straight ahead" : `${degrees}° ${angle > 0 ? "left" : "right"}`;
}

export const nameOfCoin = ({ colour }: Coin): string =>
  colour === "queen" ? "the queen" : `a ${colour} coin`;

/** What the aim lines show, for someone who can't see them. */
export function describeAim(edge: Edge, aim: Aim, coins: readonly Coin[], guide: boolean): string {
  const { first, struck } = aimGuide(coins, strikeOf(edge, { ...aim, power: 1 }));
  const coin = first.ending === "disc" && struck ? coins[struck.index] : undefined;
  const target = coin
    ? nameOfCoin(coin)
    : `${first.ending === "pocket" ? "a" : "the"} ${first.ending}`;
  const pots = guide && coin && struck?.slide.ending === "pocket" ? ", in line for a pocket" : "";
  const power = `Power ${Math.round(aim.power * 100)}%.`;
  return `Striker ${describeOffset(aim.offset)}, aimed ${describeAngle(aim.angle)} at ${target}${pots}. ${power}`;
}

/** A place as it lies on the screen. */
export function describePlace({ x, y }: Point): string {
  const across = `${Math.round(Math.abs(x))} mm ${x < 0 ? "left" : "right"}`;
  return `${across} and ${Math.round(Math.abs(y))} mm ${y < 0 ? "down" : "up"} from the centre`;
}
