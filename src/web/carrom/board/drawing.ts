import { type Coin, type Edge, type Point, type Strike, strikerAt } from "../../../carrom/index.ts";
import { aimOf, isOnACoin } from "./aim.ts";
import type { PieceHighlight, PieceKind } from "./art/pieces.ts";
import type { Aim } from "./types.ts";

/** A piece as it is drawn in one frame. */
export interface DrawnPiece extends Point {
  readonly kind: PieceKind;
  /** Radians turned anticlockwise. */
  readonly spin?: number;
  /** 1 in the hand, 0 on the board, and -1 out of sight down a pocket. */
  readonly height?: number;
  readonly highlight?: PieceHighlight;
}

/** The lines of a stroke that is being lined up. */
export interface AimLines {
  readonly edge: Edge;
  readonly aim: Aim;
  readonly coins: readonly Coin[];
  readonly guide: boolean;
  readonly tone: "plain" | "foul" | "hint";
}

/** All that one frame shows on top of the bare board. */
export interface BoardDrawing {
  readonly drawnPieces: readonly DrawnPiece[];
  readonly aimLines?: readonly AimLines[];
  /** The base line to light up, since its player is on turn. */
  readonly onTurn?: Edge;
  /** Where a due may go. */
  readonly places?: readonly Point[];
}

export const drawnPieceOf = ({ colour, x, y }: Coin): DrawnPiece => ({ kind: colour, x, y });

interface AimingView extends Pick<AimLines, "edge" | "aim" | "guide"> {
  /** Without one, the striker has no lines. */
  readonly tone?: AimLines["tone"];
  readonly hint?: Strike;
}

/** The striker on its line among `figures`, which are the `coins` as they are drawn just now. */
export function aimingDrawing(
  drawnPieces: readonly DrawnPiece[],
  coins: readonly Coin[],
  aiming: AimingView,
): BoardDrawing {
  const { edge, aim, guide, tone, hint } = aiming;
  const highlight = isOnACoin(edge, aim.offset, coins) ? "refused" : undefined;
  const aimLines: AimLines[] = [];
  if (hint) aimLines.push({ edge, aim: aimOf(edge, hint), coins, guide: true, tone: "hint" });
  if (tone) aimLines.push({ edge, aim, coins, guide, tone });
  return {
    drawnPieces: [...drawnPieces, { kind: "striker", ...strikerAt(edge, aim.offset), highlight }],
    aimLines,
    onTurn: edge,
  };
}
