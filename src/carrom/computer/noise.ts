// Strokes on the real board, as they are meant and as an unsteady hand plays them.
import type { Random } from "../../core/index.ts";
import { CENTRE, distance, type Strike, strikeFrom } from "../board.ts";
import { towards } from "./maths.ts";
import type { ShooterView } from "./shooter-view.ts";
import {
  type Accuracy,
  drawError,
  NO_ERROR,
  type Shot,
  type StrokeError,
  velocityOf,
} from "./skill.ts";

export const speedOf = ({ vx, vy }: Strike): number => distance(CENTRE, { x: vx, y: vy });

/** A shot as it is meant, turned from the shooter's view to the board's. */
export function strikeOfShot({ edge, standing }: ShooterView, shot: Shot): Strike {
  return strikeFrom(edge, shot.offset, velocityOf(shot, NO_ERROR, standing.rules.backShotsAllowed));
}

/** The speed stays legal, but a slip that makes the stroke a foul stands. */
export function withError(strike: Strike, error: StrokeError): Strike {
  const heading = towards(CENTRE, { x: strike.vx, y: strike.vy });
  const { x: vx, y: vy } = velocityOf({ heading, speed: speedOf(strike) }, error, true);
  return { x: strike.x, y: strike.y, vx, vy };
}

/** How often a hand's tries at a stroke pass a test, from 0 to 1. */
export function successRate(
  strike: Strike,
  accuracy: Accuracy,
  trials: number,
  random: Random,
  passes: (played: Strike) => boolean,
): number {
  let passed = 0;
  for (let trial = 0; trial < trials; trial++) {
    if (passes(withError(strike, drawError(accuracy, random)))) passed++;
  }
  return passed / trials;
}
