import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../language/words.ts";
import { Icon } from "../../../shell/icon.tsx";
import { aimOf } from "../aim.ts";
import { placeUnder, useSurface } from "../input/surface.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { animateStroke, stillsOf } from "../motion/stroke-animation.ts";
import { StrokePlayer } from "../motion/stroke-player.ts";
import { stills } from "../settings.tsx";
import type { Playback } from "../types.ts";
import { IdleControls, type TaskProps } from "./controls.tsx";

/** Shows a stroke. A tap hurries it, and a second tap or a key skips to its end. */
export function Playing({
  task,
  pieces,
  renderer,
  surface,
  memory,
}: TaskProps<Playback>): JSX.Element {
  const latest = useRef(task);
  latest.current = task;
  const [ended, setEnded] = useState<StrokePlayer>();
  const player: StrokePlayer = useMemo(() => {
    const animation = animateStroke(pieces, task);
    return new StrokePlayer(stills.peek() ? stillsOf(animation) : animation, {
      redraw: () => renderer.redraw(),
      onPocket: (colour) => latest.current.onPocket?.(colour),
      onEnd() {
        setEnded(player);
        latest.current.onEnd();
      },
    });
  }, [task.strike]);

  useLayoutEffect(() => {
    if (memory.isHurried && task.windUp) player.hurry();
    memory.isHurried = false;
    return () => player.stop();
  }, [player]);
  useLayoutEffect(() => player.setPace(task.pace ?? 1), [player, task.pace]);
  useLayoutEffect(() => {
    // Keyframes that were handed over in a hidden tab haven't started, and must catch up.
    const catchUp = (): void => renderer.redraw();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);
  useDrawFrame(
    renderer,
    ({ coins, isSettled }) => (isSettled ? player.frame() : { drawnPieces: coins }),
    [player],
  );
  useSurface(surface, {
    press(event) {
      surface.showSign({ kind: "hurry", at: placeUnder(surface, event) });
      if (player.isHurried) player.skip();
      else player.hurry();
      task.onHurry?.();
    },
    keyDown({ key, repeat }) {
      const skips = ["Enter", " ", "Escape"].includes(key);
      if (skips && !repeat) player.skip();
      return skips;
    },
  });

  return (
    <IdleControls power={aimOf(surface.bottom, task.strike).power}>
      <button
        type="button"
        class="button"
        aria-label={t("board-skip")}
        disabled={ended === player}
        onClick={() => player.skip()}
      >
        <Icon name="skip" />
        <bdi class="spare-words">{t("board-skip")}</bdi>
      </button>
    </IdleControls>
  );
}
