// Cuts a piece's journey into a few eased stages, which a compositor can play by itself.
import { BOARD, distance, PHYSICS } from "../../../../carrom/index.ts";
import type { DrawnPiece } from "../drawing.ts";
import { between, clamp, mix } from "../plane.ts";
import type { Journey } from "./stroke-animation.ts";

/** A piece at a time, in seconds, and how it goes on to the next stage. */
export interface Stage {
  readonly time: number;
  readonly piece: DrawnPiece;
  /** 0 is a steady speed, 1 slows evenly to rest, and -1 speeds up evenly from rest. */
  readonly slowing: number;
}

/** Millimetres: under a quarter of a pixel on a phone. */
const TOLERANCE = 0.25;
const SHORTEST_STAGE = 0.004;
const DECELERATION = PHYSICS.friction * PHYSICS.gravity;

/** A stage's CSS easing. Friction slows a disc evenly, and this cubic is exactly that parabola. */
export function easingOf({ slowing }: Stage): string {
  const [first, second] = [(1 + slowing) / 3, (2 + slowing) / 3].map((y) => y.toFixed(5));
  return `cubic-bezier(0.33333,${first},0.66667,${second})`;
}

/** What a compositor shows at `share` of the time from a stage to the next one's piece. */
export function pieceDuring(
  { piece, slowing }: Stage,
  next: DrawnPiece,
  share: number,
): DrawnPiece {
  const done = share + slowing * share * (1 - share);
  return {
    kind: piece.kind,
    ...between(piece, next, done),
    spin: mix(piece.spin ?? 0, next.spin ?? 0, done),
    height: mix(piece.height ?? 0, next.height ?? 0, done),
  };
}

/** The most that any part of a piece differs, in millimetres. Only the striker shows its spin. */
export function gapBetween(a: DrawnPiece, b: DrawnPiece): number {
  const spun = a.kind === "striker" ? Math.abs((a.spin ?? 0) - (b.spin ?? 0)) : 0;
  const sunk = Math.abs((a.height ?? 0) - (b.height ?? 0));
  return distance(a, b) + (spun / 2 + sunk / 2) * BOARD.strikerRadius;
}

export function stagesOf(journey: Journey): Stage[] {
  const stages: Stage[] = [];
  const cut = (time: number, piece: DrawnPiece, end: number, last: DrawnPiece): void => {
    const at = (share: number): DrawnPiece => journey.pieceAt(mix(time, end, share));
    const whole = gapBetween(piece, last);
    // Between corners a piece never turns back, so one that ends where it began has stood still.
    if (whole === 0 || end - time < SHORTEST_STAGE)
      return void stages.push({ time, piece, slowing: 0 });
    const middle = at(0.5);
    const stage = {
      time,
      piece,
      slowing: clamp((4 * gapBetween(piece, middle)) / whole - 2, -1, 1),
    };
    const fits = (share: number, real: DrawnPiece): boolean =>
      gapBetween(real, pieceDuring(stage, last, share)) <= TOLERANCE;
    if (fits(0.5, middle) && fits(0.2, at(0.2)) && fits(0.8, at(0.8)))
      return void stages.push(stage);
    cut(time, piece, mix(time, end, 0.5), middle);
    cut(mix(time, end, 0.5), middle, end, last);
  };
  const corners = journey.corners.map((time) => ({
    time,
    piece: journey.pieceAt(time),
    slowing: 0,
  }));
  for (const [index, corner] of corners.entries()) {
    const next = corners[index + 1];
    if (!next) return [...stages, corner];
    // Cutting where friction stops the piece saves finding that moment by halving.
    const stop = corner.time + Math.sqrt((2 * distance(corner.piece, next.piece)) / DECELERATION);
    if (stop > corner.time + SHORTEST_STAGE && stop < next.time - SHORTEST_STAGE) {
      const stopped = journey.pieceAt(stop);
      cut(corner.time, corner.piece, stop, stopped);
      cut(stop, stopped, next.time, next.piece);
    } else cut(corner.time, corner.piece, next.time, next.piece);
  }
  return stages;
}
