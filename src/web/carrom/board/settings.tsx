// How the user controls the board: the device in use, the settings, and instructions to suit them.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { PlainKey } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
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
      <Switch setting={careful}>{t("board-careful")}</Switch>
      {!isTouchOnly.value && <Switch setting={mousePulls}>{t("board-mouse-pulls")}</Switch>}
      {reducedMotion.value && <Switch setting={alwaysMoving}>{t("board-always-moving")}</Switch>}
    </div>
  );
}

export const KEY_INSTRUCTIONS = {
  strike: "board-keys-strike",
  due: "board-keys-due",
  arrange: "board-keys-arrange",
} as const;

export const STRIKE_INSTRUCTIONS = {
  point: "board-how-point",
  pull: "board-how-pull",
  careful: "board-how-careful",
} as const;

/** For a phone's one line, where the hand shows the rest. */
const BRIEF_INSTRUCTIONS = {
  point: "board-brief-point",
  pull: "board-brief-pull",
  careful: "board-brief-careful",
} as const;

/** A line on how to do a task, for the device and the settings in use. */
export function instructionFor(
  task: Pick<Task, "kind"> | undefined,
  isBrief = false,
): PlainKey | undefined {
  if (!task || task.kind === "watch") return undefined;
  if (device.value === "keys") {
    return isBrief && task.kind === "strike" ? "board-brief-keys" : KEY_INSTRUCTIONS[task.kind];
  }
  if (task.kind === "due") return "board-how-due";
  if (task.kind === "arrange") return "board-how-arrange";
  return (isBrief ? BRIEF_INSTRUCTIONS : STRIKE_INSTRUCTIONS)[styleFor(device.value === "touch")];
}

/** That line in the reader's language, or nothing. */
export function useInstructions(task: Pick<Task, "kind"> | undefined, isBrief = false): string {
  const key = instructionFor(task, isBrief);
  return key ? t(key) : "";
}
