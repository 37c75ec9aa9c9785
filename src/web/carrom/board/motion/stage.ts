import { useLayoutEffect } from "preact/hooks";
import type { Coin, Edge } from "../../../../carrom/index.ts";
import { reducedMotion } from "../../../shell/media.ts";
import type { Painter } from "../art/painter.ts";
import { progress } from "../plane.ts";
import { type Figure, figureOf, type Scene } from "../scene.ts";
import { figuresDuring, isStill, type Shift, shiftsBetween } from "./settling.ts";

export interface Moment {
  /** In milliseconds. */
  readonly now: number;
  /** The board's pieces, which may still be on their way to their places. */
  readonly coins: readonly Figure[];
  readonly isSettled: boolean;
}

/** Says what to draw at a moment, and whether the next frame will differ. */
export type Act = (moment: Moment) => Scene & { readonly isMoving?: boolean };

const SETTLING_MS = 320;
/** A hidden tab gets no frames, but its strokes must still end. */
const HIDDEN_FRAME_MS = 400;
const EMPTY_ACT: Act = ({ coins }) => ({ figures: coins });

/** Draws a frame when something has changed or is moving, and otherwise nothing at all. */
export class Stage {
  private view: { painter: Painter; bottom: Edge } | undefined;
  private act = EMPTY_ACT;
  private shown: readonly Figure[] | undefined;
  private shifts: readonly Shift[] = [];
  private settledAt = 0;
  private cancelFrame: (() => void) | undefined;

  setView(painter: Painter, bottom: Edge): void {
    this.view = { painter, bottom };
    this.redraw();
  }

  setPieces(pieces: readonly Coin[]): void {
    const figures = pieces.map(figureOf);
    this.shifts = shiftsBetween(this.shown ?? figures, figures);
    const isInstant = reducedMotion.peek() || this.shifts.every(isStill);
    this.settledAt = isInstant ? 0 : performance.now() + SETTLING_MS;
    this.redraw();
  }

  setAct(act = EMPTY_ACT): void {
    this.act = act;
    this.redraw();
  }

  close(): void {
    this.view = undefined;
    this.cancelFrame?.();
  }

  private redraw(): void {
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
    const scene = this.act({ now, coins: figuresDuring(this.shifts, share), isSettled });
    this.shown = scene.figures.filter(({ kind }) => kind !== "striker");
    this.view?.painter.paint(scene, this.view.bottom);
    if (scene.isMoving || !isSettled) this.redraw();
  }
}

/** Puts an act on the stage while the component shows. It is drawn again if a `cause` changes. */
export function useAct(stage: Stage, act: Act, causes?: readonly unknown[]): void {
  useLayoutEffect(() => {
    stage.setAct(act);
    return () => stage.setAct();
  }, causes);
}
