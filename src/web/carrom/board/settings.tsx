import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { mediaQuery, reducedMotion } from "../../shell/media.ts";
import { remembered } from "../../shell/remembered.ts";
import { Switch } from "../../shell/switch.tsx";
import type { AimingStyle } from "./input/aiming.ts";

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
