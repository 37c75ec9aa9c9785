import {
  type CarromState,
  colourOf,
  edgeOf,
  seatToMove,
  type NameOf,
  seatsOf,
  type Side,
} from "../../../carrom/index.ts";
import { capitalised, listed } from "../../../core/index.ts";
import type { Plate } from "../board/index.ts";

export function teamName({ setup }: CarromState, side: Side, nameOf: NameOf): string {
  return listed(seatsOf(setup, side).map(nameOf));
}

export function hasColours({ setup }: CarromState): boolean {
  return setup.rules.scoring === "own-colour";
}

export function sideName({ board }: CarromState, side: Side): string {
  return `${capitalised(colourOf(board, side))} side`;
}

export function platesOf(state: CarromState, nameOf: NameOf): Plate[] {
  return Array.from({ length: state.setup.players }, (_, seat) => ({
    edge: edgeOf(state.setup, seat),
    name: nameOf(seat),
    isLit: seat === seatToMove(state),
  }));
}
