import { type Coin, type Edge, type Point, type Strike, strikerAt } from "../../../carrom/index.ts";
import { aimOf, isOnACoin } from "./aim.ts";
import type { Mark, PieceKind } from "./art/pieces.ts";
import type { Aim } from "./types.ts";

/** A piece as it is drawn in one frame. */
export interface Figure extends Point {
  readonly kind: PieceKind;
  /** Radians turned anticlockwise. */
  readonly spin?: number;
  /** 1 in the hand, 0 on the board, and -1 out of sight down a pocket. */
  readonly height?: number;
  readonly mark?: Mark;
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

interface Aiming extends Pick<Sight, "edge" | "aim" | "guide"> {
  /** Without one, the striker has no lines. */
  readonly tone?: Sight["tone"];
  readonly hint?: Strike;
}

/** The striker on its line among `figures`, which are the `coins` as they are drawn just now. */
export function aimingScene(
  figures: readonly Figure[],
  coins: readonly Coin[],
  aiming: Aiming,
): Scene {
  const { edge, aim, guide, tone, hint } = aiming;
  const mark = isOnACoin(edge, aim.offset, coins) ? "refused" : undefined;
  const sights: Sight[] = [];
  if (hint) sights.push({ edge, aim: aimOf(edge, hint), coins, guide: true, tone: "hint" });
  if (tone) sights.push({ edge, aim, coins, guide, tone });
  return {
    figures: [...figures, { kind: "striker", ...strikerAt(edge, aim.offset), mark }],
    sights,
    onTurn: edge,
  };
}
