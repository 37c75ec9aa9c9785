// When the teaching hand is wanted: until a way of striking has been used, and whenever it is called.
import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { remembered } from "../../../shell/remembered.ts";
import type { AimingState, AimingStyle } from "../input/aiming.ts";
import { device } from "../settings.tsx";

type WayOfStriking = AimingStyle | "keys";

const learnt = remembered<readonly WayOfStriking[]>("carrom.ways-learnt", [], Array.isArray);
const isCalled = signal(false);
let missesInARow = 0;

/** Whether a stroke has ever been played in this browser. */
export const hasStruck = computed(() => learnt.value.length > 0);

/** Brings the hand back, now or at the user's next turn, until the board is next pressed. */
export function showHand(): void {
  isCalled.value = true;
}

export const hasLearnt = (way: WayOfStriking): boolean => learnt.peek().includes(way);

export function noteStroke(way: WayOfStriking): void {
  if (!hasLearnt(way)) learnt.value = [...learnt.peek(), way];
  missesInARow = 0;
  isCalled.value = false;
}

/** Taps where a stroke was meant. Two running may be somebody new, who was handed the phone. */
export function noteMiss(): void {
  if (++missesInARow >= 2) showHand();
}

const FIRST_WAIT_MS = 600;
const HESITATION_MS = 2500;

/** `isBusy` while the board shows something that the hand would only confuse, such as a hint. */
export function useHandShown(
  style: AimingStyle,
  { aim, gesture }: AimingState,
  isBusy: boolean,
): boolean {
  const isIdle = gesture.is === "idle";
  const isNew = !learnt.value.includes(style) && device.value !== "keys" && !isBusy;
  const activity = `${aim.offset} ${aim.angle} ${aim.power} ${isIdle}`;
  const [stillAt, setStillAt] = useState<string>();
  const wait = useRef(FIRST_WAIT_MS);
  useEffect(() => {
    setStillAt(undefined);
    if (!isNew || !isIdle) return undefined;
    const timer = setTimeout(() => setStillAt(activity), wait.current);
    wait.current = HESITATION_MS;
    return () => clearTimeout(timer);
  }, [activity, isNew]);
  useLayoutEffect(() => {
    if (!isIdle) isCalled.value = false;
  }, [isIdle]);
  return isIdle && (isCalled.value || (isNew && stillAt === activity));
}
