// What the judge is given, and what it answers. "Us" is the side that strikes.
import type { Colour } from "../board.ts";
import type { Rules } from "./rule-sets.ts";

export type CoinCounts = Readonly<Record<Colour, number>>;

export const COLOURS = ["white", "black"] as const;
export const COINS_OF_A_COLOUR = 9;
export const NO_COINS: CoinCounts = { white: 0, black: 0 };

export function otherColour(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}

/** With no queen in the rules, she is "absent". */
export type QueenStanding = "on-board" | "awaiting-cover" | "ours" | "theirs" | "absent";

/** All that the judge needs to know of the game before a stroke. */
export interface Standing {
  readonly rules: Rules;
  readonly colour: Colour;
  readonly onBoard: CoinCounts;
  /** The coins that we hold. */
  readonly tray: CoinCounts;
  readonly queen: QueenStanding;
  /** Whether we may go for the queen [92]. */
  readonly hasRight: boolean;
  readonly owed: number;
  readonly theyOwe: number;
  /** Points in this game, before this board. */
  readonly score: number;
  readonly theirScore: number;
  /** Tries left to make the break, this one included; null once it is made. */
  readonly breakTries: number | null;
}

/** What a stroke did. The order in which pieces dropped never matters. */
export interface Drop extends CoinCounts {
  readonly queen: boolean;
  readonly striker: boolean;
  /** Whether the striker touched any piece. */
  readonly touched: boolean;
  readonly backShot: boolean;
}

/** The row of the rules that decided a stroke. */
export type Reason =
  | "break-missed"
  | "break-lost"
  | "back-shot"
  | "striker"
  | "queen-without-right"
  | "queen-while-owing"
  | "queen-pocketed"
  | "queen-covered"
  | "cover-missed"
  | "pocketed"
  | "missed"
  | "last-coin"
  | "last-coin-before-queen"
  | "their-last-coin"
  | "both-last-coins"
  | "past-half"
  | "level";

export interface BoardEnding {
  /** Null for a draw. */
  readonly winner: "us" | "them" | null;
  /** What the board is worth to its winner. */
  readonly points: number;
  /** What they are made of, if the board was won on coins. */
  readonly count?: BoardPoints;
}

export interface BoardPoints {
  /** The loser's coins that are left. */
  readonly coins: number;
  /** Null unless the queen goes to the winner, to whom she may be worth nothing. */
  readonly queen: number | null;
}

export interface Ruling {
  readonly reason: Reason;
  readonly turnGoesOn: boolean;
  /** Coins that go back on the board, those of this stroke included. */
  readonly returned: CoinCounts;
  readonly queenReturns: boolean;
  /** The queen, and the dues still unpaid, after the stroke. */
  readonly queen: QueenStanding;
  readonly owed: number;
  readonly theyOwe: number;
  readonly ending: BoardEnding | null;
}

export function totalOf({ coins, queen }: BoardPoints): number {
  return coins + (queen ?? 0);
}

export function isFoul(rules: Rules, drop: Drop): boolean {
  return drop.backShot && !rules.backShotsAllowed;
}

/** A ruling that moves no piece and changes no debt. */
export function plainRuling(standing: Standing, reason: Reason, turnGoesOn: boolean): Ruling {
  const { queen, owed, theyOwe } = standing;
  return {
    reason,
    turnGoesOn,
    returned: NO_COINS,
    queenReturns: false,
    queen,
    owed,
    theyOwe,
    ending: null,
  };
}

/** One colour for each coin of a tally. */
export function coloursIn({ white, black }: CoinCounts): Colour[] {
  return [...Array<Colour>(white).fill("white"), ...Array<Colour>(black).fill("black")];
}
