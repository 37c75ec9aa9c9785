import type { AnswerFigure, MoneyChance, MoneyCheckpoint, Percentiles } from "./answer.ts";
import type { SessionLength } from "./request.ts";

/** Values in rising order, each with its weight: a chance, or a count of sessions. */
export type WeightedValues = readonly (readonly [value: number, weight: number])[];

/** The normal deviate of a 95% interval. */
const Z = 1.959964;
/** Keeps a rounding error from moving a percentile that falls on a step's edge. */
const SLACK = 1e-12;

export function inOrder(counts: ReadonlyMap<number, number>, offset = 0): WeightedValues {
  return [...counts]
    .map(([value, count]) => [value + offset, count] as const)
    .sort(([one], [other]) => one - other);
}

export function weightOf(
  values: WeightedValues,
  test: (value: number) => boolean = () => true,
): number {
  return values.reduce((sum, [value, weight]) => (test(value) ? sum + weight : sum), 0);
}

export function meanOf(values: WeightedValues): number {
  return values.reduce((sum, [value, weight]) => sum + value * weight, 0) / weightOf(values);
}

export function deviationOf(values: WeightedValues): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map(([value, weight]) => [(value - mean) ** 2, weight])));
}

/** The least value that at least `share` of the weight doesn't exceed. */
function quantile(values: WeightedValues, share: number): number {
  let wanted = (share - SLACK) * weightOf(values);
  const found = values.find(([, weight]) => (wanted -= weight) <= 0) ?? values.at(-1);
  return found?.[0] ?? 0;
}

export function percentilesOf(values: WeightedValues): Percentiles {
  const at = (percent: number): number => quantile(values, percent / 100);
  return { p1: at(1), p5: at(5), p25: at(25), p50: at(50), p75: at(75), p95: at(95), p99: at(99) };
}

/** Wilson's interval, which stays honest when an event was rarely or never seen. */
export function sampledChance(count: number, sessions: number): AnswerFigure {
  const centre = count + Z ** 2 / 2;
  const margin = Z * Math.sqrt((count * (sessions - count)) / sessions + Z ** 2 / 4);
  const scale = sessions + Z ** 2;
  const low = count === 0 ? 0 : (centre - margin) / scale;
  const high = count === sessions ? 1 : (centre + margin) / scale;
  return { value: count / sessions, interval: [low, high] };
}

/** A mean, from the variance of one session's value. Rounding can leave that just below 0. */
export function estimate(mean: number, variance: number, sessions: number): AnswerFigure {
  const margin = Z * Math.sqrt(Math.max(0, variance) / Math.max(1, sessions - 1));
  return { value: mean, interval: [mean - margin, mean + margin] };
}

/** `mean` may be given where it is known more finely than the values are. */
export function sampledMean(values: WeightedValues, mean = meanOf(values)): AnswerFigure {
  return estimate(mean, deviationOf(values) ** 2, weightOf(values));
}

/** The interval is between two ranks of the sample, so it assumes no shape. */
export function sampledQuantile(values: WeightedValues, share: number): AnswerFigure {
  const margin = Z * Math.sqrt((share * (1 - share)) / weightOf(values));
  return {
    value: quantile(values, share),
    interval: [quantile(values, share - margin), quantile(values, share + margin)],
  };
}

const MOST_CHECKPOINTS = 40;

/** The rolls or shooters after which the spread of the money is taken. The last is the end. */
export function checkpointsOf({ count }: SessionLength): number[] {
  const points = Math.min(count, MOST_CHECKPOINTS);
  return Array.from({ length: points }, (_, at) => Math.round(((at + 1) * count) / points));
}

export function coursePoint(at: number, money: WeightedValues): MoneyCheckpoint {
  return { at, mean: meanOf(money), ...percentilesOf(money) };
}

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
