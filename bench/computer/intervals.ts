const Z_95 = 1.96;

export interface Estimate {
  readonly value: number;
  /** The 95% confidence interval. */
  readonly low: number;
  readonly high: number;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** A share of trials, with Wilson's interval. */
export function shareOf(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const spread = (Z_95 * Math.sqrt((value * (1 - value) + pull / 4) / trials)) / (1 + pull);
  return { value, low: centre - spread, high: centre + spread };
}

export function meanOf(samples: readonly number[]): Estimate {
  const value = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - value) ** 2)) / (samples.length - 1);
  const spread = Z_95 * Math.sqrt(variance / samples.length);
  return { value, low: value - spread, high: value + spread };
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function withInterval(
  { value, low, high }: Estimate,
  format: (value: number) => string,
): string {
  return `${format(value)} (95% interval ${format(low)} to ${format(high)})`;
}
