import type { ClockView } from "../api/views.ts";
import type { ClockRow } from "../storage/store.ts";

export function clockView(clock: ClockRow | null, now: number): ClockView | null {
  if (!clock) return null;
  if ("remaining" in clock) return { remaining: clock.remaining, running: false };
  return { remaining: Math.max(0, clock.deadline - now), running: true };
}
