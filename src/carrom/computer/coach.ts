// Hints and reviews. They advise a person, so they assume a good player's accuracy.
import type { Random } from "../../core/index.ts";
import { CENTRE, distance, type Strike, strikeFrom, toEdge } from "../board.ts";
import { type CarromState, isFoul } from "../rules/index.ts";
import { evaluateStroke } from "./evaluate.ts";
import { type ShooterView, shooterView } from "./shooter-view.ts";
import {
  NO_ERROR,
  type Shot,
  type ShotKind,
  type Skill,
  SKILLS,
  drawError,
  velocityOf,
} from "./skill.ts";
import { bestShot } from "./search.ts";
import { towards } from "./maths.ts";

export interface Hint {
  readonly strike: Strike;
  readonly kind: ShotKind;
  /** How often a steady player would pot with it and play on, or win: from 0 to 1. */
  readonly chance: number;
}

export interface StrokeReview {
  /** How much the stroke gave up beside the best one found, in coins. Never negative. */
  readonly loss: number;
  /** Present only when it is much better. */
  readonly better?: Hint;
}

const HINT_SKILL: Skill = {
  accuracy: { aim: 0.5, speed: 0.06 },
  repertoire: SKILLS.champion.repertoire,
  power: 3500,
};
/** Enough to give a chance to within about five in a hundred. */
const TRIALS = 300;
/** In coins: about what it costs to give up the turn with a fair pot on. */
const MUCH_BETTER = 2;

/** Tries a shot with new errors: the search chose it for doing well on the ones that it drew. */
function estimateShot(
  view: ShooterView,
  shot: Shot,
  random: Random,
): { chance: number; value: number } {
  const { backShotsAllowed } = view.standing.rules;
  let [successes, total] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const velocity = velocityOf(shot, drawError(HINT_SKILL.accuracy, random), backShotsAllowed);
    const { succeeds, value } = evaluateStroke(view, shot.offset, velocity);
    if (succeeds) successes++;
    total += value;
  }
  return { chance: successes / TRIALS, value: total / TRIALS };
}

function advise(
  state: CarromState,
  work: number,
  random: Random,
): { view: ShooterView; hint: Hint; value: number } | undefined {
  const view = shooterView(state);
  if (state.phase !== "stroke" || view.stretches.length === 0) return undefined;
  const { onBoard, colour } = view.standing;
  // A practice board can be left with nothing to play for.
  if (view.targets.length === 0 && onBoard[colour] === 0) return undefined;
  const shot = bestShot(view, HINT_SKILL, work, random);
  const { chance, value } = estimateShot(view, shot, random);
  const velocity = velocityOf(shot, NO_ERROR, view.standing.rules.backShotsAllowed);
  const strike = strikeFrom(view.edge, shot.offset, velocity);
  return { view, hint: { strike, kind: shot.kind, chance }, value };
}

/** A good stroke for the player on turn, if it is time for a stroke and one is worth playing. */
export function findHint(state: CarromState, work: number, random: Random): Hint | undefined {
  return advise(state, work, random)?.hint;
}

/** Whether a much better stroke was there. `state` is the game just before `strike` was played. */
export function judgeChoice(
  state: CarromState,
  strike: Strike,
  work: number,
  random: Random,
): StrokeReview {
  const advice = advise(state, work, random);
  if (!advice) return { loss: 0 };
  const { view, hint, value } = advice;
  const offset = toEdge(view.edge, strike).x;
  const velocity = toEdge(view.edge, { x: strike.vx, y: strike.vy });
  const [heading, speed] = [towards(CENTRE, velocity), distance(CENTRE, velocity)];

  // A stroke is not blamed for bad luck, nor marked when it came off.
  const actual = evaluateStroke(view, offset, velocity);
  const meant = estimateShot(view, { kind: "scatter", offset, heading, speed, range: 0 }, random);
  const wasFoul = isFoul(view.standing.rules, actual.drop);
  const loss = Math.max(0, value - (wasFoul ? actual.value : Math.max(actual.value, meant.value)));
  return loss >= MUCH_BETTER && !actual.succeeds ? { loss, better: hint } : { loss };
}
