// The strokes played from a set position, and the one that is moving.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type CarromEvent,
  type CarromState,
  type Edge,
  edgeOf,
  type PlayedStroke,
  type Strike,
  strokeFrom,
} from "../../../carrom/index.ts";
import { succeeded } from "../../shell/messages.tsx";
import type { Playback } from "../board/index.ts";

/** Each is given all the player's strokes since the start, the newest last. */
interface StrokeListeners {
  /** The striker has been let go. Save here what a reload must not erase, but show nothing yet. */
  readonly onStrike?: (strokes: readonly PlayedStroke[]) => void;
  /** The pieces have stopped. */
  readonly onRest?: (strokes: readonly PlayedStroke[]) => void;
}

export interface SetPosition {
  /** What the board shows. A moving stroke is not yet in this, `strokes` or `events`. */
  readonly state: CarromState;
  /** The player's own strokes since the start. Those that were only shown are never here. */
  readonly strokes: readonly PlayedStroke[];
  readonly events: readonly CarromEvent[];
  /** A stroke is moving, the player's or a shown one. */
  readonly isMoving: boolean;
  readonly isShowing: boolean;
  /** Goes back to the start. With `keepAim`, the first stroke of the last try is lined up again. */
  readonly retry: (options?: { keepAim?: boolean }) => void;
  /** Plays model strokes from the start, one after another, and then goes back to the start. */
  readonly show: (strikes: readonly Strike[], onShown?: () => void) => void;
  /** For `SetPositionFrame`. */
  readonly board: {
    readonly edge: Edge;
    readonly playback: Playback | undefined;
    readonly preset: Strike | undefined;
    readonly onStrike: (strike: Strike) => void;
  };
}

interface Try {
  readonly start: CarromState;
  readonly strokes: readonly PlayedStroke[];
  readonly preset?: Strike;
  readonly moving?: { readonly from: CarromState; readonly playback: Playback };
}

/** How long the end of a shown stroke stays on the board. */
const SHOWN_REST_MS = 700;

/** With nobody else here, there is no clock, and dues are placed by themselves. */
function playedAlone(state: CarromState): CarromState {
  const rules = { ...state.setup.rules, clock: null, duesByHand: false };
  return { ...state, setup: { ...state.setup, rules } };
}

/** `position` is any state that waits for a stroke. Memoise it, since a new one starts afresh. */
export function useSetPosition(
  position: CarromState,
  listeners: StrokeListeners = {},
): SetPosition {
  const fresh = useMemo((): Try => ({ start: playedAlone(position), strokes: [] }), [position]);
  const { start } = fresh;
  const [kept, setTry] = useState(fresh);
  const { strokes, preset, moving } = kept.start === start ? kept : fresh;
  const latest = useRef(listeners);
  latest.current = listeners;
  const pause = useRef(0);
  const stopPause = (): void => clearTimeout(pause.current);
  useLayoutEffect(() => stopPause, [start]);

  const edge = edgeOf(start.setup, start.board.seat);
  const state = moving?.from ?? strokes.at(-1)?.after ?? start;

  function onStrike(strike: Strike): void {
    const played = strokeFrom(state, strike);
    if (!succeeded(played)) return;
    const all = [...strokes, played.value];
    const onEnd = (): void => {
      setTry({ start, strokes: all });
      latest.current.onRest?.(all);
    };
    const playback = { strike, rested: played.value.outcome, onEnd };
    setTry({ start, strokes, moving: { from: state, playback } });
    latest.current.onStrike?.(all);
  }

  function showFrom(from: CarromState, strikes: readonly Strike[], onShown?: () => void): void {
    stopPause();
    const [strike, ...later] = strikes;
    const played = strike && strokeFrom(from, strike);
    if (!strike || !played || !succeeded(played)) {
      setTry(fresh);
      return onShown?.();
    }
    const { outcome: rested, after } = played.value;
    const onEnd = (): void => {
      pause.current = window.setTimeout(() => showFrom(after, later, onShown), SHOWN_REST_MS);
    };
    // A copy, since the board plays each strike object only once.
    const playback = { strike: { ...strike }, rested, windUp: { edge, guide: true }, onEnd };
    setTry({ ...fresh, moving: { from, playback } });
  }

  function retry({ keepAim = false } = {}): void {
    stopPause();
    const last = strokes[0]?.strike ?? preset;
    setTry({ ...fresh, preset: keepAim && last ? { ...last } : undefined });
  }

  return {
    state,
    strokes,
    events: strokes.flatMap(({ events }) => events),
    isMoving: moving !== undefined,
    isShowing: moving?.playback.windUp !== undefined,
    retry,
    show: (strikes, onShown) => showFrom(start, strikes, onShown),
    board: { edge, playback: moving?.playback, preset, onStrike },
  };
}
