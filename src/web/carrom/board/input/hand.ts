// The player's hand on the striker, as a state machine. Points are CSS pixels from the board's
// centre as the player on turn sees them (x to their right, y away); times are milliseconds.
import { BOARD, distance, type Point, snapOffset } from "../../../../carrom/index.ts";
import { angleOf } from "../aim.ts";
import { clamp, DEGREE, minus, progress, QUARTER_TURN, wrapped } from "../plane.ts";
import type { Aim } from "../types.ts";
import { type Bounds, type Pull, pullTo, startPull } from "./pull.ts";
import { aimBeforeLift, extended, type Sample, steered, type Trail } from "./steering.ts";

/** Point and hold; pull back; or aim only, with the power set apart. */
export type Style = "point" | "pull" | "careful";

export interface Reach {
  readonly style: Style;
  readonly pixelsPerMm: number;
  readonly bounds: Bounds;
}

type Grip =
  | { readonly is: "open"; readonly trimmedAt?: Point }
  | { readonly is: "deciding"; readonly start: Sample }
  | { readonly is: "placing"; readonly slip: number }
  | { readonly is: "charging"; readonly since: number }
  | { readonly is: "pulling"; readonly pull: Pull }
  | { readonly is: "steering"; readonly trail: Trail };

export interface Hand {
  readonly aim: Aim;
  readonly grip: Grip;
  /** Present in the one state that follows letting the striker go. */
  readonly released?: true;
}

export type Input =
  | { readonly type: "press" | "move" | "lift"; readonly at: Sample; readonly reach: Reach }
  | { readonly type: "charge" | "tick" | "discharge"; readonly time: number }
  | { readonly type: "trim"; readonly by: number; readonly at: Point }
  | { readonly type: "set"; readonly aim: Partial<Aim> }
  | { readonly type: "strike" | "cancel" | "leave" };

export const CHARGE_TIME = 2500;
const SHORTEST_HOLD = 150;
const STRIKER_ZONE = 44;
const DECIDING_DISTANCE = 10;
const ALONG_THE_LINE = Math.tan(25 * DEGREE);
/** A finger that slides off the glass is reported as lifted this near the window's edge. */
const BRINK = 3;
/** Turning the wheel jogs the mouse by less than this. */
const JOG = 6;

export const openHand = (aim: Aim): Hand => ({ aim, grip: { is: "open" } });
const slack = (aim: Aim): Hand => openHand({ ...aim, power: 0 });
const letGo = (aim: Aim): Hand => ({ ...openHand(aim), released: true });

function strikerOf({ offset }: Aim, { pixelsPerMm }: Reach): Point {
  return { x: offset * pixelsPerMm, y: -BOARD.midline * pixelsPerMm };
}

function isOverStriker(aim: Aim, at: Point, reach: Reach): boolean {
  return distance(at, strikerOf(aim, reach)) <= BOARD.strikerRadius * reach.pixelsPerMm + 4;
}

function pointedAt(aim: Aim, at: Point, reach: Reach): Aim {
  if (isOverStriker(aim, at, reach)) return aim;
  return { ...aim, angle: angleOf(minus(at, strikerOf(aim, reach))) };
}

function placing(aim: Aim, at: Point, { pixelsPerMm }: Reach): Hand {
  return { aim, grip: { is: "placing", slip: aim.offset - at.x / pixelsPerMm } };
}

function charging(aim: Aim, since: number): Hand {
  return { aim: { ...aim, power: 0 }, grip: { is: "charging", since } };
}

function pulling(pull: Pull): Hand {
  return { aim: pull.trail[0].aim, grip: { is: "pulling", pull } };
}

function hover(hand: Hand, at: Point, reach: Reach): Hand {
  const trimmedAt = hand.grip.is === "open" && hand.grip.trimmedAt;
  if (reach.style !== "point" || (trimmedAt && distance(trimmedAt, at) < JOG)) return hand;
  return openHand(pointedAt(hand.aim, at, reach));
}

function press(hand: Hand, at: Sample, reach: Reach): Hand {
  if (hand.grip.is !== "open") return slack(hand.aim);
  if (reach.style !== "point") return { aim: hand.aim, grip: { is: "deciding", start: at } };
  if (isOverStriker(hand.aim, at, reach)) return placing(hand.aim, at, reach);
  return charging(hover(hand, at, reach).aim, at.time);
}

