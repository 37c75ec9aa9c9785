// Pearson's chi-squared test of a log against fair dice.
import { FACES } from "../../craps/index.ts";
import { facesAreKnown, type LoggedRoll } from "./words.ts";

export interface TotalCount {
  readonly total: number;
  readonly seen: number;
  readonly expected: number;
}

export interface Fairness {
  readonly verdict: "too-few" | "fair" | "unusual" | "suspect";
  /** How often fair dice stray at least this far. Null when there are too few rolls to say. */
  readonly chance: number | null;
  /** For each total, 2 to 12. */
  readonly totals: readonly TotalCount[];
  readonly description: string;
}

type SeenAndExpected = Pick<TotalCount, "seen" | "expected">;

// The test holds once every class expects five rolls. Shorter logs pool the rarer totals.
const FEWEST_ROLLS = 30;
const ROLLS_FOR_EVERY_TOTAL = 180;
const POOLS = [[2, 3, 4], [5, 6], [7], [8, 9], [10, 11, 12]];
const UNUSUAL = 0.05;
const SUSPECT = 0.001;

const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one, 0);

/** The chance that a chi-squared variable exceeds `value`, by the incomplete gamma series. */
export function chiSquaredTail(value: number, freedom: number): number {
  const [shape, half] = [freedom / 2, value / 2];
  // Far beyond any threshold here, and short of where the series would overflow.
  if (half > 100) return 0;
  let gamma = freedom % 2 === 0 ? 1 : Math.sqrt(Math.PI);
  for (let factor = shape; factor > 0; factor--) gamma *= factor;
  let [series, term] = [0, 1];
  for (let step = 1; term > series * 1e-16; step++) {
    series += term;
    term *= half / (shape + step);
  }
  return Math.max(0, 1 - (series * half ** shape * Math.exp(-half)) / gamma);
}

function chanceOf(counts: readonly SeenAndExpected[]): number {
  const distance = sum(counts.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  return chiSquaredTail(distance, counts.length - 1);
}

function countTotals(rolls: readonly LoggedRoll[]): TotalCount[] {
  return POOLS.flat().map((total) => ({
    total,
    seen: rolls.filter((roll) => roll.total === total).length,
    expected: (rolls.length * (6 - Math.abs(total - 7))) / 36,
  }));
}

function pooled(totals: readonly TotalCount[]): SeenAndExpected[] {
  return POOLS.map((pool) => totals.filter(({ total }) => pool.includes(total))).map((pool) => ({
    seen: sum(pool.map(({ seen }) => seen)),
    expected: sum(pool.map(({ expected }) => expected)),
  }));
}

function countFaces(rolls: readonly LoggedRoll[]): SeenAndExpected[] {
  const shown = rolls.flatMap(({ ways }) => ways[0] ?? []);
  return FACES.map((face) => ({
    seen: shown.filter((each) => each === face).length,
    expected: shown.length / 6,
  }));
}

function describe(
  verdict: Fairness["verdict"],
  chance: number,
  rolls: number,
  sevens: number,
): string {
  const spread = 1.96 * Math.sqrt((rolls * 5) / 36);
  const [fewest, most] = [Math.ceil(rolls / 6 - spread), Math.floor(rolls / 6 + spread)];
  const usual = `Sevens: ${sevens}, where fair dice give ${fewest} to ${most} in about 19 logs of 20`;
  if (verdict === "fair") {
    return `The dice look fair. ${usual}, so a bias smaller than that wouldn't show.`;
  }
  if (verdict === "unusual") {
    const often = `fair dice stray this far in about 1 log of ${Math.round(1 / chance)}`;
    return `The dice look unusual, which proves little: ${often}. ${usual}.`;
  }
  const rarely = "fair dice stray this far in under 1 log of 1,000";
  return `The dice don't look fair: ${rarely}. Check that every roll was written down, and read as meant. ${usual}.`;
}

/** Tests the totals and, where the log gives them all, the faces. */
export function judgeFairness(rolls: readonly LoggedRoll[]): Fairness {
  const totals = countTotals(rolls);
  if (rolls.length < FEWEST_ROLLS) {
    const description = `Too few rolls to say whether the dice are fair: that takes ${FEWEST_ROLLS} at the least, and thousands to show a slight bias.`;
    return { verdict: "too-few", chance: null, totals, description };
  }
  const tests = [rolls.length < ROLLS_FOR_EVERY_TOTAL ? pooled(totals) : totals];
  if (rolls.every(facesAreKnown)) tests.push(countFaces(rolls));
  // Bonferroni's correction: two tests give chance two tries at looking odd.
  const chance = Math.min(1, tests.length * Math.min(...tests.map(chanceOf)));
  const verdict = chance < SUSPECT ? "suspect" : chance < UNUSUAL ? "unusual" : "fair";
  const sevens = rolls.filter(({ total }) => total === 7).length;
  return { verdict, chance, totals, description: describe(verdict, chance, rolls.length, sevens) };
}
