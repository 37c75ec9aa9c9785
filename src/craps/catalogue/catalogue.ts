import { capitalised } from "../../core/index.ts";
import { hopFaces } from "../dice.ts";
import type { TableRules } from "../table-rules.ts";
import type { BetDefinition } from "./definition.ts";
import { LINE_BETS, ODDS_BETS } from "./line-bets.ts";
import { NUMBER_BETS } from "./number-bets.ts";
import { ONE_ROLL_BETS } from "./one-roll-bets.ts";
import { SIDE_BETS } from "./side-bets.ts";

const ENTRIES = { ...LINE_BETS, ...ODDS_BETS, ...NUMBER_BETS, ...ONE_ROLL_BETS, ...SIDE_BETS };

/** A bet's key in the catalogue, which is also the word that makes it. */
export type BetKind = keyof typeof ENTRIES;

export const CATALOGUE: Readonly<Record<BetKind, BetDefinition>> = ENTRIES;
export const BET_KINDS: readonly BetKind[] = Object.keys(ENTRIES).filter(isBetKind);

/** A place on the felt. Pass, don't pass and their odds have no number: theirs is the point. */
export interface Spot {
  readonly kind: BetKind;
  readonly number?: number;
}

/** Whether a word is a key of the catalogue. */
export function isBetKind(word: string): word is BetKind {
  return Object.hasOwn(ENTRIES, word);
}

/** A spot with no `number` key unless it has a number, so that JSON gives it back unchanged. */
export function spotAt(kind: BetKind, number?: number): Spot {
  return number === undefined ? { kind } : { kind, number };
}

/** Whether two spots, or the bets on them, are the same place. */
export function isSameSpot(one: Spot, other: Spot): boolean {
  return one.kind === other.kind && one.number === other.number;
}

/** Whether a table takes a kind of bet at all. */
export function isOffered(rules: TableRules, kind: BetKind): boolean {
  const { layouts, family } = CATALOGUE[kind];
  return layouts.includes(rules.layout) && (family !== "odds" || rules.odds !== 0);
}

/** Every spot on which a table takes bets, in the catalogue's order. */
export function spotsOf(rules: TableRules): Spot[] {
  return BET_KINDS.filter((kind) => isOffered(rules, kind)).flatMap(
    (kind) => CATALOGUE[kind].numbers?.(rules).map((number) => ({ kind, number })) ?? { kind },
  );
}

/** A spot's number as players write it: "6", or "3-4" for a hop. */
export function numberText({ kind, number }: Spot): string {
  if (number === undefined) return "";
  return kind === "hop" ? hopFaces(number).join("-") : String(number);
}

/** A spot as it reads after "$5 on": "the pass line", "place 6". */
export function betName(spot: Spot): string {
  return `${CATALOGUE[spot.kind].name} ${numberText(spot)}`.trimEnd();
}

/** A spot as a label: "Pass line", "Place 6". */
export function betTitle(spot: Spot): string {
  return capitalised(betName(spot).replace(/^the /, ""));
}

/** A spot as it is typed, which makes a good key too: "dont-pass", "place 6", "hop 3-4". */
export function betWords(spot: Spot): string {
  return `${spot.kind} ${numberText(spot)}`.trimEnd();
}
