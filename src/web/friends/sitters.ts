// What the people and computers at a table are called, and what they can say.
import type { Level, NameOf } from "../../carrom/index.ts";
import { capitalised, type Seat } from "../../core/index.ts";
import { unnamed, type Reaction, type SeatView, type TableSummary } from "../../host/api/index.ts";

export function computerName(level: Level): string {
  return `Computer (${capitalised(level)})`;
}

/** Computers of one level are told apart by their seats' numbers. */
export function namesOf(seats: readonly Pick<SeatView, "name" | "level">[]): NameOf {
  return (seat) => {
    const { name, level } = seats[seat] ?? {};
    if (!level) return name ?? unnamed(seat);
    const hasTwin = seats.filter((other) => other.level === level).length > 1;
    return hasTwin ? `Computer ${seat + 1} (${capitalised(level)})` : computerName(level);
  };
}

/** Who sits in a seat now, which may be nobody. In a finished game it keeps its last name. */
export function sitterName(seats: readonly SeatView[], seat: Seat): string {
  const isEmpty = seats[seat]?.kind === "open" && seats[seat].name === null;
  return isEmpty ? "Open seat" : namesOf(seats)(seat);
}

export function everyoneAt(seats: readonly SeatView[]): string[] {
  return seats.flatMap(({ kind }, seat) => (kind === "open" ? [] : [namesOf(seats)(seat)]));
}

/** In doubles, whose partner a seat is. */
export function partnership({ game, seats }: TableSummary, seat: Seat): string {
  const partner = (seat + 2) % 4;
  const hasPartner = game === "carrom" && seats.length === 4 && seats[partner]?.kind !== "open";
  return hasPartner ? `with ${sitterName(seats, partner)}` : "";
}

export const REACTION_WORDS: Record<Reaction, string> = {
  hello: "Hello!",
  nice: "Nice one!",
  unlucky: "Unlucky!",
  wow: "Wow!",
  thanks: "Thanks!",
  "good-game": "Good game!",
};

/** Behind a tunnel, the server can't tell that a visitor has a seat under another address. */
export const OWN_SEAT_HINT =
  "Already have a seat here? Open your rejoin link. If you run Parlour, open the owner's link.";
