import { useSignal } from "@preact/signals";
import { type Edge, type Point, toEdge } from "../../../../carrom/index.ts";
import { hasLearnt } from "../hand/learning.ts";
import { careful, styleFor } from "../settings.tsx";
import type { SignKind } from "../signs.tsx";
import type { Aim } from "../types.ts";
import {
  type AimingInput,
  type AimingState,
  idleState,
  nextAimingState,
  type PointerContext,
} from "./aiming.ts";
import { aimAfterKey, FINE_TURN } from "./keys.ts";
import { type BoardSurface, pixelsPerMm, placeUnder, useSurface } from "./surface.ts";

interface AimingOptions {
  readonly surface: BoardSurface;
  readonly edge: Edge;
  /** The state to go on from, if this turn was interrupted. */
  readonly resumed: AimingState | undefined;
  readonly start: () => Aim;
  readonly onRelease: (aim: Aim, byTouch: boolean) => void;
  readonly onRefusal: (kind: SignKind) => void;
  /** Gets the keys that aiming doesn't use. Says whether it used the key. */
  readonly onOtherKey: (event: KeyboardEvent) => boolean;
}

/** A trackpad sends a notch of the wheel as many small steps that add up to about this. */
const NOTCH = 40;

/** The sign of an offset that goes right on the screen: the far player's right is our left. */
export function rightwardFor(edge: Edge, bottom: Edge): number {
  return Math.abs(edge - bottom) === 2 ? -1 : 1;
}

/** Feeds the mouse, fingers and keys to the aiming state. Other controls can `send` to it too. */
export function useAiming(
  options: AimingOptions,
): [AimingState, (input: AimingInput, byTouch?: boolean) => void] {
  const { surface, edge, resumed, start, onRelease, onRefusal, onOtherKey } = options;
  const changed = useSignal(resumed);
  const current = (): AimingState => changed.value ?? idleState(start());

  const send = (input: AimingInput, byTouch = false): void => {
    const state = (changed.value = nextAimingState(current(), input));
    if (state.released) onRelease(state.aim, byTouch);
    if (state.refused) onRefusal(state.refused);
  };

  const seen = (clientX: number, clientY: number): Point => {
    const { x, y } = toEdge(edge, placeUnder(surface, { clientX, clientY }));
    const scale = pixelsPerMm(surface);
    return { x: x * scale, y: y * scale };
  };

  const contextOf = ({ pointerType }: PointerEvent): PointerContext => {
    const [a, b] = [seen(0, 0), seen(innerWidth, innerHeight)];
    const least = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
    const most = { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) };
    const style = styleFor(pointerType !== "mouse");
    const isLearning = !hasLearnt("pull");
    return { style, isLearning, pixelsPerMm: pixelsPerMm(surface), bounds: { least, most } };
  };

  const pointer = (type: "press" | "move" | "lift") => (event: PointerEvent) => {
    const at = { ...seen(event.clientX, event.clientY), time: event.timeStamp };
    send({ type, at, context: contextOf(event) }, event.pointerType !== "mouse");
  };

  useSurface(surface, {
    press: pointer("press"),
    move: pointer("move"),
    lift: pointer("lift"),
    cancel(bySecondFinger) {
      const { gesture, aim } = current();
      const isIdle = gesture.is === "idle";
      if (bySecondFinger) {
        if (!isIdle) changed.value = nextAimingState(current(), { type: "cancel" });
        onRefusal("one-finger");
      } else if (!isIdle || (aim.power > 0 && !careful.value)) send({ type: "cancel" });
    },
    early: () => onRefusal("again"),
    leave(event) {
      if (contextOf(event).style === "point") send({ type: "leave" });
    },
    wheel(event) {
      if (event.ctrlKey) return;
      event.preventDefault();
      const notches = Math.sign(event.deltaY) * Math.min(1, Math.abs(event.deltaY) / NOTCH);
      send({ type: "trim", by: -notches * FINE_TURN, at: seen(event.clientX, event.clientY) });
    },
    keyDown(event) {
      const aim = aimAfterKey(current().aim, event, rightwardFor(edge, surface.bottom));
      if (aim) send({ type: "set", aim });
      else if (event.key !== " " && event.key !== "Enter") return onOtherKey(event);
      else if (event.repeat) return true;
      else send(event.key === " " ? { type: "charge", time: event.timeStamp } : { type: "strike" });
      return true;
    },
    keyUp(event) {
      if (event.key === " ") send({ type: "discharge", time: event.timeStamp });
    },
  });
  return [current(), send];
}
