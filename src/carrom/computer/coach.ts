// Hints and reviews. They advise a person, so they suppose a good player's hand, not a champion's.
import type { Random } from "../../core/index.ts";
import { CENTRE, distance, type Strike, strikeFrom, toEdge } from "../board.ts";
import type { CarromState } from "../rules/index.ts";
import { imagine, type Situation, situationOf } from "./evaluate.ts";
import {
  NO_SLIP,
  type Shot,
  type ShotKind,
  type Skill,
  SKILLS,
  slipOf,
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

const PUPIL: Skill = {
  hand: { aim: 0.5, speed: 0.06 },
  repertoire: SKILLS.champion.repertoire,
  power: 3500,
};
/** Enough to give a chance to within about five in a hundred. */
const TRIALS = 300;
/** In coins: about what it costs to give up the turn with a fair pot on. */
const MUCH_BETTER = 2;

/** On fresh slips, since the search's own favour the shot that they chose. */
function rehearse(
  situation: Situation,
  shot: Shot,
  random: Random,
): { chance: number; value: number } {
  const { backShotsAllowed } = situation.standing.rules;
  let [successes, total] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const velocity = velocityOf(shot, slipOf(PUPIL.hand, random), backShotsAllowed);
    const { succeeds, value } = imagine(situation, shot.offset, velocity);
    if (succeeds) successes++;
    total += value;
  }
  return { chance: successes / TRIALS, value: total / TRIALS };
}

function advise(
  state: CarromState,
  work: number,
  random: Random,
): { situation: Situation; hint: Hint; value: number } | undefined {
  const situation = situationOf(state);
  if (state.phase !== "stroke" || situation.stretches.length === 0) return undefined;
  const shot = bestShot(situation, PUPIL, work, random);
  const { chance, value } = rehearse(situation, shot, random);
  const velocity = velocityOf(shot, NO_SLIP, situation.standing.rules.backShotsAllowed);
  const strike = strikeFrom(situation.edge, shot.offset, velocity);
  return { situation, hint: { strike, kind: shot.kind, chance }, value };
}

/** A good stroke for the player on turn, if it is time for a stroke and one can be played. */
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
  const { situation, hint, value } = advice;
  const offset = toEdge(situation.edge, strike).x;
  const velocity = toEdge(situation.edge, { x: strike.vx, y: strike.vy });
  const [heading, speed] = [towards(CENTRE, velocity), distance(CENTRE, velocity)];

  // A stroke is not blamed for bad luck, nor marked when it came off.
  const actual = imagine(situation, offset, velocity);
  const meant = rehearse(situation, { kind: "scatter", offset, heading, speed, range: 0 }, random);
  const isFoul = actual.ruling.reason === "back-shot";
  const loss = Math.max(0, value - (isFoul ? actual.value : Math.max(actual.value, meant.value)));
  return loss >= MUCH_BETTER && !actual.succeeds ? { loss, better: hint } : { loss };
}
