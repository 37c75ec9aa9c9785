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
import { seatsAt, type TableSummary } from "../../../host/api/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { namesOf } from "../../friends/sitters.ts";
import type { NamePlate } from "../board/index.ts";

/** Who had each seat when an entry was made. */
export function namesAtEntry(view: TableSummary, entryNumber: number): NameOf {
  return namesOf(seatsAt(view, entryNumber));
}

/** The names that a table's record file holds. */
export function recordNames(view: TableSummary): Omit<RecordFile, "record"> {
  return {
    names: view.seats.map((_, seat) => namesOf(view.seats)(seat)),
    formerNames: view.formerSitters.map(({ seat, until }) => ({
      seat,
      until,
      name: namesAtEntry(view, until)(seat),
    })),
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

export function platesOf(state: CarromState, nameOf: NameOf): NamePlate[] {
  return Array.from({ length: state.setup.players }, (_, seat) => ({
    edge: edgeOf(state.setup, seat),
    name: nameOf(seat),
    isLit: seat === seatToMove(state),
  }));
}
