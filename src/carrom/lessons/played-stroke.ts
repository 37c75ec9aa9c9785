// One stroke through the real rules, with no host and no table.
import { ok, play, type Result, seededRandom } from "../../core/index.ts";
import type { Strike } from "../board.ts";
import { carrom, type CarromEvent, type CarromState, type StrokeOutcome } from "../rules/index.ts";

export interface PlayedStroke {
  readonly before: CarromState;
  readonly strike: Strike;
  readonly outcome: StrokeOutcome;
  /** The first is the stroke's own ruling. */
  readonly events: readonly CarromEvent[];
  readonly after: CarromState;
}

/** Plays a stroke for whoever is on turn. */
export function strokeFrom(before: CarromState, strike: Strike): Result<PlayedStroke> {
  // A stroke draws no random numbers.
  const played = play(
    carrom,
    before,
    before.board.seat,
    { type: "strike", strike },
    seededRandom(0),
  );
  if (!played.ok) return played;
  const { entry, events, state: after } = played.value;
  if (entry.outcome.type !== "stroke") throw new Error("A stroke has no outcome.");
  return ok({ before, strike, outcome: entry.outcome, events, after });
}
