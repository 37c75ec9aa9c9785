// The host keeps a round's deadline. This only counts down to it.
import { useEffect, useState } from "preact/hooks";
import type { ClockView } from "../../../host/api/index.ts";

/** By the wall clock, since `performance.now` stands still while a phone sleeps. */
const heardAt = new WeakMap<ClockView, number>();

/** Call it as each view arrives: a clock's `remaining` is as of then, whenever it is shown. */
export function noteClock(clock: ClockView | null): void {
  if (clock && !heardAt.has(clock)) heardAt.set(clock, Date.now());
}

export function millisecondsLeft(clock: ClockView): number {
  noteClock(clock);
  return Math.max(0, clock.remaining - (clock.running ? Date.now() - heardAt.get(clock)! : 0));
}

/** Whole seconds left. The component is drawn again at each one. */
export function useRoundSeconds(clock: ClockView): number {
  const [, setTicks] = useState(0);
  const left = millisecondsLeft(clock);
  useEffect(() => {
    if (!clock.running || left === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
