import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BOARD, type CoinColour } from "../../../carrom/index.ts";
import { brushFor } from "./art/brush.ts";
import { paintPiece } from "./art/pieces.ts";
import "./picture.css";

const PIXELS = 96;

/** A coin for a tray or a label: decoration, 1.5 em wide unless `--coin-size` is set. */
export function CoinPicture({ colour }: { readonly colour: CoinColour }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintPiece(brushFor(canvas.current, PIXELS, 2 * BOARD.coinRadius), colour);
  }, [colour]);
  return <canvas ref={canvas} class="coin-picture" aria-hidden="true" />;
}
