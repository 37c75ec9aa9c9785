// How steady a hand is, from its strokes. Measuring each stroke from its nearest pot would flatter
// a wild hand, which is always near something, so every stroke is shared among all its possible aims.
import { type Accuracy, type Level, LEVELS, SKILLS } from "../computer/index.ts";
import { type AimHabits, likelihoodOf, type PossibleAim } from "./intent.ts";

export interface Steadiness {
  /** The middle estimate of the aim's standard deviation, in degrees. */
  readonly aim: number;
  /** The hand that advice is for. It is on the unsteady side of the estimate, to be safe. */
  readonly accuracy: Accuracy;
  readonly hitting: AimHabits["hitting"];
  /** Whether there were strokes enough to tell the player. */
  readonly isKnown: boolean;
}

/** The errors of aim that are weighed: from 0.1° to about 12°. */
const DEGREES = Array.from({ length: 51 }, (_, step) => 0.1 * 1.1 ** step);
/** Before any stroke is seen, a hand errs by about 2.5°, give or take a factor of 2.5. */
const USUAL = 2.5;
const USUAL_FACTOR = 2.5;
/** The shares of mere hitting that are weighed, and how likely each is beforehand. */
const HITTING = [
  { share: 0, prior: 0.7 },
  { share: 0.3, prior: 0.1 },
  { share: 0.6, prior: 0.1 },
  { share: 0.95, prior: 0.1 },
];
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
  const guesses = DEGREES.flatMap((degrees) => {
    const likelihoods = strokes.map((aims) => likelihoodOf(aims, degrees));
    const unusual = 0.5 * (Math.log(degrees / USUAL) / Math.log(USUAL_FACTOR)) ** 2;
    return HITTING.map(({ share, prior }) => ({
      degrees,
      hitting: share,
      log: likelihoods.reduce((sum, of) => sum + Math.log(of(share)), Math.log(prior) - unusual),
    }));
  });
  const highest = Math.max(...guesses.map(({ log }) => log));
  let [total, hitting] = [0, 0];
  const running = guesses.map((guess) => {
    const weight = Math.exp(guess.log - highest);
    hitting += weight * guess.hitting;
    return (total += weight);
  });
  const quantile = (share: number): number =>
    guesses[running.findIndex((sum) => sum >= share * total)]?.degrees ?? USUAL;
  return {
    hitting: hitting / total,
    aim: quantile(0.5),
    accuracy: accuracyWith(quantile(CAUTION)),
    isKnown: quantile(0.9) / quantile(0.1) < KNOWN_WITHIN,
  };
}
