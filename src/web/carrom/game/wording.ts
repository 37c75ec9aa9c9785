// What the carrom screens call the players, the sides and the result.
import {
  type CarromState,
  awaitedCover,
  awaitsToss,
  POCKETS,
  type Point,
  describeEvent,
  edgeOf,
  headline,
  type NameOf,
  otherSide,
  seatsOf,
  seatToMove,
  type Side,
  sideOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { mySeats, seatsAt, type TableSummary, type TableView } from "../../../host/api/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { listOf } from "../../../words/index.ts";
import { levelName, namesOf, recordedNamesOf, sitterName } from "../../friends/sitters.ts";
import { numeral, say, t } from "../../language/words.ts";
import type { NamePlate } from "../board/index.ts";
import { sayRuling } from "../say-ruling.ts";
import type { GameProblem, LoggedEvent } from "./presenter.ts";

/** Who had each seat when an entry was made. */
export function namesAtEntry(view: TableSummary, entryNumber: number): NameOf {
  return namesOf(seatsAt(view, entryNumber));
}

/** Everyone who has played in each seat, for a sheet that covers the whole game. */
export function namesThroughout(view: TableView): NameOf {
  return (seat) => {
    const former = view.formerSitters
      .filter((each) => each.seat === seat && each.until > 0)
      .map(({ until }) => namesAtEntry(view, until)(seat));
    return [...new Set([...former, seatName(view, seat)])].join(" / ");
  };
}

/** The names that a table's record file holds. */
export function recordNames(view: TableSummary): Omit<RecordFile, "record"> {
  return {
    names: view.seats.map((_, seat) => recordedNamesOf(view.seats)(seat)),
    formerNames: view.formerSitters
      .filter(({ until }) => until > 0)
      .map(({ seat, until }) => ({
        seat,
        until,
        name: recordedNamesOf(seatsAt(view, until))(seat),
      })),
  };
}

export function teamName(
  { setup }: Pick<CarromState, "setup">,
  side: Side,
  nameOf: NameOf,
): string {
  return say(listOf(seatsOf(setup, side).map(nameOf)));
}

export function hasColours({ setup }: CarromState): boolean {
  return setup.rules.scoring === "own-colour";
}

export function platesOf(state: CarromState, nameOf: NameOf): NamePlate[] {
  return Array.from({ length: state.setup.players }, (_, seat) => ({
    edge: edgeOf(state.setup, seat),
    name: nameOf(seat),
    isLit: seat === seatToMove(state),
  }));
}

/** The pockets to mark, while a house rule says where the queen must be covered. */
export function coverPocketsOf(state: CarromState): Point[] | undefined {
  const { setup, board } = state;
  const cover = awaitedCover(state);
  if (!setup.rules.cover || cover?.side !== sideOf(setup, board.seat)) return undefined;
  return cover.pockets.flatMap((pocket) => POCKETS[pocket] ?? []);
}

/** The seat to call "you": the only one that is played at this screen. */
export function yourSeat(view: TableSummary): Seat | undefined {
  const mine = mySeats(view);
  return mine.length === 1 ? mine[0] : undefined;
}

/** Who sits in a seat now. A lone player who gave no name is "You". */
export function seatName(view: TableView, seat: Seat): string {
  const isYou = seat === yourSeat(view) && view.seats[seat]?.name === null && !view.shared;
  return isYou ? t("you") : sitterName(view.seats, seat);
}

/** Why a friend isn't at the table: they have gone, or have yet to follow to the rematch. */
export function absenceOf(view: TableView<"carrom">, seat: Seat): "away" | "coming" | undefined {
  const sitter = view.seats[seat];
  if (view.finished || sitter?.kind !== "person" || sitter.mine || sitter.present) return undefined;
  return view.extras.unvisited.includes(seat) && !sitter.hasLeft ? "coming" : "away";
}

/** A computer's name where there is little room: its level, and its number if another has that level. */
export function shortComputerName(seats: TableSummary["seats"], seat: Seat): string {
  const level = seats[seat]?.level;
  if (!level) return "";
  const hasTwin = seats.some((other, at) => at !== seat && other.level === level);
  return hasTwin ? `${levelName(level)} ${numeral(seat + 1)}` : levelName(level);
}

/** The page's heading. */
export function turnWords(view: TableView<"carrom">, state: CarromState): string {
  const seat = seatToMove(state);
  if (seat === null) return t("game-over");
  if (awaitsToss(state)) return t("game-toss");
  if (state.phase === "rack" && state.match.game.boards.length > 0) return t("game-board-over");
  if (seat === yourSeat(view)) return t("game-your-turn");
  if (view.seats[seat]?.kind === "open") return seatName(view, seat);
  return view.seats[seat]?.level
    ? t("game-computers-turn")
    : t("game-turn-of", { name: seatName(view, seat) });
}

/** "12–7". It has no letters, so as a parameter it reads left to right in any sentence. */
export function scoreLine(scores: readonly number[]): string {
  return scores.map((score) => numeral(score)).join("–");
}

export function problemWords({ words, cause }: GameProblem): string {
  return say(cause ? [words, say(cause)] : words);
}

export function concedingSide({ match: { result } }: CarromState): Side | undefined {
  return result?.conceded ? (result.concededBy ?? otherSide(result.winner ?? 0)) : undefined;
}

/** How a game ended without being played out, if it did. */
export function earlyEndWords(view: TableView<"carrom">, state: CarromState): string | undefined {
  const { result } = state.match;
  if (result?.abandoned) return t("ending-early");
  const side = concedingSide(state);
  if (side === undefined) return undefined;
  const seats = seatsOf(state.setup, side);
  const names = teamName(state, side, namesAtEntry(view, view.lastEntry));
  const losers = { names, count: seats.length };
  if (view.result?.claimed) return t("ending-claimed", losers);
  const isYou = seats.every((seat) => seat === yourSeat(view));
  return isYou ? t("ending-you-conceded") : t("ending-conceded", losers);
}

/** A ruling says "you" only to the player who had the seat when it was made. */
function inWords(view: TableSummary, logged: LoggedEvent, words: typeof describeEvent): string {
  const { event, entryNumber } = logged;
  const seats = seatsAt(view, entryNumber);
  // A lone computer's level is on its name plate, and would only clutter each ruling.
  const isAlone = seats.filter(({ level }) => level).length === 1;
  const nameOf: NameOf = (seat) =>
    isAlone && seats[seat]?.level ? t("game-computer") : namesOf(seats)(seat);
  return sayRuling(words(event, nameOf, yourSeat({ ...view, seats })));
}

export function rulingWords(view: TableSummary, logged: LoggedEvent): string {
  return inWords(view, logged, describeEvent);
}

export function rulingHeadline(view: TableSummary, logged: LoggedEvent): string {
  return inWords(view, logged, headline);
}
