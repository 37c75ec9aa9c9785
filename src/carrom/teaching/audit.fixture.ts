// Holds a review against what its player really meant, and the hand that they really have.
import { seededRandom } from "../../core/index.ts";
import { pocketAt, type Strike } from "../board.ts";
import { type Accuracy, shooterView, successRate } from "../computer/index.ts";
import { simulate } from "../physics/index.ts";
import type { MomentPot } from "./moment.ts";
import type { KnownStroke } from "./players.fixture.ts";
import { reviewBoard } from "./review.ts";
import { evaluateStrike } from "./suggestions.ts";

/** Each list has one answer for each moment that made the claim: whether it was true. */
export interface Audit {
  readonly strokes: number;
  readonly kinds: string[];
  readonly aim: number;
  readonly namings: boolean[];
  readonly praises: boolean[];
  readonly suggestions: boolean[];
  readonly blames: boolean[];
}

const TRIALS = 400;

export function auditReview(strokes: readonly KnownStroke[], hand: Accuracy, seed: number): Audit {
  const { moments, steadiness } = reviewBoard(strokes);
  const random = seededRandom(seed, 1_000_000);
  const audit: Audit = {
    strokes: strokes.length,
    kinds: moments.map(({ kind }) => kind),
    aim: steadiness.aim,
    namings: [],
    praises: [],
    suggestions: [],
    blames: [],
  };
  for (const moment of moments) {
    if (moment.kind === "rule") continue;
    const { before, meant } = strokes[moment.stroke]!;
    const view = shooterView(before);
    const pots = (strike: Strike, { coin, pocket }: MomentPot = moment.pot): boolean => {
      const rest = simulate(before.board.pieces, strike).coins[coin]!;
      return rest.pocketed && pocketAt(rest) === pocket;
    };
    const succeeds = (strike: Strike): boolean => evaluateStrike(view, strike).succeeds;
    const rate = (strike: Strike, passes: (played: Strike) => boolean): number =>
      successRate(strike, hand, TRIALS, random, passes);

    if (moment.kind === "best") audit.praises.push(pots(meant));
    if (["miss", "try", "place"].includes(moment.kind)) audit.namings.push(pots(meant));
    if (!("better" in moment)) continue;
    const chance = rate(moment.better.strike, (played) => pots(played) && succeeds(played));
    audit.suggestions.push(chance > 0.5);
    if (moment.kind !== "miss") audit.blames.push(chance > rate(meant, succeeds) + 0.1);
  }
  return audit;
}
