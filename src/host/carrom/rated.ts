// Whether a finished game counts for ratings. It reads only what a backup keeps, and is the same
// for every household.
import type { Seat } from "../../core/index.ts";
import type { RatingVerdict, SeatHelp } from "../api/carrom.ts";
import type { SeatRow, TableRow } from "../storage/store.ts";

/** Whoever had a seat for the whole of the play, even if they left before the end. */
export function soleSitter({ seats, formerSitters }: TableRow, seat: Seat): SeatRow | undefined {
  const former = formerSitters.filter((each) => each.seat === seat && each.until > 0);
  const all = [...former.map(({ sitter }) => sitter), seats[seat]];
  const sitters = all.filter((sitter) => sitter?.kind !== "open");
  return sitters.length === 1 ? sitters[0] : undefined;
}

export function isTournamentMatch({ facts }: TableRow<"carrom">): boolean {
  return facts.tournament !== undefined || facts.loneMatch === true;
}

/** Undefined for a game that isn't over, or one from version 0.1 whose entries are yet to be read. */
export function verdictOf(
  row: TableRow<"carrom">,
  help: readonly SeatHelp[],
): RatingVerdict | undefined {
  const { result, boards, unequalGuides } = row.facts;
  if (!result) return undefined;
  // Its seats have the names that an organiser typed, which are nobody's saved players.
  if (isTournamentMatch(row)) return "tournament";
  if (result.abandoned) return "unplayed";
  if (row.setup.players !== 2) return "not-singles";
  if (row.setup.position) return "position";
  if (help.some(({ handicap }) => handicap)) return "handicap";
  if (!boards) return undefined;
  if (help.some(({ hints }) => hints > 0)) return "hints";
  if (help.some(({ undos }) => undos > 0)) return "undo";
  const strikers = new Set(boards.flatMap((board) => board.firstStrokes.map(({ seat }) => seat)));
  if (result.conceded && strikers.size < 2) return "unplayed";
  const sitters = [soleSitter(row, 0), soleSitter(row, 1)];
  if (sitters.includes(undefined)) return "seats";
  const people = sitters.filter((sitter) => sitter?.kind === "person");
  // The computer has no use for a guide, so against it a person may have one or not.
  if (people.length === 2 && unequalGuides) return "guides";
  return people.length > 0 && people.every(({ name }) => name !== null) ? "rated" : "no-name";
}
