import type { Answer } from "../../../lab/index.ts";

const MOST_BINS = 44;
/** The chance at each end that may fall off the chart, so that a freak win doesn't flatten it. */
const TAIL = 0.002;

export interface Bins {
  /** In dollars. Bin `i` holds the money from `starts[i]` to just under the next start. */
  readonly width: number;
  readonly starts: readonly number[];
  /** For each answer, the chance of each bin. */
  readonly chances: readonly (readonly number[])[];
}

type Distribution = Answer["distribution"];

function edgeOf(shares: Distribution): number {
  let passed = 0;
  return shares.find(({ chance }) => (passed += chance) > TAIL)?.money ?? 0;
}

/** A round number of units. Money moves in units, so any other width would draw a comb. */
function binWidth(span: number, unit: number): number {
  for (let scale = unit; ; scale *= 10) {
    const width = [1, 2, 4, 5].map((step) => step * scale).find((each) => span / each <= MOST_BINS);
    if (width) return width;
  }
}

/** Sorts several distributions of final money into the same bins, one of which starts at $0. */
export function binsOf(distributions: readonly Distribution[], unit: number): Bins {
  const low = Math.min(...distributions.map(edgeOf));
  const high = Math.max(...distributions.map((shares) => edgeOf(shares.toReversed())));
  const width = binWidth(high - low, unit);
  const first = Math.floor(low / width);
  const starts = Array.from(
    { length: Math.floor(high / width) - first + 1 },
    (_, bin) => (first + bin) * width,
  );
  const chances = distributions.map((shares) => {
    const sums = starts.map(() => 0);
    for (const { money, chance } of shares) {
      const bin = Math.floor(money / width) - first;
      if (sums[bin] !== undefined) sums[bin] += chance;
    }
    return sums;
  });
  return { width, starts, chances };
}
