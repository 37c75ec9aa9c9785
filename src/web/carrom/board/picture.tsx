import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { flower, strikerAt } from "../../../carrom/index.ts";
import { Painter } from "./art/painter.ts";
import { BareBoard } from "./bare-board.tsx";
import { type BoardDrawing, drawnPieceOf } from "./drawing.ts";
import { useCanvasSize } from "./use-canvas-size.ts";

const OPENING: BoardDrawing = {
  drawnPieces: [...flower().map(drawnPieceOf), { kind: "striker", ...strikerAt(0, 70) }],
};

interface BoardPictureProps {
  readonly drawing?: BoardDrawing;
  /** What the picture shows. Without it, the picture is decoration. */
  readonly label?: string;
}

/** A still picture of the board, as wide as its parent. */
export default function BoardPicture({ drawing = OPENING, label }: BoardPictureProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const { size, pixels } = useCanvasSize(box);
  useLayoutEffect(() => {
    if (overlay.current && pixels > 0) new Painter(overlay.current, size, pixels).paint(drawing, 0);
  }, [drawing, size, pixels]);
  return (
    <div ref={box} class="board-picture" role="img" aria-label={label} aria-hidden={!label}>
      <BareBoard pixels={pixels} />
      <div ref={overlay} class="board-sheet" aria-hidden="true" />
    </div>
  );
}
