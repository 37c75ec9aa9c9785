// What the people and computers at a table are called, and what they can say.
import { type Level, LEVELS, type NameOf } from "../../carrom/index.ts";
import { capitalised, type Seat } from "../../core/index.ts";
import { unnamed, type Reaction, type SeatView, type TableSummary } from "../../host/api/index.ts";
import type { PlainKey } from "../../words/index.ts";
import { t } from "../language/words.ts";

type Sitters = readonly Pick<SeatView, "name" | "level">[];

const LEVEL_KEYS: Record<Level, PlainKey> = {
  learner: "level-learner",
  beginner: "level-beginner",
  club: "level-club",
  master: "level-master",
  champion: "level-champion",
};

export function levelName(level: Level): string {
  return t(LEVEL_KEYS[level]);
}

export function computerName(level: Level): string {
  return t("seat-computer", { level: levelName(level) });
}

/** What a person who has given no name is called. */
export function unnamedName(seat: Seat): string {
  return t("seat-player", { number: seat + 1 });
}

function numberedComputerName(seat: Seat, level: Level): string {
  return t("seat-computer-numbered", { number: seat + 1, level: levelName(level) });
}

/** Computers of one level are told apart by their seats' numbers. */
function hasTwins(seats: Sitters, level: Level): boolean {
  return seats.filter((other) => other.level === level).length > 1;
}

/** In the reader's language, so for showing only. */
export function namesOf(seats: Sitters): NameOf {
  return (seat) => {
    const { name, level } = seats[seat] ?? {};
    if (!level) return name ?? unnamedName(seat);
    return hasTwins(seats, level) ? numberedComputerName(seat, level) : computerName(level);
  };
}

function recordedComputerName(level: Level, seat?: Seat): string {
  return `Computer ${seat === undefined ? "" : `${seat + 1} `}(${capitalised(level)})`;
}

/** The names that a record file holds. They are part of its format, so no language changes them. */
export function recordedNamesOf(seats: Sitters): NameOf {
  return (seat) => {
    const { name, level } = seats[seat] ?? {};
    if (!level) return name ?? unnamed(seat);
    return recordedComputerName(level, hasTwins(seats, level) ? seat : undefined);
  };
}

/** A name from a record file. Only the very name that Parlour gives this seat is translated. */
export function shownName(recorded: string, seat: Seat): string {
  if (recorded === "" || recorded === unnamed(seat)) return unnamedName(seat);
  for (const level of LEVELS) {
    if (recorded === recordedComputerName(level)) return computerName(level);
    if (recorded === recordedComputerName(level, seat)) return numberedComputerName(seat, level);
  }
  return recorded;
}

/** Who sits in a seat now, which may be nobody. In a finished game it keeps its last name. */
export function sitterName(seats: readonly SeatView[], seat: Seat): string {
  const isEmpty = seats[seat]?.kind === "open" && seats[seat].name === null;
  return isEmpty ? t("seat-open") : namesOf(seats)(seat);
}

export function everyoneAt(seats: readonly SeatView[]): string[] {
  return seats.flatMap(({ kind }, seat) => (kind === "open" ? [] : [namesOf(seats)(seat)]));
}

/** In doubles, the name of a seat's partner, once it has one. */
export function partnerName({ game, seats }: TableSummary, seat: Seat): string | undefined {
  const partner = (seat + 2) % 4;
  const hasPartner = game === "carrom" && seats.length === 4 && seats[partner]?.kind !== "open";
  return hasPartner ? sitterName(seats, partner) : undefined;
}

export const REACTION_KEYS: Record<Reaction, PlainKey> = {
  hello: "reaction-hello",
  nice: "reaction-nice",
  unlucky: "reaction-unlucky",
  wow: "reaction-wow",
  thanks: "reaction-thanks",
  "good-game": "reaction-good-game",
};
