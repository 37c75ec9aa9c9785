// A review is of one person's strokes on one board. This finds them, and their addresses.
import type { CarromState } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { SeatView } from "../../../host/api/index.ts";
import type { Route } from "../../shell/router.ts";
import { isComputerName, type PastStroke, type ReviewedGame } from "./strokes.ts";

export interface ReviewSubject {
  /** Both count from 1. Players go by seat, and a seat that changed hands has several. */
  readonly player: number;
  readonly board: number;
  readonly seat: Seat;
  /** There is at least one, and none was taken back. */
  readonly strokes: readonly [PastStroke, ...PastStroke[]];
}

function boardsFinished({ match }: CarromState): number {
  return [...match.earlierGames, match.game].reduce((sum, { boards }) => sum + boards.length, 0);
}

/** By board, and then by player. */
export function subjectsOf(strokes: readonly PastStroke[]): ReviewSubject[] {
  const playerOf = ({ before, recordedName }: PastStroke): string =>
    `${before.board.seat} ${recordedName}`;
  const standing = strokes.filter((it) => !it.isUndone && !isComputerName(it.recordedName));
  const bySeat = standing.toSorted((a, b) => a.before.board.seat - b.before.board.seat);
  const players = [...new Set(bySeat.map(playerOf))];
  const subjects = new Map<string, ReviewSubject & { strokes: [PastStroke, ...PastStroke[]] }>();
  for (const stroke of standing) {
    const player = players.indexOf(playerOf(stroke)) + 1;
    const board = boardsFinished(stroke.before) + 1;
    const key = `${player} ${board}`;
    const known = subjects.get(key);
    if (known) known.strokes.push(stroke);
    else subjects.set(key, { player, board, seat: stroke.before.board.seat, strokes: [stroke] });
  }
  return [...subjects.values()].toSorted((a, b) => a.board - b.board || a.player - b.player);
}

/** Advice on the board in play would be a hint that nobody counted. */
export function finishedSubjects({ strokes, end: { before } }: ReviewedGame): ReviewSubject[] {
  const last = before.phase === "over" ? Infinity : boardsFinished(before);
  return subjectsOf(strokes).filter(({ board }) => board <= last);
}

/** The viewer's last finished board, or else the one that the game ended on. */
export function usualSubject(
  subjects: readonly ReviewSubject[],
  end: CarromState,
  viewer: Seat,
): ReviewSubject | undefined {
  const { player } = subjects.find(({ seat }) => seat === viewer) ?? subjects[0] ?? {};
  const own = subjects.filter((subject) => subject.player === player);
  return own.findLast(({ board }) => board <= boardsFinished(end)) ?? own.at(-1);
}

/**
 * Who learns from a seat's review: its saved player. With none, the present learner goes on, unless
 * they had another seat, and then it is "" for no name.
 */
export function learnerOfSeat(
  seats: readonly Pick<SeatView, "playerId" | "mine">[],
  seat: Seat,
  learner: string | null,
): string | null {
  const { playerId, mine } = seats[seat] ?? {};
  const isAnother = mine && learner && seats.some((it) => it.playerId === learner);
  return playerId ?? (isAnother ? "" : learner);
}

export const subjectQuery = ({ player, board }: ReviewSubject): string =>
  `?player=${player}&board=${board}`;

export const summaryQuery = (subject: ReviewSubject): string => `${subjectQuery(subject)}&summary`;

export const momentQuery = ({ number }: PastStroke): string => `?moment=${number}`;

/** The number of the stroke whose moment an address shows, or tries again. */
export function strokeInAddress({ path, query }: Route): number {
  return Number(path[3] === "try" ? path[4] : query.get("moment"));
}

export function subjectInAddress(
  subjects: readonly ReviewSubject[],
  route: Route,
): ReviewSubject | undefined {
  const stroke = strokeInAddress(route);
  const [player, board] = ["player", "board"].map((name) => Number(route.query.get(name)));
  return (
    subjects.find(({ strokes }) => strokes.some(({ number }) => number === stroke)) ??
    subjects.find((subject) => subject.player === player && subject.board === board)
  );
}
