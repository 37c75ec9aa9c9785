import {
  carrom,
  type CarromEvent,
  type CarromRecord,
  type CarromState,
  type Strike,
  type StrokeOutcome,
} from "../../../carrom/index.ts";

export interface PastStroke {
  readonly before: CarromState;
  readonly strike: Strike;
  readonly outcome: StrokeOutcome;
  /** Its ruling, and all that happened from then until the next stroke. */
  readonly events: CarromEvent[];
}

export interface Story {
  readonly strokes: readonly PastStroke[];
  readonly end: CarromState;
}

/** A record told stroke by stroke. One that was taken back stays, and is said to have been. */
export function storyOf({ setup, entries }: CarromRecord): Story {
  const strokes: PastStroke[] = [];
  let state = carrom.start(setup);
  for (const entry of entries) {
    const { move, outcome } = entry;
    if (move.type === "strike" && outcome.type === "stroke") {
      strokes.push({ before: state, strike: move.strike, outcome, events: [] });
    }
    const step = carrom.apply(state, entry);
    strokes.at(-1)?.events.push(...step.events);
    state = step.state;
  }
  return { strokes, end: state };
}
