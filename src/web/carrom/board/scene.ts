import type { Coin, Edge, Point } from "../../../carrom/index.ts";
import type { PieceKind } from "./art/pieces.ts";
import type { Aim } from "./types.ts";

/** A piece as it is drawn in one frame. */
export interface Figure extends Point {
  readonly kind: PieceKind;
  /** Radians turned anticlockwise. */
  readonly spin?: number;
  /** 1 in the hand, 0 on the board, and -1 out of sight down a pocket. */
  readonly height?: number;
  /** Held by the user, or somewhere that it may not stay. */
  readonly mark?: "chosen" | "refused";
}

/** The lines of a stroke that is being lined up. */
export interface Sight {
  readonly edge: Edge;
  readonly aim: Aim;
  readonly coins: readonly Coin[];
  readonly guide: boolean;
  readonly tone: "plain" | "foul" | "hint";
}

/** All that one frame shows on top of the bare board. */
export interface Scene {
  readonly figures: readonly Figure[];
  readonly sights?: readonly Sight[];
  /** The base line to light up, since its player is on turn. */
  readonly onTurn?: Edge;
  /** Where a due may go. */
  readonly places?: readonly Point[];
}

export const figureOf = ({ colour, x, y }: Coin): Figure => ({ kind: colour, x, y });
