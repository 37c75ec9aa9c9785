// A stroke as it is meant, and the hand that plays it. All of it is in the player's own view.
import type { Random } from "../../core/index.ts";
import type { Point } from "../board.ts";
import { PHYSICS } from "../physics/index.ts";
import { bell } from "./draws.ts";
import { veer } from "./vectors.ts";

/**
 * How a coin is to be potted: hit full; hit thin; by the striker off a frame; by the coin off a
 * frame; by way of another coin. A scatter only sets coins moving: it breaks, and frees them.
 */
export type ShotKind = "direct" | "cut" | "rebound" | "double" | "combination" | "scatter";

export interface Shot {
  readonly kind: ShotKind;
  readonly offset: number;
  /** A unit vector. */
  readonly heading: Point;
  readonly speed: number;
  /** How far the striker slides to the coin that it is aimed at. */
  readonly range: number;
}

/** The standard deviations of a player's errors: in degrees, and as a share of the speed. */
export interface Hand {
  readonly aim: number;
  readonly speed: number;
}

/** One stroke's errors: in radians, and as a share of the speed. */
export interface Slip {
  readonly turn: number;
  readonly speed: number;
}

export const NO_SLIP: Slip = { turn: 0, speed: 0 };
export const DEGREE = Math.PI / 180;
const SOFTEST = 20;

export function slipOf(hand: Hand, random: Random): Slip {
  return { turn: hand.aim * DEGREE * bell(random), speed: hand.speed * bell(random) };
}

/** The velocity that a shot really gets. No slip makes it illegal, or a foul. */
export function velocityOf(shot: Shot, slip: Slip, backShotsAllowed: boolean): Point {
  const speed = Math.min(PHYSICS.maxSpeed, Math.max(SOFTEST, shot.speed * (1 + slip.speed)));
  const { x, y } = veer(shot.heading, slip.turn);
  return { x: x * speed, y: (backShotsAllowed ? y : Math.max(0, y)) * speed };
}
