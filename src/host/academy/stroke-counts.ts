// What each sitter's strokes did. Counting replays a game, so the counts are kept in its facts, as
// a cache that its entries can always give again.
import { carrom, type CarromEvent, isFoul, undoneEntries } from "../../carrom/index.ts";
import type { Seat } from "../../core/index.ts";
import type { StrokeCounts } from "../api/academy.ts";
import type { NumberedEntry } from "../api/games.ts";
import type { CountedStrokes } from "../carrom/facts.ts";
import type { SeatRow, TableRow } from "../storage/store.ts";

type CarromRow = TableRow<"carrom">;

export const NO_STROKES: StrokeCounts = { strokes: 0, pots: 0, queens: 0, fouls: 0, slams: 0 };

export function addCounts(one: StrokeCounts, other: Partial<StrokeCounts>): StrokeCounts {
  const sum = (name: keyof StrokeCounts): number => one[name] + (other[name] ?? 0);
  return {
    strokes: sum("strokes"),
    pots: sum("pots"),
    queens: sum("queens"),
    fouls: sum("fouls"),
    slams: sum("slams"),
  };
}

function countsOf(event: CarromEvent): Partial<StrokeCounts> {
  if (event.type === "slam") return { slams: 1 };
  if (event.type !== "stroke") return {};
  const { standing, drop, ruling } = event;
  if (drop.striker || isFoul(standing.rules, drop)) return { strokes: 1, fouls: 1 };
  const isOwnColour = standing.rules.scoring === "own-colour";
  const coins = isOwnColour ? drop[standing.colour] : drop.white + drop.black;
  const hasWonQueen = ruling.queen === "ours" && standing.queen !== "ours";
  return { strokes: 1, pots: coins + Number(drop.queen), queens: Number(hasWonQueen) };
}

/** Everyone who has had a seat: those who gave one up, oldest first, and then those in them now. */
export function allSitters({ formerSitters, seats }: CarromRow): SeatRow[] {
  return [...formerSitters.map(({ sitter }) => sitter), ...seats];
}

/** Whether the seat of one of `allSitters` had hints or undos. They are noted by seat alone. */
export function hadHintOrUndo({ formerSitters, facts }: CarromRow, sitter: number): boolean {
  const help = facts.help?.[formerSitters[sitter]?.seat ?? sitter - formerSitters.length];
  return help !== undefined && help.hints + help.undos > 0;
}

function sitterIndex({ formerSitters }: CarromRow, seat: Seat, number: number): number {
  const former = formerSitters.findIndex((each) => each.seat === seat && each.until >= number);
  return former < 0 ? formerSitters.length + seat : former;
}

export function countStrokes(
  row: CarromRow,
  entries: readonly NumberedEntry<"carrom">[],
): CountedStrokes {
  const undone = undoneEntries({ setup: row.setup, entries });
  const bySitter = allSitters(row).map(() => NO_STROKES);
  let state = carrom.start(row.setup);
  for (const [index, entry] of entries.entries()) {
    const step = carrom.apply(state, entry);
    state = step.state;
    if (entry.move.type !== "strike" || undone.has(index)) continue;
    const at = sitterIndex(row, entry.seat, entry.number);
    bySitter[at] = step.events.map(countsOf).reduce(addCounts, bySitter[at]!);
  }
  return { upTo: entries.length, bySitter };
}

/** Undefined until the game has been counted as it now stands. */
export function countedStrokesOf({ facts, lastEntry }: CarromRow): CountedStrokes | undefined {
  return facts.counted?.upTo === lastEntry ? facts.counted : undefined;
}
