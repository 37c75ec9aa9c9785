/** Each value that was seen, with how often. Plain data, so that it can leave a worker. */
export type Counts = Map<number, number>;

const NEAR = 2048;
/** Values are kept to this many bits: exact to 16,384, and to 1 part in 8,192 beyond. */
const SIGNIFICANT_BITS = 14;

/** Rounding far values bounds a histogram's size, however many sessions it holds. */
function coarse(value: number): number {
  const spareBits = 32 - Math.clz32(Math.abs(value) / 2 ** SIGNIFICANT_BITS);
  return spareBits > 0 ? Math.trunc(value / 2 ** spareBits) * 2 ** spareBits : value;
}

/** Counts whole numbers, quickest when they are near zero. */
export class Histogram {
  private readonly near = new Int32Array(2 * NEAR);
  private readonly far: Counts = new Map();

  add(value: number): void {
    if (value >= -NEAR && value < NEAR) this.near[value + NEAR]!++;
    else addCount(this.far, coarse(value), 1);
  }

  counts(): Counts {
    const counts = new Map(this.far);
    this.near.forEach((count, at) => {
      if (count > 0) counts.set(at - NEAR, count);
    });
    return counts;
  }
}

function addCount(counts: Counts, value: number, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}

export function addCounts(sum: Counts, more: Counts): void {
  more.forEach((count, value) => addCount(sum, value, count));
}
