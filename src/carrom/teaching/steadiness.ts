// How steady a hand is, from its strokes. Measuring each stroke from its nearest pot would flatter
// a wild hand, which is always near something, so every stroke is shared among all its possible aims.
import { type Accuracy, type Level, LEVELS, SKILLS } from "../computer/index.ts";
import { likelihoodOf, type PossibleAim } from "./intent.ts";

export interface Steadiness {
  /** The middle estimate of the aim's standard deviation, in degrees. */
  readonly aim: number;
  /** The hand that advice is for. It is on the unsteady side of the estimate, to be safe. */
  readonly accuracy: Accuracy;
  /** Whether there were strokes enough to tell the player. */
  readonly isKnown: boolean;
}

/** The errors of aim that are weighed: from 0.1° to about 12°. */
const DEGREES = Array.from({ length: 51 }, (_, step) => 0.1 * 1.1 ** step);
/** Before any stroke is seen, a hand errs by about 2.5°, give or take a factor of 2.5. */
const USUAL = 2.5;
const USUAL_FACTOR = 2.5;
/** The chance that the hand is at least as steady as the one that is advised. */
const CAUTION = 0.9;
/** It is known once the middle 80% of the estimate spans less than this factor. */
const KNOWN_WITHIN = 2.2;

/** No record says what power was meant, so its error is taken to grow with the aim's. */
function accuracyWith(aim: number): Accuracy {
  return { aim, speed: Math.min(0.25, 0.08 + 0.04 * aim) };
}

/** The level of computer whose aim is most like this one. */
export function nearestLevel({ aim }: Steadiness): Level {
  const gap = (level: Level): number => Math.abs(Math.log(SKILLS[level].accuracy.aim / aim));
  return LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest));
}

export function estimateSteadiness(strokes: readonly (readonly PossibleAim[])[]): Steadiness {
  const logs = DEGREES.map((degrees) =>
    strokes.reduce(
      (sum, aims) => sum + Math.log(likelihoodOf(aims, degrees)),
      -0.5 * (Math.log(degrees / USUAL) / Math.log(USUAL_FACTOR)) ** 2,
    ),
  );
  const highest = Math.max(...logs);
  let total = 0;
  const running = logs.map((log) => (total += Math.exp(log - highest)));
  const quantile = (share: number): number =>
    DEGREES[running.findIndex((sum) => sum >= share * total)] ?? USUAL;
  return {
    aim: quantile(0.5),
    accuracy: accuracyWith(quantile(CAUTION)),
    isKnown: quantile(0.9) / quantile(0.1) < KNOWN_WITHIN,
  };
}
