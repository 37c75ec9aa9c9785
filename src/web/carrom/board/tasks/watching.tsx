// The tasks in which the user only looks on.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CENTRE, type Point } from "../../../../carrom/index.ts";
import { reducedMotion } from "../../../shell/media.ts";
import { aimBetween, STRAIGHT_AHEAD } from "../aim.ts";
import { aimingDrawing } from "../drawing.ts";
import { type BoardSurface, placeUnder, useSurface } from "../input/surface.ts";
import { rightwardFor } from "../input/use-aiming.ts";
import { useDrawFrame } from "../motion/renderer.ts";
import { progress } from "../plane.ts";
import type { WatchTask } from "../types.ts";
import { IdleControls, type TaskProps } from "./controls.tsx";

/** Hears a press on the board, or a key that would strike. */
function useAnyAttempt(surface: BoardSurface, onAttempt: (at: Point) => void): void {
  useSurface(surface, {
    press: (event) => onAttempt(placeUnder(surface, event)),
    keyDown({ key, repeat, target }) {
      const isAttempt = target === surface.element.current && (key === "Enter" || key === " ");
      if (isAttempt && !repeat) onAttempt(CENTRE);
      return isAttempt;
    },
  });
}

/** A little longer than the gap between a friend's messages, so that their aim moves smoothly. */
const FOLLOWING_MS = 140;

export function Watching({
  task,
  pieces,
  renderer,
  surface,
  memory,
}: TaskProps<WatchTask>): JSX.Element {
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
  useLayoutEffect(() => void (memory.isHurried = false), []);
  useAnyAttempt(surface, (at) => {
    memory.isHurried = task.onHurry !== undefined;
    surface.showSign({ kind: memory.isHurried ? "hurry" : "wait", at });
    task.onHurry?.();
  });
  return (
    <IdleControls
      offset={target.offset * rightwardFor(edge, surface.bottom)}
      power={target.power}
    />
  );
}

/** No task at all. */
export function Resting({ surface }: TaskProps<undefined>): JSX.Element {
  useAnyAttempt(surface, (at) => surface.showSign({ kind: "no-stroke", at }));
  return <IdleControls />;
}
