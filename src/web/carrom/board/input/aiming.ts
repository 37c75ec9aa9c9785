// Placing, aiming and releasing the striker, as a state machine. Points are CSS pixels from the
// board's centre as the player on turn sees them (x to their right, y away); times are milliseconds.
import { BOARD, distance, type Point, snapOffset } from "../../../../carrom/index.ts";
import { angleOf, isBackwards } from "../aim.ts";
import { clamp, DEGREE, minus, progress, wrapped } from "../plane.ts";
import type { Aim } from "../types.ts";
import {
  aimBeforeLift,
  type Bounds,
  extended,
  edgeMet,
  type PointerSample,
  type Pull,
  pullTo,
  startPull,
  steered,
  type Trail,
  woundUntil,
} from "./pull.ts";

/** Point and hold; pull back; or aim only, with the power set apart. */
export type AimingStyle = "point" | "pull" | "careful";

export interface PointerContext {
  readonly style: AimingStyle;
  readonly pixelsPerMm: number;
  readonly bounds: Bounds;
  /** The player has yet to learn the pull, and may flick forwards as on a real board. */
  readonly isLearning?: boolean;
}

interface Placing {
  readonly is: "placing";
  readonly slip: number;
  readonly from: number;
  /** Where the finger last was on its way along the line, and the striker's place then. */
  readonly corner: { readonly at: PointerSample; readonly offset: number };
}

interface Pulling {
  readonly is: "pulling";
  readonly pull: Pull;
  /** Until this time, a pull that aims backwards is taken for a flick. */
  readonly doubtedUntil: number;
  /** It is a flick just now, so it shows no power and would play no stroke. */
  readonly isFlick: boolean;
}

type Gesture =
  | { readonly is: "idle"; readonly trimmedAt?: Point }
  | { readonly is: "deciding"; readonly start: PointerSample }
  | Placing
  | { readonly is: "charging"; readonly since: number }
  | Pulling
  | { readonly is: "steering"; readonly trail: Trail };

/** Why something that the player did played no stroke. */
export type Refusal = "pull" | "hold" | "slide" | "power" | "edge" | "flick" | "cancelled";

export interface AimingState {
  readonly aim: Aim;
  readonly gesture: Gesture;
  /** Present in the one state that follows letting the striker go. */
  readonly released?: true;
  /** Present in the one state that follows an attempt that came to nothing. */
  readonly refused?: Refusal;
  /** A stroke that was given whole, as by a hint. A passing mouse or a dropped pull leaves it alone. */
  readonly linedUp?: Aim;
}

export type AimingInput =
  | {
      readonly type: "press" | "move" | "lift";
      readonly at: PointerSample;
      readonly context: PointerContext;
    }
  | { readonly type: "charge" | "tick" | "discharge"; readonly time: number }
  | { readonly type: "trim"; readonly by: number; readonly at: Point }
  | { readonly type: "set"; readonly aim: Partial<Aim> }
  | { readonly type: "line-up"; readonly aim: Aim }
  | { readonly type: "strike" | "cancel" | "leave" | "reset" };

export const CHARGE_TIME = 2500;
const SHORTEST_HOLD = 150;
/** A pull that is both quicker than `SHORTEST_HOLD` and shorter than this is a tap that slipped. */
const SLIPPED_TAP = 30;
const STRIKER_ZONE = 44;
const DECIDING_DISTANCE = 10;
const ALONG_THE_LINE = Math.tan(25 * DEGREE);
/** A slide that turns a corner, and goes this far back from the line, has become a pull. */
const OFF_THE_LINE = 36;
/** A learner who means a back shot holds it for this long. */
const DELIBERATE = 1500;
/** A mouse that is let go this near the window's edge has left the window. */
const BRINK = 3;
/** Turning the wheel jogs the mouse by less than this. */
const JOG = 6;

export const idleState = (aim: Aim): AimingState => ({ aim, gesture: { is: "idle" } });
const slack = (aim: Aim): AimingState => idleState({ ...aim, power: 0 });
const refuse = (aim: Aim, refused: Refusal): AimingState => ({ ...idleState(aim), refused });
const drop = (aim: Aim, refused: Refusal): AimingState => ({ ...slack(aim), refused });
const letGo = (aim: Aim): AimingState => ({ ...idleState(aim), released: true });

function strikerOf({ offset }: Aim, { pixelsPerMm }: PointerContext): Point {
  return { x: offset * pixelsPerMm, y: -BOARD.midline * pixelsPerMm };
}

function isOverStriker(aim: Aim, at: Point, context: PointerContext): boolean {
  return distance(at, strikerOf(aim, context)) <= BOARD.strikerRadius * context.pixelsPerMm + 4;
}

