import type { SessionLength } from "./request.ts";

/** An exact figure, or a sampled one with its 95% interval. */
export interface Figure {
  readonly value: number;
  readonly interval?: readonly [low: number, high: number];
}

export const PERCENTILES = [1, 5, 25, 50, 75, 95, 99] as const;
export type Percentiles = Readonly<Record<`p${(typeof PERCENTILES)[number]}`, number>>;

/** One amount of final money and its chance. */
export interface Share {
  readonly money: number;
  readonly chance: number;
}

/** The spread of the money after `at` rolls or shooters. */
export interface CoursePoint extends Percentiles {
  readonly at: number;
  readonly mean: number;
}

export interface Spread extends Percentiles {
  readonly mean: Figure;
}

export interface NeededBankroll {
  /** The chance of running short of a bet that this bankroll leaves. */
  readonly risk: number;
  readonly bankroll: Figure;
}

/** Figures that depend on the path that a session took. They are always sampled. */
export interface PathFigures {
  readonly sessions: number;
  /** How far the money fell below its start. */
  readonly dip: Spread;
  /** How far it rose above its start. */
  readonly peak: Spread;
  /** Rolls or shooters until the money first fell below the unit. Null if no session went bust. */
  readonly timeToBust: Spread | null;
  /** From the greatest risk to the least. */
  readonly needed: readonly NeededBankroll[];
}

/** What sampled sessions run on: the memoised table, or the plain rules engine. */
export type Sampler = "table" | "engine";

/** What one strategy does. Chances are fractions of 1, and money is in dollars. */
export interface Answer {
  readonly strategy: string;
  /** How every figure outside `path` was found. */
  readonly method: "exact" | "simulate";
  readonly sampler: Sampler;
  readonly length: SessionLength;
  readonly bust: Figure;
  readonly ahead: Figure;
  readonly stopped: Figure;
  /** Of the final money, as are `deviation`, `percentiles` and `distribution`. */
  readonly mean: Figure;
  readonly deviation: number;
  readonly percentiles: Percentiles;
  /** From the least money to the most. */
  readonly distribution: readonly Share[];
  /** The mean of all the stakes that were decided in a session. */
  readonly wagered: Figure;
  /** The mean loss: the bankroll less `mean`. */
  readonly cost: Figure;
  readonly course: readonly CoursePoint[];
  readonly path: PathFigures;
  /** The chance that an exact answer left out as too small to follow. */
  readonly dropped: number;
  /** Sentences for the user: why the answer isn't exact, or a line that never did anything. */
  readonly notes: readonly string[];
  readonly rollsPlayed: number;
  readonly seconds: number;
}
