import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { aimOf } from "../aim.ts";
import { useSurface } from "../input/surface.ts";
import { filmOf, stillsOf } from "../motion/film.ts";
import { Projector } from "../motion/projector.ts";
import { playSounds } from "../motion/speaker.ts";
import { useAct } from "../motion/stage.ts";
import { stills } from "../settings.tsx";
import type { Playback } from "../types.ts";
import { IdleControls } from "./controls.tsx";
import type { TaskProps } from "./parts.tsx";

/** Seconds. An older sound was skipped, or happened while the tab was hidden. */
const STALE = 0.2;

export function Playing({ task, pieces, stage, surface }: TaskProps<Playback>): JSX.Element {
  const latest = useRef(task);
  latest.current = task;
  const show = useMemo(() => {
    const film = filmOf(pieces, task);
    return { projector: new Projector(stills.peek() ? stillsOf(film) : film), hasEnded: false };
  }, [task.strike]);
  const { projector } = show;
  const [ended, setEnded] = useState<typeof show>();

  useAct(
    stage,
    ({ now, coins, isSettled }) => {
      if (!isSettled) return { figures: coins };
      const { pace = 1, onPocket, onEnd } = latest.current;
      const cues = projector.advance(now, pace);
      playSounds(
        cues.filter((cue) => "kind" in cue).filter(({ time }) => projector.time - time < STALE),
      );
      for (const cue of cues) if ("sunk" in cue) onPocket?.(cue.sunk);
      if (projector.isOver && !show.hasEnded) {
        show.hasEnded = true;
        setEnded(show);
        queueMicrotask(onEnd);
      }
      return { ...projector.film.sceneAt(projector.time), isMoving: !projector.isOver };
    },
    [show],
  );
  useSurface(surface, {
    keyDown({ key, repeat }) {
      const skips = ["Enter", " ", "Escape"].includes(key);
      if (skips && !repeat) projector.skip();
      return skips;
    },
  });

  return (
    <IdleControls power={aimOf(surface.bottom, task.strike).power}>
      <button
        type="button"
        class="button"
        disabled={ended === show}
        onClick={() => projector.skip()}
      >
        Skip
      </button>
    </IdleControls>
  );
}
