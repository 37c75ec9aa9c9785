// How the teaching hand leans, so that all of it stays in the window.
import type { Point } from "../../../../carrom/index.ts";
import type { Bounds } from "../input/pull.ts";
import { DEGREE } from "../plane.ts";

/** The thumb, the cuff's corners and the knuckle of the upright hand, from its fingertip. */
const OUTLINE = [
  { x: -21, y: 37 },
  { x: -3, y: 75 },
  { x: 33, y: 75 },
  { x: 36, y: 25 },
] as const;
/** Degrees clockwise, the most natural first. */
const LEANS = [-38, -60, -80, -100, 38, 60, 80, 100, -130, 130, 180] as const;

/** Points are on the screen. `unit` is pixels to a unit of the picture, and `facing` is degrees. */
export function leanFor(
  tips: readonly Point[],
  { least, most }: Bounds,
  unit: number,
  facing: number,
): number {
  const overflow = (degrees: number): number => {
    const [cos, sin] = [unit * Math.cos(degrees * DEGREE), unit * Math.sin(degrees * DEGREE)];
    const gaps = tips.flatMap((tip) =>
      OUTLINE.flatMap((corner) => {
        const x = tip.x + corner.x * cos - corner.y * sin;
        const y = tip.y + corner.x * sin + corner.y * cos;
        return [least.x - x, x - most.x, least.y - y, y - most.y];
      }),
    );
    return Math.max(0, ...gaps);
  };
  return LEANS.map((lean) => facing + lean).reduce((best, next) =>
    overflow(next) < overflow(best) ? next : best,
  );
}
