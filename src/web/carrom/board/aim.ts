// An aim: how it maps to a strike, and how it and a place on the board are put into words.
import {
  aimGuide,
  BOARD,
  type Coin,
  type Edge,
  isClear,
  PHYSICS,
  type Point,
  type Strike,
  strikeFrom,
  strikerAt,
  toEdge,
} from "../../../carrom/index.ts";
import { pottingPaths } from "./guide.ts";
import { clamp, DEGREE, mix, QUARTER_TURN, wrapped } from "./plane.ts";
import type { Aim, Guide } from "./types.ts";

export const STRAIGHT_AHEAD: Aim = { offset: 0, angle: 0, power: 0 };

/** In mm/s. It slides the striker about its own width. */
const SOFTEST = 250;
const SPEED_RANGE = PHYSICS.maxSpeed / SOFTEST;

/** Each step of power multiplies the speed, so soft strokes get as much of the scale as hard ones. */
export function speedOf(power: number): number {
  return SOFTEST * SPEED_RANGE ** power;
}

export function strikeOf(edge: Edge, { offset, angle, power }: Aim): Strike {
  const speed = speedOf(power);
  // Subtracting from 0 never gives -0, which JSON loses.
  return strikeFrom(edge, offset, { x: 0 - speed * Math.sin(angle), y: speed * Math.cos(angle) });
}

/** The angle of a direction that is given as its player sees it. */
export const angleOf = ({ x, y }: Point): number => Math.atan2(0 - x, y);

export const isBackwards = ({ angle }: Aim): boolean => Math.abs(angle) > QUARTER_TURN;

export function aimOf(edge: Edge, strike: Strike): Aim {
  const velocity = toEdge(edge, { x: strike.vx, y: strike.vy });
  const power = Math.log(Math.hypot(velocity.x, velocity.y) / SOFTEST) / Math.log(SPEED_RANGE);
  return { offset: toEdge(edge, strike).x, angle: angleOf(velocity), power: clamp(power, 0, 1) };
}

export function aimBetween(from: Aim, to: Aim, share: number): Aim {
  return {
    offset: mix(from.offset, to.offset, share),
    angle: from.angle + wrapped(to.angle - from.angle) * share,
    power: mix(from.power, to.power, share),
  };
}

export function isOnACoin(edge: Edge, offset: number, coins: readonly Point[]): boolean {
  return !isClear(strikerAt(edge, offset), BOARD.strikerRadius, coins);
}

export function describeOffset(offset: number): string {
  const hand = offset < 0 ? "left" : "right";
  if (Math.abs(offset) === BOARD.baseCircleOffset) return `on the ${hand} base circle`;
  const millimetres = Math.round(Math.abs(offset));
  return millimetres === 0 ? "in the middle" : `${millimetres} mm ${hand} of the middle`;
}

function describeAngle(angle: number): string {
  const degrees = Math.abs(angle / DEGREE).toFixed(1);
  return degrees === "0.0" ? "straight ahead" : `${degrees}° ${angle > 0 ? "left" : "right"}`;
}

export const nameOfCoin = ({ colour }: Coin): string =>
  colour === "queen" ? "the queen" : `a ${colour} coin`;

/** What the aim lines show, for someone who can't see them. */
export function describeAim(edge: Edge, aim: Aim, coins: readonly Coin[], guide: Guide): string {
  const { first, struck } = aimGuide(coins, strikeOf(edge, { ...aim, power: 1 }));
  const coin = first.ending === "disc" && struck ? coins[struck.index] : undefined;
  const target = coin
    ? nameOfCoin(coin)
    : `${first.ending === "pocket" ? "a" : "the"} ${first.ending}`;
  const isPot =
    guide && pottingPaths(coins, strikeOf(edge, { ...aim, power: aim.power || 1 })).length > 0;
  const pots = isPot ? ", in line for a pocket" : "";
  const power = `Power ${Math.round(aim.power * 100)}%.`;
  return `Striker ${describeOffset(aim.offset)}, aimed ${describeAngle(aim.angle)} at ${target}${pots}. ${power}`;
}

/** A place as it lies on the screen. */
export function describePlace({ x, y }: Point): string {
  const across = `${Math.round(Math.abs(x))} mm ${x < 0 ? "left" : "right"}`;
  return `${across} and ${Math.round(Math.abs(y))} mm ${y < 0 ? "down" : "up"} from the centre`;
}
