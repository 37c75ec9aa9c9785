// What one frame shows, as plain data, and how pieces glide from one position to the next.
import {
  type Coin,
  distance,
  type Edge,
  type Point,
  type Strike,
  strikerAt,
} from "../../../carrom/index.ts";
import { aimOf, isOnACoin } from "./aim.ts";
import type { PieceHighlight, PieceKind } from "./art/pieces.ts";
import { between, ease } from "./plane.ts";
import type { Aim, Guide } from "./types.ts";

/** A piece as it is drawn in one frame. */
export interface DrawnPiece extends Point {
  readonly kind: PieceKind;
  /** Radians turned anticlockwise. */
  readonly spin?: number;
  /** 1 lifted clear, 0 on the board, and -1 out of sight down a pocket. */
  readonly height?: number;
  readonly highlight?: PieceHighlight;
}

/** The lines of a stroke that is being lined up. */
export interface AimLines {
  readonly edge: Edge;
  readonly aim: Aim;
  readonly coins: readonly Coin[];
  readonly guide: Guide;
  /** The player's own, where they have one. */
  readonly colour?: Coin["colour"];
  /** The stroke that is coming, if it is known. The guide shows it, whatever power the aim has yet. */
  readonly strike?: Strike;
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

interface AimingView extends Pick<AimLines, "edge" | "aim" | "guide" | "colour"> {
  /** Without one, the striker has no lines. */
  readonly tone?: AimLines["tone"];
  readonly hint?: Strike;
}

/** The striker on its line among `drawnPieces`, which are the `coins` as they are drawn just now. */
export function aimingDrawing(
  drawnPieces: readonly DrawnPiece[],
  coins: readonly Coin[],
  aiming: AimingView,
): BoardDrawing {
  const { edge, aim, guide, colour, tone, hint } = aiming;
  const highlight = isOnACoin(edge, aim.offset, coins) ? "refused" : undefined;
  const aimLines: AimLines[] = [];
  if (hint) aimLines.push({ edge, aim: aimOf(edge, hint), coins, guide: true, tone: "hint" });
  if (tone) aimLines.push({ edge, aim, coins, guide, colour, tone });
  return {
    drawnPieces: [...drawnPieces, { kind: "striker", ...strikerAt(edge, aim.offset), highlight }],
    aimLines,
    onTurn: edge,
  };
}

/** A coin's part in a change of position. One that arrives or leaves has only one end. */
export type PieceShift =
  | { readonly from: DrawnPiece; readonly to?: DrawnPiece }
  | { readonly from?: DrawnPiece; readonly to: DrawnPiece };

/** Coins have no ids, so each new place takes the nearest old coin of its colour. */
export function shiftsBetween(
  before: readonly DrawnPiece[],
  after: readonly DrawnPiece[],
): PieceShift[] {
  const pairs = after
    .flatMap((to) => before.filter(({ kind }) => kind === to.kind).map((from) => ({ from, to })))
    .toSorted((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  const sources = new Map<DrawnPiece, DrawnPiece>();
  const spare = new Set(before);
  for (const { from, to } of pairs) {
    if (!sources.has(to) && spare.delete(from)) sources.set(to, from);
  }
  const leaving = [...spare].map((from) => ({ from }));
  return [...after.map((to) => ({ from: sources.get(to), to })), ...leaving];
}

export function isStill({ from, to }: PieceShift): boolean {
  return from !== undefined && to !== undefined && distance(from, to) < 0.01;
}

/** The pieces part of the way through a change: moved ones glide, new ones drop, old ones lift. */
export function piecesDuring(shifts: readonly PieceShift[], share: number): DrawnPiece[] {
  const eased = ease(share);
  return shifts.flatMap(({ from, to }): DrawnPiece[] => {
    if (from && to) return [{ ...to, ...between(from, to, eased) }];
    if (to) return [{ ...to, height: 1 - eased }];
    return from && share < 1 ? [{ ...from, height: eased }] : [];
  });
}
