import { useEffect, useState } from "preact/hooks";
import { type CalendarDay, calendarDayOf } from "../../../carrom/index.ts";

/** A timer set for midnight would be late after the device had slept. */
const CHECK_MS = 20_000;

export const today = (): CalendarDay => calendarDayOf(new Date());

interface PuzzleDay {
  /** The date whose puzzle is on the board. */
  readonly day: CalendarDay;
  /** Given once midnight has passed. It moves on to today's. */
  readonly catchUp: (() => void) | undefined;
}

/** Midnight takes no puzzle from under a player's hand, but one who comes back gets today's. */
export function useDay(): PuzzleDay {
  const [day, setDay] = useState(today);
  const [latest, setLatest] = useState(day);
  function catchUp(): void {
    setDay(today());
    setLatest(today());
  }
  useEffect(() => {
    const timer = setInterval(() => setLatest(today()), CHECK_MS);
    function onShown(): void {
      if (!document.hidden) catchUp();
    }
    document.addEventListener("visibilitychange", onShown);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onShown);
    };
  }, []);
  return { day, catchUp: latest === day ? undefined : catchUp };
}
