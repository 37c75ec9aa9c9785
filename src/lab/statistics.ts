import type { AnswerFigure, Percentiles } from "./answer.ts";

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
export function quantile(values: WeightedValues, share: number): number {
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

/** `mean` may be given where it is known more finely than the values are. */
export function sampledMean(values: WeightedValues, mean = meanOf(values)): AnswerFigure {
  const margin = (Z * deviationOf(values)) / Math.sqrt(Math.max(1, weightOf(values) - 1));
  return { value: mean, interval: [mean - margin, mean + margin] };
}

/** The interval is between two ranks of the sample, so it assumes no shape. */
export function sampledQuantile(values: WeightedValues, share: number): AnswerFigure {
  const margin = Z * Math.sqrt((share * (1 - share)) / weightOf(values));
  return {
    value: quantile(values, share),
    interval: [quantile(values, share - margin), quantile(values, share + margin)],
  };
}
