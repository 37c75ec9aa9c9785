import { distance } from "../../../../carrom/index.ts";
import type { DrawnPiece } from "../drawing.ts";
import { between, ease } from "../plane.ts";

/** A coin's part in a change of position. One that arrives or leaves has only one end. */
export type PieceShift =
  | { readonly from: DrawnPiece; readonly to?: DrawnPiece }
  | { readonly from?: DrawnPiece; readonly to: DrawnPiece };

/** Coins have no names, so each new place takes the nearest old coin of its colour. */
export function shiftsBetween(
  before: readonly DrawnPiece[],
  after: readonly DrawnPiece[],
): PieceShift[] {
  const pairs = after
    .flatMap((to) => before.filter(({ kind }) => kind === to.kind).map((from) => ({ from, to })))
    .toSorted((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  const sources = new Map<DrawnPiece, DrawnPiece>();
  const spare = new Set(before);
  for (const { from, to } of pairs) {
    if (!sources.has(to) && spare.delete(from)) sources.set(to, from);
  }
  const leaving = [...spare].map((from) => ({ from }));
  return [...after.map((to) => ({ from: sources.get(to), to })), ...leaving];
}

export function isStill({ from, to }: PieceShift): boolean {
  return from !== undefined && to !== undefined && distance(from, to) < 0.01;
}

/** Coins glide; those that arrive are lowered by an unseen hand, and those that leave are lifted. */
export function piecesDuring(shifts: readonly PieceShift[], share: number): DrawnPiece[] {
  const eased = ease(share);
  return shifts.flatMap(({ from, to }): DrawnPiece[] => {
    if (from && to) return [{ ...to, ...between(from, to, eased) }];
    if (to) return [{ ...to, height: 1 - eased }];
    return from && share < 1 ? [{ ...from, height: eased }] : [];
  });
}