function pointedAt(aim: Aim, at: Point, context: PointerContext): Aim {
  if (isOverStriker(aim, at, context)) return aim;
  return { ...aim, angle: angleOf(minus(at, strikerOf(aim, context))) };
}

function placing(aim: Aim, at: PointerSample, { pixelsPerMm }: PointerContext): AimingState {
  const { offset } = aim;
  const slip = offset - at.x / pixelsPerMm;
  return { aim, gesture: { is: "placing", slip, from: offset, corner: { at, offset } } };
}

function charging(aim: Aim, since: number): AimingState {
  return { aim: { ...aim, power: 0 }, gesture: { is: "charging", since } };
}

function pulling(pull: Pull, doubtedUntil: number, time: number): AimingState {
  const [{ aim }] = pull.trail;
  const isFlick = time < doubtedUntil && aim.power > 0 && isBackwards(aim);
  return {
    aim: isFlick ? { ...aim, angle: 0, power: 0 } : aim,
    gesture: { is: "pulling", pull, doubtedUntil, isFlick },
  };
}

function beginPull(aim: Aim, start: PointerSample, { isLearning }: PointerContext): AimingState {
  return pulling(startPull(start, aim), isLearning ? start.time + DELIBERATE : 0, start.time);
}

function slide(
  aim: Aim,
  gesture: Placing,
  at: PointerSample,
  context: PointerContext,
): AimingState {
  const { corner } = gesture;
  const { x, y } = minus(at, corner.at);
  if (context.style === "pull" && -y >= Math.max(OFF_THE_LINE, Math.abs(x)))
    return move(beginPull({ ...aim, offset: corner.offset }, corner.at, context), at, context);
  const offset = snapOffset(at.x / context.pixelsPerMm + gesture.slip);
  const next = Math.abs(x) >= Math.abs(y) ? { at, offset } : corner;
  return { gesture: { ...gesture, corner: next }, aim: { ...aim, offset } };
}

function hover(state: AimingState, at: Point, context: PointerContext): AimingState {
  const trimmedAt = state.gesture.is === "idle" && state.gesture.trimmedAt;
  if (context.style !== "point" || (trimmedAt && distance(trimmedAt, at) < JOG)) return state;
  return idleState(pointedAt(state.aim, at, context));
}

function cancel({ aim, gesture }: AimingState): AimingState {
  if (gesture.is === "idle") return slack(aim);
  const hasSetPower = gesture.is === "pulling" || gesture.is === "charging";
  return (hasSetPower ? drop : refuse)(aim, "cancelled");
}

function press(state: AimingState, at: PointerSample, context: PointerContext): AimingState {
  if (state.gesture.is !== "idle") return cancel(state);
  if (context.style !== "point") return { aim: state.aim, gesture: { is: "deciding", start: at } };
  if (isOverStriker(state.aim, at, context)) return placing(state.aim, at, context);
  return charging(hover(state, at, context).aim, at.time);
}

function decide(
  aim: Aim,
  start: PointerSample,
  at: PointerSample,
  context: PointerContext,
): AimingState {
  const { x, y } = minus(at, start);
  const isNearStriker = distance(start, strikerOf(aim, context)) <= STRIKER_ZONE;
  if (isNearStriker && Math.abs(y) <= Math.abs(x) * ALONG_THE_LINE)
    return placing(aim, start, context);
  if (context.style === "pull") return beginPull(aim, start, context);
  return { aim, gesture: { is: "steering", trail: [{ ...at, aim }] } };
}

function move(state: AimingState, at: PointerSample, context: PointerContext): AimingState {
  const { aim, gesture } = state;
  switch (gesture.is) {
    case "idle":
      return hover(state, at, context);
    case "deciding":
      if (distance(gesture.start, at) < DECIDING_DISTANCE) return state;
      return move(decide(aim, gesture.start, at, context), at, context);
    case "placing":
      return slide(aim, gesture, at, context);
    case "charging":
      return state;
    case "pulling":
      return pulling(pullTo(gesture.pull, at, context.bounds), gesture.doubtedUntil, at.time);
    case "steering": {
      const angle = steered(gesture.trail, at, (place) => minus(place, strikerOf(aim, context)));
      const next = { ...aim, angle };
      return { aim: next, gesture: { is: "steering", trail: extended(gesture.trail, at, next) } };
    }
  }
}

function tick(state: AimingState, time: number): AimingState {
  const { aim, gesture } = state;
  if (gesture.is === "pulling")
    return pulling(woundUntil(gesture.pull, time), gesture.doubtedUntil, time);
  if (gesture.is !== "charging") return state;
  return { gesture, aim: { ...aim, power: progress(time - gesture.since, 0, CHARGE_TIME) } };
}

