import { distance } from "../../../../carrom/index.ts";
import { between, ease } from "../plane.ts";
import type { Figure } from "../scene.ts";

/** A coin's part in a change of position. One that arrives or leaves has only one end. */
export type Shift =
  | { readonly from: Figure; readonly to?: Figure }
  | { readonly from?: Figure; readonly to: Figure };

/** Coins have no names, so each new place takes the nearest old coin of its colour. */
export function shiftsBetween(before: readonly Figure[], after: readonly Figure[]): Shift[] {
  const pairs = after
    .flatMap((to) => before.filter(({ kind }) => kind === to.kind).map((from) => ({ from, to })))
    .toSorted((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  const sources = new Map<Figure, Figure>();
  const spare = new Set(before);
  for (const { from, to } of pairs) {
    if (!sources.has(to) && spare.delete(from)) sources.set(to, from);
  }
  const leaving = [...spare].map((from) => ({ from }));
  return [...after.map((to) => ({ from: sources.get(to), to })), ...leaving];
}

export function isStill({ from, to }: Shift): boolean {
  return from !== undefined && to !== undefined && distance(from, to) < 0.01;
}

/** Coins glide; those that arrive are lowered by an unseen hand, and those that leave are lifted. */
export function figuresDuring(shifts: readonly Shift[], share: number): Figure[] {
  const eased = ease(share);
  return shifts.flatMap(({ from, to }): Figure[] => {
    if (from && to) return [{ ...to, ...between(from, to, eased) }];
    if (to) return [{ ...to, height: 1 - eased }];
    return from && share < 1 ? [{ ...from, height: eased }] : [];
  });
}
