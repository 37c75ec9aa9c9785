// Changes one thing in a stroke at a time, to find what would have made it work.
import { CENTRE, type Strike } from "../board.ts";
import { DEGREE, speedOf, withError } from "../computer/index.ts";
import { rotate, towards } from "../computer/maths.ts";
import { PHYSICS } from "../physics/index.ts";

export type StrokeTest = (strike: Strike) => boolean;

const SOFTEST = 150;
/** Each speed that is tried is this many times the last. */
const SPEED_STEP = 1.1;
/** A pot that leaves less room for error than this is not one to teach. */
const AIM_STEP = 0.1 * DEGREE;
/** However near a coin is, its window is looked at only this far to each side. */
const WIDEST_HALF_WINDOW = 15 * DEGREE;

export function atSpeed(strike: Strike, speed: number): Strike {
  return withError(strike, { turn: 0, speed: speed / speedOf(strike) - 1 });
}

/** The same aim, at the middle of the run of speeds that work and is nearest to the one played. */
export function correctPower(strike: Strike, works: StrokeTest): Strike | undefined {
  const played = speedOf(strike);
  const runs: number[][] = [[]];
  for (let speed: number = PHYSICS.maxSpeed; speed >= SOFTEST; speed /= SPEED_STEP) {
    if (works(atSpeed(strike, speed))) runs.at(-1)?.push(speed);
    else runs.push([]);
  }
  const gap = (run: readonly number[]): number =>
    Math.min(...run.map((speed) => Math.max(speed / played, played / speed)));
  const [nearest] = runs.filter((run) => run.length > 0).toSorted((a, b) => gap(a) - gap(b));
  // Of a long run, a few steps inside the nearer end are enough.
  const inward = nearest?.toSorted((a, b) => gap([a]) - gap([b])) ?? [];
  const speed = inward[Math.min(3, Math.floor(inward.length / 2))];
  return speed === undefined ? undefined : atSpeed(strike, speed);
}

export interface AimCorrection {
  /** Aimed at the middle of the window. */
  readonly strike: Strike;
  /** From the aim that was given to that middle, in radians anticlockwise. */
  readonly turn: number;
  /** How wide the run of aims that work is, in radians. */
  readonly window: number;
}

/** Turns in small steps, so that a large angle is as true as a small one. */
function turned(strike: Strike, steps: number): Strike {
  let heading = towards(CENTRE, { x: strike.vx, y: strike.vy });
  for (let left = steps; left !== 0;) {
    const part = Math.max(-20, Math.min(20, left));
    heading = rotate(heading, part * AIM_STEP);
    left -= part;
  }
  const speed = speedOf(strike);
  // Rounding must not take a full stroke past the limit.
  return atSpeed({ ...strike, vx: heading.x * speed, vy: heading.y * speed }, speed);
}

/** The nearest run of aims that work at the same speed, within `reach` radians to either side. */
export function correctAim(
  strike: Strike,
  works: StrokeTest,
  reach: number,
): AimCorrection | undefined {
  const worksAt = (steps: number): boolean => works(turned(strike, steps));
  const endFrom = (start: number, way: number): number => {
    let end = start;
    while (Math.abs(end - start) * AIM_STEP < 2 * WIDEST_HALF_WINDOW && worksAt(end + way)) {
      end += way;
    }
    return end;
  };
  for (let steps = 0; steps * AIM_STEP <= reach; steps++) {
    const found = [steps, -steps].find(worksAt);
    if (found === undefined) continue;
    const [low, high] = [endFrom(found, -1), endFrom(found, 1)];
    const middle = Math.round((low + high) / 2);
    const window = (high - low + 1) * AIM_STEP;
    return { strike: turned(strike, middle), turn: middle * AIM_STEP, window };
  }
  return undefined;
}
