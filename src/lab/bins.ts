import type { MoneyChance } from "./answer.ts";
import { quantile, type WeightedValues } from "./statistics.ts";

export interface Bins {
  /** In dollars. Bin `i` holds the money from `starts[i]` to just under the next start. */
  readonly width: number;
  readonly starts: readonly number[];
  /** For each distribution, the chance of each bin. */
  readonly chances: readonly (readonly number[])[];
}

export interface BinOptions {
  /** About how many bins there may be. */
  readonly most: number;
  /** The widths to choose from, narrowest first. Each may be multiplied by a power of ten. */
  readonly widths: readonly number[];
  /** The chance at each end that the bins need not span, so that a freak win can't flatten them. */
  readonly tail: number;
  /** Whether the first and last bins take in the money beyond them. Otherwise it is left out. */
  readonly foldsTails: boolean;
}

function binWidth(span: number, { most, widths }: BinOptions): number {
  for (let scale = 1; ; scale *= 10) {
    const width = widths.find((each) => span <= most * each * scale);
    if (width) return width * scale;
  }
}

/** Sorts several distributions of final money into the same bins, so that they can be compared. */
export function binsOf(
  distributions: readonly (readonly MoneyChance[])[],
  options: BinOptions,
): Bins {
  const all = distributions.map((shares): WeightedValues =>
    shares.map((it) => [it.money, it.chance]),
  );
  const low = Math.min(...all.map((each) => quantile(each, options.tail)));
  const high = Math.max(...all.map((each) => quantile(each, 1 - options.tail)));
  const width = binWidth(high - low + 1, options);
  const first = Math.floor(low / width);
  const last = Math.floor(high / width) - first;
  const starts = Array.from({ length: last + 1 }, (_, bin) => (first + bin) * width);
  const chances = all.map((each) => {
    const sums = starts.map(() => 0);
    for (const [money, chance] of each) {
      const exact = Math.floor(money / width) - first;
      const bin = options.foldsTails ? Math.max(0, Math.min(last, exact)) : exact;
      if (sums[bin] !== undefined) sums[bin] += chance;
    }
    return sums;
  });
  return { width, starts, chances };
}
