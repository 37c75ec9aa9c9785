import {
  carrom,
  type CarromState,
  describe,
  type NameOf,
  type Strike,
  type StrokeOutcome,
} from "../../../carrom/index.ts";
import { unnamed } from "../../../host/api/index.ts";
import { namesAt, type RecordFile } from "../../../protocol/carrom-record.ts";

export interface PastStroke {
  readonly before: CarromState;
  readonly strike: Strike;
  readonly outcome: StrokeOutcome;
  /** Who had each seat when it was played. */
  readonly nameOf: NameOf;
  /** Its ruling, and all that happened from then until the next stroke. */
  readonly lines: string[];
}

export interface ReviewedGame {
  readonly strokes: readonly PastStroke[];
  readonly end: Pick<PastStroke, "before" | "nameOf">;
}

/** A record's strokes, and how it ends. One that was taken back stays, and is said to have been. */
export function reviewedGameOf(file: RecordFile): ReviewedGame {
  const { setup, entries } = file.record;
  const namesFor = (entryNumber: number): NameOf => {
    const names = namesAt(file, entryNumber);
    return (seat) => names[seat] || unnamed(seat);
  };
  const strokes: PastStroke[] = [];
  let state = carrom.start(setup);
  for (const [index, entry] of entries.entries()) {
    const { move, outcome } = entry;
    const nameOf = namesFor(index + 1);
    if (move.type === "strike" && outcome.type === "stroke") {
      strokes.push({ before: state, strike: move.strike, outcome, nameOf, lines: [] });
    }
    const step = carrom.apply(state, entry);
    strokes.at(-1)?.lines.push(...step.events.map((event) => describe(event, nameOf)));
    state = step.state;
  }
  return { strokes, end: { before: state, nameOf: namesFor(entries.length) } };
}
