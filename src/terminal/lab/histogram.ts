import { dollars } from "../../craps/index.ts";
import { type Answer, chanceText, type Share } from "../../lab/index.ts";
import { columns } from "../layout.ts";
import type { Style } from "../style.ts";

const MOST_BINS = 14;
const BAR_WIDTH = 40;
const PARTS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** Bins of money, the same for every strategy, so that their shapes can be compared. */
export interface Bins {
  readonly from: number;
  readonly width: number;
  readonly count: number;
}

function roundWidth(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/** They span the middle 98% of every answer. The first and last also take in the tails. */
export function binsFor(answers: readonly Answer[]): Bins {
  const low = Math.min(...answers.map(({ percentiles }) => percentiles.p1));
  const high = Math.max(...answers.map(({ percentiles }) => percentiles.p99));
  const width = roundWidth((high - low + 1) / MOST_BINS);
  const from = low - (low % width);
  return { from, width, count: Math.floor((high - from) / width) + 1 };
}

export function binChances(distribution: readonly Share[], { from, width, count }: Bins): number[] {
  const chances = Array.from({ length: count }, () => 0);
  for (const { money, chance } of distribution) {
    const bin = Math.max(0, Math.min(count - 1, Math.floor((money - from) / width)));
    chances[bin] = (chances[bin] ?? 0) + chance;
  }
  return chances;
}

function labelOf(bin: number, { from, width, count }: Bins): string {
  const [low, high] = [from + bin * width, from + (bin + 1) * width - 1];
  if (count === 1) return "any";
  if (bin === count - 1) return `${dollars(low)} and up`;
  if (bin === 0 && low > 0) return `up to ${dollars(high)}`;
  return width === 1 ? dollars(low) : `${dollars(low)} to ${dollars(high)}`;
}

function bar(share: number): string {
  const eighths = Math.round(8 * BAR_WIDTH * share);
  return "█".repeat(eighths >> 3) + (PARTS[eighths % 8] ?? "");
}

/** `tallest` is the chance that fills a bar. Bins from the bankroll up are coloured as gains. */
export function histogramLines(
  chances: readonly number[],
  bins: Bins,
  scale: { tallest: number; bankroll: number },
  { good, bad }: Style,
): string[] {
  const rows = chances.map((chance, bin) => {
    const paint = bins.from + (bin + 1) * bins.width > scale.bankroll ? good : bad;
    return [labelOf(bin, bins), chanceText(chance), paint(bar(chance / scale.tallest))];
  });
  return columns(rows, ["right", "right", "left"]);
}
