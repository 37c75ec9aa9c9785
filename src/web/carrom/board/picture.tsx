import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { flower, strikerAt } from "../../../carrom/index.ts";
import { Painter } from "./art/painter.ts";
import { BareBoard } from "./bare-board.tsx";
import { figureOf, type Scene } from "./scene.ts";
import { useCanvasSize } from "./use-canvas-size.ts";

const OPENING: Scene = {
  figures: [...flower().map(figureOf), { kind: "striker", ...strikerAt(0, 70) }],
};

interface Props {
  readonly scene?: Scene;
  /** What the picture shows. Without it, the picture is decoration. */
  readonly label?: string;
}

/** A still picture of the board, as wide as its parent. */
export default function BoardPicture({ scene = OPENING, label }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const { size, pixels } = useCanvasSize(box);
  useLayoutEffect(() => {
    if (overlay.current && pixels > 0) new Painter(overlay.current, size, pixels).paint(scene, 0);
  }, [scene, size, pixels]);
  return (
    <div ref={box} class="board-picture" role="img" aria-label={label} aria-hidden={!label}>
      <BareBoard pixels={pixels} />
      <div ref={overlay} class="board-sheet" aria-hidden="true" />
    </div>
  );
}
