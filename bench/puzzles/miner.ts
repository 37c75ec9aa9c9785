// Mines puzzles from games until every shelf is full. The same seed and set give the same puzzles.
import {
  type Coin,
  EASIEST_GRADE_BELOW,
  type Goal,
  type Puzzle,
  type PuzzleTask,
  type PuzzleTheme,
  startFrom,
  type Strike,
  themesOf,
} from "../../src/carrom/index.ts";
import { type Random, seededRandom } from "../../src/core/index.ts";
import {
  CHILD_HAND,
  gradeOf,
  type Hand,
  HANDS,
  isObvious,
  obviousStroke,
  STEADY_HAND,
  successRate,
  tryPuzzle,
} from "./hands.ts";
import { areAlike, hasBoardLike, type Likeness, likenessOf } from "./likeness.ts";
import { goalsFor, positionsOfGame } from "./positions.ts";
import { PuzzleSolver } from "./solver.ts";

export type MinedPuzzle = Omit<Puzzle, "id">;

/**
 * The steady hand must make this share of this many tries. That is five standard errors above a
 * half, counting the benchmark's own sampling too, so no seed of it should find one below.
 */
export const PROOF_TRIES = 400;
const PROOF_RATE = 0.68;
const GRADING_TRIES = 150;
/** A few tries, which save working on what has no chance. */
const GLIMPSE = 20;

/**
 * Each shelf's share of a run. A puzzle goes on the first that is one of its themes, but obvious
 * ones have two of their own. The shares come to over 1, so that a run needn't wait for the rarest.
 */
const SHELVES = {
  two: 0.07,
  finish: 0.08,
  queen: 0.09,
  glance: 0.08,
  cannon: 0.11,
  double: 0.09,
  "back-coin": 0.09,
  rebound: 0.11,
  cut: 0.08,
  straight: 0.02,
  child: 0.14,
  obvious: 0.12,
} as const satisfies Partial<Record<PuzzleTheme | "child" | "obvious", number>>;
type Shelf = keyof typeof SHELVES;

function shelvesOf(themes: readonly string[]): Shelf[] {
  return (Object.keys(SHELVES) as Shelf[]).filter((it) => themes.includes(it)).slice(0, 1);
}

class PuzzleMiner {
  readonly mined: MinedPuzzle[] = [];
  private readonly wanted: number;
  private readonly known: Likeness[];
  private readonly shelved = new Map<Shelf, number>();

  constructor(wanted: number, existing: readonly MinedPuzzle[]) {
    this.wanted = wanted;
    this.known = existing.map(likenessOf);
  }

  /** Takes at most one puzzle from a position. */
  examine(pieces: readonly Coin[], random: Random): void {
    if (this.known.some((it) => hasBoardLike(it, pieces))) return;
    const solver = new PuzzleSolver(pieces, random);
    for (const goal of goalsFor(pieces)) {
      const task = { pieces, goal };
      if (!this.wants(goal)) continue;
      const obvious = isObvious(task);
      const shelves = (strike: Strike): Shelf[] =>
        obvious ? ["child", "obvious"] : shelvesOf(themesOf(task, strike));
      if (obvious && !this.wantsObvious(task, random)) continue;
      const strike = solver.solve(goal, (it) => shelves(it).some((shelf) => this.hasRoom(shelf)));
      if (strike && this.keep(task, strike, obvious, random)) return;
    }
  }

  private wantsObvious(task: PuzzleTask, random: Random): boolean {
    if (task.goal.kind !== "pot") return false;
    if (this.hasRoom("obvious")) return true;
    const strike = obviousStroke(startFrom(task.pieces), task.goal);
    return this.hasRoom("child") && successRate(task, strike, CHILD_HAND, GLIMPSE, random) >= 0.3;
  }

  private wants({ kind }: Goal): boolean {
    return kind === "pot" || this.hasRoom(kind === "pot-two" ? "two" : kind);
  }

  private hasRoom(shelf: Shelf): boolean {
    return (this.shelved.get(shelf) ?? 0) < SHELVES[shelf] * this.wanted;
  }

  private keep(task: PuzzleTask, strike: Strike, obvious: boolean, random: Random): boolean {
    const solution = tryPuzzle(task, strike);
    const rateOf = (hand: Hand, tries: number): number =>
      successRate(task, strike, hand, tries, random);
    if (!solution || rateOf(STEADY_HAND, GLIMPSE) < 0.6) return false;
    const likeness = likenessOf({ ...task, solution });
    if (this.known.some((it) => areAlike(it, likeness) || areAlike(likeness, it))) return false;

    const rates = HANDS.map((hand) => rateOf(hand, GRADING_TRIES));
    const [grade, themes] = [gradeOf(rates), themesOf(task, strike)];
    if (obvious && grade >= EASIEST_GRADE_BELOW) return false;
    const easyShelf = (rates[HANDS.indexOf(CHILD_HAND)] ?? 0) >= 0.5 ? "child" : "obvious";
    const [shelf] = obvious ? ([easyShelf] as const) : shelvesOf(themes);
    if (!shelf || !this.hasRoom(shelf)) return false;
    if (rateOf(STEADY_HAND, PROOF_TRIES) < PROOF_RATE) return false;
    this.mined.push({ ...task, grade, themes, solution });
    this.known.push(likeness);
    this.shelved.set(shelf, (this.shelved.get(shelf) ?? 0) + 1);
    return true;
  }
}

export interface MiningOptions {
  readonly seed: number;
  readonly count: number;
  /** It stops after this many games, even with fewer than `count`. */
  readonly games: number;
  /** Nothing like these is mined. */
  readonly existing: readonly MinedPuzzle[];
  readonly onGame?: (games: number, puzzles: number) => void;
}

export function minePuzzles({
  seed,
  count,
  games,
  existing,
  onGame,
}: MiningOptions): MinedPuzzle[] {
  const miner = new PuzzleMiner(count, existing);
  for (let game = 0; game < games && miner.mined.length < count; game++) {
    const random = seededRandom(seed, game);
    for (const pieces of positionsOfGame(random)) miner.examine(pieces, random);
    onGame?.(game + 1, miner.mined.length);
  }
  // The common kinds are found first, and the daily puzzle goes through a set in order.
  const random = seededRandom(seed, -1);
  return miner.mined
    .slice(0, count)
    .map((puzzle) => ({ puzzle, place: random.fraction() }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ puzzle }) => puzzle);
}
