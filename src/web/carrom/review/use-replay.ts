import { useEffect, useMemo, useState } from "preact/hooks";
import { currentAddress, navigate, route } from "../../shell/router.ts";
import type { Playback } from "../board/index.ts";
import { clamp } from "../board/plane.ts";
import type { PastStroke } from "./strokes.ts";

/** How long an aim is shown before its stroke plays. */
const LOOKING_MS = 900;
/** Safari refuses more than a few changes of address in a second. */
const ADDRESS_MS = 350;

export interface ReplayControls {
  /** The stroke about to be played. One past the last is the end of the game. */
  readonly index: number;
  readonly isRunning: boolean;
  readonly playback: Playback | undefined;
  readonly goTo: (index: number) => void;
  /** Plays this stroke and stops before the next. */
  readonly step: () => void;
  readonly setRunning: (isRunning: boolean) => void;
  /** The address follows a moment later by itself. Call this before leaving. */
  readonly noteInAddress: () => void;
}

/** The stroke's number is kept in the address, so a reload comes back to it. */
export function useReplay(strokes: readonly PastStroke[]): ReplayControls {
  const within = (index: number): number => clamp(index, 0, strokes.length);
  const [index, setIndex] = useState(within(Number.parseInt(route.peek().hash, 10) - 1 || 0));
  const [wantsToRun, setRunning] = useState(false);
  const [isMoving, setMoving] = useState(false);
  const stroke = strokes[index];
  const isRunning = wantsToRun && stroke !== undefined;

  const show = (next: number): void => {
    setMoving(false);
    setIndex(within(next));
    if (next >= strokes.length) setRunning(false);
  };
  const noteInAddress = (): void => navigate(`#${index + 1}`, { replace: true });
  const step = (): void => {
    if (isMoving) show(index + 1);
    else if (stroke) setMoving(true);
  };

  useEffect(() => {
    if (isMoving || !isRunning) return undefined;
    const timer = setTimeout(step, LOOKING_MS);
    return () => clearTimeout(timer);
  }, [isRunning, isMoving, index]);
  useEffect(() => {
    const { pathname } = currentAddress();
    const note = (): void => {
      if (currentAddress().pathname === pathname) noteInAddress();
    };
    const timer = setTimeout(note, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [index]);

  const playback = useMemo((): Playback | undefined => {
    if (!isMoving || !stroke) return undefined;
    return { strike: stroke.strike, rested: stroke.outcome, onEnd: () => show(index + 1) };
  }, [isMoving, stroke]);

  return {
    index,
    isRunning,
    playback,
    step,
    noteInAddress,
    goTo(next) {
      setRunning(false);
      show(next);
    },
    setRunning(runs) {
      if (runs && !stroke) show(0);
      setRunning(runs);
    },
  };
}
