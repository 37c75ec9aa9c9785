// What takes no input: the bare board, a still picture of it, a coin, and the name plates.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  BOARD,
  type CoinColour,
  type Edge,
  flower,
  type Point,
  strikerAt,
} from "../../../carrom/index.ts";
import { brushFor } from "./art/brush.ts";
import { SPAN } from "./art/frame.ts";
import { Painter } from "./art/painter.ts";
import { paintPiece } from "./art/pieces.ts";
import { paintBoard } from "./art/surface.ts";
import { type BoardDrawing, drawnPieceOf } from "./drawing.ts";
import type { NamePlate } from "./types.ts";
import "./picture.css";

export interface CanvasSize {
  /** In CSS pixels. */
  readonly size: number;
  /** In device pixels. */
  readonly pixels: number;
}

/** Finer than this costs time on every frame, and no eye can tell. */
const MOST_DENSITY = 3;

/** The width of a square element. It follows resizing, zoom, and moves between screens. */
export function useCanvasSize(element: RefObject<HTMLElement | null>): CanvasSize {
  const [size, setSize] = useState(0);
  const [density, setDensity] = useState(devicePixelRatio);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  useLayoutEffect(() => {
    const query = matchMedia(`(resolution: ${density}dppx)`);
    query.onchange = () => setDensity(devicePixelRatio);
    return () => void (query.onchange = null);
  }, [density]);
  return { size, pixels: Math.round(size * Math.min(density, MOST_DENSITY)) };
}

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
    <div
      ref={box}
      class="board-picture"
      dir="ltr"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <BareBoard pixels={pixels} />
      <div ref={overlay} class="board-sheet" aria-hidden="true" />
    </div>
  );
}

const PIXELS = 96;

/** A coin for a tray or a label: decoration, 1.5 em wide unless `--coin-size` is set. */
export function CoinPicture({ colour }: { readonly colour: CoinColour }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // Drawn in memory, since a small canvas on the GPU takes a layer, and two more frames to appear.
    canvas.current?.getContext("2d", { willReadFrequently: true });
    if (canvas.current) paintPiece(brushFor(canvas.current, PIXELS, 2 * BOARD.coinRadius), colour);
  }, [colour]);
  return <canvas ref={canvas} class="coin-picture" aria-hidden="true" />;
}

interface NamePlatesProps {
  readonly plates: readonly NamePlate[];
  readonly bottom?: Edge;
}

/** A name too long for the frame is shrunk, and never cut. */
function Plate({ edge, name, isLit, isFar }: NamePlate & { readonly isFar: boolean }): JSX.Element {
  const room = useRef<HTMLParagraphElement>(null);
  const plate = useRef<HTMLSpanElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, plate.current];
    if (!outer || !inner) return undefined;
    const observer = new ResizeObserver(() =>
      setScale(Math.min(1, outer.offsetWidth / inner.offsetWidth || 1)),
    );
    for (const each of [outer, inner]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  return (
    <p ref={room} class={isFar ? "far" : ""} style={{ "--edge": edge }}>
      <span ref={plate} class={isLit ? "lit" : ""} style={{ scale: String(scale) }} dir="auto">
        {name}
      </span>
    </p>
  );
}

/** Shows on the frame who sits where. The page around the board says the same in words. */
export function NamePlates({ plates, bottom = 0 }: NamePlatesProps): JSX.Element {
  return (
    <div class="name-plates" dir="ltr" aria-hidden="true">
      {plates.map((plate) => (
        <Plate
          key={plate.edge}
          {...plate}
          isFar={!plate.facesEdge && Math.abs(plate.edge - bottom) === 2}
        />
      ))}
    </div>
  );
}

interface CoverPocketsProps {
  readonly pockets: readonly Point[];
  readonly bottom: Edge;
}

/** Rings and crowns the pockets where the queen may be covered. */
export function CoverPockets({ pockets, bottom }: CoverPocketsProps): JSX.Element {
  return (
    <svg
      class="board-sheet cover-pockets"
      viewBox={`${-SPAN / 2} ${-SPAN / 2} ${SPAN} ${SPAN}`}
      aria-hidden="true"
    >
      {pockets.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${-y})`}>
          <circle class="halo" r={BOARD.pocketRadius + 5} />
          <g
            transform={`translate(${Math.sign(x) * 38} ${Math.sign(y) * -38}) rotate(${bottom * -90})`}
          >
            <circle r={23} />
            <path d="M-12 10-15-9l9 7 6-11 6 11 9-7-3 19z" />
          </g>
        </g>
      ))}
    </svg>
  );
}
