import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { reducedMotion } from "../../../shell/media.ts";
import { aimBetween, STRAIGHT_AHEAD } from "../aim.ts";
import { aimingDrawing } from "../drawing.ts";
import { rightwardFor } from "../input/use-aiming.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { progress } from "../plane.ts";
import type { WatchTask } from "../types.ts";
import { IdleControls } from "./controls.tsx";
import type { TaskProps } from "./parts.tsx";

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
