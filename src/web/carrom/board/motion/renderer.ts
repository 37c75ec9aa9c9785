import { useLayoutEffect } from "preact/hooks";
import type { Coin, Edge } from "../../../../carrom/index.ts";
import { reducedMotion } from "../../../shell/media.ts";
import type { Painter, Travel } from "../art/painter.ts";
import {
  type BoardDrawing,
  type DrawnPiece,
  drawnPieceOf,
  isStill,
  piecesDuring,
  type PieceShift,
  shiftsBetween,
} from "../drawing.ts";
import { progress } from "../plane.ts";

export interface FrameContext {
  /** In milliseconds. */
  readonly now: number;
  /** The board's pieces, which may still be on their way to their places. */
  readonly coins: readonly DrawnPiece[];
  readonly isSettled: boolean;
}

export interface FrameDrawing extends BoardDrawing {
  /** The next frame will differ. */
  readonly isMoving?: boolean;
  /** The pieces go on from here by themselves, with no more frames. */
  readonly travel?: Travel & {
    readonly piecesNow: () => readonly DrawnPiece[];
    readonly onHandedOver: () => void;
  };
}

export type DrawFrame = (context: FrameContext) => FrameDrawing;

const SETTLING_MS = 320;
/** A hidden tab gets no frames, but its strokes must still end. */
const HIDDEN_FRAME_MS = 400;
const PIECES_ONLY: DrawFrame = ({ coins }) => ({ drawnPieces: coins });

/** Draws a frame when something has changed or is moving, and otherwise nothing at all. */
export class BoardRenderer {
  private view: { painter: Painter; bottom: Edge } | undefined;
  private drawFrame = PIECES_ONLY;
  private shown: FrameDrawing | undefined;
  private shifts: readonly PieceShift[] = [];
  private settledAt = 0;
  private cancelFrame: (() => void) | undefined;

  setView(painter: Painter, bottom: Edge): void {
    this.view = { painter, bottom };
    this.redraw();
  }

  setPieces(pieces: readonly Coin[]): void {
    const drawnPieces = pieces.map(drawnPieceOf);
    const shown = this.shown?.travel?.piecesNow() ?? this.shown?.drawnPieces ?? drawnPieces;
    const coins = shown.filter(({ kind }) => kind !== "striker");
    this.shifts = shiftsBetween(coins, drawnPieces);
    const isInstant = reducedMotion.peek() || this.shifts.every(isStill);
    this.settledAt = isInstant ? 0 : performance.now() + SETTLING_MS;
    this.redraw();
  }

  setDrawFrame(drawFrame = PIECES_ONLY): void {
    this.drawFrame = drawFrame;
    this.redraw();
  }

  close(): void {
    this.view = undefined;
    this.cancelFrame?.();
  }

  redraw(): void {
    if (this.cancelFrame || !this.view) return;
    const frame = requestAnimationFrame((now) => this.draw(now));
    const timer = setTimeout(() => this.draw(performance.now()), HIDDEN_FRAME_MS);
    this.cancelFrame = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      this.cancelFrame = undefined;
    };
  }

  private draw(now: number): void {
    this.cancelFrame?.();
    const isSettled = now >= this.settledAt;
    const share = progress(now, this.settledAt - SETTLING_MS, this.settledAt);
    const drawing = this.drawFrame({ now, coins: piecesDuring(this.shifts, share), isSettled });
    this.shown = drawing;
    this.view?.painter.paint(drawing, this.view.bottom, drawing.travel);
    drawing.travel?.onHandedOver();
    if (drawing.isMoving || !isSettled) this.redraw();
  }
}

/** Draws with `drawFrame` while the component is mounted, and again when a dependency changes. */
export function useDrawFrame(
  renderer: BoardRenderer,
  drawFrame: DrawFrame,
  dependencies?: readonly unknown[],
): void {
  useLayoutEffect(() => {
    renderer.setDrawFrame(drawFrame);
    return () => renderer.setDrawFrame();
  }, dependencies);
}
