// Strokes that a given hand would usually make.
import type { Random } from "../../core/index.ts";
import { type Pocket, pocketAt, type Strike, toEdge } from "../board.ts";
import {
  type Accuracy,
  DEGREE,
  drawError,
  type Evaluation,
  evaluateStroke,
  type ShooterView,
  shooterView,
  speedOf,
  strikeOfShot,
  successRate,
  withError,
} from "../computer/index.ts";
import { simulate } from "../physics/index.ts";
import type { CarromState } from "../rules/index.ts";
import { atSpeed } from "./corrections.ts";
import type { PotKind } from "./intent.ts";
import { type OpenPot, openPots } from "./open-pots.ts";

export interface Pot {
  /** An index of the board's pieces. */
  readonly coin: number;
  readonly pocket: Pocket;
  readonly kind: PotKind;
  /** A stroke that makes it. */
  readonly strike: Strike;
}

export interface Suggestion extends Pot {
  /** How often the hand pots that coin in that pocket, and plays on at no cost or wins. */
  readonly chance: number;
}

/** "Usually" is over half. This leaves three standard errors for the luck of the trials. */
const USUALLY = 0.6;
const CHOOSING_TRIALS = 20;
const CHECKING_TRIALS = 200;
const PROSPECT_TRIALS = 40;
const POTS_TRIED = 3;
const POWERS_TRIED = [1, 0.85, 1.3];
/** A pot with less slack than this share of the hand's error is not worth trying out. */
const HOPELESS = 0.4;

export function evaluateStrike(view: ShooterView, strike: Strike): Evaluation {
  const velocity = toEdge(view.edge, { x: strike.vx, y: strike.vy });
  return evaluateStroke(view, toEdge(view.edge, strike).x, velocity);
}

/** Whether a stroke pots something and plays on at no cost, or wins. */
export function potsFairly(state: CarromState, strike: Strike): boolean {
  const { succeeds, ruling } = evaluateStrike(shooterView(state), strike);
  return succeeds && ruling.reason !== "last-coin-returns" && ruling.ending?.winner !== "them";
}

/** Tries strokes in one position, with one hand's errors. */
export class Adviser {
  readonly view: ShooterView;
  /** Each pot that is worth having, from its best place, the most forgiving first. */
  readonly pots: readonly OpenPot[];
  private readonly state: CarromState;
  private readonly accuracy: Accuracy;
  private readonly random: Random;

  constructor(state: CarromState, accuracy: Accuracy, random: Random) {
    const view = shooterView(state);
    this.view = view;
    this.state = state;
    this.accuracy = accuracy;
    this.random = random;
    this.pots = view.targets
      .flatMap((coin) => view.pockets.flatMap((corner) => openPots(view, coin, corner)[0] ?? []))
      .toSorted((a, b) => b.slack - a.slack);
  }

  /** The easiest pot on the board, if the hand would usually make it. */
  easiest(): Suggestion | undefined {
    const hopeful = this.pots.slice(0, POTS_TRIED).filter(({ slack }) => this.hasHope(slack));
    return this.bestOf(
      hopeful.map(({ coin, pocket, shot }) => ({
        coin,
        pocket,
        kind: shot.kind,
        strike: strikeOfShot(this.view, shot),
      })),
    );
  }

  hasHope(slack: number): boolean {
    return slack >= HOPELESS * this.accuracy.aim * DEGREE;
  }

  /** The winner is tried again with new errors, since it was chosen for doing well on the first. */
  bestOf(pots: readonly Pot[]): Suggestion | undefined {
    const [best] = pots
      .flatMap((pot) =>
        POWERS_TRIED.map((times) => ({
          ...pot,
          strike: atSpeed(pot.strike, times * speedOf(pot.strike)),
        })),
      )
      .filter((pot) => this.makes(pot, pot.strike))
      .map((pot) => ({ ...pot, chance: this.chanceOf(pot, CHOOSING_TRIALS) }))
      .toSorted((a, b) => b.chance - a.chance);
    if (!best || best.chance < USUALLY) return undefined;
    const chance = this.chanceOf(best, CHECKING_TRIALS);
    return chance >= USUALLY ? { ...best, chance } : undefined;
  }

  /** How often a stroke pots anything worth having, and what it leaves on average, in coins. */
  prospectsOf(strike: Strike): { chance: number; value: number } {
    let [successes, total] = [0, 0];
    for (let trial = 0; trial < PROSPECT_TRIALS; trial++) {
      const played = withError(strike, drawError(this.accuracy, this.random));
      const { succeeds, value } = evaluateStrike(this.view, played);
      if (succeeds) successes++;
      total += value;
    }
    return { chance: successes / PROSPECT_TRIALS, value: total / PROSPECT_TRIALS };
  }

  private chanceOf(pot: Pot, trials: number): number {
    const { accuracy, random } = this;
    return successRate(pot.strike, accuracy, trials, random, (played) => this.makes(pot, played));
  }

  private makes({ coin, pocket }: Pot, played: Strike): boolean {
    const rest = simulate(this.state.board.pieces, played).coins[coin];
    if (!rest?.pocketed || pocketAt(rest) !== pocket) return false;
    return evaluateStrike(this.view, played).succeeds;
  }
}
