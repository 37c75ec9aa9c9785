// The tasks in which the user only looks on: somebody else aiming, and a stroke playing.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../shell/media.ts";
import { aimBetween, aimOf, STRAIGHT_AHEAD } from "../aim.ts";
import { aimingDrawing } from "../drawing.ts";
import { useSurface } from "../input/surface.ts";
import { rightwardFor } from "../input/use-aiming.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { playSounds } from "../motion/sounds.ts";
import { animateStroke, AnimationClock, stillsOf } from "../motion/stroke-animation.ts";
import { progress } from "../plane.ts";
import { stills } from "../settings.tsx";
import type { Playback, WatchTask } from "../types.ts";
import { IdleControls, type TaskProps } from "./controls.tsx";

/** A little longer than the gap between a friend's messages, so that their aim moves smoothly. */
const FOLLOWING_MS = 140;

export function Watching({ task, pieces, renderer, surface }: TaskProps<WatchTask>): JSX.Element {
  const { edge, guide, hint, aim: target = STRAIGHT_AHEAD } = task;
  const shown = useRef(target);
  const from = shown.current;
  const since = performance.now();
  const tone = task.aim && "plain";
  useDrawFrame(
    renderer,
    ({ now, coins }) => {
      const share = reducedMotion.peek() ? 1 : progress(now - since, 0, FOLLOWING_MS);
      const aim = (shown.current = aimBetween(from, target, share));
      return {
        ...aimingDrawing(coins, pieces, { edge, aim, guide, tone, hint }),
        isMoving: share < 1,
      };
    },
    [target.offset, target.angle, target.power, tone, guide, hint, pieces],
  );
  return (
    <IdleControls
      offset={target.offset * rightwardFor(edge, surface.bottom)}
      power={target.power}
    />
  );
}

/** Seconds. An older sound isn't played: the stroke was skipped, or the tab was hidden. */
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
