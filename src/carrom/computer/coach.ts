// Hints. They advise a person, so they assume a good player's accuracy.
import type { Random } from "../../core/index.ts";
import type { Strike } from "../board.ts";
import type { CarromState } from "../rules/index.ts";
import { evaluateStroke } from "./evaluate.ts";
import { type ShooterView, shooterView } from "./shooter-view.ts";
import { type Shot, type ShotKind, type Skill, SKILLS, drawError, velocityOf } from "./skill.ts";
import { bestShot } from "./search.ts";
import { strikeOfShot } from "./noise.ts";

export interface Hint {
  readonly strike: Strike;
  readonly kind: ShotKind;
  /** How often a steady player would pot with it and play on, or win: from 0 to 1. */
  readonly chance: number;
}

const HINT_SKILL: Skill = {
  accuracy: { aim: 0.5, speed: 0.06 },
  repertoire: SKILLS.champion.repertoire,
  power: 3500,
};
/** Enough to give a chance to within about five in a hundred. */
const TRIALS = 300;

/** Tries a shot with new errors: the search chose it for doing well on the ones that it drew. */
function chanceOfShot(view: ShooterView, shot: Shot, random: Random): number {
  const { backShotsAllowed } = view.standing.rules;
  let successes = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const velocity = velocityOf(shot, drawError(HINT_SKILL.accuracy, random), backShotsAllowed);
    if (evaluateStroke(view, shot.offset, velocity).succeeds) successes++;
  }
  return successes / TRIALS;
}

/** A good stroke for the player on turn, if it is time for a stroke and one is worth playing. */
export function findHint(state: CarromState, work: number, random: Random): Hint | undefined {
  const view = shooterView(state);
  if (state.phase !== "stroke" || view.stretches.length === 0) return undefined;
  const { onBoard, colour } = view.standing;
  // A practice board can be left with nothing to play for.
  if (view.targets.length === 0 && onBoard[colour] === 0) return undefined;
  const shot = bestShot(view, HINT_SKILL, work, random);
  return {
    strike: strikeOfShot(view, shot),
    kind: shot.kind,
    chance: chanceOfShot(view, shot, random),
  };
}
