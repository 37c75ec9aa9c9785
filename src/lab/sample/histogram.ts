/** Each value that was seen, with how often. Plain data, so that it can leave a worker. */
export type Counts = Map<number, number>;

/** Values are kept to this many bits: exact to 16,384, and to 1 part in 8,192 beyond. */
const SIGNIFICANT_BITS = 14;

/** Rounding far values bounds a histogram's size, however many sessions it holds. */
function coarse(value: number): number {
  const spareBits = 32 - Math.clz32(Math.abs(value) / 2 ** SIGNIFICANT_BITS);
  return spareBits > 0 ? Math.trunc(value / 2 ** spareBits) * 2 ** spareBits : value;
}

/** Counts whole numbers: those that it keeps exactly in an array, and the rest in a map. */
export class Histogram {
  /** `near` holds the values from `-reach` up to `reach`, and widens as they call for it. */
  private reach = 256;
  private near = new Int32Array(2 * this.reach);
  private readonly far: Counts = new Map();

  add(value: number): void {
    if (value >= -this.reach && value < this.reach) this.near[value + this.reach]!++;
    else if (Math.abs(value) >= 1 << SIGNIFICANT_BITS) addCount(this.far, coarse(value), 1);
    else {
      this.widen();
      this.add(value);
    }
  }

  counts(): Counts {
    const { near, reach } = this;
    const counts = new Map(this.far);
    for (let at = 0; at < near.length; at++) {
      if (near[at]! > 0) addCount(counts, at - reach, near[at]!);
    }
    return counts;
  }

  private widen(): void {
    const near = new Int32Array(2 * this.near.length);
    near.set(this.near, this.reach);
    this.near = near;
    this.reach *= 2;
  }
}

function addCount(counts: Counts, value: number, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}

export function addCounts(sum: Counts, more: Counts): void {
  more.forEach((count, value) => addCount(sum, value, count));
}
