// A strategy as its lines say it. What "it" and "the bet" are is settled once all of them are read.
import {
  CATALOGUE,
  isBetKind,
  isOdds,
  isSameSpot,
  isSpread,
  SPREADS,
  type Spot,
  type TableRules,
  type Target,
} from "../../craps/index.ts";
import type {
  Amount,
  BetSpot,
  Condition,
  ListEnd,
  Order,
  Size,
  Span,
  StrategyAction,
} from "./syntax.ts";
import { eventsIn, governed, required, type Steps } from "./tree.ts";

/** What the meaning of a few phrases depends on, such as "2 units across" and "up 20%". */
export interface ReadingTerms {
  readonly rules: TableRules;
  readonly bankroll: number;
  readonly unit: number;
}

/** Named bets, where none means every bet, or a word that stands for some. */
export type DraftSelection = readonly Target[] | "it" | "them";

/** Stands for each of the player's numbers in turn. */
export const EACH_BET = { kind: "place", number: 0 } as const;
/** Stands for the stake of the bet that a rule is about. */
export const THE_BET = { is: "counter", name: "the bet" } as const;
/** Stands for the stake that the last roll decided. */
export const DECIDED_BET = { is: "counter", name: "the decided bet" } as const;

/** What a rising stake has won since it last started over. */
export const SERIES_PROFIT = { is: "counter", name: "series profit" } as const;

/** Stakes to go through one by one. */
export interface Ladder {
  readonly stakes: readonly Amount[];
  /** They are bare figures from 1, such as 1-3-2-6, and so are multiples of the first bet. */
  readonly areMultiples: boolean;
  readonly climbsOn?: "won" | "lost";
  readonly atTop?: "stay" | "restart";
}

export type StakeChange =
  | { readonly is: "times" | "step"; readonly by: number }
  | { readonly is: "+" | "-" | "to"; readonly amount: Amount }
  | { readonly is: "reset" | "start-over" | "append" }
  | { readonly is: "cross-off"; readonly end: ListEnd }
  | { readonly is: "ladder"; readonly ladder: Ladder };

export interface DraftBet {
  readonly is: "wager";
  readonly at: Span;
  readonly verb: "bet" | "set";
  readonly on: readonly BetSpot[];
  /** Undefined if the line gives no stake. */
  readonly size: Size | undefined;
  /** The stake is for each number of a spread. */
  readonly isEach?: boolean;
  readonly only?: Order["only"] | undefined;
  /** It goes on being made after the roll that its condition names. */
  readonly isLasting?: boolean;
  /** It gives way to the next such bet, or comes down, after this many hits. */
  readonly forHits?: number;
  /** It is the odds of "come 10 with double odds", which go on later than their flat bet. */
  readonly followsFlat?: boolean;
  /** It is said to include the point, whatever its total suggests. */
  readonly hasPoint?: boolean;
  /** It takes the place of a stake that an earlier line gives the same bet. */
  readonly isInstead?: boolean;
  /** It is on the number opposite the point: the 10 when the point is 4. */
  readonly isOnSister?: boolean | undefined;
}

export interface DraftAdjustment {
  readonly is: "adjust";
  readonly at: Span;
  readonly verb: "press" | "down" | "on" | "off";
  readonly on: DraftSelection;
  readonly by?: Amount | undefined;
  readonly style?: "half" | "power" | "parlay" | undefined;
  readonly upTo?: Amount | undefined;
  readonly only?: Order["only"] | undefined;
  /** It is said to hold for the rest of the shooter, or to be done every time. */
  readonly lasts?: boolean;
  /** It is for the number opposite the one that won, as well or alone. */
  readonly sister?: "also" | "alone";
}

export interface DraftRestake {
  readonly is: "restake";
  readonly at: Span;
  readonly on: DraftSelection;
  readonly change: StakeChange;
  readonly upTo?: Amount | undefined;
}

