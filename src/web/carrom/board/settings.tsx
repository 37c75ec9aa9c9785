// How the user controls the board: the device in use, the settings, and instructions to suit them.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { mediaQuery, reducedMotion } from "../../shell/media.ts";
import { remembered } from "../../shell/remembered.ts";
import { Switch } from "../../shell/switch.tsx";
import type { AimingStyle } from "./input/aiming.ts";
import type { Task } from "./types.ts";

export const careful = remembered("carrom.careful", false);
const mousePulls = remembered("carrom.mouse-pulls", false);
const alwaysMoving = remembered("carrom.always-moving", false);

const isTouchOnly = mediaQuery("(any-pointer: coarse) and (any-hover: none)");

/** Whether strokes are shown as stills. */
export const stills = computed(() => reducedMotion.value && !alwaysMoving.value);

/** What the user last played with, so that the instructions can suit it. */
export const device = signal<"mouse" | "touch" | "keys">(
  matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
);

/** Keeps `device` up to date, until the function that it gives is called. */
export function followDevice(): () => void {
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    device.value = pointerType === "mouse" ? "mouse" : "touch";
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape") device.value = "keys";
  };
  addEventListener("pointerdown", onPointer, options);
  addEventListener("keyup", onKey, options);
  return () => following.abort();
}

export function styleFor(isTouch: boolean): AimingStyle {
  if (careful.value) return "careful";
  return isTouch || mousePulls.value ? "pull" : "point";
}

export function BoardSettings(): JSX.Element {
  return (
    <div>
      <Switch setting={careful}>Careful mode: aim first, then set the power</Switch>
      {!isTouchOnly.value && (
        <Switch setting={mousePulls}>Pull back with the mouse, like a catapult</Switch>
      )}
      {reducedMotion.value && (
        <Switch setting={alwaysMoving}>Show strokes moving, despite reduced motion</Switch>
      )}
    </div>
  );
}

export const KEY_INSTRUCTIONS = {
  strike:
    "A and D place the striker, Left and Right aim, Up and Down set the power, and Enter strikes. Hold Shift for fine steps.",
  due: "The arrow keys move the coin, and Enter puts it down.",
  arrange:
    "N and P choose a piece, the arrow keys move it, and Delete takes it off. Hold Shift for fine steps.",
  watch: "",
} as const;

export const STRIKE_INSTRUCTIONS = {
  point:
    "Drag the striker along its line. Point to aim, hold the button for power, and let go to strike. Escape cancels.",
  pull: "Slide the striker along its line. Pull back from anywhere, and let go to strike. Move slowly for fine aim.",
  careful:
    "Place the striker, press the board where you aim, and nudge. Then set the power and strike.",
} as const;

/** For a phone's one line, where the hand shows the rest. */
const BRIEF_INSTRUCTIONS = {
  point: "Point, hold the button, and let go.",
  pull: "Pull back, and let go.",
  careful: "Aim, set the power, and strike.",
} as const;

/** A line on how to do a task, for the device and the settings in use. */
export function useInstructions(task: Pick<Task, "kind"> | undefined, isBrief = false): string {
  if (!task || task.kind === "watch") return "";
  if (device.value === "keys") return KEY_INSTRUCTIONS[task.kind];
  if (task.kind === "due") return "Move the coin to a dotted place, and put it down.";
  if (task.kind === "arrange") return "Drag the pieces about. Drop one in a pocket to take it off.";
  return (isBrief ? BRIEF_INSTRUCTIONS : STRIKE_INSTRUCTIONS)[styleFor(device.value === "touch")];
}
