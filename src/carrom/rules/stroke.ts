// What the judge is given, and what it answers. "Us" is the side that strikes.
import type { Colour, Pocket } from "../board.ts";
import type { Rules } from "./rule-sets.ts";

export type CoinCounts = Readonly<Record<Colour, number>>;

export const COLOURS = ["white", "black"] as const;
export const COINS_OF_A_COLOUR = 9;
export const NO_COINS: CoinCounts = { white: 0, black: 0 };

export function otherColour(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}

/** With no queen in the rules, she is "absent". She is "theirs" too while she awaits their cover. */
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
  /** The coins that the board began with, if not nine of each. */
  readonly coins?: CoinCounts;
  /** Where the queen went in, as the shooter sees it, if her cover's pocket matters. */
  readonly queenPocket?: Pocket;
  /** The shooter has a second try in hand. */
  readonly secondTry?: true;
  /** With three players, the points held by the better of the other two. */
  readonly rivalPoints?: number;
  readonly practice?: true;
}

/** What a stroke did. The order in which pieces dropped never matters. */
export interface Drop extends CoinCounts {
  readonly queen: boolean;
  readonly striker: boolean;
  /** Whether the striker touched any piece. */
  readonly touched: boolean;
  readonly backShot: boolean;
  /** The striker went straight to a coin behind the shooter's line, against the rules. */
  readonly directHit?: true;
  /** Coins that would have covered the queen went in, but none where the rules ask. */
  readonly wrongPocket?: true;
}

/** The row of the rules that decided a stroke. */
export type Reason =
  | "break-missed"
  | "break-lost"
  | "back-shot"
  | "direct-hit"
  | "striker"
  | "queen-without-right"
  | "queen-while-owing"
  | "queen-pocketed"
  | "queen-covered"
  | "cover-missed"
  | "wrong-pocket"
  | "pocketed"
  | "missed"
  | "second-try"
  | "last-coin-returns"
  | "last-coin"
  | "last-coin-before-queen"
  | "their-last-coin"
  | "both-last-coins"
  | "past-half"
  | "out-of-reach"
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

export type Foul = "back-shot" | "direct-hit";

export function foulIn(rules: Rules, drop: Pick<Drop, "backShot" | "directHit">): Foul | undefined {
  if (drop.backShot && !rules.backShotsAllowed) return "back-shot";
  return drop.directHit && "direct-hit";
}

export function isFoul(rules: Rules, drop: Drop): boolean {
  return foulIn(rules, drop) !== undefined;
}

export function isEmpty({ white, black, queen, striker }: Drop): boolean {
  return white + black === 0 && !queen && !striker;
}

/** The coins of a colour that the board began with. */
export function startedWith({ coins }: Standing, colour: Colour): number {
  return coins ? coins[colour] : COINS_OF_A_COLOUR;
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