export type DraftAction =
  | Exclude<StrategyAction, { is: "bet" | "set" | "press" | "down" | "on" | "off" }>
  | DraftBet
  | DraftAdjustment
  | DraftRestake
  /** "Wait for the next shooter" holds back the bets above it too, as a bare "sit out" doesn't. */
  | { readonly is: "sit-out"; readonly at: Span; readonly isAtOnce: true }
  | { readonly is: "repeat"; readonly at: Span }
  /** A list of stakes starts again once it is finished. */
  | { readonly is: "restart-at-end"; readonly at: Span }
  /** Its condition is for the come bets that other lines make: "at most 2 come bets". */
  | { readonly is: "limit"; readonly at: Span }
  /** Says that these bets stay, which they do unless another line takes them down. */
  | { readonly is: "leave"; readonly at: Span; readonly on: readonly Target[] }
  | { readonly is: "no-odds"; readonly at: Span; readonly numbers?: readonly number[] }
  /** No other line's place bet goes on the point. */
  | { readonly is: "skip-point"; readonly at: Span }
  /** A rising stake is no more than would finish its series. */
  | { readonly is: "series-cap"; readonly at: Span }
  /** A bet that has lost is not made again for this shooter. */
  | { readonly is: "stay-down"; readonly at: Span; readonly lasts: boolean }
  /** Moves the line bet to one side of the line, or to the side that it isn't on. */
  | { readonly is: "switch"; readonly at: Span; readonly to: "pass" | "dont" | "sides" | "back" };

export type DraftSteps = Steps<DraftAction>;

/** What the passes that turn a draft into a strategy share. */
export interface Lowering {
  readonly terms: ReadingTerms;
  /** The counters' starting values. A pass may add its own. */
  readonly counters: Map<string, Amount>;
  /** As they were written. */
  readonly lines: readonly string[];
  readonly warn: (line: number, message: string) => void;
}

/** The bets that a draft makes, without those that only change a stake. */
export function betsIn(steps: DraftSteps): DraftBet[] {
  const wagers = governed(steps).flatMap(({ action }) => (action.is === "wager" ? action : []));
  const isMade = (spot: Spot): boolean =>
    wagers.some(
      ({ verb, on }) => verb === "bet" && flatSpots(on).some((each) => isSameSpot(each, spot)),
    );
  return wagers.filter(({ verb, on }) => verb === "bet" || !flatSpots(on).every(isMade));
}

/** Every spot that some bets are on, once each. */
export function spotsIn(bets: readonly DraftBet[]): Spot[] {
  const spots = bets.flatMap(({ on }) => flatSpots(on));
  return spots.filter((spot, at) => spots.findIndex((each) => isSameSpot(each, spot)) === at);
}

/** The bets that some conditions are about, if they name any. */
export function betsNamedIn(path: readonly Condition[]): readonly Target[] | undefined {
  const decided = eventsIn(path).flatMap((event) => (event.is === "result" ? [event.targets] : []));
  const measured = required(path).flatMap((test) =>
    test.is === "compare" && test.left.is === "staked" ? [test.left.targets] : [],
  );
  return decided.at(-1) ?? measured.at(-1);
}

/** The single spots that some bets are on, without their odds. */
export function flatSpots(on: readonly BetSpot[]): Spot[] {
  return on.flatMap(({ kind, number }): Spot[] => {
    if (isSpread(kind)) return SPREADS[kind].map((each) => ({ kind: "place", number: each }));
    if (!isBetKind(kind) || isOdds(kind)) return [];
    return [number === undefined ? { kind } : { kind, number }];
  });
}

export function staysUp({ kind }: Spot): boolean {
  return CATALOGUE[kind].staysAfterWin ?? false;
}

export function isBoxBet({ kind }: BetSpot): boolean {
  return kind === "place" || kind === "buy";
}

/** Whether a word for some bets takes in a spot. */
export function takesIn({ kind, number }: Target, spot: BetSpot): boolean {
  if (number !== undefined && number !== spot.number) return false;
  if (kind === undefined) return number === undefined || isBoxBet(spot);
  if (isSpread(kind)) return isBoxBet(spot) && SPREADS[kind].some((each) => each === spot.number);
  const isGeneral = !isBetKind(kind) || !isBetKind(spot.kind);
  return kind === spot.kind || (isGeneral && isOdds(kind) && isOdds(spot.kind));
}

/** Whether any of some targets takes in a spot. No targets means every bet. */
export function isAmong(targets: readonly Target[], spot: BetSpot): boolean {
  return targets.length === 0 || targets.some((target) => takesIn(target, spot));
}
