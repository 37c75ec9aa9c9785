// Looks for the most forgiving first stroke towards a goal, among those that a player could foresee.
import { ShotGenerator } from "../../src/carrom/computer/candidates.ts";
import { shooterView } from "../../src/carrom/computer/shooter-view.ts";
import {
  drawError,
  NO_ERROR,
  type Shot,
  SKILLS,
  type StrokeError,
  velocityOf,
} from "../../src/carrom/computer/skill.ts";
import {
  type Coin,
  type Goal,
  type PotPath,
  type PuzzleTask,
  roundedStrike,
  potPathsOf,
  simulate,
  startFrom,
  type Strike,
  strikeFrom,
  strokesAllowed,
} from "../../src/carrom/index.ts";
import type { Random } from "../../src/core/index.ts";
import { tryPuzzle, withError } from "./hands.ts";

/** Nothing needs full power, which a finger can't give finely. */
const SKILL = { ...SKILLS.champion, power: 3800 };
/** Draws for a position. Most pots that are drawn are blocked, and cost little. */
const [POTS, SCATTERS] = [500, 60];
/** Strokes are compared under a looser hand than they must pass with, to favour wide ones. */
const SEARCH_HAND = { aim: 0.8, speed: 0.07 };
const ERRORS = 24;
const MOST_CANDIDATES = 12;
const VARIATIONS = 50;
/** The most errors that a stroke may fail under: to be varied at all, and to be returned. */
const [WORTH_VARYING, WORTH_KEEPING] = [14, 11];

interface Pot {
  readonly shot: Shot;
  /** The indexes of the pieces that it pots. */
  readonly down: readonly number[];
}

const strikeOf = (shot: Shot): Strike =>
  roundedStrike(strikeFrom(0, shot.offset, velocityOf(shot, NO_ERROR, false)));

/** From any nearer its coin, in mm, a stroke hangs on placing the striker, in which no hand errs. */
const SHORTEST_RUN = 40;

/** A path that can be seen beforehand, with at most two frames and other coins on the way. */
function isForeseeable({ coins, rebounds, doubles, isChased, run }: PotPath): boolean {
  const turns = rebounds + doubles + coins.length - 1;
  return !isChased && coins.length <= 2 && turns <= 2 && run >= SHORTEST_RUN;
}

export class PuzzleSolver {
  private readonly pieces: readonly Coin[];
  private readonly generator: ShotGenerator;
  private readonly errors: readonly StrokeError[];
  private pots: readonly Pot[] | undefined;

  constructor(pieces: readonly Coin[], random: Random) {
    this.pieces = pieces;
    this.generator = new ShotGenerator(shooterView(startFrom(pieces)), SKILL, random);
    this.errors = Array.from({ length: ERRORS }, () => drawError(SEARCH_HAND, random));
  }

  /** It gives up early if the best stroke that it draws is not `isWanted`. */
  solve(goal: Goal, isWanted: (strike: Strike) => boolean): Strike | undefined {
    const task = { pieces: this.pieces, goal };
    let best: Shot | undefined;
    let misses = WORTH_VARYING + 1;
    const consider = (shot: Shot | undefined): void => {
      const count = shot ? this.missesOf(task, strikeOf(shot), misses) : misses;
      if (count < misses) [best, misses] = [shot, count];
    };
    this.pots ??= this.drawPots();
    const useful = this.pots.filter(({ down }) => this.serves(goal, down));
    for (const { shot } of useful.slice(0, MOST_CANDIDATES)) consider(shot);
    if (!best || !isWanted(strikeOf(best))) return undefined;
    for (let count = 0; count < VARIATIONS; count++) {
      consider(this.generator.variation(best));
    }
    return misses <= WORTH_KEEPING ? strikeOf(best) : undefined;
  }

  private drawPots(): Pot[] {
    const shots = [
      ...Array.from({ length: POTS }, () => this.generator.pot() ?? []).flat(),
      ...Array.from({ length: SCATTERS }, () => this.generator.scatter()),
    ];
    return shots.flatMap((shot) => {
      const down = this.downAfter(strikeOf(shot));
      return down.length === 0 ? [] : [{ shot, down }];
    });
  }

  /** With the striker, nothing counts. */
  private downAfter(strike: Strike): number[] {
    const { coins, striker } = simulate(this.pieces, strike);
    return striker.pocketed ? [] : [...coins.keys()].filter((index) => coins[index]?.pocketed);
  }

  private serves(goal: Goal, down: readonly number[]): boolean {
    const colours = down.map((index) => this.pieces[index]?.colour);
    if (colours.includes("black")) return false;
    if (goal.kind === "pot") return down.includes(goal.coin);
    if (goal.kind === "queen") return colours.includes("queen");
    return down.length >= (goal.kind === "finish" ? 1 : 2);
  }

  /**
   * How many of the errors a stroke fails under, up to `limit`. The physics alone is five times as
   * quick as the rules, so they are asked only about later strokes here.
   */
  private missesOf(task: PuzzleTask, strike: Strike, limit: number): number {
    if (!this.serves(task.goal, this.downAfter(strike))) return limit;
    const potted: number[] = [];
    for (const [index, error] of this.errors.entries()) {
      if (this.serves(task.goal, this.downAfter(withError(strike, error)))) potted.push(index);
      else if (index + 1 - potted.length >= limit) return limit;
    }
    if (!potPathsOf(task, strike).every(isForeseeable) || !tryPuzzle(task, strike)) return limit;
    let misses = ERRORS - potted.length;
    for (let next of strokesAllowed(task.goal) > 1 ? potted : []) {
      const isSolved = tryPuzzle(task, strike, () => this.errors[next++ % ERRORS] ?? NO_ERROR);
      if (!isSolved && ++misses >= limit) break;
    }
    return misses;
  }
}
