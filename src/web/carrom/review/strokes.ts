import {
  carrom,
  type CarromState,
  describeEvent,
  headline,
  type NameOf,
  undoneEntries,
  type Strike,
  type StrokeOutcome,
} from "../../../carrom/index.ts";
import { unnamed } from "../../../host/api/index.ts";
import { namesAt, type RecordFile } from "../../../protocol/carrom-record.ts";
import { say } from "../../language/words.ts";
import { sayRuling } from "../say-ruling.ts";

export interface PastStroke {
  readonly before: CarromState;
  readonly strike: Strike;
  readonly outcome: StrokeOutcome;
  /** Who had each seat when it was played. */
  readonly nameOf: NameOf;
  /** An undo took it back, so nothing in its `lines` stands. */
  readonly isUndone: boolean;
  /** Its ruling, in a few words. */
  readonly headline: string;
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
  const undone = undoneEntries(file.record);
  let state = carrom.start(setup);
  for (const [index, entry] of entries.entries()) {
    const { move, outcome } = entry;
    const nameOf = namesFor(index + 1);
    const step = carrom.apply(state, entry);
    const isUndone = undone.has(index);
    const [ruling] = step.events;
    if (move.type === "strike" && outcome.type === "stroke" && ruling) {
      const words = { headline: say(headline(ruling, nameOf)), lines: [] };
      strokes.push({ before: state, strike: move.strike, outcome, nameOf, isUndone, ...words });
    }
    // What stands is told with a stroke that stands, and what was undone with one that was too.
    const told = step.events.filter(({ type }) => type !== "undone");
    strokes
      .findLast((stroke) => stroke.isUndone === isUndone)
      ?.lines.push(...told.map((event) => sayRuling(describeEvent(event, nameOf))));
    state = step.state;
  }
  return { strokes, end: { before: state, nameOf: namesFor(entries.length) } };
}

/** A stroke's whole story, as it is to be read. */
export function storyOf({ lines, isUndone }: PastStroke): string {
  return [...(isUndone ? ["Taken back."] : []), ...lines].join(" ");
}

/** A game that is being played without hints gets no advice until it is over, even from its file. */
export function mayAdvise({ end: { before } }: ReviewedGame): boolean {
  return before.setup.hints || before.phase === "over";
}
