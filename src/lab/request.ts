import { refuse, type Refused } from "../core/index.ts";
import type { TableRules } from "../craps/index.ts";

/** What a request may ask for. Anything more is refused before any work is done. */
export const LAB_LIMITS = {
  strategies: 16,
  bankroll: 100_000_000,
  unit: 1_000_000,
  rolls: 100_000,
  shooters: 10_000,
  sessions: 1_000_000_000,
  /** Sessions times their length, for one strategy. */
  sampledRolls: 100_000_000_000,
  leastRisk: 0.001,
  mostRisk: 0.5,
  /** Neither the money nor a counter may pass this in the course of a session. */
  money: 1_000_000_000,
} as const;

/** What a strategy's text may hold. */
export const STRATEGY_LIMITS = {
  characters: 20_000,
  lines: 400,
  lineLength: 400,
  /** Of indented blocks, and of brackets. */
  nesting: 8,
  counters: 16,
  /** With those that the reader adds, for counts and stakes. */
  allCounters: 64,
} as const;

export const METHODS = ["auto", "exact", "simulate"] as const;
export type Method = (typeof METHODS)[number];

export const LAB_DEFAULTS = { bankroll: 300, unit: 5, rolls: 120, seed: 1, risk: 0.05 } as const;

export interface StrategyText {
  readonly name: string;
  readonly text: string;
}

export interface SessionLength {
  readonly count: number;
  readonly of: "rolls" | "shooters";
  /** At the end, the dice roll on until every live bet is decided. */
  readonly playOut: boolean;
}

/** Where and for how long a strategy is played. Whatever is left out has a default. */
export interface Conditions {
  readonly rules?: TableRules | undefined;
  readonly bankroll?: number | undefined;
  readonly unit?: number | undefined;
  /** Either of these overrides the length that a strategy gives for itself. */
  readonly rolls?: number | undefined;
  readonly shooters?: number | undefined;
  readonly playOut?: boolean | undefined;
  readonly seed?: number | undefined;
}

export interface LabRequest extends Conditions {
  readonly strategies: readonly StrategyText[];
  readonly method?: Method | undefined;
  /** How many to sample. By default, as many as take a few seconds at most. */
  readonly sessions?: number | undefined;
  /** A chance of running short, for which to find the bankroll that is needed. */
  readonly risk?: number | undefined;
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

function checkWhole(
  what: string,
  value: number | undefined,
  least: number,
  most: number,
): Refused | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range = `from ${least} to ${withCommas(most)}`;
  return refuse("bad-request", `${what} must be a whole number ${range}, not ${value}.`);
}

export function checkConditions(conditions: Conditions): Refused | undefined {
  const { bankroll, unit, rolls, shooters, seed } = conditions;
  if (rolls !== undefined && shooters !== undefined) {
    return refuse("bad-request", "A session is a number of rolls or of shooters, not both.");
  }
  return (
    checkWhole("The bankroll", bankroll, 1, LAB_LIMITS.bankroll) ??
    checkWhole("The unit", unit, 1, LAB_LIMITS.unit) ??
    checkWhole("The number of rolls", rolls, 1, LAB_LIMITS.rolls) ??
    checkWhole("The number of shooters", shooters, 1, LAB_LIMITS.shooters) ??
    checkWhole("The seed", seed, 0, Number.MAX_SAFE_INTEGER)
  );
}

export function checkRequest(request: LabRequest): Refused | undefined {
  const { strategies, method = "auto", sessions, risk = LAB_DEFAULTS.risk } = request;
  if (!METHODS.includes(method)) {
    return refuse("bad-request", "The method must be auto, exact or simulate.");
  }
  if (!(risk >= LAB_LIMITS.leastRisk && risk <= LAB_LIMITS.mostRisk)) {
    const range = `from ${100 * LAB_LIMITS.leastRisk}% to ${100 * LAB_LIMITS.mostRisk}%`;
    return refuse("bad-request", `The risk must be ${range}.`);
  }
  return (
    checkWhole("The number of strategies", strategies.length, 1, LAB_LIMITS.strategies) ??
    checkWhole("The number of sessions", sessions, 1, LAB_LIMITS.sessions) ??
    checkConditions(request)
  );
}
