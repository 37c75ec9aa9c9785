import type { SessionLength } from "./request.ts";

/** An exact figure, or a sampled one with its 95% interval. */
export interface AnswerFigure {
  readonly value: number;
  readonly interval?: readonly [low: number, high: number];
}

export type Percentiles = Readonly<Record<`p${1 | 5 | 25 | 50 | 75 | 95 | 99}`, number>>;

/** One amount of final money and its chance. */
export interface MoneyChance {
  readonly money: number;
  readonly chance: number;
}

/** The spread of the money after `at` rolls or shooters. */
export interface MoneyCheckpoint extends Percentiles {
  readonly at: number;
  readonly mean: number;
}

export interface SampledSpread extends Percentiles {
  readonly mean: AnswerFigure;
}

export interface NeededBankroll {
  /** The chance of running short of a bet that this bankroll leaves. */
  readonly risk: number;
  readonly bankroll: AnswerFigure;
}

/** Figures that depend on the path that a session took. They are always sampled. */
export interface PathFigures {
  readonly sessions: number;
  /** How far the money fell below its start. */
  readonly dip: SampledSpread;
  /** How far it rose above its start. */
  readonly peak: SampledSpread;
  /** How many of the sessions went bust. */
  readonly busts: number;
  /** Rolls or shooters until the money first fell below the unit. Null if no session went bust. */
  readonly timeToBust: SampledSpread | null;
  /** From the greatest risk to the least. */
  readonly needed: readonly NeededBankroll[];
}

/** What sampled sessions run on: a table of whole turns, or the compiled strategy turn by turn. */
export type SamplerKind = "table" | "engine";

/** The bets that are still up when a session ends, on average. Playing out leaves none. */
export interface LiveBets {
  /** What they are worth beyond their face: less for a pass bet with a point, more for a don't. */
  readonly worth: number;
  /** The stakes that will still be decided: those that can't come down, or gain nothing by it. */
  readonly riding: number;
}

/** What one strategy does. Chances are fractions of 1, and money is in dollars. */
export interface Answer {
  readonly strategy: string;
  /** How every figure outside `path` was found. */
  readonly method: "exact" | "simulate";
  readonly sampler: SamplerKind;
  readonly length: SessionLength;
  readonly bust: AnswerFigure;
  readonly ahead: AnswerFigure;
  readonly stopped: AnswerFigure;
  /** Of the final money, with bets at face value. So are the next three. */
  readonly mean: AnswerFigure;
  readonly deviation: number;
  readonly percentiles: Percentiles;
  /** From the least money to the most. */
  readonly distribution: readonly MoneyChance[];
  /** The mean of all the stakes that were decided in a session. */
  readonly wagered: AnswerFigure;
  /** The mean loss, with the bets that are still up at what they are worth. */
  readonly cost: AnswerFigure;
  /** The cost for each $100 that was decided or is riding. It is 0 if nothing was. */
  readonly costPer100: AnswerFigure;
  readonly liveBets: LiveBets;
  readonly course: readonly MoneyCheckpoint[];
  readonly path: PathFigures;
  /** The chance that an exact answer left out as too small to follow. */
  readonly dropped: number;
  /** Sentences for the user: why the answer isn't exact, or a line that never did anything. */
  readonly notes: readonly string[];
  readonly rollsPlayed: number;
  readonly seconds: number;
}
