import {
  colourOf,
  seatsOf,
  type CarromState,
  type NameOf,
  type Side,
} from "../../../carrom/index.ts";
import { listed, type Seat } from "../../../core/index.ts";
import type { ComputerLevel, SeatView } from "../../../host/index.ts";
import { capitalised } from "../../friends/wording.ts";

export function unnamed(seat: Seat): string {
  return `Player ${seat + 1}`;
}

export function computerName(level: ComputerLevel): string {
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
