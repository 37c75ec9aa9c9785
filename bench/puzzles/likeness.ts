// Whether two puzzles would feel like the same one.
import {
  BOARD,
  type Coin,
  distance,
  type Point,
  type Puzzle,
  potPathsOf,
} from "../../src/carrom/index.ts";

/** Pieces this close, in mm, are in the same place. */
const SAME_PLACE = BOARD.coinRadius;
/** Strokes from this close, in mm, and within this angle, in radians, are the same stroke. */
const SAME_START = 2 * BOARD.strikerRadius;
const SAME_HEADING = 0.1;
/** Boards that share more than this share of their pieces are the same board. */
const SAME_BOARD = 0.6;

interface Outline {
  readonly pieces: readonly Coin[];
  /** The coins that the first stroke needs. */
  readonly used: readonly Coin[];
  readonly offset: number;
  /** Radians from straight ahead. */
  readonly heading: number;
}

/** What is compared of a puzzle. */
export interface Likeness {
  readonly goal: string;
  readonly plain: Outline;
  readonly mirrored: Outline;
}

export function likenessOf(puzzle: Pick<Puzzle, "pieces" | "goal" | "solution">): Likeness {
  const { pieces, goal, solution } = puzzle;
  const [first] = solution;
  if (!first) throw new Error("A puzzle has no solution.");
  const indexes = new Set(potPathsOf(puzzle, first).flatMap(({ coins }) => coins));
  const outline = (side: 1 | -1): Outline => {
    const seen = pieces.map((piece) => ({ ...piece, x: side * piece.x }));
    return {
      pieces: seen,
      used: seen.filter((_, index) => indexes.has(index)),
      offset: side * first.x,
      heading: Math.atan2(side * first.vx, first.vy),
    };
  };
  return { goal: goal.kind, plain: outline(1), mirrored: outline(-1) };
}

/** The share of the larger group that the other has a piece in the place of, of any colour. */
function overlap(these: readonly Point[], those: readonly Point[]): number {
  const shared = these.filter((it) => those.some((other) => distance(it, other) < SAME_PLACE));
  return shared.length / Math.max(these.length, those.length);
}

export function hasBoardLike({ plain, mirrored }: Likeness, pieces: readonly Coin[]): boolean {
  return [plain, mirrored].some((it) => overlap(pieces, it.pieces) > SAME_BOARD);
}

/** Much the same board, or the same goal met by the same stroke. A mirror image counts. */
export function areAlike(one: Likeness, other: Likeness): boolean {
  const { pieces, used, offset, heading } = one.plain;
  const isSameStroke = (it: Outline): boolean =>
    Math.abs(offset - it.offset) < SAME_START &&
    Math.abs(heading - it.heading) < SAME_HEADING &&
    overlap(used, it.used) === 1;
  return (
    hasBoardLike(other, pieces) ||
    (one.goal === other.goal && [other.plain, other.mirrored].some(isSameStroke))
  );
}
