import { type Dice, waysToRoll } from "../dice.ts";
import type { Layout, Puck, TableRules } from "../table-rules.ts";

/** [a, b] wins a for each b staked, and keeps the stake. */
export type Ratio = readonly [number, number];

/** A roll as a bet sees it: the point is the one before the roll. */
export interface Roll {
  readonly dice: Dice;
  readonly total: number;
  readonly point: number | null;
  readonly rules: TableRules;
}

/** What a bet remembers. */
export interface BetProgress {
  /** The number that it is on. A hop's is its two faces side by side: see `hopNumber`. */
  readonly number?: number;
  /** A side bet's numbers so far, lowest first; absent until a roll has counted. */
  readonly marks?: readonly number[];
}

export type Verdict =
  | { readonly is: "win"; readonly pays: Ratio }
  | { readonly is: "lose" | "push" | "stand" }
  | { readonly is: "move"; readonly number: number }
  | { readonly is: "count"; readonly marks: readonly number[] };

export type Family = "line" | "odds" | "number" | "one-roll" | "side";

/** One entry of the catalogue: all that the rest of the game knows about a kind of bet. */
export interface BetDefinition {
  /** As it reads after "$5 on". */
  readonly name: string;
  /** What else players call it, besides its key. */
  readonly aliases?: readonly string[];
  /** When it wins and loses. Pays are left out: they are worked out from `judge`. */
  readonly help: string;
  readonly family: Family;
  readonly layouts: readonly Layout[];
  readonly judge: (bet: BetProgress, roll: Roll) => Verdict;
  /** The numbers that it can be made on, if it needs one. */
  readonly numbers?: (rules: TableRules) => readonly number[];
  /** For a one-roll bet on a single total, that total: what "the 11" means. */
  readonly total?: number | undefined;
  /** It is made with no number, and the dice give it one. */
  readonly travels?: boolean;
  /** Why it can't be made or raised now, to follow "You can bet on it only". */
  readonly closed?: (puck: Puck) => string | undefined;
  /** Whether it must stay until it is decided. */
  readonly locked?: (bet: BetProgress, puck: Puck) => boolean;
  /** Only bets that can be called on and off have this. The others always work. */
  readonly worksOnComeOut?: (rules: TableRules) => boolean;
  readonly staysAfterWin?: boolean;
  readonly takesSmallMinimum?: boolean;
  /** The stake is split into this many equal bets. */
  readonly parts?: number;
  readonly commissionOn?: "stake" | "win";
  /** For odds: the kinds of flat bet that they back. */
  readonly backs?: readonly string[];
  /** It wants the 7 before its number. */
  readonly against?: boolean;
  /** `judge` looks at the point. */
  readonly readsPoint?: boolean;
  /** `judge` looks at the faces, so a bare total can't settle it. */
  readonly readsFaces?: boolean;
}

export const FULL_LAYOUTS: readonly Layout[] = ["casino", "crapless"];
export const EVEN_MONEY: Ratio = [1, 1];
export const LOSE: Verdict = { is: "lose" };
export const PUSH: Verdict = { is: "push" };
export const STAND: Verdict = { is: "stand" };

/** A win at a ratio, or at so many to 1. A ratio is kept whole, so 7.5 to 1 becomes 15:2. */
export function win(pays: Ratio | number): Verdict {
  const ratio: Ratio = typeof pays === "number" ? [pays, 1] : pays;
  return { is: "win", pays: Number.isInteger(ratio[0]) ? ratio : [2 * ratio[0], 2 * ratio[1]] };
}

/** The fair price of a number coming before a 7. */
export function trueOdds(number: number): Ratio {
  return [waysToRoll(7), waysToRoll(number)];
}

/** The fair price of a 7 coming before a number. */
export function layOdds(number: number): Ratio {
  return [waysToRoll(number), waysToRoll(7)];
}

/** Judges a bet that its number, or else the point, comes before a 7. */
export function beforeSeven(pays: (number: number) => Ratio): BetDefinition["judge"] {
  return ({ number }, { total, point }) => {
    if (total === 7) return LOSE;
    return total === (number ?? point) ? win(pays(total)) : STAND;
  };
}

/** Judges a bet that a 7 comes before its number, or else before the point. */
export function sevenFirst(pays: (number: number) => Ratio): BetDefinition["judge"] {
  return (bet, { total, point }) => {
    const number = bet.number ?? point;
    if (total === 7 && number !== null) return win(pays(number));
    return total === number ? LOSE : STAND;
  };
}
