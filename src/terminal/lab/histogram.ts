import { dollars } from "../../craps/index.ts";
import { type Bins, chanceText } from "../../lab/index.ts";
import { columns } from "../layout.ts";
import type { Style } from "../style.ts";

const BAR_WIDTH = 40;
const PARTS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function labelOf(bin: number, { starts, width }: Bins): string {
  const low = starts[bin] ?? 0;
  const high = low + width - 1;
  if (starts.length === 1) return "any";
  if (bin === starts.length - 1) return `${dollars(low)} and up`;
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
    const paint = (bins.starts[bin] ?? 0) + bins.width > scale.bankroll ? good : bad;
    return [labelOf(bin, bins), chanceText(chance), paint(bar(chance / scale.tallest))];
  });
  return columns(rows, ["right", "right", "left"]);
}
