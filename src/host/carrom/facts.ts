// What the host keeps about a game of carrom beside its state, and how each entry changes it.
import { earlyEndOf, handicapOf } from "../../carrom/index.ts";
import type { Seat } from "../../core/index.ts";
import type { StrokeCounts } from "../api/academy.ts";
import type { CarromNotes, SeatHelp, UndoReach } from "../api/carrom.ts";
import type { NumberedEntry } from "../api/games.ts";
import type { MatchOfTournament } from "../api/tournament.ts";
import type { GameResult } from "../api/views.ts";
import { ENTRIES_PAGE } from "../limits.ts";
import type { Reader, TableRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { verdictOf } from "./rated.ts";

/** The entry that racked a board, and each seat's first stroke on it. None has been undone. */
interface BoardEntries {
  readonly rack: number;
  readonly firstStrokes: readonly { readonly seat: Seat; readonly number: number }[];
}

/** A time limit: `left` ms remained at the time `since`, which is null while it is stopped. */
export interface TimeLimitRow {
  readonly left: number;
  readonly since: number | null;
}

type HelpTaken = Omit<SeatHelp, "handicap">;

/** What the entries up to number `upTo` come to, in the order of `allSitters`. */
export interface CountedStrokes {
  readonly upTo: number;
  readonly bySitter: readonly StrokeCounts[];
}

/** It is stored, so only add optional fields. */
export interface CarromFacts {
  readonly result: GameResult | null;
  /** The number of the latest entry that changed the board: a change of guide, or time up, doesn't. */
  readonly lastChange?: number;
  /** In a rematch, the seats whose holders have never opened the table. */
  readonly unvisited?: readonly Seat[];
  /** Oldest first. A game from version 0.1 gains it with its next entry. */
  readonly boards?: readonly BoardEntries[];
  /** By seat. */
  readonly help?: readonly HelpTaken[];
  /** Help has been counted from the first move. Version 0.1 didn't count it. */
  readonly helpKnown?: true;
  /** A stroke was played while one seat had the aim guide and another had not. */
  readonly unequalGuides?: true;
  readonly tournament?: MatchOfTournament;
  /** It was a tournament's match, and was restored without that tournament. */
  readonly loneMatch?: true;
  readonly counted?: CountedStrokes;
  /** The `lastChange` of the latest hint, so that one position counts once. */
  readonly hintedAt?: number;
  /** A screen has covered the board, so the clocks are stopped. */
  readonly paused?: true;
  readonly timeLimit?: TimeLimitRow;
}

export type LockedCarrom = LockedTable<"carrom">;
type CarromRow = TableRow<"carrom">;

export const FIRST_FACTS: CarromFacts = { result: null, boards: [], helpKnown: true };
const NO_HELP: HelpTaken = { hints: 0, undos: 0, guide: false };

export function lastChangeOf({ facts, lastEntry }: CarromRow): number {
  return facts.lastChange ?? lastEntry;
}

export async function entryAt(
  reader: Reader,
  { id }: TableRow,
  number: number,
): Promise<NumberedEntry<"carrom"> | undefined> {
  if (number < 1) return undefined;
  return (await reader.entries(id, number - 1, 1))[0] as NumberedEntry<"carrom"> | undefined;
}

function helpOf({ facts }: CarromRow, seat: Seat): HelpTaken {
  return facts.help?.[seat] ?? NO_HELP;
}

function setHelp(table: LockedCarrom, seat: Seat, changed: Partial<HelpTaken>): void {
  const all = table.row.seats.map((_, at) => helpOf(table.row, at));
  table.setFacts({ help: all.with(seat, { ...helpOf(table.row, seat), ...changed }) });
}

export function noteHint(table: LockedCarrom, seat: Seat): void {
  const hintedAt = lastChangeOf(table.row);
  if (table.row.facts.hintedAt === hintedAt) return;
  table.setFacts({ hintedAt });
  setHelp(table, seat, { hints: helpOf(table.row, seat).hints + 1 });
}

function withStroke(boards: readonly BoardEntries[], seat: Seat, number: number): BoardEntries[] {
  // A game that starts from a position has no rack.
  const { rack, firstStrokes } = boards.at(-1) ?? { rack: 0, firstStrokes: [] };
  if (firstStrokes.some((stroke) => stroke.seat === seat)) return [...boards];
  return [...boards.slice(0, -1), { rack, firstStrokes: [...firstStrokes, { seat, number }] }];
}

function backTo(boards: readonly BoardEntries[], to: number): BoardEntries[] {
  return boards
    .filter(({ rack }) => rack <= to)
    .map(({ rack, firstStrokes }) => ({
      rack,
      firstStrokes: firstStrokes.filter(({ number }) => number <= to),
    }));
}

function noteGuides(table: LockedCarrom, seat: Seat, guides: readonly boolean[]): void {
  // In a restore, the seat of a person who left before the end is open throughout.
  const isGuided = guides[seat] && table.row.seats[seat]?.kind !== "computer";
  if (isGuided && !helpOf(table.row, seat).guide) setHelp(table, seat, { guide: true });
  if (new Set(guides).size > 1) table.setFacts({ unequalGuides: true });
}

function note(
  table: LockedCarrom,
  entry: NumberedEntry<"carrom">,
  guides: readonly boolean[],
): void {
  const { seat, move, number } = entry;
  const { boards = [] } = table.row.facts;
  if (move.type === "rack") {
    table.setFacts({ boards: [...boards, { rack: number, firstStrokes: [] }] });
  } else if (move.type === "strike") {
    table.setFacts({ boards: withStroke(boards, seat, number) });
    noteGuides(table, seat, guides);
  } else if (move.type === "undo") {
    table.setFacts({ boards: backTo(boards, move.to ?? number) });
    setHelp(table, seat, { undos: helpOf(table.row, seat).undos + 1 });
  }
}

/** Reads a game from version 0.1 once through. Its undos each took back their seat's last stroke. */
export async function noteReleasedGame(
  table: LockedCarrom,
  count: number = table.row.lastEntry,
): Promise<void> {
  if (table.row.facts.boards) return;
  table.setFacts({ boards: [] });
  let { guides } = table.row.setup;
  let strokes: NumberedEntry<"carrom">[] = [];
  for (let after = 0; after < count; after += ENTRIES_PAGE) {
    const size = Math.min(ENTRIES_PAGE, count - after);
    const page = await table.work.transaction.entries(table.row.id, after, size);
    for (const entry of page as NumberedEntry<"carrom">[]) {
      const { move, seat } = entry;
      if (move.type === "strike") strokes.push(entry);
      if (move.type === "guide") guides = guides.with(seat, move.on);
      if (move.type !== "undo") {
        note(table, entry, guides);
        continue;
      }
      const to = move.to ?? (strokes.findLast((stroke) => stroke.seat === seat)?.number ?? 1) - 1;
      strokes = strokes.filter(({ number }) => number <= to);
      note(table, { ...entry, move: { ...move, to } }, guides);
    }
  }
}

export async function noteEntry(
  table: LockedCarrom,
  entry: NumberedEntry<"carrom">,
): Promise<void> {
  await noteReleasedGame(table, entry.number - 1);
  note(table, entry, table.state.guides);
}

/** What an undo by a seat takes back. Until a game from 0.1 has been read, the warier answer. */
export function undoReachOf({ facts, snapshot }: CarromRow, seat: Seat): UndoReach | null {
  if (facts.tournament) return null;
  if (earlyEndOf(snapshot.state)) return "early-end";
  if (!facts.boards) {
    const { board, match } = snapshot.state;
    if (match.earlierGames.length + match.game.boards.length > 0) return "earlier-board";
    return board.flowerTurns ? null : "this-board";
  }
  const at = facts.boards.findLastIndex(({ firstStrokes }) =>
    firstStrokes.some((stroke) => stroke.seat === seat),
  );
  if (at < 0) return null;
  return at === facts.boards.length - 1 ? "this-board" : "earlier-board";
}

export function notesOf(row: CarromRow): CarromNotes {
  const help = row.seats.map((_, seat) => ({
    ...helpOf(row, seat),
    handicap: Object.values(handicapOf(row.setup, seat)).some(Boolean),
  }));
  const rating = verdictOf(row, help);
  const { helpKnown = false, tournament } = row.facts;
  return { help, helpKnown, ...(rating && { rating }), ...(tournament && { tournament }) };
}
