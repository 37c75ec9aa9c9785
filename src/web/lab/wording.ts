import { dollars, percentText } from "../../craps/index.ts";
import type { SessionLength } from "../../lab/index.ts";

/** Below this, a chance is what is left of rounding in the sums. */
const NOISE = 1e-12;
const SMALLEST_SHOWN = 0.0005;

/** "43.7%". What can happen is never shown as 0%, nor what can fail as 100%. */
export function chanceText(chance: number): string {
  if (chance < SMALLEST_SHOWN) return chance < NOISE ? "0%" : "<0.1%";
  if (chance > 1 - SMALLEST_SHOWN) return chance > 1 - NOISE ? "100%" : ">99.9%";
  return percentText(chance, 1);
}

/** An average, to the cent: "$1,298.12". */
export function moneyText(amount: number): string {
  const cents = Math.round(Math.abs(amount) * 100);
  const sign = amount < 0 && cents > 0 ? "-" : "";
  return `${sign}${dollars(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, "0")}`;
}

/** "1 roll", "1,200 rolls". */
export function counted(count: number, plural: SessionLength["of"] | "sessions"): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? plural.slice(0, -1) : plural}`;
}
