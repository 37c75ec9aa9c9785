// Glicko-2 as Parlour uses it: each result is a rating period of its own. See docs/academy.md.
import glicko2 from "glicko2-lite";
import type { RatingView } from "../api/academy.ts";

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export type Rival = Pick<Rating, "rating" | "deviation">;

/** A rival, and the score against them: 1 for a win, a half for a draw, 0 for a loss. */
export type Encounter = readonly [rival: Rival, score: number];

export const FIRST_RATING: Rating = { rating: 1000, deviation: 250, volatility: 0.06 };
/** No run of losses takes a rating below this. */
export const LOWEST_RATING = 400;
const PROVISIONAL_DEVIATION = 110;

/** One rating period, as in Glickman's paper. */
export function afterPeriod(before: Rating, encounters: readonly Encounter[]): Rating {
  const { rating, rd, vol } = glicko2(
    before.rating,
    before.deviation,
    before.volatility,
    encounters.map(([rival, score]) => [rival.rating, rival.deviation, score]),
  );
  return { rating, deviation: rd, volatility: vol };
}

function afterResult(before: Rating, rival: Rival, score: number): Rating {
  const { rating, deviation, volatility } = afterPeriod(before, [[rival, score]]);
  // Results that tell nothing, such as wins over a far weaker rival, would raise these for ever.
  return {
    rating: Math.max(rating, LOWEST_RATING),
    deviation: Math.min(deviation, FIRST_RATING.deviation),
    volatility: Math.min(volatility, 0.1),
  };
}

/** The score to expect against a rival who is rated `lead` points lower. */
export function expectedScore(lead: number): number {
  return 1 / (1 + 10 ** (-lead / 400));
}

/** A rating, and what it was after each result. */
export class RatingHistory {
  now = FIRST_RATING;
  readonly points: { readonly at: number; readonly rating: number }[] = [];
  #hasSettled = false;

  add(at: number, rival: Rival, score: number): void {
    this.now = afterResult(this.now, rival, score);
    this.#hasSettled ||= this.now.deviation <= PROVISIONAL_DEVIATION;
    this.points.push({ at, rating: Math.round(this.now.rating) });
  }

  view(): RatingView {
    const rating = Math.round(this.now.rating);
    return { rating, provisional: !this.#hasSettled, results: this.points.length };
  }
}
