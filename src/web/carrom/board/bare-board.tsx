import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { brushFor } from "./art/brush.ts";
import { SPAN } from "./art/frame.ts";
import { paintBoard } from "./art/surface.ts";
import "./picture.css";

/** The board without its pieces. It is painted only when its size changes. */
export function BareBoard({ pixels }: { readonly pixels: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current && pixels > 0) paintBoard(brushFor(canvas.current, pixels, SPAN));
  }, [pixels]);
  return <canvas ref={canvas} class="board-sheet" aria-hidden="true" />;
}
