// Tests a log against fair dice: each total exactly, and all of them by Pearson's chi-squared.
import { counted, listed } from "../../core/index.ts";
import { FACES } from "../../craps/index.ts";
import { withCommas } from "../request.ts";
import { facesAreKnown, type LoggedRoll } from "./words.ts";

export interface TotalCount {
  readonly total: number;
  readonly seen: number;
  readonly expected: number;
  /** The fewest and the most that the verdict lets pass as fair. */
  readonly usual: readonly [number, number];
}

export interface Fairness {
  readonly verdict: "too-few" | "fair" | "unusual" | "suspect";
  /** At most how often fair dice stray this far. Null when there are too few rolls to say. */
  readonly chance: number | null;
  /** For each total, 2 to 12. */
  readonly totals: readonly TotalCount[];
  readonly description: string;
}

interface NamedCount {
  readonly name: string;
  readonly seen: number;
  readonly expected: number;
}

// The test holds once every class expects five rolls. Shorter logs pool the rarer totals.
const FEWEST_ROLLS = 30;
const ROLLS_FOR_EVERY_TOTAL = 180;
const POOLS = [[2, 3, 4], [5, 6], [7], [8, 9], [10, 11, 12]];
const MOST_REASONS = 3;
const UNUSUAL = 0.05;
const SUSPECT = 0.001;

// Every test gives chance another try at looking odd, so they share the 5% of false alarms
// (Bonferroni's correction). Sevens get the most of any total, since they are what players ask about.
const SHARES = { sevens: 0.2, otherTotal: 0.02, allTotals: 0.4, faces: 0.2 };

/** What one test found: its chance, corrected for its share, and the figures behind it. */
interface Finding {
  readonly chance: number;
  readonly reason: string;
}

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

const distanceOf = ({ seen, expected }: NamedCount): number => (seen - expected) ** 2 / expected;

function chanceOf(counts: readonly NamedCount[]): number {
  return chiSquaredTail(sum(counts.map(distanceOf)), counts.length - 1);
}

function furthest(counts: readonly NamedCount[]): string {
  const { name, seen, expected } = counts.reduce((most, next) =>
    distanceOf(next) > distanceOf(most) ? next : most,
  );
  return `${name} came ${counted(seen, "time")}, against about ${withCommas(Math.round(expected))}`;
}

/** For each count of a total, twice the chance of one that far out on its side. */
function binomialTails(rolls: number, chance: number): number[] {
  // In logarithms, since the chance of none at all underflows in a long log.
  let logged = rolls * Math.log1p(-chance);
  const exactly = Array.from({ length: rolls + 1 }, (_, count) => {
    const one = Math.exp(logged);
    logged += Math.log(((rolls - count) * chance) / ((count + 1) * (1 - chance)));
    return one;
  });
  let [below, above] = [0, 0];
  const atMost = exactly.map((one) => (below += one));
  const atLeast = exactly
    .toReversed()
    .map((one) => (above += one))
    .toReversed();
  return atMost.map((low, count) => 2 * Math.min(low, atLeast[count] ?? 0));
}

const TOTAL_NAMES = "Twos Threes Fours Fives Sixes Sevens Eights Nines Tens Elevens Twelves".split(
  " ",
);

function testTotal(rolls: readonly LoggedRoll[], total: number): TotalCount & Finding {
  const chance = (6 - Math.abs(total - 7)) / 36;
  const share = total === 7 ? SHARES.sevens : SHARES.otherTotal;
  const tails = binomialTails(rolls.length, chance).map((tail) => tail / share);
  const isUsual = (tail: number): boolean => tail >= UNUSUAL;
  const usual = [tails.findIndex(isUsual), tails.findLastIndex(isUsual)] as const;
  const seen = rolls.filter((roll) => roll.total === total).length;
  const logs = Math.round(1 / (UNUSUAL * share));
  const often = `at least ${withCommas(logs - 1)} logs of ${withCommas(logs)}`;
  const reason = `${TOTAL_NAMES[total - 2]}: ${withCommas(seen)}, where fair dice give ${usual.map(withCommas).join(" to ")} in ${often}`;
  return { total, seen, expected: rolls.length * chance, usual, chance: tails[seen] ?? 0, reason };
}

function testAllTotals(totals: readonly TotalCount[], rolls: number, share: number): Finding {
  const pools = rolls < ROLLS_FOR_EVERY_TOTAL ? POOLS : POOLS.flat().map((total) => [total]);
  const counts = pools.map((pool) => {
    const within = totals.filter(({ total }) => pool.includes(total));
    const name = listed(pool.map(String), "or");
    return {
      name,
      seen: sum(within.map(({ seen }) => seen)),
      expected: sum(within.map(({ expected }) => expected)),
    };
  });
  return {
    chance: chanceOf(counts) / share,
    reason: `Taken together, the totals stray too far. Most of all, a total of ${furthest(counts)}`,
  };
}

function testFaces(rolls: readonly LoggedRoll[]): Finding {
  const shown = rolls.flatMap(({ ways }) => ways[0] ?? []);
  const counts = FACES.map((face) => ({
    name: String(face),
    seen: shown.filter((each) => each === face).length,
    expected: shown.length / 6,
  }));
  return {
    chance: chanceOf(counts) / SHARES.faces,
    reason: `The faces are uneven. Most of all, the ${furthest(counts)}`,
  };
}

function describe(verdict: Fairness["verdict"], chance: number, reasons: string): string {
  if (verdict === "fair") {
    return `The dice look fair: every total is within its usual range. ${reasons}, so a bias smaller than that wouldn't show.`;
  }
  if (verdict === "unusual") {
    const often = `fair dice stray this far, one way or another, in up to 1 log of ${Math.floor(1 / chance)}`;
    return `The dice look unusual. ${reasons}. That proves little: ${often}.`;
  }
  const rarely = "fair dice stray this far in under 1 log of 1,000";
  return `The dice don't look fair: ${rarely}. ${reasons}. Check that every roll was written down, and read as meant.`;
}

/** Tests the totals and, where the log gives them all, the faces. */
export function judgeFairness(rolls: readonly LoggedRoll[]): Fairness {
  const tested = POOLS.flat().map((total) => testTotal(rolls, total));
  const totals = tested.map(({ total, seen, expected, usual }) => ({
    total,
    seen,
    expected,
    usual,
  }));
  if (rolls.length < FEWEST_ROLLS) {
    const description = `Too few rolls to say whether the dice are fair: that takes ${FEWEST_ROLLS} at the least, and thousands to show a slight bias.`;
    return { verdict: "too-few", chance: null, totals, description };
  }
  const overall = rolls.every(facesAreKnown)
    ? [testAllTotals(totals, rolls.length, SHARES.allTotals), testFaces(rolls)]
    : [testAllTotals(totals, rolls.length, SHARES.allTotals + SHARES.faces)];
  const chance = Math.min(1, ...[...tested, ...overall].map((finding) => finding.chance));
  const verdict = chance < SUSPECT ? "suspect" : chance < UNUSUAL ? "unusual" : "fair";
  // A total out of its range is the plainest reason. With none to give, the sevens are shown.
  const odd = [tested, overall]
    .map((findings) => findings.filter((finding) => finding.chance < UNUSUAL))
    .find(({ length }) => length > 0);
  const shown =
    odd?.toSorted((one, other) => one.chance - other.chance) ??
    tested.filter(({ total }) => total === 7);
  const reasons = shown.slice(0, MOST_REASONS).map(({ reason }) => reason);
  return { verdict, chance, totals, description: describe(verdict, chance, reasons.join(". ")) };
}
