// Checks a set of puzzles against all that is promised of it, with errors drawn from a seed.
import { gzipSync } from "node:zlib";
import {
  checkPosition,
  EASIEST_GRADE_BELOW,
  goalMet,
  type PlayedStroke,
  type Puzzle,
  PUZZLE_THEMES,
  readPuzzles,
  startFrom,
  strokeFrom,
  themesOf,
} from "../../src/carrom/index.ts";
import { seededRandom } from "../../src/core/index.ts";
import type { Target } from "../lib/benchmark.ts";
import { CHILD_HAND, gradeOf, HANDS, isObvious, STEADY_HAND, successRate } from "./hands.ts";
import { areAlike, likenessOf } from "./likeness.ts";
import { MOST_PIECES } from "./positions.ts";

const STEADY_TRIES = 400;
const OTHER_TRIES = 60;
/** The set is cut into this many bands of equal size, by grade. */
const BANDS = 5;
const FEWEST_OF_A_THEME = 40;
/** Sampling alone puts a fresh grade about 35 points from the stored one. */
const MOST_GRADE_ERROR = 60;

interface Replayed {
  readonly puzzle: Puzzle;
  /** One for each of `HANDS`. */
  readonly rates: readonly number[];
}

export interface SetAudit {
  readonly targets: Target[];
  readonly themes: Readonly<Record<string, number>>;
  /** Each hand's mean success in each band of grades, easiest first. */
  readonly bands: readonly { readonly grades: string; readonly rates: readonly number[] }[];
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Whether the stored strokes, with no error, meet the goal from a legal position. */
export function solutionWorks({ pieces, goal, solution }: Puzzle): boolean {
  const start = startFrom(pieces);
  if (!checkPosition(start.setup, { pieces }).ok) return false;
  const played: PlayedStroke[] = [];
  for (const strike of solution) {
    const stroke = strokeFrom(played.at(-1)?.after ?? start, strike);
    if (!stroke.ok) return false;
    played.push(stroke.value);
  }
  return goalMet(goal, played);
}

export function isTaggedRightly(puzzle: Puzzle): boolean {
  const [first] = puzzle.solution;
  return first !== undefined && themesOf(puzzle, first).join() === puzzle.themes.join();
}

function nearDuplicates(puzzles: readonly Puzzle[]): Puzzle[] {
  const likenesses = puzzles.map(likenessOf);
  return puzzles.filter((_, index) => {
    const [own, earlier] = [likenesses[index], likenesses.slice(0, index)];
    return own && earlier.some((other) => areAlike(own, other));
  });
}

function bandsOf(replayed: readonly Replayed[]): SetAudit["bands"] {
  const sorted = replayed.toSorted((a, b) => a.puzzle.grade - b.puzzle.grade);
  const size = sorted.length / BANDS;
  return Array.from({ length: BANDS }, (_, band) => {
    const own = sorted.slice(Math.round(band * size), Math.round((band + 1) * size));
    return {
      grades: `${own[0]?.puzzle.grade}–${own.at(-1)?.puzzle.grade}`,
      rates: HANDS.map((_hand, at) => meanOf(own.map(({ rates }) => rates[at] ?? 0))),
    };
  });
}

/** In a band a steadier hand does better, and each hand does better than in the next band up. */
function isOrdered(bands: SetAudit["bands"]): boolean {
  return bands.every(({ rates }, band) =>
    rates.every(
      (rate, hand) => rate > (rates[hand - 1] ?? -1) && rate > (bands[band + 1]?.rates[hand] ?? -1),
    ),
  );
}

function none(name: string, found: readonly Puzzle[]): Target {
  const first = found[0] ? `, such as number ${found[0].id}` : "";
  return { name, measured: `${found.length}${first}`, wanted: "none", met: found.length === 0 };
}

function atLeast(name: string, count: number, fewest: number): Target {
  return { name, measured: String(count), wanted: `at least ${fewest}`, met: count >= fewest };
}

function noisyTargets(replayed: readonly Replayed[], bands: SetAudit["bands"]): Target[] {
  const steady = ({ rates }: Replayed): number => rates[HANDS.indexOf(STEADY_HAND)] ?? 0;
  const worst = replayed.reduce((a, b) => (steady(b) < steady(a) ? b : a));
  const forChild = replayed.filter(({ rates }) => (rates[HANDS.indexOf(CHILD_HAND)] ?? 0) >= 0.5);
  const error = meanOf(
    replayed.map(({ puzzle, rates }) => Math.abs(gradeOf(rates) - puzzle.grade)),
  );
  return [
    {
      name: "worst success rate with 0.5° and 5% of error",
      measured: `${percent(steady(worst))} of ${STEADY_TRIES} tries, at number ${worst.puzzle.id}`,
      wanted: "at least 50%",
      met: steady(worst) >= 0.5,
    },
    atLeast("puzzles made half the time with 4° and 20% of error", forChild.length, 100),
    {
      name: "grades order the hands rightly",
      measured: isOrdered(bands) ? "yes" : "no",
      wanted: "yes, in every band and for every hand",
      met: isOrdered(bands),
    },
    {
      name: "mean distance of a fresh grade from the stored one",
      measured: `${error.toFixed(0)} points`,
      wanted: `at most ${MOST_GRADE_ERROR}`,
      met: error <= MOST_GRADE_ERROR,
    },
  ];
}

export function auditPuzzles(text: string, seed: number): SetAudit {
  const puzzles = readPuzzles(text);
  const replayed = puzzles.map((puzzle, index): Replayed => {
    // The miner draws from the streams of its games, which count up from 0.
    const random = seededRandom(seed, -2 - index);
    const rates = HANDS.map((hand) => {
      const tries = hand === STEADY_HAND ? STEADY_TRIES : OTHER_TRIES;
      return successRate(puzzle, puzzle.solution[0], hand, tries, random);
    });
    return { puzzle, rates };
  });
  const bands = bandsOf(replayed);
  const themes = Object.fromEntries(
    PUZZLE_THEMES.map((theme) => [theme, puzzles.filter((it) => it.themes.includes(theme)).length]),
  );
  const counts = Object.values(themes);
  const kilobytes = gzipSync(text, { level: 9 }).length / 1000;
  const where = (test: (puzzle: Puzzle) => boolean): Puzzle[] => puzzles.filter(test);
  const targets = [
    atLeast("puzzles", puzzles.length, 1000),
    {
      name: "size, gzipped",
      measured: `${kilobytes.toFixed(1)} kB`,
      wanted: "at most 150 kB",
      met: kilobytes <= 150,
    },
    atLeast("themes", counts.filter((count) => count > 0).length, 8),
    atLeast("puzzles of the rarest theme", Math.min(...counts), FEWEST_OF_A_THEME),
    none(
      "solutions that fail with no error",
      where((it) => !solutionWorks(it)),
    ),
    none(
      "themes that differ from the trace",
      where((it) => !isTaggedRightly(it)),
    ),
    none("near-duplicates, mirror images included", nearDuplicates(puzzles)),
    none(
      `boards of over ${MOST_PIECES} pieces`,
      where((it) => it.pieces.length > MOST_PIECES),
    ),
    none(
      `solved by the obvious stroke, from grade ${EASIEST_GRADE_BELOW} up`,
      where((it) => it.grade >= EASIEST_GRADE_BELOW && isObvious(it)),
    ),
    ...noisyTargets(replayed, bands),
  ];
  return { targets, themes, bands };
}
