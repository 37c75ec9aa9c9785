import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ClockView } from "../../../host/api/index.ts";
import { announce } from "../../shell/messages.tsx";

const HURRY_SECONDS = 5;

interface ClockProps {
  clock: ClockView | null;
  /** The time allowed for a stroke. */
  seconds: number;
  yourTurn: boolean;
}

/** The host keeps the deadline; this only counts down to it. */
export function Clock({ clock, seconds, yourTurn }: ClockProps): JSX.Element {
  const heardAt = useMemo(() => performance.now(), [clock]);
  const [, setTicks] = useState(0);
  const elapsed = clock?.running ? performance.now() - heardAt : 0;
  const remaining = Math.max(0, (clock?.remaining ?? Infinity) - elapsed);
  const shown = Math.min(seconds, Math.ceil(remaining / 1000));
  const isHurried = shown <= HURRY_SECONDS;

  useEffect(() => {
    if (!clock?.running || remaining === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (remaining % 1000) + 1);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (isHurried && yourTurn) announce(`${shown} seconds left.`);
  }, [isHurried]);

  return (
    <div
      class={`game-clock ${isHurried ? "hurried" : ""} ${clock?.running ? "" : "paused"}`}
      style={{ "--left": shown / seconds }}
      role="timer"
      aria-label={clock?.running ? "Seconds left" : "The clock is paused"}
    >
      {shown}
    </div>
  );
}