function decide(aim: Aim, start: Sample, at: Sample, reach: Reach): Hand {
  const { x, y } = minus(at, start);
  const isNearStriker = distance(start, strikerOf(aim, reach)) <= STRIKER_ZONE;
  if (isNearStriker && Math.abs(y) <= Math.abs(x) * ALONG_THE_LINE)
    return placing(aim, start, reach);
  if (reach.style === "pull") return pulling(startPull(start, aim));
  return { aim, grip: { is: "steering", trail: [{ ...at, aim }] } };
}

function move(hand: Hand, at: Sample, reach: Reach): Hand {
  const { aim, grip } = hand;
  switch (grip.is) {
    case "open":
      return hover(hand, at, reach);
    case "deciding":
      if (distance(grip.start, at) < DECIDING_DISTANCE) return hand;
      return move(decide(aim, grip.start, at, reach), at, reach);
    case "placing":
      return { grip, aim: { ...aim, offset: snapOffset(at.x / reach.pixelsPerMm + grip.slip) } };
    case "charging":
      return hand;
    case "pulling":
      return pulling(pullTo(grip.pull, at, reach.bounds));
    case "steering": {
      const angle = steered(grip.trail, at, (place) => minus(place, strikerOf(aim, reach)));
      const next = { ...aim, angle };
      return { aim: next, grip: { is: "steering", trail: extended(grip.trail, at, next) } };
    }
  }
}

function tick(hand: Hand, time: number): Hand {
  const { aim, grip } = hand;
  if (grip.is !== "charging") return hand;
  return { grip, aim: { ...aim, power: progress(time - grip.since, 0, CHARGE_TIME) } };
}

function discharge(hand: Hand, time: number): Hand {
  if (hand.grip.is !== "charging") return hand;
  return time - hand.grip.since < SHORTEST_HOLD ? slack(hand.aim) : letGo(tick(hand, time).aim);
}

function isInside({ x, y }: Point, { least, most }: Bounds): boolean {
  return Math.min(x - least.x, most.x - x, y - least.y, most.y - y) > BRINK;
}

function lift(hand: Hand, at: Sample, reach: Reach): Hand {
  const { aim, grip } = hand;
  switch (grip.is) {
    case "open":
      return hand;
    case "deciding":
      return openHand(reach.style === "careful" ? pointedAt(aim, grip.start, reach) : aim);
    case "placing":
      return openHand(aim);
    case "charging":
      return isInside(at, reach.bounds) ? discharge(hand, at.time) : slack(aim);
    case "pulling": {
      const held = aimBeforeLift(grip.pull.trail, at.time);
      const isMeant = at.time - grip.pull.start.time >= SHORTEST_HOLD && isInside(at, reach.bounds);
      return isMeant && aim.power > 0 && held.power > 0 ? letGo(held) : slack(aim);
    }
    case "steering":
      return openHand(aimBeforeLift(grip.trail, at.time));
  }
}

function set(hand: Hand, change: Partial<Aim>): Hand {
  if (hand.grip.is !== "open") return hand;
  const { offset, angle, power } = { ...hand.aim, ...change };
  return openHand({ offset: snapOffset(offset), angle: wrapped(angle), power: clamp(power, 0, 1) });
}

export function handAfter({ aim, grip }: Hand, input: Input): Hand {
  const hand = { aim, grip };
  const isOpen = grip.is === "open";
  switch (input.type) {
    case "press":
      return press(hand, input.at, input.reach);
    case "move":
      return move(hand, input.at, input.reach);
    case "lift":
      return lift(hand, input.at, input.reach);
    case "charge":
      return isOpen ? charging(aim, input.time) : hand;
    case "tick":
      return tick(hand, input.time);
    case "discharge":
      return discharge(hand, input.time);
    case "trim": {
      const trimmed = set(hand, { angle: aim.angle + input.by });
      return isOpen ? { ...trimmed, grip: { is: "open", trimmedAt: input.at } } : hand;
    }
    case "set":
      return set(hand, input.aim);
    case "strike":
      return isOpen && aim.power > 0 ? letGo(aim) : hand;
    case "cancel":
      return slack(aim);
    case "leave":
      // A mouse on its way to the slider passes behind the striker, and means no back shot.
      return Math.abs(aim.angle) > QUARTER_TURN ? set(hand, { angle: 0 }) : hand;
  }
}
