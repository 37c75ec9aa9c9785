// The shapes that stored setups, moves and outcomes are made of. They are frozen: released
// databases hold them, so a field is never changed or removed, and a new one is optional.
// This file imports nothing, so that a change to the live state can't change them.

/** One for each side. Only three players have a third. */
type Sided<Value> = readonly [Value, Value, ...Value[]];
type StoredSide = 0 | 1 | 2;
type StoredSlam = "white" | "black" | "sweep";

export interface StoredCoin {
  readonly colour: "white" | "black" | "queen";
  readonly x: number;
  readonly y: number;
}

export interface StoredStrike {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

export interface StoredRest {
  readonly x: number;
  readonly y: number;
  readonly pocketed: boolean;
}

export interface StoredTray {
  readonly white: number;
  readonly black: number;
}

export type StoredQueen =
  | { readonly status: "on-board" | "absent" }
  | {
      readonly status: "awaiting-cover" | "covered";
      readonly side: StoredSide;
      readonly pocket?: 0 | 1 | 2 | 3;
    };

/** A board in mid-play. Only the pieces are needed: the rest is inferred from them. */
export interface Position {
  readonly pieces: readonly StoredCoin[];
  readonly breaker?: number;
  readonly seat?: number;
  readonly trays?: Sided<StoredTray>;
  readonly queen?: StoredQueen;
  readonly hasRight?: Sided<boolean>;
  readonly owed?: Sided<number>;
  readonly breakTries?: number | null;
  /** Points from earlier boards of the game. */
  readonly scores?: Sided<number>;
}

export interface StoredSetup {
  readonly rules: {
    readonly scoring: "own-colour" | "any-colour";
    readonly queen: boolean;
    readonly backShotsAllowed: boolean;
    readonly duesByHand: boolean;
    readonly gamePoints: number;
    readonly gameBoards: number;
    readonly games: 1 | 3;
    readonly clock: number | null;
    readonly stallTurns: number;
    readonly coins?: number;
    readonly forgiving?: boolean;
    readonly queenPoints?: number;
    readonly queenCountsBelow?: number;
    readonly minutes?: number;
    readonly noDirectHit?: boolean;
    readonly cover?: "same-pocket" | "other-pocket";
    readonly basedOn?: "family" | "tournament";
  };
  readonly players: 2 | 3 | 4;
  readonly breaker: number | "toss";
  readonly hints: boolean;
  readonly guides: readonly boolean[];
  readonly practice: boolean;
  readonly position?: Position;
  readonly handicaps?: readonly {
    readonly fewerCoins?: number;
    readonly longGuide?: boolean;
    readonly secondTry?: boolean;
  }[];
  readonly houseName?: string;
}

export interface StoredBoard {
  readonly pieces: readonly StoredCoin[];
  readonly breaker: number;
  readonly seat: number;
  readonly trays: Sided<StoredTray>;
  readonly queen: StoredQueen;
  readonly hasRight: Sided<boolean>;
  readonly owed: Sided<number>;
  readonly toPlace: readonly { readonly colour: "white" | "black"; readonly seat: number }[];
  readonly breakTries: number | null;
  readonly flowerTurns: boolean;
  readonly idleTurns: number;
  readonly firstTurn?: "white" | "black";
  readonly secondTryUsed?: true;
}

export interface StoredGameSheet {
  readonly boards: readonly {
    readonly breaker: number;
    readonly winner: StoredSide | null;
    readonly points: Sided<number>;
    readonly queen: StoredSide | null;
    readonly slam?: StoredSlam;
    readonly onTime?: true;
  }[];
  readonly scores: Sided<number>;
  readonly winner: StoredSide | null;
}

export interface StoredMatch {
  readonly earlierGames: readonly StoredGameSheet[];
  readonly game: StoredGameSheet;
  readonly result: {
    readonly winner: StoredSide | null;
    readonly scores: Sided<number>;
    readonly conceded: boolean;
    readonly abandoned: boolean;
    readonly concededBy?: StoredSide;
    readonly slams?: readonly { readonly side: StoredSide; readonly slam: StoredSlam }[];
  } | null;
}

/** The state that an undo restores. */
export interface StoredState {
  readonly setup: StoredSetup;
  readonly guides: readonly boolean[];
  readonly phase: "rack" | "stroke" | "due" | "over";
  readonly board: StoredBoard;
  readonly match: StoredMatch;
}
