// Simulated hands, which play a puzzle through the real rules, and the grade that they give it.
import { rotate } from "../../src/carrom/computer/maths.ts";
import { shooterView } from "../../src/carrom/computer/shooter-view.ts";
import {
  type Accuracy,
  drawError,
  NO_ERROR,
  type StrokeError,
  velocityOf,
} from "../../src/carrom/computer/skill.ts";
import {
  type CarromState,
  type Goal,
  goalStatus,
  type PlayedStroke,
  PHYSICS,
  strokeFrom,
  type PuzzleTask,
  roundedStrike,
  startFrom,
  type Strike,
  strikeFrom,
} from "../../src/carrom/index.ts";
import type { Random } from "../../src/core/index.ts";
import { nearestPot } from "../computer/ghost-coin.ts";

export interface Hand extends Accuracy {
  readonly rating: number;
}

/** Every solution must come off at least half the time for this hand. */
export const STEADY_HAND: Hand = { aim: 0.5, speed: 0.05, rating: 2000 };
export const CHILD_HAND: Hand = { aim: 4, speed: 0.2, rating: 950 };

/** Shakiest first. The scale is our choice: halving the error in aim is worth 350 points. */
export const HANDS: readonly Hand[] = [
  CHILD_HAND,
  { aim: 2, speed: 0.12, rating: 1300 },
  { aim: 1, speed: 0.08, rating: 1650 },
  STEADY_HAND,
];

/**
 * The obvious stroke is the novice's of the computer's benchmark: the shortest, straightest direct
 * pot of a coin that the goal asks for, lined up by geometry alone. There may be none.
 */
export function obviousStroke(state: CarromState, goal: Goal): Strike | undefined {
  const view = shooterView(state);
  const hasQueen = state.board.queen.status === "on-board";
  const targets = view.targets.filter((coin) => {
    if (goal.kind === "pot") return coin === view.coins[goal.coin];
    if (goal.kind === "finish") return true;
    return coin.colour === (goal.kind === "queen" && hasQueen ? "queen" : "white");
  });
  const shot = nearestPot({ ...view, targets });
  return shot && roundedStrike(strikeFrom(0, shot.offset, velocityOf(shot, NO_ERROR, false)));
}

/** A slip stands, even one that makes a foul of the stroke. */
export function withError(strike: Strike, { turn, speed }: StrokeError): Strike {
  const { x, y } = rotate({ x: strike.vx, y: strike.vy }, turn);
  const scale = Math.min(1 + speed, PHYSICS.maxSpeed / Math.sqrt(x * x + y * y));
  return { ...strike, vx: x * scale, vy: y * scale };
}

/**
 * The strokes as they were meant, if the try met the goal. Only the first is given. An error leaves
 * the coins somewhere new, so each later one is the obvious stroke from where they really lie.
 */
export function tryPuzzle(
  { pieces, goal }: PuzzleTask,
  first: Strike | undefined,
  nextError: () => StrokeError = () => NO_ERROR,
): Strike[] | undefined {
  const meant: Strike[] = [];
  const played: PlayedStroke[] = [];
  let state = startFrom(pieces);
  for (let strike = first; strike; strike = obviousStroke(state, goal)) {
    const error = nextError();
    const step = strokeFrom(state, error === NO_ERROR ? strike : withError(strike, error));
    if (!step.ok) return undefined;
    meant.push(strike);
    played.push(step.value);
    const status = goalStatus(goal, played);
    if (status !== "open") return status === "met" ? meant : undefined;
    state = step.value.after;
  }
  return undefined;
}

export function isObvious(task: PuzzleTask): boolean {
  return tryPuzzle(task, obviousStroke(startFrom(task.pieces), task.goal)) !== undefined;
}

/** The share of tries that meet the goal, with a fresh error in every stroke. */
export function successRate(
  task: PuzzleTask,
  first: Strike | undefined,
  hand: Accuracy,
  tries: number,
  random: Random,
): number {
  let solved = 0;
  for (let count = 0; count < tries; count++) {
    if (tryPuzzle(task, first, () => drawError(hand, random))) solved++;
  }
  return solved / tries;
}

const GRADE_STEP = 10;
const [LOWEST_GRADE, HIGHEST_GRADE] = [600, 2800];

/** The rating against which Elo's curve expects `HANDS` to score, in all, what they did. */
export function gradeOf(rates: readonly number[]): number {
  const scored = rates.reduce((sum, rate) => sum + rate, 0);
  const expected = (grade: number): number =>
    HANDS.reduce((sum, { rating }) => sum + 1 / (1 + 10 ** ((grade - rating) / 400)), 0);
  let grade = LOWEST_GRADE;
  while (grade < HIGHEST_GRADE && expected(grade) > scored) grade += GRADE_STEP;
  return grade;
}
