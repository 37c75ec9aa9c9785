// What the carrom screens call the players, the sides and the result.
import {
  type CarromState,
  colourOf,
  edgeOf,
  type MatchResult,
  type NameOf,
  otherSide,
  seatsOf,
  seatToMove,
  type Side,
} from "../../../carrom/index.ts";
import { capitalised, listed } from "../../../core/index.ts";
import { seatsAt, type TableSummary, type TableView } from "../../../host/api/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { namesOf } from "../../friends/sitters.ts";
import type { NamePlate } from "../board/index.ts";

/** Who had each seat when an entry was made. */
export function namesAtEntry(view: TableSummary, entryNumber: number): NameOf {
  return namesOf(seatsAt(view, entryNumber));
}

/** Everyone who has played in each seat, for a sheet that covers the whole game. */
export function namesThroughout(view: TableSummary): NameOf {
  const { names, formerNames = [] } = recordNames(view);
  return (seat) => {
    const former = formerNames.filter((each) => each.seat === seat).map(({ name }) => name);
    return [...new Set([...former, names[seat]])].join(" / ");
  };
}

/** The names that a table's record file holds. */
export function recordNames(view: TableSummary): Omit<RecordFile, "record"> {
  return {
    names: view.seats.map((_, seat) => namesOf(view.seats)(seat)),
    formerNames: view.formerSitters
      .filter(({ until }) => until > 0)
      .map(({ seat, until }) => ({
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

export function wins(state: CarromState, winner: Side, nameOf: NameOf): string {
  return `${teamName(state, winner, nameOf)} ${state.setup.players === 2 ? "wins" : "win"}`;
}

/** The title of the result card, and the line under it. */
export function resultWords(
  view: TableView<"carrom">,
  state: CarromState,
  result: MatchResult,
): [string, string] {
  const nameOf = namesAtEntry(view, view.lastEntry);
  const { winner, scores } = result;
  if (result.abandoned) return ["No result", "The game was ended early."];
  if (winner === null) return ["A draw", `${scores[0]} points each.`];
  const title = wins(state, winner, nameOf);
  const loser = otherSide(winner);
  const losers = teamName(state, loser, nameOf);
  if (view.result?.claimed) return [title, `${losers} left the game, and the win was claimed.`];
  if (result.conceded) return [title, `${losers} conceded.`];
  if (state.setup.rules.games > 1) return [title, `${scores[winner]} games to ${scores[loser]}.`];
  const points = `${scores[winner]} ${scores[winner] === 1 ? "point" : "points"}`;
  return [title, scores[loser] ? `${points} to ${scores[loser]}.` : `${points}.`];
}
