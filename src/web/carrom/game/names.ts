import {
  type CarromState,
  colourOf,
  type Level,
  type NameOf,
  seatsOf,
  type Side,
} from "../../../carrom/index.ts";
import { capitalised, listed, type Seat } from "../../../core/index.ts";
import type { SeatView } from "../../../host/index.ts";

export function unnamed(seat: Seat): string {
  return `Player ${seat + 1}`;
}

export function computerName(level: Level): string {
  return `Computer (${capitalised(level)})`;
}

export function namesOf(seats: readonly SeatView[]): NameOf {
  return (seat) => {
    const sitter = seats[seat];
    return sitter?.level ? computerName(sitter.level) : (sitter?.name ?? unnamed(seat));
  };
}

export function teamName({ setup }: CarromState, side: Side, nameOf: NameOf): string {
  return listed(seatsOf(setup, side).map(nameOf));
}

export function hasColours({ setup }: CarromState): boolean {
  return setup.rules.scoring === "own-colour";
}

export function sideName({ board }: CarromState, side: Side): string {
  return `${capitalised(colourOf(board, side))} side`;
}
