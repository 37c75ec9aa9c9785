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
    if (pixels === 0) return;
    const draft = document.createElement("canvas");
    paintBoard(brushFor(draft, pixels, SPAN));
    // Without a GPU, a 2D canvas is copied to the screen in every frame, and a bitmap only once.
    void createImageBitmap(draft).then((bitmap) =>
      canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap),
    );
  }, [pixels]);
  return <canvas ref={canvas} class="board-sheet" aria-hidden="true" />;
}
