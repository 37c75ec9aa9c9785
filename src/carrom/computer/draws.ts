import type { Random } from "../../core/index.ts";

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random.fraction();
}

export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random.fraction() * items.length)];
}

/** A bell curve of mean 0 and deviation 1. A sum of fractions is the same on every engine. */
export function bell(random: Random): number {
  let sum = -6;
  for (let count = 0; count < 12; count++) sum += random.fraction();
  return sum;
}
