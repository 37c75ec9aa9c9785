import type { JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Edge } from "../../../carrom/index.ts";
import { reducedMotion } from "../../shell/media.ts";
import { Painter } from "./art/painter.ts";
import { BoardRenderer } from "./motion/renderer.ts";
import { prepareSounds } from "./motion/sounds.ts";
import { BareBoard, NamePlates, useCanvasSize } from "./picture.tsx";
import { QUARTER_TURN, wrapped } from "./plane.ts";
import { followDevice, KEY_INSTRUCTIONS } from "./settings.tsx";
import { Arranging } from "./tasks/arranging.tsx";
import { IdleControls } from "./tasks/controls.tsx";
import { PlacingDue } from "./tasks/placing-due.tsx";
import { Striking } from "./tasks/striking.tsx";
import { Playing, Watching } from "./tasks/watching.tsx";
import type { Aim, BoardProps } from "./types.ts";
import "./board.css";
import "./controls.css";

const TURNING_MS = 650;

/** Swings the board round, shrinking it on the way so that its corners stay in their box. */
function useTurning(element: RefObject<HTMLElement | null>, bottom: Edge): void {
  const previous = useRef(bottom);
  useLayoutEffect(() => {
    const swing = wrapped((bottom - previous.current) * QUARTER_TURN);
    previous.current = bottom;
    if (swing === 0 || reducedMotion.peek()) return;
    const rotate = [bottom * QUARTER_TURN - swing, bottom * QUARTER_TURN].map(
      (turn) => `${turn}rad`,
    );
    const scale = [1, 0.74, 0.71, 0.74, 1];
    element.current?.animate({ rotate, scale }, { duration: TURNING_MS, easing: "ease-in-out" });
  }, [element, bottom]);
}

/**
 * The carrom board and its controls, as items of the parent's grid: the areas `board` and
 * `controls`. The grid must size both, and give the controls at least 300 × 48 px.
 */
export function Board({
  pieces: given,
  bottom = 0,
  task,
  playback,
  plates,
}: BoardProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const turning = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const { size, pixels } = useCanvasSize(element);
  const renderer = useMemo(() => new BoardRenderer(), []);
  const lastAims = useMemo(() => new Map<Edge, Aim>(), []);
  const pieces = useMemo(() => given, [JSON.stringify(given)]);

  useLayoutEffect(() => renderer.setPieces(pieces), [pieces, playback?.strike]);
  useLayoutEffect(() => {
    if (overlay.current && pixels > 0)
      renderer.setView(new Painter(overlay.current, size, pixels), bottom);
  }, [size, pixels, bottom]);
  useLayoutEffect(() => () => renderer.close(), []);
  useEffect(prepareSounds, []);
  useLayoutEffect(followDevice, []);
  useTurning(turning, bottom);

  const shared = { pieces, renderer, surface: { element, bottom } };
  const runner = (): JSX.Element => {
    if (playback) return <Playing {...shared} task={playback} />;
    switch (task?.kind) {
      case "strike":
        return <Striking key={task.edge} {...shared} task={task} lastAims={lastAims} />;
      case "watch":
        return <Watching key={task.edge} {...shared} task={task} />;
      case "due":
        return <PlacingDue {...shared} task={task} />;
      case "arrange":
        return <Arranging {...shared} task={task} />;
      case undefined:
        return <IdleControls />;
    }
  };

  return (
    <>
      <div class="board">
        <div
          ref={element}
          class="board-surface"
          role="application"
          aria-label="Carrom board"
          aria-describedby={keysId}
          tabIndex={0}
          data-task={playback ? "playback" : (task?.kind ?? "none")}
          data-bottom={bottom}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div ref={turning} class="board-picture" style={{ rotate: `${bottom * 90}deg` }}>
            <BareBoard pixels={pixels} />
            {plates && <NamePlates plates={plates} bottom={bottom} />}
            <div ref={overlay} class="board-sheet" aria-hidden="true" />
          </div>
        </div>
        <p id={keysId} hidden>
          {task && KEY_INSTRUCTIONS[task.kind]}
        </p>
      </div>
      {runner()}
    </>
  );
}