function discharge(state: AimingState, time: number): AimingState {
  if (state.gesture.is !== "charging") return state;
  return time - state.gesture.since < SHORTEST_HOLD
    ? drop(state.aim, "hold")
    : letGo(tick(state, time).aim);
}

function isInside({ x, y }: Point, { least, most }: Bounds): boolean {
  return Math.min(x - least.x, most.x - x, y - least.y, most.y - y) > BRINK;
}

function release(pull: Pull, at: PointerSample, { bounds }: PointerContext): AimingState {
  const { start, trail, stop, hasHadPower } = woundUntil(pull, at.time);
  const [{ aim }] = trail;
  const steady = aimBeforeLift(trail, at.time);
  // A finger that slides off the glass was still pulling, and not rolling as it lifted.
  const held = stop && steady.power < aim.power ? aim : steady;
  if (aim.power === 0 && hasHadPower) return drop(aim, "cancelled");
  if (aim.power === 0) return drop(aim, edgeMet(start, at, bounds) ? "edge" : "pull");
  const isSlip = at.time - start.time < SHORTEST_HOLD && distance(start, at) < SLIPPED_TAP;
  return isSlip || held.power === 0 ? drop(aim, "pull") : letGo(held);
}

function lift(state: AimingState, at: PointerSample, context: PointerContext): AimingState {
  const { aim, gesture } = state;
  switch (gesture.is) {
    case "idle":
      return state;
    case "deciding":
      if (context.style === "pull") {
        return refuse(aim, edgeMet(gesture.start, at, context.bounds) ? "edge" : "pull");
      }
      if (isOverStriker(aim, gesture.start, context)) return refuse(aim, "slide");
      return idleState(pointedAt(aim, gesture.start, context));
    case "placing":
      return aim.offset === gesture.from ? refuse(aim, "slide") : idleState(aim);
    case "charging":
      return isInside(at, context.bounds) ? discharge(state, at.time) : drop(aim, "edge");
    case "pulling":
      if (gesture.isFlick && at.time < gesture.doubtedUntil) return drop(aim, "flick");
      return release(gesture.pull, at, context);
    case "steering":
      return idleState(aimBeforeLift(gesture.trail, at.time));
  }
}

function set(state: AimingState, change: Partial<Aim>): AimingState {
  if (state.gesture.is !== "idle") return state;
  const { offset, angle, power } = { ...state.aim, ...change };
  return idleState({
    offset: snapOffset(offset),
    angle: wrapped(angle),
    power: clamp(power, 0, 1),
  });
}

function step({ aim, gesture }: AimingState, input: AimingInput): AimingState {
  const state = { aim, gesture };
  const isIdle = gesture.is === "idle";
  switch (input.type) {
    case "press":
      return press(state, input.at, input.context);
    case "move":
      return move(state, input.at, input.context);
    case "lift":
      return lift(state, input.at, input.context);
    case "charge":
      return isIdle ? charging(aim, input.time) : state;
    case "tick":
      return tick(state, input.time);
    case "discharge":
      return discharge(state, input.time);
    case "trim": {
      const trimmed = set(state, { angle: aim.angle + input.by });
      return isIdle ? { ...trimmed, gesture: { is: "idle", trimmedAt: input.at } } : state;
    }
    case "set":
      return set(state, input.aim);
    case "strike":
      if (!isIdle) return state;
      return aim.power > 0 ? letGo(aim) : refuse(aim, "power");
    case "line-up":
      return { ...idleState(input.aim), linedUp: input.aim };
    case "cancel":
      return cancel(state);
    case "reset":
      return slack(aim);
    case "leave":
      // A mouse on its way to the slider passes behind the striker. That isn't meant as a back shot.
      return isBackwards(aim) ? set(state, { angle: 0 }) : state;
  }
}

export function nextAimingState(state: AimingState, input: AimingInput): AimingState {
  const { linedUp } = state;
  const next = step(state, input);
  const startsAfresh = input.type === "line-up" || input.type === "reset";
  if (!linedUp || startsAfresh || next.gesture.is === "charging") return next;
  if (next.released || next.gesture.is === "pulling") return { ...next, linedUp };
  if (next.refused) return { ...next, aim: linedUp, linedUp };
  const isPassing = state.gesture.is === "idle" && ["move", "leave", "cancel"].includes(input.type);
  return isPassing ? { ...idleState(linedUp), linedUp } : { ...next, linedUp: next.aim };
}
