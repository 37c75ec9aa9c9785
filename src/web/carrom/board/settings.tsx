import { computed, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { reducedMotion } from "../../shell/media.ts";
import { remembered } from "../../shell/remembered.ts";
import type { Style } from "./input/hand.ts";

export const careful = remembered("carrom.careful", false);
const mousePulls = remembered("carrom.mouse-pulls", false);
const alwaysMoving = remembered("carrom.always-moving", false);

/** Whether strokes are shown as stills. */
export const stills = computed(() => reducedMotion.value && !alwaysMoving.value);

/** What the user last played with, so that the instructions can suit it. */
export const device = signal<"mouse" | "touch" | "keys">(
  matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
);

export function styleFor(isTouch: boolean): Style {
  if (careful.value) return "careful";
  return isTouch || mousePulls.value ? "pull" : "point";
}

function Switch({ setting, label }: { setting: Signal<boolean>; label: string }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={setting.value}
        onChange={(event) => (setting.value = event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function BoardSettings(): JSX.Element {
  return (
    <div>
      <Switch setting={careful} label="Careful mode: aim first, then set the power" />
      <Switch setting={mousePulls} label="Pull back with the mouse, like a catapult" />
      {reducedMotion.value && (
        <Switch setting={alwaysMoving} label="Show strokes moving, despite reduced motion" />
      )}
    </div>
  );
}
