import type { JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Edge } from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { reducedMotion } from "../../shell/media.ts";
import { Painter } from "./art/painter.ts";
import { useFocusAfterButtons } from "./focus.ts";
import { BoardRenderer } from "./motion/renderer.ts";
import { prepareSounds } from "./motion/sounds.ts";
import { BareBoard, CoverPockets, NamePlates, useCanvasSize } from "./picture.tsx";
import { QUARTER_TURN, wrapped } from "./plane.ts";
import { followDevice, KEY_INSTRUCTIONS } from "./settings.tsx";
import { SignBadge, useSigns } from "./signs.tsx";
import { Arranging } from "./tasks/arranging.tsx";
import type { BoardMemory } from "./tasks/controls.tsx";
import { PlacingDue } from "./tasks/placing-due.tsx";
import { Striking } from "./tasks/striking.tsx";
import { Playing } from "./tasks/playing.tsx";
import { Resting, Watching } from "./tasks/watching.tsx";
import type { BoardProps } from "./types.ts";
import "./board.css";
import "./controls.css";
import "./overlays.css";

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
 * `controls`, with notices on `panel`. The grid must size them, and give the controls at least 300 × 48 px.
 */
export function Board({
  pieces: given,
  bottom = 0,
  task,
  playback,
  plates,
  coverPockets,
  marks,
}: BoardProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const turning = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const { size, pixels } = useCanvasSize(element);
  const renderer = useMemo(() => new BoardRenderer(), []);
  const memory = useMemo((): BoardMemory => ({ lastAims: new Map() }), []);
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const [sign, showSign, clearSign] = useSigns();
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
  useFocusAfterButtons(element, playback ? undefined : task?.kind, pieces);

  const shared = { pieces, renderer, memory, surface: { element, bottom, layer, showSign } };
  const runner = (): JSX.Element => {
    if (playback) return <Playing {...shared} task={playback} />;
    switch (task?.kind) {
      case "strike":
        return <Striking key={task.edge} {...shared} task={task} />;
      case "watch":
        return <Watching key={task.edge} {...shared} task={task} />;
      case "due":
        return <PlacingDue {...shared} task={task} />;
      case "arrange":
        return <Arranging {...shared} task={task} />;
      case undefined:
        return <Resting {...shared} task={task} />;
    }
  };

  return (
    <>
      <div class="board" dir="ltr">
        <div
          ref={element}
          class="board-surface"
          role="application"
          aria-label={t("board-name")}
          aria-describedby={keysId}
          tabIndex={0}
          data-task={playback ? "playback" : (task?.kind ?? "none")}
          data-bottom={bottom}
          onPointerDown={clearSign}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div ref={turning} class="board-picture" style={{ rotate: `${bottom * 90}deg` }}>
            <BareBoard pixels={pixels} />
            {plates && <NamePlates plates={plates} bottom={bottom} />}
            {coverPockets && <CoverPockets pockets={coverPockets} bottom={bottom} />}
            {marks?.picture}
            <div ref={overlay} class="board-sheet" aria-hidden="true" />
          </div>
        </div>
        <div ref={setLayer} class="board-layer" />
        <div class="board-layer">
          <SignBadge sign={sign} bottom={bottom} />
        </div>
        <p id={keysId} hidden>
          {marks && `${marks.words} `}
          {task && task.kind !== "watch" && t(KEY_INSTRUCTIONS[task.kind])}
        </p>
      </div>
      {runner()}
    </>
  );
}
