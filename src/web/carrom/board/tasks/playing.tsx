import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { aimOf } from "../aim.ts";
import { useSurface } from "../input/surface.ts";
import { AnimationClock } from "../motion/projector.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { playSounds } from "../motion/speaker.ts";
import { animateStroke, stillsOf } from "../motion/stroke-animation.ts";
import { stills } from "../settings.tsx";
import type { Playback } from "../types.ts";
import { IdleControls } from "./controls.tsx";
import type { TaskProps } from "./parts.tsx";

/** Seconds. An older sound was skipped, or happened while the tab was hidden. */
const STALE = 0.2;

export function Playing({ task, pieces, renderer, surface }: TaskProps<Playback>): JSX.Element {
  const latest = useRef(task);
  latest.current = task;
  const show = useMemo(() => {
    const animation = animateStroke(pieces, task);
    return {
      clock: new AnimationClock(stills.peek() ? stillsOf(animation) : animation),
      hasEnded: false,
    };
  }, [task.strike]);
  const { clock } = show;
  const [ended, setEnded] = useState<typeof show>();

  useDrawFrame(
    renderer,
    ({ now, coins, isSettled }) => {
      if (!isSettled) return { drawnPieces: coins };
      const { pace = 1, onPocket, onEnd } = latest.current;
      const cues = clock.advance(now, pace);
      playSounds(
        cues.filter((cue) => "kind" in cue).filter(({ time }) => clock.time - time < STALE),
      );
      for (const cue of cues) if ("sunk" in cue) onPocket?.(cue.sunk);
      if (clock.isOver && !show.hasEnded) {
        show.hasEnded = true;
        setEnded(show);
        queueMicrotask(onEnd);
      }
      return { ...clock.animation.drawingAt(clock.time), isMoving: !clock.isOver };
    },
    [show],
  );
  useSurface(surface, {
    keyDown({ key, repeat }) {
      const skips = ["Enter", " ", "Escape"].includes(key);
      if (skips && !repeat) clock.skip();
      return skips;
    },
  });

  return (
    <IdleControls power={aimOf(surface.bottom, task.strike).power}>
      <button type="button" class="button" disabled={ended === show} onClick={() => clock.skip()}>
        Skip
      </button>
    </IdleControls>
  );
}
