import {
  carrom,
  type CarromEvent,
  type CarromState,
  describeEvent,
  type NameOf,
  undoneEntries,
  type Strike,
  type StrokeOutcome,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { unnamed } from "../../../host/api/index.ts";
import { namesAt, type RecordFile } from "../../../protocol/carrom-record.ts";
import { shownName } from "../../friends/sitters.ts";
import { say, t } from "../../language/words.ts";
import { sayRuling } from "../say-ruling.ts";

export interface PastStroke {
  /** Its place in the game, from 1. */
  readonly number: number;
  /** Its place in the record, from 1. */
  readonly entryNumber: number;
  readonly before: CarromState;
  readonly strike: Strike;
  readonly outcome: StrokeOutcome;
  /** Who had each seat when it was played. */
  readonly nameOf: NameOf;
  /** The seat that is called "you". */
  readonly you: Seat | undefined;
  /** Its player's name as the record has it, which no language changes. */
  readonly recordedName: string;
  /** An undo took it back, so none of its `events` stands. */
  readonly isUndone: boolean;
  readonly ruling: CarromEvent;
  /** Its ruling, and all that happened from then until the next stroke. */
  readonly events: { readonly event: CarromEvent; readonly nameOf: NameOf }[];
}

export interface ReviewedGame {
  readonly strokes: readonly PastStroke[];
  readonly end: Pick<PastStroke, "before" | "nameOf">;
}

/** Who had each seat when an entry was made, in the reader's language. */
export type NamesAtEntry = (entryNumber: number) => NameOf;

function namesInFile(file: RecordFile): NamesAtEntry {
  return (entryNumber) => {
    const names = namesAt(file, entryNumber);
    return (seat) => shownName(names[seat] ?? "", seat);
  };
}

/** As a record names a computer, in any language. */
export const isComputerName = (recorded: string): boolean =>
  /^Computer (\d )?\(\w+\)$/.test(recorded);

/** The seat of a person who gave no name, and played only computers. */
export function loneSeatOf({ names, formerNames = [] }: RecordFile): Seat | undefined {
  const [seat, ...others] = [...names.keys()].filter((at) => !isComputerName(names[at] ?? ""));
  const isAlone = seat !== undefined && others.length + formerNames.length === 0;
  return isAlone && names[seat] === unnamed(seat) ? seat : undefined;
}

/** A record's strokes, and how it ends. One that was taken back stays, and is said to have been. */
export function reviewedGameOf(
  file: RecordFile,
  namesFor: NamesAtEntry = namesInFile(file),
  you?: Seat,
): ReviewedGame {
  const namesAtEntry: NamesAtEntry = (entryNumber) => (seat) =>
    seat === you ? t("you") : namesFor(entryNumber)(seat);
  const { setup, entries } = file.record;
  const strokes: PastStroke[] = [];
  const undone = undoneEntries(file.record);
  let state = carrom.start(setup);
  for (const [index, entry] of entries.entries()) {
    const { move, outcome } = entry;
    const nameOf = namesAtEntry(index + 1);
    const step = carrom.apply(state, entry);
    const isUndone = undone.has(index);
    const [ruling] = step.events;
    if (move.type === "strike" && outcome.type === "stroke" && ruling) {
      const { strike } = move;
      const recordedName = namesAt(file, index + 1)[entry.seat] ?? "";
      strokes.push({
        number: strokes.length + 1,
        entryNumber: index + 1,
        before: state,
        strike,
        outcome,
        nameOf,
        you,
        recordedName,
        isUndone,
        ruling,
        events: [],
      });
    }
    // What stands is told with a stroke that stands, and what was undone with one that was too.
    const told = step.events.filter(({ type }) => type !== "undone");
    strokes
      .findLast((stroke) => stroke.isUndone === isUndone)
      ?.events.push(...told.map((event) => ({ event, nameOf })));
    state = step.state;
  }
  return { strokes, end: { before: state, nameOf: namesAtEntry(entries.length) } };
}

export function linesOf({ events, you }: PastStroke): string[] {
  return events.map(({ event, nameOf }) => sayRuling(describeEvent(event, nameOf, you)));
}

/** A stroke's whole story, as it is to be read. */
export function storyOf(stroke: PastStroke): string {
  return say([...(stroke.isUndone ? [t("review-undone-short")] : []), ...linesOf(stroke)]);
}

/** A game that is being played without hints gets no advice until it is over, even from its file. */
export function mayAdvise({ end: { before } }: ReviewedGame): boolean {
  return before.setup.hints || before.phase === "over";
}
